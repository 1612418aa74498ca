"""The people who play here or have handed in: adding, renaming and forgetting them."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from nimgame.arcade.characters import CHILDREN
from nimgame.engine.errors import NimError
from nimgame.engine.wording import say
from nimgame.match.setup import DEFAULT_NAME, name_key
from nimgame.storage import encoding
from nimgame.storage.database import Database
from nimgame.storage.file import new_id
from nimgame.storage.schema import TABLES_BY_PLAYER
from nimgame.storage.tables import Statement

_NOTE = "REPLACE INTO notes VALUES (?, ?, ?)"


class Pupils:
    """Everyone in the records, as a class."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def by_key(self) -> dict[str, str]:
        """Every player's name as they first wrote it, by its `name_key`."""
        return dict(self._database.query("SELECT player, name FROM players ORDER BY player"))

    def names(self) -> list[str]:
        """Every player's name."""
        return [*self.by_key().values()]

    def knows(self, name: str) -> bool:
        """Whether anybody goes by this name."""
        return name_key(name) in self.by_key()

    def spare_name(self) -> str:
        """A name for a newcomer who types none."""
        names = (f"{DEFAULT_NAME} {number}" for number in count(2))
        return next(it for it in names if not self.knows(it))

    def share_the_device(self) -> bool:
        """Whether somebody has been added beside another. A new name in Setup is not that."""
        was_added = self._database.query("SELECT 1 FROM notes WHERE kind = 'face' LIMIT 1")
        return bool(was_added) and len(self.by_key()) > 1

    def add(self, names: Iterable[str]) -> None:
        """List those who are new, each with a look that few others have."""
        faces = dict(self._database.query("SELECT player, value FROM notes WHERE kind = 'face'"))
        known, statements = self.by_key(), []
        worn = Counter(faces.get(it, next(iter(CHILDREN))) for it in known)
        for name in (it for it in names if name_key(it) not in known):
            worn[face := min(CHILDREN, key=worn.__getitem__)] += 1
            statements += [enrol(name), (_NOTE, (name_key(name), "face", face))]
        self._database.change(new_id(), *statements)

    def rename(self, name: str, new_name: str) -> None:
        """Move all that is theirs. The new name may be on the list, if it has done nothing."""
        old, new, query = name_key(name), name_key(new_name), self._database.query
        tables = [it for it in TABLES_BY_PLAYER if it != "players"]
        theirs = (f"SELECT 1 FROM {it} WHERE player = ?" for it in tables if it != "notes")
        if new != old and any(query(sql, new) for sql in theirs):
            raise NimError(say("{name} has records already. Choose another name", name=new_name))
        statements: list[Statement] = [
            ("DELETE FROM players WHERE player IN (?, ?)", (old, new)),
            enrol(new_name),
            *(
                (f"UPDATE OR REPLACE {it} SET player = ? WHERE player = ?", (new, old))
                for it in tables
            ),
            # Their own device may go on handing in under the old name.
            (_NOTE, (new, "alias", old)),
            (
                "UPDATE games SET opponent_name = ? WHERE opponent_name = ? AND opponent = 'human'",
                (new_name, name),
            ),
        ]
        saved = [("unfinished", "match"), ("stage_games", "match"), ("preferences", "value")]
        for table, column in saved:
            for (text,) in query(f"SELECT {column} FROM {table}"):
                with suppress(*encoding.UNREADABLE):
                    if changed := encoding.renamed(encoding.parsed(text), name, new_name):
                        sql = f"UPDATE {table} SET {column} = ? WHERE {column} = ?"
                        statements.append((sql, (json.dumps(changed), text)))
        self._database.change(new_id(), *statements)

    def has_played(self, name: str) -> bool:
        """Whether the player has finished a game, or a step of the ladder."""
        queries = (f"SELECT 1 FROM {it} WHERE player = ? LIMIT 1" for it in ("games", "steps"))
        return any(self._database.query(sql, name_key(name)) for sql in queries)

    def delete(self, name: str) -> None:
        """Forget all about a player."""
        key = name_key(name)
        statements = [(f"DELETE FROM {it} WHERE player = ?", [key]) for it in TABLES_BY_PLAYER]
        self._database.change(("delete", key), *statements)


def enrol(name: str) -> Statement:
    """The SQL statement that adds a player to the list."""
    return "INSERT OR IGNORE INTO players VALUES (?, ?)", (name_key(name), name)
