"""`nimgame learn`."""

import json
import sys

import pytest

from nimgame.cli import output


def test_the_defaults_and_the_json(run):
    result = json.loads(run("learn --seed 123456789 --json").out)
    assert result.keys() == {"games", "seed", "cups"}
    assert (result["games"], result["seed"]) == (1000, 123456789)
    assert list(result["cups"]) == [str(it) for it in range(1, 11)]
    assert result["cups"]["1"] == {"1": 1} and result["cups"]["2"]["1"] > 100
    same = "learn --rule UPTO:3 --piles 10 --last loses --games 1,000 --against Self"
    assert json.loads(run(f"{same} --seed 123456789 --json").out) == result


def test_the_table_has_the_counts_of_the_json(run):
    line = "learn --rule set:2,3 --piles 8 --last wins --against smart --seed 5"
    cups, rows = json.loads(run(f"{line} --json").out)["cups"], run(line).lines[4:12]
    assert [row.split()[:-1] for row in rows] == [
        [pile, *map(str, cup.values())] for pile, cup in cups.items()
    ]
    favourites = [row.split()[-1] for row in run("learn --seed 5").lines[4:14]]
    assert favourites == ["none", "1", "2", "3", "none", "1", "2", "3", "none", "1"]


def test_a_partner_from_a_file_may_print(run, tmp_path):
    (tmp_path / "a.py").write_text("def f(position, rng):\n    print('hm')\n    return (1,)")
    result = run(f"learn --against '{tmp_path}/a.py:f' --games 4 --json")
    assert json.loads(result.out)["games"] == 4 and "hm" in result.err


def test_progress_shows_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(output, "_PROGRESS_SECONDS", 0)
    assert "\r3 of 4 games (75%)" in run("learn --games 4").err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rule half", "upto or set"),
        ("--rule upto:7", "at most 6 amounts"),
        ("--piles 31", "2 to 30"),
        ("--piles 3 4", "2 to 30"),
        ("--piles 5..9", "2 to 30"),
        ("--rule set:20", "Nothing can be taken"),
        ("--games 10000001", "10,000,000"),
        ("--against human", "in the window"),
        ("--against nobody", "Bad value: nobody"),
        ("--p1 smart", "does not go with learn"),
    ],
)
def test_bad_input(run, options, cause):
    result = run(f"learn {options}")
    assert result.status == 2 and cause in result.err and not result.out
