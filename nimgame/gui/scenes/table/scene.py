"""The base of every scene with a board: its buttons, and what gets each input."""

from abc import ABC, abstractmethod

import pygame

from nimgame.gui.board.pencil import Pencil
from nimgame.gui.board.picker import EDITING_KEYS, Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.context import Context
from nimgame.gui.easing import Point
from nimgame.gui.input import Key
from nimgame.gui.repeats import ENTER
from nimgame.gui.scenes.table.controls import MAIN_WIDTH, Row, Taking
from nimgame.gui.scenes.table.display import BoardDisplay
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import Button, MainButton


class BoardScene(BoardDisplay, ABC):
    """A display that can be played on."""

    def __init__(self, context: Context, menu: Button) -> None:
        super().__init__(context)
        self.menu, self.taking = menu, Taking(self.picker)
        self._stop = MainButton("Skip", self._end_demo, pygame.K_ESCAPE)

    @abstractmethod
    def rows(self) -> tuple[Row, Row, Row]:
        """The buttons at the left of the bar, at its right, and under the cast."""

    @property
    def is_waiting(self) -> bool:
        """Whether nothing will happen until a person does something."""
        return self.picker.selection is not None

    def arrange(self) -> None:
        super().arrange()
        room, self.menu.rect = self.room, self.room.menu
        left, right, aside = ([], [], []) if self.demo or self.announcement else self.rows()
        if self.demo and not self.announcement:
            # Away from the answers, for a click that comes just too late.
            aside = [(self._stop, MAIN_WIDTH)]
        if room.side.left < room.table.right:
            left, aside = left + aside, []
        self.place_bar(left)
        self.place_bar(right, left=room.table.right - sum(width + 12 for _, width in right) + 12)
        self.place_bar(
            aside, left=room.side.centerx - sum(width + 12 for _, width in aside) / 2 + 6
        )
        buttons = [button for button, _ in (*left, *right, *aside)]
        tool: Widget = self.pencil if self.pencil and self.pencil.is_on else self.picker
        tool.rect = room.table
        tools = (
            [tool]
            if buttons and (self.taking.main in buttons or tool is self.pencil) and not self.demo
            else []
        )
        self.widgets = [*tools, *buttons, self.menu]
        # Enter must not give one of two answers unasked.
        mains = [it for it in buttons if isinstance(it, MainButton)]
        self.default = tool if tools else mains[0] if len(mains) == 1 else None

    def only_skips(self, at: Point) -> bool:
        if at == ENTER:
            is_on_a_button = self.keyboard and isinstance(self.focus, Button)
            is_on_a_button |= isinstance(self.default, Button)
        else:
            buttons = (it for it in self.widgets if isinstance(it, Button) and it.enabled)
            is_on_a_button = any(button.rect.collidepoint(at) for button in buttons)
        is_held_up = (
            self.demo or self.announcement or (self.board.is_busy and self.picker.selection)
        )
        return not is_on_a_button and bool(is_held_up or not self.is_waiting)

    def right_click(self) -> None:
        self.picker.edit(Selection.clear)

    def key(self, key: Key) -> None:
        selection, tool = self.picker.selection, self.default
        if key.code == pygame.K_ESCAPE and selection and any(selection.move):
            self.picker.edit(Selection.clear)
        elif key.code in EDITING_KEYS and isinstance(tool, Picker | Pencil):
            self._focus_on(tool)
            tool.key(key)
        else:
            super().key(key)

    def type(self, text: str) -> None:
        if text.isdecimal():
            # A number begun during an animation must not lose its first digit.
            for _ in range(5):
                if self.default is self.picker and not (
                    self.is_waiting or self.dialog or self.next
                ):
                    self.skip()
            if self.default is self.picker:
                self._focus_on(self.picker)
                self.picker.type(text)

    def _focus_on(self, tool: Widget) -> None:
        self.keyboard = True
        self.set_focus(tool)
        self.point(None)
