"""All that the coach says and draws, against brute force, over every small position."""

import random
from functools import cache
from itertools import pairwise

import pytest

from nimgame import Position
from nimgame.coach import advice, diagrams
from nimgame.coach.diagrams import Columns, Grid, Groups, Ladder, Strip, Sum
from nimgame.coach.lesson import LESSON
from nimgame.coach.marks import is_on_the_way, marks
from nimgame.coach.review import accuracy, judge
from nimgame.engine.rules import examples, read_rule
from tests import brute_force
from tests.brute_force import can_win, legal_moves
from tests.coach import reader
from tests.matches import make_match, play_out

FIBONACCI = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89]


@pytest.fixture(
    params=[(rule, wins) for rule in brute_force.RULES for wins in (False, True)], ids=str
)
def positions(request, full):
    """All the small ones. The quick tier has the smaller, and of many piles just one order."""
    small = [it for it in brute_force.small_positions(*request.param) if not it.is_over()]
    classics = [] if read_rule(request.param[0]).pile_count else [(3, 4, 5), (1, 3, 5, 7)]
    if not full:
        small = [it for it in small if sum(it.piles) <= {1: 35, 2: 20}.get(len(it.piles), 9)]
        random.Random(1).shuffle(small)
        small = {it if len(it.piles) <= 3 else (*sorted(it.piles),): it for it in small}.values()
    return [*small, *(Position(piles, *request.param) for piles in classics)]


@cache
def winning_moves(position):
    rule, piles, limit = position.rule, position.piles, position.limit
    return {
        move
        for move in legal_moves(position)
        if not brute_force.wins(rule, position.last_wins, *brute_force.after(piles, limit, move))
    }


def test_the_hints_are_true_and_the_idea_as_worded_wins(positions):
    for position in positions:
        outlook, idea, the_move = advice.hints(position)
        assert outlook == f"You {'can' if can_win(position) else 'cannot'} force a win."
        assert reader.sounds_safe(advice.on_leaving(position)) != can_win(position), position
        after = position.play(reader.move_in(the_move, position))
        assert after == position.play(advice.suggestion(position))
        if can_win(position):
            moves = legal_moves(position)
            followed = {it for it in moves if reader.approves(idea, position, position.play(it))}
            assert advice.suggestion(position) in followed, (position, idea)
            assert followed <= winning_moves(position), (position, idea)
            assert reader.sounds_safe(the_move.split("\n")[1])
        else:
            assert reader.sounds_safe(idea) and ("no way out" in the_move) == after.is_over()


def test_marks_show_every_winning_take_and_lead_to_a_winning_move(positions):
    for position in positions:
        winners, rule = winning_moves(position), read_rule(position.rule)
        selected = (0,) * len(position.piles)
        shown = marks(position, selected)
        ticked = {rule.with_take(selected, *mark[:2]) for mark in shown if mark.completes}
        assert ticked == {move for move in winners if sum(move) == max(move)}
        assert bool(shown) == bool(winners)
        for part in [mark for mark in shown if not mark.completes]:
            selected = rule.with_take(selected, part.pile, part.take)
            for pile, take, completes in marks(position, selected):
                assert completes == (rule.with_take(selected, pile, take) in winners)
        assert not any(selected) or selected in winners or ticked


def test_a_selection_is_on_the_way_to_any_win_that_one_more_click_completes():
    position = Position([2, 3, 5, 6], "moore:2", last_wins=True)
    starts = (0, 0, 2, 0), (0, 0, 4, 0), (0, 0, 3, 0), (0, 0, 0, 0)
    assert [is_on_the_way(position, it) for it in starts] == [True, True, False, False]
    assert not is_on_the_way(Position([1, 3, 5, 5]), (1, 0, 0, 0))


def check_diagram(diagram, left):
    """Check each number in the diagram, and return whether it shows a safe position."""

    def is_safe(*piles):
        return not brute_force.wins(left.rule, left.last_wins, piles, None)

    match diagram:
        case Groups(size, aside, groups, extra, room):
            assert (aside + size * groups + extra,) == left.piles <= (room,) and extra < size
            return extra == 0
        case Ladder(rungs, pile):
            assert (pile,) == left.piles <= rungs[-1:]
            assert list(rungs) == [size for size in range(1, rungs[-1] + 1) if is_safe(size)]
            return pile in rungs
        case Strip(sizes, safe, pile):
            assert (pile,) == left.piles and pile in sizes
            assert safe == set(filter(is_safe, sizes))
            return pile in safe
        case Grid((rows, columns), safe, piles):
            grid = [(row, column) for row in range(rows + 1) for column in range(columns + 1)]
            assert piles == left.piles and piles in grid
            assert safe == {pair for pair in grid if is_safe(*pair)}
            return piles in safe
        case Sum(aside, parts, limit):
            assert ((aside + sum(parts),), limit) == (left.piles, left.limit)
            places = [FIBONACCI.index(part) for part in parts]
            assert all(larger > smaller + 1 for larger, smaller in pairwise(places))
            return not parts or parts[-1] > limit
        case Columns(piles, values, columns):
            assert piles == left.piles
            assert values in (None, tuple(reader.searched_value(left.rule, it) for it in piles))
            sums = [sum(it.size * it.held[row] for it in columns) for row in range(len(piles))]
            assert sums == list(values or piles)
            for column in columns:
                count = sum(column.held)
                assert column.label in (str(count), "odd" if count % 2 else "even")
            return all(column.right for column in columns)
    raise AssertionError(f"{diagram} is no diagram")


def test_each_diagram_is_true_of_the_position_and_of_a_selection(positions):
    for number, position in enumerate(positions):
        moves = legal_moves(position)
        for left in position, position.play(moves[number % len(moves)]):
            looks_safe = check_diagram(diagrams.diagram(position, left), left)
            assert left.is_over() or looks_safe != can_win(left), (position, left)


def test_each_verdict_and_better_move(positions):
    for number, position in enumerate(positions):
        moves = legal_moves(position)
        (judged,) = judge(position, [moves[number % len(moves)]])
        expected = "mistake" if can_win(judged.after) else "winning"
        assert judged.verdict == (expected if can_win(position) else "lost")
        assert judged.favourite == can_win(judged.after)
        if judged.verdict == "mistake":
            assert reader.move_in(advice.why(judged), position) == judged.better
            assert judged.better in winning_moves(position)
        else:
            assert judged.better is None and reader.sounds_safe(advice.why(judged))


def test_accuracy_counts_only_moves_with_a_win_in_hand():
    judged = judge(Position([10], "upto:3"), [(1,), (1,), (1,), (1,), (1,), (2,), (2,), (1,)])
    assert [accuracy(judged, player) for player in (0, 1)] == [(3, 4), (0, 1)]
    assert [str(accuracy(judged[:2], player)) for player in (0, 1)] == ["100%", "–"]


@pytest.mark.parametrize("rule", examples())
def test_hints_need_no_search(rule):
    piles = [10**18 - pile for pile in range(read_rule(rule).pile_count or 64)]
    for position in Position(piles, rule), Position(piles[: read_rule(rule).pile_count or 1], rule):
        assert reader.move_in(advice.hints(position)[2], position) == advice.suggestion(position)


@pytest.mark.parametrize("step", LESSON, ids=lambda step: step.game)
def test_every_step_of_the_lesson_can_be_won(step):
    match = make_match(step.game, piles=step.piles, players="perfect perfect", first="p1")
    assert play_out(match).winner == 0
