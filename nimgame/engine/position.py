"""A position: everything that decides what may happen next."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from nimgame.engine import sentences
from nimgame.engine.errors import IllegalMove, NimError
from nimgame.engine.rules import read_rule
from nimgame.engine.rules.base import LARGEST_PILE, Move, Piles, PlacedMove, Rule, State
from nimgame.engine.wording import say

_MOST_PILES = 64
_NEGATIVE_TAKE = say("A take cannot be negative")
_NOT_LISTS = str, bytes, bytearray, set, frozenset, dict


class Position:
    """Piles under a rule and an ending. Immutable and hashable.

    `last_wins` says whether the player who moves last wins. `limit` is for `fibonacci` alone:
    the most that may be taken now, by default that of an opening move.
    """

    __slots__ = ("_is_winning", "_rule", "_state")

    def __init__(
        self,
        piles: Iterable[int],
        rule: str = "any",
        last_wins: bool = False,
        *,
        limit: int | None = None,
    ) -> None:
        if not isinstance(rule, str):
            raise NimError(say("A rule is text such as 'upto:3', not {rule!r:.40}", rule=rule))
        if not isinstance(last_wins, bool):
            raise NimError(say("last_wins is True or False, not {value!r:.40}", value=last_wins))
        self._rule: Rule = read_rule(rule)
        sizes = _counts(piles, say("A pile cannot be negative"), NimError)
        if not 1 <= len(sizes) <= _MOST_PILES:
            raise NimError(say("A position has 1 to {most} piles", most=_MOST_PILES))
        if max(sizes) > LARGEST_PILE:
            raise NimError(say("A pile holds at most 10^18 marbles"))
        sentences.check_limits(self._rule, State(sizes, last_wins))
        opening = self._rule.opening_limit(sizes, last_wins)
        if limit is not None:
            (limit,) = _counts([limit], say("A limit cannot be negative"), NimError)
            if opening is None:
                raise NimError(say("The rule {name} has no limit", name=self._rule.name))
            if limit == 0 and any(sizes):
                raise NimError(say("The limit is at least 1 while there are marbles"))
        self._state = State(sizes, last_wins, opening if limit is None else min(limit, max(sizes)))
        self._is_winning: bool | None = None

    @property
    def piles(self) -> tuple[int, ...]:
        """The number of marbles in each pile."""
        return self._state.piles

    @property
    def rule(self) -> str:
        """The rule as text, in its clean form."""
        return self._rule.text

    @property
    def last_wins(self) -> bool:
        """Whether the player who moves last wins."""
        return self._state.last_wins

    @property
    def limit(self) -> int | None:
        """Under `fibonacci`, the most that may be taken now; otherwise None."""
        return self._state.limit

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move, lazily. A move is a tuple with one take per pile.

        Under `row`, `ring` and `split` it is `(pile, before, take)`.
        """
        return self._rule.legal_moves(self._state)

    def play(self, move: Iterable[int]) -> "Position":
        """The position after the move. Raises IllegalMove, saying why, if it is not allowed."""
        return after_legal(self, checked(self, move))

    def is_over(self) -> bool:
        """Whether no move is legal."""
        return self._rule.is_over(self._state)

    def is_winning(self) -> bool:
        """Whether the player to move can force a win or, if the game is over, has won."""
        if self._is_winning is None:
            self._is_winning = self._rule.is_winning(self._state)
        return self._is_winning

    def winning_move(self) -> Move | None:
        """Some move that forces a win, or None if there is none."""
        return None if self.is_over() else self._rule.winning_move(self._state)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._state, self.rule) == (other._state, other.rule)

    def __hash__(self) -> int:
        return hash((self._state, self.rule))

    def __repr__(self) -> str:
        limit = "" if self.limit is None else f", limit={self.limit}"
        return f"Position({self.piles}, rule={self.rule!r}, last_wins={self.last_wins}{limit})"


# What follows is for the rest of this package. As methods, these would be offered for good.


rule_of: Callable[[Position], Rule] = operator.attrgetter("_rule")
"""The object behind `position.rule`."""
state_of: Callable[[Position], State] = operator.attrgetter("_state")
"""The position as its rule takes it."""


def takes_from(position: Position, pile: int) -> Sequence[int]:
    """The amounts that a move may take from the pile with this index."""
    return position._rule.of_pile(pile).takes(position.piles[pile], position.limit)


def smallest_move(position: Position) -> Move:
    """The move that makes a game last longest."""
    return position._rule.smallest_move(position._state)


def quickest_win(position: Position) -> Move | None:
    """The move that wins at once if there is one, and else `winning_move`."""
    finish = position.last_wins and position._rule.finishing_move(position._state)
    return finish or position.winning_move()


def refusal(position: Position, move: Move) -> str | None:
    """Why the move is not legal, or None if it is."""
    rule, state = position._rule, position._state
    return None if rule.allows(state, move) else sentences.refusal(rule, state, move)


def whole_numbers(move: Iterable[int]) -> tuple[int, ...]:
    """A user's numbers, which are to make a move. Raises IllegalMove if they are anything else."""
    return _counts(move, _NEGATIVE_TAKE, IllegalMove)


def checked(position: Position, move: Iterable[int]) -> Move:
    """A user's numbers as a `Move`. Raises IllegalMove, saying why, if it is not allowed."""
    takes = position._rule.move_type(whole_numbers(move))
    if isinstance(takes, PlacedMove):
        if len(takes) != 3:
            raise IllegalMove(say("A move is three numbers here: pile, before and take"))
    elif len(takes) != (count := len(position.piles)):
        raise IllegalMove(say("A move has one take for each pile, so {count} here", count=count))
    if reason := refusal(position, takes):
        raise IllegalMove(reason)
    return takes


@lru_cache(maxsize=4096)
def step(rule: str, state: State, move: Move) -> tuple[Position, bool]:
    """Where a legal move leads, and whether that is the end. A series meets the same ones often."""
    after = _after(read_rule(rule), state, move)
    return after, after.is_over()


def ponder(position: Position) -> Iterator[None]:
    """Do in small steps any search that it takes to solve the position and those that follow it."""
    return position._rule.ponder(position._state)


def after_legal(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal, which skips the checks."""
    return _after(position._rule, position._state, move)


def _after(rule: Rule, state: State, move: Move) -> Position:
    after = object.__new__(Position)
    after._rule, after._state, after._is_winning = rule.next_rule, rule.after(state, move), None
    return after


def _counts(values: Iterable[int], if_negative: str, error: type[NimError]) -> Piles:
    """The values as whole numbers of 0 or more; one past _MOST_PILES is enough to refuse them."""
    if isinstance(values, _NOT_LISTS) or not hasattr(values, "__iter__"):
        raise error(
            say("Piles and takes go in a list or tuple, not {kind}", kind=type(values).__name__)
        )
    counts = []
    for item in islice(values, _MOST_PILES + 1):
        if type(item) is not int:
            if isinstance(item, bool) or not hasattr(item, "__index__"):
                raise error(say("A count of marbles is a whole number, not {item!r}", item=item))
            item = operator.index(item)
        if item < 0:
            raise error(if_negative)
        counts.append(item)
    return tuple(counts)
