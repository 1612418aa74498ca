"""The puzzles and the scoring of Rush."""

import random
from copy import deepcopy

import pytest

from nimgame import Position
from nimgame.arcade.rush import LEVELS, Rush, deal_puzzle, level_at
from tests.brute_force import can_win, legal_moves


def answer(rush, right, seconds=4):
    rush.tick(seconds)
    puzzle = rush.puzzle
    return rush.answer(next(it for it in legal_moves(puzzle) if can_win(puzzle.play(it)) != right))


@pytest.mark.parametrize("level", range(len(LEVELS)))
def test_every_puzzle_has_a_winning_move_and_a_losing_one(level):
    dice, puzzle = random.Random(level), None
    for _ in range(40):
        before, puzzle = puzzle, deal_puzzle(level_at(level), dice, other_than=puzzle)
        assert {puzzle.play(move).is_winning() for move in puzzle.legal_moves()} == {False, True}
        assert puzzle != before


def test_the_hardest_levels_go_round_for_ever():
    rules = [
        deal_puzzle(level_at(level), random.Random(1)).rule for level in range(len(LEVELS), 99)
    ]
    assert set(rules) == {rule for rule, *_ in LEVELS[-5:]}


def test_any_winning_move_counts_and_no_other():
    rush = Rush(random.Random(1))
    rush.puzzle = puzzle = Position([3, 5, 7])
    scoring = [move for move in legal_moves(puzzle) if deepcopy(rush).answer(move)[0]]
    assert scoring == [(0, 0, 1), (0, 1, 0), (1, 0, 0)]


def test_combos_raise_the_score_and_add_time_and_a_miss_ends_one():
    rush = Rush(random.Random(1))
    earned = [answer(rush, right) for right in (*[True] * 6, False, True)]
    assert earned == [(100, 0), (200, 0), (300, 5), (480, 0), (600, 0), (600, 5), (0, 0), (140, 0)]
    assert (rush.score, rush.seconds_left, rush.lives, rush.best_combo) == (2420, 100 - 8 * 4, 2, 6)


def test_a_run_ends_with_its_time_or_its_lives():
    timed, missed = Rush(random.Random(1)), Rush(random.Random(1))
    timed.tick(89.9)
    answer(missed, False), answer(missed, False)
    assert not (timed.is_over or missed.is_over)
    timed.tick(5)
    answer(missed, False)
    assert timed.is_over and missed.is_over and all(miss.better for miss in missed.misses)


@pytest.mark.parametrize(
    ("best", "seconds", "levels"),
    [(0, 4, [0, 0, 1, 1]), (0, 2, [1, 2, 3, 4]), (10, 4, [3, 6, 10, 10]), (1, 4, [0, 0, 1, 1])],
)
def test_quick_answers_and_an_earlier_best_climb_faster_until_the_first_miss(best, seconds, levels):
    rush, missed = Rush(random.Random(1), best), Rush(random.Random(1), best)
    assert [answer(rush, True, seconds) and rush.level for _ in levels] == levels
    for right in False, True, True:
        answer(missed, right, seconds)
    assert missed.level == 0
