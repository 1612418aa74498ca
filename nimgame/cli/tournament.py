"""`nimgame tournament`: a class of players, ranked."""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from nimgame.cli.options import read_games, read_option, setup_from
from nimgame.cli.output import interval, progress, share_of, table
from nimgame.engine.errors import NimError
from nimgame.engine.prose import in_full
from nimgame.engine.reading import BadValue, cleaned, printable
from nimgame.engine.wording import all_of, say, say_counted, spaced
from nimgame.match.match import pick_seed
from nimgame.match.piles import TERMINAL_MARBLES
from nimgame.match.tournament import Entrant, Tournament
from nimgame.players import PLAYERS, Player
from nimgame.players.programs import JavaFile, in_own_process
from nimgame.players.reading import read_player
from nimgame.players.user_file import FileStrategy, require_file
from nimgame.school.sheets import as_csv

_MOST_PLAYERS, _MOST_SECONDS = 200, 3600
_SUFFIXES = ".py", ".java"


class _Standing(NamedTuple):
    """A player's line. All but the rank are the keys of the JSON."""

    rank: int
    name: str
    games: int
    wins: int
    forfeits: int
    mistakes: int
    problem: str | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that only this command has."""
    players = "a computer player, or a folder of .py and .java files"
    parser.add_argument("players", metavar="PLAYER", nargs="+", help=players)
    parser.add_argument("--games", metavar="N", help="games for each pair, even (default: 100)")
    parser.add_argument("--seconds", metavar="S", help="the time for a move (default: 2)")
    parser.add_argument("--json", action="store_true", help="answer in JSON")
    parser.add_argument("--csv", metavar="FILE", help="also write the table for a spreadsheet")


def run(options: argparse.Namespace) -> None:
    """Play the tournament, and print the result."""
    if (games := read_games(options, 100)) % 2:
        raise NimError("--games: Use an even number, since each deal is played from both sides")
    setup, seconds = (
        setup_from(options, TERMINAL_MARBLES),
        read_option(options, "seconds", _read_seconds, 2.0),
    )
    seed, entrants = pick_seed() if setup.seed is None else setup.seed, []
    for name, player in _named(options.players).items():
        program = in_own_process(player.strategy, seed, "classroom" in options)
        entrants.append(
            Entrant(name, player._replace(strategy=program or player.strategy), program)
        )
    if options.csv:
        if Path(options.csv).suffix.lower() in _SUFFIXES:
            raise NimError("--csv: That would overwrite a player. Use a name such as marks.csv")
        _write_csv(options.csv, "a", [])
    tournament = Tournament(replace(setup, seed=seed), entrants, games, seconds)
    _play(tournament)
    standings = _standings(tournament)
    if options.json:
        pairings = [
            {"players": [one.name, other.name], "wins": [one.wins[other], other.wins[one]]}
            for one, other in combinations(entrants, 2)
        ]
        players = [dict(list(it._asdict().items())[1:]) for it in standings.values()]
        print(json.dumps({"seed": seed, "players": players, "pairings": pairings}))
    else:
        print(*_report(tournament, standings), sep="\n")
    if options.csv:
        _write_csv(options.csv, "w", list(_sheet(standings)))


def _read_seconds(text: str) -> float:
    whole, _, part = cleaned(text).lower().rstrip("s ").partition("," if "," in text else ".")
    # 1,000 could be one second or a thousand.
    is_clear = (whole + part).isdecimal() and not ("," in text and len(part) == 3)
    if not (is_clear and 0.01 <= (seconds := float(f"{whole}.{part}")) <= _MOST_SECONDS):
        raise BadValue(text, say("Use a number from 0.01 to {most}, as in 2.5", most=_MOST_SECONDS))
    return seconds


def _named(arguments: Sequence[str]) -> dict[str, Player]:
    """The players by name: a folder's by their files' names, unless two are the same."""
    found: list[tuple[str, Player]] = []
    for text in arguments:
        if text.strip().lower() in PLAYERS or not os.path.isdir(text):  # noqa: PTH112
            found.append(((player := read_player(text)).name, player))
        elif files := _files_in(Path(text)):
            found += [(printable(it.name), read_player(str(it))) for it in files]
        else:
            raise NimError(say("There is no .py or .java file in {folder}", folder=printable(text)))
    if not 2 <= len(found) <= _MOST_PLAYERS:
        sentence = "A tournament has 2 to {most} players, not {count}"
        raise NimError(say(sentence, most=_MOST_PLAYERS, count=len(found)))
    counts, players = Counter(name for name, _ in found), {}
    for name, player in found:
        if player.is_human:
            raise NimError(
                "A tournament is for computer players; a human plays with `nimgame text`"
            )
        if isinstance(player.strategy, FileStrategy | JavaFile):
            require_file(player.strategy.path)
        names = [name if counts[name] == 1 else player.name]
        names += [f"{names[0]} {number}" for number in range(2, len(found) + 1)]
        players[next(it for it in names if it not in players)] = player
    return players


def _files_in(folder: Path) -> list[Path]:
    # A zip file from a Mac brings a hidden twin of each file.
    visible = (it for it in folder.iterdir() if it.is_file() and not it.name.startswith("."))
    return sorted(it for it in visible if it.suffix.lower() in _SUFFIXES)


def _play(tournament: Tournament) -> None:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    if sys.platform != "win32":
        import resource

        # Each player has three pipes, and a Mac allows 256 to begin with.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4096 if most == resource.RLIM_INFINITY else min(4096, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
    pairs = len(tournament.entrants) * (len(tournament.entrants) - 1) // 2
    try:
        with progress(pairs * tournament.games) as tell:
            tournament.run(cores, tell)
    except KeyboardInterrupt:
        if names := tournament.thinking:
            one, many = (
                "Stopped while {names} was thinking.",
                "Stopped while {names} were thinking.",
            )
            print(
                "\nnimgame:",
                say_counted(len(names), one, many, names=all_of(names)),
                end="",
                file=sys.stderr,
            )
        raise


def _standings(tournament: Tournament) -> dict[Entrant, _Standing]:
    """Best first. Equal wins share a rank."""
    wins = {it: sum(it.wins.values()) for it in tournament.entrants}
    games = tournament.games * (len(wins) - 1)
    lines = {
        it: _Standing(
            1 + sum(other > won for other in wins.values()),
            it.name,
            games,
            won,
            sum(it.forfeits.values()),
            it.mistakes,
            it.problem,
        )
        for it, won in wins.items()
    }
    return dict(sorted(lines.items(), key=lambda it: (it[1].rank, it[1].forfeits, it[1].mistakes)))


def _report(tournament: Tournament, standings: dict[Entrant, _Standing]) -> Iterator[str]:
    setup = tournament.setup
    yield in_full(setup.rule, len(setup.piles), setup.last_wins)
    summary = "Games for each pair: {games}. Piles: {piles}. Seed: {seed}.\n"
    yield say(summary, games=tournament.games, piles=spaced(setup.piles), seed=setup.seed)
    rows = [["Rank", "Player", "Wins", "Share", "95% interval", "Wins thrown away", "Forfeits"]]
    for it in standings.values():
        shares = share_of(it.wins, it.games)
        rows.append(
            [str(it.rank), it.name, str(it.wins), *shares, str(it.mistakes), str(it.forfeits)]
        )
    yield table(rows, names_at=1)
    if problems := [it.problem for it in standings if it.problem]:
        yield "\nThe first failure of each player:"
        yield from (f"  {it}" for it in problems)
    if lessons := {it.name: it.lesson for it in standings if it.lesson}:
        yield "\nA game that each should have won, to open with `nimgame play --code CODE`:"
    for name, (_, code, opponent, went_first) in lessons.items():
        sentences = (
            "  {name}, second against {opponent}: {code}",
            "  {name}, first against {opponent}: {code}",
        )
        yield say(sentences[went_first], name=name, opponent=opponent, code=code)


def _sheet(standings: dict[Entrant, _Standing]) -> Iterator[list[object]]:
    yield [*_Standing._fields, "share", "share_low", "share_high", "should_have_won"]
    for entrant, line in standings.items():
        shares = (round(it, 4) for it in (line.wins / line.games, *interval(line.wins, line.games)))
        yield [*line, *shares, entrant.lesson and entrant.lesson.code]


def _write_csv(file: str, mode: str, rows: list[list[object]]) -> None:
    try:
        with Path(file).open(f"{mode}b") as sheet:
            sheet.write(as_csv(rows) if rows else b"")
    except OSError as error:
        sentence = "nimgame: {file} cannot be written: {cause}."
        raise SystemExit(say(sentence, file=printable(file), cause=error.strerror)) from None
