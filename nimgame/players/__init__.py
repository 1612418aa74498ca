"""Who can sit in a seat: a human or one of the strategies."""

from pathlib import Path
from typing import NamedTuple

from nimgame.engine.wording import say
from nimgame.players import strategies
from nimgame.players.strategies import Strategy

HOST_FLAG = "--host-a-player"
"""With this, a download starts itself in the place of Python, to run a player's file."""


class Player(NamedTuple):
    """A kind of player. A human has neither a strategy nor modes."""

    name: str
    blurb: str
    strategy: Strategy | None = None
    modes: tuple["Player", ...] = ()
    """The players that this one secretly plays as; one is drawn for each game."""

    @property
    def is_human(self) -> bool:
        """Whether a person chooses the moves."""
        return self.strategy is None and not self.modes

    @property
    def is_built_in(self) -> bool:
        """Whether this comes with the game, and not from a user's file."""
        return self.name in PLAYERS

    @property
    def label(self) -> str:
        """The name at the start of a line."""
        return self.name.capitalize() if self.is_built_in else Path(self.name).name

    @property
    def title(self) -> str:
        """The name as a menu shows it."""
        is_robot = self.is_built_in and not self.is_human
        return say("{label} computer", label=self.label) if is_robot else self.label


HUMAN = Player("human", "Take turns with a friend, at the same mouse.")
RANDOM = Player("random", "Random only guesses.", Strategy(strategies.at_random))
SMART = Player("smart", "Smart never misses a win.", Strategy(strategies.smart))
PERFECT = Player(
    "perfect", "Perfect never misses a win, and never gives up.", Strategy(strategies.perfect)
)

PLAYERS = {
    player.name: player
    for player in (
        HUMAN,
        RANDOM,
        Player("novice", "Novice guesses until the very end.", Strategy(strategies.novice)),
        Player(
            "adept", "Adept guesses at first, but sees the end coming.", Strategy(strategies.adept)
        ),
        SMART,
        PERFECT,
        Player(
            "mystery",
            "Mystery is smart, or only guessing. You find out at the end.",
            modes=(SMART, RANDOM),
        ),
    )
}
