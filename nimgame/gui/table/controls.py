"""The buttons at the right of the bar: for taking, for answering, or for watching."""

from collections.abc import Callable
from functools import partial

import pygame

from nimgame.engine.wording import say
from nimgame.gui.board.picker import Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.table.cast import Cast
from nimgame.gui.widgets.base import Binding
from nimgame.gui.widgets.button import Button, FaceButton, IconButton, MainButton
from nimgame.match import narration

_PACES = (1, 2, 4, 0.5)


class Taking:
    """A button for each thing that the keys do to a selection."""

    def __init__(self, picker: Picker) -> None:
        self._picker = picker
        self._clear = IconButton("cross", lambda: picker.edit(Selection.clear))
        self._fewer = IconButton("minus", lambda: picker.edit(lambda it: it.step(-1)))
        self._more = IconButton("plus", lambda: picker.edit(lambda it: it.step(1)))
        self.main = MainButton(say("Take"), picker.confirm, icon="hand")

    def row(self) -> list[Button]:
        """Take, and once there is a selection the buttons that change it."""
        selection = self._picker.selection
        move = selection.move if selection else ()
        self.main.enabled = selection is not None and not selection.refusal(move)
        labels = (
            (say("Move"), say("Move {amount}"))
            if self._picker.is_on_places
            else (say("Take"), say("Take {amount}"))
        )
        self.main.label = say(labels[any(move)], amount=narration.amount(move))
        changes: list[Button] = [self._clear, self._fewer, self._more]
        return [*changes * any(move), self.main]


class Watching:
    """Pause, step and speed."""

    def __init__(
        self, paused: Binding[bool], pace: Binding[float], step: Callable[[], None]
    ) -> None:
        self._paused, self._pace = paused, pace
        self._speed = Button("", self._change_pace, pygame.K_f)
        self._step = Button(say("Step"), step, pygame.K_s)
        self.main = MainButton("", lambda: paused.put(not paused.get()), pygame.K_SPACE)

    def _change_pace(self) -> None:
        self._pace.put(_PACES[(_PACES.index(self._pace.get()) + 1) % len(_PACES)])

    def row(self) -> list[Button]:
        """The three of them."""
        self.main.label = say("Resume") if self._paused.get() else say("Pause")
        self._speed.label = say("Speed {pace:g}×", pace=self._pace.get())
        return [self._speed, self._step, self.main]


def who_starts(decide: Callable[[int], None], cast: Cast, rival: str) -> list[FaceButton]:
    """The two answers, by seat."""
    return _faces((say("I start"), say("{name} starts", name=rival)), decide, cast, "hand")


def who_wins(decide: Callable[[int], None], cast: Cast, rival: str) -> list[FaceButton]:
    """The two answers, by seat."""
    return _faces((say("I win"), say("{name} wins", name=rival)), decide, cast, "trophy")


def _faces(
    labels: tuple[str, str], decide: Callable[[int], None], cast: Cast, sign: str
) -> list[FaceButton]:
    return [
        FaceButton(labels[seat], partial(decide, seat), key, cast.characters[seat], seat, sign)
        for seat, key in enumerate((pygame.K_i, pygame.K_o))
    ]
