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
from nimgame.engine.position import Position, move_between, smallest_move
from nimgame.engine.reading import BadValue, printable
from nimgame.engine.rules.base import Dice, Move
from nimgame.engine.wording import listed, say
from nimgame.players import PLAYERS, Player
from nimgame.players.strategies import Choose, Strategy

_LONGEST_CAUSE = 200


class StrategyError(Exception):
    """A user's strategy failed. The message names the file, the place and the cause."""

    def __init__(self, sentence: str, /, **fields: object) -> None:
        super().__init__(printable(say(sentence, **fields)).rstrip(". "))


class MissingStrategy(StrategyError, NimError):
    """There is no such file or function, which is also bad input."""


class FileStrategy(Strategy):
    """A function in a Python file. Every move that it returns is checked."""

    def __init__(self, path: Path, name: str) -> None:
        super().__init__(self._checked_move)
        self._path, self._name, self._folder = path, name, path.absolute().parent
        self._function: Choose | None = None
        self._helpers: dict[str, ModuleType] = {}

    def load(self) -> None:
        """Run the file afresh, and find the function in it."""
        self._function = self._loaded()

    def _loaded(self) -> Choose:
        # Unlike Path.exists, this takes a name that is too long for a file that is not there.
        if not os.path.exists(self._path):  # noqa: PTH110
            raise MissingStrategy("There is no file {file}", file=self._path)
        self._helpers = {}
        with self._running("{place}: it does not load: {cause}"):
            function: Choose | None = runpy.run_path(str(self._path)).get(self._name)
        if not callable(function):
            raise MissingStrategy("{file} has no function {name}", file=self._path, name=self._name)
        return function

    def _checked_move(self, position: Position, dice: Dice) -> Move:
        self._function = self._function or self._loaded()
        fields = {"name": self._name, "position": position}
        with self._running("{place}: {name} failed in {position}: {cause}", **fields):
            answer = self._function(position, dice)
        try:
            if not isinstance(answer, tuple | list):
                form = "A move is a tuple with a take for each pile, like {move}"
                raise IllegalMove(say(form, move=smallest_move(position)))
            return move_between(position, position.play(answer))
        except IllegalMove as error:
            failure = "{file}: {name} returned the illegal move {move} in {position}: {cause}"
            fields |= {"file": self._path, "move": reprlib.repr(answer), "cause": error}
            raise StrategyError(failure, **fields) from None

    @contextmanager
    def _running(self, failure: str, **fields: object) -> Iterator[None]:
        """Run the user's code. It can import the files beside it, but never another player's."""
        sys.path.insert(0, str(self._folder))
        sys.modules.update(self._helpers)
        known = len(sys.modules)
        try:
            yield
        except (Exception, SystemExit) as error:
            raise StrategyError(
                failure, place=self._place(error), cause=_cause(error), **fields
            ) from error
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
                is_own = file.name == self._path.name
                place = "{file}, line {line}" if is_own else "{file}, in {helper}, line {line}"
                return say(place, file=self._path, helper=file.name, line=line)
        return str(self._path)


def _cause(error: BaseException) -> str:
    if isinstance(error, AttributeError) and hasattr(error.obj, "randint"):
        return say("rng has randint and choice, but no {name}", name=error.name)
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {detail[:_LONGEST_CAUSE]}".rstrip(": ")


def read_player(text: str) -> Player:
    """A built-in player by its name, or a function in a file. Only the command line calls this."""
    if (word := text.strip().lower()) in PLAYERS:
        return PLAYERS[word]
    if word.endswith(".py"):
        raise BadValue(text, "Add the name of the function, as in FILE.py:NAME")
    file, _, name = (part.strip() for part in text.rpartition(":"))
    if not (file and name.isidentifier()):
        raise BadValue(text, "Use {words}", words=listed([*PLAYERS, "FILE.py:NAME"]))
    blurb = say("The function {name} chooses the moves.", name=name)
    return Player(printable(f"{file}:{name}"), blurb, FileStrategy(Path(file), name))
