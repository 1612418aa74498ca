"""The buttons under the board: for playing, for choosing who starts, or for watching."""

from abc import ABC, abstractmethod

import pygame

from nimgame.gui.board.selection import Selection
from nimgame.gui.scenes.play.flow import Flow, Phase
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import Button, IconButton, MainButton
from nimgame.match import narration
from nimgame.match.match import Match

_PACES = (1, 2, 4, 0.5)


class Controls(ABC):
    """Buttons with their widths, for the left of the bar and for beside the main button."""

    main: MainButton
    left: list[tuple[Widget, float]]
    beside_main: list[tuple[Widget, float]]

    @abstractmethod
    def bring_up_to_date(self) -> None:
        """Label and enable the buttons."""


class Playing(Controls):
    """Undo, and a button for each thing that the keys do to a selection."""

    def __init__(self, flow: Flow, match: Match) -> None:
        self._board, self._match, picker = flow.board, match, flow.picker
        self._undo = Button("Undo", flow.undo, pygame.K_u)
        self._clear = Button("Clear", lambda: picker.edit(Selection.clear))
        self._fewer = IconButton("minus", lambda: picker.edit(lambda it: it.step(-1)))
        self._more = IconButton("plus", lambda: picker.edit(lambda it: it.step(1)))
        self.main = MainButton("Take", picker.confirm)
        self.left = [(self._undo, 112)]
        self.beside_main = [(self._clear, 84), (self._fewer, 52), (self._more, 52)]

    def bring_up_to_date(self) -> None:
        selection = self._board.selection
        move = selection.move if selection else ()
        self._undo.enabled = self._match.can_undo
        self._clear.enabled = self._fewer.enabled = any(move)
        self._more.enabled = selection is not None
        self.main.enabled = selection is not None and not selection.refusal(move)
        self.main.label = f"Take {narration.amount(move)}".strip()


class Deciding(Controls):
    """The two answers to who starts."""

    def __init__(self, flow: Flow, match: Match) -> None:
        self._flow = flow
        self._other = MainButton(f"{match.names[1]} starts", lambda: flow.decide(1))
        self.main = MainButton("I start", lambda: flow.decide(0))
        self.left = []
        self.beside_main = [(self._other, 252)]

    def bring_up_to_date(self) -> None:
        # The two are equals, and neither may take a click that was meant to skip the deal.
        self._other.rect = self.main.rect.move(-self.main.rect.width - 16, 0)
        self.main.enabled = self._other.enabled = self._flow.phase is Phase.DECIDING


class Watching(Controls):
    """Pause, step and speed."""

    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._speed = Button("", self._change_pace, pygame.K_f)
        self.main = MainButton("", self._toggle, pygame.K_SPACE)
        self.left = []
        self.beside_main = [(self._speed, 156), (Button("Step", flow.step, pygame.K_s), 108)]

    def _toggle(self) -> None:
        self._flow.paused = not self._flow.paused

    def _change_pace(self) -> None:
        self._flow.pace = _PACES[(_PACES.index(self._flow.pace) + 1) % len(_PACES)]

    def bring_up_to_date(self) -> None:
        self.main.label = "Resume" if self._flow.paused else "Pause"
        self._speed.label = f"Speed {self._flow.pace}×"
