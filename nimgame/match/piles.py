"""The piles of a setup, each of a fixed or a random size."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from nimgame.engine.errors import NimError
from nimgame.engine.position import Position
from nimgame.engine.reading import BadValue, cleaned, split_list, whole_number
from nimgame.engine.rules.base import Rule
from nimgame.engine.sentences import check_pile_count
from nimgame.engine.wording import say, say_counted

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


PileSizes = tuple[PileSize, ...]


def fixed(sizes: Iterable[int]) -> PileSizes:
    """Piles of just these sizes."""
    return tuple(PileSize(size, size) for size in sizes)


def read_piles(text: str, most_marbles: int = WINDOW_MARBLES) -> PileSizes:
    """The piles in text such as `3 4 5` or `10..100`."""
    items = split_list(re.sub(r" ?\.\. ?", "..", cleaned(text)))
    return tuple(_read_pile(item, most_marbles) for item in items or [text])


def check_piles(piles: PileSizes, rule: Rule, most_marbles: int = WINDOW_MARBLES) -> None:
    """Raise NimError unless every deal of these piles is a game within the limits."""
    if len(piles) > MOST_PILES:
        raise NimError(
            say_counted(
                MOST_PILES,
                "A game has at most {count} pile, not {given}",
                "A game has at most {count} piles, not {given}",
                given=len(piles),
            )
        )
    check_pile_count(rule, len(piles))
    if (total := sum(pile.high for pile in piles)) > most_marbles:
        raise NimError(
            say_counted(
                most_marbles,
                "A game here has at most {count:,} marble in all, not {total:,}",
                "A game here has at most {count:,} marbles in all, not {total:,}",
                total=total,
            )
        )
    if Position((pile.low for pile in piles), rule.text).is_over():
        raise NimError(
            say_counted(
                rule.smallest_take,
                "A pile needs at least {count} marble for a first move",
                "A pile needs at least {count} marbles for a first move",
            )
        )


def read_size(text: str, least: int, most: int) -> int:
    """One pile of a fixed size."""
    size = whole_number(text)
    if size is None or not least <= size <= most:
        reason = say("Use a whole number from {least} to {most}")
        if text.startswith("-"):
            reason = say("A pile cannot be negative: use a whole number from {least} to {most}")
        raise BadValue(text, say(reason, least=least, most=most))
    return size


def _read_pile(text: str, most_marbles: int) -> PileSize:
    try:
        ends = [read_size(end, 1, most_marbles) for end in text.split("..", 1)]
    except BadValue as error:
        raise BadValue(text, error.reason) from None
    low, high = ends[0], ends[-1]
    if low > high:
        raise BadValue(
            text, say("Put the smaller number first, as in {pile}", pile=PileSize(high, low))
        )
    return PileSize(low, high)
