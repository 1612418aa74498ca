"""Playing sounds through SDL's mixer."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import pygame

# No sound peaks above a quarter of full scale, so this many at once cannot clip.
CHANNELS = 4


def load_sounds(files: Iterable[Path]) -> dict[str, Callable[[float], None]]:
    """Open the audio device, if there is one, and load the files."""
    try:
        # With no device, Windows would try for 8 seconds, and hold everything up.
        if sys.platform == "win32" and not _audio_devices():
            return {}
        pygame.mixer.init(buffer=1024)
    except RuntimeError:
        return {}
    pygame.mixer.set_num_channels(CHANNELS)
    return {path.stem: partial(_play, pygame.mixer.Sound(path)) for path in files}


def _play(sound: pygame.mixer.Sound, volume: float) -> None:
    sound.set_volume(volume)
    sound.play()


def _audio_devices() -> list[str]:
    from pygame._sdl2 import audio, sdl2

    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    names = audio.get_audio_device_names(False)
    # Else the mixer would take itself to be started already.
    pygame.mixer.quit()
    return names
