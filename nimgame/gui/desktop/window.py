"""Opening the window, or saying why it cannot be opened."""

import os
import sys

import pygame

from nimgame.gui import FOLDER
from nimgame.gui.frame import DESIGN_SIZE

SMALLEST_SIZE, _NARROWEST_AT_FIRST = (400, 450), 800
_UNSEEN_DRIVERS = "offscreen", "dummy", "evdev"


def open_window() -> pygame.Window:
    """A resizable window that fits the desktop. Raises SystemExit with advice if there is none."""
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & set(os.environ):
        # Wayland cannot be reached, and trying it would print an error of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
        # With no display, SDL falls back to a driver that runs the game where nobody sees it.
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
            raise pygame.error("none was found")
        size = first_size(pygame.display.get_desktop_sizes()[0])
        window = pygame.Window("Nim", size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise SystemExit(
            f"nimgame: There is no display to open a window on ({error}), "
            "so run this on a desktop, or play in the terminal with `nimgame text`."
        ) from None
    window.minimum_size = SMALLEST_SIZE
    # On a Mac this is the Dock's icon, and elsewhere that of the title bar.
    icon = "icon_large.png" if sys.platform == "darwin" else "icon.png"
    window.set_icon(pygame.image.load(FOLDER / "images" / icon))
    pygame.font.init()
    pygame.key.set_repeat(350, 40)
    pygame.key.stop_text_input()
    return window


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """1280×720, larger on a desktop above 1080 lines, and smaller where that would not fit."""
    width, height = DESIGN_SIZE
    scale = min(max(1, desktop[1] / 1080), 0.96 * desktop[0] / width, 0.9 * desktop[1] / height)
    scale = max(scale, _NARROWEST_AT_FIRST / width)
    return round(width * scale), round(height * scale)
