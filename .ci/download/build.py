"""Build the download for this system into dist/: `python .ci/download/build.py`."""

import platform
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib.metadata import distribution, version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

HERE = Path(__file__).resolve().parent
DIST = HERE.parents[1] / "dist"
SYSTEMS = {"win32": "windows", "darwin": "macos"}
LICENCES = {
    "pygame-ce": "LGPL.txt",
    "font-source-sans-pro": "LICENSE.txt",
    "platformdirs": "LICENSE",
    "pyinstaller": "COPYING.txt",
}


def run(module: str, *arguments: object) -> None:
    """Run a tool of the `build` extra."""
    subprocess.run([sys.executable, "-m", module, *map(str, arguments)], check=True)


def gather_licences(folder: Path, work: Path) -> None:
    """Copy each from its owner: Python's, the packages', and those of pygame-ce's libraries."""
    folder.mkdir()
    homes = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    python = next(file for home in homes for file in home.glob("LICENSE*.txt"))
    shutil.copy(python, folder / f"python-{platform.python_version()}.txt")
    for package, name in LICENCES.items():
        file = next(it for it in distribution(package).files or () if it.name == name)
        shutil.copy(file.locate(), folder / f"{package}-{version(package)}.txt")
    # Its wheel has the libraries, but only its source has their licences.
    source = f"pygame-ce=={version('pygame-ce')}"
    run("unearth", source, "--no-binary", "--link-only", "--download", work)
    with tarfile.open(next(work.glob("*.tar.gz"))) as archive:
        for member in archive:
            if "/docs/licenses/" in member.name and (text := archive.extractfile(member)):
                name = Path(member.name).name.removeprefix("LICENSE.")
                (folder / name).write_bytes(text.read())


def pack(folder: Path, path: Path) -> None:
    """Zip the folder. Links stay links, which halves the size and keeps a Mac's signature whole."""
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=9) as archive:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder.parent).as_posix()
            if file.is_symlink():
                link = ZipInfo(name)
                link.external_attr = file.lstat().st_mode << 16
                archive.writestr(link, str(file.readlink()))
            else:
                archive.write(file, name)


def main() -> None:
    """Make dist/Nim-VERSION-SYSTEM-PROCESSOR, as a folder and zipped."""
    sys.path.insert(0, str(DIST.parent))
    from nimgame.cli.parser import VERSION

    system = SYSTEMS.get(sys.platform, sys.platform)
    folder = DIST / f"Nim-{VERSION}-{system}-{platform.machine().lower()}"
    shutil.rmtree(folder, ignore_errors=True)
    DIST.mkdir(exist_ok=True)
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        places = "--workpath", work / "parts", "--distpath", work
        run("PyInstaller", HERE / "nim.spec", "--log-level", "WARN", *places)
        if sys.platform == "darwin":
            folder.mkdir()
            shutil.move(work / "Nim.app", folder)
            (folder / "nimgame").symlink_to("Nim.app/Contents/MacOS/nimgame")
        else:
            shutil.move(work / "Nim", folder)
        gather_licences(folder / "licences", work)
    pack(folder, path := folder.with_name(f"{folder.name}.zip"))
    print(f"{path.name}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
