"""The diagrams of a single pile."""

from bisect import bisect_left
from math import ceil

from pygame import FRect

from nimgame.coach.diagrams import Groups, Ladder, Strip, Sum
from nimgame.engine.wording import say_counted
from nimgame.gui import theme
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas

_CAPTION_HEIGHT = 26
_BLUE, _PINK, _AMBER = 0, 1, 3
# In pitches: the room around a group's marbles.
_GROUP_MARGIN = 0.6


def _caption(canvas: Canvas, rect: FRect, words: str) -> FRect:
    """Write under the diagram, and return the room that is left above."""
    canvas.text(words, (rect.centerx, rect.bottom - 9), theme.CAPTION, theme.QUIET, CENTRE, rect.w)
    return FRect(rect.topleft, (rect.width, rect.height - _CAPTION_HEIGHT))


def draw_groups(canvas: Canvas, rect: FRect, diagram: Groups) -> None:
    """The marble that is set aside, each whole group in a tray, and the extra ones in pink."""
    size, aside, groups, extra, room = diagram
    words = ["1 aside"] * aside + [
        say_counted(groups, "1 group of {size}", "{count} groups of {size}", size=size)
    ]
    rect = _caption(canvas, rect, ", ".join([*words, f"{extra or 'none'} over"]))
    most, trays = min(size, room), aside + ceil((room - aside) / size) or 1
    pitch, across, per_row = max(
        (_pitch(rect, most, across, trays, per_row), across, per_row)
        for across in {min(most, length) for length in (5, 10, 20)}
        for per_row in range(1, min(trays, 20) + 1)
    )
    width, height = (pitch * (it + _GROUP_MARGIN) for it in (across, ceil(most / across)))
    left = rect.centerx - width * per_row / 2
    top = rect.centery - height * ceil(trays / per_row) / 2
    contents = [(1, _AMBER)] * aside + [(size, _BLUE)] * groups + [(extra, _PINK)] * bool(extra)
    for number, (count, colour) in enumerate(contents):
        x, y = left + number % per_row * width, top + number // per_row * height
        tray = FRect(x, y, width, height).inflate(-0.3 * pitch, -0.3 * pitch)
        if colour == _BLUE and pitch < 12:
            canvas.fill(tray, theme.EDGE)
        elif colour == _BLUE:
            canvas.box(tray, theme.WELL, theme.EDGE, radius=pitch / 2)
        for index in range(count):
            column, row = (it + (1 + _GROUP_MARGIN) / 2 for it in divmod(index, across)[::-1])
            canvas.marble(
                colour, index + number, (x + column * pitch, y + row * pitch), 0.86 * pitch
            )


def _pitch(rect: FRect, marbles: int, across: int, trays: int, per_row: int) -> float:
    width = per_row * (across + _GROUP_MARGIN)
    height = ceil(trays / per_row) * (ceil(marbles / across) + _GROUP_MARGIN)
    return min(26, rect.width / width, rect.height / height)


def draw_ladder(canvas: Canvas, rect: FRect, diagram: Ladder) -> None:
    """The safe sizes as rungs, and the pile as a marble on one or between two."""
    rungs, pile = diagram
    step, left, right = rect.height / (len(rungs) + 0.5), rect.centerx - 76, rect.centerx - 4
    for x in (left, right):
        canvas.box(FRect(x - 3, rect.top, 6, rect.height), theme.EDGE, radius=3)
    for index, rung in enumerate(rungs):
        y = rect.bottom - (index + 1) * step
        canvas.box(FRect(left, y - 2.5, right - left, 5), theme.GOOD, radius=2)
        canvas.text(str(rung), (left - 14, y), theme.HEADING, theme.TEXT, RIGHT)
    on_a_rung = pile in rungs
    y = rect.bottom - (bisect_left(rungs, pile) + (1 if on_a_rung else 0.5)) * step
    canvas.marble(_BLUE, 0, ((left + right) / 2, y), min(24, step * 0.9))
    number = canvas.text(str(pile), (right + 16, y), theme.STRONG)
    canvas.text(
        "on a rung" if on_a_rung else "no rung", (number.right + 8, y), theme.CAPTION, theme.QUIET
    )


def draw_strip(canvas: Canvas, rect: FRect, diagram: Strip) -> None:
    """The sizes in rows of ten. The safe ones are filled in, and the pile has a ring."""
    sizes, safe, pile = diagram
    rect = _caption(canvas, rect, "The filled numbers are safe to leave")
    rows = ceil(len(sizes) / 10)
    width, height = rect.width / 10, min(36, rect.height / rows)
    for index, size in enumerate(sizes):
        x, y = rect.left + index % 10 * width, rect.centery + (index // 10 - rows / 2) * height
        cell = FRect(x + 1, y + 2, width - 2, height - 4)
        canvas.box(cell, theme.GOOD if size in safe else theme.WELL, radius=6)
        ink = theme.NIGHT if size in safe else theme.QUIET
        canvas.text(str(size), cell.center, theme.HEADING, ink, CENTRE, cell.width - 3)
        if size == pile:
            canvas.box(cell.inflate(5, 5), None, theme.WHITE, radius=8, line=2.5)


def draw_sum(canvas: Canvas, rect: FRect, diagram: Sum) -> None:
    """A bar for each part, and a line at the limit, which the smallest does or does not pass."""
    aside, parts, limit = diagram
    in_reach = bool(parts) and parts[-1] <= limit
    rect = _caption(canvas, rect, "1 aside. " * aside + f"The next take is at most {limit}")
    if not parts:
        return
    step, left = min(36, rect.height / len(parts)), rect.left + 46
    unit = min(24, (rect.right - left) / parts[0])
    top = rect.centery - step * len(parts) / 2
    for index, part in enumerate(parts):
        y, takeable = top + (index + 0.5) * step, in_reach and part == parts[-1]
        canvas.text(str(part), (left - 10, y), theme.SMALL, align=RIGHT)
        colour = _PINK if takeable else _BLUE
        if unit >= 9:
            for marble in range(part):
                canvas.marble(colour, marble, (left + (marble + 0.5) * unit, y), 0.88 * unit)
        else:
            bar = FRect(left, y - 7, max(4, part * unit), 14)
            canvas.box(bar, theme.MARBLE_COLOURS[colour], radius=7)
    if (x := left + limit * unit) <= rect.right:
        for y in range(round(top) - 4, round(top + step * len(parts)), 8):
            canvas.fill(FRect(x - 1, y, 2, 5), theme.AMBER)
