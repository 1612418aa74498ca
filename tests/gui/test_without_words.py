"""What the table shows to someone who cannot read."""

from itertools import chain
from math import dist
from unittest.mock import patch

import pytest
from pygame import FRect

from nimgame import Position
from nimgame.coach.pictures import Role
from nimgame.gui.board.view import Part
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.geometry import FINGER
from nimgame.gui.state.routes import ToIntro, ToReplay
from nimgame.gui.widgets.button import Button, line_up, width_of
from tests.gui.climber import answer, at_stage, finish_step
from tests.gui.driver import restarted


def places_of(game, canvas_method, is_wanted):
    """The arguments of each such call in a fresh drawing."""
    with patch.object(Canvas, canvas_method) as method:
        game.drawn()
    return [call.args for call in method.call_args_list if is_wanted(*call.args, **call.kwargs)]


def hand(game):
    return [at for _, at, _ in places_of(game, "prop", lambda name, *_, **__: name == "hand")]


def test_the_ghost_hand_shows_a_gesture_until_it_is_made_and_after_a_long_wait(play):
    game = play("123", players="human human", names=("", ""))
    ends = sorted(game.marble(0, take) for take in (1, 3))
    assert max(map(dist, hand(game), ends)) < 60 and len(hand(game)) == 2 and not game.wait(1)
    game.app.settings.confirm_moves = True
    game.click(game.marble(0, 2))
    game.point((0, 0))
    assert dist(*hand(game.settle()), game.button("Take 2").rect.midright) < 80
    game.press("Take 2")
    assert not hand(game.settle())
    game = restarted(game)
    game.press("Continue")
    assert not hand(game.settle())
    assert any([game.wait(1) for _ in range(20)]) and hand(game)  # noqa: C419


def test_beside_the_coach_the_ghost_hand_shows_the_coachs_move(play):
    game = play("marienbad", piles="1 3 5 6")
    game.press("Hint")
    assert not hand(game.settle())
    game.press("Coach")
    assert dist(*hand(game.settle()), game.marble(0, 1)) < 60


def test_on_a_phone_the_whole_ghost_hand_is_in_sight(intro):
    intro.resize((400, 844)).press("Half the pile")
    intro.settle()
    ((_, (x, _), size),) = places_of(intro, "prop", lambda name, *_, **__: name == "hand")
    assert x + size / 2 <= intro.scene.bounds.right


@pytest.mark.parametrize(
    ("rule", "pile", "take", "reach"), [("half", 20, 4, 8), ("fibonacci", 20, 3, 6)]
)
def test_the_replys_reach_is_shown_only_with_the_coach(play, rule, pile, take, reach):
    game = play(rule=rule, piles=str(pile))
    game.point(game.marble(0, take))
    assert game.sees(f"Take {take}") and not game.table.board.view.cues.reply
    game.press("Coach")
    game.settle().point(game.marble(0, take))
    assert game.settle().sees(f"1…{reach}")


@pytest.mark.parametrize(("stage", "step", "teaches_it"), [(1, 1, True), (2, -1, False)])
def test_and_in_the_puzzles_that_teach_it(intro, stage, step, teaches_it):
    game = at_stage(intro, stage, step)
    while not game.table.picker.selection:
        answer(game)
    game.point(game.marble(0, 1))
    assert bool(game.table.board.view.cues.reply) == teaches_it


@pytest.mark.parametrize("taker", [0, 1])
@pytest.mark.parametrize(("last_wins", "prop"), [(False, "boom"), (True, "gem")])
def test_the_prize_goes_to_whoever_took_it(play, taker, last_wins, prop):
    game = play(rule="upto:2", piles=str(2 + taker), last_wins=last_wins)
    game.take((2,))
    while game.table.board.part is not Part.ENDING:
        game.wait(0.1)
    game.wait(1)
    cast = game.table.cast
    assert (prop, cast.hand(taker)) in [it[:2] for it in places_of(game, "prop", lambda *_: True)]
    assert cast.moods[taker if last_wins else 1 - taker] == "won" != cast.moods[taker ^ last_wins]


def test_the_hand_reaches_a_button_at_the_windows_foot_without_leaving_the_window(play):
    game = play("123", players="human human", names=("", ""))
    game.key("right", "right")
    ((_, (_, y), size),) = places_of(game.settle(), "prop", lambda name, *_, **__: name == "hand")
    assert y + size / 2 < game.button("Take 2").rect.bottom


@pytest.mark.parametrize("is_helped", [False, True])
def test_a_star_that_help_has_cost_holds_the_hints_bulb(intro, is_helped):
    at_stage(intro, 2, step=2).key(*["h"] * is_helped)
    bulbs = places_of(finish_step(intro), "icon", lambda name, *_, **__: name == "bulb")
    assert len(bulbs) == is_helped


def test_the_hand_points_at_done_only_when_every_square_has_a_mark_or_a_cross(play):
    game = play("wythoff", piles="3 2", board="queen")
    game.press("Pencil")
    for square, is_done in ((0, 0), False), ((1, 2), False), ((2, 1), True):
        game.click(game.place(*square))
        assert bool(hand(game.settle())) == is_done


def test_check_ticks_marks_that_are_right(play):
    game = play("wythoff", piles="4 3", board="queen")
    game.press("Pencil")
    for square in (1, 2), (2, 1):
        game.click(game.place(*square))
    game.press("Check")
    ticks = places_of(game, "badge", lambda at, _, good=False: good)
    assert [game.table.board.place_at(at) for at, _ in ticks] in (
        [(1, 2), (2, 1)],
        [(2, 1), (1, 2)],
    )
    assert not places_of(game.settle(), "badge", lambda at, _, good=False: good)


def test_the_crosses_that_were_found_stay_when_help_comes(intro):
    game = at_stage(intro, 13, "find")
    for stone in 0, 2, 7, 9:
        game.click(game.place(stone))
    game.settle().press("Hint")
    view = game.settle().table.board.view
    assert view.markup.marks[7,] == [(8,), (10,)] and view.cues.gold


@pytest.mark.parametrize(("stage", "step", "is_drawn"), [(21, "three", True), (23, "who", False)])
def test_a_first_reach_is_not_drawn_where_it_would_pass_for_a_block(intro, stage, step, is_drawn):
    assert bool(at_stage(intro, stage, step).settle().table.board.view.cues.reply) == is_drawn


def test_each_answer_gets_a_hand_so_that_none_is_favoured(intro):
    game = at_stage(intro, 3, "who").settle()
    faces = [game.button(it).rect for it in ("I win", "Pip wins")]
    for (x, _), face in zip(hand(game), faces, strict=True):
        assert face.left < x < face.right


def test_the_hand_points_at_repeat_while_there_is_room_and_then_at_done(play):
    game = play("123", piles="17")
    game.press("Tie up")
    game.drag(game.marble(0, 16), game.marble(0, 13))
    for label in "Repeat", "Done":
        assert dist(*hand(game.settle()), game.button(label).rect.midright) < 90
        game.press(label)


@pytest.mark.parametrize(("piles", "rings"), [((1, 3, 5), 3), ((1, 3, 0), 2)])
def test_a_hint_rings_lonely_bundles_and_its_first_ring_takes_them_all(intro, piles, rings):
    game = at_stage(intro, 11, "faint").settle()
    game.scene._deal(position := Position(piles, "any", last_wins=True))
    game.settle().press("Hint", "Hint")
    board, move = game.settle().table.board, position.winning_move()
    gold = board.view.pick(board.view.cues.gold).marbles
    lonely = [group.marbles for group in board.view.markup.now.groups if group.role is Role.LOOSE]
    assert len(gold) == rings and {*gold} <= {*chain(*lonely)}
    game.click(board.spots()[gold[0]][:2])
    assert game.match.moves[:1] == (move,)


def test_the_trays_stay_on_the_empty_table_while_the_moral_speaks_of_them(intro):
    game = finish_step(at_stage(intro, 5, "tie"))
    assert game.sees("Each tray is double")
    assert [it[0] for it in places_of(game, "chip", lambda *_: True)] == [2, 4]


def test_a_crowded_row_keeps_its_words_under_their_icons_for_as_long_as_they_fit(window):
    row = [Button(it, print, icon="look") for it in ("Hint", "Change game", "Undo")]
    line_up(FRect(0, 0, width_of(row) - 1, FINGER), row)
    assert all(FINGER < it.rect.w < it.width - 20 for it in row)
    line_up(FRect(0, 0, 250, FINGER), row)
    assert [it.rect.w > FINGER for it in row] == [True, False, True]


def test_the_hand_never_points_at_take_for_a_move_that_the_coach_calls_a_trap(play):
    game = play("123", piles="10")
    game.app.settings.confirm_moves = True
    game.press("Coach")
    for take, is_safe in (2, False), (1, True):
        game.click(game.settle().marble(0, take))
        assert bool(hand(game.settle())) == is_safe


def test_a_press_on_marbles_that_cannot_be_taken_yet_brings_the_hand_to_the_faces(intro):
    intro.scene.go(ToReplay("upto:3/wins/1", ToIntro()))
    assert not hand(intro.settle().note(0).settle())
    intro.click(intro.marble(0, 1))
    assert min(dist(at, intro.button("I start").rect.center) for at in hand(intro.settle())) < 99
