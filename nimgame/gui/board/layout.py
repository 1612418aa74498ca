"""Where each marble lies."""

from dataclasses import dataclass, replace
from math import ceil, dist

from pygame import FRect

from nimgame.gui.easing import Point, between

Spot = tuple[int, int]
"""A pile, and a place in it."""

LABEL_WIDTH = 72
_LARGEST_PITCH = 132
# These are in pitches, the distance from one row of marbles to the next.
_MARBLE = 0.83
_WIDEST_SPREAD = 1.22
_GAP_AFTER_FIVE = 0.35
_LANE_PADDING = 0.2
_LANE_GAP = 0.14


@dataclass(frozen=True)
class Layout:
    """The centres of each pile's marbles and, if there are several piles, each one's lane."""

    centres: list[list[Point]]
    pitch: float
    lanes: list[FRect]

    @property
    def size(self) -> float:
        """A marble's diameter."""
        return self.pitch * _MARBLE

    def spot_at(self, at: Point) -> Spot | None:
        """The place nearest the point, if it is near. Between neighbours there is no dead space."""
        distance, spot = min(
            (dist(at, centre), (pile, index))
            for pile, centres in enumerate(self.centres)
            for index, centre in enumerate(centres)
        )
        return spot if distance < 0.85 * self.pitch else None

    def lane_at(self, at: Point) -> int | None:
        """The pile whose lane is level with the point."""
        lanes = enumerate(self.lanes)
        return next((pile for pile, lane in lanes if lane.top <= at[1] < lane.bottom), None)

    def coming_from(self, old: "Layout", progress: float) -> "Layout":
        """The layout part of the way from an older one to this one."""
        centres = [
            [between(a, b, progress) for a, b in zip(was, now, strict=False)] + now[len(was) :]
            for was, now in zip(old.centres, self.centres, strict=True)
        ]
        # Each size is a set of sprites, so the size goes in steps.
        still_to_grow = 4 * int((self.pitch - old.pitch) * (1 - progress) / 4)
        return replace(self, centres=centres, pitch=self.pitch - still_to_grow)


def lay_out(
    piles: tuple[int, ...],
    area: FRect,
    lengths: tuple[int, ...] = (10, 20),
    label_width: float = LABEL_WIDTH,
    largest: float = _LARGEST_PITCH,
) -> Layout:
    """The piles in rows of whichever length makes the marbles largest."""
    layouts = (_in_rows(piles, area, length, label_width, largest) for length in lengths)
    return max(layouts, key=lambda it: it.pitch)


def _in_rows(
    piles: tuple[int, ...], area: FRect, length: int, label_width: float, largest: float
) -> Layout:
    several = len(piles) > 1
    indent = label_width if several else 0
    heights = [ceil(pile / length) + _LANE_PADDING for pile in piles]
    width = _column_x(min(max(piles), length) - 1) + 1
    height = sum(heights) + _LANE_GAP * (len(piles) - 1)
    pitch = min(largest, (area.w - indent) / (width + _LANE_PADDING), area.h / height)
    across = min(pitch * _WIDEST_SPREAD, (area.w - indent) / (width + _LANE_PADDING))
    left = area.centerx + (indent - (width + _LANE_PADDING * several) * across) / 2
    lane_width = indent + (width + _LANE_PADDING) * across
    top = area.centery - height * pitch / 2

    centres, lanes = [], []
    for pile, lane_height in zip(piles, heights, strict=True):
        x, y = left + across / 2, top + pitch * (1 + _LANE_PADDING) / 2
        centres.append(
            [(x + _column_x(n % length) * across, y + n // length * pitch) for n in range(pile)]
        )
        lanes.append(FRect(left - indent, top, lane_width, lane_height * pitch))
        top += (lane_height + _LANE_GAP) * pitch
    return Layout(centres, pitch, lanes if several else [])


def _column_x(column: int) -> float:
    return column + column // 5 * _GAP_AFTER_FIVE
