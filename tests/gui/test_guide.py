"""How to play."""

import pytest

from nimgame.coach.pictures import has_no_trick
from nimgame.match.presets import every_game
from tests.gui.test_layout import check


@pytest.mark.parametrize("page", range(len(every_game())))
@pytest.mark.full_tier(every=5)
def test_each_page_has_its_rule_and_keeps_its_secret_until_asked(intro, page):
    intro.press("More games", "More", "How to play", "Show the secret")
    intro.scene.pages.go_to(page)
    intro.click(intro.scene.pages.rows()[page].center)
    assert (
        intro.settle().sees("Take turns.") and not intro.scene.table.board.view.markup.is_the_coachs
    )
    intro.press("Show the secret")
    board = intro.settle().scene.table.board
    markup, has_a_trick = board.view.markup, not has_no_trick(intro.table.position)
    assert board.view.cues.gold
    assert markup.marks or markup.now.groups or markup.now.rows or not has_a_trick
    check(intro)
    intro.press("Why?")
    assert intro.sees("You go here" if board.is_places or board.view.style.splits else "You take")
    intro.settle().press("Play this game", "Start")
    assert intro.match.setup.rule.text == every_game()[page].rule
