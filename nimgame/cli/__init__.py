"""The `nimgame` command."""

import sys
from collections.abc import Sequence

from nimgame.cli.options import setup_from
from nimgame.cli.parser import parse
from nimgame.cli.window import run_window
from nimgame.engine.errors import NimError


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return the exit status."""
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        run_window(setup_from(options), on_the_board=options.command == "play")
    except NimError as error:
        print(f"nimgame: {error}.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
