"""Piles, stones and squares as SVG in black and white. A marble is 1 wide, with its gap."""

from collections.abc import Collection, Iterable, Sequence
from itertools import product
from math import ceil, gcd

from nimgame.coach.pictures import period_of, tied
from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.base import Move, Piles

Point = tuple[float, float]
_LINE = 1.4
# Within a marble's circle: a cut gem, and a bomb with its fuse.
_PRIZES = (
    '<circle r=".34" class="ink"/><path d="M.2-.26l.14-.16q.1-.08.16.04"/>',
    '<path class="paper" d="M-.24-.32h.48l.2.24L0 .42-.44-.08z"/>'
    '<path class="fine" d="M-.44-.08h.88M-.16-.08L0 .42.16-.08 0-.32z"/>',
)
_MARBLE = '<circle r=".36" class="paper"/><path class="fine" d="M-.22-.04a.22.22 0 0 1 .18-.18"/>'
_TAKEN = '<circle r=".36" class="grey"/><path d="M-.2-.2l.4.4m0-.4l-.4.4"/>'


def _svg(width: float, height: float, parts: Iterable[str]) -> str:
    return f'<svg viewBox="-.7 -.7 {width + 0.4:g} {height + 0.4:g}">{"".join(parts)}</svg>'


def _at(point: Point, drawing: str) -> str:
    return f'<g transform="translate({point[0]:g} {point[1]:g})">{drawing}</g>'


def _through(points: Sequence[Point], style: str) -> str:
    corners = " ".join(f"{x:g},{y:g}" for x, y in (*points, *points[-1:]))
    return f'<polyline class="{style}" points="{corners}"/>'


def _winding(count: int, across: int, top: float = 0, pitch: float = 1) -> list[Point]:
    places = (divmod(it, across) for it in range(count))
    return [(pitch * (across - 1 - x if y % 2 else x), top + _LINE * y) for y, x in places]


def _line_length(position: Position, wanted: int) -> int:
    """Lines of this length have nothing to do with the trick."""
    return next(it for it in range(wanted, 99) if gcd(it, period_of(rule_of(position))) == 1)


def piles(position: Position, move: Move | None = None) -> str:
    """Each pile on its string. With a move, that is crossed out, and the rest is tied up."""
    is_one, takes = len(position.piles) == 1, move or (0,) * len(position.piles)
    left = position.play(move) if move and any(move) else position
    across, parts, top = _line_length(position, 11 if is_one else 12), [], 0.0
    for size, take, groups in zip(position.piles, takes, tied(left), strict=True):
        points = _winding(size, across, top)
        parts.append(_through(points, "fine"))
        for run in groups if move else ():
            parts += [_through(points[run.start : run.stop], it) for it in ("band", "inside")]
        drawings = [_MARBLE] * (size - take) + [_TAKEN] * take
        if is_one and take < size and rule_of(position).smallest_take == 1:
            drawings[0] = _PRIZES[position.last_wins]
        parts += map(_at, points, drawings)
        top += (_LINE if is_one else 1.15) + _LINE * ((size - 1) // across)
    return _svg(across, top - 0.2, parts)


def stones(start: Position, counts_up: bool, safe: Collection[Piles]) -> str:
    """A numbered track, with the safe stones filled in."""
    (size,), parts = start.piles, []
    points = _winding(size + 1, across := _line_length(start, 13), pitch=1.2)
    for number, point in enumerate(points):
        style = "ink" if (size - number if counts_up else number,) in safe else "paper"
        stone = f'<circle r=".46" class="{style}"/><text class="on-{style}">{number}</text>'
        parts.append(_at(point, stone))
    return _svg(
        1.2 * across, _LINE * ceil(len(points) / across), [_through(points, "fine"), *parts]
    )


def squares(start: Position, safe: Collection[Piles]) -> str:
    """A grid with the first pile across, and the safe squares filled in."""
    (wide, high), parts = start.piles, []
    for x, y in product(range(wide + 1), range(high + 1)):
        mark = '<circle r=".3" class="ink"/>' * ((x, y) in safe)
        mark = mark if x or y else _PRIZES[start.last_wins]
        parts.append(_at((x + 1, high - y), f'<path class="fine" d="M-.5-.5h1v1h-1z"/>{mark}'))
    parts += [_at((it + 1, high + 1), f"<text>{it}</text>") for it in range(wide + 1)]
    parts += [_at((0, high - it), f"<text>{it}</text>") for it in range(high + 1)]
    return _svg(wide + 2, high + 2, parts)
