"""How to play: the lesson and the games' pages."""

import pytest

from nimgame.match.presets import every_game
from tests.gui.test_layout import check


def test_the_lesson_teaches_by_playing_and_a_loss_is_tried_again(intro):
    intro.press("How to play", "Start the lesson")
    assert intro.settle().sees("LESSON 1 OF 3", "Point at a marble") and not intro.sees("Hint")
    intro.click(intro.marble(0, 1))
    assert intro.sees("Now take them")
    intro.click(intro.marble(0, 1))
    assert intro.settle().sees("Press Undo")
    intro.take((1,))
    assert intro.settle().sees("You took the last marble")
    for button in ("Try again", "Next", "Next"):
        intro.press(button)
        while not intro.settle().scene.dialog:
            check(intro)
            intro.take(intro.match.position.winning_move())
    intro.press("Choose a game")
    assert intro.scene_name == "SetupScene"


@pytest.mark.parametrize("game", every_game(), ids=lambda game: game.rule)
def test_each_page_has_its_rule_and_a_folded_secret(intro, game):
    intro.press("How to play", "Show the secret", game.title)
    assert intro.sees("Players take turns.") and not intro.sees("On this board")
    intro.press("Show the secret")
    assert intro.sees("On this board, take")
    check(intro)
    intro.press("Play this game", "Start")
    assert intro.match.setup.rule.text == game.rule
