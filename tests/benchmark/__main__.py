"""Measure the game's speed and memory: `python -m tests.benchmark [PART ...]`.

It needs Linux and Xvfb. It reports, and never fails. Each part runs in a process of its own.
"""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from tests.xvfb import x_server

PARTS = ["engine", "records", "frames", "process", "memory"]

with x_server("3840x2160") as variables, TemporaryDirectory() as folder:
    environment = os.environ | variables | {"SDL_AUDIODRIVER": "dummy"}
    for number, part in enumerate(sys.argv[1:] or PARTS):
        environment["NIMGAME_HOME"] = f"{folder}/{number}"
        subprocess.run(
            [sys.executable, "-m", f"tests.benchmark.{part}"], env=environment, check=True
        )
