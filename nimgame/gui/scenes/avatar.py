"""The picture that stands for a seat."""

from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import Canvas
from nimgame.match.match import Match


def draw_avatar(
    canvas: Canvas, match: Match, seat: int, centre: Point, size: float, mood: str
) -> None:
    """A marble for a person, a face for a computer. A mystery is unmasked by the result."""
    if match.is_human(seat):
        canvas.marble(theme.SEAT_MARBLES[seat], seat, centre, size * 0.8)
        return
    player = match.setup.players[seat].name
    if mood in ("won", "lost"):
        player = match.revealed_mode(seat) or player
    canvas.face(player, mood, centre, size, theme.SEAT_COLOURS[seat])
