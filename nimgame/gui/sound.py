"""Playing the sounds."""

from collections.abc import Callable

from nimgame.gui import FOLDER
from nimgame.gui.host import Host
from nimgame.gui.settings import Settings

CLICK_PITCHES = 5


class Speaker:
    """Plays sounds by name. It is silent until started, and for good without an audio device."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, Callable[[float], None]] = {}

    def start(self, host: Host) -> None:
        """Have the host load the sounds."""
        self._sounds = host.load_sounds((FOLDER / "sounds").glob("*.wav"))

    def play(self, name: str) -> None:
        """Play a sound at the volume that is set."""
        if self._sounds and not self._settings.muted:
            # Squared, so that equal steps of the setting sound about equal.
            self._sounds[name]((self._settings.volume / 100) ** 2)
