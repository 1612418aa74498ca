"""The puzzles of telling safe places from traps: one by one, or with the pencil."""

from collections.abc import Callable

import pygame

from nimgame.arcade.ladder import position_of, positions_of
from nimgame.arcade.steps import SafeOrTrap, Survey
from nimgame.coach import demos
from nimgame.coach.demos import Beat
from nimgame.engine.position import Position, takes_from
from nimgame.engine.wording import all_of, say
from nimgame.gui import theme
from nimgame.gui.board.base import View
from nimgame.gui.board.pencil import Pencil
from nimgame.gui.board.places import PlaceBoard
from nimgame.gui.context import Context
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.text import units_wide
from nimgame.gui.scenes.ladder.puzzle import Assignment, PuzzleScene
from nimgame.gui.table.signs import Caption
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.boards import BOARDS


class Verdict(Button):
    """Safe, with its tick, or Trap, with its cross."""

    least_width = 300

    def __init__(self, is_safe: bool, rival: str, answer: Callable[[bool], None]) -> None:
        label = say("Safe: you win") if is_safe else say("Trap: {name} wins", name=rival)
        super().__init__(label, lambda: answer(is_safe), pygame.K_s if is_safe else pygame.K_t)
        self._is_safe = is_safe

    def _label_width(self) -> float:
        return units_wide(self.label, theme.ACTION) + 30

    def _draw_label(self, canvas: Canvas, rect: pygame.FRect, colour: theme.Colour) -> None:
        canvas.box(rect, None, theme.GOOD if self._is_safe else theme.BAD, line=3)
        words = canvas.fit(self.label, rect.inflate(-68, -6).move(22, 0), theme.ACTION, colour)
        canvas.badge(words.move(-27, 0).midleft, 34, self._is_safe)


class JudgePuzzle(PuzzleScene):
    """Asks of one place after another. What is found stays in sight, to reason from."""

    def __init__(self, context: Context, assignment: Assignment, step: SafeOrTrap) -> None:
        stage = assignment.stage
        self._to_ask, examples = positions_of(stage, step.places), positions_of(stage, step.shown)
        known = positions_of(stage, step.known)
        every = [it.piles for it in (*self._to_ask, *examples, *known)]
        corner = [
            max(piles) + BOARDS[stage.board].moves_a_piece for piles in zip(*every, strict=True)
        ]
        super().__init__(context, assignment, Position(corner, stage.rule, stage.last_wins))
        self.table.position, self.is_grouped = self._to_ask[0], step.is_grouped
        self.marks |= {it.piles: not it.is_winning() for it in examples}
        self._verdicts: list[Button] = [
            Verdict(it, self.table.rival, self._answer) for it in (True, False)
        ]
        if examples:
            self.table.demonstrate([beat for it in examples for beat in demos.disproof(it)])

    def _answer(self, is_safe: bool) -> None:
        if is_safe == self.table.position.is_winning():
            self.refute(demos.disproof(self.table.position))
            return
        self.marks[self._to_ask.pop(0).piles] = is_safe
        self.speaker.play("star_1")
        words = say("Yes, safe!") if is_safe else say("Yes, a trap!")
        self.table.demonstrate([Beat(self.table.position, words)], self._ask_the_next)

    def _ask_the_next(self) -> None:
        if self._to_ask:
            self.table.position = self._to_ask[0]
            return
        self.solve()
        if self.table.board.is_places:
            # The piece steps off the last mark, and the pencil keeps them all for the next game.
            self.table.position = self.table.start
            self.table.pencil_marks.update(self.marks)

    def answers(self) -> tuple[list[Button], list[Button]]:
        return [], self._verdicts

    def dress(self, view: View) -> View:
        if self.table.demo:
            return super().dress(view)
        # On a board of places, the robot's replies are lit.
        piles = range(len(view.piles)) if self.table.board.is_places and not self.is_solved else ()
        return (
            super()
            .dress(view)
            ._replace(
                reach=tuple(takes_from(self.table.position, it) for it in piles), colour=theme.AMBER
            )
        )

    def draw_moving(self, canvas: Canvas) -> None:
        super().draw_moving(canvas)
        # A cross, for a trap that was rightly found, would look like a mistake.
        if self.table.demo and self.table.demo.then == self._ask_the_next:
            canvas.star(self.table.room.stamp, 120, earned=True)

    def caption(self) -> Caption:
        if self.is_solved:
            return Caption.verdict(say("That was the last question. Well done!"), True)
        if self.table.board.is_places:
            return Caption(
                say(
                    "You land here, and {name} can reach the lit places. Safe, or a trap?",
                    name=self.table.rival,
                ),
                theme.GOLD,
            )
        left = all_of(filter(None, self.table.position.piles))
        return Caption(
            say(
                "You leave {left} for {name}. Is that safe, or a trap?",
                left=left,
                name=self.table.rival,
            ),
            theme.GOLD,
        )


class SurveyPuzzle(PuzzleScene):
    """A whole track to mark. The marks stay for the game that follows."""

    def __init__(self, context: Context, assignment: Assignment, step: Survey) -> None:
        super().__init__(context, assignment, position_of(assignment.stage, step.piles))
        assert isinstance(self.table.board, PlaceBoard)
        self.table.pencil_marks.clear()
        self._pencil = self.table.pencil = Pencil(self.table.board, self.table.pencil_marks)
        self._pencil.is_on = True
        self._done = MainButton(say("Done"), self._check, pygame.K_d)

    def _check(self) -> None:
        if blank := [
            it for it in range(self.table.start.piles[0] + 1) if (it,) not in self._pencil.marks
        ]:
            self.table.cast.react(
                1, "thinking", say("Stone {number} has no mark yet.", number=blank[0])
            )
        elif beats := demos.check(self._pencil.marks, self.table.start):
            self._pencil.rub_out(beats[0].position.piles)
            self.refute(beats)
        else:
            self._pencil.is_on = False
            self.solve()

    def answers(self) -> tuple[list[Button], list[Button]]:
        return [], [self._done]

    def caption(self) -> Caption:
        return Caption.verdict(say("Every mark is right!"), True)
