"""One whole game in the real program, in a real window, by a real pointer."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from nimgame.gui.scenes.routes import ToIntro
from nimgame.storage.file import data_file
from nimgame.storage.store import Store
from tests.gui.driver import Driver
from tests.matches import make_setup
from tests.xvfb import x_server

MAIN = Path(__file__).parents[2] / "main.py"
MISSING = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]


@pytest.mark.skipif(bool(MISSING), reason=f"not installed: {', '.join(MISSING)}")
def test_a_whole_game_by_real_mouse_with_a_kill_in_the_middle(window, tmp_path):
    # A twin under the dummy driver says where things are, and what the title must become.
    twin = Driver(window, ToIntro(make_setup("123", piles="10")), Store(tmp_path / "twin"))
    twin.resize((1280, 720))
    with x_server() as variables:
        environment = os.environ | variables

        def xdotool(*arguments):
            command = ["xdotool", *map(str, arguments)]
            return subprocess.check_output(command, env=environment, text=True, timeout=60).strip()

        def click(at):
            xdotool("mousemove", "--window", real, round(at[0]), round(at[1]), "click", 1)

        def catch_up():
            """Wait for the twin's title, then click on nothing to end any animation."""
            title, deadline = twin.settle().app.window.title, time.monotonic() + 60
            while xdotool("getwindowname", real) != title:
                assert time.monotonic() < deadline, f"the title never became {title}"
                time.sleep(0.05)
            click((5, 5))
            click((5, 5))

        with closing((store := Store(data_file())).database):
            store.remember("speed", 2.0)
        options = ["--game", "123", "--piles", "10", "--seed", "123456789"]
        game = subprocess.Popen([sys.executable, MAIN, *options], env=environment)
        try:
            real = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid)
            for label in ("Play", "Start"):
                catch_up()
                click(twin.button(label).rect.center)
                twin.press(label)
            while twin.settle().scene_name == "Play":
                catch_up()
                if len(twin.match.turns) == 2:
                    game.kill()
                    game.wait()
                    assert Store(data_file()).unfinished().turns == twin.match.turns
                    command = [sys.executable, MAIN, "play", "--resume"]
                    game = subprocess.Popen(command, env=environment)
                    real = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid)
                    catch_up()
                move = twin.match.position.winning_move()
                click(twin.marble(0, move[0]))
                click(twin.marble(0, move[0]))
                twin.take(move)
            catch_up()
            assert xdotool("getwindowname", real) == "Nim: Player wins"
            for label in ("Menu", "Quit"):
                catch_up()
                click(twin.button(label).rect.center)
                twin.press(label)
            assert game.wait(timeout=60) == 0
        finally:
            game.kill()
            game.wait()
