"""Where the table, the cast and the buttons go, in a window of any shape."""

from typing import NamedTuple

from pygame import FRect

from nimgame.gui.easing import Point
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN
from nimgame.gui.scenes.table.signs import CAPTION_HEIGHT, HEADER_HEIGHT

_TOP, _TALL_CAST = 104, 520


class Room(NamedTuple):
    """The parts of a scene with a board."""

    menu: FRect
    banner: FRect
    table: FRect
    board: FRect
    side: FRect
    """For the cast, or whatever takes its place: beside the table or, in a tall window, behind."""

    @property
    def stamp(self) -> Point:
        """Where a verdict goes: the corner of the board that is least often in use."""
        return self.board.move(-52, -44).bottomright


def divide(bounds: FRect) -> Room:
    """Share the scene's bounds out."""
    menu = FRect(bounds.left + MARGIN, bounds.top + 25, 104, 58)
    banner = FRect(menu.right + GAP, bounds.top + 20, bounds.right - MARGIN - menu.right - GAP, 68)
    table = FRect(menu.left, bounds.top + _TOP, bounds.w - 2 * MARGIN, bounds.h - _TOP - BAR_HEIGHT)
    if bounds.h > 1.05 * bounds.w:
        side = FRect(table.topleft, (table.w, _TALL_CAST))
        table = FRect(table.left, side.bottom + 8, table.w, table.bottom - side.bottom - 8)
    else:
        side = table.move_to(width=bounds.w / 4 - 12).move_to(right=table.right)
        table.width -= side.width + GAP
    return Room(menu, banner, table, board_on(table), side)


def board_on(table: FRect) -> FRect:
    """The part of a table between its header and its caption."""
    height = table.h - HEADER_HEIGHT - CAPTION_HEIGHT
    return FRect(table.left + 24, table.top + HEADER_HEIGHT, table.w - 48, height)
