"""The vector drawings, made into pixels at just the size that is wanted."""

from functools import cache
from io import BytesIO

import pygame
from pygame import FRect, Surface

from nimgame.gui import FOLDER, theme
from nimgame.gui.paint import shapes
from nimgame.gui.paint.cache import CACHE
from nimgame.gui.theme import Colour

_SCENERY = FRect(0, 0, 1280, 720)
_WHOLE_FIGURE, _HEAD = (0, 0, 300, 400), (35, 0, 230, 230)


@cache
def _shapes(name: str) -> bytes:
    """A drawing without its first line, which says what part of it to show."""
    return (FOLDER / "drawings" / f"{name}.svg").read_bytes().partition(b"\n")[2]


def _render(name: str, part: FRect, width: int, height: int) -> Surface:
    view = " ".join(map(str, part))
    first = f'<svg width="{width}" height="{height}" viewBox="{view}" preserveAspectRatio="none">'
    return pygame.image.load(BytesIO(first.encode() + _shapes(name)), "svg")


def scenery(name: str, width: int, height: int) -> Surface:
    """A place, filling the size. It is cut at the top or the left, where least happens."""
    part = FRect(0, 0, width, height).fit(_SCENERY).move_to(bottomright=_SCENERY.bottomright)
    return _render(f"scenery_{name}", part, width, height).convert()


@CACHE.remember
def strip(name: str, width: int, height: int, radius: int, is_dim: bool) -> Surface:
    """A part of a place, from its foot, with round corners."""
    part = FRect(0, 0, width, height).fit(_SCENERY)
    part = part.move_to(bottom=680).clamp(_SCENERY)
    picture = _render(f"scenery_{name}", part, width, height).convert_alpha()
    light = (80, 80, 100) if is_dim else theme.WHITE
    picture.blit(
        shapes.glass(width, height, radius, light, 255), special_flags=pygame.BLEND_RGBA_MULT
    )
    return picture


@CACHE.remember
def prop(name: str, side: int) -> Surface:
    """A thing, such as `bomb` or `gem`."""
    return _render(name, FRect(0, 0, 200, 200), side, side).convert_alpha()


def _layer(name: str, height: int, is_head: bool) -> Surface:
    part = FRect(_HEAD if is_head else _WHOLE_FIGURE)
    width = round(height * part.width / part.height) or 1
    return _render(name, part, width, height).convert_alpha()


# A body is most of the work, and a change of mood in the middle of a game need not repeat it.
_body = CACHE.remember(_layer)


@CACHE.remember
def figure(name: str, mood: str, colour: Colour, height: int, is_head: bool) -> Surface:
    """A character in a mood, whole or as a portrait."""
    body = _body(f"figure_{name}", height, is_head).copy()
    face = _layer(f"mood_{mood}", height, is_head)
    face.fill(theme.mix(colour, theme.WHITE, 0.25), special_flags=pygame.BLEND_RGB_MULT)
    body.blit(face)
    return body
