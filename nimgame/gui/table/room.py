"""The regions of a scene that holds a table."""

from typing import NamedTuple

from pygame import FRect

from nimgame.gui.easing import Point
from nimgame.gui.frame import Frame, cut_left, cut_right, cut_top
from nimgame.gui.table.signs import CAPTION_HEIGHT, HEADER_HEIGHT

LARGEST_BOUNDS = 2400, 2000
"""A table makes use of a larger window than a menu does."""
_TOP, _TALL_CAST = 104, 520


class Room(NamedTuple):
    """The parts of a scene with a board."""

    menu: FRect
    banner: FRect
    table: FRect
    board: FRect
    side: FRect
    """For the cast, or whatever takes its place: beside the table or, in a tall window, behind."""
    bar: FRect

    @property
    def stamp(self) -> Point:
        """Where a verdict goes: the corner of the board that is least often in use."""
        return self.board.move(-52, -44).bottomright


def room_in(frame: Frame) -> Room:
    """The usual way to share the frame out."""
    bounds, page = frame.bounds, frame.page
    menu, banner = cut_left(FRect(page.left, bounds.top + 20, page.w, 68), 104)
    _, page = cut_top(page, bounds.top + _TOP - page.top, gap=0)
    if bounds.h > 1.05 * bounds.w:
        side, table = cut_top(page, _TALL_CAST, gap=8)
    else:
        table, side = cut_right(page, bounds.w / 4 - 12)
    return Room(menu.inflate(0, -10), banner, table, board_on(table), side, frame.bar)


def board_on(table: FRect) -> FRect:
    """The part of a table between its header and its caption."""
    height = table.h - HEADER_HEIGHT - CAPTION_HEIGHT
    return FRect(table.left + 24, table.top + HEADER_HEIGHT, table.w - 48, height)
