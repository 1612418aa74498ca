"""Players that run as other programs, and the time limits on them."""

import re
import shlex
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, Future, wait
from math import inf
from pathlib import Path

from nimgame.engine.errors import IllegalMove
from nimgame.engine.position import Position, checked, rule_of, smallest_move
from nimgame.engine.prose import form_of_a_move
from nimgame.engine.reading import BadValue, excerpt
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say, spaced
from nimgame.players.generator import Generator
from nimgame.players.process import Process
from nimgame.players.strategies import (
    LONGEST_CAUSE,
    MissingStrategy,
    NotAsked,
    OutOfTime,
    Strategy,
    StrategyError,
)

_ANSWERS_WATCHED, _SECONDS_WATCHED = 3, 0.05
_TAKES = re.compile(r"[\s\ufeff]*[+-]?[0-9]{1,30}([\s,]+[+-]?[0-9]{1,30})*\s*")


def question_for(position: Position) -> str:
    """`RULE ENDING LIMIT COUNT PILE...`."""
    ending, piles = "wins" if position.last_wins else "loses", position.piles
    return " ".join(map(str, [position.rule, ending, position.limit or 0, len(piles), *piles]))


def split_command(command: str) -> list[str] | str:
    """The command as this system starts one without a shell."""
    try:
        if words := shlex.split(command, posix=sys.platform != "win32"):
            return command if sys.platform == "win32" else words
    except ValueError:
        raise BadValue(command, "A quotation mark or a backslash is left open") from None
    raise BadValue("run:", "Add the command, as in run:./bot")


class Program(Strategy):
    """A player in another process, which is restarted after it exits or misbehaves."""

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
        self.was_asked = False
        """Whether a position has ever reached its own code for choosing a move."""
        self.advice = ""
        """What a teacher might pass, should it turn out that it cannot be asked."""
        self.deadline: float | None = None
        """While it is thinking: when that should be stopped, on the timekeeper's clock."""
        self.deadline_in: Callable[[float], float] = lambda seconds: inf
        self._folder: Path | None = None
        self._is_late, self._answers = False, 0
        self._variables: dict[str, str] = {}
        self._process: Process | None = None
        self._is_fresh = True

    def load(self) -> None:
        self._running()

    def _running(self) -> Process:
        if not self._process:
            self._process, self._is_fresh, self._answers = self._start(), True, 0
        return self._process

    def _start(self) -> Process:
        try:
            return Process(self._command, self._variables, self._folder)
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
        """Kill the process. Any thread may call this."""
        if process := self._process:
            process.kill()

    def stop_for_lateness(self) -> None:
        """Kill the process because it has run out of time."""
        self._is_late = True
        self.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def _ask(self, question: str | None, position: Position | None) -> str:
        """Send a question, and return the answer. Without a position, this is part of loading."""
        process = self._running()
        seconds = self.seconds_to_load if self._is_fresh else self.seconds_to_move
        self._is_late, self.deadline = False, self.deadline_in(seconds)
        answer = self._answer_from(process, question)
        self.deadline, is_late = None, self._is_late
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
            raise OutOfTime(
                sentence, name=self._place_in(process.errors), seconds=seconds, position=position
            )
        cause = _cause(process.errors) or say("its exit status was {status}", status=status)
        sentence = "{name} ended in {position}: {cause}"
        if self._is_fresh:
            sentence = "{name} ended before its first answer: {cause}"
        raise StrategyError(sentence, name=self.name, position=position, cause=cause)

    def _answer_from(self, process: Process, question: str | None) -> str:
        return process.ask(question)

    def _place_in(self, last_words: Iterable[str]) -> str:
        """Its name, with the line that it was stopped at if that is known."""
        return self.name

    def _after_the_answer(self, process: Process) -> str:
        """Any surplus output. Only the first few answers wait for that, as it is slow."""
        self._answers += 1
        return process.more(_SECONDS_WATCHED * (self._answers <= _ANSWERS_WATCHED))

    def _refuse_surplus(self, surplus: str, turn: str) -> None:
        if surplus:
            self.kill()
            self.close()
            raise StrategyError(
                '{name} printed two lines for one turn, {turn}. The second was "{surplus}". '
                "Print only the move, and all else to standard error",
                name=self.name,
                turn=turn,
                surplus=excerpt(surplus.splitlines()[0]),
            )

    def _read_move(self, position: Position, numbers: list[int]) -> Move:
        return checked(position, numbers)

    def _not_asked(self, reason: object) -> NotAsked:
        return NotAsked("{reason}. {advice}", reason=reason, advice=self.advice)

    def _move(self, position: Position, dice: Generator) -> Move:
        question = question_for(position)
        if self._process and not self._is_fresh:
            self._refuse_surplus(self._process.more(0), say('before "{it}"', it=question))
        answer = self._ask(question, position)
        try:
            if not _TAKES.fullmatch(answer):
                # More may follow, which would be taken for its next answers.
                self.kill()
                self.close()
                raise IllegalMove("That is not a move, and all else must go to standard error")
            self.has_loaded = self.was_asked = True
            self._refuse_surplus(
                self._after_the_answer(self._running()), say('at "{it}"', it=question)
            )
            return self._read_move(position, [*map(int, re.findall(r"-?[0-9]+", answer))])
        except IllegalMove as error:
            raise StrategyError(
                '{name} answered "{answer}" to "{question}": {cause}. '
                'Print one line with {form}, as in "{move}"',
                form=form_of_a_move(rule_of(position)),
                name=self.name,
                answer=excerpt(answer),
                question=question,
                cause=error,
                move=spaced(smallest_move(position)),
            ) from None


def _cause(errors: Iterable[str]) -> str:
    """The most telling line of a compiler's complaint or a stack trace, with its place."""
    lines = [line.rstrip() for line in errors if line.strip()]
    telling = (line for line in lines if re.match(r"(?!\s).*(error:|Error|Exception)", line))
    cause = next(telling, "".join(lines[-1:]))[:LONGEST_CAUSE]
    places = re.findall(r"\tat (?!java\.|jdk\.).*(\(.+:\d+\))", "\n".join(lines))
    return spaced([cause, *places[:1]])


SECONDS_TO_LOAD = 30


class Timekeeper:
    """Runs jobs in threads, and stops late programs. Time spent suspended is not counted."""

    def __init__(self, programs: Sequence[Program], seconds: float) -> None:
        self.programs, self.is_stopping = programs, False
        self.thinking: list[Program] = []
        """Who was thinking at an interruption."""
        self._tick, self._now = min(0.05, seconds / 4), 0.0
        for program in programs:
            program.seconds_to_load, program.seconds_to_move = SECONDS_TO_LOAD, seconds
            program.is_quiet, program.deadline_in = True, self._deadline_in

    def _deadline_in(self, seconds: float) -> float:
        # The clock may be about to jump.
        return self._now + 2 * self._tick + seconds

    def run(
        self, pool: Executor, jobs: Iterable[Callable[[], None]], tell: Callable[[], None]
    ) -> None:
        """Do all the jobs, calling `tell` now and then."""
        futures: list[Future[None]] = []
        try:
            futures.extend(map(pool.submit, jobs))
            looked = time.monotonic()
            while wait(futures, self._tick).not_done:
                earlier, looked = looked, time.monotonic()
                self._now += min(looked - earlier, 2 * self._tick)
                tell()
                self._stop_those_due_by(self._now)
        except BaseException:
            self.thinking = [program for program in self.programs if program.deadline]
            self.is_stopping = True
            while wait([future for future in futures if not future.cancel()], self._tick).not_done:
                self._stop_those_due_by(inf)
            raise
        for future in futures:
            future.result()

    def _stop_those_due_by(self, now: float) -> None:
        for program in self.programs:
            if (deadline := program.deadline) and deadline < now:
                program.stop_for_lateness()
