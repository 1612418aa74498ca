"""Playing a demonstration on the board, beat by beat."""

from collections.abc import Callable, Sequence

from nimgame.coach.demos import Beat
from nimgame.engine.wording import shown
from nimgame.gui.board.base import Verdict


class Demo:
    """Holds each beat long enough to be read, once the board has shown it."""

    def __init__(
        self, beats: Sequence[Beat], then: Callable[[], object], verdict: Verdict | None
    ) -> None:
        self._beats, self.then, self.verdict = list(beats), then, verdict
        self._held = 0.0

    @property
    def beat(self) -> Beat:
        """The one being shown."""
        return self._beats[0]

    @property
    def is_done(self) -> bool:
        """Whether the last beat has had its time."""
        return not self._beats

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether the beat has ended."""
        self._held += seconds
        words = len(shown(self.beat.sentence).split())
        reading = (0.1 if self.beat.move else 0.4) + 0.2 * words * (words > 1)
        if self._held < (self.beat.seconds or reading):
            return False
        self._beats, self._held = self._beats[1:], 0.0
        return True
