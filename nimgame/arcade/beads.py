"""The bead machine: a cup for each size of the pile, and in it beads for each take."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from nimgame.engine.errors import NimError
from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.base import Dice, Rule
from nimgame.engine.rules.fixed_set import FixedSet
from nimgame.engine.rules.up_to import UpTo
from nimgame.engine.wording import say

PILES = range(2, 31)
MOST_AMOUNTS = 6
FIRST_GAME = Position([10], "upto:3")
FRESH_BEADS = 3
"""Of each kind, in the window. With one, a first loss would have no bead to cost."""
_LUCKY_WINS = 5

Cups = dict[int, dict[int, int]]
"""For each size of the pile, how many beads there are for each take."""
Draw = tuple[int, int]
"""A cup, and the take of the bead that came out of it."""


class Reward(NamedTuple):
    """How many beads join each drawn one after a win, and whether it goes after a loss."""

    added: int = 1
    punishes: bool = True


REWARDS = Reward(), Reward(added=3), Reward(punishes=False)


def rule_taking(amounts: Collection[int]) -> Rule:
    """The rule that allows just these amounts."""
    return UpTo(len(amounts)) if max(amounts) == len(amounts) else FixedSet(*sorted(amounts))


def check_game(start: Position) -> None:
    """Raise NimError unless a machine can learn this game."""
    rule, (pile, *others) = rule_of(start), start.piles
    if not (isinstance(rule, FixedSet) or (isinstance(rule, UpTo) and rule.most <= MOST_AMOUNTS)):
        sentence = say("The machine learns upto or set with at most {most} amounts, not {rule}")
        raise NimError(say(sentence, most=MOST_AMOUNTS, rule=rule.text))
    if others or pile not in PILES:
        sentence = say("The machine plays on one pile of {low} to {high} marbles")
        raise NimError(say(sentence, low=PILES[0], high=PILES[-1]))
    if start.is_over():
        raise NimError(say("Nothing can be taken from {pile} marbles", pile=pile))


class Machine:
    """It knows the legal takes, and begins with so many beads of each."""

    def __init__(self, start: Position, beads: int = 1) -> None:
        check_game(start)
        rule, piles = rule_of(start), range(1, start.piles[0] + 1)
        self.cups: Cups = {pile: dict.fromkeys(rule.takes(pile, None), beads) for pile in piles}
        self.reward = Reward()

    def draw(self, pile: int, dice: Dice) -> int:
        """The take of a bead at random."""
        cup = self.cups[pile]
        drawn = dice.randint(1, sum(cup.values()))
        for take, beads in cup.items():
            if (drawn := drawn - beads) <= 0:
                return take
        raise AssertionError("the dice went past the last bead")

    def learn(self, draws: Iterable[Draw], won: bool) -> None:
        """Put one side's beads back with more like them, or throw them away."""
        added, punishes = self.reward
        for pile, take in draws:
            cup = self.cups[pile]
            if won:
                cup[take] += added
            elif punishes and cup[take] > 1:
                cup[take] -= 1

    def poor_cups(self) -> list[int]:
        """The cups in which no kind of bead has multiplied by more than luck."""
        lucky = 1 + _LUCKY_WINS * self.reward.added
        return [pile for pile, cup in self.cups.items() if max(cup.values(), default=0) <= lucky]

    def counts(self) -> Cups:
        """A copy of the cups, which later games leave alone."""
        return {pile: dict(cup) for pile, cup in self.cups.items()}
