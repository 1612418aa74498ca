"""Rush in the window."""

import pygame
import pytest

from nimgame.gui import theme
from tests.gui.test_layout import NAMES, check, every_size
from tests.gui.test_looks import has_colour
from tests.gui.test_saving import restarted


@pytest.fixture
def rush(intro):
    intro.press("Rush")
    intro.fill(intro.scene.name_box, NAMES[0])
    intro.press("Start")
    return intro


def test_the_rule_is_announced_whenever_it_changes_with_the_clock_stopped(rush):
    run = rush.scene.rush
    rush.wait(60)
    assert rush.sees("THE RULE IS NOW", "last marble wins") and run.seconds_left == 90
    for _ in range(2):
        rush.answer(right=True)
        assert not rush.sees("THE RULE IS NOW")
    rush.answer(right=True)
    rush.click(rush.scene.board.rect.center)
    assert rush.sees("THE RULE IS NOW", "last marble loses", "+300 and 5 seconds")


def test_three_misses_end_a_run_and_each_can_be_looked_at(rush):
    run = rush.scene.rush
    for right in (True, False, True, False, False):
        rush.answer(right)
    assert rush.settle().sees("Out of lives: number 1 in the table", "200")
    for number, miss in enumerate(run.misses, 1):
        rush.press(f"Miss {number}")
        assert rush.sees(f"MISS {number} OF 3", f"The way to win was to take {miss.better[0]}")
    game = restarted(rush)
    game.press("Records")
    assert game.sees(NAMES[0], "200", "Best Rush")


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
    run, board = rush.scene.rush, rush.scene.board
    rush.post(event) if event else rush.key("escape")
    rush.wait()
    seconds, corner = run.seconds_left, board.rect.inflate(-60, -60).clip(0, 0, 380, 720)
    rush.wait(200)
    behind = rush.picture().subsurface([edge * rush.app.renderer.scale for edge in corner])
    assert len(set(zip(*[iter(pygame.image.tobytes(behind, "RGB"))] * 3, strict=True))) == 1
    assert (
        run.seconds_left == seconds and restarted(rush).app.store.arcade.best_score(NAMES[0]) == 100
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
    rush.take(next(it for it in position.legal_moves() if position.play(it).is_winning()))
    seconds = run.seconds_left
    rush.wait(0.8)
    assert has_colour(rush, rush.scene.board.rect.center, 60, theme.BAD)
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
    assert rush.settle().sees("Out of lives") and not rush.sees("way to win")


@every_size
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
    intro.press("Rush", "Start")
    intro.answer(right=True)
    intro.wait(1)
    assert intro.app.window.title.startswith("Nim: Player to move, ")
