"""The data file: finding it, reading it whole, changing it, and setting it aside."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from nimgame.storage import tables
from nimgame.storage.tables import Statement

# How long to wait for another window's lock. Only reading holds the game up.
READ_SECONDS, WRITE_SECONDS = 0.25, 2.0


class Replaced(Exception):
    """The file that the game knew is gone. There may be an empty one, or another, in its place."""


class Damaged(Exception):
    """The file's content is broken, or is not this game's."""

    def __init__(self, file_id: int, rescued: list[Statement]) -> None:
        self.file_id, self.rescued = file_id, rescued


def data_file() -> Path:
    """Where the file is, or will be."""
    if not (folder := os.environ.get("NIMGAME_HOME", "").strip()):
        from platformdirs import user_data_dir

        folder = user_data_dir("nimgame", appauthor=False)
    # Path.expanduser would raise for a user who does not exist.
    return Path(os.path.expanduser(folder), "nim.sqlite3")  # noqa: PTH111


def is_blank(path: Path) -> bool:
    """Whether the file is missing or empty."""
    return not (path.exists() and path.stat().st_size)


def read(path: Path, wait: float, expected: int | None) -> tuple[sqlite3.Connection, int | None]:
    """Copy the file into memory, and give its identity. Raises Replaced if that is unexpected."""
    if is_blank(path):
        if expected is not None:
            raise Replaced
        return tables.empty(), None
    copy = tables.connect()
    with _opened(path, wait) as disk:
        # Reading the identity takes the lock, for which `backup` would wait without end.
        disk.execute("BEGIN")
        identity = _identity(disk, expected)
        disk.backup(copy)
        disk.execute("COMMIT")
        try:
            tables.migrate(copy)
            if tables.is_sound(copy):
                return copy, identity
        except tables.BROKEN:
            pass
        copy.close()
        raise sqlite3.DatabaseError("the tables are damaged")


def write(path: Path, statements: Iterable[Statement], expected: int | None) -> int | None:
    """Make all the changes or none, and give the identity. Raises Replaced if it is unexpected."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _opened(path, WRITE_SECONDS) as disk:
        disk.execute("BEGIN IMMEDIATE")
        _identity(disk, expected)
        tables.migrate(disk)
        for statement in statements:
            disk.execute(*statement)
        identity = tables.identity(disk)
        disk.execute("COMMIT")
    return identity


def set_aside(path: Path, damage: Damaged) -> Path | None:
    """Give the damaged file a name that nothing has, unless another window has done so."""
    if not path.exists() or path.stat().st_ino != damage.file_id:
        return None
    return path.rename(path.with_stem(f"damaged-{time.strftime('%Y-%m-%d')}-{new_id()[:8]}"))


def new_id() -> str:
    """A name that no other window or day will come up with."""
    return os.urandom(16).hex()


def _identity(disk: sqlite3.Connection, expected: int | None) -> int | None:
    if expected not in (None, identity := tables.identity(disk)):
        raise Replaced
    return identity


@contextmanager
def _opened(path: Path, wait: float) -> Iterator[sqlite3.Connection]:
    with closing(tables.connect(path, wait)) as disk:
        file_id = path.stat().st_ino
        try:
            yield disk
        except tables.BROKEN as error:
            # This one blames a lock or the disk, and not the content.
            if isinstance(error, sqlite3.OperationalError):
                raise
            disk.rollback()
            raise Damaged(file_id, tables.salvage(disk)) from error
