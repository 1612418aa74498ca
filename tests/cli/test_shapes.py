"""Programs in the shapes that students write them in, which are marked or said not to be."""

import csv
import json
import zipfile
from pathlib import Path

import pytest

from nimgame.players import archives
from tests.students import FULL_MARKS, KNOWS_123, has_a_jdk

PICK = "def pick(pile):\n    return (pile - 1) % 4 or 1\n"
WITH_MOST = PICK.replace("4", "(MOST + 1)")
ASKS = "size = int(input('Pile? '))\n"


def robot(*lines, name="pick", kind="Robot"):
    method = f"def {name}(self, pile): return (pile - 1) % 4 or 1"
    return "\n    ".join([f"class {kind}:", *lines, method]) + "\n"


PYTHON = {
    "asks at once": (ASKS + PICK + "print(pick(size))", "pick"),
    "swallows all": (PICK + "while True:\n try:\n  int(input()); break\n except: pass", "pick"),
    "loops": (PICK + "while True:\n    pass", "pick"),
    "loops on a flag": (PICK + "on = True\nwhile on:\n    pick(9)", "pick"),
    "sleeps": ("import time\ntime.sleep(99)\n" + PICK, "pick"),
    "exits": (PICK + "import sys\nsys.exit()", "pick"),
    "crashes": ("import pygame_zero\n" + PICK + "name = raw_input()", "pick"),
    "calls main": (f"{WITH_MOST}def main():\n    {ASKS}main()\nMOST = 3", "pick"),
    "constants after the question": (
        f"from math import floor\n{ASKS}WIDE = floor(4.5)\nMOST = WIDE - 1\n{WITH_MOST}",
        "pick",
    ),
    "a default that a person may change": (f"MOST = 3\nMOST = int(input())\n{WITH_MOST}", "pick"),
    "constants under the guard": (
        f"{WITH_MOST}if __name__ == '__main__':\n    MOST = 3\n    {ASKS}",
        "pick",
    ),
    "fills a table": (
        "best = {}\ndef fill():\n    for n in range(99): best[n] = (n - 1) % 4 or 1\n"
        f"fill()\ndef pick(pile): return best[pile]\n{ASKS}",
        "pick",
    ),
    "trains slowly": (
        "import time\nbest = []\ndef train(into):\n    time.sleep(1.2)\n    into += [3, 1, 1, 2]\n"
        "train(best)\ndef pick(pile): return best[pile % 4]",
        "pick",
    ),
    "trains slowly into a file": (
        "import time\ntime.sleep(1.2)\nopen('m', 'w').write('3112')\nbest = open('m').read()\n"
        "def pick(pile): return int(best[pile % 4])",
        "pick",
    ),
    "takes the limit": ("def pick(n, m): return (n - 1) % (m + 1) or 1", "'pick(pile, 3)'"),
    "has a memo": (PICK.replace("(pile):", "(pile, memo={}, most=3):"), "pick"),
    "takes it first": ("def pick(m, n): return (n - 1) % (m + 1) or 1", "' pick( 3,Pile ) '"),
    "returns the rest": ("def pick(n): return n - ((n - 1) % 4 or 1)", "pick --returns Left"),
    "changes its list": (
        "def pick(p): p[0] -= (p[0] - 1) % 4 or 1",
        "'pick(piles)' --returns left",
    ),
    "a method": (robot(), "pick"),
    "a private method": (robot(name="__pick") + ASKS, "__pick"),
    "a static method": (robot("@staticmethod").replace("self, ", ""), "Robot.pick"),
    "a named robot": (
        robot("def __init__(self, name): self.name = name").replace("return", "self.name; return"),
        "pick",
    ),
    "an object that needs a game": (robot("def __init__(self, game): game.start()"), "pick"),
    "the file's own object": (
        robot("def __init__(self, most): self.most = most").replace("4", "(self.most + 1)")
        + "bot = Robot(3)",
        "pick",
    ),
    "beside a person's class": (
        robot() + "class Person:\n    def pick(self, pile): return int(input())",
        "pick",
    ),
    "one of two classes": (robot() + robot(kind="Dull").replace("4", "1"), "Robot.pick"),
}


@pytest.mark.parametrize("shape", PYTHON)
@pytest.mark.full_tier(every=5)
def test_a_perfect_python_program_gets_full_marks(hand_in, marks, shape):
    source, call = PYTHON[shape]
    hand_in({"class/ada.py": source, "class/bo/src/game.py": source})
    assert marks(f"class --call {call}") == ({"ada.py": FULL_MARKS, "bo": FULL_MARKS}, {})


def test_a_helper_that_plays_a_game_gives_up_its_constants(hand_in, marks):
    files = {"ai.py": f"from game import MOST\n{WITH_MOST}", "game.py": f"{ASKS}MOST = 3"}
    hand_in({"class.zip": {"ada.zip": files, "bo.py": PICK}})
    assert marks("class.zip --call pick")[0] == {"ada.zip": FULL_MARKS, "bo.py": FULL_MARKS}


def test_an_index_and_a_take_are_marked_and_play_in_a_tournament(hand_in, marks, run):
    source = """def pick(piles):
    odd = piles[0] ^ piles[1] ^ piles[2]
    wins = [(at, n - (n ^ odd)) for at, n in enumerate(piles) if n ^ odd < n]
    return wins[0] if wins else (piles.index(max(piles)), 1)
input()"""
    hand_in({"ada.py": source})
    game = "--rule any --last wins --piles 3 4 5"
    assert marks("ada.py --call pick --returns pile-take", game)[0]["ada.py"]["right"] == 102
    assert "--returns pile-take" in marks("ada.py --call pick", game)[0]["ada.py"]["problem"]
    line = f"tournament ada.py perfect --call pick --returns pile-take --games 4 --json {game}"
    assert json.loads(run(line).out)["pairings"][0]["wins"] == [2, 2]


UNMARKED = {
    "other_name.py": (PICK.replace("pick", "best"), "It has best(pile). Name one"),
    "limit.py": ("def pick(n, m): return n % (m + 1)", "--call 'pick(pile, 3)'"),
    "three.py": ("def pick(a, b, c): return 1", "pick(a, b, c)"),
    "dialogue.py": (f"{ASKS}while size: size -= 1", "None of its functions"),
    "person.py": ("def pick(pile): return int(input())", "asks for input"),
    "typed.py": (f"MOST = int(input())\n{WITH_MOST}", "it needs MOST"),
    "wrapped.py": (f"@lambda plain: lambda *given: plain(*given)\n{PICK}", "takes 1 positional"),
    "typo.py": ("def pick(:", "SyntaxError"),
    "two.py": (robot() + robot(kind="Dull"), "Robot.pick or Dull.pick"),
    "mode.py": (
        robot("def __init__(self, smart): self.smart = smart").replace(
            "return", "self.smart; return"
        ),
        "no attribute 'smart'",
    ),
}


@pytest.mark.full_tier
def test_what_could_never_be_asked_is_not_marked_and_what_crashed_is(hand_in, marks, run):
    files = {name: source for name, (source, _) in UNMARKED.items()}
    files |= {"crashes.py": "def pick(pile): return 1 // 0", "typo_in.py": "def pick(n): return m"}
    hand_in({"class.zip": files})
    players, _ = marks("class.zip --call pick --csv marks.csv --feedback notes")
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = {it["name"]: (it["right"], it["illegal"]) for it in csv.DictReader(sheet)}
    table, _, reasons = run("check class.zip --game 123 --call pick").out.partition("Not marked:")
    for name, (_, reason) in UNMARKED.items():
        assert reason in players[name].pop("problem") and reason in reasons, name
        assert players[name] == {
            "right": None,
            "illegal": None,
            "first_wrong": None,
            "marked": False,
        }
        assert rows[name] == ("", "") and name in table.splitlines()
        assert "could not be checked" in Path(f"notes/{name}-feedback.txt").read_text()
    for name in "crashes.py", "typo_in.py":
        assert rows[name] == ("0", "21") and "marked" not in players[name]


BEST = "return Math.max(1, (pile - 1) % 4);"
TALKS = """public class Main { public static void main(String[] a) {
    %s int pile = new java.util.Scanner(System.in).nextInt(); } }"""


@pytest.mark.skipif(not has_a_jdk(), reason="there is no JDK")
@pytest.mark.full_tier
def test_java_methods_of_objects_and_games_for_a_person(hand_in, marks):
    person = "int move(int pile) { return new java.util.Scanner(System.in).nextInt(); }"
    files = {
        "ada/Clever.java": f"class Clever {{ private int move(int pile) {{ {BEST} }} }}",
        "ada/Person.java": f"class Person {{ {person} }}",
        "ada/Main.java": TALKS % "new Clever(); new Person();",
        "bo/Main.java": TALKS % "",
        "cy.java": "class A { static class B { B(String n) {} int move(int pile) {" + BEST + "}}}",
        "ed.java": "class A { int choice; void move(int pile) { choice = 1; } }",
        "di.java": f"class A {{ A(boolean smart) {{}} int move(int pile) {{ {BEST} }} }}",
    }
    hand_in({"class.zip": files})
    players, skipped = marks("class.zip --call move")
    assert (
        players["ada"] == players["cy.java"] == FULL_MARKS and "no function move" in skipped["bo"]
    )
    assert "returns nothing" in players["ed.java"]["problem"] and not players["ed.java"]["marked"]
    assert "no A can be made" in players["di.java"]["problem"] and not players["di.java"]["marked"]


@pytest.mark.skipif(not has_a_jdk(), reason="there is no JDK")
@pytest.mark.full_tier
def test_java_with_arguments_and_a_main_that_cannot_be_asked(hand_in, marks):
    rest = "long pick(int n, boolean smart) { return smart ? n - Math.max(1, (n - 1) % 4) : n; }"
    hand_in({"Bot.java": f"class Bot {{ {rest} }}", "Quiet.java": TALKS % ""})
    hand_in({"Loud.java": TALKS % 'System.out.println("Pile size?");'})
    assert marks("Bot.java --call 'Bot.pick(pile, 1)' --returns left")[0] == {
        "Bot.java": FULL_MARKS
    }
    assert "pick(int n, boolean smart)" in marks("Bot.java --call pick")[0]["Bot.java"]["problem"]
    kinds = {"Smart": BEST, "Dull": "return 1;"}
    shape = "public class %s implements Player { public int move(int pile) { %s } }"
    hand_in({f"class/ada/{name}.java": shape % (name, body) for name, body in kinds.items()})
    hand_in({"class/ada/Player.java": "interface Player { int move(int pile); }", "class/b.py": ""})
    assert "several players" in marks("class --call move")[1]["ada"]
    assert marks("class --call Smart.move")[0]["ada"] == FULL_MARKS
    for player in marks("Quiet.java Loud.java")[0].values():
        assert player["marked"] is False and "a game for a person" in player["problem"]


@pytest.mark.parametrize("line", ["class", "class/ada/nim.py class/bo.py", "class/alone/cy.py"])
def test_marking_changes_nothing_that_was_handed_in(hand_in, marks, line):
    writes = (
        "import sums, pathlib\nopen('scores.txt', 'a').write('!')\n"
        f"pathlib.Path(__file__).write_text('gone')\n{KNOWS_123}"
    )
    beside = {
        f"class/{at}{name}": ""
        for at in ("", "ada/", "alone/")
        for name in ("sums.py", "scores.txt")
    }
    hand_in(
        beside | dict.fromkeys(["class/ada/nim.py", "class/bo.py", "class/alone/cy.py"], writes)
    )

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in Path("class").rglob("*")}

    before = contents()
    assert all(it == FULL_MARKS for it in marks(line)[0].values()) and contents() == before


@pytest.mark.parametrize("is_zipped", [False, True])
def test_nobody_vanishes(hand_in, run, is_zipped):
    files = {
        "ada/pyvenv.cfg": "",
        "ada/nim.py": KNOWS_123,
        "ada/lib/other.py": KNOWS_123,
        "bo/.venv/lib/other.py": KNOWS_123,
        "cy_1_2_Bot.class": "",
        "di.py": f"import sums\n{KNOWS_123}",
        "sums.py": "",
    }
    hand_in({"class.zip": files} if is_zipped else {f"class/{k}": v for k, v in files.items()})
    given = f"class{'.zip' * is_zipped} --game 123"
    found = json.loads(run(f"check {given} --json").out)
    assert [(it["name"], it["right"]) for it in found["players"]] == [("ada", 15), ("di.py", 15)]
    assert [it["name"] for it in found["skipped"]] == ["bo", "cy_1_2_Bot.class"]
    assert found["helpers"] == ["sums.py"] and "sums.py" in run(f"check {given}").out
    run(f"tournament {given} --games 2 --csv marks.csv")
    assert Path("marks.csv").read_text().count("\n") == 5


def test_no_student_takes_the_class_down(hand_in, marks, monkeypatch):
    monkeypatch.setattr(archives, "MOST_FILES", 400)
    many = {f"{n}.txt": "" for n in range(401)}
    files = {f"week/{it}/nim.py": KNOWS_123 for it in ("ada", "bo", "cy")}
    files |= {f"week/ada/.venv/{it}": "" for it in many} | {f"week/bo/{it}": "" for it in many}
    files["week/di.zip"] = {"nim.py": KNOWS_123, **dict.fromkeys([*many][:395], "")}
    files["week/ed.zip"] = {"nim.py": KNOWS_123, "notes.txt": ""}
    hand_in({"class.zip": files})
    with zipfile.ZipFile("class.zip", "a") as zipped:
        zipped.writestr("week/cy/odd.txt", "x", zipfile.ZIP_BZIP2)
    players, skipped = marks("class.zip")
    assert [*players] == ["ada", "ed.zip"] and skipped.keys() == {"bo", "cy", "di.zip"}
    assert "so large" in skipped["bo"] and "unusual way" in skipped["cy"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--call 'pick(n, 3)'", "pile or piles"),
        ("--call 'pick()'", "pile or piles"),
        ("--call 'pick(pile, 99999999999)'", "whole numbers"),
        ("--call 'pick(pile'", "name of a function"),
        ("--call 'pick(pile)' --game marienbad", "write piles"),
        ("--returns rest", "take, left or pile-take"),
        ("--returns left --game kayles", "three numbers"),
    ],
)
def test_bad_input(run, line, cause):
    outcome = run(f"check smart {line}")
    assert outcome.status == 2 and cause in outcome.err
