"""Finding and loading the pictures."""

from functools import cache
from pathlib import Path

import pygame

# A wheel holds the assets inside the package; a checkout holds them beside it.
_PACKAGE = Path(__file__).parents[1]
FOLDER = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


@cache
def image_names() -> list[str]:
    """The name of every picture."""
    return sorted(path.stem for path in (FOLDER / "images").glob("*.png"))


@cache
def image(name: str) -> pygame.Surface:
    """A picture, read once."""
    return pygame.image.load(FOLDER / "images" / f"{name}.png").convert_alpha()
