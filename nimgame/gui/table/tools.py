"""The player's own tool at a table: the string for tying marbles, or the pencil."""

from collections.abc import Callable

import pygame

from nimgame.engine.position import Position
from nimgame.engine.rules.base import Piles
from nimgame.engine.wording import say
from nimgame.gui.board.base import Board
from nimgame.gui.board.pencil import Pencil
from nimgame.gui.board.picker import Picker
from nimgame.gui.board.places import PlaceBoard
from nimgame.gui.board.selection import Selection
from nimgame.gui.board.ties import Ties
from nimgame.gui.board.tool import Tool
from nimgame.gui.board.tying import Tying
from nimgame.gui.ghost import Gesture, pressing
from nimgame.gui.widgets.button import Button, MainButton

_LONGEST_AMONG_SEVERAL = 32


class Tools:
    """Holds the tool, if there is one, with its switch and the buttons for while it is on."""

    def __init__(self, board: Callable[[], Board], picker: Picker) -> None:
        self._board, self._picker = board, picker
        self.tool: Tool | None = None
        self.is_a_task = False
        """Whether the tool is on for a puzzle, and cannot be put down."""
        self.check: Button | None = None
        """The pencil's Check, where help is offered."""
        self.switch = Button("", self._switch)
        self._clear = Button(say("Clear"), self._clear_all, pygame.K_x, "bin")
        self._repeat = Button(say("Repeat"), self._repeat_group, pygame.K_r, "repeat")
        self._done = MainButton(say("Done"), self.put_down, pygame.K_d, "hand")

    def hand_out(self, start: Position, ties: Ties, marks: list[Piles]) -> None:
        """Give the player the tool that suits the board, if any does."""
        board, self.tool = self._board(), None
        if not board.is_places and (
            len(start.piles) == 1 or max(start.piles) <= _LONGEST_AMONG_SEVERAL
        ):
            self.tool = Tying(self._board, ties)
        # Where one move limits the next, a place is neither safe nor a trap by itself.
        elif isinstance(board, PlaceBoard) and start.limit is None:
            self.tool = Pencil(board, start, marks)
        if tool := self.tool:
            self.switch.label = tool.name
            self.switch.icon = tool.icon
            self.switch.hotkey = tool.hotkey

    @property
    def in_hand(self) -> Tool | None:
        """The tool, while it is on."""
        return self.tool if self.tool and self.tool.is_on else None

    def _switch(self) -> None:
        if self.tool:
            self.tool.is_on = self.switch.lit = not self.tool.is_on
            self._picker.edit(Selection.clear)

    def put_down(self) -> None:
        """Go back to making moves."""
        if self.in_hand:
            self._switch()

    def _clear_all(self) -> None:
        if self.tool:
            self.tool.clear()

    def _repeat_group(self) -> None:
        if isinstance(self.tool, Tying):
            self.tool.repeat()

    def row(self) -> list[Button]:
        """The buttons for while the tool is on."""
        row = []
        if self.check:
            self.check.enabled = bool(self._board().view.marks)
            row.append(self.check)
        if isinstance(self.tool, Tying):
            self._repeat.enabled = self.tool.can_repeat
            row.append(self._repeat)
        return row if self.is_a_task else [self._clear, *row, self._done]

    def repeating(self) -> Gesture:
        """A press on Repeat."""
        return pressing("repeat", self._repeat.rect)

    def gesture(self) -> Gesture | None:
        """How the tool is used, or once it has been, how it is put down."""
        board, view = self._board(), self._board().view
        if isinstance(self.tool, Tying) and len(view.piles) == 1 and self.tool.can_repeat:
            return self.repeating()
        if any(view.groups) or board.is_all_marked:
            return pressing("done", self._done.rect)
        if view.marks:
            return None
        if isinstance(board, PlaceBoard):
            return Gesture("mark", [board.places[board.every_place[view.prize == "bomb"]][:2]])
        pile = view.piles.index(max(view.piles))
        return Gesture(
            "tie",
            [it[:2] for it in board.spots()[pile][: min(3, view.piles[pile])]]
            or [board.rect.center],
        )
