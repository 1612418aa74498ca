"""A player in Java: compiled once, and run by Launcher.java."""

import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import spaced
from nimgame.players.calls import Call
from nimgame.players.generator import Generator
from nimgame.players.process import Process
from nimgame.players.programs import Program
from nimgame.players.sources import Home, Source, advice_on
from nimgame.players.strategies import LONGEST_CAUSE, NotAsked, StrategyError
from nimgame.players.user_file import require_file

_READY, _CRASHED, _NOT_ASKED = "\0\n", "\1", "\2"
_SECONDS_TO_COMPILE, _SECONDS_TO_BE_READY = 120, 0.5
# With these it starts sooner, and reads and writes the same wherever it runs.
_JAVA = ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"]
_COMPILER = [*_JAVA, "-XX:TieredStopAtLevel=1", "-Duser.language=en"]
_COMPILER += ["-m", "jdk.compiler/com.sun.tools.javac.Main", "-encoding", "UTF-8", "-proc:none"]


class JavaFile(Program):
    """A Java player. It is compiled once, from copies with plain names."""

    def __init__(self, path: Path, call: Call | None = None, home: Home | None = None) -> None:
        super().__init__(home.shown if home else str(path), [])
        self.path, self._call, self._home = path, call or Call(), home
        self._folder = home and home.folder
        self._compiled: tuple[list[str], StrategyError | None] = [], None
        self._says_when_ready = self._is_ready = True
        self._method = ""
        """The method that is called, or nothing if `main` is run."""

    def _sources(self) -> list[Source]:
        require_file(self.path)
        if self._home:
            return [Source(path) for path in (self.path, *self._home.helpers)]
        beside = (Source(path) for path in self.path.parent.glob("*.java") if path.is_file())
        return Source(self.path).with_helpers(source for source in beside if not source.is_a_player)

    def _start(self) -> Process:
        try:
            sources = self._sources()
        except OSError as error:
            raise StrategyError(
                "{name} cannot be read: {cause}", name=self.name, cause=error.strerror
            ) from None
        # In the window, the file may have been edited since.
        if (texts := [source.text for source in sources]) != self._compiled[0]:
            self._compiled = texts, self._compile(sources)
        if failure := self._compiled[1]:
            raise failure
        classes, self._method = self._work.name, self._call.name
        if any(source.has_the_method for source in sources) and not any(
            source.reads_input for source in sources
        ):
            self._method = self._method or "move"
        names = [
            name for own in sources[: None if self._method else 1] for name in own.java_classes
        ]
        # Only the compiler knows the names of nested classes.
        nested = (
            file.relative_to(classes).with_suffix("") for file in Path(classes).rglob("*$*.class")
        )
        names += sorted(".".join(path.parts) for path in nested)
        arguments = ",".join(map(str, self._call.arguments or "-"))
        self._command = [
            *_JAVA,
            "-cp",
            classes,
            "NimLauncher",
            classes,
            self._method or "-",
            arguments,
            *names,
        ]
        return super()._start()

    def _compile(self, sources: Sequence[Source]) -> StrategyError | None:
        self._work = TemporaryDirectory(prefix="nimgame-", ignore_cleanup_errors=True)
        launcher = Source(Path(__file__).with_name("Launcher.java"))
        copies = {
            f"{n}/{source.java_file_name}": source for n, source in enumerate([*sources, launcher])
        }
        for name, source in copies.items():
            (copy := Path(self._work.name, name)).parent.mkdir()
            copy.write_text(source.text, encoding="utf-8")
        try:
            done = subprocess.run(
                [*_COMPILER, "-d", ".", *copies],
                cwd=self._work.name,
                capture_output=True,
                timeout=_SECONDS_TO_COMPILE,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError:
            return self._not_found()
        except subprocess.TimeoutExpired:
            return StrategyError("{name} took too long to compile", name=self.name)
        complaint = r"(?m)^(\d+).*?\.java:(\d+): (error: .*)(?:\n.*\n.*\n +(symbol: .*))?"
        found = re.search(complaint, done.stderr.decode(errors="replace"))
        # Java 8, a Java with no compiler and the Mac's stand-in all fail without naming a line.
        if not found or int(found[1]) == len(sources):
            return self._not_found() if done.returncode else None
        helper = [sources[int(found[1])].path.name] if int(found[1]) else []
        cause = re.sub("symbol symbol:", "the", spaced(spaced(found.groups("")[2:]).split()))[
            :LONGEST_CAUSE
        ]
        place = ", in ".join([self.name, *helper])
        return StrategyError("{place}:{line}: {cause}", place=place, line=found[2], cause=cause)

    def _not_found(self) -> StrategyError:
        sentence = "{name} needs the java command, which comes with a JDK, version 11 or later"
        return StrategyError(sentence, name=self.name)

    def _answer_from(self, process: Process, question: str | None) -> str:
        answer = process.ask(question)
        while answer == _READY:
            answer = process.ask(None)
        # A move may have been printed with no end of line.
        self._is_ready = answer.endswith(_READY)
        return answer.partition(_READY)[0]

    def _ask(self, question: str | None, position: Position | None) -> str:
        try:
            answer = super()._ask(question, position)
        except StrategyError:
            # Once it has compiled, only its own method can hang or end the process.
            self.was_asked |= bool(self._method)
            raise
        if answer.startswith(_NOT_ASKED):
            self.close()
            raise self._not_asked(f"{self.name} {answer[1:].strip()}")
        self.was_asked |= bool(self._method)
        if answer.startswith(_CRASHED):
            # A program that expects a person's number chokes on the rule, which comes first.
            chokes = f'InputMismatchException|input string: "{position and position.rule[:3]}'
            self.was_asked |= not re.search(chokes, answer)
            self.has_loaded = self.was_asked
            sentence = "{name} ended in {position}: {cause}"
            raise StrategyError(sentence, name=self.name, position=position, cause=answer[1:])
        return answer

    def _read_move(self, position: Position, numbers: list[int]) -> Move:
        call = self._call if self._method else Call()
        return (
            call.move_from(position, numbers)
            if self._home
            else super()._read_move(position, numbers)
        )

    def _move(self, position: Position, dice: Generator) -> Move:
        try:
            return super()._move(position, dice)
        except StrategyError as error:
            if self._command and not (
                self._method or self.was_asked or isinstance(error, NotAsked)
            ):
                sentence = "{error}. Its main was run, which may be a game for a person. {advice}"
                raise type(error)(
                    sentence, error=error, advice=self.advice or advice_on(self._sources())
                ) from None
            raise

    def _after_the_answer(self, process: Process) -> str:
        """Whatever it prints before it reports that it is ready for the next question."""
        printed, waits = "", self._says_when_ready and not self._is_ready
        while not printed.endswith("\n") and (more := process.more(_SECONDS_TO_BE_READY * waits)):
            printed += more
        self._says_when_ready &= bool(printed) or not waits
        return printed.partition(_READY)[0]

    def _refuse_surplus(self, surplus: str, turn: str) -> None:
        if surplus.startswith(_CRASHED):
            raise StrategyError(
                "{name} ended {turn}: {cause}", name=self.name, turn=turn, cause=surplus[1:]
            )
        super()._refuse_surplus("" if surplus == _READY else surplus, turn)
