"""Players such as students write, and a way to see that no process of theirs is left."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

HEAD = "def choose(position, rng):\n    "
_NOTES_ITS_ID = """import os; ORIGINAL = {!r}
with open(ORIGINAL + '.pid', 'a') as f: print(os.getpid(), file=f)
"""
FILES = {
    "best": HEAD + "return position.winning_move() or next(position.legal_moves())",
    "one": HEAD + "return 1",
    "dice": HEAD + "return rng.choice(position.legal_moves())",
    "own_dice": "import random\n" + HEAD + "return random.choice(list(position.legal_moves()))",
    "prints": "print('hi')\n" + HEAD + "print('x' * 9999); os.write(1, b'7 7\\n'); return 1",
    "loops": HEAD + "open(ORIGINAL + '.thinking', 'w').close()\n    while True: pass",
    "floods": HEAD + "while True: print('flood' * 99)",
    "raises": HEAD + "return 1 // 0",
    "exits": HEAD + "raise SystemExit",
    "dies": HEAD + "os._exit(3)",
    "asks": HEAD + "return int(input('How many?'))",
    "asks_at_once": "size = int(input('Size?'))\n" + HEAD + "return size",
    "pairs": HEAD + "return (0, 1)",
    "broken": "def choose(:",
}


@cache
def has_a_jdk():
    """A Mac has a `javac` that only offers to install one, and Java 8 has no `--version`."""
    try:
        return subprocess.run(["javac", "--version"], capture_output=True).returncode == 0
    except OSError:
        return False


def noting_its_id(path, source):
    """Write a player that notes each of its processes beside this path, though a copy is run."""
    path.write_text(_NOTES_ITS_ID.format(str(path)) + source, encoding="utf-8")


def write(folder, *names):
    folder.mkdir(exist_ok=True)
    for name in names:
        noting_its_id(folder / f"{name}.py", FILES[name])
    return folder


def program(path, source):
    """A player for `run:`, which gets each line as `words`."""
    loop = f"import sys\nfor line in sys.stdin:\n    words = line.split()\n    {source}"
    noting_its_id(path, f"{loop}\n    sys.stdout.flush()")
    return f'run:"{sys.executable}" "{path}"'


def started(folder):
    return [int(it) for file in folder.glob("*.pid") for it in file.read_text().split()]


def running(folder):
    return [it for it in started(folder) if _is_running(it)]


def _is_running(pid):
    if sys.platform == "win32":
        import _winapi

        try:
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid)
        except OSError:
            return False
        return _winapi.WaitForSingleObject(handle, 2000) == _winapi.WAIT_TIMEOUT
    try:
        os.kill(pid, 0)
        # An orphan that has been killed may be left uncollected.
        return sys.platform != "linux" or " Z " not in Path(f"/proc/{pid}/stat").read_text()
    except (ProcessLookupError, FileNotFoundError):
        return False


KNOWS_123 = "def choose(pile):\n    return (pile - 1) % 4 or 1\n"
FULL_MARKS = {"right": 15, "illegal": 0, "problem": None, "first_wrong": None}
