"""Two piles as a point on a grid."""

from pygame import FRect

from nimgame.coach.diagrams import Grid
from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas


def draw_grid(canvas: Canvas, rect: FRect, diagram: Grid) -> None:
    """The first pile upwards and the second across, the safe pairs, and the lines of the moves."""
    (rows, columns), (first, second) = diagram.corner, diagram.piles
    plot = FRect(rect.left + 38, rect.top + 10, rect.width - 50, rect.height - 62)
    across, up = plot.width / max(columns, 1), plot.height / max(rows, 1)

    def at(row: float, column: float) -> Point:
        return plot.left + column * across, plot.bottom - row * up

    canvas.box(plot.inflate(18, 18), theme.WELL, radius=8)
    if min(across, up) >= 7:
        for row in range(rows + 1):
            canvas.fill(FRect(at(row, 0), (columns * across, 1)), theme.RAISED)
        for column in range(columns + 1):
            canvas.fill(FRect(at(rows, column), (1, rows * up)), theme.RAISED)
    both = min(first, second)
    here = at(first, second)
    for end in at(0, second), at(first, 0), at(first - both, second - both):
        canvas.line(here, end, theme.DISABLED, 1.5)
    key = "Dots are safe pairs"
    for row, column in sorted(diagram.safe):
        on_a_line = row == first or column == second or first - row == second - column
        in_reach = on_a_line and row <= first and column <= second
        canvas.dot(at(row, column), 12 if in_reach else max(3, min(8, across, up)), theme.GOOD)
        if in_reach:
            key = f"Dots are safe pairs, like ({row}, {column})"
    canvas.text(key, (rect.centerx, rect.bottom - 9), theme.CAPTION, theme.QUIET, CENTRE, rect.w)
    canvas.rings([here], 18, theme.WHITE, line=2.5)
    canvas.text(str(first), (plot.left - 14, here[1]), theme.HEADING, align=RIGHT)
    canvas.text(str(second), (here[0], plot.bottom + 22), theme.HEADING, align=CENTRE)
