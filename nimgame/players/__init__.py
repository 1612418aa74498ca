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
        return _NAMES[self.name][0] if self.is_built_in else Path(self.name).name

    @property
    def title(self) -> str:
        """The name as a menu shows it."""
        return _NAMES[self.name][1] if self.is_built_in else self.label


_NAMES = {
    "human": (say("Human"), say("Human")),
    "random": (say("Random"), say("Random computer")),
    "novice": (say("Novice"), say("Novice computer")),
    "adept": (say("Adept"), say("Adept computer")),
    "smart": (say("Smart"), say("Smart computer")),
    "perfect": (say("Perfect"), say("Perfect computer")),
    "mystery": (say("Mystery"), say("Mystery computer")),
}
HUMAN = Player("human", say("Take turns with a friend, on this device."))
RANDOM = Player("random", say("Random only guesses."), Strategy(strategies.at_random))
SMART = Player("smart", say("Smart never misses a win."), Strategy(strategies.smart))
PERFECT = Player(
    "perfect", say("Perfect never misses a win, and never gives up."), Strategy(strategies.perfect)
)

PLAYERS = {
    player.name: player
    for player in (
        HUMAN,
        RANDOM,
        Player("novice", say("Novice guesses until the very end."), Strategy(strategies.novice)),
        Player(
            "adept",
            say("Adept guesses at first, but sees the end coming."),
            Strategy(strategies.adept),
        ),
        SMART,
        PERFECT,
        Player(
            "mystery",
            say("Mystery is smart, or only guessing. You find out at the end."),
            modes=(SMART, RANDOM),
        ),
    )
}
