"""The first frame of the download in dist/, against that of the package in this Python."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmark.report import report

ROOT = Path(__file__).parents[2]
NAME = "Nim.exe" if sys.platform == "win32" else "Nim"


def launch_seconds(*command):
    """Nothing can be patched in a download, but this driver writes each frame to a file."""
    with TemporaryDirectory() as folder:
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        variables = {"SDL_VIDEO_DUMMY_SAVE_FRAMES": "1", "NIMGAME_HOME": folder, **drivers}
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, env=os.environ | variables) as game:
            while not any(Path(folder).glob("*.bmp")):
                assert game.poll() is None
                time.sleep(0.002)
            seconds = time.perf_counter() - start
            game.kill()
    return seconds


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    programs = list(ROOT.glob(f"dist/*/{NAME}"))
    if not programs:
        print("There is no download in dist/ to measure.")
    for program in programs:
        runs = [
            (launch_seconds(program), launch_seconds(sys.executable, ROOT / "main.py"))
            for _ in range(15)
        ]
        built, installed = (1000 * median(times) for times in zip(*runs, strict=True))
        detail = f"{built:.0f} ms against {installed:.0f} ms"
        report("The download's first frame", built / installed, 2, detail)
