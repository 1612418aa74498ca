"""The process in which a Python file plays for the window or a tournament. See `HostedFile`."""

import ast
import faulthandler
import gc
import json
import os
import random
import signal
import sys
import time
from functools import lru_cache, partial
from importlib.machinery import SourceFileLoader
from math import inf
from pathlib import Path
from threading import Thread
from types import CodeType

from nimgame.engine.position import Position
from nimgame.players.calls import Call
from nimgame.players.generator import Generator
from nimgame.players.slicing import Slice
from nimgame.players.strategies import MissingStrategy, NotAsked, StrategyError
from nimgame.players.user_file import FileStrategy, NoInput

_LONGEST_FAILURE = 900


def main() -> None:
    """Report whether the file loads, and then answer each question with a move or a failure."""
    settings = json.loads(sys.argv[-1])
    # The file must not get at the pipes: it has no input, and it prints to standard error.
    questions = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdin, sys.argv = NoInput(), [settings["file"]]
    sys.stdout = sys.stderr = os.fdopen(os.dup(2), "w", 1, "utf-8", "replace")
    if sys.platform != "win32":
        Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
        faulthandler.register(signal.SIGUSR1, 2, all_threads=False, chain=True)
    random.seed(settings["seed"])
    call = settings["call"] and Call(*settings["call"])
    strategy = FileStrategy(Path(settings["file"]), settings["function"], call)
    if settings["cut"]:
        _cut_out_the_game(
            strategy, Path(settings["roots"][-1]), is_forced=settings["cut"] == "always"
        )
    dice = Generator(0)
    strategy.path = Path(settings["shown"])
    strategy.may_ask_the_solver = settings["solver"]
    strategy.import_from([*map(Path, settings["roots"])], settings["is_last_on_the_path"])

    def answer(question: bytes) -> str:
        try:
            if not question:
                strategy.load()
                return "ready"
            if sys.platform == "win32" and settings["seconds"] < inf:
                # Nobody can ask there where a player is, so it says so just before its time is up.
                faulthandler.dump_traceback_later(0.9 * settings["seconds"], file=2)
            state, line = question.split(maxsplit=1)
            dice.state = int(state)
            move = strategy.choose(_position(line), dice)
            return " ".join(map(str, [dice.state, *move]))
        except StrategyError as error:
            is_unasked = isinstance(error, NotAsked | MissingStrategy)
            return f"{'?' if is_unasked else '!'}{str(error)[:_LONGEST_FAILURE]}"
        finally:
            faulthandler.cancel_dump_traceback_later()

    # What is here by now need not be swept up on the way out.
    gc.freeze()
    answers.write(f"{answer(b'')}\n".encode())
    for question in questions:
        answers.write(f"{answer(question)}\n".encode())


def _cut_out_the_game(strategy: FileStrategy, root: Path, is_forced: bool) -> None:
    """Have the file and its helpers run only as far as the function needs, if they play a game."""

    def compiled(file: Path, wanted: list[str] | None = None) -> CodeType:
        tree = ast.parse(file.read_bytes(), file)
        if (part := Slice(tree, wanted)).is_called_for or is_forced:
            tree, strategy.unset = part.tree, {*strategy.unset, *part.unset}
        return compile(tree, file, "exec", dont_inherit=True)

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        file = Path(loader.path)
        return compiled(file) if file.is_relative_to(root) else usual(loader, name)

    usual, SourceFileLoader.get_code = SourceFileLoader.get_code, get_code  # type: ignore[method-assign,assignment]
    strategy.compile = partial(compiled, wanted=strategy.name.split("."))


def _end_with(parent: int) -> None:
    """Exit when the parent process does, even while the user's code loops. Not on Windows."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


@lru_cache(maxsize=4096)
def _position(line: bytes) -> Position:
    rule, ending, limit, _, *piles = line.decode().split()
    return Position(map(int, piles), rule, ending == "wins", limit=int(limit) or None)
