"""Piles, or their values, in binary columns."""

from pygame import FRect

from nimgame.coach.diagrams import Columns
from nimgame.gui import theme
from nimgame.gui.paint.canvas import CENTRE, Canvas

_HEAD, _FOOT = 22, 46
MARGINS = _HEAD + _FOOT


def draw_columns(canvas: Canvas, rect: FRect, diagram: Columns) -> None:
    """A row for each pile, a marble for each power of two in it, and a verdict on each column."""
    labels = {"pile": diagram.piles} | ({"value": diagram.values} if diagram.values else {})
    left, top, bottom = rect.left + 38 * len(labels), rect.top + _HEAD, rect.bottom - _FOOT
    width, height = (rect.right - left) / len(diagram.columns), (bottom - top) / len(diagram.piles)
    rows = [top + (row + 0.5) * height for row in range(len(diagram.piles))]
    style = theme.SMALL._replace(size=min(theme.SMALL.size, int(height) - 1))
    for index, (title, numbers) in enumerate(labels.items()):
        x, last = rect.left + 16 + 38 * index, index == len(labels) - 1
        canvas.text(title, (x, top - 13), theme.CAPTION, theme.QUIET, CENTRE)
        for number, y in zip(numbers, rows, strict=True):
            canvas.text(str(number), (x, y), style, theme.TEXT if last else theme.QUIET, CENTRE)
    for index, column in enumerate(diagram.columns):
        x = left + (index + 0.5) * width
        if not column.right:
            stripe = FRect(0, top, min(width - 2, 48), bottom - top).move_to(centerx=x)
            canvas.box(stripe, theme.mix(theme.PANEL, theme.BAD, 0.16), radius=8)
        canvas.text(str(column.size), (x, top - 13), theme.HEADING, theme.QUIET, CENTRE, width - 3)
        for pile, (held, y) in enumerate(zip(column.held, rows, strict=True)):
            if held:
                canvas.marble(pile, index, (x, y), min(26, height - 3, width - 4))
            else:
                canvas.dot((x, y), 5, theme.EDGE)
        label = column.label if width > 36 else str(sum(column.held))
        canvas.text(label, (x, bottom + 15), theme.HEADING, align=CENTRE)
        canvas.badge((x, bottom + 36), 18, column.right)
    canvas.fill(FRect(rect.left, bottom + 2, rect.width, 1), theme.EDGE)
