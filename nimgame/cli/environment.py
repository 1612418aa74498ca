"""The folder's own virtual environment, so that one command is enough on a new computer."""

import os
import subprocess
import sys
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
            subprocess.check_call([sys.executable, "-m", "venv", folder])
            install = "-m", "pip", "install", "--quiet", "--editable", wanted
            subprocess.check_call([programs / "python", *install], cwd=ROOT)
            receipt.write_bytes(project)
        return subprocess.call([programs / program, *arguments])
    except subprocess.CalledProcessError as error:
        # Python or pip has said why.
        return error.returncode
    except KeyboardInterrupt:
        return 130
