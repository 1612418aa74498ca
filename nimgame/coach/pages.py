"""The pages of the notebook. They hold what the player thinks, right or wrong."""

from dataclasses import dataclass
from typing import NamedTuple

from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.any_amount import AnyAmount
from nimgame.engine.rules.base import PlacedMove, Rule
from nimgame.engine.rules.grundy import GrundyRule
from nimgame.engine.wording import say, sizes

SAFE, TRAP = 0, 1
WIDTHS = range(2, 23)
LARGEST_VALUE = 15


@dataclass
class Notes:
    """What is written on a page: for some numbers a mark, and how many numbers a row has."""

    marks: dict[int, int]
    width: int = 10


class Page(NamedTuple):
    """The numbers under one rule. A mark is SAFE or TRAP, or else what that pile plays like."""

    rule: Rule
    last_wins: bool
    has_values: bool = False

    @property
    def name(self) -> str:
        """What it is saved under. A value is the same under both endings."""
        kind = "values" if self.has_values else "wins" if self.last_wins else "loses"
        return f"{self.rule.text}/{kind}"

    def next_mark(self, number: int, mark: int | None) -> int | None:
        """The mark that a press makes of this one. No pile plays like more than it has."""
        last = min(number, LARGEST_VALUE) if self.has_values else TRAP
        return 0 if mark is None else mark + 1 if mark < last else None

    def reach(self, number: int) -> list[int] | None:
        """The numbers that a move leads to from this one; None if a move can leave two."""
        if self.rule.move_type is PlacedMove:
            return None
        return [number - take for take in self.rule.takes(number, None)]

    def question(self, number: int) -> str:
        """How to mark a number, once those that it reaches are marked and ringed."""
        if self.has_values and self.reach(number):
            words = say("Give {number} the first of 0, 1, 2… that no ringed note has.")
        elif self.has_values:
            words = say("There is no move from {number}. Press it once, to note 0.")
        elif self.reach(number):
            words = say("If {number} can reach green, press it twice. If not, once.")
        elif self.last_wins:
            words = say("Leaving {number} ends the game, and wins. Press it once: safe.")
        else:
            words = say("Leaving {number} ends the game, and loses. Press it twice: a trap.")
        return say(words, number=number)

    def numbers_in(self, position: Position) -> list[int | None]:
        """For each pile, its size if this page speaks of it."""
        rule = rule_of(position)
        is_about_it = self.has_values or len(position.piles) == 1
        return [
            pile if is_about_it and rule.of_pile(index) == self.rule else None
            for index, pile in enumerate(position.piles)
        ]


def pages_for(start: Position) -> list[Page]:
    """The pages for a game. Where one move limits the next, a number alone says nothing."""
    rule, last_wins, count = rule_of(start), start.last_wins, len(start.piles)
    pages = [Page(rule, last_wins)] if count == 1 and start.limit is None else []
    has_parts = count > 1 or rule.move_type is PlacedMove
    # Under `any` a pile plays like itself, and tying is the tool.
    if has_parts and isinstance(rule, GrundyRule) and not isinstance(rule, AnyAmount):
        own = dict.fromkeys(rule.next_rule.of_pile(index) for index in range(count))
        pages += [Page(part, last_wins, has_values=True) for part in own]
    return pages


def correction(page: Page, notes: Notes) -> tuple[int, str] | None:
    """The lowest number whose mark is wrong, with the reason; or None if all are right."""
    rule = page.rule
    for number, mark in sorted(notes.marks.items()):
        position = Position([number], rule.text, page.last_wins)
        if page.has_values and isinstance(rule, GrundyRule):
            if mark != (value := rule.value(number)):
                return number, say("{number} plays like {value}.", number=number, value=value)
        elif (mark == TRAP) != position.is_winning():
            words, left = say("{number} is safe: no move from it leaves a safe number."), ""
            if move := position.winning_move():
                words = say("{number} is a trap: a move from it leaves {left}, which is safe.")
                left = sizes(position.play(move).piles)
            elif position.is_over():
                words = say("Whoever leaves {number} has made the last move.")
            return number, say(words, number=number, left=left)
    return None
