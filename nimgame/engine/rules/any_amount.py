"""`any`: classic Nim."""

from functools import lru_cache

from nimgame.engine.rules.base import Dice, Move, Piles, State, single_take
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


@lru_cache(maxsize=4096)
def _move_of_marble(piles: Piles, number: int) -> Move:
    """There is one move for each marble, counting through the piles from 1."""
    index = 0
    while number > piles[index]:
        index, number = index + 1, number - piles[index]
    return single_take(piles, index, number)


class AnyAmount(GrundyRule):
    """Take any amount from one pile. A pile's value is its size."""

    name = "any"
    suggested_piles = "2..9 2..9 2..9"

    def random_move(self, state: State, dice: Dice) -> Move:
        return _move_of_marble(piles := state.piles, dice.randint(1, sum(piles)))

    def value(self, pile: int) -> int:
        return pile

    def take_to_reach(self, pile: int, target: int) -> int | None:
        return pile - target if target < pile else None
