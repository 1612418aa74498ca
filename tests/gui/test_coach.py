"""Hints and the coach, in Play."""

import pytest

from nimgame.engine.rules import examples, read_rule
from nimgame.gui import theme
from tests.gui.test_layout import NAMES, check
from tests.gui.test_looks import has_colour

LARGEST = [
    *[(rule, "300") for rule in ("half", "upto:1", "upto:999", "set:3,29,30", "fibonacci")],
    *[("wythoff", piles) for piles in ("140 160", "299 1", "1 299")],
    *[(rule, "256 14 8 6 6 4 4 2") for rule in ("any", "half", "upto:200", "set:1,3,4", "moore:7")],
]


def test_hints_come_in_three_steps_and_start_afresh_each_turn(play):
    game = play(piles="47")
    assert not game.sees("force a win")
    game.press("Hint")
    assert game.sees("You can force a win") and not game.sees("ladder")
    game.key("h")
    assert game.sees("ladder") and game.selected == (0,)
    game.key("h", "h")
    assert game.sees("HINT 3 OF 3", "Take 16, leaving 31.") and game.selected == (16,)
    game.key("return")
    assert not game.settle().sees("HINT")
    game.press("Undo", "Undo")
    assert not game.settle().sees("HINT")


def test_in_a_lost_position_the_hint_says_so_and_holds_out(play):
    game = play("marienbad")
    game.key("h", "h", "h")
    assert game.sees("You cannot force a win", "Taking little") and game.selected == (0, 0, 0, 1)


def test_the_coach_is_off_until_asked_and_then_marks_and_judges(play):
    game = play(rule="any", piles="1 3 5 5")
    right, wrong = game.marble(1, 2), game.marble(3, 1)
    assert not has_colour(game, right, 45, theme.GOOD)
    game.press("Coach")
    assert has_colour(game, right, 45, theme.GOOD) and not has_colour(game, wrong, 45, theme.GOOD)
    assert game.sees("You can force a win", "odd")
    game.click(wrong)
    assert game.sees("That gives the win away")
    game.click(right)
    assert game.sees("That keeps the win") and not game.sees("odd") and not game.match.turns
    game.key("c")
    assert not game.sees("COACH") and not has_colour(game, right, 45, theme.GOOD)


@pytest.mark.parametrize("last_wins", [False, True])
@pytest.mark.parametrize("rule", examples())
def test_clicking_the_marks_beats_perfect(play, rule, last_wins):
    piles = "3 4 5" if read_rule(rule).pile_count is None and last_wins else None
    game = play(
        rule=rule, piles=piles, last_wins=last_wins, first="winnable", players="human perfect"
    )
    game.key("c")
    while game.settle().scene_name == "Play":
        while game.scene.side.note.headline != "That keeps the win":
            assert game.scene.side.note.good is None
            fresh = [mark for mark in game.scene.board.view.marks if not game.selected[mark.pile]]
            game.click(game.marble(*max(fresh, key=lambda mark: mark.completes)[:2]))
        game.press(game.scene.controls.main.label)
    assert game.sees("SAM WINS", "Accuracy 100%", "A flawless game")


@pytest.mark.parametrize(("rule", "piles"), LARGEST)
def test_the_coach_fits_the_largest_boards(play, rule, piles):
    game = play(rule=rule, piles=piles, names=NAMES, players="human human")
    for key in "hhhc":
        game.key(key)
        check(game)
    game.key("escape")
    check(game)


def test_the_coach_follows_two_computers(play):
    game = play("123", players="perfect perfect", names=("Ann", "Bo"), settle=False)
    game.key("c")
    assert game.sees("Bo can force a win") and not game.sees("Hint")


def test_a_classroom_has_no_hints_coach_review_or_secrets(intro):
    intro.app.settings.classroom = True
    intro.press("How to play")
    assert intro.sees("THE RULE") and not (intro.sees("secret") or intro.sees("SECRET"))
    intro.press("Play this game", "Start")
    intro.settle().key("h", "c", "h", "h")
    assert not any(map(intro.sees, ["Hint", "Coach", "force"])) and not any(intro.selected)
    intro.play_out()
    intro.key("t", "m")
    assert intro.sees("HOW THE MARBLES WENT") and not any(map(intro.sees, ["Accuracy", "FORCE"]))
    check(intro)
