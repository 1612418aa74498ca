"""`fibonacci`: take up to twice the previous take."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nimgame.engine.errors import NimError
from nimgame.engine.explanation import Explanation, Sum
from nimgame.engine.rules.base import Move, Rule

if TYPE_CHECKING:
    from nimgame.engine.position import Position


class Fibonacci(Rule):
    """One pile, in which each take limits the next. Solved by Zeckendorf sums."""

    name = "fibonacci"
    title = "Twice the last take"
    pile_count = 1
    suggested_piles = "15..50"

    def sentence(self, several_piles: bool) -> str:
        return "Take from 1 up to twice the previous take"

    def small_print(self, last_wins: bool) -> str:
        return f"The opening move must leave at least {1 if last_wins else 2}"

    def takes(self, pile: int, limit: int | None) -> range:
        return range(1, (limit or 0) + 1)

    def allowance(self, pile: int, limit: int | None) -> str:
        return f"{super().allowance(pile, limit)} this turn"

    def starting_limit(self, piles: Move, last_wins: bool, given: int | None) -> int:
        (pile,) = piles
        if given is None:
            # Any higher, and the opener would always win at once.
            given = max(1, pile - (1 if last_wins else 2))
        if given == 0 and pile:
            raise NimError("The limit is at least 1 while there are marbles")
        return min(given, pile)

    def next_limit(self, piles: Move, move: Move) -> int:
        return min(2 * move[0], piles[0])

    def winning_move(self, position: Position) -> Move | None:
        _, parts, limit = _split(position)
        return (parts[-1],) if parts and parts[-1] <= limit else None

    def explain(self, position: Position) -> Explanation:
        aside, parts, limit = _split(position)
        rest, addition = sum(parts), " + ".join(map(str, parts))
        split = f"Set 1 aside, and split the other {rest}" if aside else f"Split {rest}"
        parted = "a Fibonacci number" if len(parts) == 1 else f"{addition} in Fibonacci numbers"
        can = "can" if position.is_winning() else "cannot"
        return Explanation(
            f"{split} into Fibonacci numbers, largest first: {addition}. Take the smallest part.",
            f"{'With 1 aside, ' if aside else ''}{rest} is {parted}. The next take is at most "
            f"{limit}, so it {can} be {parts[-1] if parts else 0}.",
            _split,
        )

    def secret(self, last_wins: bool) -> str:
        aside = "" if last_wins else " Set one marble aside, to be your opponent's."
        return (
            "Each Fibonacci number is the sum of the two before: 1, 2, 3, 5, 8, 13. Split largest "
            "first, each part is more than twice the next. So after you take the smallest, your "
            f"opponent cannot take a whole part, and you always can.{aside}"
        )


def _split(position: Position) -> Sum:
    """The pile's Zeckendorf sum. To avoid the last marble is to take the one before it."""
    aside = min(position.piles[0], int(not position.last_wins))
    rest, parts = position.piles[0] - aside, []
    term, larger = 1, 2
    while larger <= rest:
        term, larger = larger, term + larger
    while rest:
        if term <= rest:
            rest -= term
            parts.append(term)
        term, larger = larger - term, term
    return Sum(aside, tuple(parts), position.limit or 0)
