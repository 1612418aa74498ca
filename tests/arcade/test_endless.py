"""Endless and Today are fair: seeded runs, played by perfect players, guessers and a note-taker."""

import random
from collections import Counter
from datetime import date, timedelta
from functools import cache
from itertools import count

import pytest

from nimgame.arcade import today
from nimgame.arcade.endless import Round, Run
from nimgame.arcade.tricks import Kind, Trick, boards_of, draw, levels, small_board
from nimgame.players.generator import Generator
from tests import brute_force

ROUNDS = 14


@cache
def run_of(seed):
    """A run that is won throughout, by doors that are picked at random."""
    run, dice = Run(seed), random.Random(seed)
    for _ in range(ROUNDS):
        won = dice.choice(run.doors())._replace(is_won=True)
        run = run._replace(rounds=[*run.rounds, won])
    return run


@pytest.fixture
def runs(full):
    """4,200 rounds in the full tier."""
    return [run_of(seed) for seed in range(300 if full else 30)]


def played(match, first, choose):
    match.decide(first)
    while match.winner is None:
        match.play_computer() if match.seat else match.play(choose(match.position))
    return match


def test_a_perfect_player_wins_every_round_in_at_most_twelve_moves(runs):
    starters = Counter()
    for run in runs:
        for round_ in run.rounds:
            match = round_.deal(run.seed)
            starters[first := int(not match.position.is_winning())] += 1
            played(match, first, lambda position: position.winning_move())
            assert match.winner == 0 and sum(turn.seat == 0 for turn in match.turns) <= 12, round_
    assert min(starters.values()) > 0.3 * starters.total()


@pytest.mark.parametrize("habit", [random.Random(1).choice, max, min], ids=["any", "most", "least"])
@pytest.mark.full_tier(every=5)
def test_a_guesser_wins_under_a_tenth_of_any_round_even_from_the_right_side(runs, habit):
    dice, wins = random.Random(2), Counter()

    def guess(position):
        moves = [*position.legal_moves()]
        amount = habit(sorted({move.amount for move in moves}))
        return dice.choice([move for move in moves if move.amount == amount])

    for run in runs:
        for round_ in run.rounds:
            for losses in range(300 // len(runs)):
                match = round_._replace(losses=losses).deal(run.seed)
                played(match, int(not match.position.is_winning()), guess)
                wins[round_.number] += match.winner == 0
                assert sum(turn.seat == 0 for turn in match.turns) <= 14
    assert 0 < max(wins.values()) < 30, wins


def worked_out(trick, pile):
    """Mark from 0 until a period has shown twice. Returns the marks' count, and what is safe."""
    marks = []
    for size in range(pile):
        left = [size - take for (take,) in brute_force.legal_moves(trick.position([size]))]
        marks.append(not any(marks[it] for it in left) if left else trick.last_wins)
        for period in range(1, len(marks) // 2 + 1) if trick.rule[:3] in ("set", "upt") else ():
            # Nobody trusts a period before the largest take has had its say.
            reach = max(map(int, trick.rule.partition(":")[2].split(",")))
            if len(marks) >= period + reach and marks[period:] == marks[:-period]:
                return len(marks), lambda size, period=period: marks[size % period]
    return len(marks), marks.__getitem__


def test_whoever_works_up_from_0_and_spots_the_period_needs_at_most_30_marks(runs):
    rounds = [(run, it) for run in runs for it in run.rounds if it.trick.kind is Kind.NUMBERS]
    for run, round_ in rounds:
        match = round_.deal(run.seed)
        marks, is_safe = worked_out(round_.trick, match.position.piles[0])

        def safe_move(position, is_safe=is_safe):
            moves = position.legal_moves()
            return next((it for it in moves if is_safe(position.piles[0] - it[0])), None)

        played(match, int(not safe_move(match.position)), safe_move)
        assert marks <= 30 and match.winner == 0, round_
    assert len(rounds) > 4 * len(runs)


def test_no_two_single_piles_of_a_run_have_the_same_safe_numbers(runs):
    @cache
    def safe(trick):
        return tuple(brute_force.can_win(trick.position([size])) for size in range(40))

    for run in runs:
        tricks = [round_.trick for round_ in run.rounds]
        singles = [safe(trick) for trick in tricks if trick.kind is Kind.NUMBERS]
        assert len({*singles}) == len(singles) and len({it.pattern for it in tricks}) == ROUNDS


def test_a_run_climbs_from_one_pile_with_a_1_to_a_rule_for_each_of_three(runs):
    for seed in range(len(runs)):
        run = Run(seed)
        for _ in range(12):
            run = run._replace(rounds=[*run.rounds, run.doors()[0]._replace(is_won=True)])
        tricks = [round_.trick for round_ in run.rounds]
        assert [it.pile_count for it in tricks if it.rule != "split"][-3:] == [2, 2, 3]
        assert [it.parts[0].smallest_pile > 1 for it in tricks[:4]] == [False, False, False, True]
        assert (tricks[0].last_wins, tricks[1].last_wins) == (True, False)
        assert tricks[5].kind is Kind.MIRROR and "+" in tricks[11].rule


def test_a_trick_that_was_cracked_comes_only_when_no_new_one_is_near():
    first, second = ({it for it in level.tricks if level.suits(it)} for level in levels()[:2])
    cracked = []
    for seed in range(len(first) + len(second)):
        cracked.append(draw(0, Generator(seed), cracked=cracked))
    assert ({*cracked[: len(first)]}, {*cracked[len(first) :]}) == (first, second)
    assert draw(0, Generator(1), cracked=cracked) in first


@pytest.mark.full_tier
def test_no_repeating_trick_is_always_won_by_the_same_side():
    for level in levels()[:5]:
        for trick in filter(level.suits, level.tricks):
            assert {trick.position(it).is_winning() for it in boards_of(trick)} == {True, False}


def test_every_named_rule_is_dealt():
    named = levels()[6]
    assert {it.rule for it in named.tricks if named.suits(it)} == {*named.rules}


@pytest.mark.full_tier
def test_a_run_never_runs_out_of_doors():
    run = Run(1)
    for _ in range(600):
        run = run._replace(rounds=[*run.rounds, run.doors()[1]._replace(is_won=True)])
    assert run.score == (600, 600) and run.hearts == 3


def test_a_loss_costs_a_heart_and_a_harder_win_gives_one_back_up_to_three():
    trick = Trick("upto:2")

    def hearts(*rounds):
        return Run(0, [Round(0, trick, *it) for it in rounds]).hearts

    assert hearts((False, 2, True)) == 1 and hearts((False, 2, True), (True, 0, True)) == 2
    assert hearts((True, 0, True), (False, 1, True)) == 2
    assert hearts((False, 2, True), (True, 1, False)) == 0


def test_a_loss_brings_another_board_and_a_small_game_is_small(runs):
    for round_ in runs[0].rounds + runs[1].rounds:
        boards = [round_._replace(losses=it).deal(7).position for it in range(3)]
        assert len({*boards}) == 3 and {it.piles for it in boards} <= {*boards_of(round_.trick)}
        small = small_board(boards[0], random)
        assert not small.is_over() and 2 * sum(small.piles) <= sum(boards[0].piles)


def test_a_date_alone_decides_three_rounds_from_easy_to_hard():
    days = [date(2027, 1, 1) + timedelta(it) for it in range(60)]
    rounds = [today.rounds_of(day) for day in days]
    random.seed(99)
    assert rounds == [today.rounds_of(day) for day in days] and len({*map(tuple, rounds)}) == 60
    for tricks in ([round_.trick for round_ in day] for day in rounds):
        ranks = [next(n for n in count() if trick in levels()[n].tricks) for trick in tricks]
        assert ranks[0] < 3 and ranks[2] >= 6 and len({it.pattern for it in tricks}) == 3


def test_a_streak_lasts_until_a_whole_day_is_missed():
    days = today.won_by_day(["2026-12-29/0", "2026-12-31/2", "2027-01-01/0", "2027-01-01/1"])
    assert [today.streak(days, date(2027, 1, it)) for it in (1, 2, 3)] == [2, 2, 0]
