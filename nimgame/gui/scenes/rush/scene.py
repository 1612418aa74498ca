"""A run of Rush."""

import random
from math import ceil

import pygame

from nimgame.arcade.rush import Rush
from nimgame.engine.position import rule_of
from nimgame.engine.rules.base import Move
from nimgame.engine.sentences import ending_sentence, rule_sentence
from nimgame.engine.wording import spaced
from nimgame.gui import theme
from nimgame.gui.board.base import LastMove, View
from nimgame.gui.context import Context
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.board_scene import BoardScene
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.play.caption import Caption, choosing
from nimgame.gui.scenes.routes import Quit, Route, ToLobby
from nimgame.gui.scenes.rush.dashboard import Dashboard
from nimgame.gui.widgets.button import Button
from nimgame.storage.arcade import Run
from nimgame.storage.file import new_id

_PACE, _TICKING_FROM = 3, 10
# A click sooner than this after a new rule was meant for the move before.
_SECONDS_TO_NOTICE = 0.4
_VERDICT_SECONDS = {True: 0.15, False: 0.9}
_BANNER = theme.Type("Black", 54)


class RushScene(BoardScene):
    """One puzzle after another. The clock runs only while one can be answered."""

    pace = _PACE

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self.rush, self._run = Rush(random), Run(new_id(), name, 0, 0)
        self._dashboard = Dashboard(self.rush)
        self._menu = Button("Menu", self._pause, pygame.K_ESCAPE)
        self._shown_seconds = ceil(self.rush.seconds_left)
        self._pose(is_new_rule=True)

    def _pose(self, is_new_rule: bool) -> None:
        self.puzzle, self._announcing = self.rush.puzzle, is_new_rule
        self._answer: Move | None = None
        self._seconds_posed = self._verdict_left = 0.0
        self.lay(self.puzzle)

    def view(self) -> View:
        if move := self._answer:
            return View(
                self.puzzle.play(move).piles, LastMove(move, theme.CYAN, self._dashboard.pocket())
            )
        return View(self.puzzle.piles)

    def take(self, move: Move) -> None:
        rush, self._answer = self.rush, move
        self.picker.start(None)
        points, _ = self._dashboard.earned = rush.answer(move)
        self._verdict_left = _PACE * _VERDICT_SECONDS[bool(points)]
        self.speaker.play(f"star_{(rush.combo - 1) % 3 + 1}" if points else "refuse")
        if points:
            self.store.arcade.keep_run(self._run._replace(score=rush.score, solved=rush.solved))

    def proceed(self, seconds: float) -> None:
        self._verdict_left -= seconds
        if self._verdict_left > 0 or (self.is_waiting and not self.rush.is_over):
            return
        if self.rush.is_over:
            self.go(ToLobby(self.rush, self._run.id))
        elif self._answer:
            old, new = self.puzzle, self.rush.puzzle
            self._pose((old.rule, old.last_wins) != (new.rule, new.last_wins))
        else:
            self.picker.start(self.puzzle)
            self.speaker.play("turn")
        self.refresh()

    @property
    def _board_is_hidden(self) -> bool:
        return self._announcing or self.dialog is not None

    @property
    def title(self) -> str:
        if self._board_is_hidden or self._answer:
            return "Nim: Rush"
        return f"Nim: {self._run.name} to move, {spaced(self.puzzle.piles)} left"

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
        self._seconds_posed += seconds
        if self.is_waiting:
            self.rush.tick(seconds)

    def animate(self, seconds: float) -> bool:
        before, self._shown_seconds = self._shown_seconds, ceil(self.rush.seconds_left)
        if before > self._shown_seconds and self._shown_seconds <= _TICKING_FROM:
            self.speaker.play("tick")
        moved = not self._announcing and super().animate(seconds)
        return moved or before != self._shown_seconds

    def only_skips(self, at: Point) -> bool:
        return not self.is_on_a_button(at) if self._announcing else super().only_skips(at)

    def skip(self) -> None:
        if not self._announcing:
            super().skip()
        elif self._seconds_posed >= _SECONDS_TO_NOTICE:
            self._announcing = False

    def arrange(self) -> None:
        self._dashboard.rect = self.column
        self.widgets = self.arrange_table([(self._menu, 124)])
        if self._announcing:
            self.widgets = [self._menu]

    def draw(self, canvas: Canvas) -> None:
        board = self.board.rect
        if self._board_is_hidden:
            self._draw_banner(canvas)
        else:
            words = choosing(self.picker, theme.CYAN) or Caption("", "", theme.TEXT)
            self.draw_board(canvas, board.centerx, board.width, words)
        self._dashboard.draw(canvas, self.bounds.top)
        super().draw(canvas)

    def _draw_banner(self, canvas: Canvas) -> None:
        board, puzzle = self.board.rect, self.puzzle
        canvas.glow(board, theme.AMBER, 22)
        canvas.box(board, theme.WELL, theme.AMBER, radius=22, line=2)
        if not self.dialog:
            (x, y), room = board.center, board.width - 60
            canvas.text("THE RULE IS NOW", (x, y - 130), theme.STRONG, theme.QUIET, CENTRE)
            canvas.text(
                rule_sentence(rule_of(puzzle), len(puzzle.piles)),
                (x, y - 50),
                _BANNER,
                theme.TEXT,
                CENTRE,
                room,
            )
            canvas.text(
                ending_sentence(rule_of(puzzle), puzzle.last_wins),
                (x, y + 30),
                theme.COUNT,
                theme.AMBER,
                CENTRE,
                room,
            )
            canvas.text(
                "Click, or press Enter, when you are ready",
                (x, y + 130),
                theme.LABEL,
                theme.QUIET,
                CENTRE,
            )

    def draw_moving(self, canvas: Canvas) -> None:
        if not self._board_is_hidden:
            super().draw_moving(canvas)
            if self._answer:
                canvas.badge(self.board.rect.center, 130, good=self.rush.combo > 0)
        self._dashboard.draw_clock(canvas)
