"""One whole game in the real program, in a real window, by a real pointer."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from nimgame.gui.state.routes import ToIntro
from nimgame.storage.file import Disk, data_file
from nimgame.storage.store import Store
from tests import students
from tests.gui.driver import Driver
from tests.matches import make_setup
from tests.xvfb import wait_for_title, x_server, xdotool

MAIN = Path(__file__).parents[2] / "main.py"
MISSING = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]


pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"not installed: {', '.join(MISSING)}")


@pytest.fixture(params=["checkout", "download"])
def program(request):
    if request.param == "checkout":
        return [sys.executable, MAIN]
    return [request.getfixturevalue("download") / "Nim"]


@pytest.mark.full_tier("download")
def test_a_player_from_a_file_moves_in_the_real_window(program, tmp_path):
    students.noting_its_id(tmp_path / "Женя.py", f"{students.HEAD}return 3")
    options = ["play", "--game", "123", "--first", "p2", "--p2", tmp_path / "Женя.py"]
    with x_server() as variables:
        environment = os.environ | variables
        with subprocess.Popen([*program, *options], env=environment) as game:
            try:
                wait_for_title(environment, game, "Nim: Player to move, 18 left")
            finally:
                game.terminate()
    assert students.started(tmp_path) and not students.running(tmp_path)


def test_a_whole_game_by_real_mouse_with_a_kill_in_the_middle(program, window, tmp_path):
    # A twin under the dummy driver says where things are, and what the title must become.
    twin = Driver(window, ToIntro(make_setup("123", piles="10")), Store(Disk(tmp_path / "twin")))
    twin.resize((1280, 720))
    with x_server() as variables:
        environment = os.environ | variables

        def click(at):
            real = xdotool(environment, "search", "--onlyvisible", "--pid", game.pid)
            xdotool(environment, "mousemove", "--window", real, *map(round, at), "click", 1)

        def catch_up():
            """Wait for the twin's title, then click on nothing to end any animation."""
            wait_for_title(environment, game, twin.settle().app.window.title)
            click((5, 5))
            click((5, 5))

        with closing((store := Store(Disk(data_file()))).database):
            store.remember("speed", 2.0)
        options = ["--game", "123", "--piles", "10", "--seed", "123456789"]
        game = subprocess.Popen([*program, *options], env=environment)
        try:
            for label in ("One, two, three", "Start"):
                catch_up()
                click(twin.button(label).rect.center)
                twin.press(label)
            while twin.settle().scene_name == "Play":
                catch_up()
                if len(twin.match.turns) == 2:
                    game.kill()
                    game.wait()
                    assert Store(Disk(data_file())).unfinished().turns == twin.match.turns
                    command = [*program, "play", "--resume"]
                    game = subprocess.Popen(command, env=environment)
                    catch_up()
                move = twin.match.position.winning_move()
                click(twin.marble(0, move[0]))
                twin.take(move)
            catch_up()
            wait_for_title(environment, game, "Nim: Player wins")
            for label in ("Menu", "Settings", "Quit"):
                catch_up()
                click(twin.button(label).rect.center)
                twin.press(label)
            assert game.wait(timeout=60) == 0
        finally:
            game.kill()
            game.wait()
