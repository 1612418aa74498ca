"""The track, the race and the queen, and the pencil on them."""

import re
import sys
from types import ModuleType

import pygame
import pytest

from nimgame.gui.state.routes import ToPlay
from nimgame.match import setup
from nimgame.match.codes import code_of
from tests.gui.driver import Driver, restarted
from tests.gui.test_layout import check, every_size
from tests.matches import make_match
from tests.test_docs import FILES, MANUAL

BOARDS = [
    {"rule": "upto:4", "piles": "23", "board": "race"},
    {"rule": "set:2,3", "piles": "14", "board": "track"},
    {"rule": "fibonacci", "piles": "20", "board": "track"},
    {"rule": "wythoff", "piles": "6 9", "board": "queen"},
    {"rule": "any", "piles": "6 9", "board": "queen"},
]
every_board = pytest.mark.parametrize("setup_of", BOARDS, ids=lambda it: it["rule"])


@every_board
@pytest.mark.parametrize("last_wins", [False, True])
@pytest.mark.full_tier("False")
def test_undo_hints_saving_the_review_and_codes_work_on_every_board(play, setup_of, last_wins):
    game = play(**setup_of, last_wins=last_wins, players="human perfect")
    title = f"Nim: Sam to move, {setup_of['piles'].replace(' ', ', ')} left"
    assert game.app.window.title == title
    game.type("2")
    game.key("return")
    assert sum(game.settle().match.moves[0]) == 2
    game.press("Undo")
    assert game.settle().app.window.title == title
    game.key("h", "h", "h", "return")
    game = restarted(game.settle())
    game.press("Continue")
    assert game.settle().scene.table.board.is_places and len(game.match.turns) == 2
    game.play_out()
    code, could_win = code_of(game.match), game.match.deal.start.is_winning()
    assert game.sees("You win!") == could_win
    game.press("Look back", "Copy game")
    assert game.scene.table.board.is_places and pygame.scrap.get_text() == code
    check(game.settle())


def test_the_race_counts_up(play):
    game = play(**BOARDS[0], last_wins=True, players="human human")
    assert game.sees("First to 23 wins", "0 of 23")
    board = game.table.board.rect
    (four,) = [box.center for words, box in game.drawn() if words == "4" and board.contains(box)]
    game.click(four)
    assert game.settle().sees("4 of 23") and game.match.position.piles == (19,)


@pytest.mark.parametrize(
    ("setup_of", "place"),
    [(BOARDS[1], (13,)), (BOARDS[3], (5, 7)), (BOARDS[4], (5, 8)), (BOARDS[3], (6, 9))],
)
def test_a_place_out_of_reach_is_refused(play, setup_of, place):
    game = play(**setup_of)
    game.click(game.place(*place))
    assert game.sees("You cannot land there") and not game.match.turns


def test_the_arrow_keys_slide_the_queen(play):
    game = play(**BOARDS[3])
    game.key("left", "left", "left", "right", "return")
    assert game.match.position.piles == (4, 9)
    game.settle().key("u")
    game.settle().key("down", "down", "down", "up", "left", "left", "return")
    assert game.match.position.piles == (4, 7)


def marks(game):
    return {mark: set(leading) for mark, leading in game.table.board.view.markup.marks.items()}


def test_a_mark_casts_the_queens_three_lines(play):
    game = play("wythoff", piles="3 4", board="queen")
    game.press("Pencil")
    game.click(game.place(1, 2))
    assert marks(game) == {(1, 2): {(2, 2), (3, 2), (1, 3), (1, 4), (2, 3), (3, 4)}}


def test_the_pencil_by_keyboard_in_a_classroom(window):
    game = Driver(window, ToPlay(make_match(**BOARDS[3], first="p1")), classroom=True).settle()
    game.key("p", "up", "right", "right", "return", "up", "left", "space")
    assert set(marks(game)) == {(2, 1), (1, 2)}
    game.key("space")
    assert set(marks(game)) == {(2, 1)}
    game.key("k")
    assert not (game.sees("Check") or game.scene.table.demo)


def test_setup_offers_the_boards_and_says_when_one_does_not_fit(setup):
    form = setup("123")
    form.press("More", "Queen", "Start")
    assert form.sees("two piles of up to 24")
    form.press("Done")
    assert form.sees("under More")
    form.press("More", "Race", "Start")
    assert form.match.setup.board == "race"


@every_size
@pytest.mark.usefixtures("drawn_on_demand")
@pytest.mark.parametrize(
    ("rule", "piles", "board"), [("upto:3", "100", "race"), ("wythoff", "24 24", "queen")]
)
@pytest.mark.full_tier
def test_the_largest_fit(play, size, rule, piles, board):
    game = play(rule=rule, piles=piles, board=board, players="human human").resize(size)
    game.key("c", "p", "right", "return")
    check(game.settle())
    assert all(
        game.scene.table.room.board.collidepoint(it[:2])
        for it in game.scene.table.board.places.values()
    )


def test_the_new_board_of_the_manual_can_be_played_on(play, monkeypatch):
    exec(FILES["ring.py"], vars(ring := ModuleType("ring")))
    monkeypatch.setitem(sys.modules, "nimgame.gui.board.ring", ring)
    kind = eval(re.search(r'(?s)"ring": (.*?\n\))', MANUAL)[1], vars(setup).copy())
    monkeypatch.setitem(setup.BOARDS, "ring", kind)
    game = play("123", piles="10", board="ring")
    assert isinstance(game.scene.table.board, ring.BOARD)
    game.play_out()
    assert game.sees("You win!")


def test_marks_stay_for_the_next_game_and_check_refutes_a_wrong_one(play):
    game = play("wythoff", piles="4 3", board="queen")
    game.press("Pencil")
    assert not game.button("Check").enabled
    for square in (0, 0), (1, 2), (1, 2), (4, 3):
        game.click(game.place(*square))
    assert set(marks(game)) == {(0, 0), (4, 3)} and not game.match.helped
    game.press("Check")
    assert game.table.board.view.cues.verdict[:3] == ((4, 3), (4, 3), False)
    assert set(marks(game.settle())) == {(0, 0)}
    game.click(game.place(1, 2))
    game.press("Check")
    assert game.sees("Right so far") and not game.match.turns
    game.settle().click(game.place(2, 1))
    game.press("Check")
    assert game.sees("You found them all")
    game.settle().press("Done")
    game.play_out()
    game.press("Play again")
    assert set(marks(game.settle())) == {(0, 0), (1, 2), (2, 1)}


def test_no_slide_joins_two_marks(play):
    game = play("wythoff", piles="4 3", board="queen")
    game.press("Pencil")
    for square in (0, 0), (2, 2), (3, 2):
        game.click(game.place(*square))
    assert set(marks(game)) == {(0, 0), (3, 2)}
    game.click(game.place(1, 2))
    assert set(marks(game)) == {(0, 0), (1, 2)}
