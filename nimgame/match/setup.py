"""A setup: all that is decided before the first deal."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from nimgame.engine.position import Position
from nimgame.engine.reading import JOINERS, BadValue, cleaned, printable, read_word, whole_number
from nimgame.engine.rules.base import Rule
from nimgame.engine.wording import say, say_counted
from nimgame.match.boards import MARBLES
from nimgame.match.piles import PileSizes
from nimgame.players import HUMAN, Player

LONGEST_NAME = 20
ENDINGS = "loses", "wins"
FIRST_CHOICES = ("coin", "p1", "p2", "turns", "winnable")
UNDECIDED = "undecided"
"""Stands for who goes first while player 1 has yet to look at the deal and choose."""
DEFAULT_NAME, COMPUTER_NAME = "Player", "Computer"
"""What the nameless go by in games and records, in every language. The window translates them."""


@dataclass(frozen=True)
class Setup:
    """The rules and the seats of a series. Seat 0 is player 1."""

    game: str = field(compare=False)
    """The name of the preset that this started from, or `custom`."""
    rule: Rule
    piles: PileSizes
    last_wins: bool
    first: str
    players: tuple[Player, Player]
    names: tuple[str, str] = ("", "")
    """The names as given, so empty for the default."""
    seed: int | None = None
    same_deals: bool = False
    """Whether each game has dice of its own, so that earlier moves cannot change its deal."""
    board: str = MARBLES
    robot: str = ""
    """The character that stands for player 2, if not that of its strategy."""
    stage: int | None = None
    """On the ladder, the stage's number."""
    step: str | None = None
    """The id of its step, which a game that was saved by version 0.1.0 lacks."""

    @property
    def has_two_people(self) -> bool:
        """Whether neither seat is a computer's."""
        return all(player.is_human for player in self.players)

    @property
    def person(self) -> str:
        """The name of the first person, as they typed it."""
        seats = zip(self.players, self.names, strict=True)
        return next((name for player, name in seats if player.is_human), "")

    @cached_property
    def filled_names(self) -> tuple[str, str]:
        """The names with the defaults filled in, and told apart if they are equal."""
        first, second = (
            name or (DEFAULT_NAME if player.is_human else COMPUTER_NAME)
            for name, player in zip(self.names, self.players, strict=True)
        )
        if name_key(first) != name_key(second):
            return first, second
        return f"{first[: LONGEST_NAME - 2]} 1", f"{second[: LONGEST_NAME - 2]} 2"

    def played_by(self, name: str) -> "Setup":
        """The setup with this as its first person."""
        players, names = self.players, self.names
        if players[1].is_human and not players[0].is_human:
            return replace(self, names=(names[0], name))
        return replace(self, players=(HUMAN, players[1]), names=(name, names[1]))

    def position(self, piles: Iterable[int]) -> Position:
        """These piles, under the rule and the ending."""
        return Position(piles, self.rule.text, self.last_wins)

    @cached_property
    def fixed_start(self) -> Position | None:
        """The start of every game, if no pile is random."""
        is_random = any(pile.is_random for pile in self.piles)
        return None if is_random else self.position(pile.low for pile in self.piles)


def read_ending(text: str) -> bool:
    """Whether the last marble wins."""
    return read_word(text, ENDINGS) == "wins"


def read_name(text: str) -> str:
    """A player's name, safe to show anywhere; empty for the default."""
    name = unicodedata.normalize("NFC", printable(text)).lstrip(f" {JOINERS}").rstrip()
    if len(name) > LONGEST_NAME:
        raise BadValue(
            name,
            say_counted(
                LONGEST_NAME,
                "A name has at most {count} character",
                "A name has at most {count} characters",
            ),
        )
    return name


def name_key(name: str) -> str:
    """A name's key in the records, which ignores letter case and zero-width joiners."""
    return name.casefold().translate(dict.fromkeys(map(ord, JOINERS)))


def usual_first(suggested: str, two_people: bool = False, classroom: bool = False) -> str:
    """Who starts by default. Never `winnable` for two people, or where answers are hidden."""
    if two_people:
        return "turns"
    return "coin" if classroom and suggested == "winnable" else suggested


def read_seed(text: str) -> int | None:
    """A seed, or None if the text is empty."""
    if not cleaned(text):
        return None
    seed = whole_number(text)
    if seed is None or not -(2**63) <= seed < 2**63:
        raise BadValue(text, say("Use a whole number from -2^63 to 2^63 - 1"))
    return seed
