"""What sets the strategies apart."""

import pytest

from nimgame import Position
from nimgame.players.generator import Generator
from nimgame.players.strategies import adept, novice, perfect, smart
from tests import brute_force
from tests.matches import make_match, play_out


@pytest.mark.parametrize("pair", ["novice random", "adept novice", "smart adept"])
@pytest.mark.parametrize("last_wins", [False, True])
@pytest.mark.parametrize(
    ("rule", "piles"),
    [("half", "10..100"), ("half", "5..20 5..20"), ("any", None), ("wythoff", None)],
)
@pytest.mark.full_tier(every=5)
def test_each_strategy_beats_the_one_below_in_60_percent_of_games(rule, piles, last_wins, pair):
    match = make_match(rule=rule, piles=piles, players=pair, last_wins=last_wins, first="coin")
    for _ in range(400):
        play_out(match).next_game()
    assert match.score[0] >= 0.6 * 400


def test_smart_leaves_one_less_than_a_power_of_two_in_half():
    safe = {1, 3, 7, 15, 31, 63}
    left = {
        pile - smart(Position([pile], "half"), Generator(0))[0]
        for pile in set(range(2, 101)) - safe
    }
    assert left == safe


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (Position([1, 3, 5, 7]), (0, 0, 0, 1)),
        (Position([63], "half"), (1,)),
        (Position([1, 7], "set:2,5", last_wins=True), (0, 2)),
        (Position([3, 5], "wythoff"), (0, 1)),
    ],
)
def test_perfect_holds_out_with_the_smallest_take_from_the_largest_pile(position, move):
    assert not position.is_winning()
    assert perfect(position, dice=None) == move


@pytest.mark.parametrize(("strategy", "horizon"), [(novice, 3), (adept, 8)])
def test_novice_and_adept_see_exactly_as_far_as_their_horizon(strategy, horizon):
    def always_leaves(marbles):
        position = Position([marbles + 1], f"upto:{marbles - 1}", last_wins=True)
        return all(strategy(position, Generator(seed**5)) == (1,) for seed in range(40))

    assert always_leaves(horizon) and not always_leaves(horizon + 1)


@pytest.mark.parametrize("rule", brute_force.RULES)
@pytest.mark.full_tier(every=5)
def test_whoever_plays_to_win_takes_the_gem_when_it_can(rule):
    chances = 0
    for position in brute_force.small_positions(rule, True):
        if any(position.play(it).is_over() for it in brute_force.legal_moves(position)):
            chances += 1
            for strategy in novice, adept, smart, perfect:
                assert position.play(strategy(position, Generator(1))).is_over(), position
    assert chances
