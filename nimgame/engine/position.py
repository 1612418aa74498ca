"""A position: everything that decides what may happen next."""

import operator
from collections.abc import Iterable, Iterator
from itertools import islice

from nimgame.engine.errors import IllegalMove, NimError
from nimgame.engine.rules import read_rule
from nimgame.engine.rules.base import LARGEST_PILE, Move, Rule

_MOST_PILES = 64
_NOT_LISTS = str, bytes, bytearray, set, frozenset, dict


class Position:
    """Piles under a rule and an ending. Immutable and hashable.

    `last_wins` says whether the player who moves last wins. `limit` is for `fibonacci` alone:
    the most that may be taken now, by default that of an opening move.
    """

    __slots__ = ("_last_wins", "_limit", "_piles", "_rule")

    def __init__(
        self,
        piles: Iterable[int],
        rule: str = "any",
        last_wins: bool = False,
        *,
        limit: int | None = None,
    ) -> None:
        if not isinstance(rule, str):
            raise NimError(f"A rule is text such as 'upto:3', not {type(rule).__name__}")
        if not isinstance(last_wins, bool):
            raise NimError(f"last_wins is True or False, not {last_wins!r}")
        self._rule: Rule = read_rule(rule)
        self._piles = _counts(piles, "pile", NimError)
        self._last_wins = last_wins
        if not 1 <= len(self._piles) <= _MOST_PILES:
            raise NimError(f"A position has 1 to {_MOST_PILES} piles")
        if max(self._piles) > LARGEST_PILE:
            raise NimError("A pile holds at most 10^18 marbles")
        self._rule.check_pile_count(len(self._piles))
        if limit is not None:
            (limit,) = _counts([limit], "limit", NimError)
        self._limit = self._rule.starting_limit(self._piles, last_wins, limit)

    @property
    def piles(self) -> tuple[int, ...]:
        """The number of marbles in each pile."""
        return self._piles

    @property
    def rule(self) -> str:
        """The rule as text, in its clean form."""
        return self._rule.text

    @property
    def last_wins(self) -> bool:
        """Whether the player who moves last wins."""
        return self._last_wins

    @property
    def limit(self) -> int | None:
        """Under `fibonacci`, the most that may be taken now; otherwise None."""
        return self._limit

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move, lazily. A move is a tuple with one take per pile."""
        return self._rule.legal_moves(self)

    def play(self, move: Iterable[int]) -> "Position":
        """The position after the move. Raises IllegalMove, saying why, if it is not allowed."""
        takes = _counts(move, "take", IllegalMove)
        if len(takes) != len(self._piles):
            raise IllegalMove(f"A move has one take for each pile, so {len(self._piles)} here")
        if refusal := self._rule.refusal(self, takes):
            raise IllegalMove("The game is over" if self.is_over() else refusal)
        # A legal move from a sound position needs none of the constructor's checks.
        after = object.__new__(Position)
        after._piles = tuple(map(operator.sub, self._piles, takes))
        after._rule = self._rule
        after._last_wins = self._last_wins
        after._limit = self._rule.next_limit(after._piles, takes)
        return after

    def is_over(self) -> bool:
        """Whether no move is legal."""
        return max(self._piles) < self._rule.smallest_take

    def is_winning(self) -> bool:
        """Whether the player to move can force a win or, if the game is over, has won."""
        return not self._last_wins if self.is_over() else self.winning_move() is not None

    def winning_move(self) -> Move | None:
        """Some move that forces a win, or None if there is none."""
        return None if self.is_over() else self._rule.winning_move(self)

    def _key(self) -> tuple[object, ...]:
        return self._piles, self.rule, self._last_wins, self._limit

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        limit = "" if self._limit is None else f", limit={self._limit}"
        return f"Position({self._piles}, rule={self.rule!r}, last_wins={self._last_wins}{limit})"


def rule_of(position: Position) -> Rule:
    """The object behind `position.rule`, for the rest of this package."""
    return position._rule


def move_between(before: Position, after: Position) -> Move:
    """The move that leads from one position to the next."""
    return tuple(map(operator.sub, before.piles, after.piles))


def _counts(values: Iterable[int], noun: str, error: type[NimError]) -> tuple[int, ...]:
    """The values as whole numbers of 0 or more; one past _MOST_PILES is enough to refuse them."""
    if isinstance(values, _NOT_LISTS) or not hasattr(values, "__iter__"):
        raise error(f"The {noun}s go in a list or tuple, not {type(values).__name__}")
    counts = []
    for item in islice(values, _MOST_PILES + 1):
        if type(item) is not int:
            if isinstance(item, bool) or not hasattr(item, "__index__"):
                raise error(f"A {noun} is a whole number, not {item!r}")
            item = operator.index(item)
        if item < 0:
            raise error(f"A {noun} cannot be negative")
        counts.append(item)
    return tuple(counts)
