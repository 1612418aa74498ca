"""Make every picture in docs/images from the running game: `python -m tests.pictures`."""

import os
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from nimgame.gui.easing import between, smooth
from nimgame.gui.scenes.routes import ToLadder, ToPlay, to_match
from nimgame.gui.window import open_window
from nimgame.match.borrowed import match_from
from nimgame.match.codes import read_code
from tests.gui.driver import Driver
from tests.matches import make_match, make_setup

FOLDER = Path(__file__).parents[1] / "docs" / "images"
SIZE, FRAME = (960, 540), 0.05
ARROW = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]


class Film:
    """Plays in real time, with a pointer that can be seen, and keeps every frame."""

    def __init__(self, game):
        self.game, self.frames, self.pointer = game, [], (820, 560)

    def roll(self, seconds, towards=None):
        start, count = self.pointer, round(seconds / FRAME)
        for frame in range(1, count + 1):
            self.pointer = between(start, towards or start, smooth(frame / count))
            self.game.point(self.pointer)
            self.game.wait(FRAME)
            picture, tip = self.game.picture(), pygame.Vector2(self.pointer) * SIZE[0] / 1280
            for colour, width in ("white", 0), ("black", 1):
                pygame.draw.polygon(picture, colour, [tip + corner for corner in ARROW], width)
            self.frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB")))

    def click(self, at, pause):
        self.roll(0.6, towards=at)
        self.game.click(at)
        self.roll(pause)

    def save(self, path):
        # One palette for all frames lets the file leave out what does not change.
        samples = self.frames[:: len(self.frames) // 8]
        sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for index, frame in enumerate(samples):
            sheet.paste(frame, (0, index * SIZE[1]))
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
        first, *rest = (
            it.quantize(palette=palette, dither=Image.Dither.NONE) for it in self.frames
        )
        first.save(path, save_all=True, append_images=rest, duration=1000 * FRAME, loop=0)


def a_game_with_the_coach(window):
    match = make_match("marienbad", piles="3 5 7", names=("Sam", ""), seed=731904558)
    film = Film(game := Driver(window, ToPlay(match)).resize(SIZE).settle())
    film.roll(0.6)
    film.click(game.button("Coach").rect.center, pause=1.2)
    while match.winner is None:
        move = match.position.winning_move()
        at = game.marble(move.index(max(move)), max(move))
        film.click(at, pause=0.7)
        game.click(at)
        film.roll(1.7)
    film.roll(5)
    film.save(FOLDER / "play.gif")


def stills(window):
    lost = match_from(read_code("half/loses/47/16,3,9,4,2,6,1,3,1,1,1"), make_setup())
    game = Driver(window, to_match(lost)).resize((1280, 720)).settle()
    pygame.image.save(game.picture(), FOLDER / "review.jpg")
    for stage, stars in enumerate([3, 3, 2, 3, 3, 1, 2, 3, 2], 1):
        game.app.store.arcade.award("Sam", stage, stars)
    game.scene.go(ToLadder("Sam"))
    pygame.image.save(game.settle().picture(), FOLDER / "ladder.jpg")
    game.app.store.database.close()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", NIMGAME_HOME=home)
        random.seed(1)
        window = open_window()
        a_game_with_the_coach(window)
        stills(window)
