"""The download that `--download` names. Its window is tested in `gui/test_real_window.py`."""

import json
import shutil
import subprocess
import sys

import pytest

from nimgame.cli.parser import VERSION
from tests import students
from tests.test_docs import FILES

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
    found = {it.name.split("-")[0].removesuffix(".txt") for it in (download / "licences").iterdir()}
    assert found >= {"python", "pygame", "font", "platformdirs", "pyinstaller", "sdl2", "freetype"}


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows keeps these in the program")
@pytest.mark.parametrize(("name", "subsystem"), [("Nim.exe", 2), ("nimgame.exe", 3)])
def test_a_windows_program_has_its_icon_and_version_and_needs_no_rights(download, name, subsystem):
    import pefile

    with pefile.PE(data=(content := (download / name).read_bytes())) as program:
        kinds = {pefile.RESOURCE_TYPE[it.id] for it in program.DIRECTORY_ENTRY_RESOURCE.entries}
        assert program.OPTIONAL_HEADER.Subsystem == subsystem and "RT_GROUP_ICON" in kinds
    assert VERSION.encode("utf-16-le") in content and b'level="asInvoker"' in content
