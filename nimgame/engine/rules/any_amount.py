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
        return explain_columns(position)

    def secret(self, last_wins: bool) -> str:
        return secret_of_columns(2, last_wins)
