"""The folder's own virtual environment, so that one command is enough on a new computer."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run_in_venv(wanted: str, program: str, *arguments: str) -> int:
    """Run a program of `.venv`, after installing what is wanted if `pyproject.toml` has changed."""
    folder = ROOT / ".venv"
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    receipt = folder / f"installed-for-{program}"
    project = (ROOT / "pyproject.toml").read_bytes()
    try:
        if not (receipt.exists() and receipt.read_bytes() == project):
            print("Installing into .venv. This happens once, in about a minute.", file=sys.stderr)
            # The command's own output may be going into a file.
            call = partial(subprocess.check_call, cwd=ROOT, stdout=sys.stderr)
            call([sys.executable, "-m", "venv", folder])
            call([programs / "python", "-m", "pip", "install", "--quiet", "--editable", wanted])
            receipt.write_bytes(project)
        return subprocess.call([programs / program, *arguments])
    except subprocess.CalledProcessError as error:
        # Python or pip has said why.
        return error.returncode
    except KeyboardInterrupt:
        return 130
