"""The Ladder scene."""

import pygame

from nimgame.arcade.ladder import Progress, stage_of
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.ladder.map import Map
from nimgame.gui.scenes.name_box import NameBox
from nimgame.gui.scenes.routes import ToIntro, ToStage
from nimgame.gui.widgets.button import Button, MainButton


class LadderScene(Scene):
    """The map, and under it the stage that is picked."""

    scenery = None

    def __init__(self, context: Context, name: str | None) -> None:
        super().__init__(context)
        self.map, self.name_box = (
            Map(self.campaign, self._play, self.settings.all_stages),
            NameBox(context, name),
        )
        self._mapped_name = ""
        self._start = self.default = MainButton("", self._play, icon="play")
        self._back = Button(say("Back"), self._leave, pygame.K_ESCAPE, "back")
        self._restart = Button(
            say("Restart"), lambda: self._play(restarts=True), pygame.K_r, "again"
        )
        self._begun: int | None = None
        self._revealed: tuple[object, ...] = ()
        self.pane.widgets = [self.map]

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
        name_box = self.name_box
        name_box.arrange(self.frame)
        if self._mapped_name != name_box.name:
            self._mapped_name, saved = name_box.name, self.store.unfinished(name_box.name)
            self._begun = stage_of(saved) if saved else None
            self.map.show(self.store.arcade.standing(name_box.name), self._begun)
        stage, page = self.map.picked, self.frame.page
        self.map.rect = self.pane.holding(page, self.map.height_for(page.w))
        if self._revealed != (stage, page):
            self._revealed = stage, page
            self.pane.reveal(self.map.panel_of(stage))
            self.map.rect = self.pane.holding(page, self.map.rect.h)
        progress = self.store.arcade.progress(name_box.name, stage.number).resumed(stage)
        is_begun = not name_box.bad and bool(
            stage.number == self._begun
            or progress != Progress()
            or self.store.stage_game(name_box.name, stage.number)
        )
        self._start.label = say("Continue") if is_begun else say("Play")
        self._start.enabled = (self.map.is_open(stage) or is_begun) and not name_box.bad
        restart = [self._restart] * is_begun
        self._note = self.place_bar([self._back], [*restart, self._start])
        self.widgets = [self.map, name_box, self._start, *restart, self._back]

    def draw(self, canvas: Canvas) -> None:
        campaign, standing, stage = self.campaign, self.map.standing, self.map.picked
        title = self.frame.head.move_to(width=0).move(-24, 0)
        if not self.frame.is_tall:
            words = say("Champion!") if campaign.is_champion(standing) else say("Ladder")
            title = self.draw_title(canvas, words)
        canvas.star(title.move(44, 0).midright, 30, earned=True)
        count = say("{count} of {most}", count=standing.total, most=campaign.most_stars)
        if not (self.frame.is_tall and self.name_box.bad):
            canvas.text(count, title.move(68, 0).midright, theme.LEAD)
        words = stage.numbered(say("{number}. {title}"))
        if not self._start.enabled and not self.name_box.bad:
            earlier = campaign.neighbour(stage, -1).number
            words = say("Win stage {number} to open this one.", number=earlier)
        canvas.fit(words, self._note, theme.TITLE)
        super().draw(canvas)
