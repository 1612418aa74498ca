"""Starting the real program where it cannot run."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

MAIN = Path(__file__).parents[2] / "main.py"


def fails_with(**variables):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    result = subprocess.run(
        [sys.executable, MAIN],
        env=environment | variables,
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


def test_with_no_pygame(tmp_path):
    (tmp_path / "pygame.py").write_text("raise ImportError('No module named pygame')")
    assert "pip install ." in fails_with(PYTHONPATH=str(tmp_path))
