"""Choosing one of several values."""

from collections.abc import Mapping
from math import ceil
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.frame import FINGER, columns, cut_left, grid
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.text import units_wide
from nimgame.gui.widgets.base import Binding, Widget

T = TypeVar("T")
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class Choice(Widget, Generic[T]):
    """A row of options, all in view. `labels` gives the text for each value."""

    gap, line_height = 8, FINGER
    wraps = True

    def __init__(self, value: Binding[T], labels: Mapping[T, str]) -> None:
        super().__init__()
        self.value, self.labels = value, labels
        self._pointed: int | None = None

    @property
    def _cell_width(self) -> float:
        widest = max(units_wide(it, theme.LABEL) for it in self.labels.values())
        return max(100, min(widest + 20, 200))

    @property
    def width(self) -> float:
        return len(self.labels) * (self._cell_width + self.gap)

    def _lines(self, width: float) -> int:
        return ceil(len(self.labels) / max(1, (width + self.gap) // (self._cell_width + self.gap)))

    def height_for(self, width: float) -> float:
        return self._lines(width) * (self.line_height + self.gap) - self.gap

    def cells(self) -> list[FRect]:
        """The parts that can be clicked. They take more lines if they must, and have the height."""
        lines = self._lines(self.rect.w) if self.rect.h > 2 * self.line_height else 1
        return grid(self.rect, len(self.labels), ceil(len(self.labels) / lines), self.gap)

    def _cell_at(self, at: Point | None) -> int | None:
        return next(
            (n for n, cell in enumerate(self.cells()) if at and cell.collidepoint(at)), None
        )

    def _neighbour(self, steps: int) -> T:
        values = list(self.labels)
        index = values.index(self.value.get()) + steps
        return values[index % len(values) if self.wraps else max(0, min(index, len(values) - 1))]

    def point(self, at: Point | None) -> bool:
        before, self._pointed = self._pointed, self._cell_at(at)
        return self._pointed != before

    def press(self, at: Point, clicks: int) -> None:
        if (index := self._cell_at(at)) is not None:
            self.value.put(self._value_of_cell(index))

    def _value_of_cell(self, index: int) -> T:
        return list(self.labels)[index]

    def key(self, key: Key) -> bool:
        if key.code in SIDEWAYS:
            self.value.put(self._neighbour(SIDEWAYS[key.code]))
        return key.code in SIDEWAYS

    def draw(self, canvas: Canvas) -> None:
        for index, (value, cell) in enumerate(zip(self.labels, self.cells(), strict=True)):
            self._draw_cell(canvas, cell, value, pointed_at=index == self._pointed)

    def _draw_cell(self, canvas: Canvas, cell: FRect, value: T, pointed_at: bool) -> None:
        if value == self.value.get():
            canvas.box(cell, theme.CHOSEN, theme.CYAN, line=2.5)
        else:
            canvas.box(cell, theme.RAISED, theme.QUIET if pointed_at else theme.EDGE)
        self._draw_label(canvas, cell, value)

    def _draw_label(self, canvas: Canvas, cell: FRect, value: T) -> None:
        canvas.fit(self.labels[value], cell.inflate(-10, -4), theme.LABEL)


class Cards(Choice[T]):
    """Options that are large enough for a picture, and stand on the scenery."""

    def _draw_cell(self, canvas: Canvas, cell: FRect, value: T, pointed_at: bool) -> None:
        if value == self.value.get():
            canvas.glow(cell, theme.CYAN, 16)
            canvas.box(cell, theme.CHOSEN, theme.CYAN, 16, line=3)
        else:
            canvas.glass(cell, theme.QUIET if pointed_at else theme.EDGE, radius=16)
        self._draw_label(canvas, cell, value)


class Cycler(Choice[T]):
    """One option in view, between arrows to its neighbours."""

    icons = "left", "right"

    @property
    def width(self) -> float:
        return self._cell_width + 80

    def height_for(self, width: float) -> float:
        return FINGER

    def cells(self) -> list[FRect]:
        return [*cut_left(self.rect, FINGER, gap=0)]

    def _value_of_cell(self, index: int) -> T:
        return self._neighbour(1 if index else -1)

    def wheel(self, at: Point, steps: int) -> None:
        self.value.put(self._neighbour(steps))

    def draw(self, canvas: Canvas) -> None:
        rect, value = self.rect, self.value.get()
        canvas.box(rect, theme.RAISED, theme.EDGE if self._pointed is None else theme.QUIET)
        for index, x in enumerate((rect.left + 18, rect.right - 18)):
            colour = theme.WHITE if index == self._pointed else theme.CYAN
            at_end = self._value_of_cell(index) == value
            canvas.icon(self.icons[index], (x, rect.centery), 16, theme.EDGE if at_end else colour)
        canvas.fit(self.labels[value], rect.inflate(-60, -4), theme.LABEL)


class Counter(Cycler[int]):
    """A number between minus and plus, which stops at its ends."""

    icons = "minus", "plus"
    wraps = False

    def cells(self) -> list[FRect]:
        return columns(self.rect, 2, gap=0)
