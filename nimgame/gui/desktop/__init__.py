"""The host for Linux, Windows and macOS. No other part of the window tells these apart.

pygame is imported late, so that bad options are answered at once, even where it is missing.
"""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING

from nimgame.gui.host import Host, Loop, Pen, Run
from nimgame.storage.disk import Disk
from nimgame.storage.file import data_file

if TYPE_CHECKING:
    from pygame import Window


class Desktop(Host):
    """Owns the loop, keeps the data in the user's folder, and borrows the system's fonts."""

    def __init__(self) -> None:
        super().__init__(Disk(data_file()))

    @property
    def has_mac_keys(self) -> bool:
        return sys.platform == "darwin"

    def open_window(self) -> Window:
        from nimgame.gui.desktop.window import open_window

        return open_window()

    def run(self, loop: Loop) -> None:
        from pygame import Clock

        loop.tick(0)
        loop.finish_starting()
        clock, seconds = Clock(), 0.0
        while loop.running:
            began = time.time()
            seconds = clock.tick(loop.tick(seconds)) / 1000
            # If the computer has slept, only the wall clock may show it.
            seconds = max(seconds, int(time.time() - began))

    def has_sound(self) -> bool:
        # With no device, Windows would try for 8 seconds, and hold everything up.
        return sys.platform != "win32" or bool(_audio_devices())

    def copy(self, text: str) -> bool:
        import pygame

        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            # Another program is holding the clipboard.
            return False
        return True

    def pasted(self) -> str:
        import pygame

        try:
            return pygame.scrap.get_text().strip("\r\n")
        except (UnicodeDecodeError, pygame.error):
            return ""

    def borrow_pen(self, run: Run, size: int) -> Pen | None:
        from nimgame.gui.desktop.fonts import system_pen

        return system_pen(run, size)


def _audio_devices() -> list[str]:
    import pygame
    from pygame._sdl2 import audio, sdl2

    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    names = audio.get_audio_device_names(False)
    # Else the mixer would take itself to be started already.
    pygame.mixer.quit()
    return names
