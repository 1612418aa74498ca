"""The `nimgame` command."""

import io
import os
import sys
from collections.abc import Sequence

from nimgame.cli.parser import parse
from nimgame.engine.errors import NimError
from nimgame.players.user_file import StrategyError


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return the exit status."""
    for stream, encoding in (sys.stdin, "utf-8-sig"), (sys.stdout, None):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace", line_buffering=True)
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        options.run(options)
    except (NimError, StrategyError) as error:
        print(f"nimgame: {error}.", file=sys.stderr)
        return 2 if isinstance(error, NimError) else 1
    except BrokenPipeError:
        # The reader has had enough. Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    return 0
