"""A player that someone wrote: `FILE.py:NAME`."""

import reprlib
import runpy
import sys
import traceback
from pathlib import Path

from nimgame.engine.errors import IllegalMove, NimError
from nimgame.engine.position import Position, move_between
from nimgame.engine.reading import BadValue, printable
from nimgame.engine.rules.base import Dice, Move
from nimgame.engine.wording import listed
from nimgame.players import PLAYERS, Player
from nimgame.players.strategies import Strategy

_NO_ANSWER: Move = (-1,)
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
        self._path, self._name = path, name
        self._function: Strategy | None = None

    def load(self) -> Strategy:
        """Run the file afresh, and find the function in it."""
        path = self._path
        if not path.exists():
            raise MissingStrategy(f"There is no file {path}")
        # As for any script, so that it can import the files beside it.
        if (folder := str(path.resolve().parent)) not in sys.path:
            sys.path.append(folder)
        try:
            function: Strategy | None = runpy.run_path(str(path)).get(self._name)
        except (Exception, SystemExit) as error:
            raise StrategyError(f"{self._place(error)} does not load: {_cause(error)}") from error
        if not callable(function):
            raise MissingStrategy(f"{path} has no function {self._name}")
        self._function = function
        return function

    def __call__(self, position: Position, dice: Dice) -> Move:
        function = self._function or self.load()
        answer = _NO_ANSWER
        try:
            answer = function(position, dice)
            return move_between(position, position.play(answer))
        except (Exception, SystemExit) as error:
            if answer is not _NO_ANSWER and isinstance(error, IllegalMove):
                problem = f"returned the illegal move {reprlib.repr(answer)} in {position}: {error}"
            else:
                problem = f"failed in {position}: {_cause(error)}"
            raise StrategyError(f"{self._place(error)}: {self._name} {problem}") from error

    def _place(self, error: BaseException) -> str:
        """The file, with the innermost of its lines that the error passed through."""
        frames = [(it.filename, it.lineno) for it in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            frames.append((error.filename or "", error.lineno))
        lines = [line for filename, line in frames if filename == str(self._path) and line]
        return f"{self._path}, line {lines[-1]}" if lines else str(self._path)


def _cause(error: BaseException) -> str:
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {detail[:_LONGEST_CAUSE]}".rstrip(": ")


def read_player(text: str) -> Player:
    """A built-in player by its name, or a function in a file. Only the command line calls this."""
    if (word := text.strip().lower()) in PLAYERS:
        return PLAYERS[word]
    file, _, name = (part.strip() for part in text.rpartition(":"))
    if not (file and name.isidentifier()):
        raise BadValue(text, f"use {listed([*PLAYERS, 'FILE.py:NAME'])}")
    path = Path(file)
    label = printable(f"{path.name}:{name}")
    return Player(label, f"The function {name} chooses the moves.", FileStrategy(path, name))


def load_files(players: tuple[Player, Player]) -> None:
    """Raise StrategyError now, before any game, if a player's file does not load."""
    for player in players:
        if isinstance(player.strategy, FileStrategy):
            player.strategy.load()
