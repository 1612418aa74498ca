"""The stages and their stars, by simulation."""

import random

import pytest

from nimgame.arcade.ladder import LADDER, MOST_STARS, rung_of, stars_for
from nimgame.arcade.stages import WORLDS
from nimgame.match.match import Match
from nimgame.match.piles import check_piles
from nimgame.players.strategies import at_random, perfect
from tests.matches import make_setup


def played(rung, strategy, dice):
    match = rung.attempt("Sam", dice)
    if match.is_undecided:
        match.decide(
            int(not match.deal.start.is_winning()) if strategy is perfect else dice.randint(0, 1)
        )
    return finish(match, strategy, dice)


def finish(match, strategy=perfect, dice=None):
    while match.winner is None:
        match.play_computer() if match.seat else match.play(strategy(match.position, dice))
    return match


def random_win_rate(rung):
    dice = random.Random(rung.number)
    return sum(played(rung, at_random, dice).winner == 0 for _ in range(400)) / 400


def test_the_shape_of_the_ladder():
    assert [len(world.stages) for world in WORLDS] == [4] * 6
    assert len({world.robot for world in WORLDS}) == len({world.colour for world in WORLDS}) == 6
    for world in WORLDS:
        assert world.stages[-1].opponent == "perfect"
        assert {stage.last_wins for stage in world.stages} == {False, True}
    assert rung_of(make_setup()) is None


def test_perfect_play_earns_all_72_stars():
    for dice in map(random.Random, range(20)):
        assert sum(stars_for(played(rung, perfect, dice)) for rung in LADDER) == MOST_STARS == 72


def test_random_play_wins_the_first_stage_a_third_of_the_time():
    assert random_win_rate(LADDER[0]) >= 1 / 3


@pytest.mark.parametrize("rung", LADDER[3::4], ids=lambda rung: rung.world.robot)
def test_random_play_beats_a_worlds_last_stage_less_than_5_percent_of_the_time(rung):
    assert random_win_rate(rung) < 0.05


@pytest.mark.parametrize("rung", LADDER, ids=lambda rung: str(rung.number))
def test_each_attempt_is_dealt_afresh_and_a_choice_of_sides_is_a_real_one(rung):
    dice = random.Random(1)
    matches = [rung.attempt("Sam", dice) for _ in range(60)]
    check_piles(matches[0].setup.piles, matches[0].setup.rule)
    assert len({match.deal.start for match in matches}) >= 5 and rung_of(matches[0].setup) == rung
    assert all(
        rung.attempt("", dice, it.deal.start).deal.start != it.deal.start for it in matches[:20]
    )
    if rung.stage.asks_who_starts:
        assert 10 <= sum(not match.deal.start.is_winning() for match in matches) <= 30


def test_a_mistake_or_help_costs_stars():
    dice = random.Random(1)
    results = [played(LADDER[0], at_random, dice) for _ in range(50)]
    for match in results:
        slipped = any(
            it.before.is_winning() and it.after.is_winning() for it in match.turns if not it.seat
        )
        assert stars_for(match) == (0 if match.winner else 1 if slipped else 3)
    assert set(map(stars_for, results)) == {0, 1, 3}
    flawless = played(LADDER[0], perfect, dice)
    flawless.undo()
    assert stars_for(finish(flawless)) == 2


def test_a_win_from_the_wrong_side_is_a_win_with_a_mistake():
    stage = LADDER[0].stage._replace(piles="4", asks_who_starts=True)
    setup, stars = LADDER[0]._replace(stage=stage).setup, set()
    for seed in range(20):
        match = Match(setup("Sam", seed**9))
        match.decide(1)
        stars.add(stars_for(finish(match)))
    assert stars == {0, 1}


def test_a_win_opens_the_next_stage():
    assert [rung.number for rung in LADDER if rung.is_open({1: 1, 2: 3})] == [1, 2, 3]
