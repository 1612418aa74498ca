"""A player that someone wrote in Python, run in this process."""

import io
import os
import random
import reprlib
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, NoReturn, TypeVar

from nimgame.engine.errors import IllegalMove
from nimgame.engine.position import Position, checked, rule_of, smallest_move, whole_numbers
from nimgame.engine.prose import form_of_a_move
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import listed, say, spaced
from nimgame.players.calls import LEFT, PILE, PILES, TAKE, Call
from nimgame.players.generator import Generator
from nimgame.players.methods import bound_method, classes_with, function_in
from nimgame.players.strategies import (
    LONGEST_CAUSE,
    MissingStrategy,
    NotAsked,
    Strategy,
    StrategyError,
)

T = TypeVar("T")
_PACKAGE = "_player"
_DOES_NOT_LOAD = "{place}: it does not load: {cause}"
_HAS_STAR = 4
"""The flag of a function with `*args`."""


class _Rng(random.Random):
    """A `random.Random` that draws from the match's generator."""

    dice: Generator

    def randint(self, low: int, high: int) -> int:
        return self.dice.randint(low, high)

    def choice(self, items: Iterable[T]) -> T:  # type: ignore[override]
        return self.dice.choice(items)

    def getrandbits(self, bits: int, /) -> int:
        return self.dice.randint(0, 2**bits - 1)

    def random(self) -> float:
        return self.getrandbits(53) / 2**53


class _AsksForInput(BaseException):
    """Raised when a user's code reads input. `except Exception` cannot catch it."""


class NoInput(io.TextIOBase):
    """Replaces standard input while a user's code runs."""

    def readline(self, size: int | None = -1, /) -> Any:
        raise _AsksForInput

    read = readline


class FileStrategy(Strategy):
    """A function in a Python file. Every move that it returns is checked."""

    def __init__(self, path: Path, name: str, call: Call | None = None) -> None:
        super().__init__(self._checked_move)
        # Another player's file may change the working folder.
        self.path, self.name, self._file = path, name, path.absolute()
        self._folder, self._call = self._file.parent, call
        self.compile: Callable[[Path], CodeType] = _compile
        self.unset: Collection[str] = ()
        """The global names that `compile` has left without a value."""
        self._blank: object = None
        self._roots = [self._file.parent]
        self._is_last_on_the_path = False
        self.may_ask_the_solver = True
        self._function: Callable[..., Any] | None = None
        self._is_plain = False
        self._modules: dict[str, ModuleType] = {}
        self._module, self._rng = ModuleType("unloaded"), _Rng()

    def import_from(self, roots: list[Path], is_last: bool) -> None:
        """Let it import from these folders, innermost first.

        With `is_last`, as for a file with the name of a module, the standard library comes first.
        """
        self._roots, self._is_last_on_the_path = roots, is_last

    def load(self) -> None:
        """Run the file afresh, and find the function in it."""
        require_file(self.path, self._file)
        # Pickle finds a class by its module's name, which must not be that of another module.
        name = "_".join(self.path.stem.split("."))
        name += "_" * (name in sys.modules or name in sys.stdlib_module_names)
        self._module = module = ModuleType(name)
        module.__file__ = str(self._file)
        self._modules = {name: module}
        self._function = None
        # A package around the outermost folder lets `from .helper import best` work.
        self._modules[_PACKAGE] = package = ModuleType(_PACKAGE)
        package.__path__ = [str(self._roots[-1])]
        module.__package__ = ".".join([_PACKAGE, *self._folder.relative_to(self._roots[-1]).parts])
        keyboard, sys.stdin = sys.stdin, NoInput()
        try:
            self._run(lambda: exec(self.compile(self._file), vars(module)), _DOES_NOT_LOAD)
            self._function = function_in(module, self.name) or self._method()
        finally:
            sys.stdin = keyboard
        self._is_plain = _takes_only_the_piles(self._function)

    def _method(self) -> Callable[..., Any]:
        kinds, name = classes_with(self._module, self.name), self.name
        if not kinds:
            raise MissingStrategy("{file} has no function {name}", file=self.path, name=name)
        if kinds[1:]:
            names = listed([f"{kind.__name__}.{name}" for kind in kinds])
            sentence = "{file} has {name} in several classes. Name one: {names}"
            raise MissingStrategy(sentence, file=self.path, name=name, names=names)
        bind = partial(bound_method, self._module, kinds[0], name)
        method, self._blank = self._run(bind, _DOES_NOT_LOAD)
        return method

    def _answer(self, function: Callable[..., Any], position: Position) -> Any:
        """Call the function, with the arguments that were asked for or that it seems to want."""
        piles, call = [*position.piles], self._call or Call()
        is_one = len(piles) == 1 and rule_of(position).move_type is Move
        if call.arguments is None and not self._is_plain:
            return function(position, self._rng)
        given: dict[object, object] = {PILE: piles[0], PILES: piles}
        arguments = call.arguments or [PILE if is_one else PILES]
        answer = function(*(given.get(argument, argument) for argument in arguments))
        # It may leave the piles in the list that it was given.
        has_changed_them = answer is None and call.returns == LEFT and piles != [*position.piles]
        return piles if has_changed_them else answer

    def _was_not_asked(self, error: BaseException) -> bool:
        """Whether the error comes from how it was called or loaded, and not from how it plays."""
        match error:
            case NameError():
                return error.name in self.unset
            case AttributeError():
                return self._blank is not None and error.obj is self._blank
            case TypeError() if self._place(error) == str(self.path):
                return True
            case TypeError():
                # A decorator may hide that the function inside it wants only the pile.
                hidden = f"{self.name}() takes 1 positional argument but 2"
                signs = "'Position'", "'_Rng'", *[hidden] * (not self._is_plain)
                return any(sign in _in_words(str, error) for sign in signs)
        return isinstance(error, _AsksForInput)

    def _checked_move(self, position: Position, dice: Generator) -> Move:
        if not self._function:
            self.load()
        function, self._rng.dice = self._function, dice
        assert function
        failure = "{place}: {name} failed in {position}: {cause}"
        answer = self._run(partial(self._answer, function, position), failure, position)
        try:
            is_number = len(position.piles) == 1 and hasattr(type(answer), "__index__")
            if not (is_number or isinstance(answer, tuple | list)):
                raise IllegalMove("That is not a move")
            numbers = [answer] if is_number else answer
            if self._call:
                return self._call.move_from(position, whole_numbers(numbers))
            return checked(position, numbers)
        # Reading the answer runs any methods of its own, and so can raise anything.
        except Exception as error:
            form = "Return a whole number to take, as in {move[0]} or {move}"
            if len(smallest_move(position)) > 1:
                form = f"Return a tuple with {form_of_a_move(rule_of(position))}, as in {{move}}"
            if self._call and self._call.returns != TAKE:
                form = f"It was read as --returns {self._call.returns}"
            if answer is None or isinstance(answer, float):
                form += ". Divide with //" if answer is not None else ". Printing is not returning"
            raise StrategyError(
                "{file}: {name} returned the illegal move {move} in {position}: {cause}. {form}",
                file=self.path,
                name=self.name,
                move=_in_words(reprlib.repr, answer),
                position=position,
                cause=error if isinstance(error, IllegalMove) else "That is not a move",
                form=say(form, move=smallest_move(position)),
            ) from None

    def _run(self, code: Callable[[], T], failure: str, position: Position | None = None) -> T:
        """Run the user's code. It can import the files beside it, but never another player's."""
        modules, folders = sys.modules, [*map(str, self._roots)]
        at = len(sys.path) * self._is_last_on_the_path
        sys.path[at:at] = folders
        modules.update(self._modules)
        # What the file pickled when it was run by itself is looked for in `__main__`.
        known = len(modules)
        main = modules["__main__"]
        modules["__main__"] = self._module
        try:
            if self.may_ask_the_solver:
                return code()
            with _solver_switched_off():
                return code()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            cause, place = _cause(error, is_loading=not position), self._place(error)
            if isinstance(error, NameError) and error.name in self.unset:
                cause = say(
                    "it needs {name}, which only a game with a person sets", name=error.name
                )
            raise (NotAsked if self._was_not_asked(error) else StrategyError)(
                failure, place=place, cause=cause, name=self.name, position=position
            ) from error
        finally:
            for folder in folders:
                with suppress(ValueError):
                    sys.path.remove(folder)
            imported = islice(reversed(modules), max(0, len(modules) - known))
            names = [*self._modules, *filter(self._is_beside_the_file, imported)]
            self._modules = {name: modules.pop(name) for name in names}
            modules["__main__"] = main

    def _is_beside_the_file(self, module: str) -> bool:
        top = self._folder / module.partition(".")[0]
        is_own = top.is_dir() or top.with_suffix(".py").exists()
        # The file may have the name of a module of Python's, which stays loaded.
        return top.name == _PACKAGE or (is_own and not self._is_last_on_the_path)

    def _place(self, error: BaseException) -> str:
        """The user's file and line that the error was raised from."""
        import traceback

        frames = [
            (frame_summary.filename, frame_summary.lineno)
            for frame_summary in traceback.extract_tb(error.__traceback__)
        ]
        if isinstance(error, SyntaxError):
            frames.append((error.filename or "", error.lineno))
        # The player's folder may also hold Python itself, or this package.
        others = [Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[1]]
        for filename, line in reversed(frames):
            file = Path(filename).absolute()
            is_ours = file.is_relative_to(self._roots[-1]) and not any(
                map(file.is_relative_to, others)
            )
            if line and (is_ours or file.parent == self._folder) and file.exists():
                is_own = file == self._file
                place = "{file}, line {line}" if is_own else "{file}, in {helper}, line {line}"
                return say(place, file=self.path, helper=file.name, line=line)
        return str(self.path)


def _compile(file: Path) -> CodeType:
    return compile(file.read_bytes(), file, "exec", dont_inherit=True)


def _takes_only_the_piles(function: Callable[..., Any]) -> bool:
    """Whether it needs one argument, as a beginner writes it. `rng=None` counts as a second."""
    if isinstance(function, FunctionType) and function.__code__.co_argcount == 1:
        return not function.__code__.co_flags & _HAS_STAR
    # This is slow to import.
    import inspect

    with suppress(ValueError):
        first, *rest = inspect.signature(function).parameters.values()
        are_set = (type(each.default) in (int, bool, str, dict, list, tuple) for each in rest)
        return first.kind != first.VAR_POSITIONAL and all(are_set)
    return False


@contextmanager
def _solver_switched_off() -> Iterator[None]:
    def refuse(self: Position) -> NoReturn:
        raise RuntimeError("is_winning and winning_move are switched off in the classroom")

    solver = Position.is_winning, Position.winning_move
    Position.is_winning = Position.winning_move = refuse  # type: ignore[method-assign]
    try:
        yield
    finally:
        Position.is_winning, Position.winning_move = solver  # type: ignore[method-assign]


def _in_words(write: Callable[[object], str], value: object) -> str:
    """A user's value as text, even one that `repr` refuses, such as a number of 5,000 digits."""
    try:
        return write(value)
    except Exception:
        return say("<{kind} that cannot be shown>", kind=type(value).__name__)


def require_file(path: Path | str, in_full: Path | None = None) -> None:
    """Raise MissingStrategy unless it is there."""
    # Unlike Path.exists, this takes a name that is too long for a file that is not there.
    if not os.path.exists(in_full or path):  # noqa: PTH110
        raise MissingStrategy("There is no file {file}", file=path)


def _cause(error: BaseException, is_loading: bool) -> str:
    if isinstance(error, _AsksForInput):
        if is_loading:
            return 'it asks for input. Put that part under if __name__ == "__main__"'
        return "it asks for input, but nobody is there to type"
    if isinstance(error, NameError) and error.name == "get_ipython":
        return "it was exported from a notebook. Delete each line with get_ipython"
    if isinstance(error, SystemExit) and is_loading:
        return 'SystemExit. Put that part under if __name__ == "__main__"'
    detail = _in_words(str, error.msg if isinstance(error, SyntaxError) else error)
    cause = f"{type(error).__name__}: {detail[:LONGEST_CAUSE]}".rstrip(": ")
    if isinstance(error, TypeError) and "'Position'" in detail:
        return spaced([f"{cause}.", "Only a function with one parameter is given the plain pile"])
    return cause
