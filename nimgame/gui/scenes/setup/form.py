"""A panel of labelled rows."""

from typing import NamedTuple

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.frame import FINGER
from nimgame.gui.paint.canvas import LEFT, Canvas, paragraph_height
from nimgame.gui.widgets.base import Widget

_RIM, _SPACE, _LABEL_WIDTH, _LINE = 20, 8, 156, 24
_MOST_STRETCH = 1.8


class Row(NamedTuple):
    """A label and its widgets, with any problem to show under them."""

    label: str
    widgets: list[Widget]
    problem: str = ""


def _lines(widgets: list[Widget], width: float) -> list[list[Widget]]:
    """The widgets in lines that fit the width."""
    lines = [widgets[:1]]
    for widget in widgets[1:]:
        fits = sum(it.width + _SPACE for it in lines[-1]) + widget.width <= width
        lines[-1].append(widget) if fits else lines.append([widget])
    return lines


class Form:
    """Each label stands left of its widgets or, in a narrow form, above them."""

    def __init__(self, rows: list[Row], width: float) -> None:
        self.rows, self.widgets = rows, [it for row in rows for it in row.widgets]
        self.height = self.place(FRect(0, 0, width, 0), spare=0)
        """The least that it needs."""

    def place(self, rect: FRect, spare: float | None = None) -> float:
        """Fill the rectangle. Returns where the last row ends."""
        spare = min(20, (rect.h - self.height) / len(self.rows)) if spare is None else spare
        is_narrow, self.rect = rect.w < 700, rect
        left, y = rect.left + _RIM + _LABEL_WIDTH * (not is_narrow), rect.top + 14
        width, self._words = rect.right - _RIM - left, []
        for row in self.rows:
            label = FRect(rect.left + _RIM, y, _LABEL_WIDTH - 8, FINGER)
            if is_narrow:
                label.size, y = (width, _LINE), y + _LINE + 6
            for line in _lines(row.widgets, width):
                wanted = sum(it.width for it in line)
                stretch, x = (width - _SPACE * (len(line) - 1)) / wanted, left
                for widget in line:
                    wide = widget.width * (stretch if is_narrow else min(stretch, _MOST_STRETCH))
                    widget.rect = FRect(x, y, wide, widget.height_for(wide))
                    x += wide + _SPACE
                y = max(it.rect.bottom for it in line) + _SPACE
            problem = FRect(left + 24, y - _SPACE - 2, width - 24, 0)
            problem.height = paragraph_height(row.problem, theme.LABEL, problem.w)
            self._words.append((label, problem))
            # A problem of one line has room already, so that nothing jumps as it comes and goes.
            y += max(problem.h - 12, 4 if is_narrow else 17) + spare
        return y + 4

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the widgets."""
        canvas.glass(self.rect, theme.EDGE, radius=20)
        for row, (label, problem) in zip(self.rows, self._words, strict=True):
            canvas.fit(row.label, label, theme.LABEL, theme.QUIET, LEFT)
            if row.problem:
                canvas.icon("cross", problem.move(-14, 15).topleft, 16, theme.BAD)
                canvas.paragraph(row.problem, problem, theme.LABEL, theme.BAD)
