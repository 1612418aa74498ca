"""What Play is handed: a match, and what surrounds it. This mode is free play."""

from typing import NamedTuple

from nimgame.gui.context import Context
from nimgame.gui.scenes.note import Note
from nimgame.gui.scenes.routes import Route, ToGameOver, ToIntro, ToSetup
from nimgame.match import narration
from nimgame.match.match import Match


class Farewell(NamedTuple):
    """A dialog that ends a game. Enter takes the first of its ways on, and Esc the way out."""

    title: str
    note: str
    ways_on: dict[str, Route]


class Mode:
    """A game that is saved and ends in GameOver. Other modes override what differs."""

    is_saved = True
    offers_help = True

    def __init__(self, context: Context, match: Match) -> None:
        self.context, self.match = context, match

    def footnote(self) -> str:
        """The small print."""
        return narration.series(self.match)

    def note(self, is_selecting: bool) -> Note | None:
        """What there is to say while there is no hint or coach."""
        return None

    def exits(self) -> dict[str, Route]:
        """The pause menu's ways out, by label."""
        return {
            "Change setup": ToSetup(self.match.setup, self.match),
            "Main menu": ToIntro(self.match.setup),
        }

    def changed(self) -> None:
        """The game has begun, or has had a move, an undo or help."""
        if self.is_saved:
            self.context.store.keep(self.match)

    def result(self, winner: int) -> Route | Farewell:
        """What follows the last move."""
        return ToGameOver(self.match, winner)
