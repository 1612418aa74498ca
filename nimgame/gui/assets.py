"""Finding and loading the pictures."""

from functools import cache

import pygame

from nimgame.gui import FOLDER


@cache
def image_names() -> list[str]:
    """The name of every picture."""
    return sorted(path.stem for path in (FOLDER / "images").glob("*.png"))


@cache
def image(name: str) -> pygame.Surface:
    """A picture, read once."""
    return pygame.image.load(FOLDER / "images" / f"{name}.png").convert_alpha()
