"""Make the pictures in docs/images from the running game: `python -m tests.pictures`."""

import os
from pathlib import Path

import pygame

from nimgame.gui.scenes.routes import ToPlay
from nimgame.gui.window import open_window
from tests.gui.driver import Driver
from tests.matches import make_match

FOLDER = Path(__file__).parents[1] / "docs" / "images"

if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    match = make_match(
        rule="any", piles="3 5 7 9", game="marienbad", names=("Sam", ""), seed=731904558
    )
    game = Driver(open_window(), ToPlay(match)).resize((1280, 720))
    game.settle().take((0, 0, 1, 0))
    game.settle().click(game.marble(3, 3))
    pygame.image.save(game.settle().picture(), FOLDER / "play.png")
