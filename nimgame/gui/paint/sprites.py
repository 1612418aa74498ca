"""Marbles, put together from the layers in assets. All sizes here are in pixels."""

from functools import cache

import pygame
from pygame import Surface

from nimgame.gui import theme
from nimgame.gui.assets import image
from nimgame.gui.paint import shapes
from nimgame.gui.paint.cache import CACHE
from nimgame.gui.theme import Colour

LEVELS = 4
"""Glowing goes in this many steps, each a sprite of its own."""


@CACHE.remember
def scaled(name: str, side: int) -> Surface:
    """A picture at a size, from the nearest halving of it, which is much less work."""
    source = image(name)
    while source.width // 2 > max(side, 32):
        source = _halved(source)
    return pygame.transform.smoothscale(source, (side, side))


@cache
def _halved(picture: Surface) -> Surface:
    """Kept for good, as the pictures are: all their halvings add only a third to them."""
    return pygame.transform.smoothscale_by(picture, 0.5)


def _tinted(surface: Surface, colour: Colour, opacity: int = 255) -> Surface:
    tinted = surface.copy()
    tinted.fill((*colour, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return tinted


@CACHE.remember
def marble(colour: int, swirl: int, side: int) -> Surface:
    """A marble in the middle of a larger square, which has room for its shadow."""
    sprite = _shadow(side).copy()
    corner = [(sprite.width - side) // 2] * 2
    ribbon_colour = theme.mix(theme.MARBLE_COLOURS[colour], theme.WHITE, 0.8)
    # On the dark table, and above all through a projector, the glass needs light of its own.
    body = scaled(f"body_{colour}", side).copy()
    body.fill(
        theme.mix((14, 14, 14), theme.MARBLE_COLOURS[colour], 0.13),
        special_flags=pygame.BLEND_RGB_ADD,
    )
    sprite.blit(body, corner)
    sprite.blit(_tinted(scaled(f"swirl_{swirl}", side), ribbon_colour), corner)
    sprite.blit(scaled("gloss", side), corner)
    return sprite


@CACHE.remember
def _shadow(side: int) -> Surface:
    margin = round(side * 0.2)
    surface = shapes.clear(side + 2 * margin, (0, 0, 0))
    surface.blit(halo(surface.width, side + margin, (0, 0, 8), 255), (0, margin * 1.4))
    return surface


@CACHE.remember
def halo(width: int, height: int, colour: Colour, opacity: int) -> Surface:
    """A soft oval of light."""
    return pygame.transform.smoothscale(_tinted(image("halo"), colour, opacity), (width, height))
