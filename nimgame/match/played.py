"""A game and a match as plain values."""

from typing import NamedTuple

from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.players import Player


class Played(NamedTuple):
    """A start, and legal moves from it."""

    start: Position
    moves: tuple[Move, ...]

    @property
    def code(self) -> str:
        """The game as a code."""
        start = self.start
        parts = [start.rule, "wins" if start.last_wins else "loses", _dashed(start.piles)]
        return "/".join([*parts, ",".join(map(_dashed, self.moves))]).removesuffix("/")


def _dashed(counts: Move) -> str:
    return "-".join(map(str, counts))


class Snapshot(NamedTuple):
    """All that it takes, with the setup, to go on with a match exactly."""

    seed: int
    game_number: int
    earlier_score: tuple[int, int]
    first: int
    modes: list[Player]
    played: Played
    generator_states: list[int]
    """The state before each move, for undo, and then the state now."""
    given: int
    helped: bool
    record_id: str
