"""The ladder in the window."""

from unittest.mock import Mock

import pytest

from nimgame import cli
from nimgame.arcade import steps
from nimgame.arcade.ladder import Bookmark
from nimgame.arcade.stages import CAMPAIGN
from nimgame.gui.scenes.routes import ToContinue, ToIntro, ToLadder, ToStage
from tests.gui.climber import answer, at_stage, finish_step, go_on, labels
from tests.gui.driver import Driver
from tests.gui.test_layout import NAMES, check, every_size
from tests.gui.test_saving import restarted
from tests.storage.test_versions import write_version

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


def stars(game):
    return game.app.store.arcade.stars("Sam")


def test_a_newcomer_wins_with_three_clicks_and_no_form(intro):
    intro.press("Start here")
    intro.wait(1)
    assert intro.sees("I am Pip") and intro.settle().sees("Press the gem")
    intro.take((2,))
    assert intro.settle().sees("You win!")
    game = restarted(intro)
    assert game.scene.default.label == "Continue"
    game.press("Continue")
    assert game.settle().scene.table.position.piles == (4,)


@pytest.mark.parametrize("world", CAMPAIGN.worlds, ids=lambda world: world.name)
def test_perfect_play_by_mouse_earns_every_star_of_a_world_and_its_robot(intro, world):
    game = at_stage(intro, world.stages[0].number)
    while game.scene_name != "LadderScene":
        assert game.scene.scenery == world.robot
        go_on(finish_step(game, look=check))
    assert stars(game) == {stage.number: 3 for stage in world.stages}
    assert game.scene.map.picked.number == world.stages[-1].number + 1 and "Play" in labels(game)
    game.press("Back", "Play")
    assert [it.name for it in CAMPAIGN.worlds if game.sees(it.name) and it.name != "Fibo"] == [
        world.name
    ][: world.name != "Fibo"]
    game.press(world.name, "Start")
    assert game.scene.scenery == world.robot and game.match.names[1] == world.name


def test_the_finale_is_a_game_against_each_robot_and_ends_the_ladder(intro):
    game, met = at_stage(intro, CAMPAIGN.final.number), []
    while game.scene_name != "Ending":
        met.append(game.match.names[1])
        assert "Hint" not in labels(game)
        go_on(finish_step(game))
    assert met == [world.name for world in CAMPAIGN.worlds] and game.sees(
        "Nim champion!", "0 of 72"
    )
    check(game)
    game.press("Map")
    assert game.sees("Champion!")
    game.press("Back")
    assert game.sees("Champion!")


PUZZLES = [
    pytest.param(stage.number, index, id=f"{stage.number}.{index}")
    for stage in CAMPAIGN.ladder
    for index, step in enumerate(stage.steps)
    if not isinstance(step, steps.FreshGame | steps.Reveal)
]


@pytest.mark.parametrize(("number", "index"), PUZZLES)
def test_a_wrong_answer_is_refuted_and_then_asked_again(intro, number, index):
    game = at_stage(intro, number, index)
    before, labels_before = game.scene.table.position, labels(game)
    game.scene.table.demonstrate = Mock(wraps=game.scene.table.demonstrate)
    answer(game, is_right=False)
    assert game.scene.table.demonstrate.called != (game.scene_name == "BuildPuzzle")
    assert "refuse" in game.sounds and not game.scene.is_solved
    assert game.scene.table.position == before and set(labels(game)) >= set(labels_before)
    assert finish_step(game).scene.is_solved


def test_the_robot_owns_up_as_the_marbles_regroup(intro):
    game = finish_step(at_stage(intro, 2, step=2))
    game.press("Next")
    assert not game.scene.table.board.layout.frames
    assert len(game.settle().scene.table.board.layout.frames) == 4 and game.sees("my trays")


def test_in_a_classroom_the_puzzles_stay_and_the_reveals_go(intro):
    intro.app.settings.classroom = True
    game, scenes = at_stage(intro, 2), []
    while game.scene_name != "StageOver":
        scenes.append(game.scene_name)
        assert "Hint" not in labels(game)
        finish_step(game)
        game.scene_name == "StageOver" or go_on(game)
    assert scenes == ["WinPuzzle", "JudgePuzzle", "BuildPuzzle", "Play"] and stars(game) == {2: 3}


@pytest.mark.parametrize(
    "stage", [it for it in CAMPAIGN.ladder if not it.is_boss], ids=lambda it: str(it.number)
)
def test_following_hints_alone_earns_one_star(intro, stage):
    game = at_stage(intro, stage.number, step=len(stage.steps) - 1)
    while game.settle().scene_name == "Play":
        game.key("h", "h", "h", "return")
    assert stars(game) == {stage.number: 1} and game.sees("no help for two stars")


@pytest.mark.parametrize(
    "stage", [it for it in CAMPAIGN.stages.values() if it.is_boss], ids=lambda it: str(it.number)
)
def test_a_boss_gives_no_help(intro, stage):
    intro.app.settings.coach = True
    game = at_stage(intro, stage.number)
    game.key("h", "h", "h", "c", "w", "return")
    assert not (game.match.turns or any(game.selected) or game.scene.table.board.view.shows_trick)
    answer(game).key("u", "p", "return", "k")
    assert len(game.match.turns) == 2 and not game.scene.table.demo


@pytest.mark.parametrize("keys", [["h"], ["c", "c"], ["right", "return", "u"]])
def test_help_is_remembered_across_a_restart_and_costs_stars(intro, keys):
    at_stage(intro, 2, step=4).key(*keys)
    game = restarted(intro)
    game.press("Continue")
    assert stars(finish_step(game.settle())) == {2: 1}
    game.press("Play again")
    assert stars(finish_step(game.settle())) == {2: 3}


def test_a_boss_takes_hearts_offers_practice_and_starts_again(intro):
    game = go_on(finish_step(at_stage(intro, 4)))
    for hearts in 2, 1, 0:
        assert game.scene.table.milestones == (1, 3, hearts + 1)
        finish_step(answer(game), is_right=False)
        assert ("Practise first" in labels(game)) == (hearts < 2)
        check(game)
        if hearts == 1:
            game.press("Practise first")
            assert game.settle().scene_name == "JudgePuzzle"
            finish_step(game)
        game = restarted(go_on(game))
        game.press("Continue")
        game.settle()
    assert game.scene.table.milestones == (0, 3, 3) and stars(game) == {}
    assert game.app.store.arcade.progress("Sam", 3) == (0, 0, False)


def test_a_wrong_choice_of_who_starts_is_refuted_and_costs_only_the_third_star(intro):
    game = at_stage(intro, 4, step=2)
    start = game.scene.table.position
    answer(game, is_right=False)
    assert (
        game.match.is_undecided and game.scene.table.position == start and game.sees("Choose again")
    )
    game = restarted(game)
    game.press("Continue")
    assert stars(finish_step(game.settle())) == {4: 2}


def test_pause_has_restart(intro):
    game = at_stage(intro, 2, step=4)
    start = answer(game).match.deal.start
    game.press("Menu", "Restart")
    assert game.match.deal.start != start and not game.match.turns
    at_stage(game, 3, step=2).press("Menu", "Restart")
    assert game.scene.table.milestones.done == 0


def test_a_stage_continues_at_its_step_after_other_games(intro):
    at_stage(intro, 1, step=2).press("Menu", "Main menu", "Play", "Start")
    game = restarted(intro)
    game.scene.go(ToLadder("Sam"))
    game.settle().press("Continue")
    assert game.settle().scene.table.position.piles == (5,)


def test_a_stage_game_of_version_1_is_played_to_its_end(window):
    write_version(1)
    game = Driver(window, ToContinue("Zoë")).settle()
    assert game.scene.table.position.rule == "upto:4" and game.scene.scenery == "pip"
    finish_step(game)
    assert game.app.store.arcade.stars("Zoë") == {1: 3, 2: 1, 4: 1}


def test_the_map_locks_stages_until_a_teacher_opens_them(intro):
    intro.press("Ladder")
    intro.click(intro.scene.map.centre(CAMPAIGN.stages[9]))
    intro.click(intro.scene.map.centre(CAMPAIGN.stages[9]))
    assert intro.sees("Win stage 8") and "Play" not in labels(intro)
    intro.press("Back", "Settings", "All open", "Done", "Ladder")
    intro.key("right", "right", "down", "return")
    assert intro.settle().scene.stage.number == 15


def test_the_stage_option(monkeypatch, capsys):
    monkeypatch.setattr(cli.window, "run_window", run := Mock())
    assert cli.main(["play", "--stage", "17", "--name1", "Sam", "--classroom"]) == 0
    assert run.call_args.args[0] == Bookmark(17, "Sam")
    for line, cause in ("25", "1 to 24"), ("3 --game 123", "--game does not go with --stage"):
        assert (
            cli.main(["play", "--stage", *line.split()]) == 2 and cause in capsys.readouterr().err
        )


@pytest.mark.parametrize(("page", "stage"), [(0, 5), (1, 1), (2, 9), (3, 17), (4, 21), (5, 13)])
def test_each_page_of_how_to_play_leads_to_its_world(intro, page, stage):
    intro.press("How to play")
    intro.click(intro.scene.pages.rows()[page].center)
    intro.key("v")
    assert intro.scene.stage.number == stage


def test_a_stage_by_keyboard_alone(intro):
    game = at_stage(intro, 3)
    for keys in ["2", "return"], ["return"], "ststs", ["return"], ["tab", "space"]:
        for key in keys:
            game.type(key) if key.isdecimal() else game.key(key)
            game.settle()
    assert game.scene.talk.startswith("Yes! If it is safe") and game.scene.table.picker.selection


@every_size
def test_the_layout(intro, size):
    for stage in CAMPAIGN.stages:
        intro.app.store.arcade.award(NAMES[1], stage, 3)
    intro.scene.go(ToLadder(NAMES[1]))
    check(intro.resize(size).settle())
    assert not intro.wait(1)
    intro.fill(intro.scene.name_box, "x" * 21)
    assert intro.sees("at most 20") and not intro.scene.default.enabled
    for number, step in (7, 0), (18, 1), (20, 2):
        check(at_stage(intro, number, step, NAMES[1]))
    intro.scene.go(ToIntro())
    intro.settle().press("Play")
    check(intro)


def test_what_has_been_found_stays_in_sight(intro):
    assert at_stage(intro, 5, step=2).sees("Safe: 1, 3, 7")
    assert not answer(intro).sees("Use what you found")
    game = finish_step(at_stage(intro, 13, step=1))
    marks = at_stage(game, 13, step=4).scene.table.board.view.marks
    assert [stone for (stone,), is_safe in marks.items() if is_safe] == [0, 2, 7, 9]


@pytest.mark.parametrize("blank", [0, 1, 8])
def test_a_survey_names_the_stone_that_has_no_mark(intro, blank):
    game = at_stage(intro, 15, step=1)
    for stone in set(range(9)) - {blank}:
        for _ in range(1 if stone in (0, 3, 7) else 2):
            game.click(game.place(stone))
    game.press("Done")
    assert game.settle().sees(f"Stone {blank} has no mark") and not game.scene.is_solved


def test_a_change_of_ending_is_shown_before_a_puzzle(intro):
    at_stage(intro, 2).scene.go(ToStage(3, "Sam"))
    intro.wait(0.3)
    assert intro.sees("The ending has changed")


def test_a_puzzle_leaves_an_unfinished_game_alone(intro):
    intro.press("Play", "Start")
    start = intro.match.deal.start
    intro.settle().press("Menu", "Main menu", "Leave")
    finish_step(at_stage(intro, 1, name="Player"))
    assert intro.app.store.unfinished("Player").deal.start == start


def test_a_right_verdict_is_praised_before_the_next_is_asked(intro):
    game = at_stage(intro, 3, step=1)
    assert game.sees("Safe: you win", "Trap: Pip wins")
    game.press("Safe: you win")
    assert game.sees("Yes, safe!") and game.settle().scene.table.position.piles == (4,)


def test_the_menu_points_up_the_ladder_until_its_first_robot_is_beaten(intro):
    for stage, label in (1, "Next stage"), (4, "Play"):
        intro.app.store.arcade.award("Player", stage, 1)
        assert restarted(intro).scene.default.label == label
