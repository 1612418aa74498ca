"""A run of Rush."""

import random
from math import ceil

import pygame
from pygame import FRect

from nimgame.arcade.cast import CHARACTERS
from nimgame.arcade.ladder import world_teaching
from nimgame.arcade.rush import Rush
from nimgame.engine.position import rule_of
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say, spaced
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.routes import Quit, Route, ToLobby
from nimgame.gui.scenes.rush import dashboard
from nimgame.gui.scenes.table.cast import Cast
from nimgame.gui.scenes.table.controls import Row
from nimgame.gui.scenes.table.display import Taken
from nimgame.gui.scenes.table.scene import BoardScene
from nimgame.gui.scenes.table.signs import Announcement, Caption
from nimgame.gui.widgets.button import Button
from nimgame.match.boards import MARBLES
from nimgame.storage.arcade import Run
from nimgame.storage.file import new_id

_TICKING_FROM = 10
_VERDICT_SECONDS = {True: 0.15, False: 0.9}


class RushScene(BoardScene):
    """One puzzle after another. The clock runs only while one can be answered."""

    pace = 3

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context, Button("Menu", self._pause, pygame.K_ESCAPE))
        self.rush, self._run = Rush(random), Run(new_id(), name, 0, 0)
        self._dashboard = dashboard.Dashboard(self.rush)
        self._shown_seconds, self._verdict_left = ceil(self.rush.seconds_left), 0.0
        self._deal()
        self.announcement = Announcement(self.start, MARBLES, has_flipped=False)

    def _deal(self) -> None:
        """Lay out the next puzzle, in the world that teaches its rule."""
        self.lay(self.rush.puzzle)
        world = world_teaching(rule_of(self.start))
        character = CHARACTERS[world.robot if world else "perfect"]
        self.cast, self.scenery = Cast({1: character}), character.scenery

    def take(self, move: Move) -> None:
        rush = self.rush
        self.position, self.taken = self.start.play(move), Taken(move, 0, is_own=True)
        self.picker.start(None)
        points, _ = self._dashboard.earned = rush.answer(move)
        self._verdict_left = self.pace * _VERDICT_SECONDS[bool(points)]
        self.speaker.play(f"star_{(rush.combo - 1) % 3 + 1}" if points else "refuse")
        self.cast.react(1, "surprised" if points else "won")
        if points:
            self.store.arcade.keep_run(self._run._replace(score=rush.score, solved=rush.solved))

    def proceed(self, seconds: float) -> None:
        self._verdict_left -= seconds
        if self._verdict_left > 0 or (self.is_waiting and not self.rush.is_over):
            return
        self._verdict_left, old, new = 0.0, self.start, self.rush.puzzle
        if self.rush.is_over:
            self.go(ToLobby(self.rush, self._run.id))
        elif self.taken:
            self._deal()
            if (old.rule, old.last_wins) != (new.rule, new.last_wins):
                self.announcement = Announcement(new, MARBLES, old.last_wins != new.last_wins)
        else:
            self.picker.start(new)
            self.speaker.play("turn")
        self.refresh()

    @property
    def title(self) -> str:
        if self.announcement or self.dialog or self.taken:
            return "Nim: Rush"
        return say(
            "Nim: {name} to move, {left} left", name=self._run.name, left=spaced(self.start.piles)
        )

    def _pause(self, way_out: Route | None = None) -> None:
        end = Button("End the run", lambda: self.go(way_out or ToLobby(self.rush, self._run.id)))
        menus.pause(self, "The clock has stopped. Your score so far is kept.", [end])

    def ask_to_close(self) -> None:
        self._pause(Quit())

    def interrupt(self) -> None:
        if not self.dialog:
            self._pause()
            self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_waiting:
            self.rush.tick(seconds)

    def animate(self, seconds: float) -> bool:
        before, self._shown_seconds = self._shown_seconds, ceil(self.rush.seconds_left)
        if before > self._shown_seconds and self._shown_seconds <= _TICKING_FROM:
            self.speaker.play("tick")
        return super().animate(seconds) or before != self._shown_seconds

    def rows(self) -> tuple[Row, Row, Row]:
        return [], self.taking.row(), []

    def header(self) -> tuple[list[Caption], Caption]:
        return [], Caption("Find a safe move!", theme.CYAN)

    def own_caption(self) -> Caption:
        if self.taken:
            return Caption.verdict("Safe!" if self.rush.combo else "A trap!", self.rush.combo > 0)
        return super().own_caption()

    def arrange(self) -> None:
        super().arrange()
        side = self.room.side
        self._dashboard.rect = panel = FRect((0, 0), dashboard.SIZE).move_to(topright=side.topright)
        if side.w < 2 * panel.w:
            # The robot stands under the panel, with no room kept for a bubble.
            self.cast.rect = side.move_to(top=panel.bottom - 130, height=side.h - panel.h + 210)

    def draw(self, canvas: Canvas) -> None:
        # A pause is no time to study the board.
        if not self.dialog:
            super().draw(canvas)
            self._dashboard.draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        if not self.dialog:
            super().draw_moving(canvas)
            if self.taken and not self.position.is_over():
                canvas.badge(self.room.board.center, 130, good=self.rush.combo > 0)
            self._dashboard.draw_clock(canvas)
