"""`python -m tests` installs what the tests need, and hands its arguments to pytest."""

import sys

from nimgame.cli.environment import run_in_venv

sys.exit(run_in_venv(".[test]", "pytest", *sys.argv[1:]))
