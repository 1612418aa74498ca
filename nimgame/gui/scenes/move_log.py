"""The scrolling list of a game's moves."""

from pygame import FRect

from nimgame.engine.wording import say, say_counted
from nimgame.gui import theme
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.story import took
from nimgame.gui.widgets.rows import Rows
from nimgame.match.match import Match
from nimgame.players.strategies import Turn


class MoveLog(Rows[Turn]):
    """Each take and what it left. It opens at the latest."""

    def __init__(self, match: Match) -> None:
        super().__init__(say("Moves"), match.turns, self._draw_turn)
        self._match, self._first = match, len(match.turns)

    def _draw_turn(self, canvas: Canvas, turn: Turn, rect: FRect) -> None:
        words = took(self._match, turn.seat, turn.move)
        colour = theme.SEAT_COLOURS[turn.seat]
        canvas.text(words, rect.midleft, theme.LABEL, colour, room=rect.w - 130)
        canvas.text(
            say_counted(sum(turn.after.piles), "{count} left", "{count} left"),
            rect.midright,
            theme.LABEL,
            theme.QUIET,
            RIGHT,
        )
