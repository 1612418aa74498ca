"""Finding a font on the system for the letters that the game's own font lacks."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import pygame

from nimgame.engine.reading import JOINERS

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


class Run(NamedTuple):
    """A stretch of text in one script, with a system font for it or else the game's own."""

    text: str
    font: str | None = None
    script: str = "Latn"
    right_to_left: bool = False


def own_font(weight: str) -> str:
    """The file of the game's font."""
    return str(Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.ttf"))


@lru_cache(maxsize=256)
def runs(text: str) -> list[Run]:
    """The text from left to right. Letters that no font has stay with the game's, as boxes."""
    if text.isascii():
        return [Run(text)]
    found = []
    for script, group in groupby(zip(_scripts(text), text, strict=True), key=lambda it: it[0]):
        part = "".join(letter for _, letter in group)
        if font := script and _system_font(frozenset(part) - set(f" {JOINERS}")):
            backwards = any(unicodedata.bidirectional(it) in ("R", "AL") for it in part)
            code = _CODES.get(script, script[:4].title().ljust(4, "x"))
            found.append(Run(part, font, code, backwards))
        else:
            found.append(Run(part.translate(dict.fromkeys(map(ord, JOINERS)))))
    return found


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
    if letter.isascii() or _has(own_font("Regular"), letter):
        return ""
    return unicodedata.name(letter, "UNKNOWN").replace("-", " ").split()[0]


@lru_cache(maxsize=256)
def _system_font(letters: frozenset[str]) -> str | None:
    files = _system_fonts()
    for index, file in enumerate(files):
        if _has(file, "".join(letters)):
            # As a name is typed, its next letter then finds the same font at once.
            files.insert(0, files.pop(index))
            return file
    return None


@cache
def _system_fonts() -> list[str]:
    """A bold file of each family, plain ones first."""
    names = sorted(
        pygame.font.get_fonts(),
        key=lambda it: (not it.startswith("notosans"), "sans" not in it, it),
    )
    return [file for name in names if (file := pygame.font.match_font(name, bold=True))]


def _has(file: str, letters: str) -> bool:
    # Only this module reveals a missing letter, and most runs of the game never need it.
    from pygame import freetype

    freetype.init()
    with suppress(OSError, pygame.error):
        font = freetype.Font(file, 16)
        return font.scalable and None not in font.get_metrics(letters)
    return False
