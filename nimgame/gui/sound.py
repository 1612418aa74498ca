"""Playing the sounds."""

import pygame

from nimgame.gui.assets import FOLDER
from nimgame.gui.host import Host
from nimgame.gui.settings import Settings

CLICK_PITCHES = 5
# No sound peaks above a quarter of full scale, so this many at once cannot clip.
CHANNELS = 4


class Speaker:
    """Plays sounds by name. It is silent until started, and for good without an audio device."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def start(self, host: Host) -> None:
        """Open the audio device and load the sounds."""
        try:
            if not host.has_sound():
                return
            pygame.mixer.init(buffer=1024)
        except RuntimeError:
            return
        pygame.mixer.set_num_channels(CHANNELS)
        files = (FOLDER / "sounds").glob("*.wav")
        self._sounds = {path.stem: pygame.mixer.Sound(path) for path in files}

    def play(self, name: str) -> None:
        """Play a sound at the volume that is set."""
        if self._sounds and not self._settings.muted:
            sound = self._sounds[name]
            # Squared, so that equal steps of the setting sound about equal.
            sound.set_volume((self._settings.volume / 100) ** 2)
            sound.play()
