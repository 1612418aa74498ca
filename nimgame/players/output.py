"""Reading lines from a pipe without ever being stuck in a read."""

import os
import select
import sys
import time
from collections.abc import Callable
from typing import IO

LONGEST_LINE = 4000
_LOOK_EVERY = 0.05


class Output:
    """What a child process prints."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe, self._unread, self._has_ended = pipe, b"", False
        if sys.platform != "win32":
            self._poll = select.poll()
            self._poll.register(pipe, select.POLLIN)

    def _is_ready(self, seconds: float) -> bool:
        if sys.platform != "win32":
            return bool(self._poll.poll(1000 * seconds))
        import _winapi
        import msvcrt

        # Windows can only look at a pipe. Most answers come before a sleep would be over.
        began = time.perf_counter()
        handle = msvcrt.get_osfhandle(self._pipe.fileno())
        try:
            while not _winapi.PeekNamedPipe(handle, 0)[0]:
                if (waited := time.perf_counter() - began) >= seconds:
                    return False
                time.sleep(0.001 * (waited > 0.002))
        except BrokenPipeError:
            pass
        return True

    def _read(self, seconds: float) -> bool:
        if self._has_ended or not self._is_ready(seconds):
            return False
        self._unread += (data := os.read(self._pipe.fileno(), LONGEST_LINE))
        self._has_ended = not data
        return bool(data)

    def line(self, has_gone: Callable[[], bool]) -> str:
        """The next line; or what there is of one, once the pipe or its writer has gone."""
        while b"\n" not in self._unread and len(self._unread) < LONGEST_LINE:
            if (
                not self._read(_LOOK_EVERY)
                and (self._has_ended or has_gone())
                and not self._read(0)
            ):
                break
        line, end, self._unread = self._unread.partition(b"\n")
        return (line + end).decode(errors="replace")

    def has_more(self, seconds: float) -> bool:
        """Whether anything is unread, or comes within this time."""
        return bool(self._unread) or self._read(seconds)

    def rest(self) -> str:
        """All that has come and is unread."""
        rest, self._unread = self._unread, b""
        return rest.decode(errors="replace")

    def close(self) -> None:
        """Let go of the pipe."""
        self._pipe.close()
