"""Writing in the background, so that a slow or locked disk never holds up a frame."""

from collections.abc import Callable, Hashable, Sequence
from itertools import chain
from threading import Event, Lock

from nimgame.storage.tables import Statement


class Writer:
    """Saves changes in order. Those that fail wait for the next try."""

    def __init__(
        self, save: Callable[[list[Statement]], bool], launch: Callable[[Callable[[], None]], None]
    ) -> None:
        self._save, self._launch = save, launch
        self._waiting: dict[Hashable, Sequence[Statement]] = {}
        self._lock = Lock()
        self._idle = Event()
        self._idle.set()
        self._asked = False

    @property
    def is_behind(self) -> bool:
        """Whether any change has yet to be saved."""
        return bool(self._waiting)

    def put(self, key: Hashable, statements: Sequence[Statement], first: bool = False) -> None:
        """Save a change, in place of any with the same key that still waits."""
        with self._lock:
            self._waiting.pop(key, None)
            change = {key: statements}
            self._waiting = change | self._waiting if first else self._waiting | change
        self._start()

    def retry(self) -> None:
        """Try again, if anything is waiting."""
        if self.is_behind:
            self._start()

    def catch_up(self, seconds: float) -> None:
        """Give a write that is under way this long to end."""
        self._idle.wait(seconds)

    def finish(self) -> None:
        """Give what is waiting one more try, and wait for that."""
        if self.is_behind:
            self._start()
            self._idle.wait()

    def _start(self) -> None:
        with self._lock:
            self._asked, was_idle = True, self._idle.is_set()
            self._idle.clear()
        if was_idle:
            self._launch(self._run)

    def _run(self) -> None:
        try:
            self._save_all()
        except BaseException:
            self._idle.set()
            raise

    def _save_all(self) -> None:
        while True:
            with self._lock:
                if not (self._asked and self._waiting):
                    self._idle.set()
                    return
                self._asked, batch = False, dict(self._waiting)
            if self._save(list(chain(*batch.values()))):
                with self._lock:
                    # A change that was replaced meanwhile is another object, and goes on waiting.
                    waiting = self._waiting.items()
                    self._waiting = {key: it for key, it in waiting if batch.get(key) is not it}
