"""Start the game from this folder; the same program as the installed `nimgame` command."""

import sys

from nimgame.cli import main
from nimgame.gui import NotInstalled

if __name__ == "__main__":
    try:
        sys.exit(main())
    except NotInstalled:
        from nimgame.cli.environment import run_in_venv

        sys.exit(run_in_venv(".", "nimgame", *sys.argv[1:]))
