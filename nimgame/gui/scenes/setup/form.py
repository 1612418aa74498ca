"""A panel of labelled rows."""

from typing import NamedTuple

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.paint.canvas import LEFT, Canvas
from nimgame.gui.widgets.base import Widget, columns

_LABEL_WIDTH, _MESSAGE_HEIGHT = 176, 26


class Row(NamedTuple):
    """A label and its widgets, with any problem to show under them."""

    label: str
    widgets: list[Widget]
    problem: str = ""
    first_width: float | None = None
    """The first widget's width, where it should not be an equal share."""


class Form:
    """Rows that share a pane."""

    def __init__(self, rows: list[Row], rect: FRect) -> None:
        self.rows, self.rect = rows, rect
        pitch = min(96, (rect.height - 18) / len(rows))
        left, right, height = (
            rect.left + _LABEL_WIDTH,
            rect.right - 22,
            min(56, pitch - _MESSAGE_HEIGHT),
        )
        for index, row in enumerate(rows):
            line, rest = (
                FRect(left, rect.top + 16 + index * pitch, right - left, height),
                row.widgets,
            )
            if row.first_width:
                rest[0].rect = line.move_to(width=row.first_width)
                line, rest = (
                    line.move_to(width=line.w - row.first_width - 8).move_to(right=right),
                    rest[1:],
                )
            for widget, cell in zip(rest, columns(line, len(rest), 6) if rest else [], strict=True):
                widget.rect = cell

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the widgets."""
        canvas.glass(self.rect, theme.EDGE, radius=20)
        for row in self.rows:
            line = row.widgets[0].rect
            place = line.move_to(left=self.rect.left + 22, width=_LABEL_WIDTH - 30)
            canvas.fit(row.label, place, theme.LABEL, theme.QUIET, LEFT)
            if row.problem:
                x, y = line.left + 24, line.bottom + _MESSAGE_HEIGHT / 2
                canvas.icon("cross", (x - 14, y), 16, theme.BAD)
                canvas.text(
                    row.problem, (x, y), theme.LABEL, theme.BAD, room=self.rect.right - 22 - x
                )
