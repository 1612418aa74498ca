"""The ladder in the window."""

import random
from unittest.mock import Mock, patch

import pytest

from nimgame import cli
from nimgame.arcade import campaign
from nimgame.arcade.ladder import Progress
from nimgame.arcade.stages import CAMPAIGN
from nimgame.gui.state.routes import ToContinue, ToIntro, ToLadder, ToRecords, ToStage
from nimgame.storage.classes import Classes
from nimgame.storage.file import Disk, data_file
from nimgame.storage.store import Store
from tests.brute_force import can_win, legal_moves, winning_moves
from tests.gui.climber import answer, at_stage, can_be_missed, finish_step, go_on, labels, tie
from tests.gui.driver import Driver, groups_of, restarted
from tests.gui.ladder_claims import check_words
from tests.gui.test_layout import NAMES, check, every_size
from tests.gui.tour import watching
from tests.people import id_of
from tests.storage.test_versions import write_version

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


def stars(game):
    return game.app.store.arcade.stars(id_of(game.app.store, "Sam"))


def test_a_newcomer_wins_with_three_clicks_and_no_form(intro):
    intro.press("Learn", "Play")
    intro.wait(1)
    assert intro.sees("the home of Pip") and intro.settle().sees("Pick the gem")
    intro.take((2,))
    assert intro.settle().sees("You win!")
    game = restarted(intro)
    game.press("Continue")
    assert game.settle().scene.table.position.piles == (6,)


@pytest.mark.parametrize("world", CAMPAIGN.worlds, ids=lambda world: world.name)
@pytest.mark.full_tier
def test_perfect_play_by_mouse_earns_every_star_of_a_world_and_its_robot(intro, world):
    game = at_stage(intro, world.stages[0].number)
    while game.scene_name != "LadderScene":
        assert game.scene.scenery == world.robot
        go_on(finish_step(game, look=check))
    assert stars(game) == {stage.number: 3 for stage in world.stages}
    assert game.scene.map.picked.number == world.stages[-1].number + 1 and "Play" in labels(game)
    game.press("Back", "Half the pile", "More")
    assert [it.name for it in CAMPAIGN.worlds if game.sees(it.name)] == [world.name]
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


# In the two that are left out, the player has only one move.
PUZZLES = [
    pytest.param(stage.number, index, id=f"{stage.number}.{step.id}")
    for stage in CAMPAIGN.ladder
    for index, step in enumerate(stage.steps)
    if not isinstance(step, campaign.FreshGame | campaign.Taste)
    and (stage.number, step.id) not in [(5, "three"), (21, "two")]
]


def miss(game):
    """Play well until there is a wrong answer to give, and give it. Returns the presses needed."""
    while not can_be_missed(game):
        answer(game)
    game.reads_on, presses, verdicts = False, 0, set()
    for _ in watching(answer(game, is_right=False)):
        faces = [getattr(it, "verdict", None) for it in game.app.front.widgets]
        verdicts |= {*faces, getattr(game.table.board.view.cues.verdict, "is_good", None)}
        presses += 1
    assert verdicts - {None} == {False}
    return presses


@pytest.mark.parametrize(("number", "index"), PUZZLES)
@pytest.mark.full_tier
def test_a_miss_gets_a_cross_and_a_brief_reason_and_two_bring_help(intro, number, index):
    game = at_stage(intro, number, index)
    assert can_be_missed(game) and "Hint" in labels(game)
    for misses in 1, 2:
        assert miss(game) <= 2 and "refuse" in game.sounds and not game.scene.is_solved
        assert game.app.store.arcade.progress(id_of(game.app.store, "Sam"), number).misses == misses
    view = game.table.board.view
    assert view.cues.guide or view.cues.cursor or view.cues.gold or game.table.display.picture
    assert finish_step(game).scene.is_solved


@pytest.mark.parametrize("world", CAMPAIGN.worlds, ids=lambda world: world.name)
def test_each_world_begins_with_a_loss_to_the_trick_that_costs_nothing(intro, world):
    number = world.stages[0].number
    game = finish_step(at_stage(intro, number, "lose"))
    assert game.table.cast.moods[1] == "won"
    assert game.app.store.arcade.progress(id_of(game.app.store, "Sam"), number)[1:] == (
        0,
        False,
        0,
        0,
    )


def test_a_miss_brings_a_different_position_and_the_round_starts_again(intro):
    game = answer(at_stage(intro, 3, "who"))
    asked = game.table.position
    assert game.table.standing.done == 1
    miss(game)
    assert game.table.position != asked and game.table.standing.done == 0
    assert can_win(game.table.position) == can_win(asked), "the same guess is wrong again"


def test_a_drill_fades_after_a_right_move_and_ends_after_two_in_a_row(intro):
    game, pictures = at_stage(intro, 2, "faint"), []
    for is_right in True, False, True, True, True:
        assert {*map(len, groups_of(game.table.board)[0])} == {4} and not game.scene.is_solved
        pictures.append(game.table.board.view.markup.is_faint)
        answer(game, is_right)
    assert game.scene.is_solved and pictures == [False, True, False, False, True]
    assert not any(groups_of(at_stage(intro, 2, -1).table.board))


def test_a_closing_game_comes_with_only_the_players_own_marks_and_after_two_losses_with_the_picture(
    intro,
):
    game = go_on(finish_step(at_stage(intro, 13, "find")))
    for marks in [], [(0,)]:
        assert [*game.table.board.view.markup.marks] == marks
        game.note(*[0] * (not marks))
        with patch.object(
            game.match.strategies[0],
            "choose",
            lambda it, _: it.winning_move() or next(it.legal_moves()),
        ):
            go_on(finish_step(game, is_right=False))
    assert (7,) in game.table.board.view.markup.marks and stars(finish_step(game)) == {13: 1}


def test_a_loss_to_a_boss_shows_the_slip_in_the_picture_and_deals_no_larger(intro):
    game = at_stage(intro, 8)
    start = game.table.position
    answer(game, is_right=False)
    slip = game.match.moves[0]
    while game.scene_name == "Play":
        answer(game)
    assert game.table.board.view.choice.lit.move == slip and game.sees("A trap!")
    assert [*map(len, groups_of(game.table.board)[0])] == [1, 2, 4, 8]
    assert answer(game).table.board.view.choice.lit.move == start.winning_move()
    assert game.sees("Safe!")
    game = restarted(answer(game))
    game.press("Continue")
    assert game.settle().table.position.piles <= start.piles


def test_a_beaten_robots_face_and_marbles_can_be_worn_and_taken_off(intro):
    finish_step(at_stage(intro, 4, -1, name="Player")).press("Wear")
    game = restarted(intro)
    game.press("More games", "Start")
    assert game.table.cast.characters[0].figure == "pip" and game.table.board.view.style.hue == 2
    assert at_stage(game, 1, name="Player").table.cast.characters[0].figure == "person_0"
    game.scene.go(ToRecords(id_of(game.app.store, "Player")))
    own, _, locked, *_ = game.settle().scene.page.wardrobe.cells()
    for cell, look in (locked, "pip"), (own, ""):
        game.click(cell.center)
        assert game.app.store.arcade.look(id_of(game.app.store, "Player")) == look


def test_a_remark_on_one_position_gives_way_to_the_motto(intro):
    game = at_stage(intro, 22, "tie")
    while game.scene.task:
        answer(game)
    assert game.sees("neighbours") and answer(game).sees("Take the") and not game.sees("neighbours")


@pytest.mark.parametrize(
    ("stage", "step", "answers"), [(7, "tie", 2), (17, "find", 3), (10, "big", 2), (11, "who", 0)]
)
def test_ties_and_marks_survive_leaving_a_puzzle(intro, stage, step, answers):
    game = at_stage(intro, stage, step)
    for _ in range(answers):
        answer(game)
    if not answers:
        tie(game, 2, 0, 2)
    before = game.table.position, game.table.jottings()
    (game := restarted(game)).press("Continue")
    table = game.settle().table
    assert (table.position, table.jottings()) == before and any(before[1])
    check_words(game)
    assert finish_step(game).scene.is_solved


def test_marbles_stay_where_they_are_while_several_piles_are_tied(intro):
    game = at_stage(intro, 10, "tie")
    spots = game.table.board.spots()
    assert tie(tie(game, 2, 1, 2), 1, 0, 2).table.board.spots() == spots


def test_the_pencil_turns_two_piles_into_the_queens_board_and_back(intro):
    game = at_stage(intro, 19, -1)
    game.press("Pencil")
    game.settle().click(game.place(1, 2))
    game.press("Done")
    assert not game.settle().table.board.is_places
    game.press("Pencil")
    assert [*game.settle().table.board.view.markup.marks] == [(1, 2)]


def test_a_boss_can_be_challenged_at_once_and_opens_its_world_and_the_next(intro):
    intro.play_as("Sam").press("Learn")
    intro.click(intro.scene.map.centre(CAMPAIGN.stages[12]))
    intro.press("Challenge")
    while intro.settle().scene_name != "LadderScene":
        go_on(finish_step(intro))
    lessons = (it for it in CAMPAIGN.ladder if not it.is_boss and intro.scene.map.is_open(it))
    assert [it.number for it in lessons] == [1, 9, 10, 11, 13, 14, 15]
    assert intro.scene.map.picked.number == 13
    (report,) = Classes(intro.app.store).reports([intro.scene.context.player]).values()
    assert [*report.stages] == [12], "the teacher sees that 9 to 11 were skipped"


@pytest.mark.parametrize("stage", [2, 6, 11, 14, 19, 23])
@pytest.mark.full_tier("11", "23")
def test_after_a_slip_in_a_drill_that_take_loses_on_the_next_board_too(intro, stage, full):
    (step,) = (it for it in CAMPAIGN.stages[stage].steps if isinstance(it, campaign.Drill))
    for dice in map(random.Random, range(12 if full else 2)):
        game = at_stage(intro, stage, step.id, name=str(dice.random()))
        for _ in range(3):
            board = game.table.position
            slip = dice.choice(sorted({*legal_moves(board)} - {*winning_moves(board)}))
            game.take(slip)
            assert game.settle().table.position == board
            assert sum(slip) not in map(sum, winning_moves(answer(game).table.position))


def test_after_a_lost_game_its_slip_loses_on_the_next_deal_even_after_a_restart(intro):
    for seed in range(6):
        random.seed(seed)
        match = at_stage(game := intro, 24, name=str(seed)).match
        slip = answer(game, False, random.Random(seed)) and match.moves[0]
        (game := restarted(finish_step(game))).press("Continue")
        assert slip not in winning_moves(game.settle().table.position)


def test_the_numbers_of_the_blocks_are_collected_by_winning_them(intro):
    game = at_stage(intro, 21, "five")
    assert game.table.header.numbers == [1, 2, 3]
    assert finish_step(game).table.header.numbers == [1, 2, 3, 5]
    assert at_stage(game, 24).table.header.numbers == [1, 2, 3, 5, 8, 13, 21]


def test_in_a_classroom_the_steps_and_tools_stay_and_the_help_goes(intro):
    intro.app.settings.classroom = True
    game = at_stage(intro, 2, "tie")
    miss(game), miss(game)
    assert "Hint" not in labels(game) and not game.table.board.view.cues.guide
    while game.scene_name != "StageOver":
        assert "Hint" not in labels(game)
        finish_step(game)
        game.scene_name == "StageOver" or go_on(game)
    assert stars(game) == {2: 1}


def test_a_player_saved_in_a_step_that_has_gone_continues_at_the_stages_start(window):
    write_version(2)
    game = Driver(window, ToContinue(id_of(Store(Disk(data_file())), "Zoë"))).settle()
    assert game.scene.stage.number == 2 and game.table.standing.done == 0
    assert game.app.store.arcade.stars(id_of(game.app.store, "Zoë")) == {1: 3, 25: 0}


@pytest.mark.parametrize(
    "stage", [it for it in CAMPAIGN.ladder if not it.is_boss], ids=lambda it: str(it.number)
)
@pytest.mark.full_tier(every=5)
def test_following_hints_alone_earns_one_star(intro, stage):
    game = at_stage(intro, stage.number, step=len(stage.steps) - 1)
    if game.match.is_undecided:
        answer(game)
    while game.settle().scene_name == "Play":
        game.key("h", "h", "h", "return")
    assert stars(game) == {stage.number: 1} and game.sees("Win with no help")


@pytest.mark.parametrize(
    ("flaw", "advice"),
    [({"misses": 3}, "Miss less"), ({"losses": 1}, "first try"), ({"losses": 2}, "first try")],
)
def test_the_result_says_what_cost_the_second_star(intro, flaw, advice):
    intro.app.store.arcade.keep_progress(id_of(intro.app.store, "Sam"), 2, Progress(**flaw))
    game = finish_step(at_stage(intro, 2, step=-1))
    assert stars(game) == {2: 1} and game.sees(advice) and not game.sees("no help")


@pytest.mark.parametrize(
    "stage", [it for it in CAMPAIGN.stages.values() if it.is_boss], ids=lambda it: str(it.number)
)
def test_a_boss_gives_no_help(intro, stage):
    intro.app.settings.coach = True
    game = at_stage(intro, stage.number)
    game.key("h", "h", "h", "c", "w", "return")
    assert not (
        game.match.turns or any(game.selected) or game.scene.table.board.view.markup.is_the_coachs
    )
    answer(game).key("u", "p", "return", "k")
    assert len(game.match.turns) == 2 and not game.scene.table.demo


@pytest.mark.parametrize("keys", [["h"], ["c", "c"], ["right", "return", "u"]])
def test_help_is_remembered_across_a_restart_and_costs_stars(intro, keys):
    at_stage(intro, 2, step=2).key(*keys)
    game = restarted(intro)
    game.press("Continue")
    assert stars(finish_step(game.settle())) == {2: 1}
    game.press("Play again")
    assert game.settle().scene_name == "Play" and stars(finish_step(game)) == {2: 3}


def test_a_boss_takes_hearts_offers_practice_and_starts_again(intro):
    game = go_on(finish_step(at_stage(intro, 4)))
    for hearts in 2, 1, 0:
        assert game.scene.table.standing == (1, 3, hearts + 1)
        finish_step(answer(game), is_right=False)
        assert ("Practise first" in labels(game)) == (hearts < 2)
        check(game)
        if hearts == 1:
            game.press("Practise first")
            assert game.settle().scene_name == "WinPuzzle"
            finish_step(game)
        game = restarted(go_on(game))
        game.press("Continue")
        game.settle()
    assert game.scene.table.standing == (0, 3, 3) and stars(game) == {}
    assert game.app.store.arcade.progress(id_of(game.app.store, "Sam"), 3) == (0, 0, False, 0, 0)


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
    game = at_stage(intro, 2, step=2)
    start = answer(game).match.deal.start
    game.press("Menu", "Restart")
    assert game.match.deal.start != start and not game.match.turns
    at_stage(game, 3, step=2).press("Menu", "Restart", "Restart")
    assert game.scene.table.standing.done == 0


def test_a_stage_continues_at_its_step_after_other_games(intro):
    at_stage(intro, 1, step=2).press("Menu", "Main menu", "More games", "Start")
    game = restarted(intro)
    game.play_as("Sam").scene.go(ToLadder())
    game.settle().press("Continue")
    assert game.settle().scene.table.position.piles == (4,)


def test_a_stage_game_of_version_1_is_played_to_its_end(window):
    write_version(1)
    game = Driver(window, ToContinue(id_of(Store(Disk(data_file())), "Zoë"))).settle()
    assert game.scene.table.position.rule == "upto:4" and game.scene.scenery == "pip"
    finish_step(game)
    assert game.app.store.arcade.stars(id_of(game.app.store, "Zoë")) == {1: 3, 2: 1, 4: 1}


def test_the_map_locks_stages_until_a_teacher_opens_them(intro):
    intro.press("Learn")
    intro.click(intro.scene.map.centre(CAMPAIGN.stages[9]))
    intro.click(intro.scene.map.centre(CAMPAIGN.stages[9]))
    assert intro.sees("Win stage 8 or 12") and "Play" not in labels(intro)
    intro.press("Back", "For teachers", "All open", "Back", "Learn")
    intro.key("right", "right", "down", "return")
    assert intro.settle().scene.stage.number == 15


def test_the_stage_option(monkeypatch, capsys):
    monkeypatch.setattr("nimgame.cli.play.run_window", run := Mock())
    assert cli.main(["play", "--stage", "17", "--name1", "Sam", "--classroom"]) == 0
    assert run.call_args.args[0].route == ToStage(17)
    for line, cause in ("25", "1 to 24"), ("3 --game 123", "--game does not go with --stage"):
        assert (
            cli.main(["play", "--stage", *line.split()]) == 2 and cause in capsys.readouterr().err
        )


@pytest.mark.parametrize(("page", "stage"), [(0, 5), (1, 1), (2, 9), (3, 17), (4, 21), (8, 13)])
def test_each_page_of_how_to_play_leads_to_its_world(intro, page, stage):
    intro.press("More games", "More", "How to play")
    intro.scene.pages.go_to(page)
    intro.click(intro.scene.pages.rows()[page].center)
    intro.key("v")
    assert intro.scene.stage.number == stage


def test_a_stage_by_keyboard_alone(intro):
    game = at_stage(intro, 3)
    tray = ["right", "return", "right", "right", "right", "space"]
    for key in "2", "return", "return", "right", *tray, "r", "2", "return":
        game.type(key) if key.isdecimal() else game.key(key)
        game.settle()
    assert game.match.moves == ((2,),) and len(game.table.ties.groups) == 2


@every_size
@pytest.mark.full_tier("(800, 450)")
def test_the_layout(intro, size):
    for stage in CAMPAIGN.stages:
        intro.app.store.arcade.award(id_of(intro.app.store, NAMES[1]), stage, 3)
    intro.play_as(NAMES[1]).scene.go(ToLadder())
    check(intro.resize(size).settle())
    assert not intro.wait(1)
    for number, step in (7, 0), (18, 0), (20, 2), (23, 1):
        check(at_stage(intro, number, step, NAMES[1]))
    intro.scene.go(ToIntro())
    intro.settle().press("More games")
    check(intro)


def test_a_change_of_ending_is_shown_before_a_puzzle(intro):
    at_stage(intro, 2).scene.go(ToStage(3))
    intro.wait(0.3)
    assert intro.sees("The ending has changed")


def test_a_puzzle_leaves_an_unfinished_game_alone(intro):
    intro.press("More games", "Start")
    start = intro.match.deal.start
    intro.settle().press("Menu", "Main menu", "Leave")
    finish_step(at_stage(intro, 1, name="Player"))
    assert intro.app.store.unfinished(id_of(intro.app.store, "Player")).deal.start == start


def test_a_right_answer_gets_its_tick_on_the_face_before_the_next_is_asked(intro):
    game = at_stage(intro, 3, "who")
    asked = game.table.position
    game.press(label := "Pip wins" if can_win(asked) else "I win")
    assert game.button(label).verdict is True and game.settle().table.position != asked


def test_the_robots_complaint_stays_until_the_player_goes_on(intro):
    game, intro.reads_on = at_stage(intro, 2, "tie"), False
    assert tie(game, 0, 0, 3).sees("Too short")
    game.press("Next")
    assert not game.sees("Too short") and game.sees("Tie trays")


@pytest.mark.parametrize(("stage", "step"), [(1, "tie"), (13, "find"), (10, "big")])
def test_a_task_that_is_done_cannot_be_missed_any_more(intro, stage, step):
    game = at_stage(intro, stage, step)
    while game.scene.task:
        answer(game)
    assert not {"Tie up", "Pencil"} & {*labels(game)}
