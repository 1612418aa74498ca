"""The rounds of Endless and Today, from which the collection of tricks and the best run follow."""

import json
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from nimgame.arcade.endless import Round, Run
from nimgame.arcade.today import rounds_of
from nimgame.arcade.tricks import Trick
from nimgame.engine.reading import whole_number
from nimgame.match.match import Match, pick_seed
from nimgame.storage.store import Store

_ENDLESS = "endless"
_WHERE = "WHERE player = ? AND series = ? AND run = ?"
# A window that has fallen behind changes nothing, so it can never give a heart back.
_KEEP = """INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (player, series, run, number) DO UPDATE
    SET losses = excluded.losses, won = excluded.won, match = excluded.match
    WHERE trick = excluded.trick AND NOT won
    AND losses + (excluded.match = '' AND NOT excluded.won) <= excluded.losses"""


class SavedRun(NamedTuple):
    """Reads and writes the rounds of one run, of one day, or of one trick that is played again."""

    store: Store
    player: str
    series: str
    run: int
    """Tells the runs of a series apart."""
    seed: int

    @classmethod
    def _latest(cls, store: Store, player: str, series: str, is_new: bool) -> "SavedRun":
        run = whole_number("".join(store.arcade.notes(player, f"run {series}")[-1:]))
        if is_new or not (run and 0 < run < 10**9):
            store.arcade.note(player, f"run {series}", str(run := pick_seed()))
        return cls(store, player, series, run, run)

    @classmethod
    def of_endless(
        cls, store: Store, player: str, seed: int | None = None, is_new: bool = False
    ) -> "SavedRun":
        """The player's latest run, or a new one. Those of each seed are saved apart."""
        if seed is None:
            return cls._latest(store, player, _ENDLESS, is_new)
        return cls._latest(store, player, f"{_ENDLESS} {seed}", is_new)._replace(seed=seed)

    @classmethod
    def of_day(cls, store: Store, player: str, day: date) -> "SavedRun":
        """Those of the day's rounds that the player has begun."""
        return cls(store, player, day.isoformat(), 0, day.toordinal())

    @classmethod
    def of_trick(cls, store: Store, player: str, trick: Trick) -> "SavedRun":
        """The one round in which the player has another go at a trick, which is not won yet."""
        saved = cls._latest(store, player, trick.name, is_new=False)
        is_won = any(round_.is_won for round_ in saved.rounds())
        return cls._latest(store, player, trick.name, is_new=True) if is_won else saved

    @property
    def _key(self) -> tuple[str, str, int]:
        return self.player, self.series, self.run

    def rounds(self) -> list[Round]:
        """Those that have been begun, in order."""
        sql = f"SELECT number, trick, is_harder, losses, won FROM rounds {_WHERE} ORDER BY number"
        return [
            Round(number, trick, bool(is_harder), losses, bool(won))
            for number, name, is_harder, losses, won in self.store.database.query(sql, *self._key)
            if (trick := _read(name))
        ]

    def game(self, number: int) -> Match | None:
        """The unfinished game of the round with this number, if it has one."""
        sql = f"SELECT match, player FROM rounds {_WHERE} AND number = ? AND match > ''"
        match = self.store.decoded(self.store.resumed, sql, *self._key, number)
        return match if isinstance(match, Match) and match.winner is None else None

    def keep(self, round_: Round, match: Match) -> None:
        """Save the round with its game as it stands. The game's last move settles the result."""
        number, trick, *standing = round_.after(match)
        game = json.dumps(self.store.encode_match(match)) if match.winner is None else ""
        row = *self._key, number, trick.name, *standing, game
        self.store.database.change(("round", *self._key, number, round_.losses), (_KEEP, row))
        if not game:
            self.store.record(match)


def _read(name: str) -> Trick | None:
    with suppress(ValueError):
        return Trick.named(name)
    return None


def rounds_on(store: Store, player: str, day: date) -> list[Round]:
    """The day's three rounds, as far as the player has come in each."""
    begun = {each.number: each for each in SavedRun.of_day(store, player, day).rounds()}
    return [begun.get(each.number, each) for each in rounds_of(day)]


def collection(store: Store, player: str) -> list[Trick]:
    """The tricks that the player has cracked, in the order in which they did."""
    sql = "SELECT trick FROM rounds WHERE player = ? AND won GROUP BY 1 ORDER BY min(rowid)"
    return [trick for (name,) in store.database.query(sql, player) if (trick := _read(name))]


def best_run(store: Store, player: str, other_than: int = 0) -> tuple[int, int]:
    """The highest `Run.score` among the player's runs of Endless."""
    sql = """SELECT sum(won), sum(won AND is_harder) FROM rounds
        WHERE player = ? AND series GLOB ? AND run != ? GROUP BY series, run"""
    return max(store.database.query(sql, player, f"{_ENDLESS}*", other_than), default=(0, 0))


def run_in_progress(store: Store, player: str) -> Run | None:
    """The player's own run, if it has been begun and has a heart left. Nothing is written."""
    if not store.arcade.notes(player, f"run {_ENDLESS}"):
        return None
    saved = SavedRun.of_endless(store, player)
    run = Run(saved.seed, saved.rounds())
    return run if run.rounds and run.hearts else None
