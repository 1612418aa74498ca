"""`nimgame worksheet`: puzzles to print, and their answers."""

import argparse

from nimgame.cli.options import setup_from, with_board
from nimgame.match.match import pick_seed
from nimgame.match.piles import WINDOW_MARBLES
from nimgame.school.worksheet import worksheet


def run(options: argparse.Namespace) -> None:
    """Print the HTML."""
    setup = with_board(options, setup_from(options, WINDOW_MARBLES))
    print(worksheet(setup, pick_seed() if setup.seed is None else setup.seed), end="")
