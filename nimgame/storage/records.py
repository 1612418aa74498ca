"""Finished games, and what they add up to, by player."""

import time
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from nimgame.coach.review import Accuracy, accuracy, judge
from nimgame.engine.reading import printable
from nimgame.match.codes import read_code, setup_of
from nimgame.match.match import Match
from nimgame.match.piles import WINDOW_MARBLES
from nimgame.match.presets import CUSTOM
from nimgame.players import HUMAN, PLAYERS
from nimgame.storage.database import Database
from nimgame.storage.file import Statement

_RECENT_GAMES = 50
_TABLES_BY_PLAYER = "games", "unfinished", "stars", "runs", "players"


def player_key(name: str) -> str:
    """What a name is filed under, which is the same in any letter case."""
    return name.casefold()


class Tally(NamedTuple):
    """The results of one game against one kind of opponent."""

    game: str
    opponent: str
    won: int
    played: int


class PastGame(NamedTuple):
    """A finished game, from one player's side."""

    finished: float
    game: str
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
            names=(name, printable(self.opponent_name)),
        )
        match = Match(setup_of(played.start, seats, first=0 if self.went_first else 1))
        match.take_over(played.moves)
        return match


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

    def entries(self, match: Match) -> list[Statement]:
        """What puts a finished game on record for each person in it, if it has a record id."""
        statements, judged = [], judge(match.start, match.moves)
        # The stages of the ladder are counted together.
        game = match.setup.game.partition(":")[0]
        for seat in filter(match.is_human, (0, 1) if match.record else ()):
            name, opponent = match.names[seat], match.setup.players[1 - seat].name
            row = (
                *(match.record, seat, player_key(name), time.time(), game),
                *(opponent, match.names[1 - seat], seat == match.first, seat == match.winner),
                *(*accuracy(judged, seat ^ match.first), match.played.code),
            )
            statements += [enrol(name), (f"REPLACE INTO games VALUES (?{', ?' * 11})", row)]
        return statements

    def names(self) -> list[str]:
        """Every player, as they first wrote their name."""
        rows = self._database.query("SELECT name FROM players ORDER BY player")
        return [printable(name) for (name,) in rows]

    def history(self, name: str) -> History:
        """A player's results."""

        def query(columns: str, rest: str) -> list[Any]:
            sql = f"SELECT {columns} FROM games WHERE player = ? {rest}"
            return self._database.query(sql, player_key(name))

        tallies = query("game, opponent, sum(won), count(*)", "GROUP BY 1, 2 ORDER BY 1, 2")
        results = query("won, kept, chances", "ORDER BY finished")
        recent = query(", ".join(PastGame._fields), f"ORDER BY finished DESC LIMIT {_RECENT_GAMES}")
        runs = [sum(run) for _, run in groupby(won for won, _, _ in results)] or [0]
        return History(
            [Tally(*row) for row in tallies],
            streak=runs[-1],
            best_streak=max(runs),
            accuracies=[Accuracy(kept, chances) for _, kept, chances in results if chances],
            recent=[PastGame(*row) for row in recent],
        )

    def delete(self, name: str) -> None:
        """Forget all about a player."""
        key = player_key(name)
        statements = [(f"DELETE FROM {it} WHERE player = ?", [key]) for it in _TABLES_BY_PLAYER]
        self._database.change(("delete", key), *statements)


def enrol(name: str) -> Statement:
    """What puts a player on the list."""
    return "INSERT OR IGNORE INTO players VALUES (?, ?)", (player_key(name), name)
