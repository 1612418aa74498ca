"""The picture that stands for a seat."""

from nimgame.arcade.ladder import rung_of
from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import Canvas
from nimgame.match.match import Match
from nimgame.players import Player


def draw_avatar(
    canvas: Canvas, player: Player, seat: int, centre: Point, size: float, mood: str = "calm"
) -> None:
    """A marble for a person and a face for a computer, in the seat's colour."""
    if player.is_human:
        canvas.marble(theme.SEAT_MARBLES[seat], seat, centre, size * 0.8)
    else:
        canvas.face(player.name, mood, centre, size, theme.SEAT_COLOURS[seat])


def draw_seat(
    canvas: Canvas, match: Match, seat: int, centre: Point, size: float, mood: str
) -> None:
    """Whoever sits there in this match: on the ladder, the world's robot in its own colour."""
    if seat == 1 and (rung := rung_of(match.setup)):
        canvas.face(rung.world.robot.lower(), mood, centre, size, rung.world.colour)
    else:
        draw_avatar(canvas, match.setup.players[seat], seat, centre, size, mood)
