"""The engine and the match, with no window."""

import gc
import random
import subprocess
import sys
import tracemalloc
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from statistics import median
from time import perf_counter
from timeit import repeat, timeit

from nimgame import Position
from nimgame.arcade import tricks
from nimgame.arcade.endless import Run
from nimgame.arcade.machine import FIRST_GAME, Trainee
from nimgame.cli.arena import play_games
from nimgame.engine.position import ponder, smallest_move, step
from nimgame.engine.rules import examples, read_rule, search
from nimgame.engine.rules.base import LARGEST_PILE
from nimgame.match.codes import Transcript
from nimgame.match.match import Match
from nimgame.match.setup import PileSize
from tests.benchmark.report import report
from tests.brute_force import can_win
from tests.matches import make_match, make_setup, play_out

BY_FORMULA = [it for it in examples() if read_rule(it).largest_pile == LARGEST_PILE]


def seconds(function, number=1):
    return min(repeat(function, number=number, repeat=7)) / number


def search_from_cold(start):
    """A winning move of classic Nim by memoised search, on bare tuples to be fair to it."""

    def options(piles):
        for index, pile in enumerate(piles):
            for left in range(pile):
                yield (*piles[:index], left, *piles[index + 1 :])

    @cache
    def wins(piles):
        return not any(piles) or any(not wins(option) for option in options(piles))

    return next((option for option in options(start) if not wins(option)), None)


def against_search():
    position = Position([1, 3, 5, 7])
    formula = seconds(position.winning_move, 10_000)
    searched = seconds(partial(search_from_cold, position.piles), 10)
    detail = f"{formula * 1e6:.2f} µs against {searched * 1e6:.0f} µs"
    report("winning_move on 1-3-5-7, against search", searched / formula, 300, detail, True)


def huge_piles():
    dice, times = random.Random(1), []
    for rule in [*BY_FORMULA, "set:2,11,17,23,29,30", "upto:999999999", "moore:1", "moore:7"]:
        count = read_rule(rule).pile_count or 8
        boards = [[dice.randint(10**17, 10**18) for _ in range(count)] for _ in range(20)]
        for piles in [*boards, [10**18] * count, [2**59 - 1] * count]:
            for last_wins in (False, True):
                times.append((seconds(Position(piles, rule, last_wins).winning_move, 10), rule))
    worst, rule = max(times)
    small = seconds(Position([1, 3, 5, 7]).winning_move, 10_000)
    detail = f"{worst * 1e6:.0f} µs under {rule}, against 1-3-5-7"
    report("Slowest winning_move on piles of 10^18", worst / small, 150, detail)


def from_cold(rule, piles):
    search._search_of.cache_clear()
    return timeit(lambda: [*ponder(Position(piles, rule))], number=1)


def slowest_search():
    """Every move from the largest positions, under each set of up to three amounts, and more."""
    sets = [it for count in (1, 2, 3) for it in combinations(range(1, 10), count)]
    sets += [range(1, most + 1) for most in (4, 5, 6)]
    games = [("row:" + ",".join(map(str, it)), [36]) for it in sets]
    games += [("ring:1,2,3,4", [36]), ("split", [36]), ("divisors", [6, 5, 7, 8, 10])]
    worst, (rule, _) = max((from_cold(*game), game) for game in games)
    plain = timeit(lambda: can_win(Position([36], "row:1,2")), number=1)
    detail = f"{worst * 1e3:.0f} ms under {rule}, against {plain * 1e3:.0f} ms"
    report("Slowest search, against a plain one of Kayles", worst / plain, 1, detail)


def bare_games(count):
    """Random games of 1-3-5-7, with no rules to look up and nothing judged."""
    for _ in range(count):
        piles = [1, 3, 5, 7]
        while any(piles):
            moves = [(n, take) for n, pile in enumerate(piles) for take in range(1, pile + 1)]
            pile, take = random.choice(moves)
            piles[pile] -= take


def arena():
    def games(count):
        play_games(make_match("marienbad", players="random random", first="turns"), count)

    runs = [[timeit(partial(it, 3000), number=1) for it in (games, bare_games)] for _ in range(9)]
    ours, bare = (3000 / min(times) for times in zip(*runs, strict=True))
    detail = f"{ours:,.0f} games a second against {bare:,.0f}"
    report("The arena, against a bare loop", ours / bare, 1 / 2, detail, at_least=True)


def bare_training(count):
    """The bead rule against itself, on ten marbles, with no curve."""
    cups = [[1] * min(pile, 3) for pile in range(11)]
    for _ in range(count):
        pile, draws = 10, []
        while pile:
            cup, kind = cups[pile], 0
            drawn = random.randrange(sum(cup))
            while (drawn := drawn - cup[kind]) >= 0:
                kind += 1
            draws.append((cup, kind))
            pile -= kind + 1
        for age, (cup, kind) in enumerate(reversed(draws)):
            cup[kind] = cup[kind] + 1 if age % 2 else max(1, cup[kind] - 1)


def training():
    def train(count):
        trainee = Trainee(FIRST_GAME, seed=1)
        for _ in range(count):
            trainee.spar()

    ours, bare = (20_000 / seconds(partial(it, 20_000)) for it in (train, bare_training))
    detail = f"{ours:,.0f} games a second against {bare:,.0f}"
    report("Training time, against a bare loop", bare / ours, 3, detail)
    few, many = (peak_bytes(partial(train, it)) for it in (20_000, 200_000))
    report("Training memory at ten times the games", many / few, 1.1, f"{many:,} bytes")


def peak_bytes(function):
    # This empties Python's lists of spare objects, whose reuse would not be counted.
    gc.collect()
    tracemalloc.start()
    function()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def ten_times_the_marbles():
    def cost(marbles):
        setup = make_setup(rule="upto:3", players="adept random")
        setup = replace(setup, piles=(PileSize(marbles, marbles),))

        def play():
            # Else the short game alone would be remembered from run to run.
            step.cache_clear()
            play_out(Match(setup))

        return [measure(play) for measure in (seconds, peak_bytes)]

    for what, small, large in zip(("Time", "Memory"), cost(1000), cost(10_000), strict=True):
        report(f"{what} of 10,000 marbles against 1,000", large / small, 11)


def review_seconds(code):
    command, began = [sys.executable, "main.py", "review", "-"], perf_counter()
    subprocess.run(command, input=code, text=True, capture_output=True, check=True)
    return perf_counter() - began


def longest_reviews():
    times = []
    for rule in BY_FORMULA:
        for piles in [10_000], [9_000, 1_000], [3_000, 2_000, 1_500, 1_200, 900, 700, 400, 300]:
            if read_rule(rule).pile_count not in (None, len(piles)):
                continue
            position, moves = (start := Position(piles, rule)), []
            while not position.is_over():
                moves.append(smallest_move(position))
                position = position.play(moves[-1])
            times.append((review_seconds(Transcript(start, tuple(moves)).code), rule))
    (worst, rule), shortest = max(times), median(review_seconds("any/wins/1/1") for _ in range(5))
    detail = f"{worst:.2f} s under {rule}, against {shortest:.2f} s for one move"
    report("Slowest review of 10,000 marbles, in words", worst / shortest, 25, detail)


def dealing():
    """A round's doors and board, with cold caches, for a player who has cracked many tricks."""
    cracked, times = {tricks.draw(n % 13, random.Random(n)) for n in range(100)}, []
    for seed in range(20):
        run = Run(seed)
        for _ in range(14):
            for it in tricks.boards_of, tricks.safe_numbers, tricks.repetition, tricks._pattern_of:
                it.cache_clear()
            began = perf_counter()
            (round_ := run.doors(cracked)[seed % 2]).deal(seed)
            times.append(perf_counter() - began)
            run = run._replace(rounds=[*run.rounds, round_])
    detail = f"{max(times) * 1e3:.0f} ms; the median is {median(times) * 1e3:.1f} ms"
    baseline = seconds(partial(search_from_cold, (1, 3, 5, 7)), 10)
    report("Slowest deal of Endless, against search", max(times) / baseline, 50, detail)


if __name__ == "__main__":
    against_search()
    huge_piles()
    slowest_search()
    arena()
    training()
    dealing()
    ten_times_the_marbles()
    longest_reviews()
