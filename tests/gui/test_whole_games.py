"""From Intro to GameOver and round again."""

import pytest

from nimgame.engine.rules import FAMILIES, WORDS
from nimgame.match.presets import PRESETS

KINDS = ["Human", "Smart computer"]


@pytest.mark.usefixtures("drawn_on_demand")
@pytest.mark.parametrize("second", KINDS)
@pytest.mark.parametrize("first", KINDS)
@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
@pytest.mark.full_tier(every=5)
def test_every_preset_with_every_pairing_of_seats(intro, preset, first, second):
    intro.press("More games", preset.title)
    intro.press("More", "A friend" if second == "Human" else "Smart")
    intro.cycle(intro.row("Player 1")[0], first)
    intro.press("Start")
    match, score = intro.match, [0, 0]
    assert match.setup.rule.text == preset.rule
    assert [player.title for player in match.setup.players] == [first, second]
    for game in (1, 2):
        assert (intro.scene_name, match.deal.number) == ("Play", game)
        intro.play_out()
        favourite = match.deal.first if match.deal.start.is_winning() else 1 - match.deal.first
        score[favourite] += 1
        name = match.names[favourite]
        assert intro.app.window.title == f"Nim: {name} wins"
        to_you = "You win!" if match.is_human(favourite) else "Good try!"
        headline = f"{name} wins!" if first == second else to_you
        assert intro.sees(
            headline,
            "the last move." if preset.name == "split" else "the last marble.",
            "{} : {}".format(*score),
        )
        intro.press("Play again")


@pytest.mark.parametrize("ending", ["Loses: a bomb", "Wins: a gem"])
@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
@pytest.mark.full_tier("half", "upto")
def test_every_family_can_be_set_up_and_won_by_mouse(intro, family, ending):
    intro.press("More games", "Custom")
    intro.cycle(intro.row("Rule")[0], WORDS[family].title)
    intro.press(ending, "Start")
    intro.play_out(watched=True)
    setup = intro.match.setup
    assert (setup.rule.text, setup.last_wins) == (family.example().text, ending == "Wins: a gem")
    assert intro.sees("You win!")


def test_a_whole_game_by_keyboard_alone(intro):
    intro.key(*["tab"] * 5, "return")
    assert intro.scene.focus is intro.scene.default
    intro.settle().key(*["tab"] * 3, "right", "right", "tab", "tab", "tab")
    intro.type("Sue")
    intro.key("return")
    while intro.settle().scene_name == "Play":
        move = intro.match.position.winning_move()
        while not move[intro.scene.table.picker.selection.pile]:
            intro.key("down")
        intro.key(*["right"] * sum(move), "return")
    assert intro.match.setup.game == "marienbad"
    assert intro.sees("You win!")
    intro.key("tab", "tab", "tab", "space")
    assert intro.scene_name == "SetupScene"
    intro.key("escape")
    intro.settle().key("down", "down", "return")
    intro.settle().key("shift+tab", "return")
    assert not intro.app.running


@pytest.mark.parametrize("classroom", [False, True])
def test_game_over_tells_the_story(play, classroom):
    game = play(seed=42, first="coin")
    game.app.settings.classroom = classroom
    while game.settle().scene_name == "Play":
        assert not game.sees("was just")
        game.take((1,))
    story = "You took the last marble.", "Computer was just guessing!"
    assert game.sees("Good try!", *story, "0 : 1")
    assert game.sounds[-1] == "loss"


def test_undo_after_the_end_reopens_the_game(play):
    game = play("123", piles="6")
    game.play_out()
    assert (game.match.score, game.sounds[-1]) == ((1, 0), "win")
    game.press("Undo")
    game.settle()
    assert (game.scene_name, game.match.score, len(game.match.turns)) == ("Play", (0, 0), 2)
    game.play_out()
    assert game.sees("1 : 0")


@pytest.mark.parametrize(
    ("way", "score", "game_number"),
    [
        (["Change game"], (1, 0), 2),
        (["Change game", "More", "Loses: a bomb"], (0, 0), 1),
        (["Menu", "More games"], (0, 0), 1),
    ],
)
def test_the_series_goes_on_until_the_setup_changes(play, way, score, game_number):
    game = play("123", piles="2", last_wins=True)
    game.play_out()
    game.press(*way)
    assert game.app.window.title == "Nim"
    game.press("Start")
    match = game.match
    assert (match.deal.start.piles, match.score, match.deal.number) == ((2,), score, game_number)
