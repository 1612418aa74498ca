"""Finding a font on the system for the letters that the game's own font lacks."""

from contextlib import suppress
from functools import cache, lru_cache

import pygame
from pygame import freetype

from nimgame.engine.reading import JOINERS
from nimgame.gui.host import Run

_font = lru_cache(maxsize=32)(pygame.Font)


def system_pen(run: Run, size: int) -> pygame.Font | None:
    """A font that has all the run's letters, made ready to shape them."""
    if not (file := _system_font(frozenset(run.text) - set(f" {JOINERS}"))):
        return None
    font = _font(file, size)
    font.set_script(run.script)
    font.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
    return font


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
    freetype.init()
    with suppress(OSError, pygame.error):
        font = freetype.Font(file, 16)
        return font.scalable and None not in font.get_metrics(letters)
    return False
