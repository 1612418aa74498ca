"""The stages and their stars, against brute force and by simulation."""

import random
import re
from functools import cache
from itertools import cycle, product

import pytest

from nimgame import Position
from nimgame.arcade import campaign, ladder
from nimgame.arcade.campaign import FreshGame, Standing
from nimgame.arcade.characters import CHARACTERS
from nimgame.arcade.ladder import Progress, positions_of
from nimgame.arcade.slips import where_it_loses
from nimgame.arcade.stages import CAMPAIGN
from nimgame.coach.review import judge
from nimgame.engine.rules.base import Move
from nimgame.match.setup import misfit
from nimgame.players.strategies import at_random, perfect
from tests.brute_force import can_win, legal_moves, winning_moves
from tests.coach.test_pictures import is_for_a_child
from tests.matches import make_match, play_out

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


def climb(stage, strategy, dice, uses_hints=False, campaign=CAMPAIGN, misses=0):
    """Play a stage's games until it is finished or the hearts are gone. Returns the stars."""
    progress = Progress(
        next(n for n, it in enumerate(stage.steps) if isinstance(it, FreshGame)),
        misses=misses,
    )
    while True:
        match = ladder.deal(campaign, stage, progress.step, dice)
        if match.is_undecided:
            # A wrong choice is refuted, and made again.
            is_wrong = strategy is at_random and dice.random() < 0.5
            progress = progress._replace(has_chosen_wrongly=progress.has_chosen_wrongly or is_wrong)
            match.decide(int(not can_win(match.position)))
        if uses_hints:
            match.note_help()
        while match.winner is None:
            match.play_computer() if match.seat else match.play(strategy(match.position, dice))
        progress = progress.after(match)
        if progress.is_finished(stage) or progress.hearts(stage) == 0:
            return ladder.stars_for(stage, progress, match)
        if progress.losses > 20:
            return 0


def kinds_in(world):
    return [step for stage in world.stages for step in stage.steps]


def test_the_shape_of_the_ladder():
    assert [stage.number for stage in CAMPAIGN.stages.values()] == list(range(1, 26))
    assert [it for it in CAMPAIGN.ladder if it.is_boss] == BOSSES and CAMPAIGN.final.is_boss
    assert len({CHARACTERS[world.robot].scenery for world in CAMPAIGN.worlds}) == 6
    for stage in CAMPAIGN.ladder:
        assert 2 <= len(stage.steps) <= 6 and isinstance(stage.steps[-1], campaign.FreshGame)
    homes = [CAMPAIGN.home_of(CAMPAIGN.final, it) for it in CAMPAIGN.final.steps]
    assert list(map(CAMPAIGN.world_of, homes)) == list(CAMPAIGN.worlds)


@pytest.mark.parametrize("world", CAMPAIGN.worlds, ids=lambda world: world.name)
def test_every_trick_goes_the_same_way_with_one_round_of_questions(world):
    letters = {
        "Taste": "L",
        "Tie": "F",
        "Find": "F",
        "Drill": "d",
        "WhoWins": "?",
        "FreshGame": "o",
    }
    way = "".join(letters.get(type(it).__name__, "") for it in kinds_in(world))
    # Lose, find, drill, own tools.
    assert re.search("L.*F.*d.*o", way) and way.count("?") == 1


def test_all_the_talk_is_short():
    steps = [step for stage in CAMPAIGN.stages.values() for step in stage.steps]
    fields = [
        getattr(it, name, "") for it in steps for name in ("talk", "then", "moral", "if_wrong")
    ]
    lines = [it for it in fields if isinstance(it, str) and re.search("[.!?]$", it)]
    lines += [world.on_defeat for world in CAMPAIGN.worlds]
    lines += [line for it in CHARACTERS.values() for group in it[2:6] for line in group]
    assert len(lines) > 200 and [it for it in lines if not is_for_a_child(it)] == []


@steps_of(campaign.Puzzle)
def test_the_game_judges_each_position_as_search_does_and_its_board_fits(stage, index, step):
    for position in positions_of(stage, step.piles):
        assert position.is_winning() == can_win(position)
        assert not misfit(stage.board, ladder.read_rule(stage.rule), position.piles)


@steps_of(campaign.Win, campaign.Drill, campaign.Mend)
def test_a_puzzle_to_win_can_be_lost_and_a_number_to_collect_is_safe(stage, index, step):
    for position in positions_of(stage, step.piles):
        assert len(winning_moves(position)) < len(legal_moves(position))
        assert not (step.collects > 1 and can_win(position))


@steps_of(campaign.WhoWins)
def test_a_round_of_questions_is_half_of_each_answer(stage, index, step):
    answers = [can_win(it) for it in positions_of(stage, step.piles)]
    assert answers.count(True) == answers.count(False) >= 4


def test_every_block_that_is_needed_has_been_collected():
    for stage in CAMPAIGN.worlds[-1].stages:
        for index, step in enumerate(stage.steps):
            if isinstance(step, campaign.Tie | campaign.FreshGame):
                largest = ladder.read_piles(step.piles)[0].high
                blocks = [it for it in (1, 2, 3, 5, 8, 13, 21, 34) if it <= largest]
                known = {*CAMPAIGN.collected(stage, index), getattr(step, "collects", 0)}
                assert set(blocks) <= known or isinstance(step, campaign.Trial), step


def deals_of(stage, step):
    return set(product(*(range(it.low, it.high + 1) for it in ladder.read_piles(step.piles))))


@pytest.mark.parametrize(
    "stage", [it for it in CAMPAIGN.ladder if not it.is_boss], ids=lambda it: str(it.number)
)
def test_no_closing_game_is_a_position_that_the_stage_has_solved(stage):
    *puzzles, game = stage.steps
    solved = {it.piles for step in puzzles for it in positions_of(stage, step.piles)}
    assert not solved & deals_of(stage, game)


@pytest.mark.parametrize("world", CAMPAIGN.worlds, ids=lambda world: world.name)
def test_a_boss_asks_only_what_its_world_has_practised(world):
    *lessons, boss = world.stages
    practised = [
        (getattr(step, "board", "") or stage.board, piles)
        for stage in lessons
        if (stage.rule, stage.last_wins) == (boss.rule, boss.last_wins)
        for step in stage.steps
        for piles in (
            deals_of(stage, step)
            if isinstance(step, campaign.FreshGame)
            else [it.piles for it in positions_of(stage, step.piles)]
        )
    ]
    for step in boss.steps:
        for deal in deals_of(boss, step):
            alike = [it for board, it in practised if board == (step.board or boss.board)]
            assert sum(deal) <= 1.15 * max(sum(it) for it in alike if len(it) == len(deal))


def misses_of_a_guesser(position, dice, plays_out):
    """Plays a puzzle by guessing, and never makes the same wrong guess twice."""
    misses = 0
    while legal_moves(position):
        moves = dice.sample(legal_moves(position), len(legal_moves(position)))
        right = winning_moves(position) or moves
        misses += next(n for n, it in enumerate(moves) if it in right) * can_win(position)
        if can_win(position) and not plays_out:
            break
        position = position.play(next(it for it in moves if it in right))
    return misses


def guess_through(stage, dice):
    """The stars of a guesser, who is even let off the tying and the marking."""
    misses = 0
    for step in stage.steps:
        if isinstance(step, campaign.FreshGame | campaign.Taste | campaign.Trial):
            continue
        boards, in_a_row = cycle(positions_of(stage, step.piles)), 0
        if not isinstance(step, campaign.WhoWins | campaign.Drill):
            is_played = step.then or isinstance(step, campaign.Win)
            misses += misses_of_a_guesser(next(boards), dice, step.plays_out) if is_played else 0
            continue
        while in_a_row < campaign.IN_A_ROW and misses < 50:
            missed = dice.random() < 0.5
            if isinstance(step, campaign.Drill):
                missed = misses_of_a_guesser(next(boards), dice, plays_out=False)
            in_a_row, misses = 0 if missed else in_a_row + 1, misses + missed
    return climb(stage, at_random, dice, misses=misses)


@pytest.mark.parametrize("stage", CAMPAIGN.ladder, ids=lambda it: str(it.number))
@pytest.mark.full_tier
def test_a_player_who_guesses_and_tries_the_other_answer_earns_no_second_star(stage, full):
    dice, runs = random.Random(stage.number), 1000 if full else 120
    # Any guess can be lucky, most of all in a world's first, tiny games.
    lucky = sum(guess_through(stage, dice) > 1 for _ in range(runs))
    assert lucky <= 0.025 * runs


@steps_of(campaign.FreshGame)
def test_after_a_loss_the_next_board_is_no_larger(stage, index, step):
    dice = random.Random(1)
    for _ in range(10):
        lost = ladder.deal(CAMPAIGN, stage, index, dice).deal.start
        again = ladder.deal(CAMPAIGN, stage, index, dice, lost, sum(lost.piles))
        assert sum(again.deal.start.piles) <= sum(lost.piles)


@cache
def decisions(position, opponent):
    """The fewest turns with a wrong move to avoid, whatever that opponent does when it is lost."""
    if not legal_moves(position):
        return 0
    replies = [perfect(position, None)] if opponent == "perfect" else legal_moves(position)
    wins = winning_moves(position)
    is_real = 0 < len(wins) < len(legal_moves(position))
    return is_real + min(decisions(position.play(it), opponent) for it in wins or replies)


@steps_of(campaign.FreshGame)
def test_every_deal_is_fresh_can_be_won_and_needs_two_real_decisions(stage, index, step):
    dice = random.Random(1)
    matches = [ladder.deal(CAMPAIGN, stage, index, dice) for _ in range(60)]
    starts, setup = [match.deal.start for match in matches], matches[0].setup
    assert len(set(starts)) >= 2 and all(decisions(it, step.opponent) >= 2 for it in starts)
    assert not misfit(setup.board, setup.rule, [pile.high for pile in setup.piles])
    losing = sum(not can_win(it) for it in starts)
    assert 20 <= losing <= 40 if step.asks_who_starts else losing == 0
    for start in filter(can_win, starts[:10]):
        assert ladder.deal(CAMPAIGN, stage, index, dice, other_than=start).deal.start != start


@pytest.mark.parametrize("stage", BOSSES, ids=lambda stage: stage.title)
@pytest.mark.full_tier(every=5)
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


@pytest.mark.full_tier
def test_help_costs_two_stars_and_a_slip_one():
    dice = random.Random(1)
    assert climb(CAMPAIGN.ladder[1], perfect, dice, uses_hints=True) == 1
    assert {climb(CAMPAIGN.ladder[8], at_random, dice) for _ in range(400)} >= {1, 2}
    assert [climb(CAMPAIGN.ladder[1], perfect, dice, misses=it) for it in (1, 2)] == [3, 1]


@pytest.mark.parametrize(("stage", "stars"), [(BOSSES[0], 2), (CAMPAIGN.ladder[1], 1)])
def test_a_lost_game_costs_one_star_against_a_boss_and_else_two(stage, stars):
    dice, last = random.Random(1), len(stage.steps) - 1
    if (match := ladder.deal(CAMPAIGN, stage, last, dice)).is_undecided:
        match.decide(int(not can_win(match.position)))
    while match.winner is None:
        match.play_computer() if match.seat else match.play(perfect(match.position, dice))
    assert ladder.stars_for(stage, Progress(last).after(match), match) == 3
    assert ladder.stars_for(stage, Progress(last, losses=1).after(match), match) == stars


def test_a_win_opens_the_next_stage_and_the_last_the_finale():
    standing = Standing({1: 1, 2: 3, 9: 1})
    opened = [it for it in CAMPAIGN.ladder if CAMPAIGN.is_open(it, standing)]
    assert [it.number for it in opened if it not in BOSSES] == [1, 2, 3, 9, 10]
    assert all(boss in opened for boss in BOSSES)
    assert CAMPAIGN.is_open(CAMPAIGN.final, Standing({24: 2})) and not CAMPAIGN.is_open(
        CAMPAIGN.final, Standing({23: 3})
    )


@steps_of(campaign.FreshGame)
def test_every_game_has_a_puzzle_to_practise_on_in_its_own_world(stage, index, step):
    home, number = CAMPAIGN.practice_for(stage, index)
    assert not isinstance(home.steps[number], campaign.FreshGame | campaign.Taste)
    assert CAMPAIGN.world_of(home) is CAMPAIGN.world_of(CAMPAIGN.home_of(stage, step))


def test_a_loss_caps_the_size_of_the_next_deal_and_a_win_lifts_the_cap():
    lost, won = (
        play_out(make_match("123", piles="1", first="p1", last_wins=wins)) for wins in (False, True)
    )
    assert Progress().after(lost).largest == 1 and Progress(largest=9).after(won).largest == 0


@steps_of(campaign.FreshGame)
def test_a_slip_in_the_first_move_loses_again_on_the_next_deal(stage, index, step, full):
    for dice in map(random.Random, range(40 if full else 5)):
        lost = ladder.deal(CAMPAIGN, stage, index, dice).deal.start
        if can_win(lost) and (slips := sorted({*legal_moves(lost)} - {*winning_moves(lost)})):
            (slip,) = judge(lost, [Move(dice.choice(slips))])
            again = ladder.deal(CAMPAIGN, stage, index, dice, lost, sum(lost.piles), slip)
            assert slip.move not in winning_moves(again.deal.start)


@pytest.mark.parametrize(
    ("rule", "before", "slip", "rewarding", "punishing"),
    [
        ("any", (2, 3, 6), (0, 0, 4), (3, 6, 7), (1, 2, 6)),
        ("fibonacci", (12,), (4,), (10,), (20,)),
    ],
)
def test_a_slip_is_known_by_its_idea_and_not_only_its_amount(
    rule, before, slip, rewarding, punishing
):
    """Take the biggest lonely bundle whole; take all but the biggest block."""
    before, *boards = (Position(it, rule, last_wins=True) for it in (before, rewarding, punishing))
    assert where_it_loses(judge(before, [Move(slip)])[0], boards) == boards[1:]
