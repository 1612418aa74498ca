"""Where the data file lies, and how the work on it is run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread


class Disk:
    """An ordinary disk. Override `start` where there are no threads, and `in_use` to sync it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def start(self, writing: Callable[[], None]) -> None:
        """Have the writing done, without holding up a frame."""
        Thread(target=writing).start()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Surrounds every use of the file. It may raise OSError, as the use itself may."""
        yield
