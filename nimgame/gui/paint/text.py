"""Fonts and lines of text. All sizes here are in pixels."""

import re
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
from pygame import Font, Surface, transform

from nimgame.gui.paint.cache import CACHE
from nimgame.gui.theme import Colour, Type


def _oversize(size: int) -> int:
    """Small letters snap to whole pixels and words run together, so they are drawn double size."""
    return 2 if size < 15 else 1


@lru_cache(maxsize=32)
def _font(weight: str, size: int) -> Font:
    path = Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.ttf")
    return Font(path, size * _oversize(size))


def _spaced(text: str) -> str:
    """The font's space is so narrow that "1, 3 or 5" runs together; two thin ones are wider."""
    return text.replace(" ", "\u202f\u202f")


def ascent(weight: str, size: int) -> int:
    """How far a line's baseline is from the top of its picture."""
    return _font(weight, size).get_ascent() // _oversize(size)


@lru_cache(maxsize=1024)
def width(text: str, weight: str, size: int) -> int:
    """How wide the text is."""
    return _font(weight, size).size(_spaced(text))[0] // _oversize(size)


def units_wide(text: str, style: Type) -> int:
    """How wide the text is in layout units, for layouts that must not depend on the window."""
    return width(text, style.weight, round(style.size))


def fitting_size(text: str, weight: str, size: int, room: float) -> int:
    """The size, or the largest smaller one at which the text fits the room."""
    while size > 1 and (needed := width(text, weight, size)) > room:
        size = max(1, min(size - 1, int(size * room / needed) + 1))
    return size


@lru_cache(maxsize=64)
def wrapped(text: str, style: Type, room: float) -> tuple[str, ...]:
    """The text in lines that fit the room, in layout units. Its own line ends are kept."""
    lines = [""]
    # A word as long as a path is broken too, and a pair such as (3, 5) is not.
    for word in re.findall(r"\s*(?:\(\d+, )?\S{1,24}", text):
        if "\n" in word or (lines[-1] and units_wide(lines[-1] + word, style) > room):
            lines.append("")
        lines[-1] = (lines[-1] + word).lstrip()
    return tuple(lines)


@CACHE.remember
def line(text: str, weight: str, size: int, colour: Colour) -> Surface:
    """The text as a picture."""
    # Font.render raises on text that has no width, such as a lone accent.
    picture = _font(weight, size).render(
        _spaced(text) if width(text, weight, size) else " ", True, colour
    )
    return transform.smoothscale_by(picture, 0.5) if _oversize(size) == 2 else picture
