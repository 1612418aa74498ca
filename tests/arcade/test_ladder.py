"""The stages and their stars, against brute force and by simulation."""

import random
import re
from functools import cache

import pytest

from nimgame.arcade import ladder, steps
from nimgame.arcade.campaign import Standing
from nimgame.arcade.characters import CHARACTERS
from nimgame.arcade.ladder import Progress, position_of, positions_of
from nimgame.arcade.stages import CAMPAIGN
from nimgame.coach.pictures import Role, arrangement
from nimgame.match.boards import misfit
from nimgame.players.strategies import at_random, perfect
from tests.brute_force import can_win, legal_moves, winning_moves
from tests.coach.test_pictures import is_for_a_child

BOSSES = [world.stages[-1] for world in CAMPAIGN.worlds]


def steps_of(*kinds):
    found = [
        (stage, n, it) for stage in CAMPAIGN.stages.values() for n, it in enumerate(stage.steps)
    ]
    cases = [
        pytest.param(stage, n, it, id=f"{stage.number}.{n}")
        for stage, n, it in found
        if isinstance(it, kinds)
    ]
    return pytest.mark.parametrize(("stage", "index", "step"), cases)


def climb(stage, strategy, dice, uses_hints=False, campaign=CAMPAIGN):
    """Play a stage's games until it is finished or the hearts are gone. Returns the stars."""
    progress = Progress(
        next(n for n, it in enumerate(stage.steps) if isinstance(it, steps.FreshGame))
    )
    while True:
        match = ladder.deal(campaign, stage, progress.step, "Sam", dice)
        if match.is_undecided:
            # A wrong choice is refuted, and made again.
            progress = progress._replace(
                has_chosen_wrongly=progress.has_chosen_wrongly or strategy is at_random
            )
            match.decide(int(not can_win(match.position)))
        if uses_hints:
            match.note_help()
        while match.winner is None:
            match.play_computer() if match.seat else match.play(strategy(match.position, dice))
        progress = progress.after(match)
        if progress.is_finished(stage) or progress.hearts(stage) == 0:
            return ladder.stars_for(stage, progress, match)


def test_the_shape_of_the_ladder():
    assert [stage.number for stage in CAMPAIGN.stages.values()] == list(range(1, 26))
    assert [
        stage for stage in CAMPAIGN.ladder if stage.is_boss
    ] == BOSSES and CAMPAIGN.final.is_boss
    assert len({CHARACTERS[world.robot].scenery for world in CAMPAIGN.worlds}) == 6
    for stage in CAMPAIGN.ladder:
        asked = [it for it in stage.steps if not isinstance(it, steps.Reveal)]
        assert 2 <= len(asked) <= 4 and isinstance(asked[-1], steps.FreshGame)
        assert stage.is_boss or isinstance(stage.steps[-2], steps.Reveal)
    assert [
        CAMPAIGN.world_of(CAMPAIGN.home_of(CAMPAIGN.final, it)) for it in CAMPAIGN.final.steps
    ] == list(CAMPAIGN.worlds)


def test_all_the_talk_is_short():
    fields = [
        text for stage in CAMPAIGN.stages.values() for step in stage.steps for text in step[1:]
    ]
    lines = [it for it in fields if isinstance(it, str) and re.search("[.!?]$", it)]
    lines += [world.on_defeat for world in CAMPAIGN.worlds]
    lines += [line for it in CHARACTERS.values() for group in it[2:6] for line in group]
    assert len(lines) > 200 and [it for it in lines if not is_for_a_child(it)] == []


@steps_of(steps.Win)
def test_a_puzzle_to_win_can_be_won_and_lost(stage, index, step):
    position = position_of(stage, step.piles)
    assert 0 < len(winning_moves(position)) < len(legal_moves(position))


@steps_of(steps.WhoStarts, steps.Reveal, steps.Survey)
def test_the_game_judges_each_other_position_as_search_does(stage, index, step):
    position = position_of(stage, step.piles)
    assert position.is_winning() == can_win(position)
    assert not misfit(stage.board, ladder.read_rule(stage.rule), position.piles)


@steps_of(steps.SafeOrTrap)
def test_safe_or_trap_has_both_answers_and_each_trap_leads_to_a_safe_place_in_sight(
    stage, index, step
):
    asked = positions_of(stage, step.places)
    seen = [*positions_of(stage, step.known), *positions_of(stage, step.shown)]
    assert {can_win(it) for it in asked} == {False, True}
    for position in asked:
        assert position.is_winning() == can_win(position)
        if can_win(position) and stage.board != "marbles":
            assert any(position.play(move) in seen for move in winning_moves(position)), position
        seen.append(position)


@steps_of(steps.Build)
def test_what_is_built_by_hand_is_what_the_coach_shows(stage, index, step):
    def groups(marbles):
        picture = arrangement(position_of(stage, str(marbles)))
        return [
            it for it in picture.groups if it.role is not Role.LOOSE or it.marbles == it.capacity
        ]

    if stage.rule == "fibonacci" and step.sizes[0] == 1:
        assert not any(can_win(position_of(stage, str(size))) for size in step.sizes[1:])
    else:
        assert sorted(step.sizes) == sorted(it.marbles for it in groups(int(step.piles)))
    assert sum(step.sizes) <= int(step.piles)


def test_bundles_and_blocks_are_built_before_they_are_shown():
    for world in CAMPAIGN.worlds[2], CAMPAIGN.worlds[5]:
        before = []
        for stage, step in ((each, it) for each in world.stages for it in each.steps):
            if isinstance(step, steps.Build):
                break
            before.append((stage, step))
        for stage, step in before:
            is_shown = isinstance(step, steps.Reveal | steps.FreshGame) or getattr(
                step, "is_grouped", 0
            )
            assert not is_shown or (stage.rule == "any" and len(step.piles.split()) == 2)


@cache
def decisions(position, opponent):
    """The fewest turns with a wrong move to avoid, whatever that opponent does when it is lost."""
    if not legal_moves(position):
        return 0
    replies = [perfect(position, None)] if opponent == "perfect" else legal_moves(position)
    wins = winning_moves(position)
    is_real = 0 < len(wins) < len(legal_moves(position))
    return is_real + min(decisions(position.play(it), opponent) for it in wins or replies)


@steps_of(steps.FreshGame)
def test_every_deal_is_fresh_can_be_won_and_needs_two_real_decisions(stage, index, step):
    dice = random.Random(1)
    matches = [ladder.deal(CAMPAIGN, stage, index, "Sam", dice) for _ in range(60)]
    starts, setup = [match.deal.start for match in matches], matches[0].setup
    assert len(set(starts)) >= 2 and all(decisions(it, step.opponent) >= 2 for it in starts)
    assert not misfit(setup.board, setup.rule, [pile.high for pile in setup.piles])
    losing = sum(not can_win(it) for it in starts)
    assert 10 <= losing <= 30 if step.asks_who_starts else losing == 0
    for start in filter(can_win, starts[:10]):
        assert ladder.deal(CAMPAIGN, stage, index, "", dice, other_than=start).deal.start != start


@pytest.mark.parametrize("stage", BOSSES, ids=lambda stage: stage.title)
def test_a_boss_has_three_growing_boards_and_random_play_passes_under_1_percent(stage, full):
    sizes = [sum(ladder.read_piles(it.piles), ()) for it in stage.steps]
    assert len(sizes) == 3 and sorted(set(sizes), key=sum) == sizes
    dice, runs = random.Random(stage.number), 3000 if full else 400
    assert sum(bool(climb(stage, at_random, dice)) for _ in range(runs)) < 0.01 * runs


def test_perfect_play_earns_all_72_stars_and_the_ending():
    for dice in map(random.Random, range(10)):
        assert (
            sum(climb(stage, perfect, dice) for stage in CAMPAIGN.ladder)
            == CAMPAIGN.most_stars
            == 72
        )
        assert climb(CAMPAIGN.final, perfect, dice)


def test_help_costs_two_stars_and_a_slip_one():
    dice = random.Random(1)
    assert climb(CAMPAIGN.ladder[1], perfect, dice, uses_hints=True) == 1
    assert {climb(CAMPAIGN.ladder[0], at_random, dice) for _ in range(60)} == {2, 3}


@pytest.mark.parametrize(("stage", "stars"), [(BOSSES[0], 2), (CAMPAIGN.ladder[1], 3)])
def test_a_lost_game_costs_a_star_only_where_it_cost_a_heart(stage, stars):
    dice, last = random.Random(1), len(stage.steps) - 1
    if (match := ladder.deal(CAMPAIGN, stage, last, "Sam", dice)).is_undecided:
        match.decide(int(not can_win(match.position)))
    while match.winner is None:
        match.play_computer() if match.seat else match.play(perfect(match.position, dice))
    assert ladder.stars_for(stage, Progress(last).after(match), match) == 3
    assert ladder.stars_for(stage, Progress(last, losses=1).after(match), match) == stars


def test_a_win_opens_the_next_stage_and_the_last_the_finale():
    assert [
        it.number for it in CAMPAIGN.ladder if CAMPAIGN.is_open(it, Standing({1: 1, 2: 3, 9: 1}))
    ] == [
        1,
        2,
        3,
        9,
        10,
    ]
    assert CAMPAIGN.is_open(CAMPAIGN.final, Standing({24: 2})) and not CAMPAIGN.is_open(
        CAMPAIGN.final, Standing({23: 3})
    )


@steps_of(steps.FreshGame)
def test_every_game_has_a_puzzle_to_practise_on_in_its_own_world(stage, index, step):
    home, number = CAMPAIGN.practice_for(stage, index)
    assert not isinstance(home.steps[number], steps.FreshGame | steps.Reveal)
    assert CAMPAIGN.world_of(home) is CAMPAIGN.world_of(CAMPAIGN.home_of(stage, step))
