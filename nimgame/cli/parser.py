"""The commands, and their help."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

from nimgame.cli.options import add_setup_options
from nimgame.engine.errors import NimError
from nimgame.engine.reading import printable

VERSION = "0.1.0"

_EXAMPLES = """\
examples:
  nimgame                                    open the menu
  nimgame play --name1 Sam --seed 123456789  half the pile, the same deal for a whole class
  nimgame play --game 123 --piles 20         take 1, 2 or 3 from 20
  nimgame play --rule moore:2 --piles 3,4,5  a game of your own
  nimgame play --p1 novice --p2 perfect      watch two computers
"""


class _Parser(argparse.ArgumentParser):
    """Fails in one sentence, like everything else, instead of printing its usage."""

    def error(self, message: str) -> NoReturn:
        raise NimError(f"{printable(message)} (see nimgame --help)")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The options on a command line."""
    # With a space in front, `-5,3` is a value to be explained, and not an unknown option.
    return _make_parser().parse_args([re.sub(r"^(?=-\d)", " ", word) for word in arguments])


def _make_parser() -> argparse.ArgumentParser:
    # Abbreviated options are off, since a new option could make one ambiguous.
    parser = _Parser(
        prog="nimgame",
        description="Play Nim. With no command, the window opens at its menu.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"nimgame {VERSION}")
    add_setup_options(parser)
    commands = parser.add_subparsers(dest="command", title="commands")
    play = commands.add_parser(
        "play",
        help="open the window on the board",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add_setup_options(play)
    return parser
