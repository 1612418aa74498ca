"""Start the game from a checkout; the same program as the installed `nimgame` command."""

import sys

from nimgame.cli import main

if __name__ == "__main__":
    sys.exit(main())
