"""Opening the window. With no arguments this is all of the command line that is needed."""

import gc
import os
from collections.abc import Callable
from contextlib import closing
from functools import partial
from importlib import import_module

from nimgame.gui import check_installation
from nimgame.gui.host import Host
from nimgame.gui.scenes.routes import Opened, ToIntro
from nimgame.storage.store import Store


def run_on_the_desktop(
    opened_with: Callable[[Store], Opened] = lambda store: Opened(ToIntro()),
) -> None:
    """Open the window where the function says, by default at the menu."""
    from nimgame.gui.desktop import Desktop

    if not os.environ.get("NIMGAME_HOME", "").strip():
        check_installation("platformdirs")
    host = Desktop()
    with closing(host.store.database):
        run_window(opened_with(host.store), host)


def run_window(opened: Opened, host: Host) -> None:
    """Open the window there, and have the host run it."""
    # Starting makes much and drops little. The app switches this back on after its first frame.
    gc.disable()
    check_installation("font_source_sans_pro", "pygame")
    # Imported here, so that help and bad options are answered at once, even without pygame.
    from nimgame.gui.app import App

    host.run(App(host, opened, partial(_read_link, host.store)))


def _read_link(store: Store, link: str) -> Opened:
    # Like a command's module, this is found by name: it needs the parser, which needs this module.
    opened: Opened = import_module("nimgame.cli.links").opened_by(link, store)
    return opened
