"""The Ladder scene."""

import pygame
from pygame import FRect

from nimgame.arcade.ladder import MOST_STARS, Progress, neighbour, stage_of
from nimgame.arcade.stages import FINALE
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.base import BAR_HEIGHT, MARGIN, Scene
from nimgame.gui.scenes.ladder.map import Map
from nimgame.gui.scenes.name_box import NameBox
from nimgame.gui.scenes.routes import ToIntro, ToStage
from nimgame.gui.widgets.button import Button, MainButton


class LadderScene(Scene):
    """The map, and under it the stage that is picked."""

    scenery = None

    def __init__(self, context: Context, name: str | None) -> None:
        super().__init__(context)
        self.map, self.name_box = Map(self._play, self.settings.all_stages), NameBox(context, name)
        self._mapped_name = ""
        self._start = self.default = MainButton("", self._play)
        self._back = Button("Back", self._leave, pygame.K_ESCAPE)
        self._restart = Button("Restart", lambda: self._play(restarts=True), pygame.K_r)
        self._begun: int | None = None

    def _leave(self) -> None:
        self.name_box.remember()
        self.go(ToIntro())

    def _play(self, restarts: bool = False) -> None:
        if self._start.enabled:
            self.name_box.remember()
            self.go(ToStage(self.map.picked.number, self.name_box.name, restarts))

    def key(self, key: Key) -> None:
        if self.focus is self.name_box or not self.map.key(key):
            super().key(key)

    def arrange(self) -> None:
        bounds, name_box = self.bounds, self.name_box
        name_box.arrange(bounds)
        if self._mapped_name != name_box.name:
            self._mapped_name, saved = name_box.name, self.store.unfinished(name_box.name)
            self._begun = stage_of(saved) if saved else None
            self.map.show(self.store.arcade.stars(name_box.name), self._begun)
        self.map.rect = FRect(
            bounds.left + MARGIN, bounds.top + 72, bounds.w - 2 * MARGIN, bounds.h - 72 - BAR_HEIGHT
        )
        stage = self.map.picked
        progress = self.store.arcade.progress(name_box.name, stage.number).resumed(stage)
        is_begun = not name_box.bad and bool(
            stage.number == self._begun
            or progress != Progress()
            or self.store.stage_game(name_box.name, stage.number)
        )
        self.place_bar([(self._back, 110)])
        self.place_main(self._start, bounds.right - MARGIN, width=240)
        self.place_bar([(self._restart, 130)], left=self._start.rect.left - 146)
        self.widgets = [self.map, name_box, self._start, *[self._restart] * is_begun, self._back]
        self._start.label = "Continue" if is_begun else "Play"
        self._start.enabled = (self.map.is_open(stage) or is_begun) and not name_box.bad

    def draw(self, canvas: Canvas) -> None:
        bounds, stars, stage = self.bounds, self.map.stars, self.map.picked
        words = "Champion!" if FINALE.number in stars else "Ladder"
        title = canvas.text(words, (bounds.left + MARGIN, bounds.top + 38), theme.TITLE)
        canvas.star(title.move(44, 0).midright, 30, earned=True)
        count = say("{count} of {most}", count=sum(stars.values()), most=MOST_STARS)
        canvas.text(count, title.move(68, 0).midright, theme.LEAD)
        words = stage.title if stage is FINALE else "{number}. {title}"
        if not self._start.enabled and not self.name_box.bad:
            words = "Win stage {earlier} to open this one."
        at = (self._back.rect.right + self._restart.rect.left) / 2, self._back.rect.centery
        canvas.text(
            say(words, number=stage.number, title=stage.title, earlier=neighbour(stage, -1).number),
            at,
            theme.TITLE,
            align=CENTRE,
            room=660,
        )
        super().draw(canvas)
