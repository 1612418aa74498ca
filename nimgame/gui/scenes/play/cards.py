"""The two players' cards above the board."""

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.board.motion import Motion, Take
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.scenes.avatar import draw_seat
from nimgame.match.match import Match


class Card:
    """A seat's picture, name, state and count of marbles taken."""

    def __init__(self, match: Match, seat: int) -> None:
        self._match, self._seat = match, seat
        self.rect = FRect()
        self._taken = 0

    def pocket(self) -> Point:
        """Where taken marbles land."""
        return self.rect.right - 34, self.rect.top + 30

    def mood(self, motion: Motion | None) -> str:
        """A face's mood. It reacts only to what anyone can see, never to who is winning."""
        if not isinstance(motion, Take):
            return "thinking" if self._match.seat == self._seat and not motion else "calm"
        if motion.turn.seat == self._seat:
            return "taking"
        large = 3 * sum(motion.turn.move) > sum(motion.turn.before.piles)
        return "surprised" if large else "calm"

    def draw(self, canvas: Canvas, motion: Motion | None) -> None:
        """Draw all but the count. A turn is shown until its marbles have landed."""
        match, seat, rect = self._match, self._seat, self.rect
        colour, self._taken = theme.SEAT_COLOURS[seat], match.taken(seat)
        taking = isinstance(motion, Take)
        to_move = seat == match.seat and match.winner is None
        active = seat == match.turns[-1].seat if taking else to_move
        if active:
            canvas.glow(rect, colour, 16)
        canvas.box(rect, theme.PANEL, colour if active else theme.EDGE, 16, 2.5 if active else 1)
        player = match.setup.players[seat]
        draw_seat(canvas, match, seat, (rect.left + 40, rect.centery), 58, self.mood(motion))
        x, room = rect.left + 78, rect.width - 146
        canvas.name(match.names[seat], (x, rect.top + 27), theme.LEAD, theme.TEXT, room)
        if active:
            state = "TAKING" if taking else "YOUR TURN" if match.is_human(seat) else "ITS TURN"
            canvas.text(state, (x, rect.top + 54), theme.HEADING, colour)
        else:
            state = "Waiting" if player.is_human else f"{player.label}, waiting"
            canvas.text(state, (x, rect.top + 54), theme.CAPTION, theme.QUIET, room=room)
        canvas.text("taken", (rect.right - 18, rect.top + 55), theme.CAPTION, theme.QUIET, RIGHT)

    def draw_count(self, canvas: Canvas, motion: Motion | None) -> None:
        """Draw the count, which ticks up as marbles land."""
        mine = isinstance(motion, Take) and motion.turn.seat == self._seat
        count = self._taken - (motion.in_air() if motion and mine else 0)
        at = self.rect.right - 18, self.rect.top + 29
        canvas.text(str(count), at, theme.Type("Black", 28), align=RIGHT)
