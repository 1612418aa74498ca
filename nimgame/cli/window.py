"""`nimgame` and `nimgame play`: the window."""

import argparse

from nimgame.cli.options import read_option, setup_from
from nimgame.engine.errors import NimError
from nimgame.match.codes import match_from, read_code
from nimgame.match.match import Match
from nimgame.match.piles import WINDOW_MARBLES
from nimgame.match.presets import CUSTOM
from nimgame.match.setup import Setup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that only `play` has."""
    parser.add_argument("--code", help="a game code to play on from or, if finished, to review")


def run(options: argparse.Namespace) -> None:
    """Open the window as the options say."""
    start: Setup | Match
    played = read_option(options, "code", lambda text: read_code(text, WINDOW_MARBLES), None)
    if played:
        for name in ("game", "rule", "piles", "last", "first"):
            if name in options:
                raise NimError(f"--{name} does not go with --code, which holds the whole game")
        start = match_from(played, setup_from(options, WINDOW_MARBLES, CUSTOM))
    else:
        setup = setup_from(options, WINDOW_MARBLES)
        start = Match(setup) if options.command else setup
    run_window(start, classroom="classroom" in options)


def run_window(start: Setup | Match, classroom: bool) -> None:
    """Open the window at the menu with a setup, or on a match, and run it until it closes."""
    # Imported here, so that help and bad options are answered at once, even without pygame.
    from nimgame.gui import check_installation

    check_installation()
    from nimgame.gui.app import App
    from nimgame.gui.scenes.routes import ToIntro, to_match
    from nimgame.gui.settings import Settings
    from nimgame.gui.window import open_window

    route = ToIntro(start) if isinstance(start, Setup) else to_match(start)
    App(open_window(), route, Settings(classroom=classroom)).run()
