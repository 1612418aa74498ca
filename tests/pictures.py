"""Make every picture in docs/images from the running game: `python -m tests.pictures`."""

import os
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from nimgame.gui.hosts.desktop import open_window
from nimgame.gui.paint.geometry import between, smooth
from nimgame.gui.state.routes import (
    ToClass,
    ToEndless,
    ToIntro,
    ToLadder,
    ToMachine,
    ToPlay,
    to_match,
)
from nimgame.match.codes import borrow, read_code
from nimgame.school.hand_ins import StageResult, find_lines
from nimgame.storage.classes import Classes
from tests.gui.driver import Driver
from tests.gui.rounds import through
from tests.matches import make_match, make_setup
from tests.people import id_of, line_from

FOLDER = Path(__file__).parents[1] / "docs" / "images"
SIZE, FRAME = (800, 450), 0.05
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


def half_the_pile(window):
    film = Film(game := Driver(window, ToIntro()).resize(SIZE))
    # The pointer takes the ghost hand's place.
    for gesture in "pick", "take", "tie", "done", "hop", "mark", "play", "next", "sweep":
        game.app.store.arcade.note(id_of(game.app.store, "Sam"), "gesture", gesture)
    match = make_match(piles="47", first="p1", names=("Sam", ""), players="human smart")
    game.scene.go(ToPlay(match))
    game.settle()
    film.roll(0.7, towards=game.marble(0, 4))
    while game.scene_name == "Play" and match.winner is None:
        if len(match.turns) == 2:
            film.click(game.button("Coach").rect.center, pause=1.6)
        film.roll(0.7, towards=(at := game.marble(0, match.position.winning_move()[0])))
        film.roll(0.7)
        game.click(at)
        film.roll(1.1)
        if len(match.turns) == 4:
            film.click(game.button("Coach").rect.center, pause=0.7)
    film.roll(1)
    film.save(FOLDER / "play.gif")


def stills(window):
    def save(name):
        game.settle().point((0, 0))
        pygame.image.save(game.settle().picture(), FOLDER / f"{name}.jpg")

    lost = borrow(read_code("half/loses/26/11,3,2,3,1,3,1,1,1"), make_setup(), first=0)
    game = Driver(window, to_match(lost)).resize((1280, 720))
    save("review")
    game.scene.go(ToPlay(make_match(rule="upto:4", piles="23", last_wins=True, board="race")))
    game.settle().note(0, 5).press("Notebook")
    save("race")
    game.scene.go(ToPlay(make_match(rule="set:1,3,4", piles="38", last_wins=True, first="p1")))
    game.settle().note(0, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 9, 14, 16)
    for _ in range(3):
        game.click(game.table.notebook.controls[0].cells()[0].center)
    save("notebook")
    game.app.store.arcade.note(id_of(game.app.store, "Sam"), "gesture", "pick")
    game.scene.go(
        ToPlay(
            make_match("daisy", piles="13", players="human perfect", first="p2", names=("Sam", ""))
        )
    )
    game.settle().press("Coach")
    save("daisy")
    game.press("Coach")
    for gesture in "note", "answer":
        game.app.store.arcade.note(id_of(game.app.store, "Sam"), "gesture", gesture)
    game.scene.go(ToEndless(6))
    through(game.settle(), 1).note(0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 6, 7)
    save("endless")
    game.scene.go(ToMachine())
    game.settle().press("Train 1,000")
    save("machine")
    for stage, stars in enumerate([3, 3, 2, 3, 3, 1, 2, 3, 2], 1):
        game.app.store.arcade.award(id_of(game.app.store, "Sam"), stage, stars)
    game.play_as("Sam").scene.go(ToLadder())
    save("ladder")
    dice, names = random.Random(2), ["Ada", "Ben", "Chloé", "Dev", "Emil", "Farah", "Gus", "Hana"]
    for name in names:
        won = {
            it: StageResult(True, dice.randint(1, 3)) for it in range(1, dice.choice([4, 4, 7, 11]))
        }
        stages = won | {len(won) + 1: StageResult(failures=dice.choice([0, 5, 5]))}
        played = dice.randint(1, 5)
        race = played, (wins := dice.randint(0, played)), wins and dice.choice([0, 0, 1])
        line = line_from(name, stages, {"lesson.race": race}, class_name="4B")
        Classes(game.app.store).receive(find_lines(line).hand_ins, "")
    Classes(game.app.store).open("4b")
    game.scene.go(ToClass())
    save("class")
    game.app.store.database.close()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", NIMGAME_HOME=home)
        random.seed(1)
        window = open_window()
        half_the_pile(window)
        stills(window)
