"""Drawing each kind of diagram that a rule can hand over."""

from pygame import FRect

from nimgame.coach.diagrams import Columns, Diagram, Grid, Groups, Ladder, Strip, Sum
from nimgame.gui.diagrams import columns, grid, one_pile
from nimgame.gui.paint.canvas import Canvas


def height_wanted(diagram: Diagram | None) -> float:
    """The height in which the diagram looks its best. It can do with three quarters of that."""
    if isinstance(diagram, Columns):
        return columns.MARGINS + max(120, 26 * len(diagram.piles))
    return 0 if diagram is None else 176


def draw_diagram(canvas: Canvas, rect: FRect, diagram: Diagram | None) -> None:
    """Fill the rectangle with the diagram."""
    match diagram:
        case Groups():
            one_pile.draw_groups(canvas, rect, diagram)
        case Ladder():
            one_pile.draw_ladder(canvas, rect, diagram)
        case Strip():
            one_pile.draw_strip(canvas, rect, diagram)
        case Sum():
            one_pile.draw_sum(canvas, rect, diagram)
        case Columns():
            columns.draw_columns(canvas, rect, diagram)
        case Grid():
            grid.draw_grid(canvas, rect, diagram)
