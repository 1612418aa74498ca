"""The real program seen from outside: how soon it shows a frame, and what waiting costs."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tests.benchmark.report import report

# Both programs get a window that ends the process as soon as it has shown a frame.
UNTIL_THE_FIRST_FRAME = """
import os
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame
class Window(pygame.Window):
    def __init__(self, title, size, **options):
        super().__init__(title, (1280, 720), **options)
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
"""
BARE = "pygame.display.init(); w = Window('', None); w.get_surface().fill('blue'); w.flip()"
GAME = "from nimgame.cli import main; main([])"


def launch_seconds(program):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", UNTIL_THE_FIRST_FRAME + program], check=True)
    return time.perf_counter() - start


def processor_seconds(pid):
    """The time that all the process's threads have spent running."""
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in tasks) / 1e9


def waiting_percent(*arguments):
    with subprocess.Popen([sys.executable, "main.py", *arguments]) as game:
        time.sleep(4)
        before = processor_seconds(game.pid)
        time.sleep(10)
        used = processor_seconds(game.pid) - before
        game.terminate()
    return 100 * used / 10


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    runs = [(launch_seconds(GAME), launch_seconds(BARE)) for _ in range(15)]
    game, bare = (1000 * median(times) for times in zip(*runs, strict=True))
    report("Launch to first frame", game / bare, "×", 2, f"{game:.0f} ms against {bare:.0f} ms")
    report("Waiting in Intro", waiting_percent(), "%", 1.5, "of a core")
    percent = waiting_percent("play", "--piles", "100", "--first", "p1")
    report("Waiting in Play", percent, "%", 1.5, "of a core")
    percent = waiting_percent("play", "--code", "half/loses/4/1,1,1,1")
    report("Waiting in the review", percent, "%", 1.5, "of a core")
