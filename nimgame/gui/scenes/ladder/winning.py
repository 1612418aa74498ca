"""The puzzles that are won by playing: from here, or from the side that the player chooses."""

import random

from nimgame.arcade.ladder import position_of
from nimgame.arcade.steps import WhoStarts, Win
from nimgame.coach import demos
from nimgame.coach.demos import Beat
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.ladder.puzzle import Assignment, PuzzleScene
from nimgame.gui.story import TOOK
from nimgame.gui.table.chatter import ON_THE_RIGHT_START
from nimgame.gui.table.controls import who_starts
from nimgame.gui.table.helpers import Advisor
from nimgame.gui.table.insight import Insight
from nimgame.gui.table.signs import Caption, Header
from nimgame.gui.table.table import Taken
from nimgame.gui.widgets.button import Button
from nimgame.match.narration import amount


class WinPuzzle(PuzzleScene):
    """A wrong move is played out to its end, and then taken back."""

    def __init__(self, context: Context, assignment: Assignment, step: Win | WhoStarts) -> None:
        super().__init__(context, assignment, position_of(assignment.stage, step.piles))
        self._advisor = Advisor(self.table, helped=lambda: None, has_coach=False)
        self.is_grouped = isinstance(step, Win) and step.is_grouped
        self._choice = (
            who_starts(self._choose, self.table.rival) if isinstance(step, WhoStarts) else []
        )
        self._is_robots_turn, self._before = False, self.table.position
        self._takes: list[Taken] = []

    def _choose(self, first: int) -> None:
        if self.table.position.is_winning() != (first == 0):
            self.refute(
                [
                    *demos.wrong_start(self.table.position),
                    Beat(self.table.position, say("Choose again!")),
                ]
            )
        else:
            self._choice, self._is_robots_turn = [], first == 1
            self.talk = ON_THE_RIGHT_START[first]
            self.ask()

    def take(self, move: Move) -> None:
        self._before = self.table.position
        self._make(Taken(move, 0, is_own=True))

    def _make(self, taken: Taken) -> None:
        self.table.position, self.table.taken = self.table.position.play(taken.move), taken
        self._takes.append(taken)
        self._is_robots_turn = taken.is_own
        self.table.picker.start(None)
        if self.table.position.is_over():
            self.table.cast.react(1, "calm", "")

    def proceed(self, seconds: float) -> None:
        position = self.table.position
        if self.is_solved or self._choice or self.table.picker.selection:
            return
        if self._is_robots_turn and position.is_winning():
            self._take_back(position)
        elif position.is_over():
            self.solve()
        elif self._is_robots_turn:
            # The question was about the player's first move.
            self.talk = say("Now finish it!") if self._takes else self.talk
            self._make(Taken(random.choice(list(position.legal_moves())), 1, is_own=False))
            self.table.cast.react(1, "taking", "" if self.table.position.is_over() else self.talk)
        else:
            self.table.picker.start(position)
            self.table.cast.react(1, "calm")
        self.refresh()

    def _take_back(self, trap: Position) -> None:
        self._takes.pop()
        self.table.position, self.table.taken, self._is_robots_turn = self._before, None, False
        self.refute([*demos.refutation(trap), Beat(self.table.position, say("Try again!"))])

    @property
    def insight(self) -> Insight:
        return self._advisor.insight

    def is_waiting(self) -> bool:
        return bool(self.table.picker.selection or self.is_solved or self._choice)

    def answers(self) -> tuple[list[Button], list[Button]]:
        hint = [] if self.settings.classroom or self._choice else self._advisor.row()
        return hint, self._choice or self.table.taking.row()

    def header(self) -> Header:
        sentences, (title, found) = TOOK[self.table.board.is_places], super().header()
        takes = [
            Caption(
                say(sentences[seat], name=self.table.rival, amount=amount(move)),
                theme.SEAT_COLOURS[seat],
            )
            for move, seat, _ in self._takes[len(found) - 2 :]
        ]
        turn = Caption(say("Your turn"), theme.CYAN) if self.table.picker.selection else title
        return Header(turn, [*found, *takes])

    def caption(self) -> Caption | None:
        if self.is_solved:
            return Caption.verdict(say("You win!"), True)
        if self._choice:
            return Caption(say("Who should start, if you want to win?"), theme.GOLD)
        return None

    def draw_moving(self, canvas: Canvas) -> None:
        super().draw_moving(canvas)
        if self.is_solved and not self.table.board.is_places:
            canvas.halo(self.table.room.board.center, 170, theme.GOOD, 0.75)
            canvas.badge(self.table.room.board.center, 170, good=True)
