"""`nimgame play`, and `nimgame` with no command: opening the window."""

import argparse
import gc
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from nimgame.cli.opening import opened_by, opened_with, refuse_outside_players
from nimgame.gui import check_installation
from nimgame.gui.state.routes import Opened
from nimgame.school.lessons import LESSONS
from nimgame.storage.file import Disk, data_file
from nimgame.storage.store import Store

if TYPE_CHECKING:
    from nimgame.gui.hosts import Host


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that only `play` has."""
    parser.add_argument("--resume", action="store_true", help="continue the unfinished game")
    parser.add_argument(
        "--stage", metavar="N", help="open this stage of the ladder, even if locked"
    )
    parser.add_argument("--code", help="a game code to play on from or, if finished, to review")
    parser.add_argument(
        "--lesson", metavar="|".join(LESSONS), help="open a lesson; with --classroom, for pupils"
    )
    for name, text in (
        ("--endless", "open Endless; with --seed, everyone gets the same doors"),
        ("--today", "open today's three rounds"),
    ):
        parser.add_argument(name, action="store_true", default=None, help=text)
    parser.add_argument(
        "--class", metavar="NAME", help="the class that this pupil's hand-ins belong to"
    )


def run(options: argparse.Namespace) -> None:
    """Open the window on the desktop, as the options say."""
    # Start-up makes many objects and frees few. The app turns this back on after its first frame.
    gc.disable()
    check_installation()
    from nimgame.gui.hosts.desktop import Desktop

    store = Store(Disk(data_file()))
    with closing(store.database):
        run_window(opened_with(options, store), Desktop(store))


def run_on(host: "Host", options: argparse.Namespace) -> None:
    """Open the window on another host, as the options say."""
    if not host.runs_outside_players:
        refuse_outside_players(options)
    run_window(opened_with(options, host.store), host)


def run_window(opened: Opened, host: "Host") -> None:
    """Make the app, and have the host run it."""
    from nimgame.gui.app import App

    host.run(App(host, opened, partial(opened_by, store=host.store)))
