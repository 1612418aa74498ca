"""The burst for a right answer, which grows with the streak."""

from math import cos, pi, sin

from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.easing import arrive
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.table.room import Room

_LONGEST = 8


def draw_cheer(canvas: Canvas, room: Room, points: int, streak: int, progress: float) -> None:
    """The points rise from the table's head, and stars fly out over its edge."""
    power, spread = min(streak, _LONGEST), arrive(progress)
    x, y = room.header.centerx, room.header.bottom - 30 * spread
    if power > 2:
        canvas.glow(room.table, theme.GOLD, 28, 40 * round(3 * sin(pi * progress)))
    for star in range(4 * power):
        angle, reach = 2 * pi * star / (4 * power), (70 + 30 * power) * spread * (1 - star % 2 / 3)
        at = x + 1.6 * reach * cos(angle), y + 0.7 * reach * sin(angle)
        canvas.star(at, 8 * round((2 + power / 2) * (1 - progress**2)) + 8, earned=True)
    for drop, colour in (4, theme.NIGHT), (0, theme.GOLD):
        style = theme.Type("Black", 44 + 9 * power)
        canvas.text(say("+{points:,}", points=points), (x, y + drop), style, colour, CENTRE)
