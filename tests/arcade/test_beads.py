"""The bead machine: its rule, that it learns, and its chance against the perfect player."""

from dataclasses import replace
from math import sqrt
from unittest.mock import Mock

import pytest

from nimgame import NimError, Position
from nimgame.arcade.machine import FIRST_GAME, Machine, Reward, Trainee
from nimgame.engine.position import rule_of
from nimgame.match.match import Match
from nimgame.match.presets import rule_taking
from nimgame.players import HUMAN, PERFECT, PLAYERS, Player
from tests.brute_force import can_win, winning_moves
from tests.matches import make_setup, play_out


def scripted(*numbers):
    """Dice that give these numbers, which count beads from the smallest take."""
    return Mock(randint=Mock(side_effect=numbers))


def trained(start, games, seed=1, partner=None):
    trainee = Trainee(start, seed)
    trainee.partner = partner
    for _ in range(games):
        trainee.spar()
    return trainee


def test_each_cup_starts_with_one_bead_for_each_legal_take():
    assert Machine(Position([4], "set:2,3")).cups == {
        1: {},
        2: {2: 1},
        3: {2: 1, 3: 1},
        4: {2: 1, 3: 1},
    }


def test_every_bead_is_as_likely_as_any_other():
    machine = Machine(FIRST_GAME)
    machine.cups[7] = {1: 2, 2: 1, 3: 3}
    dice = scripted(*range(1, 7))
    assert [machine.draw(7, dice) for _ in range(6)] == [1, 1, 2, 3, 3, 3]
    dice.randint.assert_called_with(1, 6)


def test_the_rule_on_scripted_games_against_itself():
    trainee = Trainee(Position([4], "upto:2"))
    trainee.dice = scripted(2, 1, 1)
    assert trainee.spar() == (1, [(4, 2), (2, 1), (1, 1)], 0)
    # The loser's beads were the last of their kinds.
    assert trainee.machine.cups == {1: {1: 1}, 2: {1: 2, 2: 1}, 3: {1: 1, 2: 1}, 4: {1: 1, 2: 1}}
    trainee.dice = scripted(2, 3)
    assert trainee.spar() == (0, [(4, 2), (2, 2)], 0)
    assert (trainee.machine.cups[4], trainee.machine.cups[2]) == ({1: 1, 2: 2}, {1: 2, 2: 1})
    trainee.dice = scripted(3, 2, 1)
    trainee.spar()
    assert (trainee.machine.cups[4], trainee.machine.cups[2]) == ({1: 1, 2: 1}, {1: 3, 2: 1})


def test_against_a_partner_only_its_own_beads_change_and_the_sides_start_by_turns():
    trainee = Trainee(Position([4], "upto:2", last_wins=True))
    trainee.partner, trainee.dice = PERFECT, scripted(1, 2, 1)
    assert trainee.spar() == (1, [(4, 1), (3, 1), (2, 2)], 1)
    assert trainee.spar() == (0, [(4, 1), (3, 1), (2, 2)], 0)
    assert trainee.machine.cups == {1: {1: 1}, 2: {1: 1, 2: 2}, 3: {1: 1, 2: 1}, 4: {1: 2, 2: 1}}


@pytest.mark.parametrize(
    ("reward", "counts"), [(Reward(3), [4, 3]), (Reward(punishes=False), [2, 2])]
)
def test_other_rewards(reward, counts):
    machine = Machine(FIRST_GAME)
    machine.reward = reward
    for won, count in zip((True, False), counts, strict=True):
        machine.learn([(10, 2)], won)
        assert machine.cups[10] == {1: 1, 2: count, 3: 1}


def test_it_moves_without_the_solver(monkeypatch):
    trainee = Trainee(FIRST_GAME)
    for name in "winning_move", "is_winning", "value":
        monkeypatch.setattr(type(rule_of(FIRST_GAME)), name, None)
    assert {trainee.choose(FIRST_GAME, trainee.dice) for _ in range(50)} == {(1,), (2,), (3,)}


@pytest.mark.parametrize(("pile", "games"), [(10, 1000), (21, 5000)])
@pytest.mark.full_tier
def test_a_winning_take_becomes_the_most_common_bead_in_every_cup(pile, games):
    for seed in range(20):
        trainee = trained(Position([pile], "upto:3"), games, seed)
        for size, cup in trainee.machine.cups.items():
            for (take,) in winning_moves(trainee.positions[size]):
                assert all(cup[take] > cup[it] for it in cup if it != take), (seed, size)


@pytest.mark.parametrize("last_wins", [False, True])
@pytest.mark.parametrize(("rule", "pile"), [("upto:3", 10), ("upto:2", 9), ("set:2,3,5", 15)])
@pytest.mark.full_tier(every=5)
def test_the_chance_agrees_with_playing_the_perfect_player(rule, pile, last_wins):
    trainee = trained(start := Position([pile], rule, last_wins), 40)
    trainee.hear, games, chance = Mock(), 3000, trainee.chance()
    setup = make_setup(
        rule=rule, piles=str(pile), last_wins=last_wins, first="p1" if can_win(start) else "p2"
    )
    match = Match(replace(setup, players=(Player("it", "", trainee), PERFECT)))
    for _ in range(games):
        play_out(match).next_game()
    assert 0.02 < chance < 0.98
    assert abs(match.score[0] / games - chance) < 4 * sqrt(chance * (1 - chance) / games)


def test_the_curve_stays_short_and_each_point_is_the_chance_at_its_game():
    trainee, chances = Trainee(FIRST_GAME, 5), []
    for _ in range(1100):
        chances.append(trainee.chance())
        assert trainee.curve == chances[:: trainee.stride] and len(trainee.curve) <= 128
        trainee.spar()


@pytest.mark.parametrize("partner", [None, PLAYERS["mystery"]])
def test_a_seed_repeats_a_run(partner):
    first, same, other = (trained(FIRST_GAME, 200, it, partner).machine.cups for it in (7, 7, 8))
    assert first == same != other


def test_an_undo_never_teaches_it_twice():
    trainee, setup = Trainee(FIRST_GAME, 1), make_setup("123", piles="10")
    match = Match(replace(setup, players=(HUMAN, Player("it", "", trainee))))
    play_out(match).undo()
    learned = trainee.machine.counts()
    play_out(match)
    assert trainee.games == 1 and trainee.machine.cups == learned


def test_the_games_that_it_can_learn():
    assert [rule_taking(it).text for it in ([1, 2], [3, 1], [1])] == ["upto:2", "set:1,3", "upto:1"]
    for start, cause in [
        (Position([10], "half"), "upto or set"),
        (Position([10], "upto:7"), "at most 6"),
        (Position([5, 5], "upto:3"), "one pile"),
        (Position([31], "upto:3"), "2 to 30"),
        (Position([3], "set:4,5"), "Nothing can be taken"),
    ]:
        with pytest.raises(NimError, match=cause):
            Machine(start)
