"""The end of the ladder."""

from math import pi, sin

import pygame
from pygame import FRect

from nimgame.arcade.cast import CHARACTERS
from nimgame.arcade.ladder import MOST_STARS
from nimgame.arcade.stages import WORLDS
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.easing import bounce, share
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.base import BAR_HEIGHT, MARGIN, AnimatedScene
from nimgame.gui.scenes.routes import ToIntro, ToLadder
from nimgame.gui.widgets.button import Button, MainButton


class Ending(AnimatedScene):
    """The six robots jump for joy, one after another, as the cup comes down between them."""

    duration = 4.0

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self._name, self._stars = name, sum(self.store.arcade.stars(name).values())
        self._map = Button("Map", lambda: self.go(ToLadder(name)), pygame.K_ESCAPE)
        self._menu = self.default = MainButton("Main menu", lambda: self.go(ToIntro()))
        self.widgets = [self._menu, self._map]
        self.speaker.play("win")

    def arrange(self) -> None:
        self.place_bar([(self._map, 110)])
        self.place_main(self._menu, self.bounds.right - MARGIN)

    def draw(self, canvas: Canvas) -> None:
        x, top = self.bounds.centerx, self.bounds.centery - 360
        canvas.glass(FRect(x - 480, top + 24, 960, 216), theme.GOLD)
        canvas.text("Nim champion!", (x, top + 84), theme.HERO, theme.GOLD, CENTRE)
        words = say("{name}, you found all six secrets.", name=self._name)
        canvas.text(words, (x, top + 154), theme.TITLE, align=CENTRE, room=900)
        stars = say(
            "You have {count} of {most} stars. Now go and teach a friend!",
            count=self._stars,
            most=MOST_STARS,
        )
        canvas.text(stars, (x, top + 204), theme.LEAD, theme.QUIET, CENTRE)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        x, ground = self.bounds.centerx, self.bounds.bottom - BAR_HEIGHT
        for index, world in enumerate(WORLDS):
            across = (index - 2.5) * 164 + (112 if index > 2 else -112)
            jump = 46 * abs(sin(4 * pi * share(self.elapsed, 0.2 * index, 2.8)))
            canvas.figure(CHARACTERS[world.robot], "won", (x + across, ground - jump), 270)
        cup = x, ground - 140 - (1 - bounce(share(self.elapsed, 0.3, 1.2))) * self.bounds.h
        canvas.halo(cup, 200, theme.GOLD, 0.75)
        canvas.prop("trophy", cup, 300)
