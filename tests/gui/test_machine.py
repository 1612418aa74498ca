"""The machine in the window."""

import json
import sqlite3
from contextlib import closing

import pytest

from nimgame.arcade.machine import FIRST_GAME, FRESH_BEADS, Trainee
from nimgame.gui.scenes.machine_cups import heap
from nimgame.players import SMART
from nimgame.storage.file import data_file
from nimgame.storage.machines import keep_machine
from tests.gui.climber import labels
from tests.gui.driver import frames_of, restarted
from tests.gui.test_layout import check, every_size
from tests.people import id_of

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


@pytest.fixture
def game(intro):
    intro.press("Arcade", "Machine")
    return intro.settle()


def reopened(game):
    (game := restarted(game)).press("Arcade", "Machine")
    return game.settle()


def cups(game):
    return game.scene.trainee.machine.counts()


def press(game, *names):
    for name in names:
        game.press(name)
        game.settle()
    return game


def change(game, *names, pile=None, seed=None, name=None):
    press(game, "Change")
    press(game.become(name) if name else game, *names)
    counter, field = (game.scene.form.rows[it].widgets[0] for it in (1, -1))
    while pile and pile != counter.value.get():
        game.click(counter.cells()[pile > counter.value.get()].center)
    if seed:
        game.fill(field, seed)
    return press(game, "Done")


def test_a_heap_shows_every_bead_until_it_is_full_and_then_the_shares():
    assert heap({1: 2, 2: 1, 3: 3}, 20) == [1, 1, 2, 3, 3, 3]
    assert heap({1: 3000, 2: 1, 3: 1000}, 8) == [1] * 6 + [3] * 2
    assert heap({}, 8) == []


def test_on_its_turn_the_cup_lights_and_a_bead_comes_out_before_the_marbles_go(game):
    game.press("Play it")
    while not game.scene.cups.slide.lit:
        game.wait(0.1)
    slide = game.scene.cups.slide
    take = slide.beads[10].take
    assert slide.lit == 10 and game.scene.table.board.view.piles == (10,)
    assert game.sees(f"Cup 10 gives a {take}, so I take {take}.")
    assert game.settle().position.piles == (10 - take,)


def test_it_learns_once_from_a_game_with_undos_and_says_why(game):
    before = cups(press(game, "Play it"))
    game.take((1,))
    press(game.settle(), "Undo")
    assert len(game.scene.cups.slide.beads) == 1
    while "Stop" in labels(game):
        game.take((1,))
        game.key("u") if game.scene.activity.match.winner is not None else None
        game.settle()
    match, expected = game.scene.activity.match, before
    for turn in match.turns[match.deal.first ^ 1 :: 2]:
        expected[turn.before.piles[0]][turn.move[0]] += match.winner
    assert game.sees("Each bead goes back" if match.winner else "the last of its kind")
    assert game.scene.trainee.games == 1 and cups(reopened(game)) == expected


def test_one_game_goes_step_by_step_and_settles_both_sides(game):
    before, words = cups(game), []
    press(game, "Train 1")
    while "Next" in labels(game):
        is_playing = game.scene.table.position.piles != (0,)
        assert not is_playing or (game.scene.cups.slide.cups, game.scene.curve.games) == (before, 0)
        words.append(press(game, "Next").scene.cups.slide.words)
        check(game)
    assert all("gives" in it for it in words[:-2]) and "won!" in words[-2] and "lost." in words[-1]
    assert game.scene.cups.slide.cups == cups(game) != before and game.sees("1 game")


def test_a_seed_repeats_a_run_however_it_is_split(game):
    press(change(game, seed="42"), "Train 10", "Train 1", "Next", "Stop")
    assert game.sees("10 games"), "a game that is stopped teaches nothing"
    press(game, "Train 1")
    while "Next" in labels(game):
        press(game, "Next")
    game = press(reopened(game), "Train 1,000")
    at_once = Trainee(FIRST_GAME, 42, FRESH_BEADS)
    for _ in range(1011):
        at_once.spar()
    assert cups(game) == at_once.machine.cups


@pytest.mark.parametrize("won", [False, True])
def test_the_very_first_game_costs_a_bead_or_gains_one(won):
    trainee = Trainee(FIRST_GAME, 1, FRESH_BEADS)
    trainee.machine.learn([(10, 2)], won)
    assert trainee.machine.cups[10] == {1: 3, 2: 4 if won else 2, 3: 3}


def test_a_long_run_shows_progress_takes_input_and_keeps_what_it_learned_when_stopped(game):
    game.press("Train 1,000")
    for _ in range(5):
        assert game.wait(0.1)
    games = game.scene.trainee.games
    assert 0 < games < 500 and game.sees(f"Game {games:,} of 1,000")
    games = press(game, "Stop").scene.trainee.games
    assert games < 1000 and not game.wait(1) and reopened(game).scene.trainee.games == games


def test_forget_asks_first(game):
    fresh, learned = cups(game), cups(press(game, "Train 1,000"))
    assert cups(press(game, "Forget", "Keep it")) == learned
    game = reopened(press(game, "Forget", "Forget it all"))
    assert cups(game) == fresh
    assert cups(press(game, "Train 1,000")) == learned


def test_each_game_and_each_player_has_cups_of_their_own(game):
    learned = cups(press(game, "Train 1,000"))
    game = reopened(change(game, "2", "4", "Wins: a gem", "Smart", "Win: +3, lose: −1", pile=14))
    trainee = game.scene.trainee
    assert repr(trainee.start) == "Position((14,), rule='set:1,3,4', last_wins=True)"
    assert (trainee.games, trainee.partner.name, trainee.machine.reward) == (0, "smart", (3, True))
    assert cups(change(game, "2", "4", "Loses: a bomb", pile=10)) == learned
    assert change(game, name="Ada").scene.trainee.games == 0
    assert cups(change(game, name="Player")) == learned
    game.app.store.players.delete(id_of(game.app.store, "Player"))
    assert reopened(game).scene.trainee.games == 0


def test_a_game_that_cannot_be_played_is_explained(game):
    press(game, "Change", "1", "2", "3")
    assert game.sees("Tick at least one") and "Done" not in labels(game)
    game.scene.pile = 3
    press(game, "5").fill(game.scene.form.rows[-1].widgets[0], "abc")
    assert game.sees("too few for a first move", "whole number") and "Done" not in labels(game)


def test_pointing_tapping_or_tabbing_gives_a_cups_counts(game):
    press(game, "Train 1,000").point(game.scene.cups.cell(7).center)
    assert game.sees(f"× {cups(game)[7][2]}")
    game.point((0, 0))
    assert not game.sees("×")
    game.key("shift+tab", "right", "right")
    assert game.sees(f"× {cups(game)[3][2]}")


def test_the_trick_is_asked_for_and_then_shown_in_trays(game):
    assert press(game, "The trick").sees("Train me some more")
    assert press(game, "Train 1,000").sees("Can you find it?")
    assert press(game, "The trick").sees("Which cups never found a good bead?")
    for cup in 1, 5, 6, 9, 6:
        game.click(game.scene.cups.cell(cup).center)
    assert not frames_of(game.scene.table.board)
    assert press(game, "Show me").sees("You found them! Leave 1, 5 or 9 to win.")
    assert len(frames_of(game.scene.table.board)) == 3


@pytest.mark.parametrize(
    ("partner", "poor"), [("Perfect", [1, 2, 3, 5, 6, 7, 9]), ("Novice", [1, 5])]
)
def test_the_answer_is_read_off_the_cups_even_where_they_miss_the_trick(game, partner, poor):
    press(change(game, partner, seed="100000000"), "Train 1,000", "The trick")
    for cup in poor:
        game.click(game.scene.cups.cell(cup).center)
    assert press(game, "Show me").sees("You found them! But my cups do not show the whole trick.")
    assert game.scene.cups.slide.marks == poor and not frames_of(game.scene.table.board)
    best = {pile: max(cup.values()) for pile, cup in cups(game).items()}
    assert all(best[it] <= 6 if it in poor else best[it] > 12 for it in best)


def test_a_classroom_is_only_asked(intro):
    intro.app.settings.classroom = True
    game = press(intro, "Arcade", "Machine", "Train 1,000", "The trick")
    assert game.sees("Which cups") and labels(game) == ["Done", "Back"]


@pytest.mark.parametrize(
    "damage",
    [
        {"cups": [[1]]},
        {"game": "half/loses/10"},
        {"partner": "human"},
        {"partner": "a.py:f"},
        {"reward": [-1, True]},
        {"games": 10**9},
        {"curve": [1e999]},
        {"cups": [[0]] + [[1, 1]] + [[1, 1, 1]] * 8},
    ],
    ids=str,
)
def test_a_machine_that_cannot_be_read_is_told_of(game, damage):
    press(game, "Train 10").app.store.database.flush()
    with closing(sqlite3.connect(data_file())) as disk, disk:
        (text,) = disk.execute("SELECT machine FROM machines").fetchone()
        disk.execute("UPDATE machines SET machine = ?", [json.dumps(json.loads(text) | damage)])
    game = reopened(game)
    assert game.scene.trainee.games == 0 and game.sees("cannot be read")


@every_size
@pytest.mark.full_tier("(800, 450)")
def test_the_layout(game, size):
    check(game.resize(size).settle())
    check(press(game, "Change", "4", "5", "6"))
    check(change(press(game, "Cancel"), "4", "5", "6", pile=30))
    for label in "Train 1,000", "Train 1", "Next", "Stop", "Play it":
        check(press(game, label))
    assert not game.wait(1)


def test_going_to_another_players_machine_leaves_it_as_it_was(intro):
    hers = Trainee(FIRST_GAME, seed=111)
    hers.partner = SMART
    keep_machine(intro.app.store, id_of(intro.app.store, "Ann"), hers)
    intro.press("Arcade", "Machine", "Change")
    intro.become("Ann")
    intro.press("Done")
    assert (intro.scene.trainee.seed, intro.scene.trainee.partner) == (111, SMART)
