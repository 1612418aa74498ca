"""Tables, and the progress of a long run."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from nimgame.engine.wording import say

_PROGRESS_SECONDS = 0.25


def table(rows: Sequence[Sequence[str]], names_at: int | None = 0) -> str:
    """Columns of figures, and perhaps one of names."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    pads = [str.ljust if index == names_at else str.rjust for index in range(len(widths))]
    return "\n".join(
        "  ".join(pad(cell, n) for pad, cell, n in zip(pads, row, widths, strict=True)).rstrip()
        for row in rows
    )


@contextmanager
def progress(games: int) -> Iterator[Callable[[int], None]]:
    """A function to tell how many games are done. A terminal shows it, until the end."""
    line, due = "", time.monotonic() + _PROGRESS_SECONDS
    on_terminal = sys.stderr.isatty()

    def tell(done: int) -> None:
        nonlocal line, due
        if on_terminal and time.monotonic() >= due:
            sentence = "{done:,} of {games:,} games ({share:.0%})"
            line = say(sentence, done=done, games=games, share=done / games)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            due = time.monotonic() + _PROGRESS_SECONDS

    try:
        yield tell
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
