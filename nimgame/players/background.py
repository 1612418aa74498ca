"""A user's player for the window, which must go on while it thinks."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from copy import copy
from threading import Thread
from typing import Any

from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.players import Player
from nimgame.players.generator import Generator
from nimgame.players.hosted import HostedFile
from nimgame.players.programs import Program
from nimgame.players.strategies import Poll, Strategy
from nimgame.players.user_file import FileStrategy


class Background(Strategy):
    """Waits for a program in a thread, one job at a time."""

    def __init__(self, program: Program) -> None:
        super().__init__(program.choose)
        self._program = program
        self._job: Future[Any] | None = None

    def _begin(self, work: Callable[[], object]) -> Future[Any]:
        def run() -> None:
            try:
                job.set_result(work())
            except Exception as error:
                job.set_exception(error)

        job: Future[Any] = Future()
        self._job = job
        Thread(target=run, daemon=True).start()
        return job

    def load(self) -> None:
        self.cancel()
        self._begin(self._program.load)

    def check(self) -> None:
        if self._job and self._job.done():
            job, self._job = self._job, None
            job.result()

    def ask(self, position: Position, dice: Generator) -> Poll:
        # An answer that comes too late must not move the match's dice.
        own_dice = copy(dice)
        thinking: list[Future[Move]] = []

        def poll() -> Move | None:
            self.check()
            if self._job:
                return None
            if not thinking:
                thinking.append(self._begin(lambda: self.choose(position, own_dice)))
                return None
            dice.state = own_dice.state
            return thinking[0].result()

        return poll

    def cancel(self) -> None:
        job, self._job = self._job, None
        if job and not job.done():
            # The thread may be just starting the process.
            while not job.done():
                self._program.kill()
                wait([job], timeout=0.01)
            self._program.close()

    def close(self) -> None:
        self.cancel()
        self._program.kill()
        self._program.close()


def in_background(player: Player, seed: int | None = None) -> Player:
    """The player, in a process of its own if it is a user's."""
    if isinstance(program := player.strategy, FileStrategy):
        program = HostedFile(program.path, program.name, seed, solver=True)
    return player._replace(strategy=Background(program)) if isinstance(program, Program) else player
