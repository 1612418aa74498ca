"""The download that `--download` names. Its window is tested in `gui/test_real_window.py`."""

import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nimgame.cli.parser import VERSION
from tests import students
from tests.test_docs import FILES

licences = runpy.run_path(Path(__file__).parents[1] / ".ci" / "download" / "licences.py")
IMPORTS = "import csv, decimal, fractions, heapq, nimgame, pickle, sqlite3, statistics, unittest"


@pytest.fixture
def nimgame(download, tmp_path):
    def run(*arguments, typed=""):
        command = [download / "nimgame", *arguments]
        done = subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", cwd=tmp_path, timeout=300
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run


def test_a_game_in_the_terminal(nimgame):
    assert nimgame("--version").split() == ["nimgame", VERSION]
    assert "Женя wins!" in nimgame("text", "--game", "123", typed="4\nЖеня\n2\n3\n")
    assert json.loads(nimgame("learn", "--json"))["games"] == 1000


def test_players_from_files_alone_and_in_a_tournament(nimgame, tmp_path):
    folder = students.write(tmp_path / "класс 5", "best", "prints", "loops", "own_dice")
    (folder / "Женя.py").write_text(f"{IMPORTS}\n{students.FILES['one']}", encoding="utf-8")
    if shutil.which("java"):
        (folder / "Nibbler.java").write_text(FILES["Nibbler.java"], encoding="utf-8")
    assert json.loads(nimgame("arena", folder / "Женя.py", "smart", "--json"))["games"] == 1000
    result = nimgame("tournament", folder, "--games", "4", "--json")
    ranking = json.loads(result)["players"]
    assert [it["name"] for it in ranking if it["problem"]] == ["loops.py"]
    assert ranking[0]["mistakes"] == 0 and not students.running(folder)


def test_it_has_the_licences_of_what_it_bundles(download):
    folder = download / "licences"
    found = {it.stem.split("-")[0] for it in folder.iterdir()}
    assert found >= {"python", "pygame", "font", "platformdirs", "pyinstaller"}
    texts = dict(line.split(": ") for line in (folder / "INDEX.txt").read_text().splitlines())
    bundled = licences["libraries_in"](it for it in download.rglob("*") if "pygame" in str(it))
    assert {"sdl2", "freetype"} <= bundled <= set(texts)
    assert all(len((folder / texts[it]).read_bytes()) > 500 for it in bundled)


def test_a_library_with_no_licence_text_stops_the_build():
    files = "libSDL2_ttf-2-284e.0.so.0.2500.0 libz.1.3.1.zlib-ng.dylib libwavpack-1.dll base.so"
    libraries = licences["libraries_in"](map(Path, files.split()))
    assert licences["index"](libraries, ["sdl2", "zlib", "wavpack"]).splitlines() == [
        "sdl2_ttf: sdl2.txt",
        "wavpack: wavpack.txt",
        "z: zlib.txt",
    ]
    with pytest.raises(SystemExit, match=r"No licence text for wavpack, z\."):
        licences["index"](libraries, ["sdl2"])


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows keeps these in the program")
@pytest.mark.parametrize(("name", "subsystem"), [("Nim.exe", 2), ("nimgame.exe", 3)])
def test_a_windows_program_has_its_icon_and_version_and_needs_no_rights(download, name, subsystem):
    import pefile

    with pefile.PE(data=(content := (download / name).read_bytes())) as program:
        kinds = {pefile.RESOURCE_TYPE[it.id] for it in program.DIRECTORY_ENTRY_RESOURCE.entries}
        assert program.OPTIONAL_HEADER.Subsystem == subsystem and "RT_GROUP_ICON" in kinds
    assert VERSION.encode("utf-16-le") in content and b'level="asInvoker"' in content
