"""The notebook, and making one's own rule."""

from unittest.mock import patch

import pytest

from nimgame.cli.opening import opened_by
from nimgame.coach.pages import SAFE, TRAP
from nimgame.engine.rules.grundy import GrundyRule
from nimgame.gui.state.routes import ToPlay
from tests.gui.climber import labels
from tests.gui.driver import restarted
from tests.gui.test_teachers import link_of
from tests.matches import make_match

RULE = {"rule": "set:1,3,4", "piles": "30", "last_wins": True}


@pytest.fixture
def game(play):
    return play(**RULE).resize((1280, 720)).settle()


def marks(game):
    return game.table.notebook.notes.marks


def narrow(game, times):
    for _ in range(times):
        game.click(game.table.notebook.controls[0].cells()[0].center)


def again(game, name="Sam", **changes):
    game.scene.go(ToPlay(make_match(first="p1", names=(name, ""), **RULE | changes)))
    return game.settle()


def test_a_press_marks_safe_then_trap_then_nothing_and_never_asks_the_solver(game):
    assert "Pencil" not in labels(game)
    with patch.object(GrundyRule, "winning_move", side_effect=AssertionError):
        assert marks(game.note(1, 2, 2, 3, 3, 3)) == {1: SAFE, 2: TRAP}
    assert not game.match.helped


def test_at_the_right_width_a_drag_down_a_column_marks_the_pattern(game):
    narrow(game.note(1, 1), 3)
    cells = game.table.notebook.cells()
    assert game.sees("7 wide") and cells[2].x == cells[23].x
    for top in 1, 2:
        game.drag(cells[top].center, cells[top + 21].center)
    assert marks(game) == dict.fromkeys([2, 9, 16, 23], SAFE) | dict.fromkeys([1, 8, 15, 22], TRAP)


def test_the_board_stays_in_play_beside_it(game):
    game.note(0).take((4,))
    assert game.match.moves[0] == (4,) and game.settle().table.open_notebook


def test_it_is_saved_for_each_player_rule_and_ending(game):
    narrow(game.note(7), 3)
    for changes in {"name": "Ada"}, {"last_wins": False}, {"rule": "set:1,4"}:
        game.play_as(changes.get("name", "Sam"))
        assert not marks(again(game, **changes))
    notes = again(game.play_as("Sam"), piles="12").table.notebook.notes
    assert (notes.marks, notes.width) == ({7: SAFE}, 7)


def test_two_people_neither_see_nor_change_the_first_ones_notes(game):
    game.note(2)
    assert not marks(again(game, players="human human"))
    game.note(2, 2, 5)
    assert marks(again(game)) == {2: SAFE}
    assert marks(again(restarted(game), players="human human")) == {2: TRAP, 5: SAFE}


def test_a_long_pile_scrolls_by_buttons_and_keys(game):
    again(game, piles="200").note().press("down")
    assert min(game.table.notebook.cells()) > 30
    game.key("tab", "tab")
    while game.scene.focus is not game.table.notebook:
        game.key("tab")
    game.key(*["down"] * 25, "return", "left", "return", "return")
    assert marks(game) == {200: SAFE, 199: TRAP} and not game.match.turns


def test_a_small_game_counts_for_nothing_and_leads_back(game):
    game.take((1,))
    real = game.settle().match
    game.note().press("Try one")
    assert game.note(real.position.piles[0]).sees("Try a smaller number")
    game.note(3).settle().press("I start")
    assert game.match.position.piles == (3,) and "Hint" not in labels(game.settle())
    game.take((3,))
    assert game.settle().sees("a trap to leave")
    game.press("Back to the game")
    assert game.match is real and len(real.turns) == 2 and not real.helped and not marks(game)
    assert not game.app.store.database.query("SELECT * FROM games")


def test_a_race_is_noted_in_its_own_numbers(game):
    again(game, piles="12", board="race").note(0)
    first = game.table.notebook.cells()[0]
    assert [words for words, box in game.drawn() if first.contains(box)] == ["12"]
    assert [*game.table.board.view.markup.marks] == [(0,)]


def test_what_each_pile_plays_like_is_noted_by_its_rule_and_shown_beside_it(game):
    again(game, rule="upto:2+half", piles="4 4").note(4, 4)
    assert game.table.board.view.markup.notes == (1, None)
    game.press("next")
    assert game.note(4, 4, 4).table.board.view.markup.notes == (1, 2)


def test_a_child_taps_a_rule_plays_it_and_shares_it(intro):
    intro.app.store.remember("address", "https://school.test/nim/")
    intro.press("More games", "Your own rule", "1", "3", "4")
    assert "Play" not in labels(intro)
    intro.press("5", "2", "Loses: a bomb", "Play")
    start = intro.match.deal.start
    assert (start.rule, start.last_wins) == ("set:2,5", False)
    intro.settle().press("Menu", "Change rule", "Leave", "Share")
    start = opened_by(link_of(intro), intro.app.store).route.match.deal.start
    assert (start.rule, start.last_wins) == ("set:2,5", False)


def test_a_rule_has_at_most_six_amounts(intro):
    intro.press("More games", "Your own rule", "2", "5", "6")
    assert intro.sees("Take 1 to 6") and not {"7", "8", "9"} & {*labels(intro)}
