"""Fonts and lines of text. All sizes here are in pixels."""

from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
from pygame import Font, Surface

from nimgame.gui.paint.cache import CACHE
from nimgame.gui.theme import Colour


@lru_cache(maxsize=48)
def font(weight: str, size: int) -> Font:
    """Source Sans Pro in a weight and size."""
    return Font(Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.ttf"), size)


@lru_cache(maxsize=1024)
def width(text: str, weight: str, size: int) -> int:
    """How wide the text is."""
    return font(weight, size).size(text)[0]


def fitting_size(text: str, weight: str, size: int, room: float) -> int:
    """The size, or the largest smaller one at which the text fits the room."""
    while size > 1 and (needed := width(text, weight, size)) > room:
        size = max(1, min(size - 1, int(size * room / needed) + 1))
    return size


@CACHE.remember
def line(text: str, weight: str, size: int, colour: Colour) -> Surface:
    """The text as a picture."""
    # Font.render raises on text that has no width, such as a lone accent.
    return font(weight, size).render(text if width(text, weight, size) else " ", True, colour)
