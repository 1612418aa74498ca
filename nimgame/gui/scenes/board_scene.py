"""What every scene with a board has: the board, its buttons, and which of them gets each input."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import inf

import pygame
from pygame import FRect

from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.base import Move
from nimgame.engine.sentences import ending_sentence, rule_sentence
from nimgame.gui import theme
from nimgame.gui.board.base import View
from nimgame.gui.board.marbles import MarbleBoard
from nimgame.gui.board.picker import EDITING_KEYS, Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.easing import Point
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.repeats import ENTER
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, SIDE_WIDTH, Scene
from nimgame.gui.scenes.play.caption import Caption
from nimgame.gui.scenes.play.controls import Controls, Taking
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import Button
from nimgame.gui.widgets.rows import Rows

_HEADER_HEIGHT = 116


class BoardScene(Scene, ABC):
    """A board, with room for a header above it and a column beside it."""

    largest_bounds = 2400, 2000
    pace: float = 1
    _heard: str | None = None

    def lay(self, start: Position) -> None:
        """Put out a board for a game from this position."""
        self._start, self.board = start, MarbleBoard(start.piles)
        self.picker = Picker(self.board, self.speaker, self.take)
        self.controls: Controls = Taking(self.picker)

    @abstractmethod
    def view(self) -> View:
        """What the board is to show, but for the selection."""

    @abstractmethod
    def take(self, move: Move) -> None:
        """A person has confirmed a legal move."""

    @abstractmethod
    def proceed(self, seconds: float) -> None:
        """Let time pass, now that the board has shown all that there is to show."""

    @property
    def is_waiting(self) -> bool:
        """Whether nothing will happen until a person does something."""
        return self.picker.selection is not None

    @property
    def column(self) -> FRect:
        """The room beside the board."""
        bounds = self.bounds
        corner = bounds.right - MARGIN - SIDE_WIDTH, bounds.top + _HEADER_HEIGHT
        return FRect(corner, (SIDE_WIDTH, bounds.height - _HEADER_HEIGHT - BAR_HEIGHT))

    def arrange_table(self, left: Sequence[tuple[Widget, float]]) -> list[Widget]:
        """Place the board and the bar, with these buttons at its left; return all the widgets."""
        column, controls, x = self.column, self.controls, self.bounds.left + MARGIN
        self.picker.rect = FRect(x, column.top, column.left - GAP - x, column.height)
        self.board.is_calm = self.settings.reduced_motion
        self.board.show(self.picker.rect, self.picker.added_to(self.view()))
        self.place_bar(left)
        self.place_main(controls.main, column.left - GAP, width=252)
        width = sum(width + 12 for _, width in controls.beside_main)
        self.place_bar(controls.beside_main, left=controls.main.rect.left - width - 4)
        controls.bring_up_to_date()
        at_left, by_main = ([button for button, _ in it] for it in (left, controls.beside_main))
        if isinstance(controls, Taking):
            self.default = self.picker
            return [self.picker, *at_left, *by_main, controls.main]
        # Enter must not choose a side unasked.
        self.default = controls.main if controls.main.hotkey else None
        return [*by_main, controls.main, *at_left]

    def animate(self, seconds: float) -> bool:
        board = self.board
        was_busy = board.is_busy
        moved = board.advance(seconds * self.pace)
        heard, self._heard = self._heard, board.sound
        if self._heard and self._heard != heard:
            self.speaker.play(self._heard)
        if not board.is_busy:
            self.proceed(0 if was_busy else seconds * self.pace)
            if was_busy:
                self.refresh()
        return moved

    def skip(self) -> None:
        self.animate(inf)

    def is_on_a_button(self, at: Point) -> bool:
        """Whether a click here, or Enter, would press a button."""
        if at == ENTER:
            return isinstance(self.default, Button) or (
                self.keyboard and isinstance(self.focus, Button)
            )
        buttons = (it for it in self.widgets if isinstance(it, Button) and it.enabled)
        return any(button.rect.collidepoint(at) for button in buttons)

    def only_skips(self, at: Point) -> bool:
        return not (self.is_waiting or self.is_on_a_button(at))

    def right_click(self) -> None:
        self.picker.edit(Selection.clear)

    def key(self, key: Key) -> None:
        selection, in_a_list = self.picker.selection, self.keyboard and isinstance(self.focus, Rows)
        if key.code == pygame.K_ESCAPE and selection and any(selection.move):
            self.picker.edit(Selection.clear)
        elif key.code in EDITING_KEYS and self.picker in self.widgets and not in_a_list:
            self._focus_board()
            self.picker.key(key)
        else:
            super().key(key)

    def type(self, text: str) -> None:
        if not text.isdecimal():
            return
        # A number begun during an animation must not lose its first digit.
        for _ in range(5):
            if self.picker in self.widgets and not (self.is_waiting or self.dialog or self.next):
                self.skip()
        if self.picker in self.widgets:
            self._focus_board()
            self.picker.type(text)

    def _focus_board(self) -> None:
        self.keyboard = True
        self.set_focus(self.picker)
        self.point(None)

    def draw_board(self, canvas: Canvas, centre: float, room: float, caption: Caption) -> None:
        """Draw what is still on the board, and the rule above it."""
        board, top, start = self.board, self.bounds.top, self._start
        board.draw(canvas)
        rule = rule_sentence(rule_of(start), len(start.piles))
        canvas.text(rule, (centre, top + 44), theme.LEAD, theme.TEXT, CENTRE, room)
        ending = ending_sentence(rule_of(start), start.last_wins)
        canvas.text(ending, (centre, top + 75), theme.LABEL, theme.AMBER, CENTRE, room)
        caption.draw(canvas, board.rect.right - 26, board.rect.top, board.rect.width - 290)

    def draw_moving(self, canvas: Canvas) -> None:
        self.board.draw_moving(canvas)
