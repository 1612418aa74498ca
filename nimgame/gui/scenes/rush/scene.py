"""A run of Rush."""

import random
from dataclasses import replace
from math import ceil

import pygame

from nimgame.arcade.rush import Rush
from nimgame.engine.position import Position
from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.play.flow import Phase
from nimgame.gui.scenes.play.table import Table
from nimgame.gui.scenes.routes import Quit, Route, ToLobby
from nimgame.gui.scenes.rush.dashboard import Dashboard
from nimgame.gui.shared import Shared
from nimgame.gui.widgets.button import Button
from nimgame.match import narration
from nimgame.match.codes import setup_of
from nimgame.match.match import Match
from nimgame.match.presets import CUSTOM
from nimgame.players import HUMAN
from nimgame.storage.arcade import Run
from nimgame.storage.file import new_id

_PACE, _TICKING_FROM = 3, 10
# A click sooner than this after a new rule was meant for the move before.
_SECONDS_TO_NOTICE = 0.4
_VERDICT_SECONDS = {True: 0.15, False: 0.9}
_BANNER = theme.Type("Black", 54)


class RushScene(Table):
    """Each puzzle is a match of one move. The clock runs only while one can be answered."""

    def __init__(self, shared: Shared, name: str) -> None:
        super().__init__(shared)
        self.rush, self._run = Rush(random), Run(new_id(), name, 0, 0)
        self._dashboard = Dashboard(self.rush)
        self._menu = Button("Menu", self._pause, pygame.K_ESCAPE)
        self._shown_seconds = ceil(self.rush.seconds_left)
        self._pose(after=None)

    def _pose(self, after: Position | None) -> None:
        puzzle = self.rush.puzzle
        seats = replace(CUSTOM.setup(), players=(HUMAN, HUMAN), names=(self._run.name, ""))
        self.lay(Match(setup_of(puzzle, seats, first=0)), [self._dashboard.pocket] * 2)
        self.flow.pace, self.flow.most_moves = _PACE, 1
        self._announcing = not after or (after.rule, after.last_wins) != (
            puzzle.rule,
            puzzle.last_wins,
        )
        self._seconds_posed = 0.0

    @property
    def _board_is_hidden(self) -> bool:
        return self._announcing or self.dialog is not None

    @property
    def title(self) -> str:
        if self._board_is_hidden or self.match.turns:
            return "Nim: Rush"
        return f"Nim: {narration.status(self.match)}"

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
        if self.flow.phase is Phase.CHOOSING and not self._announcing:
            self.rush.tick(seconds)
            if self.rush.is_over:
                self.refresh()

    def animate(self, seconds: float) -> bool:
        before, self._shown_seconds = self._shown_seconds, ceil(self.rush.seconds_left)
        if before > self._shown_seconds and self._shown_seconds <= _TICKING_FROM:
            self.speaker.play("tick")
        moved = not self._announcing and super().animate(seconds)
        return moved or before != self._shown_seconds

    def refresh(self) -> None:
        rush, match = self.rush, self.match
        if match.turns and match.start == rush.puzzle:
            points, _ = self._dashboard.earned = rush.answer(match.moves[0])
            self.speaker.play(f"star_{(rush.combo - 1) % 3 + 1}" if points else "refuse")
            if motion := self.board.motion:
                motion.duration += _PACE * _VERDICT_SECONDS[bool(points)]
            if points:
                self.store.arcade.keep_run(self._run._replace(score=rush.score, solved=rush.solved))
        if rush.is_over and self.flow.phase is not Phase.ANIMATING:
            self.go(ToLobby(rush, self._run.id))
        elif self.flow.phase is Phase.OVER:
            self._pose(after=match.start)
        super().refresh()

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
            self.draw_table(canvas, board.centerx, board.width)
        self._dashboard.draw(canvas, self.stage.top)
        super().draw(canvas)

    def _draw_banner(self, canvas: Canvas) -> None:
        board, setup = self.board.rect, self.match.setup
        canvas.glow(board, theme.AMBER, 22)
        canvas.box(board, theme.WELL, theme.AMBER, radius=22, line=2)
        if not self.dialog:
            (x, y), room = board.center, board.width - 60
            canvas.text("THE RULE IS NOW", (x, y - 130), theme.STRONG, theme.QUIET, CENTRE)
            canvas.text(setup.rule_sentence(), (x, y - 50), _BANNER, theme.TEXT, CENTRE, room)
            canvas.text(
                setup.ending_sentence(), (x, y + 30), theme.COUNT, theme.AMBER, CENTRE, room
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
            if self.match.turns:
                canvas.badge(self.board.rect.center, 130, good=self.rush.combo > 0)
        self._dashboard.draw_clock(canvas)
