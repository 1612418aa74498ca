"""The button that copies something."""

from collections.abc import Callable

from nimgame.engine.wording import say
from nimgame.gui.host import Host
from nimgame.gui.widgets.button import Button


class CopyButton(Button):
    """Puts a text on the clipboard, and says so for a moment."""

    def __init__(self, host: Host, label: str, text: Callable[[], str]) -> None:
        super().__init__(label, self._copy, icon="copy")
        self._host, self._label, self._text, self._seconds_left = host, label, text, 0.0

    def _copy(self) -> None:
        self.label, self._seconds_left = (
            (say("Copied"), 1.5) if self._host.copy(self._text()) else (say("Busy. Try again"), 3)
        )

    def update(self, seconds: float) -> bool:
        self._seconds_left -= seconds
        label = self.label
        self.label = self.label if self._seconds_left > 0 else self._label
        return super().update(seconds) or label != self.label
