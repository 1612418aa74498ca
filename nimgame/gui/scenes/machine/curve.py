"""The curve of the machine's chance against the perfect player."""

from itertools import pairwise

from pygame import FRect

from nimgame.arcade.training import Trainee
from nimgame.engine.wording import percent, say, say_counted
from nimgame.gui import theme
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas


class Curve:
    """A trainee's history as it stood when this was made."""

    def __init__(self, trainee: Trainee) -> None:
        self.games, self.chance = trainee.games, trainee.chance()
        span, stride = max(self.games, 10), trainee.stride
        self._points = [(n * stride / span, it) for n, it in enumerate(trainee.curve)]
        self._points.append((self.games / span, self.chance))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """Draw it in a panel of its own."""
        canvas.panel(rect, say("Its chance against Perfect"))
        # 100% is kept for certainty, which a machine that keeps a bead of each kind may lack.
        figure = percent(self.chance if self.chance == 1 else min(self.chance, 0.99))
        canvas.text(figure, (rect.left + 22, rect.top + 68), theme.TITLE, theme.GOOD)
        games = say_counted(self.games, "{count:,} game", "{count:,} games")
        canvas.text(games, (rect.right - 22, rect.top + 71), theme.LABEL, align=RIGHT, room=150)
        if rect.h < 170:
            return
        plot = FRect(rect.left + 62, rect.top + 106, rect.w - 86, rect.h - 130)
        for height in (0, 0.5, 1):
            y = plot.bottom - height * plot.h
            canvas.fill(FRect(plot.left, y, plot.w, 1), theme.EDGE)
            canvas.text(percent(height), (plot.left - 28, y), theme.CAPTION, theme.QUIET, CENTRE)
        points = [(plot.left + x * plot.w, plot.bottom - y * plot.h) for x, y in self._points]
        for start, end in pairwise(points):
            canvas.line(start, end, theme.GOOD, 3)
        canvas.dot(points[-1], 11, theme.GOOD)
