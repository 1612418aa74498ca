"""A line of shares, from 0% to 100%."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from nimgame.engine.wording import percent
from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import RIGHT, Canvas


def draw_chart(
    canvas: Canvas, area: FRect, shares: Sequence[Point], colour: theme.Colour, dots: int = 1
) -> None:
    """Each point is a share of the way across, and up; the last few are dots. The scale is left."""
    for share in 0, 0.5, 1:
        y = area.bottom - share * area.h
        canvas.fill(FRect(area.left, y, area.w, 1), theme.EDGE)
        canvas.text(percent(share), (area.left - 10, y), theme.CAPTION, theme.QUIET, RIGHT)
    points = [(area.left + x * area.w, area.bottom - y * area.h) for x, y in shares]
    for start, end in pairwise(points):
        canvas.line(start, end, colour, 3)
    for point in points[-dots:]:
        canvas.dot(point, 10, colour)
