"""Worksheets, and the lessons' answers, against a search."""

import re

import pytest

from nimgame import Position, cli
from nimgame.engine.rules import examples
from nimgame.school.worksheet import worksheet
from tests.brute_force import can_win, winning_moves
from tests.coach.reader import numbers
from tests.matches import make_setup


@pytest.mark.parametrize("last_wins", [False, True])
@pytest.mark.parametrize("rule", examples())
@pytest.mark.full_tier(every=5)
def test_each_answer_is_right_and_none_is_on_the_first_page(rule, last_wins):
    _, puzzles, answers = worksheet(make_setup(rule=rule, last_wins=last_wins), 7).split(
        "<section>"
    )
    found = re.findall(r"<figure><b[^>]*>(.*?)</b>(.*?)<p class[^>]*>(.*?)</p>", answers)
    assert len(found) == puzzles.count("<figure>") >= 4
    for piles, drawing, words in found:
        # A ring's sheet also has rings that are open, which lie straight.
        is_open = not re.search(r'points="([^ "]+) [^"]* \1"', drawing)
        position = Position(
            numbers(piles), rule.replace("ring", "row") if is_open else rule, last_wins
        )
        left = [position.play(it).piles for it in winning_moves(position)]
        said = tuple(numbers(words.partition("leave")[2]))
        assert said in left if left else "Go second" in words
        assert drawing.count("grey") == (sum(position.piles) - sum(said)) * bool(left)
    assert not re.search('"(grey|band|on-ink)', puzzles)


def test_the_safe_stones_are_filled_in_counting_up_in_a_race():
    page = worksheet(make_setup(rule="upto:4", piles="23", last_wins=True, board="race"), 1)
    assert re.findall(r'"on-ink">(\d+)', page) == ["3", "8", "13", "18", "23"]


@pytest.mark.parametrize(
    "line",
    [
        "--piles 1",
        "--rule any --piles 1-1-1-1-1-1-1-293",
        "--rule set:29,30 --piles 30",
        "--rule upto:999 --piles 300",
        "--game wythoff --piles 299 1",
        "--game fibonacci --board track",
    ],
)
def test_the_command_writes_one_file_that_a_seed_repeats(capsys, line):
    pages = []
    for _ in range(2):
        assert cli.main(["worksheet", *line.split(), "--seed", "5"]) == 0
        pages.append(capsys.readouterr().out)
    assert pages[0] == pages[1] and pages[0].count("<section>") == 2
    assert not re.search("src=|href=|url\\(", pages[0])


def test_the_lessons_answers_are_true():
    def safe(rule, places):
        return [it for it in places if not can_win(Position(it, rule, True))]

    assert safe("upto:2", [(it,) for it in range(1, 10)]) == [(3,), (6,), (9,)]
    assert [23 - it for (it,) in safe("upto:4", [(it,) for it in range(24)])] == [23, 18, 13, 8, 3]
    assert not can_win(Position([25], "upto:4", True)) and safe("any", [(3, 5, 6)])
    squares = [(x, y) for x in range(1, 11) for y in range(x, 11)]
    assert safe("wythoff", squares) == [(1, 2), (3, 5), (4, 7), (6, 10)]
