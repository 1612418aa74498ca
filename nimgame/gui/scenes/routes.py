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


class ToGameOver(NamedTuple):
    """The result of the match's finished game."""

    match: Match
    winner: int


class Quit:
    """Out of the program."""


Route = ToIntro | ToSetup | ToPlay | ToGameOver | Quit
