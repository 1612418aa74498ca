"""Nobody gains by leaving a game, and nobody loses by sharing a computer."""

import pytest

from nimgame.arcade.stages import CAMPAIGN
from nimgame.gui.state.routes import ToIntro, ToLadder, ToRecords, ToStage
from tests.gui.climber import answer, at_stage, finish_step, go_on
from tests.gui.driver import Driver, restarted
from tests.gui.test_layout import check
from tests.people import id_of, names_in

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


def board(game):
    return game.match.deal, game.match.moves


def saved(game):
    game.app.store.database.flush()
    return game


def second_window(game):
    return Driver(saved(game).app.window, ToIntro()).settle()


def at_the_boss(game):
    game.play_as("Sam").scene.go(ToStage(4))
    return game.settle()


@pytest.mark.parametrize("errand", ["a game", "a stage's game", "a puzzle", "another boss"])
def test_a_lost_board_waits_for_whoever_goes_elsewhere(intro, errand):
    lost = board(answer(at_stage(intro, 4), is_right=False))
    intro.press("Menu", "Main menu")
    if errand == "a game":
        intro.press("More games")
        intro.fill(intro.row("Your name")[0], "Sam")
        intro.press("Start")
        intro.play_out()
    else:
        at_stage(intro, *{"a stage's game": (2, 2), "a puzzle": (2, 0)}.get(errand, (8, 0)))
    game = restarted(intro)
    game.play_as("Sam").scene.go(ToLadder())
    game.settle().click(game.scene.map.centre(CAMPAIGN.stages[4]))
    game.press("Continue")
    assert board(game.settle()) == lost


def test_a_window_that_was_already_open_finds_the_same_board(intro):
    other = second_window(intro)
    lost = board(saved(answer(at_stage(intro, 4), is_right=False)))
    assert board(at_the_boss(other)) == lost


def test_a_second_window_on_the_same_board_is_no_undo(intro):
    other = at_the_boss(second_window(at_stage(intro, 4)))
    assert board(saved(other)) == board(intro)
    lost = board(saved(answer(intro, is_right=False)))
    assert board(answer(other)) == lost


def test_a_second_window_does_not_give_a_heart_back(intro):
    other = saved(at_the_boss(second_window(at_stage(intro, 4))))
    saved(finish_step(answer(intro, is_right=False), is_right=False))
    assert answer(other).scene.table.standing.hearts == 2 and not other.match.turns


def test_try_again_in_one_window_finds_the_board_that_the_other_has_dealt(intro):
    finish_step(answer(at_stage(intro, 4), is_right=False), is_right=False)
    other = saved(answer(at_the_boss(second_window(intro)), is_right=False))
    assert board(go_on(intro)) == board(other)


def test_restart_gives_up_the_board_and_the_boards_that_were_won(intro):
    answer(go_on(finish_step(at_stage(intro, 4)))).press("Menu", "Restart")
    assert intro.sees("Restart this stage?")
    intro.press("Keep them")
    assert intro.table.standing.done == 1
    intro.press("Menu", "Restart", "Restart")
    assert intro.settle().scene.table.standing == (0, 3, 3) and not intro.match.turns


def test_a_retry_keeps_the_robot_and_its_place_and_leads_back_to_the_stage(intro):
    game = finish_step(answer(at_stage(intro, 8), is_right=False), is_right=False)
    game.press("Look back", "Try again")
    assert game.settle().scene.scenery == "hemi" == game.scene.table.cast.characters[1].figure
    assert game.match.names == ("Sam", "Hemi")
    game.press("Menu", "Back to the stage", "Try again")
    assert game.settle().scene.table.standing.hearts == 2


def test_so_does_a_retry_from_records_and_one_in_the_robots_seat(intro):
    game = finish_step(answer(at_stage(intro, 8), is_right=False), is_right=False)
    game.scene.go(ToRecords(id_of(game.app.store, "Sam")))
    game.settle().click(game.scene.page.recent.rows()[0].center)
    assert game.settle().scene.scenery == "hemi"
    game = finish_step(answer(at_stage(game, 2, step=2), is_right=False))
    while not any(
        it.seat and it.before.is_winning() == it.after.is_winning() for it in game.match.turns
    ):
        game = finish_step(answer(at_stage(game, 2, step=2), is_right=False))
    game.press("Look back")
    while game.scene.at % 2 == 0:
        game.press("Next slip")
    game.press("Swap sides")
    assert (
        game.match.names == ("Pip", "Sam") and game.scene.table.cast.characters[0].figure == "pip"
    )


@pytest.mark.parametrize(("typed", "name"), [("Ann", "Ann"), ("", "Player 2")])
def test_a_second_child_starts_here_too_and_the_first_loses_nothing(intro, typed, name):
    intro.press("Learn", "Play")
    go_on(finish_step(intro.settle()))
    game = restarted(intro)
    check(game)
    game.press("Learn", "Not me")
    check(game)
    game.press("plus")
    game.type(typed)
    game.key("return")
    game.settle().press("Play")
    assert game.settle().scene.table.position.piles == (2,)
    assert game.app.window.title == f"Nim: {name} to move, 2 left"
    assert game.app.store.arcade.progress(id_of(game.app.store, "Player"), 1).step == 1
    assert names_in(game.app.store) == sorted(["Player", name])


def test_a_name_that_is_too_long_is_refused(intro):
    (game := intro).press("Learn", "Not me", "plus")
    game.type("x" * 81)
    game.press("OK")
    assert game.sees("at most 80") and game.scene_name == "Who"


def test_tying_in_a_second_window_does_not_give_a_heart_back(intro):
    stale = at_the_boss(second_window(at_stage(intro, 4)))
    finish_step(answer(intro, is_right=False), is_right=False).app.store.database.flush()
    stale.key("t", "right", "space", "right", "space")
    assert saved(stale).app.store.arcade.progress(stale.scene.context.player, 4).losses == 1
