"""The panel beside Rush's board: the clock, the score, the combo and the hearts."""

from math import ceil

from pygame import FRect

from nimgame.arcade import rush as rules
from nimgame.engine.wording import figure, say, say_counted
from nimgame.gui import theme
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.table.signs import draw_hearts

SIZE = 308, 262


class Dashboard:
    """Shows how a run stands, and what its last answer earned."""

    def __init__(self, rush: rules.Rush) -> None:
        self._rush, self.rect = rush, FRect()
        self.earned: tuple[int, int] | None = None

    def _at(self, share: float) -> float:
        return self.rect.top + share * self.rect.h

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the clock."""
        rush, inside = self._rush, self.rect.inflate(-36, 0)
        left, right = inside.left, inside.right
        canvas.glass(
            self.rect,
            theme.GOLD if rush.combo > 2 else theme.BAD if self.earned == (0, 0) else theme.EDGE,
        )
        draw_hearts(canvas, (right - 72, self._at(0.19)), rush.lives, rules.LIVES, size=52)
        canvas.prop("coin", (left + 26, self._at(0.56)), 56)
        canvas.text(
            figure(rush.score), (left + 62, self._at(0.56)), theme.COUNT, room=inside.w - 62
        )
        if self.earned:
            points, seconds = self.earned
            words = say("+{points:,}", points=points) if points else say("A miss")
            if seconds:
                words = say_counted(
                    seconds,
                    "+{points:,} and {count} second",
                    "+{points:,} and {count} seconds",
                    points=points,
                )
            colour = theme.GOOD if points else theme.BAD
            canvas.text(words, (left, self._at(0.75)), theme.LABEL, colour, room=inside.w)
        level = say("Level {level}", level=rush.level + 1)
        canvas.text(level, (left, self._at(0.88)), theme.LABEL, theme.QUIET, room=0.42 * inside.w)
        combo = say("Combo ×{times}", times=rush.multiplier)
        canvas.text(
            combo,
            (right, self._at(0.88)),
            theme.STRONG,
            theme.GOLD if rush.combo else theme.CYAN,
            RIGHT,
            0.55 * inside.w,
        )

    def draw_clock(self, canvas: Canvas) -> None:
        """Draw the seconds that are left, and a bar of them."""
        inside, seconds = self.rect.inflate(-36, 0), ceil(self._rush.seconds_left)
        style = theme.HERO if self.rect.h > 240 else theme.COUNT
        colour = theme.TEXT if seconds > 10 else theme.AMBER
        canvas.text(str(seconds), (inside.left, self._at(0.19)), style, colour, room=90)
        bar = inside.move_to(top=self._at(0.36), height=12)
        canvas.box(bar, theme.WELL)
        bar.width = max(12, bar.width * min(1, seconds / rules.SECONDS))
        canvas.box(bar, theme.CYAN if seconds > 10 else theme.AMBER)
