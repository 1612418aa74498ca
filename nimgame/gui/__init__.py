"""The window. No other part of the package imports pygame."""

import os
from importlib.util import find_spec
from pathlib import Path

# A wheel holds the assets inside the package; a checkout holds them beside it.
_PACKAGE = Path(__file__).parents[1]
FOLDER = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
DESIGN_SIZE = 1280, 720
"""The window at which a layout unit is one pixel."""
_PACKAGES = "pygame", "font_source_sans_pro", "grapheme", "platformdirs", "segno"

# SDL reads these when pygame is imported or started, so they are set before any module here runs.
for _name, _value in {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # Windows then counts the desktop, the window and the mouse all in pixels.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    # A Mac's green button would switch to full screen without telling the setting. Now it zooms.
    "SDL_VIDEO_MAC_FULLSCREEN_SPACES": "0",
    # Else a Mac would put the full screen above every other window, even after Cmd+Tab.
    "SDL_ALLOW_TOPMOST": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "nimgame",
    # Closing the window asks first during a game, while a signal to quit is obeyed at once.
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
}.items():
    os.environ.setdefault(_name, _value)


class NotInstalled(SystemExit):
    """This Python lacks a package of the game's, and the command has done nothing yet."""


def check_installation() -> None:
    """Raise NotInstalled, with advice, unless the game's packages are all there."""
    if missing := [name for name in _PACKAGES if not find_spec(name)]:
        raise NotInstalled(
            f"nimgame: The package {missing[0]} is missing, "
            "so run `python -m pip install .` in the game's folder."
        )
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise NotInstalled(
            "nimgame: The old pygame is installed in place of pygame-ce, so run "
            "`python -m pip uninstall pygame pygame-ce` and then `python -m pip install pygame-ce`."
        )
