"""Running jobs that ask programs for moves, and stopping the programs that are late."""

import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, Future, wait
from math import inf

from nimgame.players.programs import Program

SECONDS_TO_LOAD = 30


class Timekeeper:
    """Its clock runs only while it is awake, so a stop or a sleep is charged to nobody."""

    def __init__(self, programs: Sequence[Program], seconds: float) -> None:
        self.programs, self.is_stopping = programs, False
        self.thinking: list[Program] = []
        """Who was thinking at an interruption."""
        self._tick, self._now = min(0.05, seconds / 4), 0.0
        for program in programs:
            program.seconds_to_load, program.seconds_to_move = SECONDS_TO_LOAD, seconds
            program.is_quiet, program.deadline_in = True, self._deadline_in

    def _deadline_in(self, seconds: float) -> float:
        # The clock may be about to jump.
        return self._now + 2 * self._tick + seconds

    def run(
        self, pool: Executor, jobs: Iterable[Callable[[], None]], tell: Callable[[], None]
    ) -> None:
        """Do all the jobs, calling `tell` now and then."""
        futures: list[Future[None]] = []
        try:
            futures.extend(map(pool.submit, jobs))
            looked = time.monotonic()
            while wait(futures, self._tick).not_done:
                earlier, looked = looked, time.monotonic()
                self._now += min(looked - earlier, 2 * self._tick)
                tell()
                self._stop_those_due_by(self._now)
        except BaseException:
            self.thinking = [it for it in self.programs if it.deadline]
            self.is_stopping = True
            while wait([it for it in futures if not it.cancel()], self._tick).not_done:
                self._stop_those_due_by(inf)
            raise
        for future in futures:
            future.result()

    def _stop_those_due_by(self, now: float) -> None:
        for program in self.programs:
            if (deadline := program.deadline) and deadline < now:
                program.stop_for_lateness()
