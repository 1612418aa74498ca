"""The picture that stands for a seat."""

from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import Canvas
from nimgame.players import Player


def draw_avatar(
    canvas: Canvas, player: Player, seat: int, centre: Point, size: float, mood: str = "calm"
) -> None:
    """A marble for a person and a face for a computer, in the seat's colour."""
    if player.is_human:
        canvas.marble(theme.SEAT_MARBLES[seat], seat, centre, size * 0.8)
    else:
        canvas.face(player.name, mood, centre, size, theme.SEAT_COLOURS[seat])
