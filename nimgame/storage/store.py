"""What the game remembers: preferences, unfinished games and records."""

import json
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from nimgame.arcade.campaign import Campaign
from nimgame.arcade.ladder import Bookmark
from nimgame.arcade.stages import CAMPAIGN
from nimgame.engine.wording import say
from nimgame.match.match import Match
from nimgame.match.setup import Setup, name_key
from nimgame.storage import encoding
from nimgame.storage.arcade import ArcadeRecords
from nimgame.storage.database import Database
from nimgame.storage.disk import Disk
from nimgame.storage.file import new_id
from nimgame.storage.pupils import Pupils, enrol

T = TypeVar("T")


class Store:
    """Reads and writes the game's own objects. No call fails, or waits for a write."""

    def __init__(self, disk: Disk, campaign: Campaign = CAMPAIGN) -> None:
        self.database, self.campaign = Database(disk), campaign
        self.pupils = Pupils(self.database)
        self.arcade = ArcadeRecords(self.database, campaign)
        self.window_id = new_id()
        self._has_told = False
        self._record_ids: WeakKeyDictionary[Match, dict[int, str]] = WeakKeyDictionary()
        """By game number. An undo reopens a game, and its next end replaces the one on record."""

    def decoded(self, decode: Callable[[Any], T], sql: str, *values: object) -> T | None:
        """The first of the query's JSON texts that can be read. Any other is told of, once."""
        for (text,) in self.database.query(sql, *values):
            try:
                return decode(encoding.parsed(text))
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

    def remember_setup(self, setup: Setup) -> None:
        """Have Setup open with this next time."""
        if encoding.can_store(setup):
            self.remember("setup", encoding.encode_setup(setup))

    def unfinished(self, name: str | None = None) -> Match | Bookmark | None:
        """This player's unfinished game or stage or, given no name, the latest of anybody's."""
        sql = "SELECT match FROM unfinished WHERE player = ifnull(?, player) ORDER BY rowid DESC"
        decode = partial(encoding.decode_unfinished, self.campaign)
        if found := self.decoded(decode, sql, name and name_key(name)):
            match, record_id = found
            if isinstance(match, Match):
                self._record_ids[match] = {match.deal.number: record_id}
            return match
        return None

    def left_in(self, window_id: str) -> Match | Bookmark | None:
        """The unfinished game that an earlier window saved last, unless another has since."""
        sql = "SELECT player FROM unfinished WHERE window_id = ? ORDER BY rowid DESC"
        return next((self.unfinished(it) for (it,) in self.database.query(sql, window_id)), None)

    def will_keep(self, match: Match) -> bool:
        """Whether the match will be there after a restart."""
        return encoding.can_store(match.setup) and not self.database.fault

    def bookmark(self, bookmark: Bookmark) -> None:
        """Have Continue open this stage, at its step."""
        self._keep_unfinished([bookmark.name], bookmark._asdict())

    def _keep_unfinished(self, owners: list[str], value: object) -> None:
        row = name_key("".join(owners)), self.window_id, time.time(), json.dumps(value)
        save = "REPLACE INTO unfinished VALUES (?, ?, ?, ?)", row
        self.database.change(("unfinished", row[0]), *map(enrol, owners), save)

    def stage_game(self, name: str, stage: int) -> Match | None:
        """The game that the player has left unfinished in a stage, whatever they played since."""
        sql = "SELECT match FROM stage_games WHERE player = ? AND stage = ?"
        found = self.decoded(
            partial(encoding.decode_match, self.campaign), sql, name_key(name), stage
        )
        if not found or found[0].setup.stage != stage:
            return None
        if self.campaign.stages[stage].game_index(found[0].setup.step) is None:
            return None
        self._record_ids[found[0]] = {found[0].deal.number: found[1]}
        return found[0]

    def drop_stage_game(self, name: str, stage: int) -> None:
        """Forget the player's unfinished game in a stage."""
        key = name_key(name), stage
        sql = "DELETE FROM stage_games WHERE player = ? AND stage = ?"
        self.database.change(("stage_game", key), (sql, key))

    def keep(self, match: Match) -> None:
        """Save the game as it stands: as its first person's unfinished one, or in the records."""
        # Imported late, since it needs the coach and the lessons, which the launch does not.
        from nimgame.storage import records

        if not encoding.can_store(match.setup):
            return
        owners, stage = list(records.people(match).values())[:1], match.setup.stage
        player = name_key("".join(owners))
        record_id = self._record_ids.get(match, {}).get(match.deal.number, "")
        if match.winner is not None:
            # Another window's game under the same name is left alone.
            sql = "DELETE FROM unfinished WHERE player = ? AND window_id = ?"
            record_id = record_id or new_id()
            self._record_ids[match] = {match.deal.number: record_id}
            entries = [] if match.deal.borrowed_moves else records.entries(match, record_id)
            drop = sql, (player, self.window_id)
            self.database.change(("finished", record_id, player), *entries, drop)
            if stage:
                self.drop_stage_game(player, stage)
        elif stage:
            row = player, stage, json.dumps(encoding.encode_match(match, record_id))
            save = "REPLACE INTO stage_games VALUES (?, ?, ?)", row
            self.database.change(("stage_game", row[:2]), save)
            self.bookmark(Bookmark(stage, *owners))
        else:
            self._keep_unfinished(owners, encoding.encode_match(match, record_id))
