"""The real program at the end of real pipes."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from subprocess import PIPE

import pytest

from tests import students

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.fixture
def start(tmp_path):
    """Starts the program where importing pygame would be the end of it."""
    (tmp_path / "pygame.py").write_text("raise SystemExit('pygame was imported')")

    def start(line, **variables):
        environment = os.environ | {"PYTHONPATH": str(tmp_path), **variables}
        command = [sys.executable, MAIN, *line.split()]
        return subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment)

    return start


@pytest.mark.parametrize("line", ["text", "solve 3 4 5", "arena smart random --games 3"])
def test_no_command_needs_pygame_or_any_input(start, line):
    program = start(line)
    out, err = program.communicate(timeout=60)
    assert (program.returncode, err) == (0, b"") and out


def test_pipes_carry_utf_8_whatever_the_code_page_is(start):
    program = start("text --game 123 --first p1", PYTHONIOENCODING="cp1252")
    out, err = program.communicate("\ufeff20\r\nЖеня\r\n".encode() + b"\xff\r\n3\r\n", timeout=60)
    assert (program.returncode, err) == (0, b"")
    assert (
        "Bad value: \ufffd" in out.decode() and "Женя takes 3 stones, there are 17" in out.decode()
    )


def test_a_closed_pipe_ends_it_quietly(start):
    with start("text --rule upto:1 --piles 10000 --p1 smart") as program:
        program.stdout.readline()
        program.stdout.close()
        assert (program.stderr.read(), program.wait(60)) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
def test_ctrl_c_at_a_prompt(start):
    # A shell's job in the background would hand down that Ctrl-C is ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    program = start("text")
    signal.signal(signal.SIGINT, before)
    with program:
        program.stdout.readline()
        program.send_signal(signal.SIGINT)
        assert (program.stderr.read().strip(), program.wait(60)) == (b"", 130)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
@pytest.mark.parametrize(
    ("command", "is_interrupted"),
    [("learn --against", True), ("learn --against", False), ("tournament smart", True)],
)
@pytest.mark.full_tier(every=5)
def test_ctrl_c_while_a_players_process_is_being_ended(tmp_path, command, is_interrupted):
    """The player tells when its input is closed, and then lingers, as Java does."""
    # Its first answers take longer, and one that is interrupted in them is killed outright.
    counts = "n = vars().get('n', 0) + 1; n == 9 and open(__file__ + '.playing', 'w').close()"
    player = students.program(path := tmp_path / "slow.py", f"print(1); {counts}")
    with path.open("a") as file:
        file.write("\nopen(__file__ + '.closed', 'w').close()\nimport time; time.sleep(99)")
    games = "10000000" if is_interrupted else "1"
    with subprocess.Popen(
        [sys.executable, MAIN, *command.split(), player, "--games", games],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as program:
        for sign in ["slow.py.playing"] * is_interrupted + ["slow.py.closed"]:
            while not (tmp_path / sign).exists():
                assert program.poll() is None
                time.sleep(0.01)
            program.send_signal(signal.SIGINT)
        # Whoever has pressed it twice may well hold it down.
        while is_interrupted and program.poll() is None:
            program.send_signal(signal.SIGINT)
            time.sleep(0.0002)
        told = program.stderr.read().strip()
        assert not told or (told.startswith(b"nimgame: Stopped while") and b"\n" not in told)
        assert program.wait(60) in ([130, -signal.SIGINT] if is_interrupted else [0])
    assert students.started(tmp_path) and not students.running(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="needs sh, and a device that is always full")
@pytest.mark.parametrize(
    ("line", "status", "told"),
    [
        ("solve 3 4 5 >/dev/full", 1, "No space left on device."),
        ("text >/dev/full </dev/null", 1, "No space left on device."),
        ("text 0>/dev/null", 1, "Bad file descriptor."),
        ("text <&-", 0, "Goodbye!"),
        ("text >&- </dev/null", 0, ""),
        ("review - <&-", 2, "Bad value: nothing"),
        ("solve x 2>/dev/full", 2, ""),
        (f"text --p2 {'x' * 300}.py:choose", 2, "There is no file"),
        (f"text --piles '3{' ' * 100_000}x'", 2, "Bad value: x"),
    ],
    ids=lambda value: str(value)[:24],
)
@pytest.mark.full_tier(every=5)
def test_odd_streams_and_huge_arguments_get_a_sentence(line, status, told):
    command = ["sh", "-c", f'"$0" "$1" {line}', sys.executable, MAIN]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == status and told in result.stdout + result.stderr
    assert result.stderr.count("\n") <= 1
