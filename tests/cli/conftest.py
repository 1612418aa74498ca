"""Running the command line in this process."""

import io
import json
import shlex
import zipfile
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


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    """Writes files under the working folder. A dict in the place of a text is a zip of it."""
    monkeypatch.chdir(tmp_path)

    def content(it):
        if not isinstance(it, dict):
            return it if isinstance(it, bytes) else it.encode()
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
            for name, inner in it.items():
                zipped.writestr(name, content(inner))
        return packed.getvalue()

    def write(files):
        for name, it in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content(it))

    return write


@pytest.fixture
def marks(run):
    """Checks players on One, two, three. Gives each one's marks, and why each other is skipped."""

    def check(line, game="--game 123"):
        outcome = run(f"check {line} {game} --json")
        assert (outcome.status, outcome.err) == (0, "")
        found = json.loads(outcome.out)
        skipped = {it["name"]: it["why"] for it in found["skipped"]}
        return {it.pop("name"): it for it in found["players"]}, skipped

    return check
