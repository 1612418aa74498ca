"""How marbles come, go and glide. Each is a function of the time, so that any may be skipped."""

from collections.abc import Iterable

from nimgame.gui import theme
from nimgame.gui.board.base import Spot
from nimgame.gui.easing import Point, bounce, share, smooth
from nimgame.gui.paint.canvas import Canvas

Marble = tuple[int, int]
"""A pile, and a place in it."""

GLIDE, FLIGHT, FALL = 0.7, 0.4, 0.45
_LIFT = 0.09
_LANDED_SIZE = 24


def swirl_of(marble: Marble) -> int:
    """A marble's swirl, in a pattern that lines up with no trick."""
    return marble[0] * 2 + marble[1] * marble[1] // 3 + marble[1] // 7


def marbles_between(fewer: Iterable[int], more: Iterable[int]) -> list[Marble]:
    """The marbles that the larger piles have and the smaller lack, from each pile's end."""
    sizes = enumerate(zip(fewer, more, strict=True))
    return [(pile, index) for pile, (low, high) in sizes for index in reversed(range(low, high))]


def gliding(start: Spot, end: Spot, elapsed: float, order: float) -> Spot:
    """On the way from one spot to another. Those later in the order, from 0 to 1, set off later."""
    if start == end or elapsed <= 0:
        return start
    along = smooth(share(elapsed, 0.3 * GLIDE * order, 0.7 * GLIDE))
    # Each size is a set of sprites, so the size goes in steps.
    size = start.size + (end.size - start.size) * round(along * 3) / 3
    return Spot(start.x + (end.x - start.x) * along, start.y + (end.y - start.y) * along, size)


def falling(end: Spot, top: float, progress: float) -> Spot:
    """On the way down from above the table."""
    return end._replace(y=top - end.size + (end.y - top + end.size) * bounce(progress))


def flying(start: Spot, pocket: Point, progress: float) -> Spot:
    """On the way to the taker. Rising sooner than it crosses bends the path into an arc."""
    along = smooth(progress)
    x = start.x + (pocket[0] - start.x) * along * along
    y = start.y + (pocket[1] - start.y) * along * (2 - along)
    return Spot(x, y, start.size - (start.size - _LANDED_SIZE) * int(along * 6) / 6)


def lifted(spot: Spot, strength: float = 1) -> Spot:
    """Raised, as a chosen marble is."""
    return spot._replace(y=spot.y - _LIFT * spot.size * strength)


def draw_ring(canvas: Canvas, spot: Spot, colour: theme.Colour, weight: float = 1) -> None:
    """A ring just outside a marble."""
    line = weight * max(2, spot.size / 24)
    canvas.rings([spot[:2]], spot.size, colour, line, gap=line + spot.size / 60)
