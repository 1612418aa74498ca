"""Every registered family, ending and strategy, against the brute-force solver."""

from itertools import product

import pytest

from nimgame import IllegalMove
from nimgame.engine.position import smallest_move
from nimgame.players import PLAYERS
from nimgame.players.generator import Generator
from tests import brute_force

pytestmark = [
    pytest.mark.parametrize("rule", brute_force.RULES),
    pytest.mark.parametrize("last_wins", [False, True], ids=["loses", "wins"]),
]
STRATEGIES = sorted(
    {mode.name for kind in PLAYERS.values() for mode in kind.modes or [kind] if mode.strategy}
)


@pytest.mark.full_tier("half", "upto:3", every=5)
def test_legal_moves_are_exactly_those_of_the_rule(rule, last_wins):
    for position in brute_force.small_positions(rule, last_wins):
        expected = brute_force.legal_moves(position)
        assert sorted(position.legal_moves()) == expected, position
        assert position.is_over() == (not expected), position
        assert not expected or smallest_move(position) in expected, position


@pytest.mark.full_tier("half", "upto:3", every=5)
def test_play_accepts_the_legal_moves_and_explains_the_rest(rule, last_wins):
    for position in brute_force.small_positions(rule, last_wins)[::13]:
        legal = brute_force.legal_moves(position)
        sizes = position.piles
        if brute_force.is_placed(rule):
            sizes = len(sizes) - 1, max(sizes), 4
        for move in product(*(range(size + 2) for size in sizes)):
            try:
                after = position.play(move)
            except IllegalMove as refusal:
                assert move not in legal and len(str(refusal).split()) > 3, (position, move)
            else:
                assert move in legal, (position, move)
                expected = brute_force.after(rule, position.piles, position.limit, move)
                assert (after.rule, after.piles, after.limit) == expected
                assert after.last_wins == last_wins


@pytest.mark.full_tier("half", "upto:3", every=5)
def test_the_formula_agrees_with_search(rule, last_wins):
    for position in brute_force.small_positions(rule, last_wins):
        assert position.is_winning() == brute_force.can_win(position), position
        move = position.winning_move()
        if position.is_winning() and not position.is_over():
            assert not brute_force.can_win(position.play(move)), position
        else:
            assert move is None, position


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.full_tier("half", "upto:3", every=5)
def test_strategies_move_legally_and_the_best_never_miss_a_win(rule, last_wins, name):
    dice = Generator(1)
    for position in brute_force.small_positions(rule, last_wins):
        if position.is_over():
            continue
        move = PLAYERS[name].strategy.choose(position, dice)
        assert move in brute_force.legal_moves(position), position
        if name in ("smart", "perfect") and brute_force.can_win(position):
            assert not brute_force.can_win(position.play(move)), position


def test_random_play_can_make_every_move(rule, last_wins):
    positions = brute_force.small_positions(rule, last_wins)
    position = [p for p in positions if 0 < len(brute_force.legal_moves(p)) < 20][-1]
    dice = Generator(2)
    made = {PLAYERS["random"].strategy.choose(position, dice) for _ in range(1500)}
    assert sorted(made) == brute_force.legal_moves(position)
