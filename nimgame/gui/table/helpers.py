"""Hint, Coach and Why, and the pencil with its Check."""

from collections.abc import Callable

import pygame

from nimgame.coach import advice, demos
from nimgame.coach.demos import Beat
from nimgame.engine.wording import say
from nimgame.gui.board.pencil import Pencil
from nimgame.gui.board.places import PlaceBoard
from nimgame.gui.board.selection import Selection
from nimgame.gui.table.insight import Insight
from nimgame.gui.table.table import Table
from nimgame.gui.widgets.button import Button


class Advisor:
    """Gives hints step by step, for one turn at a time, and coaches while that is switched on."""

    def __init__(self, table: Table, helped: Callable[[], None], has_coach: bool = True) -> None:
        self._table, self._helped, self._has_coach = table, helped, has_coach
        self._asked: tuple[Selection | None, Insight] = None, Insight.NONE
        self._hint = Button(say("Hint"), self._give_hint, pygame.K_h, "bulb")
        self._coach = Button(say("Coach"), self._switch_coach, pygame.K_c, "eye")
        self._why = Button(
            say("Why?"), lambda: table.demonstrate(demos.why(table.position)), pygame.K_w, "why"
        )

    @property
    def insight(self) -> Insight:
        """The level of hint that has been asked for in this turn."""
        selection, (asked_at, step) = self._table.picker.selection, self._asked
        if self._has_coach and self._table.settings.coach:
            return Insight.MOVE if selection else Insight.PICTURE
        return step if selection is asked_at else Insight.NONE

    def _give_hint(self) -> None:
        if selection := self._table.picker.selection:
            self._asked = selection, Insight(min(self.insight + 1, Insight.MOVE))
            self._helped()
            if self._table.pencil:
                self._table.pencil.is_on = False
            self._table.picker.edit(Selection.clear)
            if self._asked[1] is Insight.MOVE:
                self._table.picker.edit(lambda it: it.choose_move(advice.suggestion(it.position)))

    def _switch_coach(self) -> None:
        self._table.settings.coach ^= True
        self._asked = None, Insight.NONE
        self._helped()

    def row(self, has_hints: bool = True) -> list[Button]:
        """The buttons. Why comes with the picture."""
        is_choosing = self._table.picker.selection is not None
        self._hint.enabled = self._why.enabled = is_choosing
        self._coach.lit = self._table.settings.coach
        has_why = has_hints and self.insight >= Insight.PICTURE
        return [self._hint] * has_hints + [self._coach] * self._has_coach + [self._why] * has_why


class PencilCase:
    """The pencil's button and, unless answers are hidden, Check."""

    def __init__(self, table: Table, board: PlaceBoard, helped: Callable[[], None] | None) -> None:
        self._table, self._helped = table, helped
        self._pencil = table.pencil = Pencil(board, table.pencil_marks)
        self._switch = Button(say("Pencil"), self._pick_up, pygame.K_p, "pencil")
        self._check = Button(say("Check"), self._check_marks, pygame.K_k, "check")

    def _pick_up(self) -> None:
        self._pencil.is_on ^= True
        self._table.picker.edit(Selection.clear)

    def _check_marks(self) -> None:
        table = self._table
        if self._helped:
            self._helped()
        if beats := demos.check(self._pencil.marks, table.start):
            self._pencil.rub_out(beats[0].position.piles)
        table.demonstrate(
            beats or [Beat(table.position, say("Well done. Every one of your marks is right!"))]
        )

    def row(self) -> list[Button]:
        """The buttons."""
        self._switch.lit = self._pencil.is_on
        self._switch.label = say("Done") if self._pencil.is_on else say("Pencil")
        self._check.enabled = bool(self._pencil.marks)
        return [self._switch] + [self._check] * bool(self._helped)
