"""What the game remembers: preferences, unfinished games and records."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from nimgame.match.match import Match
from nimgame.match.setup import Setup
from nimgame.storage import encoding
from nimgame.storage.arcade import ArcadeRecords
from nimgame.storage.database import Database
from nimgame.storage.records import Records, player_key

T = TypeVar("T")


class Store:
    """Reads and writes the game's own objects. No call fails, or waits for a write."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.records = Records(self.database)
        self.arcade = ArcadeRecords(self.database)
        self._writer_id = os.urandom(8).hex()

    def _decoded(self, decode: Callable[[Any], T], sql: str, *values: object) -> T | None:
        """The first of the query's JSON texts that can be read."""
        for (text,) in self.database.query(sql, *values):
            try:
                return decode(json.loads(text))
            except encoding.UNREADABLE:
                continue
        return None

    def preference(self, name: str, decode: Callable[[Any], T]) -> T | None:
        """A remembered value, if there is one that `decode` accepts."""
        return self._decoded(decode, "SELECT value FROM preferences WHERE name = ?", name)

    def remember(self, name: str, value: object) -> None:
        """Remember a value that JSON can hold."""
        row = name, json.dumps(value)
        self.database.change(("preference", name), ("REPLACE INTO preferences VALUES (?, ?)", row))

    def last_setup(self) -> Setup | None:
        """The setup that was last started."""
        return self.preference("setup", encoding.decode_setup)

    def remember_setup(self, setup: Setup) -> None:
        """Have Setup open with this next time."""
        if encoding.can_store(setup):
            self.remember("setup", encoding.encode_setup(setup))

    def unfinished(self, name: str | None = None) -> Match | None:
        """This player's unfinished game, or else the latest of anybody's."""
        sql = "SELECT match FROM unfinished WHERE player = ifnull(?, player) ORDER BY saved DESC"
        return self._decoded(encoding.decode_match, sql, name and player_key(name))

    def keeps(self, match: Match) -> bool:
        """Whether the match will be there after a restart."""
        return encoding.can_store(match.setup) and self.database.is_saving

    def keep(self, match: Match) -> None:
        """Save the game as it stands: as its player's unfinished one, or in the records."""
        if not encoding.can_store(match.setup):
            return
        humans = [name for seat, name in enumerate(match.names) if match.is_human(seat)]
        player = player_key(humans[0]) if humans else ""
        if match.winner is None:
            row = player, self._writer_id, time.time(), json.dumps(encoding.encode_match(match))
            statement = "REPLACE INTO unfinished VALUES (?, ?, ?, ?)", row
            self.database.change(("unfinished", player), statement)
            return
        if not match.given:
            # An undo reopens the game under this id, so that its next end replaces this one.
            match.record = match.record or os.urandom(16).hex()
        # Another window's game under the same name is left alone.
        done = "DELETE FROM unfinished WHERE player = ? AND writer = ?", (player, self._writer_id)
        self.database.change(("finished", match.record, player), *self.records.entries(match), done)
