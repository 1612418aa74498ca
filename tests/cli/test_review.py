"""`nimgame review`, and hints in the terminal."""

import json

import pytest


def test_json(run):
    assert json.loads(run("review half/loses/88/9,16,1 --json").out) == {
        "winner": None,
        "moves": [
            {"player": 0, "move": [9], "piles": [79], "verdict": "mistake", "better": [25]},
            {"player": 1, "move": [16], "piles": [63], "verdict": "winning", "better": None},
            {"player": 0, "move": [1], "piles": [62], "verdict": "lost", "better": None},
        ],
    }


@pytest.mark.parametrize(
    ("code", "winner"),
    [("any/wins/3/3", 0), ("any/loses/3/3", 1), ("set:2/loses/5/2,2", 0), ("any/wins/3", None)],
)
def test_the_winner_of_a_code_from_standard_input(run, code, winner):
    assert json.loads(run("review - --json", code).out)["winner"] == winner


def test_the_longest_game(run):
    moves = ["-".join(str(int(n == pile)) for n in range(8)) for pile in range(8)] * 1250
    result = run("review -", f"half/wins/{'-'.join(['1250'] * 8)}/{','.join(moves)}")
    assert result.lines[-3] == "The second player wins." and "\n10000. " in result.out


def test_a_player_with_no_forced_win_is_not_blamed(run):
    assert run("review upto:3/loses/5/1,3,1").lines[-2:] == [
        "The first player made no move with a forced win in hand, so made no mistake.",
        "The second player could win on 1 turn, and kept that on 1 (100%).",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("review half/loses/88/9,99", "Move 2"),
        ("review -", "Bad value: nothing"),
        ("review half/loses/88 --rule any", "--rule does not go with review"),
        ("play --code half/loses/301", "1 to 300"),
        ("play --code ''", "--code: Bad value: nothing"),
        ("play --code half/loses/88 --last wins", "--last does not go with --code"),
    ],
)
def test_bad_input(run, line, cause):
    result = run(line)
    assert (result.status, result.out) == (2, "") and cause in result.err


def test_hints_come_in_three_steps_and_solve_gives_the_same_reason(run):
    line = "text --game 123 --name1 Sam --piles 20 --first p1 --p2 perfect"
    told = run(line, "hint", "x", "HINT", "hint", "hint", 1, "hint").out
    hints = [part.split("\nSam,")[0] for part in told.split("\nHint ")[1:]]
    assert [hint[:6] for hint in hints] == ["1 of 3", "2 of 3", "3 of 3", "3 of 3", "1 of 3"]
    assert "can force" in hints[0] and "cannot force" in hints[4]
    reason, idea = (line.split(": ")[-1] for line in run("solve 20 --rule upto:3").lines[2:])
    assert hints[1].endswith(idea) and hints[2].endswith(f"Take 3, leaving 17.\n{reason}")


def test_there_are_no_hints_in_a_classroom(run):
    assert "hint" not in run("text --classroom", "", "", "help").out
    told = run("text --classroom", "", "", "hint").out
    assert "no hints" in told and "force" not in told
