"""Build the download for this system into dist/: `python .ci/download/build.py`."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import licences

HERE = Path(__file__).resolve().parent
DIST = HERE.parents[1] / "dist"
SYSTEMS = {"win32": "windows", "darwin": "macos"}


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
        tool = sys.executable, "-m", "PyInstaller", "--log-level", "WARN"
        subprocess.run([*tool, HERE / "nim.spec", *places], check=True)
        if sys.platform == "darwin":
            folder.mkdir()
            shutil.move(work / "Nim.app", folder)
            (folder / "nimgame").symlink_to("Nim.app/Contents/MacOS/nimgame")
        else:
            shutil.move(work / "Nim", folder)
        licences.gather(folder / "licences", work)
    pack(folder, path := folder.with_name(f"{folder.name}.zip"))
    print(f"{path.name}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
