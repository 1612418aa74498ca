"""Finished games, and what they add up to, by player."""

import time
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from nimgame.arcade.characters import ROBOT_NAMED
from nimgame.coach.review import Accuracy, accuracy, judge
from nimgame.match.borrowed import borrow
from nimgame.match.codes import code_of, read_code
from nimgame.match.match import Match
from nimgame.match.piles import WINDOW_MARBLES
from nimgame.match.presets import CUSTOM
from nimgame.match.setup import name_key
from nimgame.players import HUMAN, PLAYERS
from nimgame.school.lessons import LESSON_OF_GAME
from nimgame.storage.database import Database
from nimgame.storage.encoding import decode_game, encode_game
from nimgame.storage.schema import TABLES_BY_PLAYER
from nimgame.storage.tables import Statement

_RECENT_GAMES = 50


def people(match: Match) -> dict[int, str]:
    """The name that each person in the match goes by in the records, by seat."""
    # A lesson's partner has no name, and would only be one more row in the class.
    typed = match.setup.names
    seats = (0,) if match.setup.game in LESSON_OF_GAME else (0, 1)
    return {seat: typed[seat] or match.names[seat] for seat in seats if match.is_human(seat)}


class Tally(NamedTuple):
    """The results of one game against one kind of opponent."""

    game: str
    opponent: str
    won: int
    played: int


class PastGame(NamedTuple):
    """A finished game, from one player's side."""

    game: str
    stage: int | None
    finished: float
    opponent: str
    opponent_name: str
    went_first: bool
    won: bool
    code: str

    def replay(self, name: str) -> Match:
        """The game as a match, with the player in seat 0."""
        played = read_code(self.code, WINDOW_MARBLES)
        seats = replace(
            CUSTOM.setup(),
            players=(HUMAN, PLAYERS.get(self.opponent, HUMAN)),
            names=(name, self.opponent_name),
            robot=ROBOT_NAMED[self.opponent_name].figure
            if self.opponent_name in ROBOT_NAMED
            else "",
        )
        return borrow(played, seats, first=0 if self.went_first else 1)


class History(NamedTuple):
    """All that Records shows of a player."""

    tallies: list[Tally]
    streak: int
    best_streak: int
    accuracies: list[Accuracy]
    """One for each game in which there was a win to keep, oldest first."""
    recent: list[PastGame]


class Records:
    """The records of everyone who has played here."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def entries(self, match: Match, record_id: str) -> list[Statement]:
        """The SQL statements that record a finished game for each person in it."""
        statements, judged = [], judge(match.deal.start, match.moves)
        for seat, name in people(match).items():
            kept, chances = accuracy(judged, seat ^ match.deal.first)
            row = {
                "id": record_id,
                "seat": seat,
                "player": name_key(name),
                "finished": time.time(),
                "game": encode_game(match.setup),
                "opponent": match.setup.players[1 - seat].name,
                "opponent_name": match.names[1 - seat],
                "went_first": seat == match.deal.first,
                "won": seat == match.winner,
                "kept": kept,
                "chances": chances,
                "code": code_of(match),
            }
            sql = f"REPLACE INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            statements += [enrol(name), (sql, list(row.values()))]
        return statements

    def names(self) -> list[str]:
        """Every player, as they first wrote their name."""
        rows = self._database.query("SELECT name FROM players ORDER BY player")
        return [name for (name,) in rows]

    def has_played(self, name: str) -> bool:
        """Whether the player has finished a game, or a step of the ladder."""
        queries = (f"SELECT 1 FROM {it} WHERE player = ? LIMIT 1" for it in ("games", "steps"))
        return any(self._database.query(sql, name_key(name)) for sql in queries)

    def history(self, name: str) -> History:
        """A player's results."""

        def query(columns: str, rest: str) -> list[Any]:
            sql = f"SELECT {columns} FROM games WHERE player = ? {rest}"
            return self._database.query(sql, name_key(name))

        # The stages of the ladder are counted together.
        game = "substr(game, 1, instr(game || ':', ':') - 1)"
        tallies = query(f"{game}, opponent, sum(won), count(*)", "GROUP BY 1, 2 ORDER BY 1, 2")
        # Rows go in the order of writing, since the clock can be set back.
        results = query("won, kept, chances", "ORDER BY rowid")
        recent = query(
            ", ".join(["game", *PastGame._fields[2:]]), f"ORDER BY rowid DESC LIMIT {_RECENT_GAMES}"
        )
        runs = [sum(run) for _, run in groupby(won for won, _, _ in results)] or [0]
        return History(
            [Tally(*row) for row in tallies],
            streak=runs[-1],
            best_streak=max(runs),
            accuracies=[Accuracy(kept, chances) for _, kept, chances in results if chances],
            recent=[PastGame(*decode_game(game), *row) for game, *row in recent],
        )

    def delete(self, name: str) -> None:
        """Forget all about a player."""
        key = name_key(name)
        statements = [(f"DELETE FROM {it} WHERE player = ?", [key]) for it in TABLES_BY_PLAYER]
        self._database.change(("delete", key), *statements)


def enrol(name: str) -> Statement:
    """The SQL statement that adds a player to the list."""
    return "INSERT OR IGNORE INTO players VALUES (?, ?)", (name_key(name), name)
