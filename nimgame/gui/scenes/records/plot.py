"""The plot of a player's accuracy over time."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from nimgame.coach.review import Accuracy
from nimgame.engine.wording import say, say_counted
from nimgame.gui import theme
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.paint.chart import draw_chart

_MOST_POINTS = 40


def pooled(accuracies: Sequence[Accuracy]) -> tuple[int, list[float]]:
    """How many games go to a point, and each point's share of wins kept. The last is a full one."""
    size = ceil(len(accuracies) / _MOST_POINTS) or 1
    pools = [accuracies[max(0, end - size) : end] for end in range(len(accuracies), 0, -size)]
    return size, [
        sum(it.kept for it in pool) / sum(it.chances for it in pool) for pool in pools[::-1]
    ]


def draw_plot(canvas: Canvas, rect: FRect, games_per_point: int, shares: list[float]) -> None:
    """A line from the oldest games to the latest."""
    canvas.panel(rect, say("Safe moves found"))
    if not shares:
        words = say("Play some games to see this grow.")
        canvas.fit(words, rect.inflate(-44, -80).move(0, 12), theme.LABEL, theme.QUIET)
        return
    scale = say_counted(games_per_point, "A dot a game", "{count} games a dot")
    canvas.text(
        scale, (rect.right - 22, rect.top + 28), theme.LABEL, theme.QUIET, RIGHT, rect.w * 0.4
    )
    plot = FRect(rect.left + 72, rect.top + 58, rect.width - 100, rect.height - 82)
    points = [((n + 0.5) / len(shares), it) for n, it in enumerate(shares)]
    draw_chart(canvas, plot, points, theme.CYAN, dots=len(points))
