"""A game: a position with its history."""

import operator
from collections.abc import Iterable
from itertools import pairwise

from nimgame.engine.errors import NimError
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move


class Game:
    """Two players moving in turn from a position. Player 0 moves first."""

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):
            raise NimError(f"A game starts from a Position, not {type(position).__name__}")
        self._positions = [position]

    @property
    def position(self) -> Position:
        """The position now."""
        return self._positions[-1]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far, oldest first."""
        return tuple(
            tuple(map(operator.sub, before.piles, after.piles))
            for before, after in pairwise(self._positions)
        )

    @property
    def turn(self) -> int:
        """The player to move: 0 or 1."""
        return (len(self._positions) - 1) % 2

    @property
    def winner(self) -> int | None:
        """The player who won, or None while the game goes on."""
        if not self.position.is_over():
            return None
        return self.turn if self.position.is_winning() else 1 - self.turn

    def play(self, move: Iterable[int]) -> None:
        """Make the move, or raise IllegalMove and change nothing."""
        self._positions.append(self._positions[-1].play(move))

    def undo(self) -> None:
        """Take back the last move, or raise NimError if there is none."""
        if len(self._positions) == 1:
            raise NimError("There is no move to undo")
        self._positions.pop()
