"""Antialiased shapes and icons. Sizes here are in pixels."""

from itertools import chain, pairwise
from math import ceil, cos, dist, radians, sin

import pygame
from pygame import Rect, Surface

from nimgame.gui.paint.cache import CACHE
from nimgame.gui.paint.geometry import Point
from nimgame.gui.paint.theme import Colour

Stroke = list[Point]


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Stroke:
    """Points on an arc, with angles in degrees clockwise from the right."""
    angles = (radians(start + (end - start) * step / 16) for step in range(17))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _line(*numbers: int) -> Stroke:
    """A polyline from coordinates in hundredths."""
    return [(x / 100, y / 100) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def _spokes(inner: float, outer: float, count: int) -> list[Stroke]:
    angles = (radians(360 * spoke / count) for spoke in range(count))
    return [
        [(0.5 + r * cos(angle), 0.5 + r * sin(angle)) for r in (inner, outer)] for angle in angles
    ]


SIGNS = {
    "left": [_line(62, 20, 34, 50, 62, 80)],
    "up": [_line(20, 62, 50, 34, 80, 62)],
    "down": [_line(20, 38, 50, 66, 80, 38)],
    "right": [_line(38, 20, 66, 50, 38, 80)],
    "minus": [_line(18, 50, 82, 50)],
    "plus": [_line(18, 50, 82, 50), _line(50, 18, 50, 82)],
    "tick": [_line(18, 54, 42, 76, 82, 28)],
    "cross": [_line(22, 22, 78, 78), _line(22, 78, 78, 22)],
    "lock": [
        _line(33, 46, 33, 26, 42, 14, 58, 14, 67, 26, 67, 46),
        *(_line(20, y, 80, y) for y in range(52, 90, 8)),
    ],
}
"""Simple ones, for a broad pen."""

PICTURES = {
    "menu": [_line(16, y, 84, y) for y in (26, 50, 74)],
    "back": [_line(84, 50, 16, 50), _line(44, 22, 16, 50, 44, 78)],
    "undo": [
        [(0.14, 0.36), *_arc(0.6, 0.6, 0.24, -90, 90), (0.36, 0.84)],
        _line(34, 16, 14, 36, 34, 56),
    ],
    "again": [_arc(0.5, 0.52, 0.34, 20, 320), _line(80, 10, 80, 33, 57, 33)],
    "bulb": [
        [(0.39, 0.72), *_arc(0.5, 0.36, 0.28, 130, 410), (0.61, 0.72), (0.39, 0.72)],
        _line(42, 89, 58, 89),
    ],
    "eye": [_arc(0.5, 0.72, 0.49, 207, 333), _arc(0.5, 0.28, 0.49, 27, 153), _arc(0.5, 0.5, 0.05)],
    "why": [[*_arc(0.5, 0.32, 0.21, 180, 420), (0.5, 0.58), (0.5, 0.66)], _arc(0.5, 0.87, 0.02)],
    "pencil": [_line(14, 86, 20, 62, 68, 14, 86, 32, 38, 80, 14, 86), _line(57, 25, 75, 43)],
    "check": [_arc(0.5, 0.5, 0.4), _line(32, 52, 45, 65, 68, 38)],
    "look": [_arc(0.42, 0.42, 0.28), _line(63, 63, 86, 86)],
    "play": [_line(28, 14, 84, 50, 28, 86, 28, 14)],
    "home": [
        _line(8, 50, 50, 12, 92, 50),
        _line(22, 42, 22, 86, 78, 86, 78, 42),
        _line(50, 86, 50, 64),
    ],
    "map": [
        _line(10, 24, 37, 14, 63, 24, 90, 14, 90, 76, 63, 86, 37, 76, 10, 86, 10, 24),
        _line(37, 14, 37, 76),
        _line(63, 24, 63, 86),
    ],
    "gear": [_arc(0.5, 0.5, 0.27), _arc(0.5, 0.5, 0.04), *_spokes(0.3, 0.41, 8)],
    "sliders": [
        *(_line(12, y, 88, y) for y in (30, 70)),
        _arc(0.34, 0.3, 0.08),
        _arc(0.66, 0.7, 0.08),
    ],
    "copy": [_line(36, 36, 86, 36, 86, 86, 36, 86, 36, 36), _line(14, 64, 14, 14, 64, 14)],
    "bin": [_line(14, 26, 86, 26), _line(38, 12, 62, 12), _line(24, 28, 30, 88, 70, 88, 76, 28)],
    "chart": [_line(20, 86, 20, 60), _line(50, 86, 50, 16), _line(80, 86, 80, 40)],
    "book": [_line(50, 26, 10, 18, 10, 76, 50, 84, 90, 76, 90, 18, 50, 26, 50, 84)],
    "next": [_line(14, 50, 84, 50), _line(56, 22, 84, 50, 56, 78)],
    "hand": [
        _line(32, 58, 32, 16, 39, 9, 46, 16, 46, 42, 78, 50, 82, 58, 76, 88, 42, 88, 14, 58),
        _line(14, 58, 21, 51, 32, 60),
    ],
    "tie": [
        [*_arc(0.29, 0.5, 0.24, 90, 270), *_arc(0.71, 0.5, 0.24, -90, 90), (0.29, 0.74)],
        *(_arc(x, 0.5, 0.02) for x in (0.28, 0.5, 0.72)),
    ],
    "repeat": [_line(x, 24, x + 22, 50, x, 76) for x in (12, 39, 66)],
    "calendar": [
        _line(12, 22, 88, 22, 88, 88, 12, 88, 12, 22),
        *(_line(x, 10, x, 28) for x in (32, 68)),
        _line(34, 58, 46, 70, 68, 46),
    ],
    "cup": [_line(18, 14, 28, 88, 72, 88, 82, 14), _arc(0.42, 0.7, 0.03), _arc(0.57, 0.54, 0.03)],
    "person": [_arc(0.5, 0.3, 0.19), _arc(0.5, 0.9, 0.32, 180, 360)],
    "send": [_line(10, 46, 90, 12, 62, 88, 46, 56, 10, 46), _line(46, 56, 90, 12)],
    "paste": [
        _line(34, 20, 18, 20, 18, 90, 82, 90, 82, 20, 66, 20),
        _line(36, 10, 64, 10, 64, 30, 36, 30, 36, 10),
    ],
    "page": [
        _line(20, 10, 60, 10, 80, 30, 80, 90, 20, 90, 20, 10),
        *(_line(36, y, 64, y) for y in (50, 70)),
    ],
    "share": [
        *(_arc(x, y, 0.11) for x, y in ((0.22, 0.5), (0.76, 0.2), (0.76, 0.8))),
        *(_line(33, 44 + shift, 65, 26 + 4 * shift) for shift in (0, 12)),
    ],
    "board": [_line(10, 14, 90, 14, 90, 66, 10, 66, 10, 14), _line(30, 90, 50, 66, 70, 90)],
    "speaker": [
        _line(10, 38, 26, 38, 46, 20, 46, 80, 26, 62, 10, 62, 10, 38),
        *(_arc(0.46, 0.5, radius, -42, 42) for radius in (0.22, 0.42)),
    ],
    "power": [_arc(0.5, 0.54, 0.34, -50, 230), _line(50, 10, 50, 48)],
}
"""Those with more detail, for a fine pen."""


# pygame draws hard edges, so shapes are drawn this many times too large and scaled down.
_OVERSIZE = 4


def _blank(width: int, height: int) -> Surface:
    """A clear surface in the screen's pixel format. From another, a blit is six times as slow."""
    # With SRCALPHA, pygame ignores the format of a surface that is passed as a model.
    return Surface((width, height), pygame.SRCALPHA).convert_alpha()


def clear(side: int, colour: Colour) -> Surface:
    """A transparent square. It has a colour so that scaling does not darken its edges."""
    surface = _blank(side, side)
    surface.fill((*colour, 0))
    return surface


@CACHE.remember
def disc(side: int, fill: Colour | None, edge: Colour, line: int) -> Surface:
    """A disc with an edge, or a ring if it has no fill."""
    oversize = _OVERSIZE if side < 80 else 2
    large = clear(side * oversize, edge)
    pygame.draw.ellipse(large, edge, large.get_rect())
    inner = large.get_rect().inflate(-2 * line * oversize, -2 * line * oversize)
    pygame.draw.ellipse(large, fill or (*edge, 0), inner)
    return pygame.transform.smoothscale(large, (side, side))


@CACHE.remember
def soft_disc(radius: int, spread: int, colour: Colour, opacity: int) -> Surface:
    """A disc that fades away over `spread` pixels beyond its radius."""
    surface = clear(2 * (radius + spread) + 1, colour)
    for inset in range(spread):
        alpha = round(opacity * ((inset + 1) / spread) ** 2.2)
        pygame.draw.ellipse(
            surface, (*colour, alpha), surface.get_rect().inflate(-2 * inset, -2 * inset)
        )
    return surface


@CACHE.remember
def icon(name: str, side: int, colour: Colour) -> Surface:
    """A small sign, drawn with a round pen."""
    large = clear(side * _OVERSIZE, colour)
    strokes, pen = (SIGNS[name], 0.085) if name in SIGNS else (PICTURES[name], 0.055)
    for start, end in chain(*map(pairwise, strokes)):
        steps = ceil(30 * dist(start, end)) or 1
        for step in range(steps + 1):
            spot = pygame.Vector2(start).lerp(end, step / steps) * large.width
            pygame.draw.circle(large, colour, spot, large.width * pen)
    return pygame.transform.smoothscale(large, (side, side))


@CACHE.remember
def star(side: int, light: Colour, shade: Colour) -> Surface:
    """A star whose points each have a lit side and a shaded one."""
    large = clear(side * _OVERSIZE, shade)
    centre, reach = pygame.Vector2(0.5, 0.54) * large.width, large.width * 0.52
    corners = [centre + pygame.Vector2(0, -reach / (1 + n % 2)).rotate(36 * n) for n in range(11)]
    for number, (start, end) in enumerate(pairwise(corners)):
        pygame.draw.polygon(large, light if number % 2 else shade, [centre, start, end])
    return pygame.transform.smoothscale(large, (side, side))


@CACHE.remember
def glass(width: int, height: int, radius: int, colour: Colour, opacity: int) -> Surface:
    """A pane with round corners, which lets a little of the scenery through."""
    pane = _blank(width, height)
    pygame.draw.rect(
        pane, (*colour, opacity), pane.get_rect().inflate(-2, -2), border_radius=radius
    )
    return pane


def stretch_outline(target: Surface, disc: Surface, rect: Rect) -> Rect:
    """Pull a disc of odd size apart into the outline of a rounded box; return the hole left."""
    corner = disc.width // 2
    hole = rect.inflate(-2 * corner, -2 * corner)
    if corner:
        wide, tall = _widened(disc, rect.width), _sides(disc, hole.height)
        target.blit(wide, rect, (0, 0, rect.width, corner))
        target.blit(wide, (rect.left, hole.bottom), (0, corner + 1, rect.width, corner))
        target.blit(tall, (rect.left, hole.top), (0, 0, corner, hole.height))
        target.blit(tall, hole.topright, (corner + 1, 0, corner, hole.height))
    return hole


@CACHE.remember
def _widened(disc: Surface, width: int) -> Surface:
    """The disc with its middle column stretched."""
    corner, wide = disc.width // 2, _blank(width, disc.height)
    # On a clear surface, a blit copies.
    wide.blit(disc, (0, 0), (0, 0, corner, disc.height))
    wide.blit(disc, (width - corner, 0), (corner + 1, 0, corner, disc.height))
    middle = disc.subsurface(corner, 0, 1, disc.height)
    wide.blit(pygame.transform.scale(middle, (width - 2 * corner, disc.height)), (corner, 0))
    return wide


@CACHE.remember
def _sides(disc: Surface, height: int) -> Surface:
    """The disc's middle row, stretched."""
    middle = disc.subsurface(0, disc.height // 2, disc.width, 1)
    return pygame.transform.scale(middle, (disc.width, height))
