"""A player that someone wrote: `FILE.py:NAME`."""

import os
import reprlib
import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from types import ModuleType

from nimgame.engine.errors import IllegalMove, NimError
from nimgame.engine.position import Position, move_between
from nimgame.engine.reading import BadValue, printable
from nimgame.engine.rules.base import Dice, Move
from nimgame.engine.wording import listed
from nimgame.players import PLAYERS, Player
from nimgame.players.strategies import Strategy, holding_out

_LONGEST_CAUSE = 200


class StrategyError(Exception):
    """A user's strategy failed. The message names the file, the place and the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message).rstrip(". "))


class MissingStrategy(StrategyError, NimError):
    """There is no such file or function, which is also bad input."""


class FileStrategy:
    """A function in a Python file. Every move that it returns is checked."""

    def __init__(self, path: Path, name: str) -> None:
        self._path, self._name, self._folder = path, name, path.absolute().parent
        self._function: Strategy | None = None
        self._helpers: dict[str, ModuleType] = {}

    def load(self) -> Strategy:
        """Run the file afresh, and find the function in it."""
        # Unlike Path.exists, this takes a name that is too long for a file that is not there.
        if not os.path.exists(self._path):  # noqa: PTH110
            raise MissingStrategy(f"There is no file {self._path}")
        self._helpers = {}
        with self._running("it does not load"):
            function: Strategy | None = runpy.run_path(str(self._path)).get(self._name)
        if not callable(function):
            raise MissingStrategy(f"{self._path} has no function {self._name}")
        self._function = function
        return function

    def __call__(self, position: Position, dice: Dice) -> Move:
        function = self._function or self.load()
        with self._running(f"{self._name} failed in {position}"):
            answer = function(position, dice)
        try:
            if not isinstance(answer, tuple | list):
                example = holding_out(position)
                raise IllegalMove(f"A move is a tuple with a take for each pile, like {example}")
            return move_between(position, position.play(answer))
        except IllegalMove as error:
            problem = f"{self._name} returned the illegal move {reprlib.repr(answer)}"
            raise StrategyError(f"{self._path}: {problem} in {position}: {error}") from None

    @contextmanager
    def _running(self, if_it_fails: str) -> Iterator[None]:
        """Run the user's code. It can import the files beside it, but never another player's."""
        sys.path.insert(0, str(self._folder))
        sys.modules.update(self._helpers)
        known = len(sys.modules)
        try:
            yield
        except (Exception, SystemExit) as error:
            raise StrategyError(f"{self._place(error)}: {if_it_fails}: {_cause(error)}") from error
        finally:
            sys.path.remove(str(self._folder))
            imported = islice(reversed(sys.modules), max(0, len(sys.modules) - known))
            names = [*self._helpers, *filter(self._is_beside_the_file, imported)]
            self._helpers = {name: sys.modules.pop(name) for name in names}

    def _is_beside_the_file(self, module: str) -> bool:
        top = self._folder / module.partition(".")[0]
        return top.is_dir() or top.with_suffix(".py").exists()

    def _place(self, error: BaseException) -> str:
        """The file, with the innermost line of it, or of one beside it, that the error came by."""
        frames = [(it.filename, it.lineno) for it in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            frames.append((error.filename or "", error.lineno))
        for filename, line in reversed(frames):
            file = Path(filename).absolute()
            if line and file.parent == self._folder and file.exists():
                helper = "" if file.name == self._path.name else f", in {file.name}"
                return f"{self._path}{helper}, line {line}"
        return str(self._path)


def _cause(error: BaseException) -> str:
    if isinstance(error, AttributeError) and hasattr(error.obj, "randint"):
        return f"rng has randint and choice, but no {error.name}"
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {detail[:_LONGEST_CAUSE]}".rstrip(": ")


def read_player(text: str) -> Player:
    """A built-in player by its name, or a function in a file. Only the command line calls this."""
    if (word := text.strip().lower()) in PLAYERS:
        return PLAYERS[word]
    if word.endswith(".py"):
        raise BadValue(text, "add the name of the function, as in FILE.py:NAME")
    file, _, name = (part.strip() for part in text.rpartition(":"))
    if not (file and name.isidentifier()):
        raise BadValue(text, f"use {listed([*PLAYERS, 'FILE.py:NAME'])}")
    blurb = f"The function {name} chooses the moves."
    return Player(printable(f"{file}:{name}"), blurb, FileStrategy(Path(file), name))


def load_files(players: tuple[Player, Player]) -> None:
    """Raise StrategyError now, before any game, if a player's file does not load."""
    for player in players:
        if isinstance(player.strategy, FileStrategy):
            player.strategy.load()
