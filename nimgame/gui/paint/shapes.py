"""Smooth shapes. All sizes here are in pixels."""

from functools import cache
from itertools import chain, pairwise
from math import ceil, dist

import pygame
from pygame import Rect, Surface

from nimgame.gui.paint.cache import CACHE
from nimgame.gui.paint.icons import PICTURES, SIGNS
from nimgame.gui.theme import Colour

# pygame draws hard edges, so shapes are drawn this many times too large and scaled down.
_OVERSIZE = 4


@cache
def _model() -> Surface:
    """In the screen's order of colours, without which a blit may be twenty times slower."""
    return Surface((1, 1), pygame.SRCALPHA).convert_alpha()


def _blank(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA, _model())


def clear(side: int, colour: Colour) -> Surface:
    """A clear square. It has a colour all the same, or scaling would darken the edges."""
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
    """The disc with its middle column drawn out."""
    corner, wide = disc.width // 2, _blank(width, disc.height)
    # On a clear surface, a blit copies.
    wide.blit(disc, (0, 0), (0, 0, corner, disc.height))
    wide.blit(disc, (width - corner, 0), (corner + 1, 0, corner, disc.height))
    middle = disc.subsurface(corner, 0, 1, disc.height)
    wide.blit(pygame.transform.scale(middle, (width - 2 * corner, disc.height)), (corner, 0))
    return wide


@CACHE.remember
def _sides(disc: Surface, height: int) -> Surface:
    """The disc's middle row, drawn out."""
    middle = disc.subsurface(0, disc.height // 2, disc.width, 1)
    return pygame.transform.scale(middle, (disc.width, height))
