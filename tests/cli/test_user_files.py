"""`FILE.py:NAME` in the terminal."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

# A colon in the path stands for a drive's, where a name can have one.
NAME = "my Plàyer.py" if sys.platform == "win32" else "C: my Plàyer.py"
HEAD = "def choose(position, rng):\n"


@pytest.fixture
def player(tmp_path):
    def write(source, name="choose"):
        path = tmp_path / NAME
        if source is not None:
            path.write_text(source)
        return shlex.quote(f" {path}:{name} ")

    return write


def test_a_function_plays_with_seeded_dice_and_its_prints_stay_out_of_the_json(
    run, player, tmp_path
):
    (tmp_path / "beside_the_player.py").write_text("ONE = 1")
    mine = player(
        "from beside_the_player import ONE\nprint('loading')\n"
        "if __name__ == '__main__': raise SystemExit\n"
        f"{HEAD}    print(rng.randint(ONE, 6))\n    return list(rng.choice(position.legal_moves()))"
    )
    first, second = (run(f"arena {mine} perfect --games 20 --seed 5 --json") for _ in range(2))
    assert first == second and first.err.count("loading") == 1
    assert json.loads(first.out)["mistakes"][0] > 0
    assert "wins!" in run(f"text --game marienbad --p1 {mine}").out


@pytest.mark.parametrize("command", ["arena {} random", "text --p1 {} --seed 1"])
@pytest.mark.parametrize(
    ("source", "status", "message"),
    [
        (None, 2, "There is no file"),
        ("choose = 3", 2, "has no function choose"),
        ("\ndef choose(:", 1, "line 2: it does not load: SyntaxError"),
        ("\n\nimport nowhere", 1, "line 3: it does not load: ModuleNotFoundError"),
        ("raise SystemExit(0)", 1, "line 1: it does not load: SystemExit"),
        ("\0", 1, "does not load"),
        ("def choose(): pass", 1, "last_wins=False): TypeError: choose() takes 0"),
        (HEAD + " return 1 // 0", 1, "line 2: choose failed in Position((20,), rule='half'"),
        (HEAD + " return inner()\ndef inner(): exit()", 1, "line 3: choose failed"),
        (HEAD + " raise ValueError('a\\n\\x1b[2J')", 1, "ValueError: a [2J."),
        (HEAD + " position.play((99,))", 1, "line 2: choose failed"),
        (HEAD + " rng.choice([])", 1, "line 2: choose failed"),
        (HEAD + " return (11,)", 1, "illegal move (11,) in Position((20,), rule='half'"),
        (HEAD + " return (11,)", 1, "You may take 1 to 10"),
        (HEAD + " return (0, 1)", 1, "Return a whole number to take, as in 1 or (1,)."),
        (HEAD + " return True", 1, "illegal move True"),
        (HEAD + " return 1.0", 1, "as in 1 or (1,)."),
        ("\nwhile True:\n try: int(input())\n except Exception: pass", 1, "line 3: it does not"),
        ("import sys\nsys.stdin.read()", 1, 'under if __name__ == "__main__"'),
        (HEAD + " rng.randint(1, 2.5)", 1, "cannot be interpreted as an integer"),
        (HEAD + " pass", 1, "illegal move None"),
        (HEAD + " return 10**5000", 1, "You may take 1 to 10"),
        (HEAD + " return [-(10**5000)]", 1, "cannot be negative"),
        (HEAD + " return [[10**5000]]", 1, "returned the illegal move"),
        (HEAD + " raise ValueError(10**5000)", 1, "line 2: choose failed"),
        (HEAD + " raise GeneratorExit", 1, "GeneratorExit"),
        (HEAD + " return type('N', (), {'__index__': lambda _: 1 // 0})()", 1, "is not a move"),
    ],
)
def test_a_failure_is_one_sentence(run, player, command, source, status, message):
    result = run(command.format(player(source)) + " --piles 20 --first p1")
    assert result.status == status and result.err.removesuffix("\n").isprintable()
    assert message in result.err and NAME in result.err


@pytest.mark.parametrize("answer", ["1", "(0, 1)", "(0, 9, 0)", "'1'"])
def test_an_illegal_move_on_several_piles_shows_the_format(run, player, answer):
    result = run(f"arena {player(f'{HEAD} return {answer}')} random --rule any --piles 3 4 5")
    assert result.err.endswith("Return a tuple with a take for each pile, as in (0, 0, 1).\n")


def test_a_file_as_a_student_writes_it(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.v2.py").write_text(
        """
import os, pickle
from dataclasses import dataclass

@dataclass
class Brain:
    greed: "float"
    def choose(self, position, rng):
        rng.shuffle(takes := [1, 2, 3][: position.piles[0]])
        copy = pickle.loads(pickle.dumps(self))
        return takes[0] if rng.random() < copy.greed else rng.randrange(1, len(takes) + 1)

if __name__ == "__main__":
    pickle.dump(Brain(0.5), open("brain", "wb"))
ai = pickle.load(open("brain", "rb"))
choose = ai.choose
"""
    )
    subprocess.run([sys.executable, "bot.v2.py"], check=True)
    line = "arena {} random --game 123 --json --seed 1"
    plain, dotted = (run(line.format(it)) for it in ("bot.v2.py", "bot.v2.py:ai.choose"))
    assert plain == dotted and 400 < json.loads(plain.out)["wins"][0] < 600
    assert "has no function ai.nothing" in run(line.format("bot.v2.py:ai.nothing")).err


def test_a_file_may_have_the_name_of_a_module(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "random.py").write_text(f"import random\n{HEAD} return random.randint(1, 1)")
    assert run("arena random.py random --games 2").status == 0
    assert "failure" not in run("tournament random.py random --games 2").out


def test_two_players_keep_their_own_helpers_and_a_fault_in_one_is_placed(
    run, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    bodies = {"a": "position.winning_move() or (1,)", "b": "(1,)", "c": "1 // 0"}
    for folder, body in bodies.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "helper.py").write_text(f"def go(position): return {body}")
        (tmp_path / folder / "p.py").write_text(f"{HEAD} import helper; return helper.go(position)")
    rows = run("arena a/p.py:choose b/p.py:choose --games 10 --piles 50").lines[-2:]
    assert [row.split()[:2] for row in rows] == [["a/p.py:choose", "10"], ["b/p.py:choose", "0"]]
    assert f"{Path('c/p.py')}, in helper.py, line 1: " in run("arena a/p.py c/p.py:choose").err


def test_a_file_that_changes_the_folder_or_the_path_harms_nobody(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", sys.path.copy())
    Path("one.py").write_text(one := "def choose(position, rng): return 1")
    Path("away.py").write_text(f"import os, sys\nos.chdir('..')\ndel sys.path[0]\n{one}")
    assert run("arena away.py one.py --games 2").status == 0


def test_a_classroom_switches_the_solver_off_for_a_file_and_for_nobody_else(run, player):
    for call in "winning_move()", "is_winning()":
        asks = player(f"{HEAD} position.{call}; return 1")
        assert run(f"arena {asks} smart --games 2").status == 0
        result = run(f"arena {asks} smart --games 2 --classroom")
        assert result.status == 1 and "switched off in the classroom" in result.err
    line = f"arena {player(f'{HEAD} return 1')} smart --piles 50 --games 2 --classroom --json"
    assert json.loads(run(line).out)["wins"] == [0, 2]


@pytest.mark.parametrize(
    "command", ["arena {} random --games 9", "learn --against {} --games 9", "text --p1 {}"]
)
def test_a_seed_repeats_a_file_that_uses_pythons_own_random(run, player, command):
    mine = player(
        f"import random\nprint(random.random())\n{HEAD}"
        " print(random.random()); return random.choice(list(position.legal_moves()))"
    )
    first, again, other = (run(f"{command.format(mine)} --seed {it}") for it in (5, 5, 6))
    assert first == again != other and first.status == 0


def test_the_seed_that_the_arena_picks_repeats_such_a_file_too(run, player):
    mine = player(f"import random\n{HEAD} return random.choice(list(position.legal_moves()))")
    first = run(f"arena {mine} random --json")
    assert run(f"arena {mine} random --json --seed {json.loads(first.out)['seed']}") == first
