"""What a screen reader is given, on the whole tour, and what it is never given."""

import pytest

from nimgame.engine.wording import shown
from tests.gui import tour

pytestmark = pytest.mark.usefixtures("drawn_on_demand")
CONTROLS = "button", "radio", "checkbox", "textbox", "spinbutton"


@pytest.mark.parametrize("part", tour.PARTS, ids=lambda part: part.__name__)
@pytest.mark.full_tier("menus")
def test_every_control_has_a_name_and_every_move_a_way_to_make_it(intro, part):
    for game in part(intro):
        elements = game.elements()
        assert all(it.name for it in elements if it.role in CONTROLS), game.scene_name
        entries = game.app.front.elements(game.app.renderer.front)
        assert {widget for widget, _ in entries} >= {*game.app.front.widgets}, game.scene_name
        picker = getattr(game.scene, "table", None) and game.table.picker
        if picker in game.app.front.widgets and picker.selection:
            assert any(it.act and shown(it.name).startswith(("Take", "Split")) for it in elements)


def test_the_table_is_read_in_order_with_each_piles_rule_and_moves(play):
    names = play(rule="upto:2+set:1,3", piles="4 3", last_wins=True).names()
    wanted = [
        "Take from one pile, by its own rule. Last one wins.",
        "You start",
        "Pile 2: 3 marbles. Take exactly 1 or 3.",
        "Take 1 from pile 1, leave 3, 3",
        "Take 3 from pile 2, leave 4, 0",
        "Hint",
    ]
    assert [it for it in names if it in wanted] == wanted


def test_the_trick_is_told_only_while_it_is_shown(play):
    game = play("123", piles="11")
    assert not any("Groups" in it or "Gold" in it for it in game.names())
    game.press("Coach")
    assert {"Pile 1: 11 marbles. Groups: 4, 4. Loose: 2.", "Gold: Take 2, leave 9."} <= {
        *game.names()
    }


def test_a_smart_mystery_reads_just_as_a_guessing_one(play):
    games = (play(piles="40", seed=seed) for seed in range(10**8, 10**9, 7**9))
    by_mode = {}
    while len(by_mode) < 2:
        (game := next(games)).table.cast.hush()
        by_mode[game.match.deal.modes[1].name] = [(it.name, it.states) for it in game.elements()]
    assert by_mode["smart"] == by_mode["random"]


def test_a_long_list_can_be_read_to_its_end(intro):
    intro.press("More games", "More", "How to play")
    read = {*intro.names()}
    while later := next((it for it in intro.elements() if it.name == "Scroll down"), None):
        later.act()
        read |= {*intro.names()}
    assert {it.title for it in intro.scene.pages.items} <= read


def test_an_element_of_an_earlier_turn_does_nothing(play):
    game = play("123", piles="11")
    (take,) = (it for it in game.elements() if it.name == "Take 2, leave 9")
    take.act()
    game.settle()
    take.act()
    assert len(game.match.moves) == 2
