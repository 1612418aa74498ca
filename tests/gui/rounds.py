"""Playing the rounds of Endless and Today by mouse."""

from datetime import date
from unittest.mock import Mock, patch


def on_day(*day):
    """Sets the device's date, which `today` of the result can change."""
    return patch("nimgame.gui.state.context.date", Mock(today=lambda: date(*day)))


def through(game, door):
    game.click(game.reach(lambda: (game.scene._doors[door], game.scene._doors[door].rect)))
    game.wait(0.4)
    return game.settle()


def choose_side(game, is_right=True):
    game.click(game.scene._choice[game.match.position.is_winning() != is_right].rect.center)
    return game.settle()


def move(game, is_right=True):
    position = game.position
    moves = [*position.legal_moves()]
    game.take(next((it for it in moves if position.play(it).is_winning() != is_right), moves[0]))
    return game.settle()


def finish(game, wins=True):
    """Take the right side, and then play as well or as badly as can be."""
    with game.unwatched():
        while game.settle().scene_name == "Play" and not game.scene.dialog:
            choose_side(game) if game.match.is_undecided else move(game, wins)
    return game.settle()
