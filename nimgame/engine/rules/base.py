"""The mathematics that every rule family provides. The defaults take from one pile."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from operator import sub
from typing import ClassVar, NamedTuple, Protocol, TypeVar

LARGEST_PILE = 10**18

Piles = tuple[int, ...]
T = TypeVar("T")


class Move(tuple[int, ...]):
    """One take for each pile. As a tuple it is what the library, codes and players exchange."""

    __slots__ = ()

    @property
    def pile(self) -> int:
        """The index of the pile that it takes most from."""
        return self.index(max(self))

    @property
    def amount(self) -> int:
        """How many marbles it takes in all."""
        return sum(self)

    @property
    def is_a_split(self) -> bool:
        """Whether it parts a pile, and takes nothing."""
        return isinstance(self, PlacedMove) and not self.amount

    def touches(self, pile: int) -> bool:
        """Whether it changes the pile with this index."""
        return self[pile] > 0

    def places(self, pile: int, size: int) -> Sequence[int]:
        """Which marbles go from this pile, by their places in it from 0: the last ones."""
        return range(max(0, size - self[pile]), size) if self else range(0)


class PlacedMove(Move):
    """`(pile, before, take)`: a take from anywhere in one pile, with so many marbles before it."""

    __slots__ = ()

    @property
    def pile(self) -> int:
        return self[0]

    @property
    def amount(self) -> int:
        return self[2]

    @property
    def before(self) -> int:
        """How many of the pile's marbles lie before the gap."""
        return self[1]

    def touches(self, pile: int) -> bool:
        return pile == self.pile

    def places(self, pile: int, size: int) -> Sequence[int]:
        # On a ring, the gap may run round the end.
        return [(self.before + n) % size for n in range(self.amount if pile == self.pile else 0)]


NO_MOVE = Move()


class State(NamedTuple):
    """All of a position but its rule."""

    piles: Piles
    last_wins: bool
    limit: int | None = None
    """The most that may be taken now, in a family where one move limits the next."""


class Dice(Protocol):
    """A source of chance, such as `random.Random`."""

    def randint(self, low: int, high: int, /) -> int:
        """A number from low to high, both included."""

    def choice(self, items: Sequence[T], /) -> T:
        """One of the items."""


class Parameter(NamedTuple):
    """The numbers after a rule's colon."""

    default: tuple[int, ...]
    largest: int
    most_numbers: int = 1


class Rule(ABC):
    """One rule of a family: its moves, its end and its solver."""

    name: ClassVar[str]
    parameter: ClassVar[Parameter | None] = None
    pile_count: int | None = None
    """The number of piles that the family needs, or None for any number."""
    piles_per_move = 1
    move_type: ClassVar[type[Move]] = Move
    is_a_ring = splits = has_own_rules = False
    """Whether its pile is a closed ring; a move takes nothing; each pile has a rule of its own."""
    largest_pile = LARGEST_PILE
    largest_game = LARGEST_PILE
    """The most marbles that a game may be dealt, if the family has a limit of its own."""
    suggested_piles = "15..30"
    """Piles that make a good game, written as in a setup."""

    def __init__(self, *numbers: int) -> None:
        self.numbers = numbers
        self.text = f"{self.name}:{','.join(map(str, numbers))}" if numbers else self.name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rule) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    @classmethod
    def example(cls) -> "Rule":
        """The family's rule with its default numbers."""
        return cls(*cls.parameter.default) if cls.parameter else cls()

    def takes(self, pile: int, limit: int | None) -> Sequence[int]:
        """The amounts, rising, that a move may take from a pile of this size."""
        return range(1, pile + 1)

    @cached_property
    def smallest_pile(self) -> int:
        """The smallest pile that allows a move. Every larger one must allow one too."""
        return next(pile for pile in count(1) if self.takes(pile, pile))

    def of_pile(self, index: int) -> "Rule":
        """The rule that this pile is played by."""
        return self

    def reach(self, state: State) -> list[Sequence[int]]:
        """For each pile, the amounts that a move may take from it."""
        return [self.takes(pile, state.limit) if pile else () for pile in state.piles]

    @property
    def next_rule(self) -> "Rule":
        """The rule after a move."""
        return self

    def opening_limit(self, piles: Piles, last_wins: bool) -> int | None:
        """The limit before the first move, or None if the family has no limit."""
        return None

    def allows(self, state: State, move: Move) -> bool:
        """Whether the move is legal."""
        return 1 <= piles_in(move) <= self.piles_per_move and all(
            take in self.of_pile(index).takes(state.piles[index], state.limit)
            for index, take in enumerate(move)
            if take
        )

    def after(self, state: State, move: Move) -> State:
        """What a legal move leaves."""
        return State(tuple(map(sub, state.piles, move)), state.last_wins)

    def is_over(self, state: State) -> bool:
        """Whether no move is legal."""
        return max(state.piles) < self.smallest_pile

    def is_winning(self, state: State) -> bool:
        """Whether the player to move can force a win or, if the game is over, has won."""
        return not state.last_wins if self.is_over(state) else bool(self.winning_move(state))

    @abstractmethod
    def winning_move(self, state: State) -> Move | None:
        """A move that forces a win, or None. The game is not over."""

    def needs_search(self, state: State) -> bool:
        """Whether no formula solves the position."""
        return False

    def ponder(self, state: State) -> Iterator[None]:
        """Do any search ahead of time, in small steps, so that solving the position is instant."""
        return iter(())

    def finishing_move(self, state: State) -> Move | None:
        """A move that ends the game, if there is one."""
        # Where marbles can be stranded, a take that is short of all of them may be the last.
        reach = enumerate(self.reach(state) if self.smallest_pile > 1 else ())
        most = (single_take(state.piles, index, takes[-1]) for index, takes in reach if takes)
        for move in Move(state.piles), *most:
            if self.is_over(self.after(state, move)) and self.allows(state, move):
                return move
        return None

    def smallest_move(self, state: State) -> Move:
        """The least from the largest pile that allows a take. The game is not over."""
        reach = self.reach(state)
        index = max(range(len(reach)), key=lambda index: bool(reach[index]) * state.piles[index])
        return single_take(state.piles, index, reach[index][0])

    def legal_moves(self, state: State) -> Iterator[Move]:
        """Every legal move, lazily."""
        for index, takes in enumerate(self.reach(state)):
            for take in takes:
                yield single_take(state.piles, index, take)

    def random_move(self, state: State, dice: Dice) -> Move:
        """A legal move, from one draw. The game is not over."""
        options = self.reach(state)
        index, drawn = 0, dice.randint(0, sum(map(len, options)) - 1)
        while drawn >= (many := len(options[index])):
            index, drawn = index + 1, drawn - many
        return single_take(state.piles, index, options[index][drawn])

    def with_take(self, move: Move, pile: int, take: int) -> Move:
        """The move with this take from the pile. Its other takes stay if a move may span piles."""
        kept = move if self.piles_per_move > 1 else (0,) * len(move)
        return Move((*kept[:pile], take, *kept[pile + 1 :]))


def single_take(piles: Piles, index: int, take: int) -> Move:
    """The move that takes from one pile alone."""
    move = [0] * len(piles)
    move[index] = take
    return Move(move)


def piles_in(move: Move) -> int:
    """How many piles the move takes from."""
    return len(move) - move.count(0)
