"""The short round of saying who will win."""

import random
from collections.abc import Sequence

from nimgame.arcade.ladder import positions_of
from nimgame.arcade.steps import WhoWins
from nimgame.coach import demos
from nimgame.coach.demos import Beat
from nimgame.engine.position import Position
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.board.base import View
from nimgame.gui.context import Context
from nimgame.gui.scenes.ladder.puzzle import Assignment, PuzzleScene
from nimgame.gui.table.controls import who_wins
from nimgame.gui.table.signs import Caption, Header, Milestones
from nimgame.gui.widgets.button import Button

IN_A_ROW = 3


class JudgePuzzle(PuzzleScene):
    """The robot is to move, and the answer is a face. No position is asked twice running."""

    def __init__(self, context: Context, assignment: Assignment, step: WhoWins) -> None:
        stage = assignment.stage
        self._to_ask = positions_of(stage, step.piles)
        random.shuffle(self._to_ask)
        corner = [max(piles) for piles in zip(*(it.piles for it in self._to_ask), strict=True)]
        super().__init__(
            context, assignment, Position(corner, stage.rule, stage.last_wins), stage.board
        )
        self._faces = who_wins(self._answer, self.table.cast, self.table.rival)
        self.table.hand_out_a_tool([])
        self._count(0)
        self._ask_the_next()

    def _count(self, in_a_row: int) -> None:
        self._in_a_row = in_a_row
        self.table.milestones = Milestones(in_a_row, IN_A_ROW)

    def _ask_the_next(self) -> None:
        if self._in_a_row == IN_A_ROW:
            self.solve()
            return
        self._to_ask.append(position := self._to_ask.pop(0))
        if not self.table.board.is_places:
            self.table.lay(position, self.stage.board)
            self.table.hand_out_a_tool()
        self.table.position = position

    def _answer(self, winner: int) -> None:
        position = self.table.position
        is_right = self._faces[winner].verdict = winner == position.is_winning()
        self._count((self._in_a_row + 1) * is_right)
        if is_right:
            self.speaker.play("star_1")
            self.table.demonstrate([Beat(position, say("Yes!"), seconds=1.2)], self._ask_the_next)
        elif position.is_winning():
            self.miss(demos.refutation(position), None, self._ask_the_next)
        else:
            self.miss(demos.proof(position, is_yours=True), None, self._ask_the_next)

    def answers(self) -> Sequence[Button]:
        return self._faces

    def dress(self, view: View) -> View:
        return view if self.table.demo or self.is_solved else self.with_robots_reach(view)

    def header(self) -> Header:
        turn = Caption(say("{name}'s turn", name=self.table.rival), theme.SEAT_COLOURS[1])
        return super().header()._replace(turn=turn, mover=self.table.cast.characters[1])

    def caption(self) -> Caption:
        if self.is_solved:
            return Caption.verdict(say("Three in a row. Well done!"), True)
        return Caption(say("If you both play well, who wins?"), theme.GOLD)
