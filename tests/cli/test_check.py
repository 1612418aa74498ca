"""`nimgame check`: the positions, the marks and the feedback."""

import csv
import json
from pathlib import Path

import pytest

from nimgame import Position
from nimgame.cli.options import setup_from
from nimgame.cli.parser import parse
from nimgame.match.marking import positions_to_ask
from nimgame.players.generator import Generator
from tests import brute_force
from tests.students import FILES, FULL_MARKS, KNOWS_123

SLIPS_AT_12 = """def choose(pile):
    if pile == 12:
        return 1
    return next((pile - it for it in (63, 31, 15, 7, 3, 1) if pile / 2 <= it < pile), 1)
"""


def asked(line, seed=1):
    return positions_to_ask(setup_from(parse(f"check x {line}".split()), 10_000), Generator(seed))


def test_the_answer_has_the_published_form(run, hand_in):
    hand_in({"ada.py": SLIPS_AT_12})
    wrong = {"piles": [12], "move": [1], "better": [5]}
    ada = {"name": "ada.py", "right": 93, "illegal": 0, "problem": None, "first_wrong": wrong}
    assert json.loads(run("check ada.py --json").out) == {
        "positions": 100,
        "winnable": 94,
        "complete": True,
        "skipped": [],
        "players": [ada],
    }


@pytest.mark.parametrize(
    "line",
    [
        "--game 123",
        "--game marienbad",
        "--game wythoff --piles 3..5 7",
        "--game fibonacci --piles 10..14",
        "--rule set:2,4 --piles 11 8",
        "--rule set:3,5 --piles 16..17 --last wins",
        "--rule moore:2 --piles 2 3 3",
    ],
)
def test_the_positions_are_those_that_the_deals_can_reach(line):
    setup = setup_from(parse(f"check x {line}".split()), 300)
    deals = [()]
    for size in setup.piles:
        deals = [(*it, pile) for it in deals for pile in range(size.low, size.high + 1)]
    reached, unseen = set(), {*map(setup.position, deals)}
    while unseen:
        reached.add(position := unseen.pop())
        unseen |= {*map(position.play, position.legal_moves())} - reached
    positions, is_all = asked(line)
    assert is_all and len(positions) == len({*positions})
    assert {*positions} == {it for it in reached if not it.is_over()}


@pytest.mark.parametrize("line", ["--rule any --piles 30 30 30", "--game fibonacci --piles 900"])
@pytest.mark.full_tier
def test_past_five_thousand_a_seed_picks_a_sample(run, line):
    (positions, is_all), again, other = asked(line), asked(line), asked(line, seed=2)
    assert not is_all and len({*positions}) == 5000 and not any(it.is_over() for it in positions)
    assert positions == again[0] != other[0]
    assert "a sample of 5,000, by seed 7" in run(f"check random {line} --seed 7").out


def test_the_marks_agree_with_a_search(hand_in, marks):
    hand_in({"first.py": "def choose(position, rng): return next(position.legal_moves())"})
    players, _ = marks("first.py perfect", "--game marienbad")
    winnable = [it for it in asked("--game marienbad")[0] if brute_force.can_win(it)]
    wrong = [it for it in winnable if brute_force.can_win(it.play(next(it.legal_moves())))]
    assert players["perfect"] == FULL_MARKS | {"right": len(winnable)}
    assert players["first.py"]["right"] == len(winnable) - len(wrong)
    first = players["first.py"]["first_wrong"]
    assert sum(first["piles"]) == min(sum(it.piles) for it in wrong)
    assert not brute_force.can_win(Position(first["piles"]).play(first["better"]))


def test_an_illegal_move_counts_even_where_there_was_no_win(hand_in, marks):
    hand_in({"zero.py": "def choose(pile): return (pile - 1) % 4", "broken.py": FILES["broken"]})
    players, _ = marks("zero.py broken.py")
    zero, broken = players.values()
    assert (zero["right"], zero["illegal"]) == (15, 6) and "illegal move 0" in zero["problem"]
    assert zero["first_wrong"] == {"piles": [1], "move": None, "better": None}
    assert (broken["right"], broken["illegal"]) == (None, None) and "SyntaxError" in broken[
        "problem"
    ]


def test_the_solver_is_off(hand_in, marks):
    hand_in({"best.py": FILES["best"]})
    best = marks("best.py")[0]["best.py"]
    assert best["right"] == 0 and "switched off" in best["problem"]


def test_a_beginner_gets_a_list_on_several_piles(hand_in, marks):
    source = "def choose(piles):\n    piles.sort()\n    return [0, 1] if piles[1] > 1 else 1 // 0"
    hand_in({"sorts.py": source, "twins.py": "def choose(p): return [max(0, p[0] - p[1]), 0]"})
    players, _ = marks("sorts.py twins.py", "--rule any --piles 1 2 --last wins")
    assert [it["right"] for it in players.values()] == [1, 1]


def test_call_names_the_function_whatever_else_is_there(hand_in, marks):
    source = f"{KNOWS_123.replace('choose', 'computer_move')}def choose(pile): return 1"
    hand_in({"class/ada.py": source, "class/bo/game.py": source, "class/cy/game.py": KNOWS_123})
    players, skipped = marks("class --call computer_move")
    assert players == {"ada.py": FULL_MARKS, "bo": FULL_MARKS}
    assert "function computer_move" in skipped["cy"]


def test_each_student_gets_a_row_and_a_text_that_keeps_the_secret(run, hand_in):
    hand_in({"class/ada.py": SLIPS_AT_12, "class/=bo.py": "choose = 1", "class/mei.ipynb": "{}"})
    assert run("check class --csv marks.csv --feedback notes/week1").status == 0
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = {it["name"]: it for it in csv.DictReader(sheet)}
    assert [it["right"] for it in rows.values()] == ["", "93", ""] and "'=bo.py" in rows
    assert "notebook" in rows["mei.ipynb"]["problem"]
    texts = {it.name: it.read_text(encoding="utf-8") for it in Path("notes/week1").iterdir()}
    assert len(texts) == 3 and "notebook" in texts["mei.ipynb-feedback.txt"]
    ada = texts["ada.py-feedback.txt"]
    assert "93 of the 94" in ada and "With 12 it took 1" in ada and not {*"57"} & {*ada}


def test_a_classroom_shows_no_better_move(hand_in, marks):
    hand_in({"ada.py": SLIPS_AT_12})
    assert marks("ada.py", "--classroom")[0]["ada.py"]["first_wrong"]["better"] is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("human", "computer players"),
        ("nobody.zip", "no file nobody.zip"),
        ("ada.py --call 'my move'", "name of a function"),
        ("ada.py --csv class.zip", "would overwrite"),
    ],
)
def test_bad_input(run, hand_in, line, cause):
    hand_in({"ada.py": KNOWS_123})
    outcome = run(f"check {line}")
    assert outcome.status == 2 and cause in outcome.err and not outcome.out


def test_a_feedback_folder_that_cannot_be_made_is_named_at_once(run, hand_in):
    hand_in({"ada.py": KNOWS_123})
    with pytest.raises(SystemExit, match=r"ada\.py cannot be written"):
        run("check ada.py --feedback ada.py")
