"""Widgets for choosing: rows of options, and lists that scroll."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil, dist
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from nimgame.engine.wording import say
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, Canvas, Written
from nimgame.gui.paint.geometry import FINGER, Point, columns, cut_left, grid
from nimgame.gui.paint.text import units_wide
from nimgame.gui.widgets.base import Binding, Widget
from nimgame.gui.widgets.elements import Element, as_text, joined
from nimgame.gui.widgets.input import Key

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
        widest = max(units_wide(label, theme.LABEL) for label in self.labels.values())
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

    def elements(self, written: Sequence[Written]) -> list[Element]:
        options = [
            Element(
                "radio",
                label,
                cell,
                partial(self.value.put, value),
                {"checked": value == self.value.get()},
                is_current=value == self.value.get(),
            )
            for (value, label), cell in zip(self.labels.items(), self.cells(), strict=True)
        ]
        return [self.group(options, "radiogroup")] if self.enabled else as_text(written)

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

    icons, _steps = ("left", "right"), (say("Previous"), say("Next"))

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

    def elements(self, written: Sequence[Written]) -> list[Element]:
        label = self.labels[self.value.get()]
        states = {"valuetext": label, "valuenow": [*self.labels].index(self.value.get())}
        shown = Element("spinbutton", self.caption or label, self.rect, None, states, "", True)
        back, on = (
            Element("button", name, cell, partial(self.value.put, self._value_of_cell(index)))
            for index, (name, cell) in enumerate(zip(self._steps, self.cells(), strict=True))
        )
        return [self.group([shown, back, on])]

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

    icons, _steps = ("minus", "plus"), (say("Fewer"), say("More"))
    wraps = False

    def cells(self) -> list[FRect]:
        return columns(self.rect, 2, gap=0)


PADDING = 22
_ROWS_BY_KEY = {
    pygame.K_UP: -1,
    pygame.K_DOWN: 1,
    pygame.K_PAGEUP: -8,
    pygame.K_PAGEDOWN: 8,
    pygame.K_HOME: -(10**6),
    pygame.K_END: 10**6,
}


class Rows(Widget, Generic[T]):
    """A panel with a row for each item. If they do not all fit, they scroll, and follow a drag."""

    _row_height, _may_have_heading = 40, True

    def __init__(
        self, heading: str, items: Sequence[T], draw: Callable[[Canvas, T, FRect], None]
    ) -> None:
        super().__init__()
        self.caption, self.items, self._draw_item, self._first = heading, items, draw, 0
        self._grip: tuple[Point, int] = (0, 0), 0
        """Where it was pressed, and which row was then at the top."""

    def __len__(self) -> int:
        return len(self.items)

    def height_for(self, width: float) -> float:
        return 20 + len(self) * self._row_height

    def draw_row(self, canvas: Canvas, index: int, rect: FRect) -> None:
        """Draw one row."""
        self._draw_item(canvas, self.items[index], rect)

    @property
    def scrolls(self) -> bool:
        return self._shown() < len(self)

    @property
    def _has_heading(self) -> bool:
        return self._may_have_heading and self.rect.h >= 60 + 3 * self._row_height

    def _area(self) -> FRect:
        (x, y, width, height), top = self.rect, 50 if self._has_heading else 10
        return FRect(x + PADDING, y + top, width - 2 * PADDING, height - top - 10)

    def _shown(self) -> int:
        return min(len(self), int(self._area().height // self._row_height))

    def rows(self) -> dict[int, FRect]:
        """Where each row in view lies."""
        area = self._area()
        height = self._row_height
        first = self._first_that_fills()
        top = FRect(area.topleft, (area.width, height))
        return {first + row: top.move(0, row * height) for row in range(self._shown())}

    def _first_that_fills(self) -> int:
        return max(0, min(self._first, len(self) - self._shown()))

    def scroll_to(self, first: int) -> bool:
        """Put this row at the top, or as near it as will go. Returns whether there are rows."""
        self._first = first
        self._first = self._first_that_fills()
        return len(self) > 0

    def wheel(self, at: Point, steps: int) -> None:
        self.scroll_to(self._first_that_fills() - 2 * steps)

    def key(self, key: Key) -> bool:
        return key.code in _ROWS_BY_KEY and self.scroll_to(
            self._first_that_fills() + _ROWS_BY_KEY[key.code]
        )

    def press(self, at: Point, clicks: int) -> None:
        self._grip = at, self._first_that_fills()
        self.drag(at)

    def drag(self, at: Point) -> bool:
        area, hidden = self._area(), len(self) - len(self.rows())
        (x, y), first = self._grip
        if x > area.right:
            return self.scroll_to(round(hidden * (at[1] - area.top) / area.h))
        return self.scroll_to(first + round((y - at[1]) / self._row_height))

    def _element(self, index: int, words: str, rect: FRect) -> Element:
        return Element("text", words, rect, key=index)

    def elements(self, written: Sequence[Written]) -> list[Element]:
        rows, area = self.rows(), self._area()
        shown = [self._element(index, joined(written, rect), rect) for index, rect in rows.items()]
        up, down = grid(FRect(area.right, area.top, PADDING, area.h), 2, 1, gap=0)
        first, after = min(rows, default=0), max(rows, default=0) + 1
        earlier = Element(
            "button", say("Scroll up"), up, partial(self.scroll_to, first - len(rows))
        )
        later = Element("button", say("Scroll down"), down, partial(self.scroll_to, after))
        parts = [*[earlier] * (first > 0), *shown, *[later] * (after < len(self))]
        return [self.group(parts or as_text(written))]

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, self.caption if self._has_heading else "")
        area, rows = self._area(), self.rows()
        if not rows:
            canvas.text(say("None yet"), area.center, theme.LABEL, theme.QUIET, CENTRE)
        for index, rect in rows.items():
            self.draw_row(canvas, index, rect)
        if hidden := len(self) - len(rows):
            track = FRect(area.right + 10, area.top, 6, area.height - 4)
            length = max(24, track.height * len(rows) / len(self))
            top = track.top + (track.height - length) * self._first_that_fills() / hidden
            canvas.box(track, theme.WELL, radius=3)
            canvas.box(FRect(track.left, top, track.width, length), theme.DISABLED, radius=3)


class Menu(Rows[T]):
    """Rows to pick from, by a click or by Enter or, if it `is_a_choice`, by merely going there."""

    def __init__(
        self,
        heading: str,
        items: Sequence[T],
        draw: Callable[[Canvas, T, FRect], None],
        pick: Callable[[T], object],
        is_a_choice: bool = False,
        has_heading: bool = True,
    ) -> None:
        super().__init__(heading, items, draw)
        self._pick, self._is_a_choice, self._row_height = pick, is_a_choice, FINGER
        self.cursor, self._may_have_heading = 0, has_heading
        self._pointed: int | None = None

    def go_to(self, index: int) -> None:
        """Move the cursor, and bring it into view."""
        self.cursor = max(0, min(index, len(self) - 1))
        self.scroll_to(min(max(self._first, self.cursor + 1 - len(self.rows())), self.cursor))

    def _row_at(self, at: Point | None) -> int | None:
        return next((n for n, rect in self.rows().items() if at and rect.collidepoint(at)), None)

    def point(self, at: Point | None) -> bool:
        before, self._pointed = self._pointed, self._row_at(at)
        return self._pointed != before

    def release(self, at: Point) -> None:
        is_a_tap = dist(at, self._grip[0]) < self._row_height / 2
        if is_a_tap and (index := self._row_at(self._grip[0])) is not None:
            self._choose(index)

    def _choose(self, index: int) -> None:
        self.cursor = index
        self._pick(self.items[index])

    def _element(self, index: int, words: str, rect: FRect) -> Element:
        is_current, choose = index == self.cursor, partial(self._choose, index)
        states = {"current": (is_current and self._is_a_choice) or None}
        return Element("button", words, rect, choose, states, index, is_current)

    def key(self, key: Key) -> bool:
        if not self.items or key.code not in (*_ROWS_BY_KEY, pygame.K_RETURN, pygame.K_SPACE):
            return False
        self.go_to(self.cursor + _ROWS_BY_KEY.get(key.code, 0))
        if self._is_a_choice or key.code not in _ROWS_BY_KEY:
            self._pick(self.items[self.cursor])
        return True

    def draw_row(self, canvas: Canvas, index: int, rect: FRect) -> None:
        if index == self.cursor and (self._is_a_choice or self.focused):
            canvas.box(rect.inflate(14, -2), theme.CHOSEN, theme.CYAN, radius=10, line=2)
        elif index == self._pointed:
            canvas.box(rect.inflate(14, -2), theme.RAISED, radius=10)
        super().draw_row(canvas, index, rect)
