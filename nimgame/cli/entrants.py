"""What `tournament` and `check` share: their players, their clock and their files."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from nimgame.cli.options import read_option
from nimgame.engine.errors import NimError
from nimgame.engine.reading import BadValue, cleaned, printable, read_word
from nimgame.engine.rules.base import PlacedMove
from nimgame.engine.wording import all_of, say, say_counted, spaced
from nimgame.match.setup import Setup
from nimgame.match.tournament import Entrant
from nimgame.players import PLAYERS, Player
from nimgame.players.calls import PILE, RETURNS, TAKE, Call, read_call
from nimgame.players.entries import Entries, Entry, Skipped, is_a_collection
from nimgame.players.hosted import HostedFile
from nimgame.players.java import JavaFile
from nimgame.players.programs import Program, Timekeeper
from nimgame.players.reading import read_player
from nimgame.players.sources import SUFFIXES
from nimgame.players.user_file import FileStrategy, require_file
from nimgame.school.roster import as_csv

MOST_PLAYERS, _MOST_SECONDS = 200, 3600


class Field(NamedTuple):
    """The entrants of a run, and the files that were skipped."""

    entrants: list[Entrant]
    skipped: list[Skipped]
    seconds: float
    helpers: list[str]

    def listing(self) -> dict[str, object]:
        """What became of all that is not a player, for JSON."""
        skipped = [{**skipped._asdict(), "marked": False} for skipped in self.skipped]
        return {"skipped": skipped, **({"helpers": self.helpers} if self.helpers else {})}

    def skipped_lines(self) -> Iterator[str]:
        """The lines that list the skipped files in a report."""
        yield from ["\nSkipped:"] * bool(self.skipped)
        yield from (f"  {name}: {why}" for name, why in self.skipped)
        if self.helpers:
            yield say("\nUsed by players, and not marked: {names}.", names=all_of(self.helpers))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that both commands have."""
    players = "a computer player, or a folder or zip of what a class handed in"
    parser.add_argument("players", metavar="PLAYER", nargs="+", help=players)
    parser.add_argument(
        "--call", metavar="NAME", help="call this function or method in each, as in 'pick(pile, 3)'"
    )
    parser.add_argument(
        "--returns", metavar="|".join(RETURNS), help="what the call returns (default: take)"
    )
    parser.add_argument("--seconds", metavar="S", help="the time for a move (default: 2)")
    parser.add_argument("--json", action="store_true", help="answer in JSON")
    parser.add_argument("--csv", metavar="FILE", help="also write the table for a spreadsheet")


def _read_seconds(text: str) -> float:
    whole, _, part = cleaned(text).lower().rstrip("s ").partition("," if "," in text else ".")
    # 1,000 could be one second or a thousand.
    is_clear = (whole + part).isdecimal() and not ("," in text and len(part) == 3)
    if not (is_clear and 0.01 <= (seconds := float(f"{whole}.{part}")) <= _MOST_SECONDS):
        raise BadValue(text, say("Use a number from 0.01 to {most}, as in 2.5", most=_MOST_SECONDS))
    return seconds


def _call_for(options: argparse.Namespace, setup: Setup) -> Call:
    """What `--call` and `--returns` say. Raises NimError if that gives no move of this game."""
    call = read_option(options, "call", read_call, Call())
    call = call._replace(
        returns=read_option(options, "returns", partial(read_word, words=RETURNS), TAKE)
    )
    is_placed = setup.rule.move_type is PlacedMove
    if is_placed and call.returns != TAKE:
        raise NimError("--returns: Under this rule a move is always three numbers, so leave it out")
    if PILE in (call.arguments or ()) and (is_placed or setup.piles[1:]):
        raise NimError("--call: This game has several piles, so write piles in place of pile")
    return call


@contextmanager
def field_of(
    options: argparse.Namespace, setup: Setup, fewest: int, seed: int, solver: bool
) -> Iterator[Field]:
    """The players that the options name. Their temporary folders last as long as this."""
    seconds, call = read_option(options, "seconds", _read_seconds, 2.0), _call_for(options, setup)

    def player_of(entry: Entry, function: str = "") -> Player:
        own, home = Call(function, None, call.returns) if function else call, entry.home
        program = (
            JavaFile(home.file, own, home)
            if entry.source.is_java
            else HostedFile(home.file, own, seed, solver, home)
        )
        program.advice = printable(entry.advice)
        return Player(printable(home.shown), "", program)

    with TemporaryDirectory(prefix="nimgame-", ignore_cleanup_errors=True) as work:
        entries, found = Entries(Path(work), call.name), []
        for text in options.players:
            if text.strip().lower() not in PLAYERS and is_a_collection(text):
                found += [(entry.name, player_of(entry)) for entry in _collected(entries, text)]
                continue
            if (player := read_player(text)).is_human:
                raise NimError("This is for computer players; a human plays with `nimgame text`")
            name, strategy = player.name, player.strategy
            if isinstance(strategy, FileStrategy | JavaFile):
                require_file(strategy.path)
                is_named = isinstance(strategy, FileStrategy) and name.endswith(f":{strategy.name}")
                try:
                    entry = entries.of_file(strategy.path)
                except (NimError, OSError) as error:
                    entries.skip(name, error)
                    continue
                player = player_of(entry, strategy.name if is_named else "")
            found.append((name, player))
        if not fewest <= len(found) <= MOST_PLAYERS:
            sentence = "This takes {fewest} to {most} players, not {count}"
            problem = say(sentence, fewest=fewest, most=MOST_PLAYERS, count=len(found))
            raise NimError(_with_skipped(problem, entries.skipped))
        if options.csv:
            if Path(options.csv).suffix.lower() in (*SUFFIXES, ".zip"):
                raise NimError("--csv: That would overwrite a player. Use a name such as marks.csv")
            with writing(options.csv):
                Path(options.csv).open("ab").close()
        yield Field(_told_apart(found), entries.skipped, seconds, entries.helpers)


def _collected(entries: Entries, text: str) -> list[Entry]:
    require_file(text)
    known, known_skipped = len(entries.found), len(entries.skipped)
    try:
        entries.add_collection(Path(text))
    except NimError as error:
        raise NimError(f"{printable(text)}: {printable(str(error))}") from None
    if not entries.found[known:]:
        problem = say("There is no .py or .java file in {folder}", folder=printable(text))
        raise NimError(_with_skipped(problem, entries.skipped[known_skipped:]))
    return entries.found[known:]


def _with_skipped(problem: str, skipped: Sequence[Skipped]) -> str:
    reasons = (say("Skipped {name}: {why}", name=name, why=why) for name, why in skipped[:5])
    return spaced([f"{problem}.", *reasons]).rstrip(".")


def _told_apart(found: Sequence[tuple[str, Player]]) -> list[Entrant]:
    """Give each entrant a unique name: its path if names clash, and then a number."""
    counts, entrants = Counter(name for name, _ in found), dict[str, Entrant]()
    for name, player in found:
        stem = name if counts[name] == 1 else player.name
        name = next(
            free for n in count(1) if (free := f"{stem} {n}" if n > 1 else stem) not in entrants
        )
        program = player.strategy if isinstance(player.strategy, Program) else None
        entrants[name] = Entrant(name, player, program)
    return [*entrants.values()]


@contextmanager
def on_all_cores(field: Field, keeper: Timekeeper) -> Iterator[int]:
    """Yield the number of cores. If interrupted, report which players were thinking."""
    if sys.platform != "win32":
        import resource

        # Each player has three pipes, and a Mac allows 256 to begin with.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4096 if most == resource.RLIM_INFINITY else min(4096, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
    try:
        yield len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    except KeyboardInterrupt:
        if names := [
            entrant.name for entrant in field.entrants if entrant.program in keeper.thinking
        ]:
            one = "Stopped while {names} was thinking."
            many = "Stopped while {names} were thinking."
            sentence = say_counted(len(names), one, many, names=all_of(names))
            print("\nnimgame:", sentence, end="", file=sys.stderr)
        raise


@contextmanager
def writing(file: Path | str) -> Iterator[None]:
    """Turn a failure to write this path into an exit with the reason."""
    try:
        yield
    except OSError as error:
        sentence = "nimgame: {file} cannot be written: {cause}."
        raise SystemExit(say(sentence, file=printable(str(file)), cause=error.strerror)) from None


def write_csv(options: argparse.Namespace, rows: Iterable[Iterable[object]]) -> None:
    """Write the spreadsheet, if one was asked for."""
    if options.csv:
        with writing(options.csv):
            Path(options.csv).write_bytes(as_csv(rows))
