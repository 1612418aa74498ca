"""Fonts and lines of text, with fallback fonts for other scripts. Sizes here are in pixels."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import font_source_sans_pro
import pygame
from pygame import SRCALPHA, Font, Surface, image, transform

from nimgame.engine.reading import JOINERS
from nimgame.engine.wording import shown
from nimgame.gui.hosts import Host, Pen, Run
from nimgame.gui.paint.cache import CACHE
from nimgame.gui.paint.theme import Colour, Type

# Shaping needs a script's ISO 15924 code. Most are the first four letters of its name.
_CODES = {
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TIBETAN": "Tibt",
}


@cache
def own_font(weight: str) -> str:
    """The file of the game's font."""
    return str(Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.ttf"))


@lru_cache(maxsize=256)
def runs(text: str) -> list[Run]:
    """Split the text into runs of one script, in visual order."""
    if text.isascii():
        return [Run(text)]
    found = []
    for script, group in groupby(zip(_scripts(text), text, strict=True), key=lambda pair: pair[0]):
        part = "".join(letter for _, letter in group)
        backwards = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in part)
        code = script and _CODES.get(script, script[:4].title().ljust(4, "x"))
        found.append(Run(part, code, backwards))
    return _in_visual_order(found)


def _in_visual_order(found: list[Run]) -> list[Run]:
    """Reorder runs so that an ellipsis or number after right-to-left text is at its left."""
    ordered: list[Run] = []
    name: list[Run] = []
    for run in found:
        tail = re.match(r"…?(?: \d+\b)?", run.text) if name else None
        if tail and tail[0]:
            name.append(Run(" ".join(tail[0].split(" ")[::-1])))
            run = run._replace(text=run.text[tail.end() :])
        if run.right_to_left:
            name.append(run)
        elif run.text:
            ordered, name = [*ordered, *name[::-1], run], []
    return ordered + name[::-1]


def _scripts(text: str) -> Iterator[str]:
    """Each letter's script, or nothing where the game's font will do."""
    script = ""
    for index, letter in enumerate(text):
        if letter == " ":
            # The words of a name stay together, so that they can run from right to left.
            script = script if script == _script(text[index:].lstrip()[:1] or " ") else ""
        elif letter not in JOINERS and not (script and unicodedata.category(letter)[0] == "M"):
            script = _script(letter)
        yield script


@lru_cache(maxsize=4096)
def _script(letter: str) -> str:
    if letter.isascii() or _is_in_own_font(letter):
        return ""
    if unicodedata.east_asian_width(letter) in "WF" and unicodedata.category(letter)[0] == "P":
        return "CJK"
    return unicodedata.name(letter, "UNKNOWN").replace("-", " ").split()[0]


@cache
def _probe() -> pygame.Font:
    return pygame.Font(own_font("Regular"), 1000)


def _is_in_own_font(letter: str) -> bool:
    """Whether the game's font has the letter, judged by the metrics of its fallback box."""
    return _probe().metrics(letter) != _probe().metrics("\uffff")


# Our font's space is so narrow that "1, 3 or 5" runs together; two thin ones are wider.
_FOR_OWN_FONT = {ord(" "): "\u202f\u202f", **dict.fromkeys(map(ord, JOINERS))}
_lender: Host | None = None
# A word as long as a path is broken, and a pair such as (3, 5) is not. Chinese breaks between any
# two characters, but not before a closing mark or after an opening one.
_HAN = "\u3040-\u9fff"
_OPENING = "\uff08《“"
_CLOSING = "、。》”…\uff01\uff09\uff0c\uff1a\uff1b\uff1f"
_WORD = (
    rf"[ \r\n\t]*[{_OPENING}]?(?:\(\d+, )?"
    rf"(?:[{_HAN}]|[^ \r\n\t{_HAN}{_OPENING}、]{{1,24}}|\S)[{_CLOSING}]*"
)

CLOSE_LEADING = 1.1
_SLIGHT_SHRINK, _LEAST_FOR_A_PHONE = 0.87, 21.6


def _oversize(size: int) -> int:
    """The factor to supersample by, since hinting makes small words run together."""
    return 2 if size < 15 else 1


@lru_cache(maxsize=32)
def _font(file: str, size: int) -> Font:
    return Font(file, size * _oversize(size))


def borrow_fonts_from(host: Host) -> None:
    """Draw the letters that the game's font lacks with this host's fonts. Else they are boxes."""
    global _lender
    _lender = host


def _pieces(text: str, weight: str, size: int) -> Iterator[tuple[Pen, str]]:
    """Each run of the text, with its font made ready for it."""
    for run in runs(text):
        if run.script and _lender and (pen := _lender.borrow_pen(run, size * _oversize(size))):
            yield pen, run.text
        else:
            yield _font(own_font(weight), size), run.text.translate(_FOR_OWN_FONT)


def can_draw(words: str) -> bool:
    """Whether any font has these letters. Without one, they all render as the same box."""
    pictures = (line(word, "Regular", 24, (0, 0, 0)) for word in words[:2])
    return words.isascii() or len({image.tobytes(surface, "RGBA") for surface in pictures}) > 1


def ascent(weight: str, size: int) -> int:
    """How far a line's baseline is from the top of its picture."""
    return _font(own_font(weight), size).get_ascent() // _oversize(size)


@lru_cache(maxsize=1024)
def width(text: str, weight: str, size: int) -> int:
    """How wide the text is."""
    return sum(font.size(piece)[0] for font, piece in _pieces(text, weight, size)) // _oversize(
        size
    )


def units_wide(text: str, style: Type) -> int:
    """How wide the text is in layout units, for layouts that must not depend on the window."""
    return width(shown(text), style.weight, round(style.size))


def fitting_size(text: str, weight: str, size: int, room: float) -> int:
    """The size, or the largest smaller one at which the text fits the room."""
    while size > 1 and (needed := width(text, weight, size)) > room:
        size = max(1, min(size - 1, int(size * room / needed) + 1))
    return size


@lru_cache(maxsize=64)
def wrapped(text: str, style: Type, room: float) -> tuple[str, ...]:
    """The text in lines that fit the room, in layout units. Its own line ends are kept."""
    lines = [""]
    for word in re.findall(_WORD, text):
        may_break = lines[-1] and unicodedata.category(word[0])[0] != "M"
        if "\n" in word or (may_break and units_wide(lines[-1] + word, style) > room):
            lines.append("")
        lines[-1] = (lines[-1] + word).lstrip(" \r\n\t")
    return tuple(lines)


@lru_cache(maxsize=256)
def fitted(text: str, style: Type, room: float, height: float) -> tuple[tuple[str, ...], float]:
    """Lines and their size, for a box in layout units. One line is kept if it nearly fits."""
    alone = style.size * room / max(1, units_wide(text, style))
    if alone < max(_SLIGHT_SHRINK * style.size, _LEAST_FOR_A_PHONE):
        for size in range(round(style.size), int(alone), -1):
            lines = wrapped(text, smaller := Type(style.weight, size), room)
            widest = max(units_wide(line, smaller) for line in lines)
            if len(lines) * size * CLOSE_LEADING <= height and widest <= room:
                return lines, size
    return (text,), style.size


@CACHE.remember
def line(text: str, weight: str, size: int, colour: Colour) -> Surface:
    """Render one line of text to a surface."""
    own = _font(own_font(weight), size)
    # Font.render raises on text that has no width, such as a lone accent.
    parts = [
        (font.render(piece, True, colour).convert_alpha(), own.get_ascent() - font.get_ascent())
        for font, piece in _pieces(text, weight, size)
        if font.size(piece)[0]
    ] or [(own.render(" ", True, colour).convert_alpha(), 0)]
    picture = parts[0][0]
    if parts[1:] or parts[0][1]:
        box = sum(part.width for part, _ in parts), max(part.height + y for part, y in parts)
        picture, x = Surface(box, SRCALPHA).convert_alpha(), 0
        for part, y in parts:
            x += picture.blit(part, (x, y)).width
    return transform.smoothscale_by(picture, 0.5) if _oversize(size) == 2 else picture
