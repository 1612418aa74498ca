"""A panel of labelled rows."""

from typing import NamedTuple

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.widgets.base import Widget, columns
from nimgame.gui.widgets.choice import Choice

_LABEL_WIDTH = 136
_MESSAGE_HEIGHT = 21


class Row(NamedTuple):
    """A label and its widgets, with a problem or else a hint to show under them."""

    label: str
    widgets: list[Widget]
    problem: str = ""
    hint: str = ""
    first_width: float | None = None
    """The first widget's width, where it should not be an equal share."""


class Form:
    """Rows under a heading, and a footer if they leave room for one."""

    def __init__(self, heading: str, rows: list[Row], rect: FRect) -> None:
        self._heading, self.rows, self.rect = heading, rows, rect
        pitch = min(72, (rect.height - 60) / len(rows))
        footer = FRect(rect.left + 14, rect.bottom - 102, rect.width - 28, 88)
        self.footer = footer if rect.top + 56 + pitch * len(rows) <= footer.top else None
        left, right = rect.left + _LABEL_WIDTH, rect.right - 22
        for index, row in enumerate(rows):
            top, height = rect.top + 52 + index * pitch, min(46, pitch - _MESSAGE_HEIGHT)
            line, shared = FRect(left, top, right - left, height), row.widgets
            if row.first_width:
                shared[0].rect = FRect(left, top, row.first_width, height)
                line = FRect(left + row.first_width + 8, top, line.w - row.first_width - 8, height)
                shared = shared[1:]
            gap = 8 if len(shared) < 5 else 4
            for widget, cell in zip(shared, columns(line, len(shared), gap), strict=True):
                widget.rect = cell

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the widgets."""
        rect = self.rect
        canvas.panel(rect, self._heading)
        room = rect.width - _LABEL_WIDTH - 22
        if self.footer:
            canvas.box(self.footer, theme.WELL)
        for row in self.rows:
            line = row.widgets[0].rect
            at = rect.left + 22, line.centery
            canvas.text(row.label, at, theme.LABEL, theme.QUIET, room=_LABEL_WIDTH - 30)
            y = line.bottom + min(14, line.height / 3.2)
            if row.problem:
                # A short message ends under the last field, which is where a name is typed.
                width = min(room, canvas.width(row.problem, theme.SMALL))
                x = rect.right - 22 - width if isinstance(row.widgets[0], Choice) else line.left + 2
                canvas.icon("cross", (x - 12, y), 15, theme.BAD)
                canvas.text(row.problem, (x, y), theme.SMALL, theme.BAD, room=room)
            elif len(self.rows) < 5:
                canvas.text(row.hint, (line.left + 2, y), theme.HINT, theme.QUIET, room=room)
