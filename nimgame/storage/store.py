"""What the game remembers: preferences, unfinished games and records."""

import json
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from nimgame.arcade.campaign import Campaign
from nimgame.arcade.ladder import GAME, Bookmark
from nimgame.arcade.slips import last_slip
from nimgame.arcade.stages import CAMPAIGN
from nimgame.coach.review import Judged, accuracy, judge
from nimgame.engine.reading import printable
from nimgame.engine.rules.base import Piles
from nimgame.engine.wording import say
from nimgame.match.codes import code_of, read_code
from nimgame.match.match import Jottings, Match
from nimgame.match.setup import NOBODY, WINDOW_MARBLES, Setup
from nimgame.storage import encoding
from nimgame.storage.arcade import ArcadeRecords
from nimgame.storage.database import Database
from nimgame.storage.encoding import encode_game
from nimgame.storage.file import Disk, new_id
from nimgame.storage.players import Players
from nimgame.storage.schema import NAMELESS, hashed_id
from nimgame.storage.tables import Statement


def _recording(match: Match, record_id: str) -> list[Statement]:
    """The SQL statements that record a finished game for each person who is still a player."""
    statements: list[Statement] = []
    judged = judge(match.deal.start, match.moves)
    for seat in match.setup.people:
        kept, chances = accuracy(judged, seat ^ match.deal.first)
        row = {
            "id": record_id,
            "seat": seat,
            "finished": time.time(),
            "game": encode_game(match.setup),
            "opponent": match.setup.players[1 - seat].name,
            "opponent_name": match.names[1 - seat],
            "went_first": seat == match.deal.first,
            "won": seat == match.winner,
            "kept": kept,
            "chances": chances,
            "code": code_of(match),
            "helped": match.helped,
        }
        sql = f"""REPLACE INTO games (player, source, {", ".join(row)})
            SELECT player, source, {", ".join("?" * len(row))} FROM players WHERE player = ?"""
        # It is drawn at the first game, so copies of a file with a class list each draw their own.
        source = "UPDATE players SET source = ? WHERE player = ? AND source = ''"
        player = match.setup.ids[seat]
        statements += [(source, (f"f{new_id()[:7]}", player)), (sql, [*row.values(), player])]
    return statements


T = TypeVar("T")
_DROP_OLD_LINKS = """DELETE FROM unfinished WHERE rowid IN (SELECT rowid FROM unfinished
    WHERE player = ? AND link > '' ORDER BY rowid DESC LIMIT -1 OFFSET 10)"""


class Store:
    """Reads and writes the game's own objects. No call fails, or waits for a write."""

    def __init__(self, disk: Disk, campaign: Campaign = CAMPAIGN) -> None:
        self.database, self.campaign = Database(disk), campaign
        self.players = Players(self.database)
        self.arcade = ArcadeRecords(self.database, campaign)
        self._window_id = new_id()
        self._has_told = False
        self._record_ids: WeakKeyDictionary[Match, dict[int, str]] = WeakKeyDictionary()
        """By game number. An undo reopens a game, and its next end replaces the one on record."""
        self._links: WeakKeyDictionary[Match, str] = WeakKeyDictionary()
        """For a match that a link has opened, an id for that link."""

    def decoded(self, decode: Callable[..., T], sql: str, *values: object) -> T | None:
        """Decode the first readable JSON value that the query finds.

        Further columns are passed to `decode` after it. The player is told once if any value is
        unreadable.
        """
        for text, *others in self.database.query(sql, *values):
            try:
                # SQLite refuses very deep nesting, which in a browser would end Python itself.
                ((is_valid,),) = self.database.query("SELECT json_valid(?)", text)
                return decode(json.loads(text if is_valid else ""), *others)
            except encoding.UNREADABLE:
                if not self._has_told:
                    self.database.notices.append(
                        say("A saved game or setting cannot be read, so it is left out.")
                    )
                self._has_told = True
        return None

    def preferences(self) -> dict[str, Any]:
        """Every remembered value, by name."""
        names = self.database.query("SELECT name FROM preferences")
        sql = "SELECT value FROM preferences WHERE name = ?"
        return {name: self.decoded(lambda value: value, sql, name) for (name,) in names}

    def remember(self, name: str, value: object) -> None:
        """Remember a value that JSON can hold."""
        row = name, json.dumps(value)
        self.database.change(("preference", name), ("REPLACE INTO preferences VALUES (?, ?)", row))

    def last_setup(self) -> Setup | None:
        """The setup that was last started."""
        return self.decoded(
            encoding.decode_setup, "SELECT value FROM preferences WHERE name = 'setup'"
        )

    def last_player(self) -> str:
        """The id of whoever played last. Before version 4, only the last setup named them."""
        if isinstance(player := self.preferences().get("player"), str):
            return player
        last = self.last_setup()
        return next(iter(self.players.called(last.person if last else "")), NAMELESS)

    def remember_setup(self, setup: Setup) -> None:
        """Have Setup open with this next time."""
        if encoding.can_store(setup):
            self.remember("setup", encoding.encode_setup(setup))

    def unfinished(self, player: str | None = None) -> Match | Bookmark | None:
        """The latest unfinished game or stage that this player is in, or else of anybody's."""
        sql = """SELECT match, player, partner FROM unfinished
            WHERE ifnull(?1, player) = player OR (?1 > '' AND ?1 = partner) ORDER BY rowid DESC"""
        return self.decoded(self.resumed, sql, player)

    def resumed(self, data: dict[str, Any], player: str, partner: str = NOBODY) -> Match | Bookmark:
        """Decode a saved game, with its players' current names, or a stage's bookmark."""
        if "stage" in data:
            return Bookmark(self.campaign.stages[data["stage"]].number, player)
        match = self.decode_match(data)
        seats = dict(zip(match.setup.people, (player, partner), strict=False))
        match.reseat(self.players.seated(replace(match.setup, ids=(seats.get(0), seats.get(1)))))
        return match

    def encode_match(self, match: Match) -> dict[str, Any]:
        """The match as a JSON value, with the id of its record if it has been finished before."""
        data = encoding.encode_match(match, self._record_id(match))
        return data | {"link": self._links.get(match, "")}

    def decode_match(self, data: dict[str, Any]) -> Match:
        """The match that `encode_match` wrote. Finishing it again replaces its record."""
        match, record_id = encoding.decode_match(self.campaign, data)
        self._record_ids[match] = {match.deal.number: record_id}
        self._links[match] = printable(data.get("link", ""))[:100]
        return match

    def _record_id(self, match: Match) -> str:
        return self._record_ids.get(match, {}).get(match.deal.number, "")

    def linked_game(self, match: Match) -> Match:
        """The saved game of the link that has dealt this match, or else the match itself.

        Each link's game is saved apart, so that opening one never replaces another game.
        """
        setup = match.setup
        link = hashed_id(encoding.encode_setup(replace(setup, names=("", ""))), match.moves)
        player = next((setup.ids[seat] or NOBODY for seat in setup.people), NOBODY)
        sql = "SELECT match, player, partner FROM unfinished WHERE player = ? AND link = ?"
        saved = self.decoded(self.resumed, sql, player, link)
        self._links[match] = link
        return saved if isinstance(saved, Match) else match

    def players_since(self, moment: float) -> set[str]:
        """The players who have made a move since this time, in seconds since the epoch."""
        sql = """SELECT player FROM unfinished WHERE saved > ?1
            UNION SELECT player FROM games WHERE finished > ?1"""
        return {player for (player,) in self.database.query(sql, moment)}

    def will_keep(self, match: Match) -> bool:
        """Whether the match will be there after a restart."""
        return encoding.can_store(match.setup) and not self.database.fault

    def bookmark(self, bookmark: Bookmark) -> None:
        """Have Continue open this stage, at its step."""
        self._keep_unfinished({"stage": bookmark.stage}, bookmark.player)

    def _keep_unfinished(
        self, value: object, player: str, partner: str = NOBODY, link: str = ""
    ) -> None:
        row = player, self._window_id, time.time(), json.dumps(value), partner, link
        save = "REPLACE INTO unfinished VALUES (?, ?, ?, ?, ?, ?)", row
        self.database.change(("unfinished", player, link), save, (_DROP_OLD_LINKS, [player]))

    def stage_game(self, player: str, stage: int) -> Match | None:
        """The game that the player has left unfinished in a stage, whatever they played since."""
        sql = "SELECT match, player FROM stage_games WHERE player = ? AND stage = ?"
        match = self.decoded(self.resumed, sql, player, stage)
        if not isinstance(match, Match) or match.setup.stage != stage:
            return None
        return None if self.campaign.stages[stage].game_index(match.setup.step) is None else match

    def puzzle_jottings(self, player: str, stage: int, step: str) -> tuple[Piles, Jottings] | None:
        """The piles that the player left at this step, and what they had tied or marked."""
        sql = "SELECT value FROM notes WHERE player = ? AND kind = ?"
        return self.decoded(encoding.decode_puzzle, sql, player, f"puzzle {stage} {step}")

    def keep_puzzle(
        self, player: str, stage: int, step: str, saved: tuple[Piles, Jottings] | None
    ) -> None:
        """Save a puzzle's board with its ties and marks, in place of any other of that stage."""
        drop = "DELETE FROM notes WHERE player = ? AND kind GLOB ?", (player, f"puzzle {stage} *")
        row = player, f"puzzle {stage} {step}", json.dumps(saved, separators=(",", ":"))
        save = [("INSERT INTO notes VALUES (?, ?, ?)", row)] if saved else []
        self.database.change(("puzzle", player, stage), drop, *save)

    def latest_slip(self, player: str, stage: int) -> Judged | None:
        """The slip with which the player lost their latest game in a stage, if they did."""
        sql = """SELECT json_quote(code), went_first, won FROM games WHERE player = ? AND game = ?
            ORDER BY finished DESC, rowid DESC LIMIT 1"""

        def slip(code: str, went_first: int, won: int) -> Judged | None:
            return None if won else last_slip(*read_code(code, WINDOW_MARBLES), 1 - went_first)

        return self.decoded(slip, sql, player, f"{GAME}:{stage}")

    def drop_stage_game(self, player: str, stage: int) -> None:
        """Forget the player's unfinished game in a stage."""
        sql = "DELETE FROM stage_games WHERE player = ? AND stage = ?"
        self.database.change(("stage_game", player, stage), (sql, (player, stage)))

    def record(self, match: Match, *others: Statement) -> None:
        """Put a finished game in its people's records, as one change with any other statements."""
        record_id = self._record_id(match) or new_id()
        self._record_ids[match] = {match.deal.number: record_id}
        rows = [] if match.deal.borrowed_moves else _recording(match, record_id)
        self.database.change(
            ("finished", record_id, *filter(None, match.setup.ids)), *rows, *others
        )

    def keep(self, match: Match) -> None:
        """Save the game as it stands: as its people's unfinished one, or in the records."""
        if not encoding.can_store(match.setup):
            return
        if None in match.setup.ids:
            match.reseat(self.players.seated(match.setup))
        setup, stage = match.setup, match.setup.stage
        player, partner, *_ = *(setup.ids[seat] or NOBODY for seat in setup.people), NOBODY, NOBODY
        link = self._links.get(match, "")
        if match.winner is not None:
            # Another window's game of the same player is left alone.
            sql = "DELETE FROM unfinished WHERE player = ? AND link = ? AND window_id = ?"
            self.record(match, (sql, (player, link, self._window_id)))
            if stage:
                self.drop_stage_game(player, stage)
        elif stage:
            row = player, stage, json.dumps(self.encode_match(match))
            save = "REPLACE INTO stage_games VALUES (?, ?, ?)", row
            self.database.change(("stage_game", player, stage), save)
            self.bookmark(Bookmark(stage, player))
        else:
            self._keep_unfinished(self.encode_match(match), player, partner, link)
