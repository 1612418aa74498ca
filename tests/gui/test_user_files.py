"""`FILE.py:NAME` in the window."""

from dataclasses import replace

import pytest

from nimgame.gui.scenes.routes import ToPlay
from nimgame.match.match import Match
from nimgame.players import HUMAN
from nimgame.players.user_file import read_player
from tests.gui.driver import Driver
from tests.gui.test_layout import check
from tests.matches import make_setup

SOUND = "def pick(position, rng): return rng.choice(position.legal_moves())"


def against(window, path):
    setup = replace(make_setup("123", first="p2"), players=(HUMAN, read_player(f"{path}:pick")))
    return Driver(window, ToPlay(Match(setup))).settle()


def test_a_file_plays_and_can_be_chosen_again_in_setup(window, tmp_path):
    (tmp_path / "Mine.py").write_text(SOUND)
    game = against(window, tmp_path / "Mine.py")
    assert game.scene.cast.characters[1].figure == "computer"
    game.play_out()
    game.press("Change game")
    game.press("A friend")
    game.press("Mine.py:pick")
    game.press("Start")
    assert game.match.deal.number == 2


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (None, "no file"),
        ("def pick(:", "SyntaxError"),
        ("def pick(position, rng): rng.randint(1, 9); raise KeyError('W' * 999)", "KeyError"),
        ("def pick(position, rng): return (4,)", "illegal"),
    ],
)
def test_a_failure_stops_the_game_until_the_file_is_mended(window, tmp_path, source, cause):
    path = tmp_path / "mine.py"
    if source:
        path.write_text(source)
    game = against(window, path)
    told = "".join(words for words, _ in game.drawn())
    assert "mine.py" in told and cause.replace(" ", "") in told.replace(" ", "")
    check(game, is_for_a_child=False)
    game.press("Reload the file")
    assert game.settle().sees("The game has stopped") and game.app.running
    path.write_text(SOUND)
    game.press("Reload the file")
    turns = game.settle().match.turns
    assert len(turns) == 1 and turns == against(window, path).match.turns
