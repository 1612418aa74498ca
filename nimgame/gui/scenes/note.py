"""A note: a few words of teaching, with a diagram, in a panel."""

from typing import NamedTuple

from pygame import FRect

from nimgame.coach.diagrams import Diagram
from nimgame.gui import theme
from nimgame.gui.diagrams import draw_diagram, height_wanted
from nimgame.gui.paint.canvas import Canvas, paragraph_height

_PADDING, _HEADER_HEIGHT = 22, 84


class Note(NamedTuple):
    """A headline under a heading, then a diagram and text. `good` puts a tick or a cross first."""

    heading: str
    headline: str
    text: str
    diagram: Diagram | None = None
    good: bool | None = None

    def height(self, width: float) -> float:
        """The height that suits the note in a panel this wide."""
        diagram = height_wanted(self.diagram)
        text = paragraph_height(self.text, theme.NOTE, width - 2 * _PADDING)
        return _HEADER_HEIGHT + diagram + 12 * bool(diagram) + text + 16

    def draw(self, canvas: Canvas, rect: FRect, least_lines: int = 0) -> FRect:
        """Draw the panel, with the diagram shrunk if need be. Returns the room under the text."""
        edge = {True: theme.GOOD, False: theme.BAD, None: theme.VIOLET}[self.good]
        canvas.panel(rect, self.heading, edge)
        left, width, y = rect.left + _PADDING, rect.width - 2 * _PADDING, rect.top + 58
        indent = 0 if self.good is None else 30
        if self.good is not None:
            canvas.badge((left + 11, y), 22, self.good)
        canvas.text(self.headline, (left + indent, y), theme.STRONG, room=width - indent)
        top = rect.top + _HEADER_HEIGHT
        if self.diagram:
            height = height_wanted(self.diagram) - max(0, self.height(rect.width) - rect.height)
            draw_diagram(canvas, FRect(left, top, width, height), self.diagram)
            top += height + 12
        canvas.paragraph(self.text, FRect(left, top, width, 0), theme.NOTE)
        top += max(22 * least_lines, paragraph_height(self.text, theme.NOTE, width))
        return FRect(left, top, width, rect.bottom - top)
