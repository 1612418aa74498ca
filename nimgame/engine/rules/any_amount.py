"""`any`: classic Nim."""

from nimgame.engine.rules.base import Dice, Move, State, single_take
from nimgame.engine.rules.grundy import GrundyRule
from nimgame.engine.rules.words import Words
from nimgame.engine.wording import say

WORDS = Words(
    say("Any from one pile"),
    say("Take any number from the pile"),
    say("Take any number from one pile"),
    hop=say("Hop as far as you like"),
    slide=say("Slide left or down"),
)


class AnyAmount(GrundyRule):
    """Take any amount from one pile. A pile's value is its size."""

    name = "any"
    suggested_piles = "2..9 2..9 2..9"

    def random_move(self, state: State, dice: Dice) -> Move:
        # There is one move for each marble, so the amounts need no listing.
        index, take = 0, dice.randint(1, sum(piles := state.piles))
        while take > piles[index]:
            index, take = index + 1, take - piles[index]
        return single_take(piles, index, take)

    def value(self, pile: int) -> int:
        return pile

    def take_to_reach(self, pile: int, target: int) -> int | None:
        return pile - target if target < pile else None
