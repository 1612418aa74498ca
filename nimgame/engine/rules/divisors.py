"""`divisors`: take a proper divisor of the pile."""

from nimgame.engine.rules.base import Move, State
from nimgame.engine.rules.grundy import TabledRule
from nimgame.engine.rules.search import SearchedRule
from nimgame.engine.rules.words import Words
from nimgame.engine.wording import say

WORDS = Words(
    say("Divisors"),
    say("Take a number that divides the pile, but not all"),
    say("Take a number that divides one pile, but not all"),
    hop=say("Hop a divisor of your number, but not to 0"),
    sign="÷",
)


class Divisors(SearchedRule):
    """A pile's value is how often it can be halved. It is not tame: 5 can only become 4."""

    name = "divisors"
    largest_pile = TabledRule.largest_pile

    def takes(self, pile: int, limit: int | None) -> list[int]:
        return [take for take in range(1, pile // 2 + 1) if pile % take == 0]

    def value(self, pile: int) -> int:
        return max(0, (pile & -pile).bit_length() - 1)

    def needs_search(self, state: State) -> bool:
        return not state.last_wins and len(state.piles) > 1

    def winning_move(self, state: State) -> Move | None:
        if state.last_wins or self.needs_search(state):
            return super().winning_move(state)
        # Alone, the safe piles are the odd ones from 5, and 2 in place of 1 and 3.
        (pile,) = state.piles
        left = 2 if pile in (3, 4) else pile - 1 if pile > 4 and pile % 2 == 0 else pile
        return Move([pile - left]) if left < pile else None
