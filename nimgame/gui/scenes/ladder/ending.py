"""The end of the ladder."""

from math import pi, sin

import pygame
from pygame import FRect

from nimgame.arcade.characters import CHARACTERS
from nimgame.engine.wording import say, say_counted
from nimgame.gui import theme
from nimgame.gui.centrepiece import Opening
from nimgame.gui.context import Context
from nimgame.gui.easing import bounce, share
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.routes import ToIntro, ToLadder
from nimgame.gui.story import shown_name
from nimgame.gui.widgets.button import Button, MainButton


class Ending(Scene):
    """The robots jump for joy, one after another, as the cup comes down between them."""

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self.opening = self.centrepiece = Opening(4.0, self.settings)
        self._name, self._stars = name, sum(self.store.arcade.stars(name).values())
        self._map = Button(say("Map"), lambda: self.go(ToLadder(name)), pygame.K_ESCAPE)
        self._menu = self.default = MainButton(say("Main menu"), lambda: self.go(ToIntro()))
        self.widgets = [self._menu, self._map]
        self.speaker.play("win")

    def arrange(self) -> None:
        self.place_bar([self._map], [self._menu])

    def draw(self, canvas: Canvas) -> None:
        x, top = self.bounds.centerx, self.bounds.centery - 360
        canvas.glass(FRect(x - 480, top + 24, 960, 216), theme.GOLD)
        canvas.text(say("Nim champion!"), (x, top + 84), theme.HERO, theme.GOLD, CENTRE, 900)
        words = say("{name}, you found all six secrets.", name=shown_name(self._name))
        canvas.text(words, (x, top + 154), theme.TITLE, align=CENTRE, room=900)
        stars = say_counted(
            self.campaign.most_stars,
            "You have {stars} of {count} star. Now go and teach a friend!",
            "You have {stars} of {count} stars. Now go and teach a friend!",
            stars=self._stars,
        )
        canvas.text(stars, (x, top + 204), theme.LEAD, theme.QUIET, CENTRE, 900)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        x, ground = self.bounds.centerx, self.frame.page.bottom
        for index, world in enumerate(worlds := self.campaign.worlds):
            place = index - (len(worlds) - 1) / 2
            across = place * 984 / len(worlds) + (112 if place > 0 else -112)
            jump = 46 * abs(sin(4 * pi * share(self.opening.elapsed, 0.2 * index, 2.8)))
            canvas.figure(CHARACTERS[world.robot], "won", (x + across, ground - jump), 270)
        cup = x, ground - 140 - (1 - bounce(share(self.opening.elapsed, 0.3, 1.2))) * self.bounds.h
        canvas.halo(cup, 200, theme.GOLD, 0.75)
        canvas.prop("trophy", cup, 300)
