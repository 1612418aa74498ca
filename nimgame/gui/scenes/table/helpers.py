"""Hint, Coach and Why, and the pencil with its Check."""

from collections.abc import Callable

import pygame

from nimgame.coach import advice, demos
from nimgame.coach.demos import Beat
from nimgame.gui.board.pencil import Pencil
from nimgame.gui.board.places import PlaceBoard
from nimgame.gui.board.selection import Selection
from nimgame.gui.scenes.table.controls import Row
from nimgame.gui.scenes.table.insight import Insight
from nimgame.gui.scenes.table.scene import BoardScene
from nimgame.gui.widgets.button import Button


class Advisor:
    """Gives hints step by step, for one turn at a time, and coaches while that is switched on."""

    def __init__(
        self, scene: BoardScene, helped: Callable[[], None], has_coach: bool = True
    ) -> None:
        self._scene, self._helped, self._has_coach = scene, helped, has_coach
        self._asked: tuple[Selection | None, Insight] = None, Insight.NONE
        self._hint = Button("Hint", self._give_hint, pygame.K_h)
        self._coach = Button("Coach", self._switch_coach, pygame.K_c)
        self._why = Button("Why?", lambda: scene.demonstrate(demos.why(scene.position)), pygame.K_w)

    @property
    def insight(self) -> Insight:
        """What has been asked for. Each turn has a selection of its own, and so starts afresh."""
        selection, (asked_at, step) = self._scene.picker.selection, self._asked
        if self._has_coach and self._scene.settings.coach:
            return Insight.MOVE if selection else Insight.PICTURE
        return step if selection is asked_at else Insight.NONE

    def _give_hint(self) -> None:
        if selection := self._scene.picker.selection:
            self._asked = selection, Insight(min(self.insight + 1, Insight.MOVE))
            self._helped()
            if self._scene.pencil:
                self._scene.pencil.is_on = False
            self._scene.picker.edit(Selection.clear)
            if self._asked[1] is Insight.MOVE:
                self._scene.picker.edit(lambda it: it.choose_move(advice.suggestion(it.position)))

    def _switch_coach(self) -> None:
        self._scene.settings.coach ^= True
        self._asked = None, Insight.NONE
        self._helped()

    def row(self, has_hints: bool = True) -> Row:
        """The buttons. Why comes with the picture."""
        is_choosing = self._scene.picker.selection is not None
        self._hint.enabled = self._why.enabled = is_choosing
        self._coach.lit = self._scene.settings.coach
        has_why = has_hints and self.insight >= Insight.PICTURE
        return (
            [(self._hint, 92)] * has_hints
            + [(self._coach, 108)] * self._has_coach
            + [(self._why, 96)] * has_why
        )


class PencilCase:
    """The pencil's button and, unless answers are hidden, Check."""

    def __init__(
        self, scene: BoardScene, board: PlaceBoard, helped: Callable[[], None] | None
    ) -> None:
        self._scene, self._helped = scene, helped
        self._pencil = scene.pencil = Pencil(board, scene.pencil_marks)
        self._switch = Button("Pencil", self._pick_up, pygame.K_p)
        self._check = Button("Check", self._check_marks, pygame.K_k)

    def _pick_up(self) -> None:
        self._pencil.is_on ^= True
        self._scene.picker.edit(Selection.clear)

    def _check_marks(self) -> None:
        scene = self._scene
        if self._helped:
            self._helped()
        if beats := demos.check(self._pencil.marks, scene.start):
            self._pencil.rub_out(beats[0].position.piles)
        scene.demonstrate(
            beats or [Beat(scene.position, "Well done. Every one of your marks is right!")]
        )

    def row(self) -> Row:
        """The buttons."""
        self._switch.lit = self._pencil.is_on
        self._switch.label = "Done" if self._pencil.is_on else "Pencil"
        self._check.enabled = bool(self._pencil.marks)
        return [(self._switch, 130)] + [(self._check, 130)] * bool(self._helped)
