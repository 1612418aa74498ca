"""Players in a process of their own: any program, a Java file, or a Python file in a host."""

import json
import re
import shlex
import sys
import time
from collections.abc import Iterable
from math import inf
from pathlib import Path

from nimgame.engine.errors import IllegalMove
from nimgame.engine.position import Position, smallest_move
from nimgame.engine.reading import BadValue, excerpt
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say, spaced
from nimgame.players import HOST_FLAG
from nimgame.players.errors import LONGEST_CAUSE, MissingStrategy, OutOfTime, StrategyError
from nimgame.players.generator import Generator
from nimgame.players.process import Process
from nimgame.players.strategies import Strategy
from nimgame.players.user_file import FileStrategy, require_file

# This takes the working folder off the path, where a student's random.py may lie.
_START_HOST = "import sys; sys.path[0] = sys.argv[1]; from nimgame.players import host; host.main()"
_TAKES = re.compile(r"[\s\ufeff]*[+-]?[0-9]{1,30}([\s,]+[+-]?[0-9]{1,30})*\s*")


def question_for(position: Position) -> str:
    """`RULE ENDING LIMIT COUNT PILE...`."""
    ending, piles = "wins" if position.last_wins else "loses", position.piles
    return spaced([position.rule, ending, position.limit or 0, len(piles), *piles])


def split_command(command: str) -> list[str] | str:
    """The command as this system starts one without a shell."""
    try:
        if words := shlex.split(command, posix=sys.platform != "win32"):
            return command if sys.platform == "win32" else words
    except ValueError:
        raise BadValue(command, "A quotation mark or a backslash is left open") from None
    raise BadValue("run:", "Add the command, as in run:./bot")


class Program(Strategy):
    """Is started once, and afresh after it has ended or fallen out of step."""

    tries_to_load = 5
    """On how many positions it may fail to give a first answer, before loading has failed."""

    def __init__(self, name: str, command: list[str] | str) -> None:
        super().__init__(self._move)
        self.name, self._command = name, command
        self.seconds_to_load = self.seconds_to_move = inf
        self.is_quiet = False
        """Whether what it prints beside its moves is dropped."""
        self.has_loaded = False
        """Whether it has ever got as far as a first answer."""
        self.deadline: float | None = None
        """While it is thinking: when that should be stopped, on the monotonic clock."""
        self._variables: dict[str, str] = {}
        self._process: Process | None = None
        self._is_fresh = True

    def load(self) -> None:
        self._running()

    def _running(self) -> Process:
        if not self._process:
            self._process, self._is_fresh = self._start(), True
        return self._process

    def _start(self) -> Process:
        try:
            return Process(self._command, self._variables)
        except FileNotFoundError:
            raise self._not_found() from None
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise StrategyError(
                "{name} does not start: {cause}", name=self.name, cause=cause
            ) from None

    def _not_found(self) -> StrategyError:
        return MissingStrategy("There is no program to run in {name}", name=self.name)

    def kill(self) -> None:
        """Stop its thinking, from any thread."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def _ask(self, question: str | None, position: Position | None) -> str:
        """Its answer. With no position, this is part of loading."""
        process = self._running()
        seconds = self.seconds_to_load if self._is_fresh else self.seconds_to_move
        deadline = self.deadline = time.monotonic() + seconds
        answer = process.ask(question)
        self.deadline, is_late = None, time.monotonic() > deadline
        if answer and not is_late:
            if self._is_fresh and not self.is_quiet:
                process.pass_errors_on()
            self._is_fresh = False
            return answer
        self._process, status = None, process.close()
        if is_late:
            sentence = "{name} took over {seconds:g} s in {position}"
            if self._is_fresh:
                sentence = "{name} took over {seconds:g} s to load and give a first answer"
            raise OutOfTime(sentence, name=self.name, seconds=seconds, position=position)
        cause = _cause(process.errors) or say("its exit status was {status}", status=status)
        sentence = "{name} ended in {position}: {cause}"
        if self._is_fresh:
            sentence = "{name} ended before its first answer: {cause}"
        raise StrategyError(sentence, name=self.name, position=position, cause=cause)

    def _move(self, position: Position, dice: Generator) -> Move:
        answer = self._ask(question := question_for(position), position)
        try:
            if not _TAKES.fullmatch(answer):
                # More may follow, which would be taken for its next answers.
                self.kill()
                self.close()
                raise IllegalMove("That is not a move, and all else must go to standard error")
            self.has_loaded = True
            position.play(move := tuple(map(int, re.findall(r"-?[0-9]+", answer))))
        except IllegalMove as error:
            raise StrategyError(
                '{name} answered "{answer}" to "{question}": {cause}. '
                'Print one line with a take for each pile, as in "{move}"',
                name=self.name,
                answer=excerpt(answer),
                question=question,
                cause=error,
                move=spaced(smallest_move(position)),
            ) from None
        return move


def _cause(errors: Iterable[str]) -> str:
    """The most telling line of a compiler's complaint or a stack trace, with its place."""
    lines = [line.rstrip() for line in errors if line.strip()]
    telling = (it for it in lines if re.match(r"(?!\s).*(error:|Error|Exception)", it))
    cause = next(telling, "".join(lines[-1:]))[:LONGEST_CAUSE]
    places = re.findall(r"\tat (?!java\.|jdk\.).*(\(.+:\d+\))", "\n".join(lines))
    return spaced([cause, *places[:1]])


class JavaFile(Program):
    """A single file of source, which `java` compiles as it starts."""

    def __init__(self, path: str) -> None:
        self.path = path
        super().__init__(path, ["java", str(Path(path).absolute()) if path[0] in "-@" else path])

    def _start(self) -> Process:
        require_file(self.path)
        return super()._start()

    def _not_found(self) -> StrategyError:
        sentence = "{name} needs the java command, which comes with a JDK, version 11 or later"
        return StrategyError(sentence, name=self.name)


class HostedFile(Program):
    """A Python file, in a process that runs `host.py`. The dice's state goes there and back."""

    tries_to_load = 1

    def __init__(
        self, file: FileStrategy, seed: int | None = None, classroom: bool = False
    ) -> None:
        """With a seed, even its own use of `random` and of sets repeats."""
        package = str(Path(__file__).parents[2])
        start = [HOST_FLAG] if getattr(sys, "frozen", False) else ["-c", _START_HOST, package]
        settings = json.dumps([str(file.path), file.name, seed, classroom])
        super().__init__(str(file.path), [sys.executable, *start, settings])
        self._variables = {} if seed is None else {"PYTHONHASHSEED": "0"}

    def load(self) -> None:
        """Run the file afresh."""
        self.close()
        try:
            self._checked(self._ask(None, None))
        except StrategyError:
            self.close()
            raise
        self.has_loaded = True

    def _move(self, position: Position, dice: Generator) -> Move:
        if not self._process:
            self.load()
        answer = self._checked(self._ask(f"{dice.state} {question_for(position)}", position))
        dice.state, *takes = map(int, answer.split())
        return tuple(takes)

    @staticmethod
    def _checked(answer: str) -> str:
        if answer[0] == "!":
            raise StrategyError("{sentence}", sentence=answer[1:])
        return answer


def in_own_process(
    strategy: Strategy | None, seed: int | None = None, classroom: bool = False
) -> Program | None:
    """A user's strategy in a process of its own, or None for one that is built in."""
    if isinstance(strategy, FileStrategy):
        return HostedFile(strategy, seed, classroom)
    return strategy if isinstance(strategy, Program) else None
