"""The button that copies a game's code."""

from nimgame.engine.wording import say
from nimgame.gui.host import Host
from nimgame.gui.widgets.button import Button
from nimgame.match.codes import code_of
from nimgame.match.match import Match


class CopyButton(Button):
    """Puts the game so far on the clipboard, and says so for a moment."""

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(say("Copy game"), self._copy, icon="copy")
        self._host, self._match, self._seconds_left = host, match, 0.0

    def _copy(self) -> None:
        is_copied = self._host.copy(code_of(self._match))
        self.label, self._seconds_left = (
            (say("Copied"), 1.5) if is_copied else (say("Busy. Try again"), 3)
        )

    def update(self, seconds: float) -> bool:
        self._seconds_left -= seconds
        label, self.label = self.label, self.label if self._seconds_left > 0 else say("Copy game")
        return super().update(seconds) or label != self.label
