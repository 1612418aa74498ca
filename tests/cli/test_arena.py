"""`nimgame arena`."""

import json
from itertools import count

import pytest

from nimgame.cli import output
from tests import brute_force
from tests.matches import make_match, play_out


def score(run, line):
    return json.loads(run(f"arena {line} --json").out)


def test_a_thousand_games_that_start_by_turns(run):
    result = score(run, "perfect perfect --game marienbad")
    assert (result["games"], result["wins"], result["mistakes"]) == (1000, [500, 500], [0, 0])
    assert score(run, "perfect perfect --game marienbad --games 1")["wins"] == [0, 1]


@pytest.mark.parametrize(("first", "wins"), [("p1", [0, 9]), ("p2", [9, 0]), ("winnable", [9, 0])])
def test_first_fixes_who_starts(run, first, wins):
    assert score(run, f"perfect smart --game 123 --games 9 --first {first}")["wins"] == wins


def test_wins_and_mistakes_agree_with_brute_force(run):
    match, mistakes = make_match(players="novice mystery", seed=77), [0, 0]
    for _ in range(50):
        for turn in play_out(match).turns:
            mistakes[turn.seat] += brute_force.can_win(turn.before) & brute_force.can_win(
                turn.after
            )
        match.next_game()
    result = score(run, "novice mystery --seed 77 --first coin --games 50")
    assert (result["wins"], result["mistakes"]) == (list(match.score), mistakes)


def test_the_table_repeats_with_its_seed(run):
    first = run("arena adept random --games 40")
    seed = first.out.split("Seed: ")[1][:9]
    assert run(f"arena ADEPT random --games 40 --seed {seed}") == first


def test_the_players_may_follow_a_list_of_piles(run):
    assert "Piles: 3 4 5." in run("arena --piles 3 4 5 smart random --games 1").out


def test_the_table(run):
    assert run("arena smart smart --name2 Rival --game 123 --games 100").lines[-3:] == [
        "Player  Wins  Share    95% interval  Forced wins thrown away",
        "smart     50  50.0%  40.4% to 59.6%                        0",
        "Rival     50  50.0%  40.4% to 59.6%                        0",
    ]


def test_the_interval_stays_sound_at_the_ends():
    assert output.interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert output.interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize("on_terminal", [True, False])
def test_progress_shows_on_a_terminal_only_and_is_wiped(run, monkeypatch, on_terminal):
    monkeypatch.setattr("nimgame.cli.output.time.monotonic", count().__next__)
    monkeypatch.setattr("sys.stderr.isatty", lambda: on_terminal)
    progress = run("arena smart random --games 4").err
    assert ("\r2 of 4 games (50%)" in progress, progress.endswith(" \r")) == (on_terminal,) * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("arena smart", "required: B"),
        ("arena smart genius", "Bad value: genius"),
        ("arena human smart", "for computer players"),
        ("arena smart smart --games 0", "--games: Bad value: 0"),
        ("arena smart smart --games 10000001", "10,000,000"),
        ("arena smart smart --piles 10001", "1 to 10000"),
        ("arena smart smart --p1 novice", "--p1 does not go with arena"),
        ("--p1 novice arena smart smart", "--p1 does not go with arena"),
    ],
)
def test_bad_input(run, line, cause):
    result = run(line)
    assert (result.status, result.out) == (2, "") and cause in result.err
