"""The frame: the room that a scene has, divided into named regions."""

from pygame import FRect

DESIGN_SIZE = 1280, 720
MARGIN, GAP = 24, 16
_HEAD, _FOOT = 72, 104


class Frame:
    """Scenes place things in these regions, and so need not know the shape of the window."""

    def __init__(self, bounds: FRect) -> None:
        self.bounds, inside = bounds, bounds.inflate(-2 * MARGIN, 0)
        self.head = FRect(inside.left, bounds.top + 16, inside.w, 44)
        """The line at the top: a title at its left, and the player or a note at its right."""
        self.page = FRect(inside.left, bounds.top + _HEAD, inside.w, bounds.h - _HEAD - _FOOT)
        """All between the head and the bar."""
        self.bar = FRect(inside.left, bounds.bottom - 84, inside.w, 58)
        """The row of buttons at the bottom."""


def cut_left(rect: FRect, width: float, gap: float = GAP) -> tuple[FRect, FRect]:
    """A part of this width at the left, and the rest."""
    rest = FRect(rect.left + width + gap, rect.top, rect.w - width - gap, rect.h)
    return rect.move_to(width=width), rest


def cut_right(rect: FRect, width: float, gap: float = GAP) -> tuple[FRect, FRect]:
    """The rest, and a part of this width at the right."""
    return cut_left(rect, rect.w - width - gap, gap)


def cut_top(rect: FRect, height: float, gap: float = GAP) -> tuple[FRect, FRect]:
    """A part of this height at the top, and the rest."""
    rest = FRect(rect.left, rect.top + height + gap, rect.w, rect.h - height - gap)
    return rect.move_to(height=height), rest


def around(centre: tuple[float, float], width: float, height: float) -> FRect:
    """A rectangle of this size around the point."""
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
