"""A setup: all that is decided before the first deal."""

import unicodedata
from dataclasses import dataclass, field

from nimgame.engine.reading import BadValue, printable, read_word, whole_number
from nimgame.engine.rules.base import Rule
from nimgame.match.piles import Piles
from nimgame.players import Player

LONGEST_NAME = 20
FIRST_CHOICES = ("coin", "p1", "p2", "winnable")
UNDECIDED = "undecided"
"""Stands for who goes first while player 1 has yet to look at the deal and choose."""
DEFAULT_NAME = "Player"


@dataclass(frozen=True)
class Setup:
    """The rules and the seats of a series. Seat 0 is player 1."""

    game: str = field(compare=False)
    """The name of the preset that this started from, or `custom`."""
    rule: Rule
    piles: Piles
    last_wins: bool
    first: str
    players: tuple[Player, Player]
    names: tuple[str, str] = ("", "")
    """The names as given, so empty for the default."""
    seed: int | None = None
    piece: str = "marble"

    def shown_names(self) -> tuple[str, str]:
        """The names with the defaults filled in, and told apart if they are equal."""
        first, second = (
            name or (DEFAULT_NAME if player.is_human else "Computer")
            for name, player in zip(self.names, self.players, strict=True)
        )
        if first.casefold() != second.casefold():
            return first, second
        return f"{first[: LONGEST_NAME - 2]} 1", f"{second[: LONGEST_NAME - 2]} 2"

    def in_full(self) -> str:
        """All that a player needs to be told."""
        return self.rule.in_full(len(self.piles), self.last_wins, self.piece)

    def rule_sentence(self) -> str:
        """The rule in words."""
        return self.rule.sentence(several_piles=len(self.piles) > 1)

    def ending_sentence(self) -> str:
        """The ending in words."""
        return self.rule.ending(self.last_wins, self.piece)


def read_ending(text: str) -> bool:
    """Whether the last marble wins."""
    return read_word(text, ("loses", "wins")) == "wins"


def read_name(text: str) -> str:
    """A player's name, safe to show anywhere; empty for the default."""
    name = unicodedata.normalize("NFC", printable(text)).strip()
    if len(name) > LONGEST_NAME:
        raise BadValue(name, f"a name has at most {LONGEST_NAME} characters")
    return name


def read_seed(text: str) -> int | None:
    """A seed, or None if the text is empty."""
    if not text.strip():
        return None
    seed = whole_number(text)
    if seed is None or not -(2**63) <= seed < 2**63:
        raise BadValue(text, "use a whole number from -2^63 to 2^63 - 1")
    return seed
