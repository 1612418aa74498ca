"""`half`: take up to half of one pile."""

from nimgame.engine.rules.grundy import GrundyRule
from nimgame.engine.rules.words import Words
from nimgame.engine.wording import say

WORDS = Words(
    say("Up to half"),
    say("Take from 1 up to half the pile"),
    say("Take from 1 up to half of one pile"),
    small_print=(say("A pile of 1 can be taken"),) * 2,
    allowance=say("You may take {takes}, up to half of {pile}"),
    hop=say("Hop up to half the way"),
)


class Half(GrundyRule):
    """Take 1 to n // 2 from a pile of n. A pile of 1 can be taken."""

    name = "half"
    suggested_piles = "10..100"

    def takes(self, pile: int, limit: int | None) -> range:
        return range(1, (pile // 2 if pile > 1 else pile) + 1)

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
