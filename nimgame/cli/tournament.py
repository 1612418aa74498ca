"""`nimgame tournament`: a class of players, ranked."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from nimgame.cli import entrants
from nimgame.cli.options import read_games, setup_from
from nimgame.cli.output import interval, progress, share_of, table
from nimgame.engine.errors import NimError
from nimgame.engine.prose import in_full
from nimgame.engine.wording import say, spaced
from nimgame.match.match import pick_seed
from nimgame.match.setup import TERMINAL_MARBLES
from nimgame.match.tournament import Entrant, Tournament


class _Standing(NamedTuple):
    """One row of the results. Every field but `rank` is also a key in the JSON."""

    rank: int
    name: str
    games: int
    wins: int
    forfeits: int
    mistakes: int
    problem: str | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that only this command has."""
    entrants.add_arguments(parser)
    parser.add_argument("--games", metavar="N", help="games for each pair, even (default: 100)")


def run(options: argparse.Namespace) -> None:
    """Play the tournament, and print the result."""
    if (games := read_games(options, 100)) % 2:
        raise NimError("--games: Use an even number, since each deal is played from both sides")
    setup = setup_from(options, TERMINAL_MARBLES)
    seed = pick_seed() if setup.seed is None else setup.seed
    with entrants.field_of(options, setup, 2, seed, solver="classroom" not in options) as field:
        tournament = Tournament(replace(setup, seed=seed), field.entrants, games, field.seconds)
        pairs = [*combinations(field.entrants, 2)]
        with (
            entrants.on_all_cores(field, tournament.keeper) as cores,
            progress(len(pairs) * games) as tell,
        ):
            tournament.run(cores, tell)
    standings = _standings(tournament)
    if options.json:
        pairings = [
            {"players": [one.name, other.name], "wins": [one.wins[other], other.wins[one]]}
            for one, other in pairs
        ]
        players = [
            dict(
                [*standing._asdict().items()][1:], **{} if entrant.is_marked else {"marked": False}
            )
            for entrant, standing in standings.items()
        ]
        print(
            json.dumps({"seed": seed, "players": players, "pairings": pairings, **field.listing()})
        )
    else:
        print(*_report(tournament, standings), *field.skipped_lines(), sep="\n")
    entrants.write_csv(options, _sheet(standings, games, field))


def _standings(tournament: Tournament) -> dict[Entrant, _Standing]:
    """The results sorted by wins. Players with equal wins share a rank."""
    wins = {entrant: sum(entrant.wins.values()) for entrant in tournament.entrants}
    games = tournament.games * (len(wins) - 1)
    lines = {
        entrant: _Standing(
            1 + sum(other > won for other in wins.values()),
            entrant.name,
            games,
            won,
            sum(entrant.forfeits.values()),
            entrant.mistakes,
            entrant.problem,
        )
        for entrant, won in wins.items()
    }
    return dict(
        sorted(lines.items(), key=lambda pair: (pair[1].rank, pair[1].forfeits, pair[1].mistakes))
    )


def _report(tournament: Tournament, standings: dict[Entrant, _Standing]) -> Iterator[str]:
    setup = tournament.setup
    yield in_full(setup.rule, len(setup.piles), setup.last_wins)
    summary = "Games for each pair: {games}. Piles: {piles}. Seed: {seed}.\n"
    yield say(summary, games=tournament.games, piles=spaced(setup.piles), seed=setup.seed)
    rows = [["Rank", "Player", "Wins", "Share", "95% interval", "Wins thrown away", "Forfeits"]]
    rows[0].append("Fair share")
    for entrant, standing in standings.items():
        fair = entrant.fair_share(tournament.games)
        mistakes = standing.mistakes if entrant.has_moved else "-"
        cells = (
            standing.rank,
            standing.name,
            standing.wins,
            *share_of(standing.wins, standing.games),
            mistakes,
            standing.forfeits,
        )
        rows.append([*map(str, cells), "-" if fair is None else f"{fair:.1%}"])
    yield table(rows, names_at=1)
    if any(line.forfeits for line in standings.values()):
        yield "The fair share counts only games against those that never forfeited."
    if problems := [entrant.problem for entrant in standings if entrant.problem]:
        yield "\nThe first failure of each player:"
        yield from (f"  {problem}" for problem in problems)
    if lessons := {entrant.name: entrant.lesson for entrant in standings if entrant.lesson}:
        yield "\nA game that each should have won, to open with `nimgame play --code CODE`:"
    for name, (_, code, opponent, went_first) in lessons.items():
        sentences = (
            "  {name}, second against {opponent}: {code}",
            "  {name}, first against {opponent}: {code}",
        )
        yield say(sentences[went_first], name=name, opponent=opponent, code=code)


def _sheet(
    standings: dict[Entrant, _Standing], games: int, field: entrants.Field
) -> Iterator[list[object]]:
    yield [*_Standing._fields, "share", "share_low", "share_high", "should_have_won", "fair_share"]
    for entrant, line in standings.items():
        shares = (
            round(share, 4) for share in (line.wins / line.games, *interval(line.wins, line.games))
        )
        fair = entrant.fair_share(games)
        yield [*line, *shares, entrant.lesson and entrant.lesson.code, fair and round(fair, 4)]
    for name, why in field.skipped:
        yield [None, name, *[None] * 4, why, *[None] * 5]
