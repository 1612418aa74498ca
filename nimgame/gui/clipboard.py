"""The desktop's clipboard."""

import pygame

copy = pygame.scrap.put_text


def pasted() -> str:
    """The text on the clipboard, which is empty if it holds something else."""
    try:
        return pygame.scrap.get_text().strip("\r\n")
    except (UnicodeDecodeError, pygame.error):
        return ""
