"""The ways in which a user's player fails."""

from nimgame.engine.errors import NimError
from nimgame.engine.reading import printable
from nimgame.engine.wording import say

LONGEST_CAUSE = 200


class StrategyError(Exception):
    """A user's strategy failed. The message names the file, the place and the cause."""

    def __init__(self, sentence: str, /, **fields: object) -> None:
        super().__init__(printable(say(sentence, **fields)).rstrip(". "))


class MissingStrategy(StrategyError, NimError):
    """There is no such file, function or program, which is also bad input."""


class OutOfTime(StrategyError):
    """It was stopped for taking too long."""
