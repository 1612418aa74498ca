"""A move in the making. It may pass through illegal values, and needs no screen."""

from collections.abc import Sequence

from nimgame.engine.position import Position, refusal, rule_of, takes_from
from nimgame.engine.rules.base import Move
from nimgame.engine.sentences import allowance


class Selection:
    """One count for each pile, and the pile that the keys act on."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.rule = rule_of(position)
        self.open_piles = [pile for pile in range(len(position.piles)) if self.allowed(pile)]
        self.pile = self.open_piles[0]
        self.clear()

    def clear(self) -> None:
        """Select nothing."""
        self.move: Move = (0,) * len(self.position.piles)
        self._typed = False

    def allowed(self, pile: int) -> Sequence[int]:
        """The amounts that may come from this pile."""
        return takes_from(self.position, pile)

    def allowance(self, pile: int) -> str:
        """What may come from this pile, in words."""
        return allowance(self.rule, self.position.piles[pile], self.position.limit)

    def refusal(self, move: Move) -> str | None:
        """Why the move cannot be made, or None if it can."""
        return refusal(self.position, move)

    def with_count(self, pile: int, count: int) -> Move:
        """The move that `choose` would select."""
        return self.rule.with_take(self.move, pile, count)

    def choose(self, pile: int, count: int) -> None:
        """Select this many from the pile."""
        self.move, self.pile, self._typed = self.with_count(pile, count), pile, False

    def choose_move(self, move: Move) -> None:
        """Select a whole move."""
        self.move = move
        self.go_to(move.index(max(move)))

    def choose_nearest(self, pile: int, count: int) -> None:
        """Select the allowed amount, or none, that is nearest the count."""
        self.choose(pile, min([*self.allowed(pile), 0], key=lambda take: abs(take - count)))

    def step(self, direction: int) -> None:
        """Select the next larger or smaller allowed amount, if there is one."""
        amounts = [0, *self.allowed(self.pile)][::direction]
        beyond = (take for take in amounts if (take - self.move[self.pile]) * direction > 0)
        self.choose(self.pile, next(beyond, amounts[-1]))

    def go_to(self, pile: int) -> None:
        """Let the keys act on this pile."""
        self.choose(pile, self.move[pile])

    def change_pile(self, direction: int) -> None:
        """Go to the next pile, up or down, that allows a move."""
        piles = self.open_piles[::direction]
        self.go_to(next((pile for pile in piles if (pile - self.pile) * direction > 0), piles[0]))

    def type_digit(self, digit: int) -> None:
        """Add a digit to the number being typed; after one that is too large, start again."""
        count = self.move[self.pile]
        going_on = self._typed and count <= self.position.piles[self.pile]
        self.choose(self.pile, 10 * count + digit if going_on else digit)
        self._typed = True

    def erase_digit(self) -> None:
        """Drop the count's last digit."""
        self.choose(self.pile, self.move[self.pile] // 10)
        self._typed = True
