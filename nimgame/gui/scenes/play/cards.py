"""The two players' cards above the board."""

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.scenes.avatar import draw_seat
from nimgame.match.match import Match
from nimgame.players.strategies import Turn


class Card:
    """A seat's picture, name, state and count of marbles taken."""

    def __init__(self, match: Match, seat: int) -> None:
        self._match, self._seat = match, seat
        self.rect = FRect()

    def pocket(self) -> Point:
        """Where taken marbles land."""
        return self.rect.right - 34, self.rect.top + 30

    def mood(self, showing: Turn | None, is_thinking: bool) -> str:
        """A face's mood. It reacts only to what anyone can see, never to who is winning."""
        if not showing:
            return "thinking" if self._match.seat == self._seat and is_thinking else "calm"
        if showing.seat == self._seat:
            return "taking"
        large = 3 * sum(showing.move) > sum(showing.before.piles)
        return "surprised" if large else "calm"

    def draw(self, canvas: Canvas, showing: Turn | None, is_thinking: bool) -> None:
        """Draw the card. A turn is shown until its marbles have landed."""
        match, seat, rect = self._match, self._seat, self.rect
        colour, taking = theme.SEAT_COLOURS[seat], showing is not None
        to_move = seat == match.seat and match.winner is None
        active = seat == match.turns[-1].seat if taking else to_move
        if active:
            canvas.glow(rect, colour, 16)
        canvas.box(rect, theme.PANEL, colour if active else theme.EDGE, 16, 2.5 if active else 1)
        player = match.setup.players[seat]
        draw_seat(
            canvas, match, seat, (rect.left + 40, rect.centery), 58, self.mood(showing, is_thinking)
        )
        x, room = rect.left + 78, rect.width - 146
        canvas.name(match.names[seat], (x, rect.top + 27), theme.LEAD, theme.TEXT, room)
        if active:
            state = "TAKING" if taking else "YOUR TURN" if match.is_human(seat) else "ITS TURN"
            canvas.text(state, (x, rect.top + 54), theme.HEADING, colour)
        else:
            state = "Waiting" if player.is_human else f"{player.label}, waiting"
            canvas.text(state, (x, rect.top + 54), theme.CAPTION, theme.QUIET, room=room)
        canvas.text("taken", (rect.right - 18, rect.top + 55), theme.CAPTION, theme.QUIET, RIGHT)
        count = sum(sum(it.move) for it in match.turns if it.seat == seat and it is not showing)
        canvas.text(
            str(count), (rect.right - 18, rect.top + 29), theme.Type("Black", 28), align=RIGHT
        )
