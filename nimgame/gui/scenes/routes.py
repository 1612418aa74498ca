"""Where a scene can ask to go next. Scenes name these and never one another."""

from typing import NamedTuple

from nimgame.match.match import Match
from nimgame.match.setup import Setup


class ToIntro(NamedTuple):
    """The main menu, which passes the setup on."""

    setup: Setup


class ToSetup(NamedTuple):
    """The form, filled in with the setup. If that stays as it is, the series goes on."""

    setup: Setup
    series: Match | None = None


class ToPlay(NamedTuple):
    """The board, with the match as it stands."""

    match: Match


class ToRecords(NamedTuple):
    """The records, open at a player or else at the setup's."""

    setup: Setup
    name: str = ""


class ToGameOver(NamedTuple):
    """The result of the match's finished game or, on the way back, its review at a move."""

    match: Match
    winner: int
    at: int | None = None
    back: ToRecords | None = None
    origin: str = ""
    """For an old game, when it was played."""


class ToRetry(NamedTuple):
    """The reviewed game again, from after this many of its moves."""

    review: ToGameOver
    moves_kept: int


class ToGuide(NamedTuple):
    """How to play, which passes the setup on."""

    setup: Setup


class ToLesson(NamedTuple):
    """A step of the lesson, which passes the setup on."""

    setup: Setup
    step: int


class Quit:
    """Out of the program."""


Route = ToIntro | ToSetup | ToPlay | ToGameOver | ToRetry | ToGuide | ToLesson | ToRecords | Quit


def to_match(match: Match) -> Route:
    """The board or, if the game is finished, its review."""
    return ToPlay(match) if match.winner is None else ToGameOver(match, match.winner)
