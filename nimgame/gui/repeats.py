"""Keeping impatient input from doing what nobody meant."""

from math import dist, inf

from nimgame.gui.easing import Point

ENTER: Point = (inf, inf)
"""Stands for Enter or Space, as a click in a place of its own."""
_BURST_SECONDS = 0.35
_SAME_PLACE = 12


class RepeatFilter:
    """Knows a click or Enter that merely repeats one which skipped or changed the screen."""

    def __init__(self) -> None:
        self._last: Point | None = None
        self._seconds_left = 0.0

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._seconds_left -= seconds

    def arm(self) -> None:
        """Ignore a quick repeat of the last click or Enter, since its target has gone."""
        self._seconds_left = _BURST_SECONDS

    def is_repeat(self, at: Point | None) -> bool:
        """Take note of a click, of Enter or, with None, of any other key."""
        last, self._last = self._last, at
        if not (at and last and (at == last or dist(at, last) < _SAME_PLACE)):
            self._seconds_left = 0.0
        return self._seconds_left > 0
