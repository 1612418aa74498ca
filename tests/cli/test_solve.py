"""`nimgame solve`."""

import json

import pytest


@pytest.mark.parametrize(
    ("line", "winning", "move"),
    [
        ("3 4 5", True, [2, 0, 0]),
        ("3,4,5", True, [2, 0, 0]),
        ("' 3, 4, 5 ' --last LOSES", True, [2, 0, 0]),
        ("1-3-5-7", False, None),
        ("0 0", True, None),
        ("0 --last wins", False, None),
        ("88 --rule Half", True, [25]),
        ("17 --rule fibonacci --last wins --limit 2", True, [1]),
        ("16 --rule fibonacci --last wins --limit 2", False, None),
        (f"{10**18} " * 63 + "0", True, [10**18] + [0] * 63),
    ],
)
def test_json(run, line, winning, move):
    result = run(f"solve {line} --json")
    answer = json.loads(result.out)
    assert (result.status, answer["winning"], answer["move"]) == (0, winning, move)


@pytest.mark.parametrize(
    ("line", "rule", "last", "move"),
    [
        ("1 2 --rule wythoff", "wythoff", "loses", [1, 1]),
        ("1 2 --game Wythoff", "wythoff", "wins", None),
        ("1 2 --game wythoff --last loses", "wythoff", "loses", [1, 1]),
        ("7 --game 123", "upto:3", "loses", [2]),
        ("7 --game 123 --rule upto:4", "upto:4", "loses", [1]),
        ("7", "any", "loses", [6]),
    ],
)
def test_a_game_gives_its_rule_and_ending(run, line, rule, last, move):
    expected = {"winning": bool(move), "move": move, "rule": rule, "last": last}
    assert json.loads(run(f"solve {line} --json").out) == expected


@pytest.mark.parametrize(
    ("line", "count"), [("1 500", 2), ("003 004", 2), ("003 100 004", 3), ("'[3, 4, 5].'", 3)]
)
def test_what_can_only_be_a_list_is_one(run, line, count):
    assert len(json.loads(run(f"solve {line} --json").out)["move"]) == count


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("solve 3 4 5", "can force a win: take 2 from the 1st pile, leaving 1, 4, 5."),
        ("--rule half solve 88", "can force a win: take 25, leaving 63."),
        (
            "SOLVE 5 5 --rule wythoff --last wins",
            "take 5 from the 1st pile and 5 from the 2nd pile",
        ),
        ("solve 1 3 5 7", "there is no winning move"),
        ("solve 1 --rule set:2", "over: the player to move has won"),
    ],
)
def test_words(run, line, words):
    assert words in run(line).out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve", "PILES"),
        ("solve ''", "Bad value: nothing"),
        ("solve 3 -5", "cannot be negative"),
        ("solve 2.5", "whole number"),
        ("solve 10..100", "whole number"),
        ("solve 1,500", "one number or two"),
        ("solve 1 000 000", "one number or two"),
        ("solve 7 '1\u202f500\u202f000'", "one number or two"),
        ("solve 5 --rule set:1,10,100", "Bad value: 100. Use a whole number from 1 to 30"),
        ("solve 5 --game chess", "--game: Bad value: chess"),
        ("solve -- --", "Bad value: --"),
        (f"solve {10**18 + 1}", f"0 to {10**18}"),
        ("solve " + "1 " * 65, "64 piles"),
        ("solve 3 --rule wythoff", "2 piles"),
        ("solve 3 --limit 1", "has no limit"),
        ("solve 3 --rule fibonacci --limit x", "--limit: Bad value: x"),
        ("solve 3 --seed 1", "--seed does not go with solve"),
        ("--seed 1 solve 3", "--seed does not go with solve"),
    ],
)
def test_bad_input(run, line, cause):
    result = run(line)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err
