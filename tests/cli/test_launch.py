"""Starting the real program where it cannot run."""

import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from nimgame.cli import environment

MAIN = Path(__file__).parents[2] / "main.py"


def fails_with(**variables):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    result = subprocess.run(
        [sys.executable, "-c", "from nimgame.cli import main; main()"],
        env=environment | variables,
        cwd=MAIN.parent,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (result.returncode, result.stdout) == (1, "") and result.stderr.count("\n") == 1
    return result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display():
    assert "no display" in fails_with()


def test_with_the_old_pygame(tmp_path):
    (tmp_path / "pygame.py").write_text("__version__ = '2.6.1'")
    assert "pip uninstall pygame" in fails_with(PYTHONPATH=str(tmp_path))


@pytest.mark.parametrize("package", ["pygame", "platformdirs", "grapheme"])
def test_with_a_package_missing(tmp_path, package):
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules['{package}'] = None")
    advice = fails_with(PYTHONPATH=str(tmp_path))
    assert package in advice and "pip install ." in advice


@pytest.mark.parametrize(
    ("line", "needs_packages"),
    [
        *((it, True) for it in ("", "play --game 123", "--lang de", "worksheet --seed 1")),
        *((it, False) for it in ("--help", "worksheet --help", "solve 3 4", "learn", "text")),
        *((f"{it} smart random --games 2", False) for it in ("arena", "tournament")),
        *((it, False) for it in ("check smart --game 123", "review half/loses/88/9")),
    ],
)
def test_main_with_no_packages_runs_a_command_or_hands_it_to_the_venv(line, needs_packages):
    program = (
        "import runpy, nimgame.cli.environment as it; it.run_in_venv = print;"
        "runpy.run_path('main.py', run_name='__main__')"
    )
    command = [sys.executable, "-S", "-c", program, *line.split()]
    result = subprocess.run(command, cwd=MAIN.parent, input="", capture_output=True, text=True)
    assert result.returncode == 0 and result.stdout, result.stderr
    assert (result.stdout.split() == [".", "nimgame", *line.split()]) == needs_packages


def test_the_venv_is_filled_once_and_again_after_a_failure_or_a_change(tmp_path, monkeypatch):
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(subprocess, "call", run := Mock(return_value=5))
    monkeypatch.setattr(subprocess, "check_call", install := Mock())
    (tmp_path / ".venv").mkdir()

    def start(project, failure=None):
        (tmp_path / "pyproject.toml").write_text(project)
        install.reset_mock()
        install.side_effect = failure
        return environment.run_in_venv(".[test]", "pytest", "-x"), install.called

    assert start("old", subprocess.CalledProcessError(3, "pip")) == (3, True) and not run.called
    assert [start(it) for it in ("old", "old", "new")] == [(5, True), (5, False), (5, True)]
    program, argument = run.call_args.args[0]
    assert (program.parents[1], program.name, argument) == (tmp_path / ".venv", "pytest", "-x")
