"""The buttons under the board: for taking, for choosing who starts, or for watching."""

from collections.abc import Callable

import pygame

from nimgame.gui.board.picker import Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.widgets.base import Binding, Widget
from nimgame.gui.widgets.button import Button, IconButton, MainButton
from nimgame.match import narration

_PACES = (1, 2, 4, 0.5)


class Controls:
    """The main button, and those beside it with their widths."""

    main: MainButton
    beside_main: list[tuple[Widget, float]]

    def bring_up_to_date(self) -> None:
        """Label and enable the buttons."""


class Taking(Controls):
    """A button for each thing that the keys do to a selection."""

    def __init__(self, picker: Picker) -> None:
        self._picker = picker
        self._clear = Button("Clear", lambda: picker.edit(Selection.clear))
        self._fewer = IconButton("minus", lambda: picker.edit(lambda it: it.step(-1)))
        self._more = IconButton("plus", lambda: picker.edit(lambda it: it.step(1)))
        self.main = MainButton("Take", picker.confirm)
        self.beside_main = [(self._clear, 84), (self._fewer, 52), (self._more, 52)]

    def bring_up_to_date(self) -> None:
        selection = self._picker.selection
        move = selection.move if selection else ()
        self._clear.enabled = self._fewer.enabled = any(move)
        self._more.enabled = selection is not None
        self.main.enabled = selection is not None and not selection.refusal(move)
        self.main.label = f"Take {narration.amount(move)}".strip()


class Deciding(Controls):
    """The two answers to who starts."""

    def __init__(
        self, opponent: str, decide: Callable[[int], None], is_asked: Callable[[], bool]
    ) -> None:
        self._is_asked = is_asked
        self._other = MainButton(f"{opponent} starts", lambda: decide(1))
        self.main = MainButton("I start", lambda: decide(0))
        self.beside_main = [(self._other, 252)]

    def bring_up_to_date(self) -> None:
        # The two are equals, and neither may take a click that was meant to skip the deal.
        self._other.rect = self.main.rect.move(-self.main.rect.width - 16, 0)
        self.main.enabled = self._other.enabled = self._is_asked()


class Watching(Controls):
    """Pause, step and speed."""

    def __init__(
        self, paused: Binding[bool], pace: Binding[float], step: Callable[[], None]
    ) -> None:
        self._paused, self._pace = paused, pace
        self._speed = Button("", self._change_pace, pygame.K_f)
        self.main = MainButton("", lambda: paused.put(not paused.get()), pygame.K_SPACE)
        self.beside_main = [(self._speed, 156), (Button("Step", step, pygame.K_s), 108)]

    def _change_pace(self) -> None:
        self._pace.put(_PACES[(_PACES.index(self._pace.get()) + 1) % len(_PACES)])

    def bring_up_to_date(self) -> None:
        self.main.label = "Resume" if self._paused.get() else "Pause"
        self._speed.label = f"Speed {self._pace.get()}×"
