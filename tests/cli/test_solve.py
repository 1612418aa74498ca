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
    assert (result.status, json.loads(result.out)) == (0, {"winning": winning, "move": move})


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
