"""Picking marbles."""

import pygame
import pytest

from nimgame.engine.rules.base import Move
from nimgame.gui.paint.geometry import FINGER
from tests.gui.climber import labels
from tests.gui.driver import restarted
from tests.gui.tour import open_game


@pytest.fixture
def phone(device):
    def start(*name, **changes):
        game = open_game(device((390, 844)), *name, **{"players": "human human", **changes})
        game.uses_a_finger = True
        return game

    return start


def test_pointing_previews_and_one_click_takes(play):
    game = play(piles="87", players="human human")
    game.point(at := game.marble(0, 24))
    assert game.sees("Take 24, leave 63", "87 63") and not (any(game.selected) or game.sees("TAKE"))
    game.click(at)
    assert game.match.moves == ((24,),)


def test_what_lies_under_a_resting_pointer_is_previewed_before_it_can_be_clicked(play):
    game = play(rule="any", piles="9 9", players="human human")
    game.point(at := game.marble(1, 4))
    game.key("right", "return")
    game.settle().point(at)
    assert game.sees("Take 4, leave 5")


def test_a_finger_previews_adjusts_and_takes_as_it_lifts(phone):
    game = phone("123")
    game.down(game.marble(0, 1))
    game.wait()
    assert game.sees("Take 1, leave 20")
    game.point(at := game.marble(0, 3))
    assert game.sees("Take 3, leave 18") and not game.match.turns
    game.up(at)
    assert game.match.moves == ((3,),) and not game.settle().table.tag


@pytest.mark.parametrize("way", ["the table", "the window", "the reach"])
def test_sliding_off_cancels(phone, way):
    game = phone("123")
    ends = {"the table": game.table.board.rect.bottomright, "the window": (-5, -5)}
    game.drag(game.marble(0, 2), ends.get(way) or game.marble(0, 7))
    assert not (game.match.turns or any(game.selected) or game.table.tag)


@pytest.mark.parametrize("uses_a_finger", [False, True])
@pytest.mark.parametrize("takes", [(1, 2, 3), (3, 2, 1)])
def test_a_drag_over_three_marbles_takes_them_and_ties_nothing(phone, takes, uses_a_finger):
    game = phone("123", piles="19")
    game.uses_a_finger = uses_a_finger
    game.drag(*(game.marble(0, take) for take in takes))
    assert game.match.moves == ((3,),) and not game.table.ties.groups


def test_a_finger_that_has_rested_slides_to_fewer_and_is_asked_if_it_may_have_meant_all(phone):
    game = phone("123", piles="19")
    for take in 2, 1:
        game.settle().down(game.marble(0, 3))
        game.wait(), game.wait(0.4)
        game.point(at := game.marble(0, take))
        game.up(at)
    assert game.match.moves == ((2,),) and game.sees("TAKE 1")


@pytest.mark.parametrize("uses_a_finger", [False, True])
@pytest.mark.parametrize(("pitches", "moves"), [(1.2, ((3,),)), (2, ())])
def test_a_sweep_may_run_a_little_past_the_last_marble(phone, uses_a_finger, pitches, moves):
    game = phone(piles="18")
    game.uses_a_finger, (x, y) = uses_a_finger, game.marble(0, 1)
    game.drag(game.marble(0, 3), (x, y), (x + pitches * game.table.board.pitch, y))
    assert game.match.moves == moves


def test_a_sweep_that_stops_short_of_the_end_asks_before_it_takes_the_rest(play):
    game = play(rule="any", piles="3 5 7")
    game.drag(game.marble(2, 7), game.marble(2, 6))
    assert game.sees("TAKE 7") and not game.match.turns


def test_a_finger_that_has_been_asked_for_take_is_asked_until_that_game_ends(phone):
    game = phone(piles="50")
    game.take((25,))
    game.settle().click(game.marble(0, 10))
    assert game.table.board.pitch > FINGER and game.sees("TAKE 10")


def test_a_finger_that_rolls_as_it_lifts_takes_what_it_saw(phone):
    game = phone("123", piles="19")
    (left, y), (right, _) = game.marble(0, 3), game.marble(0, 2)
    game.drag(((left + right) / 2 - 4, y), ((left + right) / 2 + 4, y))
    assert game.match.moves == ((3,),)


def test_marbles_smaller_than_a_finger_ask_for_take_but_not_of_a_mouse(phone):
    game = phone(piles="87")
    game.double_click(game.marble(0, 24))
    assert game.selected == (24,) and game.sees("Take 24, leave 63", "Now press Take.")
    game.press("plus", "Take 25")
    game.settle().uses_a_finger = False
    game.click(game.marble(0, 20))
    assert game.match.moves == ((25,), (20,))


def test_among_tiny_squares_a_finger_gets_the_nearest_landing_and_is_asked(phone):
    game = phone("wythoff", piles="20 24", board="queen")
    game.click(game.place(12, 23))
    assert game.selected == (8, 0) and not game.match.turns
    game.press("Move 8")
    assert game.match.position.piles == (12, 24)


def test_eight_long_piles_fill_a_phones_table(phone):
    board = phone(rule="any", piles="37 " * 8).table.board
    assert board.outline(0).union(board.outline(7)).h > 0.6 * board.rect.h


@pytest.mark.parametrize("board", ["marbles", "track"])
def test_confirm_moves_is_a_setting_that_is_kept(intro, board):
    intro.press("Settings", "Confirm moves")
    game = open_game(restarted(intro), "123", board=board)
    game.click(game.table.board.aim(Move([2])))
    game.point(game.table.board.aim(Move([1])))
    assert game.table.board.view.choice.lit.move == (2,) and not game.match.turns
    game.key("return")
    assert game.match.moves == ((2,),)


@pytest.mark.parametrize("way", ["button", "return", "enter"])
def test_the_take_button_and_enter_confirm(play, way):
    game = play(piles="47")
    game.type("5")
    game.press("plus", "plus", "minus")
    game.press("Take 6") if way == "button" else game.key(way)
    assert game.match.position.piles == (41,)


def test_right_click_escape_and_clear_drop_the_selection(play):
    game = play(piles="47")
    game.app.settings.confirm_moves, at = True, game.marble(0, 5)
    for clear in (
        lambda: game.click(at, 3),
        lambda: game.key("escape"),
        lambda: game.press("cross"),
    ):
        game.click(at)
        assert game.selected == (5,)
        clear()
        assert game.selected == (0,) and not game.scene.dialog
    game.key("escape")
    assert game.sees("Paused")


@pytest.mark.parametrize(
    ("rule", "pile", "take", "reason"),
    [
        ("half", "47", 24, "You may take 1 to 23, up to half of 47"),
        ("upto:3", "21", 4, "You may take 1, 2 or 3"),
        ("set:1,3,4", "21", 2, "You may take 1, 3 or 4"),
        ("fibonacci", "21", 20, "You may take 1 to 19 this turn"),
    ],
)
def test_a_marble_out_of_reach_is_refused_with_the_reason(play, rule, pile, take, reason):
    game = play(rule=rule, piles=pile)
    game.key("right")
    game.click(game.marble(0, take))
    assert game.selected == (1,) and game.sees(reason) and game.sounds[-1] == "refuse"
    assert game.table.board.view.cues.verdict[2:] == (False, (0, int(pile) - take))
    game.type(str(take))
    game.key("return")
    assert game.table.board.view.cues.verdict is None
    assert not game.match.turns and game.sees(reason)
    assert not game.button(f"Take {take}").enabled


def test_under_a_one_pile_rule_another_pile_replaces_the_selection(play):
    game = play("marienbad")
    game.type("1")
    game.click(game.marble(1, 2))
    assert game.match.moves == ((0, 2, 0, 0),)


def test_wythoff_keeps_both_counts_and_takes_once_they_are_equal(play):
    game = play("wythoff", piles="6 9")
    game.take((2, 3))
    assert not game.match.turns and game.sees("take the same from each")
    assert not game.button("Take 2 + 3").enabled
    game.click(game.marble(0, 3))
    game.press("Take 3 + 3")
    assert game.match.position.piles == (3, 6)


def test_moore_says_when_too_many_piles_are_touched_and_a_lane_click_clears_one(play):
    game = play(rule="moore:2", piles="3 4 5")
    game.take((1, 2, 3))
    assert not game.match.turns and game.sees("at most 2 piles")
    game.click(game.scene.table.board.outline(1).move(10, 0).midleft)
    game.key("return")
    assert game.match.position.piles == (2, 4, 2)


def test_keys_choose_the_pile_and_the_count(play):
    game = play(rule="set:2,5,12", piles="1 20 20")
    game.key("right", "right", "right", "right", "left")
    assert game.selected == (0, 5, 0)
    game.key("up")
    game.type("12")
    assert game.selected == (0, 0, 12)
    game.key("backspace")
    assert game.selected == (0, 0, 1)


def test_a_typed_number_is_never_misread(play):
    game = play(rule="any", piles="9")
    game.type("25")
    game.key("return")
    assert not game.match.turns and game.sees("You may take 1 to 9")
    game.type("3")
    assert game.selected == (3,)


def test_the_wheel_sets_the_count_and_is_never_a_click(play):
    game = play("marienbad")
    at = game.marble(2, 1)
    for steps, count in [(1, 1), (3, 4), (9, 5), (-4, 1), (-1, 0)]:
        game.wheel(at, steps)
        assert game.selected == (0, 0, count, 0)
    game.wheel(game.button("Menu").rect.center, 1)
    assert not game.match.turns and not game.scene.dialog


def test_the_only_move_plays_itself_after_a_beat_and_undo_steps_past_it(play):
    game = play(piles="9", players="human human")
    game.take((3,))
    game.settle().take((3,))
    game.wait(0.3), game.wait(0), game.wait(0.3)
    assert game.match.position.piles == (3,)
    assert game.settle().match.position.piles == (2,) and game.sees("Sam had no choice")
    game.press("Undo")
    assert game.settle().match.position.piles == (6,)


@pytest.mark.parametrize(("pile", "last_wins"), [(2, False), (1, True)])
def test_the_winning_take_is_the_players_own_though_it_is_the_only_one(play, pile, last_wins):
    game = play(piles=str(pile), last_wins=last_wins)
    assert not game.match.turns
    game.take((1,))
    assert game.settle().sees("You win!")


def test_the_bomb_takes_itself_and_undo_goes_back_to_the_last_choice(play):
    game = play("123", piles="5", players="human perfect")
    game.take((1,))
    assert game.settle().sees("You took the last marble.")
    game.press("Undo")
    assert game.settle().position.piles == (5,)
    assert "Undo" not in labels(play(piles="1"))


def test_the_mouse_is_converted_on_a_display_with_two_pixels_to_the_point(play, window):
    class Retina:
        size, title, surface = (800, 450), "", pygame.Surface((1600, 900))

        def get_surface(self):
            return self.surface

        def flip(self):
            pass

    game = play(piles="47")
    game.app.window = Retina()
    game.wait()
    assert game.app.renderer.scale == 1.25
    x, y = game.marble(0, 16)
    game.post(pygame.MOUSEBUTTONDOWN, pos=(x * 0.625, y * 0.625), button=1, clicks=1)
    game.wait()
    assert game.table.board.view.choice.lit.move == (16,)


def test_a_take_that_would_be_refused_is_not_previewed_as_legal(play):
    game = play("wythoff", piles="6 9")
    game.click(game.marble(0, 3))
    game.down(game.marble(1, 6))
    game.wait()
    assert game.sees("take the same from each") and not game.sees("leave")
    game.up((0, 0))
    game.click(game.marble(1, 3))
    assert game.sees("Take 3 + 3, leave 3, 6")


@pytest.mark.parametrize(("mod", "selected"), [(0, (0, 1, 0, 0)), (pygame.KMOD_NUM, (6, 0, 0, 0))])
def test_the_keypad_has_arrows_while_num_lock_is_off_and_else_digits(play, mod, selected):
    game = play("marienbad")
    for key in pygame.K_KP2, pygame.K_KP6:
        game.post(pygame.KEYDOWN, key=key, mod=mod, scancode=0)
    game.wait()
    assert game.selected == selected
