"""The curve of the machine's chance against the perfect player."""

from pygame import FRect

from nimgame.arcade.training import Trainee
from nimgame.engine.wording import percent, say, say_counted
from nimgame.gui import theme
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.paint.chart import draw_chart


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
        if rect.h >= 170:
            plot = FRect(rect.left + 66, rect.top + 106, rect.w - 90, rect.h - 130)
            draw_chart(canvas, plot, self._points, theme.GOOD)
