"""The database as the game sees it: always there, and always quick."""

import sqlite3
from collections import deque
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

from nimgame.storage import file
from nimgame.storage.file import Statement
from nimgame.storage.writer import Writer


class Database:
    """A copy in memory answers every query. Each change goes to it, and then to the file.

    So whatever is wrong with the file, the game works as usual until it closes.
    """

    def __init__(self, path: Path) -> None:
        self.notices: deque[str] = deque()
        """What the player has yet to be told."""
        self.is_saving = True
        self._path, self._has_failed = path, False
        self._copy = file.empty()
        self._writer = Writer(lambda changes: self._attempt(lambda: file.write(path, changes)))
        self.reload()

    def reload(self) -> None:
        """Catch up with other windows, unless that would drop changes that are not yet saved."""

        def replace_the_copy() -> None:
            old, self._copy = self._copy, file.read(self._path)
            old.close()

        if not self._writer.is_behind:
            self._attempt(replace_the_copy)

    def query(self, sql: str, *values: object) -> list[Any]:
        """The rows that a query finds."""
        return self._copy.execute(sql, values).fetchall()

    def change(self, key: Hashable, *statements: Statement) -> None:
        """Make a change, which does all that an earlier one with the same key did."""
        for statement in statements:
            self._copy.execute(*statement)
        self._writer.put(key, statements)

    def flush(self) -> None:
        """Wait until every change is saved, or has failed once more."""
        self._writer.finish()

    def close(self) -> None:
        """Flush, and let go of the copy."""
        self.flush()
        self._copy.close()

    def _attempt(self, action: Callable[[], None]) -> bool:
        """Use the file, after setting it aside if it is damaged. Returns whether that worked."""
        try:
            try:
                action()
            except sqlite3.DatabaseError as error:
                if not file.is_damage(error):
                    raise
                kept = file.set_aside(self._path)
                self.notices.append(
                    f"The saved data was damaged, so it starts afresh. The old file is {kept}"
                )
                action()
        except (sqlite3.Error, OSError, file.NewerFile) as error:
            if not self._has_failed:
                cause = getattr(error, "strerror", None) or error
                self.notices.append(f"You can play, but the game is not saving: {cause}.")
            self._has_failed, self.is_saving = True, False
            return False
        self.is_saving = True
        return True
