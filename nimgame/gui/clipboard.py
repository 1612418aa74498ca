"""The desktop's clipboard."""

import pygame


def copy(text: str) -> bool:
    """Put the text on the clipboard. Returns False if another program is holding that."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def pasted() -> str:
    """The text on the clipboard, which is empty if it holds something else."""
    try:
        return pygame.scrap.get_text().strip("\r\n")
    except (UnicodeDecodeError, pygame.error):
        return ""
