"""`fibonacci`: take up to twice the previous take."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nimgame.engine.errors import NimError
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
        # Avoiding the last marble is the same as taking the one before it.
        goal = position.piles[0] - (0 if position.last_wins else 1)
        take = smallest_zeckendorf_term(goal)
        return (take,) if 0 < take <= (position.limit or 0) else None


def smallest_zeckendorf_term(number: int) -> int:
    """The last term when the number is split greedily into Fibonacci numbers; 0 for 0."""
    term, larger = 1, 2
    while larger <= number:
        term, larger = larger, term + larger
    while number not in (0, term):
        if term < number:
            number -= term
        term, larger = larger - term, term
    return number
