"""The Ladder scene."""

import pygame
from pygame import FRect

from nimgame.arcade.ladder import MOST_STARS, STARS_FOR, Rung, rung_of
from nimgame.engine.sentences import in_full
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.base import BAR_HEIGHT, MARGIN, Scene
from nimgame.gui.scenes.ladder.map import Map
from nimgame.gui.scenes.name_box import NameBox
from nimgame.gui.scenes.routes import ToContinue, ToIntro, ToPlay
from nimgame.gui.widgets.button import Button, MainButton

_DETAIL_HEIGHT = 96


class LadderScene(Scene):
    """The map, and under it the stage that is picked."""

    def __init__(self, context: Context, name: str | None) -> None:
        super().__init__(context)
        self.map, self.name_box = Map(self._play), NameBox(context, name)
        self._mapped_name = ""
        self._start = self.default = MainButton("", self._play)
        self._back = Button("Back", self._leave, pygame.K_ESCAPE)
        self._new_deal = Button("New deal", self._deal)
        self._begun: Rung | None = None
        self._detail = FRect()

    def _leave(self) -> None:
        self.name_box.remember()
        self.go(ToIntro())

    def _play(self) -> None:
        if self._start.enabled and self.map.picked == self._begun:
            self.name_box.remember()
            self.go(ToContinue(self.name_box.name))
        elif self._start.enabled:
            self._deal()

    def _deal(self) -> None:
        self.name_box.remember()
        self.go(ToPlay(self.map.picked.attempt(self.name_box.name)))

    def key(self, key: Key) -> None:
        if self.focus is self.name_box or not self.map.key(key):
            super().key(key)

    def arrange(self) -> None:
        bounds, name_box = self.bounds, self.name_box
        name_box.arrange(bounds)
        if self._mapped_name != name_box.name:
            self._mapped_name = name_box.name
            saved = self.store.unfinished(name_box.name)
            self._begun = rung_of(saved.setup) if saved else None
            self.map.show(self.store.arcade.stars(name_box.name), self._begun)
        left, width = bounds.left + MARGIN, bounds.width - 2 * MARGIN
        top = bounds.bottom - BAR_HEIGHT - _DETAIL_HEIGHT
        self._detail = FRect(left, top, width, _DETAIL_HEIGHT)
        self.map.rect = FRect(left, bounds.top + 72, width, top - 12 - bounds.top - 72)
        self.place_bar([(self._back, 124)])
        self.place_main(self._start, bounds.right - MARGIN)
        self._new_deal.rect = self._back.rect.move_to(right=self._start.rect.left - 16)
        is_begun = self.map.picked == self._begun and not name_box.bad
        self.widgets = [self.map, name_box, self._start, *[self._new_deal] * is_begun, self._back]
        self._start.label = f"{'Continue' if is_begun else 'Play'} stage {self.map.picked.number}"
        self._start.enabled = self.map.picked.is_open(self.map.stars) and not name_box.bad

    def draw(self, canvas: Canvas) -> None:
        bounds, y = self.bounds, self.bounds.top + 38
        title = canvas.text("Ladder", (bounds.left + MARGIN, y), theme.TITLE)
        canvas.star((title.right + 44, y), 28, earned=True)
        canvas.text(
            f"{sum(self.map.stars.values())} of {MOST_STARS}", (title.right + 66, y), theme.LEAD
        )
        self._draw_detail(canvas, self._detail)
        x, y = self._back.rect.right + 34, self._back.rect.centery
        for count, words in enumerate(STARS_FOR, 1):
            for star in range(count):
                canvas.star((x + 17 * star, y), 17, earned=True)
            x = canvas.text(words, (x + 17 * count, y), theme.NOTE, theme.QUIET).right + 34
        super().draw(canvas)

    def _draw_detail(self, canvas: Canvas, rect: FRect) -> None:
        rung, left, room = self.map.picked, rect.left + 22, rect.width - 440
        canvas.box(rect, theme.PANEL, theme.EDGE, radius=16)
        canvas.text(f"{rung.number}. {rung.stage.title}", (left, rect.top + 30), theme.LEAD)
        setup = rung.setup("")
        words = in_full(setup.rule, len(setup.piles), setup.last_wins)
        canvas.text(words, (left, rect.top + 66), theme.LABEL, theme.QUIET, room=room)
        area = FRect(rect.right - 380, rect.top + 24, 358, 0)
        if rung.is_open(self.map.stars):
            canvas.paragraph(f"“{rung.stage.talk}”", area, theme.LABEL, rung.world.colour)
        else:
            canvas.paragraph(f"Win stage {rung.number - 1} to open this one.", area, theme.LABEL)
