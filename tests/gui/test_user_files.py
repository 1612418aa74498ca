"""A user's player in the window."""

import time
from dataclasses import replace
from math import inf
from unittest.mock import Mock

import pygame
import pytest

from nimgame.gui.state.routes import ToPlay
from nimgame.gui.table.turns import Phase, TurnLoop
from nimgame.match.match import Match
from nimgame.players import HUMAN
from nimgame.players.hosted import in_background
from nimgame.players.reading import read_player
from tests import students
from tests.gui.driver import Driver
from tests.gui.test_layout import check
from tests.matches import make_setup

SOUND = "def pick(position, rng): return rng.choice(position.legal_moves())"


def against(window, path, first="p2"):
    player = in_background(read_player(path if isinstance(path, str) else f"{path}:pick"))
    setup = replace(make_setup("123", first=first), players=(HUMAN, player))
    return Driver(window, ToPlay(Match(setup)))


def until(game, condition):
    """Another process is at work, in real time."""
    for _ in range(6000):
        if condition():
            return game
        game.wait(1)
        time.sleep(0.005)
    raise AssertionError("it never happened")


def test_a_file_plays_and_can_be_chosen_again_in_setup(window, tmp_path):
    (tmp_path / "Mine.py").write_text(SOUND)
    game = against(window, tmp_path / "Mine.py")
    assert game.scene.table.cast.characters[1].figure == "computer"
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
@pytest.mark.full_tier(every=5)
def test_a_failure_stops_the_game_until_the_file_is_mended(window, tmp_path, source, cause):
    path = tmp_path / "mine.py"
    if source:
        path.write_text(source)
    game = against(window, path).settle()
    told = "".join(words for words, _ in game.drawn())
    assert "mine.py" in told and cause.replace(" ", "") in told.replace(" ", "")
    check(game, is_for_a_child=False)
    game.press("Reload the file")
    assert game.settle().sees("The game has stopped") and game.app.running
    path.write_text(SOUND)
    game.press("Reload the file")
    turns = game.settle().match.turns
    assert len(turns) == 1 and turns == against(window, path).settle().match.turns


def test_a_file_that_does_not_load_is_told_of_before_its_turn(window, tmp_path):
    (tmp_path / "mine.py").write_text("def pick(:")
    game = against(window, tmp_path / "mine.py", first="p1")
    assert until(game, lambda: game.scene.dialog).sees("SyntaxError")


@pytest.fixture(params=["file", "program"])
def looping(window, tmp_path, request):
    """A game in which Sam has moved, and the other player never will."""
    path, text = students.write(tmp_path, "loops") / "loops.py", None
    if request.param == "program":
        text = students.program(path, "open(__file__ + '.thinking', 'w').close(); sys.stdin.read()")
    game = against(window, text or str(path), first="p1").settle()
    game.take((1,))
    (strategy,) = game.match.strategies
    yield until(game, (tmp_path / "loops.py.thinking").exists)
    strategy.close()


def test_a_looping_player_is_seen_thinking_and_can_be_reloaded(looping, tmp_path):
    assert looping.sees("Computer's turn") and looping.scene.table.cast.moods[1] == "thinking"
    looping.wait(6)
    assert looping.sees("Still thinking")
    looping.press("Menu")
    is_program = "run:" in looping.match.setup.players[1].name
    students.program(tmp_path / "loops.py", "print(2)")
    if not is_program:
        (tmp_path / "loops.py").write_text(students.HEAD + "return 2")
    (old,) = students.started(tmp_path)
    looping.press("Reload the file")
    assert looping.settle().match.moves == ((1,), (2,)) and old not in students.running(tmp_path)


@pytest.mark.parametrize("way", ["undo", "menu", "close"])
def test_a_looping_player_is_stopped_by_undoing_leaving_or_closing(looping, tmp_path, way):
    if way == "close":
        looping.post(pygame.WINDOWCLOSE)
        looping.wait()
        looping.wait(1)
    looping.press(*{"undo": ["Undo"], "menu": ["Menu", "Main menu", "Leave"]}.get(way, ["Leave"]))
    assert not students.running(tmp_path) and looping.app.running == (way != "close")
    assert way != "undo" or (
        looping.settle().scene.table.picker.selection and not looping.match.turns
    )


def test_a_game_that_has_stopped_lets_the_window_close(window, tmp_path):
    game = against(window, tmp_path / "missing.py")
    until(game, lambda: game.scene.dialog).post(pygame.WINDOWCLOSE)
    game.wait()
    assert not game.app.running


def test_a_click_does_not_make_a_slow_player_overdue():
    match = Mock(strategies=[], poll=lambda placed: None)
    turns = TurnLoop(match, Mock(), 0.25, 0.25)
    turns.phase = Phase.THINKING
    turns.advance(inf)
    assert not turns.is_overdue
    turns.advance(6)
    assert turns.is_overdue
