"""`upto:K`: take 1 to K from one pile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nimgame.engine.explanation import Explanation, Groups
from nimgame.engine.rules.base import LARGEST_PILE, Move, Parameter
from nimgame.engine.rules.grundy import GrundyRule
from nimgame.engine.wording import amounts, counted

if TYPE_CHECKING:
    from nimgame.engine.position import Position


class UpTo(GrundyRule):
    """Take 1 to K. A pile's value is what remains of it after groups of K + 1."""

    name = "upto"
    title = "Up to a number"
    parameter = Parameter("Most to take", default=(3,), largest=LARGEST_PILE)

    def __init__(self, most: int) -> None:
        super().__init__(most)
        self.most = most
        smallest_pile = min(max(15, 3 * most), 150)
        self.suggested_piles = f"{smallest_pile}..{2 * smallest_pile}"

    def sentence(self, several_piles: bool) -> str:
        source = "one" if several_piles else "the"
        return f"Take {amounts(range(1, self.most + 1))} from {source} pile"

    def takes(self, pile: int, limit: int | None) -> range:
        return range(1, min(pile, self.most) + 1)

    def value(self, pile: int) -> int:
        return pile % (self.most + 1)

    def take_to_reach(self, pile: int, target: int) -> int | None:
        take = (pile - target) % (self.most + 1)
        return take if target <= self.most and take <= pile else None

    def how_to_find_values(self, piles: Move, index: int) -> str:
        return f"A pile's value is what is left over after groups of {self.most + 1}."

    def explain_one_pile(self, position: Position) -> Explanation:
        (pile,), size, aside = position.piles, self.most + 1, int(not position.last_wins)
        groups, extra = divmod(pile - aside, size)
        count = "Put 1 aside, and count the rest" if aside else "Count the pile"
        made = f"{counted(groups, 'group')} of {size}"
        opening = f"With 1 aside, {pile - 1}" if aside else str(pile)

        def diagram(left: Position) -> Groups:
            kept = min(aside, left.piles[0])
            return Groups(size, kept, *divmod(left.piles[0] - kept, size), room=pile)

        return Explanation(
            f"{count} in groups of {size}. Take what is left over, so that only whole groups stay.",
            f"{opening} makes {made} with {extra or 'none'} left over.",
            diagram,
        )

    def secret(self, last_wins: bool) -> str:
        end = "you finish the last group" if last_wins else "the spare marble is your opponent's"
        return (
            f"Nobody can take a whole group of {self.most + 1}, but once one is begun you can "
            f"always finish it. So each round removes one group, until {end}."
        )
