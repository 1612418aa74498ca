"""A game: a position with its history."""

from collections.abc import Iterable

from nimgame.engine.errors import NimError
from nimgame.engine.position import Position, after_legal, checked
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say


class Game:
    """Two players moving in turn from a position. Player 0 moves first."""

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):
            raise NimError(say("A game starts from a Position, not {given!r:.40}", given=position))
        self._positions = [position]
        self._moves: list[Move] = []

    @property
    def position(self) -> Position:
        """The position now."""
        return self._positions[-1]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far, oldest first."""
        return tuple(self._moves)

    @property
    def turn(self) -> int:
        """The player to move: 0 or 1."""
        return len(self._moves) % 2

    @property
    def winner(self) -> int | None:
        """The player who won, or None while the game goes on."""
        if not self.position.is_over():
            return None
        return self.turn if self.position.is_winning() else 1 - self.turn

    def play(self, move: Iterable[int]) -> None:
        """Make the move, or raise IllegalMove and change nothing."""
        self._moves.append(takes := checked(self.position, move))
        self._positions.append(after_legal(self.position, takes))

    def undo(self) -> None:
        """Take back the last move, or raise NimError if there is none."""
        if not self._moves:
            raise NimError("There is no move to undo")
        self._positions.pop()
        self._moves.pop()
