"""The data file in a browser, where files live only in memory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from nimgame.engine.wording import say
from nimgame.gui.browser.page import Page
from nimgame.storage.disk import Disk


class PageDisk(Disk):
    """Takes the file from the page's storage for each use, and puts it back if it has changed.

    So a tab writes its changes into what the others have saved, as a window does on a desktop.
    """

    def __init__(self, path: Path, page: Page) -> None:
        super().__init__(path)
        self._page = page

    def start(self, writing: Callable[[], None]) -> None:
        # There are no threads, and the tab may be closed at any moment.
        writing()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        if (stored := self._page.load(self.path.name)) is None:
            raise OSError(say("this browser lets the page store nothing"))
        self.path.parent.mkdir(exist_ok=True)
        # In this encoding each byte is one character.
        self.path.write_bytes(before := stored.encode("latin-1", "replace"))
        yield
        # A damaged file has been renamed. It is stored first, so that a failure loses nothing.
        for other in set(self.path.parent.iterdir()) - {self.path}:
            content = other.read_bytes()
            other.unlink()
            self._store(other.name, content)
        if (after := self.path.read_bytes() if self.path.exists() else b"") != before:
            self._store(self.path.name, after)

    def _store(self, name: str, content: bytes) -> None:
        if not self._page.save(name, content.decode("latin-1")):
            raise OSError(say("this browser's storage is full"))
