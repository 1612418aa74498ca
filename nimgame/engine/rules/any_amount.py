"""`any`: classic Nim."""

from nimgame.engine.rules.grundy import GrundyRule


class AnyAmount(GrundyRule):
    """Take any amount from one pile. A pile's value is its size."""

    name = "any"
    title = "Any from one pile"
    suggested_piles = "2..9 2..9 2..9"

    def sentence(self, several_piles: bool) -> str:
        return f"Take any number from {'one' if several_piles else 'the'} pile"

    def value(self, pile: int) -> int:
        return pile

    def take_to_reach(self, pile: int, target: int) -> int | None:
        return pile - target if target < pile else None
