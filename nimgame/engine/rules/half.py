"""`half`: take up to half of one pile."""

from nimgame.engine.rules.grundy import GrundyRule


class Half(GrundyRule):
    """Take 1 to n // 2 from a pile of n. A pile of 1 can be taken."""

    name = "half"
    title = "Up to half"
    suggested_piles = "10..100"

    def sentence(self, several_piles: bool) -> str:
        return f"Take from 1 up to half {'of one' if several_piles else 'the'} pile"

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
