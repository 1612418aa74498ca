"""Players such as students write, and a way to see that no process of theirs is left."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

HEAD = "def choose(position, rng):\n    "
NOTES_ITS_ID = "import os\nwith open(__file__ + '.pid', 'a') as f: print(os.getpid(), file=f)\n"
FILES = {
    "best": HEAD + "return position.winning_move() or next(position.legal_moves())",
    "one": HEAD + "return 1",
    "dice": HEAD + "return rng.choice(position.legal_moves())",
    "own_dice": "import random\n" + HEAD + "return random.choice(list(position.legal_moves()))",
    "prints": "print('hi')\n" + HEAD + "print('x' * 9999); os.write(1, b'7 7\\n'); return 1",
    "loops": HEAD + "open(__file__ + '.thinking', 'w').close()\n    while True: pass",
    "floods": HEAD + "while True: print('flood' * 99)",
    "raises": HEAD + "return 1 // 0",
    "exits": HEAD + "raise SystemExit",
    "dies": HEAD + "os._exit(3)",
    "asks": HEAD + "return int(input('How many?'))",
    "asks_at_once": "size = input('Size?')\n" + HEAD + "return 1",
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


def write(folder, *names):
    folder.mkdir(exist_ok=True)
    for name in names:
        (folder / f"{name}.py").write_text(NOTES_ITS_ID + FILES[name], encoding="utf-8")
    return folder


def program(path, source):
    """A player for `run:`, which gets each line as `words`."""
    loop = f"import sys\nfor line in sys.stdin:\n    words = line.split()\n    {source}"
    path.write_text(f"{NOTES_ITS_ID}{loop}\n    sys.stdout.flush()", encoding="utf-8")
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
