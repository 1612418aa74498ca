"""The database as the game sees it: always there, and always quick."""

import sqlite3
from collections import deque
from collections.abc import Hashable
from pathlib import Path
from typing import Any

from nimgame.storage import file
from nimgame.storage.file import Statement
from nimgame.storage.writer import Writer

_RETRY_SECONDS = 2
_FAULTS = sqlite3.Error, OSError, file.NewerFile


class Database:
    """A copy in memory answers every query. Each change goes to it, and then to the file.

    So whatever is wrong with the file, the game works as usual until it closes.
    """

    def __init__(self, path: Path) -> None:
        self.notices: deque[str] = deque()
        """What the player has yet to be told."""
        self.fault = ""
        """Why the file cannot be used, for as long as it cannot."""
        self._path, self._copy, self._writer = path, file.empty(), Writer(self._write)
        self._has_read = self._must_refill = False
        self._until_retry: float = _RETRY_SECONDS
        self.reload()

    def reload(self, wait: float = file.READ_SECONDS) -> None:
        """Catch up with other windows, unless that would drop what is not yet in the file."""
        if self._writer.is_behind or self._must_refill:
            return
        try:
            old, self._copy = self._copy, file.read(self._path, wait)
        except file.Damaged as damage:
            self._set_aside(damage)
        except _FAULTS as error:
            self._give_up(error)
        else:
            old.close()
            self._has_read = True

    def query(self, sql: str, *values: object) -> list[Any]:
        """The rows that a query finds."""
        return self._copy.execute(sql, values).fetchall()

    def change(self, key: Hashable, *statements: Statement) -> None:
        """Make a change, which does all that an earlier one with the same key did."""
        for statement in statements:
            self._copy.execute(*statement)
        self._writer.put(key, statements)

    def update(self, seconds: float) -> None:
        """Let time pass, and now and then try again whatever has failed."""
        self._until_retry -= seconds
        if self._until_retry <= 0:
            self._until_retry = _RETRY_SECONDS
            self._refill()
            self._writer.retry()
            if not self._has_read:
                self.reload(wait=0)

    def flush(self) -> None:
        """Wait until every change is saved, or has failed once more."""
        self._writer.finish()
        if self._refill():
            self._writer.finish()

    def close(self) -> None:
        """Flush, and let go of the copy."""
        self.flush()
        self._copy.close()

    def _refill(self) -> bool:
        """Give the file that replaces a damaged one all that the copy knows."""
        needed, self._must_refill = self._must_refill, False
        if needed:
            self._writer.put("everything", file.contents(self._copy))
        return needed

    def _write(self, statements: list[Statement]) -> bool:
        """Returns whether the changes were saved. This alone runs in the writer's thread."""
        try:
            file.write(self._path, statements)
        except file.Damaged as damage:
            self._set_aside(damage)
        except _FAULTS as error:
            self._give_up(error)
        else:
            self.fault = ""
            return True
        return False

    def _set_aside(self, damage: file.Damaged) -> None:
        try:
            kept = file.set_aside(self._path, damage)
        except OSError as error:
            self._give_up(error)
            return
        self._must_refill = True
        if kept:
            self.notices.append(
                f"The data file was damaged, so a new one is begun. The old one is {kept}"
            )

    def _give_up(self, error: Exception) -> None:
        """Say so, once for as long as saving goes on failing."""
        told, self.fault = bool(self.fault), str(getattr(error, "strerror", None) or error)
        if not told:
            unread = "" if self._has_read else "The saved data cannot be read. "
            self.notices.append(f"{unread}You can play, but the game is not saving: {self.fault}.")
