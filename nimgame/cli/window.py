"""`nimgame` and `nimgame play`: the window."""

import argparse

from nimgame.cli.options import setup_from
from nimgame.match.match import Match
from nimgame.match.piles import WINDOW_MARBLES
from nimgame.match.setup import Setup


def run(options: argparse.Namespace) -> None:
    """Open the window as the options say."""
    run_window(setup_from(options, WINDOW_MARBLES), on_the_board=options.command == "play")


def run_window(setup: Setup, on_the_board: bool) -> None:
    """Open the window at the menu or on the board, and run it until it closes."""
    # Imported here, so that help and bad options are answered at once, even without pygame.
    from nimgame.gui import check_installation

    check_installation()
    from nimgame.gui.app import App
    from nimgame.gui.scenes.routes import ToIntro, ToPlay
    from nimgame.gui.window import open_window

    App(open_window(), ToPlay(Match(setup)) if on_the_board else ToIntro(setup)).run()
