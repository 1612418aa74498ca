"""The solver shared by the families in which each pile plays like a pile of ordinary Nim."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING

from nimgame.engine.explanation import Explanation, Strip
from nimgame.engine.rules.base import Move, Rule, single_take
from nimgame.engine.rules.binary import explain_columns
from nimgame.engine.wording import listed, nth_pile

if TYPE_CHECKING:
    from nimgame.engine.position import Position


class GrundyRule(Rule):
    """A rule solved by giving each pile a Grundy value and balancing the values with XOR."""

    @abstractmethod
    def value(self, pile: int) -> int:
        """The Grundy value of a pile of this size."""

    def take_to_reach(self, pile: int, target: int) -> int | None:
        """A legal take that gives the pile the target value, which is not its own, or None.

        This tries each amount, so a family with many amounts supplies a formula instead.
        """
        takes = self.takes(pile, None)
        return next((take for take in takes if self.value(pile - take) == target), None)

    def winning_move(self, position: Position) -> Move | None:
        piles = position.piles
        values = list(map(self.value, piles))
        total = large = 0
        for value in values:
            total ^= value
            large += value > 1
        if total == 0 and large:
            return None
        for index, value in enumerate(values):
            # A lone large value can always be cut, which is the move that the coach explains.
            if large == 1 and value <= 1:
                continue
            target = total ^ value
            # Where the last marble loses, the aim flips once no other value is above 1.
            others_large = large - (value > 1)
            if not position.last_wins and not others_large:
                target ^= 1
            if target != value and (take := self.take_to_reach(piles[index], target)):
                return single_take(position, index, take)
        return None

    def explain(self, position: Position) -> Explanation:
        if len(position.piles) == 1:
            return self.explain_one_pile(position)
        idea, reason, diagram = explain_columns(position, value=self.value)
        values = listed(map(self.value, position.piles), "and")
        move = self.winning_move(position) or position.piles
        how = self.how_to_find_values(position.piles, move.index(max(move)))
        idea = f"Each pile has a value: here {values}. {idea} {how}"
        return Explanation(idea, f"The values are {values}. {reason}", diagram)

    def how_to_find_values(self, piles: Move, index: int) -> str:
        """Enough to find the take that gives the pile at this index any value in its reach."""
        takes = self.takes(piles[index], None)
        if not 0 < len(takes) <= 6:
            return "A pile's value is the smallest number that no take can turn its value into."
        values = listed(self.value(piles[index] - take) for take in takes)
        return f"Taking {listed(takes)} from {nth_pile(index)} makes its value {values}."

    def explain_one_pile(self, position: Position) -> Explanation:
        """The safe sizes near the pile. A family in which they have a pattern gives that."""
        (pile,), safe_value = position.piles, int(not position.last_wins)

        def safe_among(sizes: range) -> list[int]:
            return [size for size in sizes if self.value(size) == safe_value]

        goal = pile - sum(self.winning_move(position) or ())
        below = safe_among(range(max(0, goal - 10), goal))[-2:]
        near = below + safe_among(range(goal, min(goal + 10, pile) + 1))[:3]
        sizes = range(max(0, pile // 10 * 10 - 30), pile + 1)
        return Explanation(
            f"Leave a safe number, such as {listed(near)}. From one of those, every take leaves "
            "an unsafe number.",
            f"{pile} is a safe number: every take from it leaves an unsafe one."
            if goal == pile
            else f"{pile} is not a safe number: one take can leave {goal}, which is.",
            lambda left: Strip(sizes, frozenset(safe_among(sizes)), left.piles[0]),
        )
