"""Running the command line in this process."""

import io
import shlex
from typing import NamedTuple

import pytest

from nimgame.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a command line, with each further argument as a line of input."""

    def run(line, *answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{it}\n" for it in answers)))
        # After Ctrl-C the program ignores another, which must not outlast the test.
        monkeypatch.setattr("nimgame.cli._leave_undisturbed", lambda: None)
        return Result(main(shlex.split(line)), *capsys.readouterr())

    return run
