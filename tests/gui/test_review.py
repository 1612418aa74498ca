"""The review on GameOver, retries, and game codes."""

import pygame
import pytest

from nimgame.gui.scenes.routes import to_match
from nimgame.match.borrowed import match_from
from nimgame.match.codes import read_code
from tests.gui.driver import Driver
from tests.gui.test_layout import check
from tests.matches import make_setup


@pytest.fixture
def lost(play):
    """Sam had a win from 10, kept it once, and threw it away at move 3."""
    game = play("123", piles="10", players="human perfect")
    for take in (1, 1, 1, 1):
        game.settle().take((take,))
    return game.settle()


def test_the_review_opens_on_the_mistake_with_the_better_move_and_why(lost):
    assert lost.sees("MOVE 3 OF 7", "A win slipped away", "Sam took 1, leaving 7.")
    assert lost.sees("to take 3, leaving 5.", "With 1 aside, 4 in groups of 4 has none left over")
    assert lost.sees("Accuracy 50%", "Accuracy 100%")


def test_stepping_through_the_moves(lost):
    timeline = lost.scene.panels.timeline
    lost.key("left")
    assert lost.sees("MOVE 2 OF 7", "There was no win to keep") and not lost.sees("Try again")
    lost.click((timeline.places()[1], timeline.rect.centery))
    assert lost.sees("MOVE 1 OF 7", "That kept the win")
    lost.key("left", "left")
    assert lost.sees("THE DEAL", "Sam could force a win")
    lost.key("end", "right")
    assert lost.sees("MOVE 7 OF 7")
    lost.press("left")
    assert lost.sees("MOVE 6 OF 7")
    lost.press("Next mistake")
    assert lost.sees("MOVE 3 OF 7")


def test_a_retry_refutes_a_wrong_try_and_leaves_the_score_alone(lost):
    series = lost.match
    lost.press("Try again from here")
    assert lost.settle().match.position.piles == (8,) and not lost.button("Undo").enabled
    lost.key("c")
    lost.take((2,))
    assert lost.settle().match.position.piles == (5,)
    assert lost.sees("That gives the win away", "Computer takes 1, leaving 5.")
    check(lost)
    lost.press("Coach", "Undo")
    lost.settle().take((3,))
    assert lost.settle().sees("That keeps the win")
    lost.take((3,))
    assert lost.settle().sees("You win")
    lost.press("Try again")
    lost.settle().press("Menu", "Back to the review")
    assert lost.match is series and lost.sees("MOVE 3 OF 7", "0 : 1")


@pytest.mark.parametrize(("piles", "first"), [("5", "p1"), ("6", "p2")])
def test_someone_who_never_had_a_win_is_told_so_and_offered_the_other_side(play, piles, first):
    game = play("123", piles=piles, first=first, players="human perfect")
    game.play_out()
    assert game.sees("Sam never had a forced win", "No win to keep")
    assert not game.sees("Accuracy 0%")
    game.press("Play the other side")
    match = game.settle().match
    assert match.names[match.seat] == "Sam" and match.position.is_winning()


def test_every_move_of_300_can_be_reached_and_read(window):
    code = "any/loses/150-150/" + ",".join(["1-0", "0-1"] * 150)
    game = Driver(window, to_match(match_from(read_code(code), make_setup()))).settle()
    timeline = game.scene.panels.timeline
    review, strip = game.scene.panels.review, timeline.rect.bottom - 9
    game.drag((timeline.rect.centerx, strip), (0, strip))
    assert game.sees("THE DEAL", "Whole game")
    game.click((timeline.rect.centerx, strip))
    assert 80 < review.at < 150
    for number in range(review.at + 1, review.at + 25):
        game.key("right")
        assert review.at == number and number in timeline.places()
    check(game)


def test_copy_in_play_and_game_over_and_paste_in_setup(play):
    game = play(rule="any", piles="2 3", players="human human")
    game.take((0, 1))
    game.settle().press("Copy game")
    assert pygame.scrap.get_text() == "any/loses/2-3/0-1" and game.sees("Copied")
    game.press("Menu", "Change setup", "Leave", "Paste a game")
    assert game.settle().app.window.title == "Nim: Sam to move, 2 2 left"
    game.play_out()
    game.press("Copy game", "Change setup")
    moves = read_code(pygame.scrap.get_text()).moves
    game.key("ctrl+v")
    assert game.scene_name == "GameOver" and game.match.moves == moves
    assert game.settle().sees("FIRST PLAYER WINS", "played elsewhere")


@pytest.mark.parametrize(
    ("code", "cause"),
    [("hello", "RULE/ENDING"), ("half/loses/88/9,99", "Move 2"), ("half/wins/301", "300")],
)
def test_a_bad_paste_is_explained_and_changes_nothing(setup, code, cause):
    form = setup("123")
    form.fill(form.row("Seed")[0], "half typed")
    before = form.drawn()
    pygame.scrap.put_text(code)
    form.press("Paste a game")
    assert form.sees("That is not a game", cause)
    check(form)
    form.press("OK")
    assert form.drawn() == before


@pytest.mark.parametrize("take", [1, 3])
def test_escape_leaves_the_end_of_a_retry(lost, take):
    lost.press("Try again from here")
    while not lost.settle().scene.dialog:
        lost.take((min(take, lost.match.position.piles[0]),))
    lost.key("escape")
    assert lost.scene_name == "GameOver"
