"""The piles of a setup, each of a fixed or a random size."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from nimgame.engine.errors import NimError
from nimgame.engine.reading import BadValue, cleaned, split_list, whole_number
from nimgame.engine.rules.base import Rule

MOST_PILES = 8
WINDOW_MARBLES = 300
TERMINAL_MARBLES = 10_000


class PileSize(NamedTuple):
    """The least and the most that a pile is dealt."""

    low: int
    high: int

    @property
    def is_random(self) -> bool:
        """Whether the deal draws this pile's size."""
        return self.low != self.high

    def __str__(self) -> str:
        return f"{self.low}..{self.high}" if self.is_random else str(self.low)


Piles = tuple[PileSize, ...]


def fixed(sizes: Iterable[int]) -> Piles:
    """Piles of just these sizes."""
    return tuple(PileSize(size, size) for size in sizes)


def read_piles(text: str, most_marbles: int = WINDOW_MARBLES) -> Piles:
    """The piles in text such as `3 4 5` or `10..100`."""
    items = split_list(re.sub(r" ?\.\. ?", "..", cleaned(text)))
    return tuple(_read_pile(item, most_marbles) for item in items or [text])


def check_piles(piles: Piles, rule: Rule, most_marbles: int = WINDOW_MARBLES) -> None:
    """Raise NimError unless every deal of these piles is a game within the limits."""
    if len(piles) > MOST_PILES:
        raise NimError(f"A game has at most {MOST_PILES} piles, not {len(piles)}")
    rule.check_pile_count(len(piles))
    if (total := sum(pile.high for pile in piles)) > most_marbles:
        raise NimError(f"A game here has at most {most_marbles:,} marbles in all, not {total:,}")
    if max(pile.low for pile in piles) < rule.smallest_take:
        raise NimError(f"A pile needs at least {rule.smallest_take} marbles for a first move")


def read_size(text: str, least: int, most: int) -> int:
    """One pile of a fixed size."""
    size = whole_number(text)
    if size is None or not least <= size <= most:
        negative = "a pile cannot be negative: " if text.startswith("-") else ""
        raise BadValue(text, f"{negative}use a whole number from {least} to {most}")
    return size


def _read_pile(text: str, most_marbles: int) -> PileSize:
    try:
        ends = [read_size(end, 1, most_marbles) for end in text.split("..", 1)]
    except BadValue as error:
        raise BadValue(text, error.reason) from None
    low, high = ends[0], ends[-1]
    if low > high:
        raise BadValue(text, f"put the smaller number first, as in {high}..{low}")
    return PileSize(low, high)
