"""Playing a demonstration on the board, beat by beat."""

import re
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

    def advance(self, seconds: float, is_being_said: bool) -> bool:
        """Let time pass. Returns whether the beat has ended."""
        self._held += seconds
        # In Chinese, about two characters make a word.
        words = len(
            re.findall(r"[\u4e00-\u9fff]{2}|[^\s\u4e00-\u9fff]+", shown(self.beat.sentence))
        )
        reading = (0.1 if self.beat.move else 0.4) + 0.2 * words * (words > 1)
        if self._held < (self.beat.seconds or reading) or is_being_said:
            return False
        self._beats, self._held = self._beats[1:], 0.0
        return True
