"""The ladder in the window."""

import random

import pytest

from nimgame.arcade.ladder import LADDER
from nimgame.gui.scenes.routes import ToLadder, ToPlay
from tests.gui.test_layout import NAMES, check, every_size
from tests.gui.test_saving import restarted


def at_stage(game, number, name="Sam"):
    game.scene.go(ToPlay(LADDER[number - 1].attempt(name, random.Random(1))))
    return game.settle()


def choose(game, well):
    i_start = game.match.deal.start.is_winning() == well
    game.press("I start" if i_start else "You start")


def test_the_first_world_by_mouse(intro):
    intro.press("Ladder")
    intro.fill(intro.scene.name_box, "Sam")
    intro.click(intro.scene.map.centre(LADDER[1]))
    assert intro.sees("Win stage 1") and not intro.button("Play stage 2").enabled
    intro.click(intro.scene.map.centre(LADDER[1]))
    intro.click(intro.scene.map.centre(LADDER[0]))
    intro.press("Play stage 1")
    for number in (1, 2, 3, 4):
        assert intro.settle().match.setup.stage == number
        if number == 4:
            choose(intro, well=True)
        intro.play_out()
        assert intro.sees("You win!")
        intro.press("Next stage" if number < 4 else "On to the map")
    assert intro.sees("12 of 72", "PLAY STAGE 5")
    intro.fill(intro.scene.name_box, "Ann")
    assert intro.sees("0 of 72", "PLAY STAGE 1")
    game = restarted(intro)
    game.press("Records")
    assert game.sees("12 of 72", "Ladder", "Stage 4", "4 of 4")


def test_the_ladder_by_keyboard_alone(intro):
    for stage in range(1, 4):
        intro.app.store.arcade.award("Player", stage, 1)
    intro.key("tab", "tab", "return")
    intro.settle().key("left", "up")
    assert intro.sees("PLAY STAGE 2")
    intro.key("down", "right", "return")
    intro.settle().key("return")
    assert intro.match.is_undecided and intro.app.window.title.startswith("Nim: Player to choose")
    while getattr(intro.scene.focus, "label", "") != "I start":
        intro.key("tab")
    intro.key("return")
    intro.type("1")
    intro.key("return")
    assert intro.match.turns[0][:2] == (0, (1,))


@pytest.mark.parametrize("keys", [["h"], ["c", "c"], ["right", "return", "u"]])
def test_help_is_remembered_across_a_restart_and_costs_the_third_star(intro, keys):
    at_stage(intro, 2).key(*keys)
    game = restarted(intro)
    game.press("Continue")
    assert game.settle().match.helped
    game.play_out()
    assert game.app.store.arcade.stars("SAM") == {2: 2} and game.sees("no hint, coach or undo")


def test_a_coach_left_on_does_not_cost_a_star(intro):
    intro.app.settings.coach = True
    at_stage(intro, 1).play_out()
    assert intro.app.store.arcade.stars("Sam") == {1: 3}


def test_the_choice_survives_a_restart_and_a_loss_leads_to_the_review_and_the_idea(intro):
    game = restarted(at_stage(intro, 4))
    game.press("Continue")
    assert game.settle().match.deal.start == intro.match.deal.start and game.match.is_undecided
    choose(game, well=False)
    game.play_out()
    assert game.sees("Good try!")
    check(game)
    game.press("Show the idea")
    assert game.sees("groups of 5") and game.app.store.arcade.stars("Sam") == {}
    game.press("OK", "Look back", "Swap sides", "Menu", "Look back", "Back", "New deal")
    assert game.match.setup.stage == 4 and game.match.is_undecided


def test_a_choice_of_who_starts_is_saved_at_once(intro):
    at_stage(intro, 4).press("I start")
    assert not restarted(intro).app.store.unfinished().is_undecided


def test_the_map_offers_a_begun_stage_before_a_new_deal(intro):
    intro.app.store.arcade.award("Sam", 1, 1)
    at_stage(intro, 2).take((1,))
    begun = intro.settle().match.turns
    intro.press("Menu", "Ladder", "Leave", "Continue stage 2")
    assert intro.match.turns == begun
    intro.press("Menu", "Ladder", "Leave", "New deal")
    assert len(intro.match.turns) < 2


def test_a_classroom_gets_no_idea(intro):
    intro.app.settings.classroom = True
    at_stage(intro, 1).play_out()
    assert not intro.sees("idea")


@pytest.mark.usefixtures("drawn_on_demand")
@every_size
def test_the_layout(intro, size):
    for rung in LADDER[:-1]:
        intro.app.store.arcade.award(NAMES[1], rung.number, 3)
    intro.scene.go(ToLadder(NAMES[1]))
    check(intro.resize(size).settle())
    assert not intro.wait(1)
    intro.press("Play stage 24")
    check(intro.settle())
    choose(intro.resize((800, 450)), well=True)
    intro.play_out()
    check(intro.resize(size))
    intro.press("On to the map")
    intro.fill(intro.scene.name_box, "x" * 21)
    assert intro.sees("at most 20") and not intro.scene.default.enabled
    check(intro.settle())
