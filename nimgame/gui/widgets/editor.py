"""Editing one line of text, without a screen."""

import re

import pygame

from nimgame.engine.reading import TIGHT_SPACES, printable
from nimgame.gui.input import Key
from nimgame.gui.widgets.base import Binding

# Far more than any field accepts, so that a mistake is kept, but a pasted book is not.
_LONGEST_TEXT = 200


class Editor:
    """A caret and a selection, which runs from the anchor to the caret, over a bound text."""

    def __init__(self, text: Binding[str]) -> None:
        self.text = text
        self.caret = self.anchor = 0

    @property
    def span(self) -> tuple[int, int]:
        """The start and end of the selection."""
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def move_to(self, index: int, selecting: bool = False) -> None:
        """Put the caret here."""
        self.caret = max(0, min(index, len(self.text.get())))
        if not selecting:
            self.anchor = self.caret

    def select_all(self) -> None:
        """Select the whole text."""
        self.anchor, self.caret = 0, len(self.text.get())

    def insert(self, typed: str) -> None:
        """Replace the selection."""
        text, (start, end) = self.text.get(), self.span
        # A tight space may be part of a number, so it must reach whatever reads the field.
        kept = (it if it in TIGHT_SPACES else printable(it) for it in typed)
        typed = "".join(kept)[: max(0, _LONGEST_TEXT - len(text) + end - start)]
        self.text.put(text[:start] + typed + text[end:])
        self.move_to(start + len(typed))

    def key(self, key: Key) -> bool:
        """Obey an editing key. Returns whether it was one."""
        start, end = self.span
        match key.code:
            case pygame.K_LEFT | pygame.K_RIGHT if start != end and not key.shift:
                self.move_to(start if key.code == pygame.K_LEFT else end)
            case pygame.K_LEFT | pygame.K_RIGHT:
                self.move_to(self._next_stop(key), key.shift)
            case pygame.K_HOME | pygame.K_END:
                self.move_to(0 if key.code == pygame.K_HOME else len(self.text.get()), key.shift)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                if start == end:
                    self.move_to(self._next_stop(key), selecting=True)
                self.insert("")
            case pygame.K_a if key.command:
                self.select_all()
            case _:
                return False
        return True

    def _next_stop(self, key: Key) -> int:
        """One character from the caret in the key's direction or, with Ctrl, one word."""
        text = self.text.get()
        backwards = key.code in (pygame.K_LEFT, pygame.K_BACKSPACE)
        ahead = text[: self.caret][::-1] if backwards else text[self.caret :]
        word = re.match(r" *[^ ]*", ahead)
        distance = word.end() if word and key.command else 1
        return self.caret - distance if backwards else self.caret + distance
