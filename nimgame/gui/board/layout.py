"""Where each marble lies: in tens, in lanes, or gathered by its group."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise, product
from math import ceil
from types import MappingProxyType
from typing import NamedTuple

from pygame import FRect

from nimgame.coach.pictures import Role
from nimgame.gui.board.view import (
    Grouping,
    Marble,
    Marbles,
    Rows,
    Spot,
    Spots,
    View,
    numbered,
    without,
)
from nimgame.gui.paint.geometry import (
    FINGER,
    Point,
    around,
    cut_left,
    cut_right,
    cut_top,
    grid,
    stacked,
)

LABEL_WIDTH, LANE_HEAD, NOTE_WIDTH = 64, 30.0, 56
_LARGEST_PITCH, _LEGIBLE_PITCH, _HEAD = 124, 21, 34
# In pitches, which are the distance from one marble to the next.
_MARBLE, _APART = 0.86, 0.5


class Layout(NamedTuple):
    """A spot for each marble, and for each empty place that may be drawn."""

    spots: Spots
    pitch: float
    lanes: Sequence[FRect] = ()
    """If there are several piles, each one's strip of the table."""
    heads: Sequence[tuple[int, Point]] = ()
    """The sizes that a group can have, and where each is written."""
    shadows: Spots = MappingProxyType({})
    is_gathered: bool = False
    is_stacked: bool = False
    """Whether each group has a line to itself, with room for its count at the left."""
    regroups: bool = False
    """Whether a selection has moved aside, and the other marbles have gathered anew."""
    tens: Sequence[tuple[int, Point]] = ()
    """The running count after each full ten of a long pile, and where it is written."""


def lay_out(view: View, area: FRect) -> Layout:
    """The marbles gathered by their groups, if the view asks for that; or else in plain piles."""
    area = cut_right(area, NOTE_WIDTH * bool(view.markup.notes), gap=0)[0]
    if layout := gathered(view, area):
        return layout
    rows = _with_empty_places(view)
    return (
        _in_tens(rows[0], area, view.style.is_to_be_tied)
        if len(rows) == 1
        else _in_lanes(view, area)
    )


def gathered(view: View, area: FRect) -> Layout | None:
    """The marbles by their groups, if they have any and that would be legible."""
    now, left = view.markup.now, view.markup.left
    if not (view.markup.is_gathered and (now.groups or now.are_shadows)):
        return None
    regroups = left is not None and not now.has_places_for(left)
    grouping = left if left and regroups else now
    if now.are_shadows:
        layout = _beside_shadows(view, left or now, area)
    elif len(view.rows) > 1:
        layout = _in_columns(grouping, _with_the_gone(view), area)._replace(regroups=regroups)
    else:
        layout = _in_cells(grouping, _with_the_gone(view)[0], area)._replace(regroups=regroups)
    return layout._replace(is_gathered=True) if layout.pitch >= _LEGIBLE_PITCH else None


def _cells(grouping: Grouping) -> Iterator[Marbles]:
    return (group.marbles for group in grouping.groups)


def _with_the_gone(view: View) -> Rows:
    """The rows, with the place of a marble that has gone but is to get a tick or a cross."""
    rows, judged = [*view.rows], view.judged
    if judged and judged not in rows[judged.pile]:
        rows[judged.pile] += (judged,)
    return tuple(rows)


def _block(marbles: Marbles, corner: Point, pitch: float, across: int) -> dict[Marble, Spot]:
    """Spots in lines of `across`, from the top left corner."""
    x, y = corner[0] + pitch / 2, corner[1] + pitch / 2
    return {
        marble: Spot(x + n % across * pitch, y + n // across * pitch, pitch * _MARBLE)
        for n, marble in enumerate(marbles)
    }


def _in_cells(grouping: Grouping, row: Marbles, area: FRect) -> Layout:
    """One pile as a cell for each group and each run between groups: in a line, grid or stack."""
    owners = {marble: cell for cell in _cells(grouping) for marble in cell}
    cells = [tuple(run) for _, run in groupby(sorted({*row, *owners}), key=owners.get)]
    # A tray far larger than the pile shows only its beginning.
    cells = [cell[: 2 * len(row) + 8] for cell in cells]
    sizes = [len(group.marbles) for group in grouping.groups if group.role is not Role.ASIDE]
    are_doubling = len(sizes) > 2 and all(2 * one == other for one, other in pairwise(sizes[1:]))
    legend, area = cut_top(area, _HEAD * bool(grouping.sizes), gap=0)
    longest = max(map(len, cells))

    def measured(widest: int, per_line: int) -> tuple[float, list[float], list[float]]:
        """The pitch, and in pitches the width of each column and the height of each line."""
        widths = [min(len(cell), widest) + _APART for cell in cells]
        heights = [ceil(len(cell) / widest) + _APART for cell in cells]
        columns = [max(widths[n::per_line]) for n in range(per_line)]
        lines = [max(heights[n : n + per_line]) for n in range(0, len(cells), per_line)]
        # A count goes under its group or, in a stack, beside it.
        gutter, under = (LABEL_WIDTH, 0) if per_line == 1 else (0, 14 * len(lines))
        pitch = min(_LARGEST_PITCH, (area.w - gutter) / sum(columns), (area.h - under) / sum(lines))
        return pitch, columns, lines

    def merit(shape: tuple[int, int]) -> float:
        """The marbles' size, weighted for what is easier to count."""
        widest, per_line = shape
        has_no_hole = all(size % widest == 0 or size < widest for size in sizes)
        is_unfolded, is_one_line = widest == longest, per_line == len(cells)
        bonuses = 0.3 * has_no_hole, 0.25 * is_unfolded, 0.3 * (is_unfolded and is_one_line)
        return measured(*shape)[0] * (1 + sum(bonuses))

    per_lines = {1} if are_doubling else {ceil(len(cells) / lines) for lines in range(1, 13)}
    widest, per_line = max(product(range(1, min(longest, 34) + 1), sorted(per_lines)), key=merit)
    pitch, columns, lines = measured(widest, per_line)
    is_stacked = per_line == 1
    heights = [line * pitch + 14 * (not is_stacked) for line in lines]
    whole = around(area.center, sum(columns) * pitch, sum(heights)).move(is_stacked * 20, 0)
    lefts = [*accumulate((width * pitch for width in columns), initial=whole.left)]
    tops = [*accumulate(heights, initial=whole.top)]
    spots: dict[Marble, Spot] = {}
    for n, cell in enumerate(cells):
        line, column = divmod(n, per_line)
        # The cells of a line stand on one level.
        drop = lines[line] - ceil(len(cell) / widest) - _APART / 2
        spots |= _block(
            cell, (lefts[column] + _APART * pitch / 2, tops[line] + drop * pitch), pitch, widest
        )
    step = min(62, legend.w / max(1, len(grouping.sizes)))
    first = legend.centerx - step * (len(grouping.sizes) - 1) / 2
    heads = [(size, (first + step * n, legend.centery)) for n, size in enumerate(grouping.sizes)]
    return Layout(spots, pitch, heads=heads, is_stacked=is_stacked)


def _in_columns(grouping: Grouping, rows: Rows, area: FRect, lanes: Sequence[FRect] = ()) -> Layout:
    """Several piles with a column for each size of group, and untied marbles at the right."""
    seen, cells = Counter[tuple[int, int]](), {}
    for group in grouping.groups:
        # The marbles that two piles do not share come after those that they do.
        is_extra = grouping.is_in_pairs and group.role is Role.LOOSE
        pile, size = group.marbles[0].pile, 0 if is_extra else len(group.marbles)
        cells[pile, (-size, seen[pile, size])] = group.marbles
        seen[pile, size] += 1
    untied = without(rows, (marble for cell in _cells(grouping) for marble in cell))
    cells |= {(pile, (1, 0)): marbles for pile, marbles in enumerate(untied) if marbles}
    counts = {(-size, 0): size for size in grouping.sizes}
    for (_, column), marbles in cells.items():
        counts[column] = max(counts.get(column, 0), len(marbles))
    counts = dict(sorted(counts.items()))
    indent = 0 if lanes else LABEL_WIDTH
    height = min(lane.h for lane in lanes) if lanes else min(150, (area.h - _HEAD) / len(rows))

    def pitch_for(high: int) -> float:
        width = sum(ceil(count / high) + _APART for count in counts.values()) or 1
        return min(96, (area.w - indent) / width, height / (high + _APART))

    high = max((1, 2, 4, 8), key=lambda high: pitch_for(high) * (1.3 if high == 1 else 1))
    pitch = pitch_for(high)
    widths = [(ceil(count / high) + _APART) * pitch for count in counts.values()]
    whole = around(area.move(0, _HEAD / 2).center, indent + sum(widths), height * len(rows))
    lanes = lanes or grid(whole, len(rows), 1, gap=4)
    edges = dict(
        zip(counts, pairwise(accumulate(widths, initial=whole.left + indent)), strict=True)
    )
    spots: dict[Marble, Spot] = {}
    for (pile, column), marbles in cells.items():
        across = ceil(counts[column] / high)
        top = lanes[pile].centery - ceil(len(marbles) / across) * pitch / 2
        spots |= _block(marbles, (edges[column][0] + _APART * pitch / 2, top), pitch, across)
    heads = [(-size, (sum(edges[size, n]) / 2, lanes[0].top - 16)) for size, n in edges if size < 0]
    return Layout(spots, pitch, lanes, heads)


def _beside_shadows(view: View, grouping: Grouping, area: FRect) -> Layout:
    """The piles as they lie, and to their right the shadows in columns."""
    half, rest = cut_left(cut_top(area, _HEAD, gap=0)[1], 0.56 * area.w, gap=12)
    marbles = _in_lanes(view, half)
    sizes = max(grouping.sizes, view.markup.now.sizes, key=len)
    shadows = _in_columns(grouping._replace(sizes=sizes), (), rest, marbles.lanes)
    return marbles._replace(
        pitch=min(marbles.pitch, 1.5 * shadows.pitch),
        lanes=[lane.union(area.right, lane.top, 0, 0) for lane in marbles.lanes],
        heads=shadows.heads,
        shadows=shadows.spots,
    )


def _with_empty_places(view: View) -> Rows:
    """The rows, with the places of a judged take and, among several piles, of the last take."""
    verdict, rows = view.cues.verdict, view.rows
    if len(rows) == 1:
        return numbered(max(view.piles, verdict.before if verdict else ()))
    gone = view.takes[-1].marbles if view.takes else ()
    return tuple(
        tuple(dict.fromkeys((*row, *(marble for marble in gone if marble.pile == pile))))
        for pile, row in enumerate(_with_the_gone(view))
    )


_FULLEST_PITCH, _TEN_LABEL = 210, 42
# In pitches: the gap after every five, and the room around a line of marbles.
_AFTER_FIVE, _RIM = 0.36, 0.3


def _along(place: int) -> float:
    """How far along its line a marble lies, in pitches."""
    return place + _AFTER_FIVE * (place // 5 + place // 10)


def _in_lines(marbles: Marbles, corner: Point, pitch: float, line: int) -> dict[Marble, Spot]:
    """Spots in lines of this many, with a gap after every five, from the top left corner."""
    x, y = corner[0] + pitch / 2, corner[1] + pitch / 2
    return {
        marble: Spot(x + _along(n % line) * pitch, y + n // line * pitch, pitch * _MARBLE)
        for n, marble in enumerate(marbles)
    }


def _in_tens(row: Marbles, area: FRect, is_to_be_tied: bool) -> Layout:
    """One pile in lines of ten. On a narrow table, a ten may be two lines of five."""
    tens = [row[start : start + 10] for start in range(0, len(row), 10)] or [()]
    label = _TEN_LABEL if len(row) > 10 else 0

    def measured(line: int, across: int) -> tuple[float, float, float, float]:
        """With so many marbles to a line of a ten, and so many tens side by side: the pitch, and in
        pitches a ten's width, the step down to the next, and the height of all."""
        wide = _along(max(1, min(len(row), line)) - 1) + 1
        high = 1.14 if line == 10 else 2 + _AFTER_FIVE
        levels = (len(tens) - 1) // across
        height = levels * high + ceil(len(tens[levels * across]) / line)
        widest = (area.w - across * label) / (across * wide + _RIM)
        return min(_FULLEST_PITCH, widest, area.h / (height + _RIM)), wide, high, height

    # This goes by the table and not by the pile, so that marbles only ever grow.
    is_narrow = area.w - _TEN_LABEL < FINGER * (_along(9) + 1 + _RIM)
    is_narrow &= not (is_to_be_tied and len(row) <= 10)
    shapes = product((10, 5) if is_narrow else (10,), range(1, min(len(tens), 3) + 1))
    line, across = max(shapes, key=lambda shape: measured(*shape)[0])
    pitch, wide, high, height = measured(line, across)
    whole = around(area.center, across * (wide * pitch + label), height * pitch)
    spots: dict[Marble, Spot] = {}
    for n, ten in enumerate(tens):
        corner = whole.x + n % across * whole.w / across, whole.y + n // across * high * pitch
        spots |= _in_lines(ten, corner, pitch, line)
    ends = ((count, spots[row[count - 1]]) for count in range(10, len(row) + 1, 10))
    counts = [(count, (x + (pitch + label) / 2, y)) for count, (x, y, _) in ends if label]
    return Layout(spots, pitch, tens=counts)


def _in_lanes(view: View, area: FRect) -> Layout:
    """Several piles, each in a lane of its own, in one line or else in lines of whole tens."""
    rows, head = _with_empty_places(view), LANE_HEAD * view.style.has_headed_lanes
    longest, room = max(1, *map(len, rows)), max(area.h / 3, area.h - head * len(rows))
    head = min(head, (area.h - room) / len(rows))

    def measured(line: int) -> tuple[float, float, list[float]]:
        """The pitch, and in pitches the lanes' width and their heights."""
        width = _along(min(longest, line) - 1) + 1 + _RIM
        heights = [max(1, ceil(len(row) / line)) + _RIM for row in rows]
        pitch = min(_LARGEST_PITCH, (area.w - LABEL_WIDTH) / width, room / sum(heights))
        return pitch, width, heights

    # A pile is easier to take in if it is one line, which is worth some size.
    line = max(
        (longest, *range(10, longest, 10)),
        key=lambda line: measured(line)[0] * (1.3 if line == longest else 1),
    )
    pitch, width, heights = measured(line)
    heights = [height * pitch + head for height in heights]
    width = max(LABEL_WIDTH + width * pitch, min(area.w, 400) * bool(head))
    lanes = stacked(around(area.center, width, sum(heights)), *heights, gap=0)
    spots: dict[Marble, Spot] = {}
    for row, lane in zip(rows, lanes, strict=True):
        spots |= _in_lines(
            row, lane.move(LABEL_WIDTH, head + _RIM * pitch / 2).topleft, pitch, line
        )
    return Layout(spots, pitch, [lane.inflate(0, -0.08 * pitch) for lane in lanes])
