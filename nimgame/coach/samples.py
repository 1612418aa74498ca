"""Each rule as a picture: a few sample takes."""

from typing import NamedTuple

from nimgame.engine.rules.base import LARGEST_PILE, Rule
from nimgame.engine.rules.fibonacci import Fibonacci
from nimgame.engine.rules.fixed_set import FixedSet
from nimgame.engine.rules.half import Half
from nimgame.engine.rules.up_to import UpTo
from nimgame.engine.rules.wythoff import Wythoff

_MOST_MARBLES = 10


class Sample(NamedTuple):
    """Rows of marbles, each with its length and how many are taken; and a sign after them."""

    rows: tuple[tuple[int, int], ...]
    sign: str = ""
    is_an_amount: bool = False
    """Whether it is one of the few amounts that the rule lists, and no mere example."""


def samples(rule: Rule, pile_count: int) -> list[Sample]:
    """The takes that show this rule at a glance."""
    match rule:
        case UpTo() | FixedSet():
            amounts = rule.takes(LARGEST_PILE, None)
            if sum(amounts[:_MOST_MARBLES]) <= _MOST_MARBLES:
                return [Sample(((it, it),), is_an_amount=True) for it in amounts]
            sign = f"1…{amounts[-1]}" if isinstance(rule, UpTo) else " ".join(map(str, amounts))
            return [Sample(((1, 1),), sign)]
        case Half():
            return [Sample(((6, 3),), "½")]
        case Fibonacci():
            return [Sample(((2, 2),), "→"), Sample(((4, 4),), "×2")]
        case Wythoff():
            return [Sample(((4, 3), (4, 0))), Sample(((4, 2), (4, 2)))]
    other = ((5, 2 * (rule.piles_per_move > 1)),) if pile_count > 1 else ()
    return [Sample(((5, max(rule.takes(5, None), default=0)), *other))]
