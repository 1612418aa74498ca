"""The data file: finding it, reading it whole, changing it, and setting it aside."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from nimgame.storage.schema import TABLE_NAMES, TABLES, VERSION

Statement = tuple[str, Sequence[object]]

# How long to wait for another window's lock. Only reading holds the game up.
READ_SECONDS, WRITE_SECONDS = 0.25, 2.0


class NewerFile(Exception):
    """The file is from a later version of the game, and must be left as it is."""


class Damaged(Exception):
    """The file's content is broken, or is not this game's."""

    def __init__(self, file_id: int) -> None:
        self.file_id = file_id


def data_file() -> Path:
    """Where the file is, or will be."""
    if not (folder := os.environ.get("NIMGAME_HOME", "").strip()):
        from platformdirs import user_data_dir

        folder = user_data_dir("nimgame", appauthor=False)
    return Path(folder).expanduser() / "nim.sqlite3"


def empty() -> sqlite3.Connection:
    """The tables, in memory and with nothing in them."""
    copy = _connect(":memory:")
    _prepare(copy)
    return copy


def read(path: Path, wait: float) -> sqlite3.Connection:
    """A sound copy of the file, in memory."""
    if not path.exists():
        return empty()
    copy = _connect(":memory:")
    with _opened(path, wait) as disk, closing(empty()) as model:
        # Reading the version takes the lock, for which `backup` would wait without end.
        disk.execute("BEGIN")
        _version(disk)
        disk.backup(copy)
        disk.execute("COMMIT")
        _prepare(copy)
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",) or _shape(model) - _shape(copy):
            raise sqlite3.DatabaseError("the tables are damaged")
    return copy


def write(path: Path, statements: Iterable[Statement]) -> None:
    """Make all the changes, or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _opened(path, WRITE_SECONDS) as disk:
        disk.execute("BEGIN IMMEDIATE")
        _prepare(disk)
        for statement in statements:
            disk.execute(*statement)
        disk.execute("COMMIT")


def contents(copy: sqlite3.Connection) -> list[Statement]:
    """What adds every row of the copy to a file that lacks it."""
    return [
        (f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        for table in TABLE_NAMES
        for row in copy.execute(f"SELECT * FROM {table}")
    ]


def set_aside(path: Path, damage: Damaged) -> Path | None:
    """Give the damaged file a name that nothing has, unless another window has done so."""
    if not path.exists() or path.stat().st_ino != damage.file_id:
        return None
    return path.rename(path.with_stem(f"damaged-{time.strftime('%Y-%m-%d')}-{new_id()[:8]}"))


def new_id() -> str:
    """A name that no other window or day will come up with."""
    return os.urandom(16).hex()


@contextmanager
def _opened(path: Path, wait: float) -> Iterator[sqlite3.Connection]:
    with closing(_connect(path, wait)) as disk:
        file_id = path.stat().st_ino
        try:
            yield disk
        except sqlite3.DatabaseError as error:
            # Its subclasses blame a lock or the disk, and not the content.
            if type(error) is sqlite3.DatabaseError:
                raise Damaged(file_id) from error
            raise


def _connect(path: Path | str, timeout: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerFile("the data file is from a newer version of the game")
    return version


def _prepare(connection: sqlite3.Connection) -> None:
    if _version(connection) == VERSION:
        return
    if _shape(connection):
        raise sqlite3.DatabaseError("the file is not this game's")
    for statement in (*TABLES, f"PRAGMA user_version = {VERSION}"):
        connection.execute(statement)


def _shape(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    """Every column, with its table."""
    return set(
        connection.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
            "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"
        )
    )
