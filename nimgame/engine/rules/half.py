"""`half`: take up to half of one pile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nimgame.engine.explanation import Explanation, Ladder
from nimgame.engine.rules.base import Move
from nimgame.engine.rules.grundy import GrundyRule
from nimgame.engine.wording import sizes

if TYPE_CHECKING:
    from nimgame.engine.position import Position


class Half(GrundyRule):
    """Take 1 to n // 2 from a pile of n. A pile of 1 can be taken."""

    name = "half"
    title = "Up to half"
    suggested_piles = "10..100"

    def sentence(self, several_piles: bool) -> str:
        return f"Take from 1 up to half {'of one' if several_piles else 'the'} pile"

    def small_print(self, last_wins: bool) -> str:
        return "A pile of 1 can be taken"

    def takes(self, pile: int, limit: int | None) -> range:
        return range(1, (pile // 2 if pile > 1 else pile) + 1)

    def allowance(self, pile: int, limit: int | None) -> str:
        reason = f", up to half of {pile}" if pile > 3 else ""
        return super().allowance(pile, limit) + reason

    def value(self, pile: int) -> int:
        while pile > 1 and pile % 2:
            pile //= 2
        return {1: 1, 2: 0}.get(pile, pile // 2)

    def take_to_reach(self, pile: int, target: int) -> int | None:
        if pile == 1:
            return 1 if target == 0 else None
        # The piles with one value form a chain m, 2m + 1, 4m + 3, ...; at most one is in reach.
        left = {0: 2, 1: 1}.get(target, 2 * target)
        while 2 * left < pile:
            left = 2 * left + 1
        return pile - left if left < pile else None

    def how_to_find_values(self, piles: Move, index: int) -> str:
        return (
            "An even pile's value is half of it, but 2 has 0. Halve an odd pile first, rounding "
            "down: 9 is like 4. 1 has 1."
        )

    def explain_one_pile(self, position: Position) -> Explanation:
        (pile,), rungs = position.piles, [2 if position.last_wins else 1]
        while len(rungs) < 4 or rungs[-1] < pile:
            rungs.append(2 * rungs[-1] + 1)
        ladder = f"the ladder {sizes(rungs if len(rungs) < 10 else rungs[:4])} and so on."
        return Explanation(
            f"Leave a number on {ladder} Each rung is double the one below, plus 1.",
            f"{pile} is {'on' if pile in rungs else 'not on'} {ladder}",
            lambda left: Ladder(tuple(rungs), left.piles[0]),
        )

    def secret(self, last_wins: bool) -> str:
        end = "2, and the last marble is yours" if last_wins else "the last marble"
        return (
            "From a rung, half the pile is one marble too few to reach the rung below. So whatever "
            f"your opponent takes, you step down to it, rung after rung, until you leave {end}."
        )
