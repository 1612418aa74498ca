"""`any`: classic Nim."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nimgame.engine.explanation import Explanation
from nimgame.engine.rules.binary import explain_columns, secret_of_columns
from nimgame.engine.rules.grundy import GrundyRule

if TYPE_CHECKING:
    from nimgame.engine.position import Position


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

    def explain(self, position: Position) -> Explanation:
        columns, piles = explain_columns(position), [pile for pile in position.piles if pile]
        if len(piles) != 2 or min(piles) == 1:
            return columns
        # Two piles balance only if they are equal, which is much the easier thing to see.
        equal = piles[0] == piles[1]
        return columns._replace(
            idea="Make the two piles equal. Then answer a move in one with the same in the other"
            + ("." if position.last_wins else ", until you can leave just one marble."),
            reason=f"The two piles are {'equal' if equal else 'not equal'}.",
        )

    def secret(self, last_wins: bool) -> str:
        return secret_of_columns(2, last_wins)
