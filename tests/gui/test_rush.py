"""Rush in the window."""

from unittest.mock import patch

import pygame
import pytest

from nimgame.gui.paint import theme
from tests.gui.driver import restarted
from tests.gui.test_layout import NAMES, check, every_size
from tests.gui.test_looks import has_colour
from tests.people import id_of


@pytest.fixture(autouse=True)
def never_quick(monkeypatch):
    """No time passes as a test thinks, so it would pass a level with each board."""
    monkeypatch.setattr("nimgame.arcade.rush.QUICK_SECONDS", -1)


@pytest.fixture
def rush(intro):
    intro.press("Arcade", "Rush")
    intro.become(NAMES[0])
    intro.press("Start")
    return intro


def test_a_new_rule_stops_the_clock_for_a_card_and_a_known_one_is_shown_in_passing(rush):
    run = rush.scene.rush
    rush.wait(60)
    assert rush.sees("when you are ready", "Last one wins") and run.seconds_left == 90
    for _ in range(3):
        rush.answer(right=True)
    assert rush.sees("when you are ready", "Last one loses", "+300 and 5 seconds")
    rush.answer(right=True)
    rush.press("Menu", "End the run", "Play again")
    run = rush.scene.rush
    for _ in range(4):
        rush.wait(0.3)
    assert rush.table.picker.selection and run.seconds_left == 90
    assert rush.sees("from the pile. Last one wins.") and run._best_level == 1
    rush.wait(2)
    assert run.seconds_left < 90


def test_three_misses_end_a_run_and_each_can_be_looked_at(rush):
    run = rush.scene.rush
    for right in (True, False, True, False, False):
        rush.answer(right)
    assert rush.settle().sees("Out of hearts. You are number 1!", "200")
    rush.press("See my misses")
    for miss in run.misses:
        rush.press("Show the safe move")
        assert (
            rush.sees(f"Take {miss.better[0]} instead")
            and rush.scene.table.board.view.markup.now.groups
        )
        check(rush.settle())
        rush.key("down")
    rush.press("Back")
    assert rush.sees("You are number 1")
    game = restarted(rush)
    game.press("Records")
    assert game.sees("Wolfgang", "200", "Best Rush")


def test_by_keyboard_until_the_time_runs_out(rush):
    rush.wait(1)
    rush.key("return")
    rush.wait(1)
    rush.type(str(rush.position.winning_move()[0]))
    rush.key("return")
    for _ in range(95):
        rush.wait(1)
    assert rush.sees("Time is up", "1 board solved") and rush.sounds.count("tick") >= 9


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWCLOSE, None])
def test_a_pause_stops_the_clock_and_hides_the_board(rush, event):
    rush.answer(right=True)
    rush.wait(1)
    run, board = rush.scene.rush, rush.scene.table.board
    rush.post(event) if event else rush.key("escape")
    rush.wait()
    seconds = run.seconds_left
    rush.wait(200)
    with patch.object(type(board), "draw_moving") as draw_marbles:
        assert rush.sees("Paused") and not draw_marbles.called
    assert (
        run.seconds_left == seconds
        and restarted(rush).app.store.arcade.best_score(id_of(rush.app.store, NAMES[0])) == 100
    )
    rush.press("Resume")
    assert run.seconds_left < seconds


def test_a_digit_typed_while_the_last_answer_flies_is_not_lost(rush):
    rush.answer(right=True)
    rush.wait(1)
    rush.take(rush.position.winning_move())
    rush.type("2")
    assert (rush.scene.rush.solved, rush.selected) == (2, (2,))


def test_a_miss_is_shown_on_the_board_with_the_clock_stopped(rush):
    rush.answer(right=True)
    rush.wait(1)
    position, run = rush.position, rush.scene.rush
    (taken,) = next(it for it in position.legal_moves() if position.play(it).is_winning())
    rush.click(rush.marble(0, taken))
    seconds = run.seconds_left
    rush.wait(0.8)
    assert has_colour(rush, rush.marble(0, taken), 40, theme.BAD)
    assert rush.table.board.view.cues.gold == position.winning_move()
    assert run.seconds_left == seconds and rush.sounds[-2:].count("refuse") == 1


def test_the_running_clock_draws_only_once_a_second(rush):
    rush.answer(right=True)
    for _ in range(3):
        rush.wait(1)
    assert sum(rush.wait(0.125) for _ in range(16)) == 2


def test_a_classroom_gets_no_reasons(rush):
    rush.app.settings.classroom = True
    for _ in range(3):
        rush.answer(right=False)
    assert rush.settle().sees("Out of hearts") and not rush.sees("misses")


@every_size
@pytest.mark.full_tier("(800, 450)")
def test_the_layout(rush, size):
    check(rush.resize(size))
    rush.resize((800, 450)).scene.rush.solved = 38
    rush.answer(right=True)
    rush.answer(right=False)
    rush.wait(1)
    check(rush.resize(size))
    rush.press("Menu", "End the run")
    check(rush.settle())


def test_the_title_has_the_players_own_name(intro):
    intro.press("Arcade", "Rush", "Start")
    intro.answer(right=True)
    intro.wait(1)
    assert intro.app.window.title.startswith("Nim: Player to move, ")
