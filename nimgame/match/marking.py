"""Marking players: each is asked for a move in every position."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from nimgame.engine.position import Position, after_legal
from nimgame.engine.rules.base import Move
from nimgame.match.tournament import Entrant
from nimgame.players.errors import StrategyError
from nimgame.players.generator import Generator
from nimgame.players.timekeeper import Timekeeper


class Fault(NamedTuple):
    """A move that threw a win away or, with None, no legal move at all."""

    position: Position
    move: Move | None


class Marking:
    """The positions come smallest first, so a player that is too slow still gets those marked."""

    def __init__(
        self, entrants: Sequence[Entrant], positions: Sequence[Position], seed: int, seconds: float
    ) -> None:
        self.positions, self._seed, self._asked = positions, seed, 0
        self.winnable = {it for it in positions if it.is_winning()}
        self.faults: dict[Entrant, list[Fault]] = {it: [] for it in entrants}
        self.keeper = Timekeeper([it.program for it in entrants if it.program], seconds)

    def run(self, cores: int, tell: Callable[[int], None]) -> None:
        """Ask everyone, telling now and then how many answers there are."""
        with ThreadPoolExecutor(cores) as pool:
            jobs = (partial(self._mark, it) for it in self.faults)
            self.keeper.run(pool, jobs, lambda: tell(self._asked))

    def right(self, entrant: Entrant) -> int:
        """In how many of the winnable positions it kept the win."""
        return len(self.winnable - {it.position for it in self.faults[entrant]})

    def _mark(self, entrant: Entrant) -> None:
        dice = Generator(self._seed)
        try:
            for position in self.positions:
                move = self._move(entrant, position, dice)
                is_slip = (
                    move and position in self.winnable and after_legal(position, move).is_winning()
                )
                if is_slip or not move:
                    self.faults[entrant].append(Fault(position, move))
                self._asked += 1
        finally:
            if entrant.program:
                entrant.program.close()

    def _move(self, entrant: Entrant, position: Position, dice: Generator) -> Move | None:
        player = dice.choice(entrant.player.modes) if entrant.player.modes else entrant.player
        try:
            if player.strategy and not (entrant.is_out or self.keeper.is_stopping):
                return player.strategy.choose(position, dice)
        except StrategyError as error:
            entrant.fail(error)
        return None
