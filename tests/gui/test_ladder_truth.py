"""Each sentence of the ladder against the board beside it, after right answers and wrong."""

import random
import re
from inspect import getsource

import pytest

from nimgame.arcade import stages
from nimgame.arcade.campaign import FreshGame, Picture
from nimgame.arcade.stages import CAMPAIGN
from nimgame.coach import captions, demos
from nimgame.gui.scenes import steps, tasks
from tests.gui.climber import answer, at_stage, can_be_missed, is_done, labels
from tests.gui.ladder_claims import Scene, check_words, rule_in

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


def walk(game, stage, index, dice, error_rate):
    """Play a step, and stop wherever its words wait for the player."""
    game.reads_on = False
    at_stage(game, stage.number, index, name=f"Sam {dice.random()}")
    for _ in range(200):
        game.point((0, 0))
        if hasattr(game.scene, "table") and game.scene_name != "StageOver":
            yield game
        if is_done(game):
            return
        if game.table.demo:
            game.press("Next")
            game.settle()
        else:
            is_go = f"Go on, {game.table.display.rival}" in labels(game)
            is_wrong = dice.random() < error_rate and not is_go and can_be_missed(game)
            answer(game, not is_wrong, dice)
    raise AssertionError("the step never ended")


@pytest.mark.parametrize("stage", CAMPAIGN.ladder, ids=lambda it: str(it.number))
@pytest.mark.full_tier(every=5)
def test_each_sentence_is_true_of_the_board_beside_it(intro, stage, full):
    for seed in range(8 if full else 2):
        random.seed(seed)
        for index in range(len(stage.steps)):
            for game in walk(intro, stage, index, random.Random(seed), 0.5 * bool(seed)):
                check_words(game)


@pytest.mark.parametrize("stage", [1, 10, 13, 22])
@pytest.mark.full_tier(every=5)
def test_no_sentence_goes_until_the_player_acts(intro, stage):
    stage = CAMPAIGN.stages[stage]
    for index in range(len(stage.steps)):
        for game in walk(intro, stage, index, random.Random(1), 0.5):
            words = game.table.cast.speech, game.table.caption.words
            for _ in range(4):
                game.wait(30)
            assert words == (game.table.cast.speech, game.table.caption.words)


@pytest.mark.parametrize("world", CAMPAIGN.worlds, ids=lambda it: it.name)
@pytest.mark.full_tier(every=5)
def test_a_rule_is_first_met_beside_its_picture_and_wins_on_every_later_board(intro, world, full):
    for seed in range(10 if full else 1):
        random.seed(seed)
        taught = {}
        for stage in world.stages:
            for index in range(len(stage.steps)):
                for game in walk(intro, stage, index, random.Random(seed), 0):
                    scene = Scene(game)
                    for sentence in scene.sentences:
                        if (rule := rule_in(sentence)) and sentence not in taught:
                            assert scene.has_picture and not scene.view.markup.is_faint, sentence
                            taught[sentence] = rule
                    for sentence, rule in taught.items() if scene.position.is_winning() else ():
                        moves = rule(scene.position) if game.table.picker.selection else None
                        assert moves is None or scene.all_win(moves), (sentence, scene.position)
        assert taught


def test_the_ladder_and_the_coach_have_one_word_for_one_thing():
    for module in stages, captions, demos, steps, tasks:
        said = " ".join(re.findall(r'say\(\s*"(.*?)"', getsource(module))).replace("in a row", "")
        assert said and not re.findall(r"(?i) (rows?|greens?|red|loose|alone|numbers)\b", said)


@pytest.mark.parametrize("stage", CAMPAIGN.ladder, ids=lambda it: str(it.number))
@pytest.mark.full_tier(every=5)
def test_the_first_hint_changes_the_board(intro, stage):
    for index, step in enumerate(stage.steps):
        game = at_stage(intro, stage.number, index)
        if isinstance(step, FreshGame) and game.match.is_undecided:
            answer(game)
        if "Hint" in labels(game):
            before = game.table.board.view
            game.press("Hint")
            view = game.settle().table.board.view
            is_shown = game.table.display.picture is Picture.FULL or view.markup.is_the_coachs
            points = view.cues.gold or view.cues.guide or view.cues.cursor
            assert view != before and (is_shown or points), step.id
