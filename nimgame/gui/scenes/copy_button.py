"""The button that copies a game's code."""

from nimgame.gui import clipboard
from nimgame.gui.widgets.button import Button
from nimgame.match.codes import code_of
from nimgame.match.match import Match


class CopyButton(Button):
    """Puts the game so far on the clipboard, and says so for a moment."""

    def __init__(self, match: Match) -> None:
        super().__init__("Copy game", self._copy)
        self._match, self._seconds_left = match, 0.0

    def _copy(self) -> None:
        is_copied = clipboard.copy(code_of(self._match))
        self.label, self._seconds_left = ("Copied", 1.5) if is_copied else ("Busy. Try again", 3)

    def update(self, seconds: float) -> bool:
        self._seconds_left -= seconds
        label, self.label = self.label, self.label if self._seconds_left > 0 else "Copy game"
        return super().update(seconds) or label != self.label
