"""A class's work, as course sites export it."""

import os
import signal
import subprocess
import sys
import time
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from nimgame.players import archives
from tests import students
from tests.students import FULL_MARKS, KNOWS_123

USES = "{}\ndef choose(pile):\n    return best(pile)\n".format
HELPER = KNOWS_123.replace("choose", "best")
READS = "moves = open('{}').read()\ndef choose(pile):\n    return int(moves[pile % 4])\n".format
EXPORTS = {
    "folders": {"ada/nim.py": KNOWS_123, "bo/src/deep/nim.py": KNOWS_123},
    "a folder around it": {"week 1/ada/nim.py": KNOWS_123, "week 1/bo/nim.py": KNOWS_123},
    "zips": {"ada.zip": {"nim.py": KNOWS_123}, "bo.ZIP": {"bo\\nim.py": KNOWS_123}},
    "a zip in each folder": {f"{it}/work.zip": {"nim.py": KNOWS_123} for it in ("ada", "bo")},
    "a shared helper": {
        "ada.py": USES("from sums import best"),
        "bo.py": USES("import sums\nbest = sums.best"),
        "sums.py": HELPER,
    },
    "helpers of one name": {
        "ada/nim.py": USES("from sums import best"),
        "ada/sums.py": HELPER,
        "bo/nim.py": USES("from sums import other as best"),
        "bo/sums.py": HELPER.replace("best", "other"),
    },
    "packages": {
        "ada/game/__init__.py": "",
        "ada/game/nim.py": USES("from .sums import best"),
        "ada/game/sums.py": HELPER,
        "bo/game/nim.py": USES("from game.sums import best"),
        "bo/game/sums.py": HELPER,
    },
    "data": {
        "ada/nim.py": READS("moves.txt"),
        "ada/moves.txt": "3112",
        "bo/src/nim.py": READS("data/moves.txt"),
        "bo/data/moves.txt": "3112",
    },
    "Canvas": {
        "ada_11_501_nim-1.py": USES("from sums import best"),
        "ada_11_502_sums.py": HELPER,
        "bo_late_12_503_nim.py": KNOWS_123,
    },
    "Blackboard": {
        "ada_attempt_2026-10-01-10-15.txt": "A receipt",
        "ada_attempt_2026-10-01-10-15_nim.py": KNOWS_123,
        "bo_attempt_2026-10-01-11-00_nim.py": KNOWS_123,
        "bo_attempt_2026-10-01-11-00_test_nim.py": "from nim import choose",
    },
    "Moodle": {
        "ada L_7_assignsubmission_file_nim.py": USES("from sums import best"),
        "ada L_7_assignsubmission_file_sums.py": HELPER,
        "bo K_8_assignsubmission_file_/nim.py": KNOWS_123,
    },
    "a byte-order mark": {
        "ada.py": "\ufeff" + KNOWS_123.replace("\n", "\r\n"),
        "bo/nim.PY": "\ufeff" + KNOWS_123,
    },
    "what tools leave": {
        "ada.py": KNOWS_123,
        "bo/nim.py": KNOWS_123,
        "bo/.ipynb_checkpoints/nim-checkpoint.py": KNOWS_123,
        "bo/venv/pyvenv.cfg": "",
        "bo/venv/lib/other.py": KNOWS_123,
        "__MACOSX/._ada.py": b"\0\5",
        "__pycache__/ada.pyc": b"\0",
        ".DS_Store": b"\0",
        "Bot.class": b"\0",
    },
}


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize("kind", EXPORTS)
@pytest.mark.full_tier(every=5)
def test_both_students_get_full_marks(hand_in, marks, kind, is_zipped):
    files = EXPORTS[kind]
    hand_in({"class.zip": files} if is_zipped else {f"class/{k}": v for k, v in files.items()})
    players, skipped = marks("class.zip" if is_zipped else "class")
    assert [*players.values()] == [FULL_MARKS] * 2 and not skipped
    assert sorted(it[:2] for it in players) == ["ad", "bo"]


def test_what_cannot_run_is_told_why(hand_in, marks, run):
    reasons = {
        "mei.ipynb": "notebook",
        "li.py.txt": "must end in .py",
        "kim.rar": "Only a .zip",
        "essay.pdf": "not a .py or .java",
        "cut.zip": "cannot be unpacked",
        "two": "several players, such as a.py and b.py",
        "none": "no function choose",
        "book": "only a notebook",
        "deep.zip": "more than one level deep",
    }
    files = dict.fromkeys(["two/a.py", "two/b.py", "ada.py"], KNOWS_123)
    files |= dict.fromkeys([*[*reasons][:5], "none/a.py", "book/a.ipynb"], "x = 1")
    files["deep.zip"] = {"inner.zip": {"a.py": KNOWS_123}}
    files["export.py"] = f"get_ipython().system('ls')\n{KNOWS_123}"
    hand_in({"class.zip": files})
    players, skipped = marks("class.zip")
    assert skipped.keys() == reasons.keys() and all(reasons[it] in skipped[it] for it in skipped)
    assert players["ada.py"] == players["export.py"] == FULL_MARKS
    for command in "check", "tournament":
        assert "mei.ipynb: It is a notebook" in run(f"{command} class.zip --game 123").out


def test_nobody_is_marked_on_what_may_be_a_classmates_helper(hand_in, marks):
    files = dict.fromkeys(["nim.py", "nim(1).py"], USES("from sums import best"))
    hand_in(
        {"class.zip": files | {"sums.py": HELPER, "sums(1).py": "best = abs", "a.py": KNOWS_123}}
    )
    players, skipped = marks("class.zip")
    assert [*players] == ["a.py"] and skipped.keys() == files.keys()
    assert "Several files could be its helper sums" in skipped["nim.py"]


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("def choose(pile): return pile / pile", "Divide with //"),
        ("def choose(pile): print(1)", "Printing is not returning"),
        ("def choose(pile, debug=None): return pile - 1", "with one parameter"),
    ],
)
def test_a_beginners_slip_gets_advice(hand_in, marks, source, advice):
    hand_in({"ada.py": source})
    assert advice in marks("ada.py")[0]["ada.py"]["problem"]


def test_classmates_cannot_disturb_each_other(hand_in, marks):
    keeps_a_file = """import json, random
with open('memory.txt', 'a') as file: file.write(json.dumps(random.randint(1, 1)))
assert open('memory.txt').read() == '1'
"""
    files = dict.fromkeys(["ada.py", "bo.py"], keeps_a_file + KNOWS_123)
    files |= {
        "random.py": KNOWS_123,
        "json.py": KNOWS_123,
        "cy.py": READS("m.txt"),
        "m.txt": "3112",
    }
    hand_in({f"class/{name}": text for name, text in files.items()})
    assert [*marks("class")[0].values()] == [FULL_MARKS] * 5
    assert not Path("class/memory.txt").exists()


def test_a_zip_writes_only_in_its_own_folder_and_leaves_nothing(hand_in, marks, monkeypatch):
    paths = ["../../../out.txt", "..\\..\\..\\out.txt", str(Path.cwd() / "out.txt")]
    hand_in({"class.zip": {"ada.py": KNOWS_123, **dict.fromkeys(paths, "x")}, "temp/kept": ""})
    monkeypatch.setattr("tempfile.tempdir", str(Path("temp").absolute()))
    before = {*Path().rglob("*")}
    assert marks("class.zip")[0] == {"ada.py": FULL_MARKS} and {*Path().rglob("*")} == before


@pytest.mark.parametrize(("files", "megabytes"), [(1, 201), (20_001, 0)])
@pytest.mark.full_tier
def test_a_zip_past_the_limits_is_refused_unpacked(run, hand_in, monkeypatch, files, megabytes):
    with zipfile.ZipFile("class.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        for number in range(files):
            with zipped.open(f"{number}.py", "w") as file:
                file.writelines([bytes(10**6)] * megabytes)
    monkeypatch.delattr(zipfile.ZipFile, "extract")
    tracemalloc.start()
    outcome, peak = run("check class.zip"), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert outcome.status == 2 and "more than 200 MB or 20,000 files" in outcome.err
    assert peak < 30_000_000


def test_zips_inside_a_zip_share_its_allowance(hand_in, marks, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 50_000)
    padded = {"nim.py": KNOWS_123 + "#" * 30_000}
    hand_in({"class.zip": {"ada.zip": padded, "bo.zip": padded}})
    marked, skipped = marks("class.zip")
    assert len(marked) == 1 and "It unpacks to more than" in str(skipped)


def test_a_huge_list_of_files_is_refused_before_it_is_read(run, hand_in, monkeypatch):
    hand_in({"class.zip": {f"{number:040}.txt": "" for number in range(3000)}})
    monkeypatch.setattr(archives, "_LONGEST_LISTING", 100_000)
    assert "It unpacks to more than" in run("check class.zip").err


def test_a_line_too_many_is_never_the_next_move(hand_in, marks, tmp_path):
    chatty = students.program(tmp_path / "a.py", "print((int(words[4]) - 1) % 4 or 1); print(1)")
    (player,) = marks(f"'{chatty}'")[0].values()
    assert "printed two lines for one turn" in player["problem"] and player["illegal"] == 21


def test_a_child_that_was_left_behind_holds_no_move(hand_in, marks, tmp_path):
    child = "import subprocess; subprocess.Popen([sys.executable, '-c', 'while 1: input()'],"
    child += " stdin=subprocess.PIPE, start_new_session=True); import time; time.sleep(999)"
    (player,) = marks(
        f"'{students.program(tmp_path / 'a.py', 'print(1, flush=True); ' + child)}' --seconds 0.2"
    )[0].values()
    assert "took over 0.2 s" in player["problem"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process by a signal")
@pytest.mark.full_tier
def test_a_player_is_not_charged_while_everything_is_stopped(hand_in):
    waits = """import os, time
def choose(pile):
    if pile == 3:
        with open(__file__ + '.pid', 'w') as file: print(os.getpid(), file=file)
        while os.path.exists(__file__ + '.pid'): time.sleep(0.01)
        time.sleep(0.1)
    return (pile - 1) % 4 or 1
"""
    hand_in({"waits.py": waits.replace("__file__", repr(str(Path("waits.py").absolute())))})
    line = [Path(__file__).parents[2] / "main.py", "check", "waits.py", "--game", "123"]
    with subprocess.Popen([sys.executable, *line], stdout=subprocess.PIPE, text=True) as check:
        while not students.started(Path()):
            assert check.poll() is None
            time.sleep(0.01)
        os.kill(check.pid, signal.SIGSTOP)
        time.sleep(2.5)
        os.kill(check.pid, signal.SIGCONT)
        Path("waits.py.pid").unlink()
        assert "15 of 15" in (told := check.stdout.read()) and "failure" not in told
