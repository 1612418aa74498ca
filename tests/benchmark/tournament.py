"""What a tournament costs, with players that answer at once."""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from timeit import repeat

from tests.benchmark.report import report

ECHO = "import sys\nfor line in sys.stdin.buffer: sys.stdout.buffer.write(line); sys.stdout.flush()"
PILE = 40


def round_trip():
    """A line there and back, between two processes that do nothing else."""
    pipe, trips = subprocess.PIPE, 20_000
    with subprocess.Popen([sys.executable, "-c", ECHO], stdin=pipe, stdout=pipe) as echo:
        times = []
        for _ in range(5):
            start = perf_counter()
            for _ in range(trips):
                echo.stdin.write(b"upto:3 loses 0 1 21\n")
                echo.stdin.flush()
                echo.stdout.readline()
            times.append((perf_counter() - start) / trips)
    return sorted(times)[2]


def megabytes(pid):
    """Of a process and its children. Memory that several share is counted once."""
    try:
        own = int(re.search(r"Pss:\s*(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1])
        lists = [it.read_text() for it in Path(f"/proc/{pid}/task").glob("*/children")]
    except (OSError, TypeError):
        return 0
    return own / 1000 + sum(map(megabytes, " ".join(lists).split()))


def tournament(players, games):
    """Its seconds, and its peak of megabytes. Each game has PILE moves."""
    with TemporaryDirectory() as folder:
        for number in range(players):
            Path(folder, f"p{number}.py").write_text("def choose(position, rng): return 1")
        line = f"main.py tournament {folder} --game 123 --piles {PILE} --games {games}".split()
        start, peak = perf_counter(), 0
        with subprocess.Popen([sys.executable, *line], stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                peak = max(peak, megabytes(process.pid))
                for _ in range(50 if process.poll() is None else 0):
                    sleep(0.01 * (process.poll() is None))
        return perf_counter() - start, peak


def seconds_of(line, files):
    """The best of three runs of a command on a folder of these files."""
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text)
        command = [sys.executable, "main.py", *line.split(), folder]
        return min(repeat(lambda: subprocess.check_output(command), number=1, repeat=3))


def checking():
    files = {f"p{it}.py": "def choose(pile): return 1" for it in range(30)}
    took, bare = seconds_of("check", files), [sys.executable, "-c", "import nimgame"]
    baseline = min(repeat(lambda: subprocess.check_call(bare), number=30, repeat=3))
    report("Checking 30, against 30 interpreters", took / baseline, 2, f"{took:.1f} s")


def crashing():
    bot = "class Bot {{ static int move(int pile) {{ return 1 / (pile % {}); }} }}".format
    sound = {f"p{it}.java": bot("1 + 1") for it in range(3)}
    without = seconds_of("tournament", sound)
    took = seconds_of("tournament", sound | {"crashes.java": bot("7 == 0 ? 0 : 1")})
    report("With a Java entry that crashes, to without", took / without, 2, f"{took:.1f} s")


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    tournament(2, 2)
    checking()
    crashing()
    bare = round_trip()
    move = (tournament(2, 4002)[0] - tournament(2, 2)[0]) / (4000 * PILE)
    detail = f"{move * 1e6:.0f} µs against {bare * 1e6:.0f} µs"
    report("A tournament's move, against a round trip", move / bare, 5, detail)
    (few_seconds, few_megabytes), (seconds, size) = tournament(10, 100), tournament(30, 100)
    report(
        "Time per game, 30 players against 10",
        seconds / 435 / (few_seconds / 45),
        1.1,
        f"{seconds:.0f} s",
    )
    report(
        "Memory per player, 30 against 10", size / 30 / (few_megabytes / 10), 1.1, f"{size:.0f} MB"
    )
