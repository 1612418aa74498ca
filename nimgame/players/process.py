"""A child process that answers a line with a line, and is never left behind."""

import atexit
import os
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from threading import Lock, Thread

_LONGEST_LINE, _LINES_KEPT = 4000, 60
_SECONDS_TO_END = 1


class Process:
    """Its calls wait for as long as it takes. Another thread ends that with `kill`."""

    def __init__(self, command: list[str] | str, variables: Mapping[str, str]) -> None:
        self.errors: deque[str] = deque(maxlen=_LINES_KEPT)
        """The latest lines of its standard error."""
        self._passes_errors_on, self._lock = False, Lock()
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | variables,
            # With a session of its own it hears no Ctrl-C, and its children can be ended with it.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._child.stdin and self._child.stdout
        self._input, self._output = self._child.stdin, self._child.stdout
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()
        atexit.register(self._close_at_exit)

    def _listen(self) -> None:
        assert self._child.stderr
        with self._child.stderr as stream:
            for line in iter(partial(stream.readline, _LONGEST_LINE), b""):
                with self._lock, suppress(OSError):
                    self.errors.append(text := line.decode(errors="replace"))
                    if self._passes_errors_on:
                        sys.stderr.write(text)

    def pass_errors_on(self) -> None:
        """Copy its standard error to ours, from the start."""
        with self._lock, suppress(OSError):
            self._passes_errors_on = True
            sys.stderr.writelines(self.errors)

    def ask(self, question: str | None) -> str:
        """The next line that it prints after this one, or nothing at all if it has ended."""
        try:
            if question is not None:
                self._input.write(f"{question}\n".encode())
                self._input.flush()
            return self._output.readline(_LONGEST_LINE).decode(errors="replace")
        except (OSError, ValueError):
            return ""

    def kill(self) -> None:
        """End it now, with any children of its own."""
        with suppress(OSError):
            if sys.platform == "win32":
                if self._child.poll() is None:
                    command = ["taskkill", "/F", "/T", "/PID", str(self._child.pid)]
                    flags = subprocess.CREATE_NO_WINDOW
                    subprocess.run(command, capture_output=True, creationflags=flags)
            else:
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()

    def _close_at_exit(self) -> None:
        try:
            self.close()
        except KeyboardInterrupt:
            self.kill()

    def close(self) -> int:
        """Close its input, give it a moment to end, and see that it does. Returns its status."""
        atexit.unregister(self._close_at_exit)
        # The buffer's lock may be held by a thread that is stuck writing, so that is passed by.
        with suppress(OSError, subprocess.TimeoutExpired):
            self._input.raw.close()  # type: ignore[attr-defined]
            self._child.wait(_SECONDS_TO_END)
        self.kill()
        self._listener.join(_SECONDS_TO_END)
        self._output.close()
        return self._child.wait()
