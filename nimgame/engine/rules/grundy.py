"""The solver shared by the families in which each pile plays like a pile of ordinary Nim."""

from abc import abstractmethod

from nimgame.engine.rules.base import Move, Rule, State, single_take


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

    def winning_move(self, state: State) -> Move | None:
        piles = state.piles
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
            if not state.last_wins and not others_large:
                target ^= 1
            if target != value and (take := self.take_to_reach(piles[index], target)):
                return single_take(piles, index, take)
        return None
