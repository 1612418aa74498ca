"""Running a user's Python file in a process of its own, and polling that from the window."""

import json
import re
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from copy import copy
from pathlib import Path
from threading import Thread
from typing import Any

from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say
from nimgame.players import HOST_FLAG, Player
from nimgame.players.calls import Call
from nimgame.players.generator import Generator
from nimgame.players.programs import Program, question_for
from nimgame.players.sources import Home
from nimgame.players.strategies import OutOfTime, Poll, Strategy, StrategyError
from nimgame.players.user_file import FileStrategy

# This takes the working folder off the path, where a student's random.py may lie.
_START_HOST = "import sys; sys.path[0] = sys.argv[1]; from nimgame.players import host; host.main()"

_SECONDS_FOR_THE_WHOLE_FILE = 0.7


class HostedFile(Program):
    """A Python file that runs in `host.py`. The generator's state is passed to and fro."""

    tries_to_load = 1

    def __init__(
        self, file: Path, call: Call, seed: int | None, solver: bool, home: Home | None = None
    ) -> None:
        """With a `home` it is a student's entry, and any game at its top level is left out."""
        super().__init__(home.shown if home else str(file), [])
        self._file, self._folder = file.absolute(), home and home.folder
        self._root = home.root if home else self._file.parent
        self._variables = {} if seed is None else {"PYTHONHASHSEED": "0"}
        roots = [path for path in self._file.parents if path.is_relative_to(self._root)]
        self._settings = {
            "file": str(self._file),
            "shown": self.name,
            "function": call.name or "choose",
            "call": home and call,
            "cut": home and "if it must be",
            "roots": [*map(str, roots)],
            "is_last_on_the_path": bool(home) and file.stem in sys.stdlib_module_names,
            "seed": seed,
            "solver": solver,
        }

    def load(self) -> None:
        """Run the file afresh. An entry that does not load at once is cut down to its function."""
        if self._settings["cut"] != "if it must be":
            self._load()
            return
        usual, self.seconds_to_load = self.seconds_to_load, _SECONDS_FOR_THE_WHOLE_FILE
        try:
            self._load()
            return
        except StrategyError as error:
            self._settings["cut"], was_slow = "always", isinstance(error, OutOfTime)
        finally:
            self.seconds_to_load = usual
        try:
            self._load()
        except StrategyError as error:
            if isinstance(error, OutOfTime) or not was_slow:
                raise
            # It may need all of a long start, by way of a file that it writes and reads.
            self._settings["cut"] = None
            self._load()

    def _load(self) -> None:
        self.close()
        package = str(Path(__file__).parents[2])
        start = [HOST_FLAG] if getattr(sys, "frozen", False) else ["-c", _START_HOST, package]
        settings = json.dumps(self._settings | {"seconds": self.seconds_to_move})
        self._command = [sys.executable, *start, settings]
        try:
            self._checked(self._ask(None, None))
        except StrategyError:
            self.close()
            raise
        self.has_loaded = True

    def stop_for_lateness(self) -> None:
        self._is_late = True
        if process := self._process:
            process.report_and_end()
            process.kill()

    def _place_in(self, last_words: Iterable[str]) -> str:
        # The fault handler writes in ASCII, with the innermost call first.
        file, root = (
            str(path).encode("ascii", "backslashreplace").decode()
            for path in (self._file, self._root)
        )
        dump = "".join(last_words).rpartition("(most recent call first)")[2]
        for path, line in re.findall(r'File "(.*)", line (\d+) in', dump):
            if path == file:
                return say("{file}, line {line},", file=self.name, line=line)
            if path.startswith(root) and not path.startswith(
                (sys.prefix, str(Path(__file__).parents[1]))
            ):
                sentence = "{file}, in {helper}, line {line},"
                return say(sentence, file=self.name, helper=Path(path).name, line=line)
        return self.name

    def _move(self, position: Position, dice: Generator) -> Move:
        if not self._process:
            self.load()
        before, self.was_asked = self.was_asked, True
        answer = self._ask(f"{dice.state} {question_for(position)}", position)
        self.was_asked = before or answer[0] != "?"
        dice.state, *takes = map(int, self._checked(answer).split())
        return rule_of(position).move_type(takes)

    def _checked(self, answer: str) -> str:
        if answer[0] == "?":
            raise self._not_asked(answer[1:].rstrip())
        if answer[0] == "!":
            raise StrategyError("{sentence}", sentence=answer[1:])
        return answer


class Background(Strategy):
    """Runs a program's calls in a thread, so that the window can poll it."""

    def __init__(self, program: Program) -> None:
        super().__init__(program.choose)
        self._program = program
        self._job: Future[Any] | None = None

    def _begin(self, work: Callable[[], object]) -> Future[Any]:
        def run() -> None:
            try:
                job.set_result(work())
            except Exception as error:
                job.set_exception(error)

        job: Future[Any] = Future()
        self._job = job
        Thread(target=run, daemon=True).start()
        return job

    def load(self) -> None:
        self.cancel()
        self._begin(self._program.load)

    def check(self) -> None:
        if self._job and self._job.done():
            job, self._job = self._job, None
            job.result()

    def ask(self, position: Position, dice: Generator) -> Poll:
        # An answer that comes too late must not move the match's dice.
        own_dice = copy(dice)
        thinking: list[Future[Move]] = []

        def poll() -> Move | None:
            self.check()
            if self._job:
                return None
            if not thinking:
                thinking.append(self._begin(lambda: self.choose(position, own_dice)))
                return None
            dice.state = own_dice.state
            return thinking[0].result()

        return poll

    def cancel(self) -> None:
        job, self._job = self._job, None
        if job and not job.done():
            # The thread may be just starting the process.
            while not job.done():
                self._program.kill()
                wait([job], timeout=0.01)
            self._program.close()

    def close(self) -> None:
        self.cancel()
        self._program.kill()
        self._program.close()


def in_background(player: Player, seed: int | None = None) -> Player:
    """The player, in a process of its own if it is a user's."""
    if isinstance(program := player.strategy, FileStrategy):
        program = HostedFile(program.path, Call(program.name), seed, solver=True)
    return player._replace(strategy=Background(program)) if isinstance(program, Program) else player
