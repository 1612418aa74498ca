"""A Python file as a program, and any user's player in a process of its own."""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say
from nimgame.players import HOST_FLAG
from nimgame.players.errors import StrategyError
from nimgame.players.generator import Generator
from nimgame.players.home import Home
from nimgame.players.programs import Program, question_for

# This takes the working folder off the path, where a student's random.py may lie.
_START_HOST = "import sys; sys.path[0] = sys.argv[1]; from nimgame.players import host; host.main()"


class HostedFile(Program):
    """Runs in `host.py`. The dice go there and back, so it plays as it would in this process."""

    tries_to_load = 1

    def __init__(
        self, file: Path, function: str, seed: int | None, solver: bool, home: Home | None = None
    ) -> None:
        super().__init__(home.shown if home else str(file), [])
        self._file, self._folder = file.absolute(), home and home.folder
        self._root = (home and home.root) or self._file.parent
        self._variables = {} if seed is None else {"PYTHONHASHSEED": "0"}
        roots = [it for it in self._file.parents if it.is_relative_to(self._root)]
        self._settings = {
            "file": str(self._file),
            "shown": self.name,
            "function": function,
            "roots": [*map(str, roots)],
            "is_among_others": bool(home and not home.root),
            "seed": seed,
            "solver": solver,
        }

    def load(self) -> None:
        """Run the file afresh."""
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
            str(it).encode("ascii", "backslashreplace").decode() for it in (self._file, self._root)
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
        answer = self._checked(self._ask(f"{dice.state} {question_for(position)}", position))
        dice.state, *takes = map(int, answer.split())
        return tuple(takes)

    @staticmethod
    def _checked(answer: str) -> str:
        if answer[0] == "!":
            raise StrategyError("{sentence}", sentence=answer[1:])
        return answer
