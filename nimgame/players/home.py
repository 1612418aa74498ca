"""Where an entry lives."""

from pathlib import Path
from typing import NamedTuple


class Home(NamedTuple):
    """What a player of a tournament or a check needs beside its file."""

    shown: str
    """What messages call the file, which may really lie in a temporary folder."""
    root: Path | None
    """The folder that is all its own, or None if it lies among classmates' files."""
    folder: Path
    """Its working folder."""
    helpers: tuple[Path, ...] = ()
