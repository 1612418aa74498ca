"""Build the site into dist/site: `python .ci/site/build.py`.

The toolchain, the sources and what is compiled from them are kept in build/site, or in the folder
that NIMGAME_SITE_CACHE names.
"""

import hashlib
import os
import re
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import patches
from sources import SOURCES, TOOLCHAIN, debian_mirror, fetch, unpack

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CACHE = Path(os.environ.get("NIMGAME_SITE_CACHE") or ROOT / "build" / "site").resolve()


def lacking() -> list[str]:
    """What a first build needs, and this computer does not have."""
    needs = {
        "micromamba, which fetches Emscripten from conda-forge": shutil.which("micromamba"),
        "tclsh, with which SQLite puts its source together (Debian: tcl)": shutil.which("tclsh"),
        "a C compiler for the same (Debian: gcc)": shutil.which("cc"),
        'the build extra: pip install -e ".[build]"': find_spec("unearth"),
        "a Debian mirror, for the libraries' sources: set DEBIAN_MIRROR": debian_mirror(),
    }
    return [need for need, found in needs.items() if not found]


def run(step: str, *command: object, folder: Path = ROOT) -> None:
    """Run a tool, and show what it says only if it fails."""
    print(step, flush=True)
    done = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{(done.stdout + done.stderr)[-4000:]}\n{step} failed.")


def named_for(kind: str, recipe: bytes) -> Path:
    """A folder of the cache that is used for as long as its recipe stays the same."""
    return CACHE / f"{kind}-{hashlib.sha256(recipe).hexdigest()[:12]}"


def write_python_header(work: Path) -> None:
    """Make pyconfig.h from the values that Pyodide records, which saves configuring Python."""
    recorded: dict[str, Any] = {}
    with ZipFile(work / "pyodide" / "python_stdlib.zip") as library:
        (name,) = (it for it in library.namelist() if it.startswith("_sysconfigdata"))
        exec(library.read(name), recorded)
    wanted = re.findall(r"(?m)^#\s*undef (\w+)", (work / "python" / "pyconfig.h.in").read_text())
    values = {"_GNU_SOURCE": 1} | {
        it: v for it in wanted if (v := recorded["build_time_vars"].get(it))
    }
    lines = (f"#define {name} {value}\n" for name, value in values.items())
    (work / "python" / "Include" / "pyconfig.h").write_text("".join(["#pragma once\n", *lines]))


def main() -> None:
    """Fetch and compile whatever the cache lacks, and then pack the site."""
    tools = named_for("tools", repr(TOOLCHAIN).encode())
    recipe = "sources.py", "patches.py", "wasm.mk"
    work = named_for("wasm", b"".join((HERE / it).read_bytes() for it in recipe))
    is_compiled, has_tools = (work / "done").exists(), (tools / "done").exists()
    if not (is_compiled and has_tools) and (needs := lacking()):
        raise SystemExit("\n- ".join(["Building the site needs:", *needs]))
    os.environ["PATH"] = f"{tools / 'bin'}{os.pathsep}{os.environ['PATH']}"
    if not has_tools:
        shutil.rmtree(tools, ignore_errors=True)
        create = "micromamba", "create", "--yes", "--channel", "conda-forge", "--prefix", tools
        run("Fetching the toolchain", *create, *TOOLCHAIN)
        (tools / "done").touch()
    emscripten = next(tools.glob("lib/emscripten-*"))
    if not is_compiled:
        print("Fetching the sources", flush=True)
        shutil.rmtree(work, ignore_errors=True)
        for name, source in SOURCES.items():
            unpack(fetch(source, CACHE / "archives"), work / name)
        patches.apply(work)
        write_python_header(work)
        # make cannot take a path with a space in it, and a checkout's may have one.
        (work / "emscripten").symlink_to(emscripten)
        shutil.copy(HERE / "wasm.mk", work / "Makefile")
        make = "make", f"-j{os.cpu_count()}", "EMSCRIPTEN=emscripten"
        run("Compiling, which takes a minute or two", *make, folder=work)
        (work / "done").touch()
    # Only the toolchain's Python is sure to write the bytecode that Pyodide reads.
    site = ROOT / "dist" / "site"
    run("Packing", tools / "bin" / "python", HERE / "pack.py", work, site)
    size = sum(it.stat().st_size for it in site.rglob("*") if it.is_file())
    print(f"{site.relative_to(ROOT)}: {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
