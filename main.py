"""Start the game from this folder; the same program as the installed `nimgame` command."""

import sys
from importlib.util import find_spec

from nimgame.cli import main

if __name__ == "__main__":
    # The font is the one package that nothing but this game would have installed.
    if sys.argv[1:] or find_spec("font_source_sans_pro"):
        sys.exit(main())
    from nimgame.cli.environment import run_in_venv

    sys.exit(run_in_venv(".", "nimgame"))
