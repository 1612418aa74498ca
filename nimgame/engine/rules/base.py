"""What every rule family provides. The defaults describe a move that takes from one pile."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Protocol, TypeVar

from nimgame.engine.errors import NimError
from nimgame.engine.explanation import Explanation
from nimgame.engine.reading import BadValue, read_number, split_list
from nimgame.engine.wording import amounts, counted

if TYPE_CHECKING:
    from nimgame.engine.position import Position

LARGEST_PILE = 10**18

Move = tuple[int, ...]
T = TypeVar("T")


class Dice(Protocol):
    """A source of chance, such as `random.Random`."""

    def randint(self, low: int, high: int, /) -> int:
        """A number from low to high, both included."""

    def choice(self, items: Sequence[T], /) -> T:
        """One of the items."""


@dataclass(frozen=True)
class Parameter:
    """The numbers after a rule's colon, described so that a front end can ask for them."""

    label: str
    default: tuple[int, ...]
    largest: int
    most_numbers: int = 1

    def read(self, text: str) -> list[int]:
        """The distinct numbers in the text, in rising order."""
        items = split_list(text, may_hold_thousands=self.largest >= 1000) or [text]
        numbers = sorted({read_number(item, 1, self.largest) for item in items})
        if len(numbers) > self.most_numbers:
            raise BadValue(text, f"use at most {counted(self.most_numbers, 'number')}")
        return numbers


class Rule(ABC):
    """One rule of a family: its moves, its wording and its solver."""

    name: ClassVar[str]
    title: ClassVar[str]
    parameter: ClassVar[Parameter | None] = None
    pile_count: ClassVar[int | None] = None
    """The number of piles that the family needs, or None for any number."""
    piles_per_move = 1
    smallest_take = 1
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
    def example(cls) -> Rule:
        """The family's rule with its default numbers."""
        return cls(*cls.parameter.default) if cls.parameter else cls()

    @abstractmethod
    def sentence(self, several_piles: bool) -> str:
        """The rule in one sentence, without a full stop."""

    def small_print(self, last_wins: bool) -> str:
        """Any exception that the rule's one sentence leaves out."""
        return ""

    def last_thing(self, piece: str = "marble") -> str:
        """What decides the game: the last piece or, if pieces can be stranded, the last move."""
        return piece if self.smallest_take == 1 else "move"

    def ending(self, last_wins: bool, piece: str = "marble") -> str:
        """The ending in one sentence, without a full stop."""
        thing = self.last_thing(piece)
        verb = "takes" if thing == piece else "makes"
        return f"Whoever {verb} the last {thing} {'wins' if last_wins else 'loses'}"

    def in_full(self, pile_count: int, last_wins: bool, piece: str = "marble") -> str:
        """The rule, any exception to it, and the ending."""
        parts = self.sentence(pile_count > 1), self.small_print(last_wins)
        return " ".join(f"{part}." for part in (*parts, self.ending(last_wins, piece)) if part)

    @abstractmethod
    def winning_move(self, position: Position) -> Move | None:
        """A move that forces a win, or None. The position is not over."""

    def explain(self, position: Position) -> Explanation:
        """The way to think about a position that is not over."""
        idea = "Look ahead for a move that has no winning answer."
        return Explanation(idea, f"It has {'a' if position.is_winning() else 'no'} winning answer.")

    def secret(self, last_wins: bool) -> str:
        """Why the idea wins, in a few sentences."""
        return (
            "Some positions are safe to leave: every move from one makes it unsafe, and from an "
            "unsafe one some move makes it safe again. Find them by working back from the end."
        )

    def with_take(self, move: Move, pile: int, take: int) -> Move:
        """The move with this take from the pile. Its other takes stay if a move may span piles."""
        kept = move if self.piles_per_move > 1 else (0,) * len(move)
        return (*kept[:pile], take, *kept[pile + 1 :])

    def takes(self, pile: int, limit: int | None) -> Sequence[int]:
        """The amounts, rising, that a move may take from a pile of this size."""
        return range(1, pile + 1)

    def allowance(self, pile: int, limit: int | None) -> str:
        """What may be taken from a pile of this size, in words."""
        takes = self.takes(pile, limit)
        if not takes:
            return "Nothing can be taken from that pile"
        return f"You may take {'only ' if len(takes) == 1 else ''}{amounts(takes)}"

    def refusal(self, position: Position, move: Move) -> str | None:
        """Why the move is not legal, or None if it is."""
        touched = len(move) - move.count(0)
        if touched == 0:
            return f"You must take at least {self.smallest_take}"
        if touched > self.piles_per_move:
            return f"You may take from at most {counted(self.piles_per_move, 'pile')}"
        for pile, take in zip(position.piles, move, strict=True):
            if take and take not in self.takes(pile, position.limit):
                return self.allowance(pile, position.limit)
        return None

    def legal_moves(self, position: Position) -> Iterator[Move]:
        """Every legal move, lazily."""
        for index, pile in enumerate(position.piles):
            for take in self.takes(pile, position.limit):
                yield single_take(position, index, take)

    def random_move(self, position: Position, dice: Dice) -> Move:
        """A legal move, from one draw. The position is not over."""
        options = [self.takes(pile, position.limit) for pile in position.piles]
        drawn = dice.randint(0, sum(map(len, options)) - 1)
        index = 0
        while drawn >= len(options[index]):
            drawn -= len(options[index])
            index += 1
        return single_take(position, index, options[index][drawn])

    def check_pile_count(self, count: int) -> None:
        """Raise NimError unless the rule can be played on this many piles."""
        if self.pile_count not in (None, count):
            needed = counted(self.pile_count, "pile")
            raise NimError(f"The rule {self.name} is played on {needed}, not {count}")

    def starting_limit(self, piles: Move, last_wins: bool, given: int | None) -> int | None:
        """The limit of a new position, for a family in which one move limits the next."""
        if given is not None:
            raise NimError(f"The rule {self.name} has no limit")
        return None

    def next_limit(self, piles: Move, move: Move) -> int | None:
        """The limit after the move, which left these piles."""
        return None


def single_take(position: Position, index: int, take: int) -> Move:
    """The move that takes from one pile alone."""
    move = [0] * len(position.piles)
    move[index] = take
    return tuple(move)
