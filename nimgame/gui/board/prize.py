"""The moment at the end of a game, when the bomb goes off or the gem shines."""

from math import cos, pi, sin

from nimgame.gui import theme
from nimgame.gui.board.base import Spot
from nimgame.gui.easing import Point, arrive, between, share
from nimgame.gui.paint.canvas import Canvas

SECONDS = 1.5
_RISE, _SWELL = 0.5, 0.35
_SIZE = 100
PROP = 1.6
"""A prop's square, in diameters of the marble that it stands for."""


def sound(prize: str, elapsed: float) -> str:
    """The sound of this moment."""
    return "last" if elapsed < _RISE + _SWELL else "boom" if prize == "bomb" else "star_3"


def draw_burst(canvas: Canvas, prize: str, start: Spot, taker: Point, elapsed: float) -> None:
    """The prize flies to whoever took it. There a gem shines, and a bomb trembles and bursts."""
    risen = arrive(share(elapsed, 0, _RISE))
    burst = share(elapsed, _RISE + _SWELL, SECONDS - _RISE - _SWELL)
    x, y = between(start[:2], taker, risen)
    # Each size is a sprite of its own, so the size goes in steps.
    size = start.size + (_SIZE - start.size) * round(risen * 5) / 5
    light = theme.HOT if prize == "bomb" else theme.GOLD
    if prize == "gem" or not burst:
        tremble = 5 * sin(elapsed * 70) * share(elapsed, _RISE, _SWELL) * (prize == "bomb")
        canvas.halo((x, y), size, light, risen)
        canvas.prop(prize, (x + tremble, y), size * PROP)
    else:
        canvas.prop("boom", (x, y), size * (1.7 + 0.15 * round(4 * arrive(burst))))
    for spark in range(12 if burst else 0):
        angle, reach = spark * pi / 6, size * (0.6 + 0.7 * arrive(burst))
        canvas.dot((x + reach * sin(angle), y + reach * cos(angle)), 16 * sin(pi * burst), light)
