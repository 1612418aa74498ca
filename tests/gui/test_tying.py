"""Tying marbles into groups of one's own."""

import pytest

from nimgame.gui.state.routes import ToPlay
from tests.gui.climber import at_stage, finish_step, labels, tie
from tests.gui.driver import Driver, groups_of, restarted, spots_of
from tests.matches import make_match
from tests.people import id_of

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


def groups(game, pile=0):
    return [(it.start, len(it)) for it in groups_of(game.table.board)[pile]]


def sizes(game):
    piles = groups_of(game.table.board)
    return [sorted(map(len, each), reverse=len(piles) > 1) for each in piles]


def tap(game, *indexes):
    for index in indexes:
        game.click(spots_of(game.table.board)[0][index][:2])
    return game.settle()


@pytest.fixture
def game(play):
    return play("123", piles="21", players="human human")


def test_a_swipe_ties_either_way_shows_its_count_and_takes_nothing(game):
    game.press("Tie up")
    spots = spots_of(tie(game, 0, 1, 6).table.board)[0]
    game.drag(spots[13][:2], spots[7][:2])
    assert groups(game.settle()) == [(1, 6), (7, 7)] and game.sees("6 7")
    assert not (any(game.selected) or game.match.turns or game.match.helped)


def test_with_the_tool_two_taps_tie_and_one_unties(game):
    game.press("Tie up")
    assert groups(tap(game, 2, 5, 9, 7)) == [(2, 4), (7, 3)]
    assert groups(tap(game, 3)) == [(7, 3)]
    game.press("Clear")
    assert not groups(game)


def test_keys_tie_too(game):
    game.key("t", "right", "right", "space", "right", "right", "return", "d")
    assert groups(game) == [(1, 3)] and "Done" not in labels(game)


def test_a_new_group_loosens_those_that_it_crosses(game):
    for first, count in (0, 3), (3, 3), (6, 3), (4, 3):
        tie(game, 0, first, count)
    assert groups(game) == [(0, 3), (4, 3)]


def test_repeat_ties_ninety_marbles_at_once(play):
    game = play("123", piles="90")
    game.press("Tie up")
    tie(game, 0, 1, 4).press("Repeat")
    assert groups(game) == [(first, 4) for first in range(1, 86, 4)]


def test_repeat_goes_on_doubling_what_the_player_has_doubled(play):
    game = play(piles="90")
    game.press("Tie up")
    tie(tie(game, 0, 1, 2), 0, 3, 4).press("Repeat")
    assert sizes(game) == [[2, 4, 8, 16, 32]]


def test_repeat_stops_at_a_group_that_is_in_its_way(game):
    game.press("Tie up")
    tie(tie(game, 0, 10, 3), 0, 1, 4).press("Repeat")
    assert groups(game) == [(1, 4), (5, 4), (10, 3)]


def test_a_take_breaks_only_the_group_that_it_touches_and_undo_mends_it(game):
    for first in 1, 13, 17:
        tie(game, 0, first, 4)
    game.take((1,))
    assert [
        own[0].number for own in game.settle().table.ties.whole(game.table.board.view.rows)
    ] == [1, 13]
    game.take((3,))
    game.settle().take((1,))
    assert groups(game.settle()) == [(1, 4), (13, 4)]
    for _ in range(3):
        game.settle().press("Undo")
    assert groups(game.settle()) == [(1, 4), (13, 4), (17, 4)]


def test_on_several_piles_groups_of_a_size_line_up_and_a_drag_takes_a_whole_one(play):
    game = play(rule="any", piles="3 6 5", players="human human")
    for pile, first, count in (0, 0, 2), (1, 0, 2), (1, 2, 4), (2, 1, 4):
        tie(game, pile, first, count)
    spots = spots_of(game.table.board)
    assert sizes(game) == [[2], [4, 2], [4]]
    assert spots[0][0].x == spots[1][4].x and spots[1][0].x == spots[2][0].x
    game.drag(spots[1][0][:2], spots[1][3][:2])
    assert sizes(game.settle()) == [[2], [2], [4]]


def test_the_marbles_that_were_pressed_are_the_ones_that_fly_and_undo_brings_back(play):
    game = play(rule="any", piles="3 6", players="human human")
    board = tie(tie(game, 1, 0, 4), 0, 0, 2).table.board
    pressed = board.view.markup.now.groups[1].marbles
    game.drag(*(board.spots()[pressed[end]][:2] for end in (0, -1)))
    assert {*board._taken} == {*pressed} and board.view.rows[1] == ((1, 4), (1, 5))
    game.settle().press("Undo")
    assert sizes(game.settle()) == [[2], [4]]


def test_a_drag_across_groups_takes_them_all(play):
    game = play(rule="any", piles="3 7", players="human human")
    board = tie(tie(game, 1, 0, 4), 1, 4, 2).table.board
    game.drag(board.spots()[1, 0][:2], board.spots()[1, 5][:2])
    assert board.view.rows[1] == ((1, 6),)


@pytest.mark.parametrize("piles", ["21", "3 7"])
def test_ties_survive_a_restart(play, piles):
    game = play(rule="any", piles=piles, players="human human")
    last = len(piles.split()) - 1
    tie(tie(game, last, 0, 2), last, 2, 4).take((0, 1) if last else (1,))
    before = sizes(game.settle())
    (game := restarted(game)).press("Continue")
    assert sizes(game.settle()) == before and len(before[last]) == 2


def test_marks_survive_leaving_a_stages_game(intro):
    game = at_stage(intro, 17, -1)
    game.press("Pencil")
    game.click(game.place(1, 2))
    game.press("Done", "Menu", "Main menu", "Continue")
    assert [*game.settle().table.board.view.markup.marks] == [(1, 2)]


def test_tying_is_free_against_a_boss(intro):
    game = at_stage(intro, 4, -1)
    game.press("Tie up")
    tie(game, 0, 1, 4).press("Repeat", "Done")
    assert len(groups(game)) > 3
    assert finish_step(game).app.store.arcade.stars(id_of(game.app.store, "Sam")) == {4: 3}


def test_tying_is_there_in_a_classroom(window):
    game = Driver(window, ToPlay(make_match("123", first="p1")), classroom=True).settle()
    assert "Tie up" in labels(game) and groups(tie(game, 0, 0, 3)) == [(0, 3)]
