"""The column beside Rush's board: the clock, the score, the combo and the lives."""

from math import ceil

from pygame import FRect

from nimgame.arcade import rush as rules
from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas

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

    def pocket(self) -> Point:
        """Where taken marbles land."""
        return self._panels()[1].center

    def draw(self, canvas: Canvas, stage_top: float) -> None:
        """Draw all but the clock."""
        rush, (clock, score, combo), x = self._rush, self._panels(), self.rect.centerx
        for life in range(rules.LIVES):
            at = x + 62 * (life - 1), stage_top + 48
            if life < rush.lives:
                canvas.marble(1, life, at, 48)
            else:
                canvas.icon("cross", at, 30, theme.BAD)
        canvas.text("LIVES", (x, stage_top + 92), theme.HEADING, theme.QUIET, CENTRE)
        canvas.panel(clock, "Time")
        canvas.panel(score, "Score", theme.BAD if self.earned == (0, 0) else None)
        level = score.right - 22, score.top + 28
        canvas.text(f"Level {rush.level + 1}", level, theme.CAPTION, theme.QUIET, RIGHT)
        canvas.text(f"{rush.score:,}", score.center, theme.COUNT, align=CENTRE)
        if self.earned:
            points, seconds = self.earned
            words = (
                f"+{points:,}" + f" and {seconds} seconds" * bool(seconds) if points else "A miss"
            )
            colour = theme.GOOD if points else theme.BAD
            box = canvas.text(words, (x + 14, score.bottom - 32), theme.LABEL, colour, CENTRE)
            canvas.badge(box.move(-18, 0).midleft, 20, bool(points))
        canvas.panel(combo, "Combo")
        canvas.text(f"×{rush.multiplier}", combo.center, theme.COUNT, theme.CYAN, CENTRE)
        to_go = rules.COMBO_FOR_TIME - rush.combo % rules.COMBO_FOR_TIME
        words = f"{to_go} more in a row for +{rules.BONUS_SECONDS} seconds"
        canvas.text(words, (x, combo.bottom - 32), theme.NOTE, theme.QUIET, CENTRE)

    def draw_clock(self, canvas: Canvas) -> None:
        """Draw the seconds that are left, and a bar of them."""
        panel, seconds = self._panels()[0], ceil(self._rush.seconds_left)
        colour = theme.TEXT if seconds > 10 else theme.AMBER
        canvas.text(str(seconds), panel.move(0, -2).center, theme.HERO, colour, CENTRE)
        bar = FRect(panel.left + 22, panel.bottom - 34, panel.width - 44, 12)
        canvas.box(bar, theme.WELL)
        bar.width = max(12, bar.width * min(1, seconds / rules.SECONDS))
        canvas.box(bar, theme.CYAN if seconds > 10 else theme.AMBER)
