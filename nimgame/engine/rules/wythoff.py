"""`wythoff`: take from one of two piles, or the same from both."""

from __future__ import annotations

from collections.abc import Iterator
from math import isqrt
from typing import TYPE_CHECKING

from nimgame.engine.explanation import Explanation, Grid
from nimgame.engine.rules.base import Dice, Move, Rule
from nimgame.engine.wording import listed

if TYPE_CHECKING:
    from nimgame.engine.position import Position

# Where the last marble loses, the safe pairs (0, 1) and (2, 2) replace (0, 0) and (1, 2).
_ENDGAME_PARTNER = {0: 1, 1: 0, 2: 2}
_ENDGAME_SMALLER_PILE = {0: 2, 1: 0}


class Wythoff(Rule):
    """Two piles. The safe pairs follow the golden ratio, one for each difference."""

    name = "wythoff"
    title = "One pile, or both alike"
    pile_count = 2
    piles_per_move = 2
    # The ranges do not meet, because equal piles can be won in one move.
    suggested_piles = "5..10 11..20"

    def sentence(self, several_piles: bool) -> str:
        return "Take any number from one pile, or the same from both"

    def refusal(self, position: Position, move: Move) -> str | None:
        if all(move) and move[0] != move[1]:
            return "To take from both piles, take the same from each"
        return super().refusal(position, move)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        yield from super().legal_moves(position)
        for take in range(1, min(position.piles) + 1):
            yield take, take

    def random_move(self, position: Position, dice: Dice) -> Move:
        take = dice.randint(1, sum(position.piles) + min(position.piles))
        return (take, take) if take <= min(position.piles) else super().random_move(position, dice)

    def winning_move(self, position: Position) -> Move | None:
        first, second = position.piles
        if (take := min(first, second) - smaller_pile(abs(first - second), position.last_wins)) > 0:
            return take, take
        if (take := first - partner(second, position.last_wins)) > 0:
            return take, 0
        take = second - partner(first, position.last_wins)
        return (0, take) if take > 0 else None

    def explain(self, position: Position) -> Explanation:
        last_wins, move = position.last_wins, self.winning_move(position)
        first, second = (position.play(move) if move else position).piles
        lowest = abs(first - second) // 3 * 3
        near = sorted(
            (smaller := smaller_pile(difference, last_wins), smaller + difference)
            for difference in range(lowest, lowest + 3)
        )

        def diagram(left: Position) -> Grid:
            rows, columns = position.piles
            pairs = ((pile, partner(pile, last_wins)) for pile in range(rows + 1))
            return Grid(
                position.piles, frozenset(it for it in pairs if it[1] <= columns), left.piles
            )

        return Explanation(
            f"Leave a safe pair, in either order, such as {listed(near)}.",
            f"{position.piles} is not a safe pair: one move can leave {(first, second)}, which is."
            if move
            else f"{position.piles} is a safe pair: no move from it reaches another.",
            diagram,
        )

    def secret(self, last_wins: bool) -> str:
        start = "(0, 0), (1, 2)" if last_wins else "(0, 1), (2, 2)"
        return (
            f"The safe pairs begin {start}, (3, 5), (4, 7). Each next one starts at the smallest "
            "number not yet used, with a gap that is 1 larger. No two share a number or a gap, so "
            "no move leads from one to another; from any other pair, one move reaches one."
        )


def smaller_pile(difference: int, last_wins: bool) -> int:
    """The smaller pile of the safe pair with this difference."""
    if not last_wins and difference in _ENDGAME_SMALLER_PILE:
        return _ENDGAME_SMALLER_PILE[difference]
    return _times_golden_ratio(difference)


def partner(pile: int, last_wins: bool) -> int:
    """The one pile that makes a safe pair with this one."""
    if not last_wins and pile in _ENDGAME_PARTNER:
        return _ENDGAME_PARTNER[pile]
    difference = _times_golden_ratio(pile + 1) - pile - 1
    if _times_golden_ratio(difference) == pile:
        return pile + difference
    return _times_golden_ratio(pile) - pile


def _times_golden_ratio(number: int) -> int:
    # Rounded down, in whole numbers: floating point goes wrong from about 4 * 10**7.
    return (number + isqrt(5 * number * number)) // 2
