"""The column beside Rush's board: the clock, the score, the combo and the lives."""

from math import ceil

from pygame import FRect

from nimgame.arcade import rush as rules
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.scenes.table.signs import draw_hearts

_GAP = 12


class Dashboard:
    """Shows how a run stands, and what its last answer earned."""

    def __init__(self, rush: rules.Rush) -> None:
        self._rush, self.rect = rush, FRect()
        self.earned: tuple[int, int] | None = None

    def _panels(self) -> list[FRect]:
        height = (self.rect.height - 2 * _GAP) / 3
        top = FRect(self.rect.topleft, (self.rect.width, height))
        return [top.move(0, index * (height + _GAP)) for index in range(3)]

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the clock."""
        rush, (clock, score, combo), x = self._rush, self._panels(), self.rect.centerx
        canvas.panel(clock, "Time")
        canvas.panel(score, "Score", theme.BAD if self.earned == (0, 0) else None)
        at = score.right - 22, score.top + 28
        canvas.text(say("Level {level}", level=rush.level + 1), at, theme.LABEL, theme.QUIET, RIGHT)
        canvas.text(f"{rush.score:,}", score.center, theme.COUNT, align=CENTRE)
        if self.earned:
            points, seconds = self.earned
            words = (
                "+{points:,} and {seconds} seconds"
                if seconds
                else "+{points:,}"
                if points
                else "A miss"
            )
            at, colour = (x, score.bottom - 30), theme.GOOD if points else theme.BAD
            canvas.text(say(words, points=points, seconds=seconds), at, theme.LABEL, colour, CENTRE)
        canvas.panel(combo, "Hearts")
        at = combo.right - 22, combo.top + 28
        canvas.text(
            say("Combo ×{times}", times=rush.multiplier), at, theme.STRONG, theme.CYAN, RIGHT
        )
        draw_hearts(canvas, combo.move(0, 18).center, rush.lives, rules.LIVES, size=76)

    def draw_clock(self, canvas: Canvas) -> None:
        """Draw the seconds that are left, and a bar of them."""
        panel, seconds = self._panels()[0], ceil(self._rush.seconds_left)
        colour = theme.TEXT if seconds > 10 else theme.AMBER
        canvas.text(str(seconds), panel.move(0, 2).center, theme.HERO, colour, CENTRE)
        bar = FRect(panel.left + 22, panel.bottom - 34, panel.width - 44, 12)
        canvas.box(bar, theme.WELL)
        bar.width = max(12, bar.width * min(1, seconds / rules.SECONDS))
        canvas.box(bar, theme.CYAN if seconds > 10 else theme.AMBER)
