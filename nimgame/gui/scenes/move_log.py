"""The scrolling list of a game's moves."""

import pygame
from pygame import FRect

from nimgame.engine.wording import sizes
from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint import text
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.widgets.base import Key, Widget
from nimgame.match import narration
from nimgame.match.match import Match

_PADDING, _INDENT = 22, 18
_SCROLL_KEYS = {
    pygame.K_UP: 1,
    pygame.K_DOWN: -1,
    pygame.K_PAGEUP: 8,
    pygame.K_PAGEDOWN: -8,
    pygame.K_HOME: 1000,
    pygame.K_END: -1000,
}


class MoveLog(Widget):
    """The deal, then each player's take and what it left. It follows the newest move."""

    def __init__(self, match: Match, width: float) -> None:
        super().__init__()
        self._match, self._opening = match, narration.opening(match)
        self._lines_per_turn = _lines_per_turn(match, width - 2 * _PADDING - _INDENT)
        self._line_height = 30 if self._lines_per_turn == 1 else 24
        self._scrolled_back = self._scrolled_at_turn = 0

    def _area(self) -> FRect:
        x, y, width, height = self.rect
        return FRect(x + _PADDING, y + 46, width - 2 * _PADDING, height - 56)

    def _extent(self) -> tuple[int, int]:
        """How many lines show, and how many more there are."""
        lines = len(self._opening) + self._lines_per_turn * len(self._match.turns)
        shown = min(lines, int(self._area().height // self._line_height))
        return shown, lines - shown

    def _hidden_below(self) -> int:
        moved_on = len(self._match.turns) != self._scrolled_at_turn
        return 0 if moved_on else min(self._scrolled_back, self._extent()[1])

    def _scroll_to(self, hidden_below: float) -> bool:
        self._scrolled_back = max(0, round(hidden_below))
        self._scrolled_at_turn = len(self._match.turns)
        return True

    def wheel(self, at: Point, steps: int) -> bool:
        return self._scroll_to(self._hidden_below() + 2 * steps)

    def key(self, key: Key) -> bool:
        lines = _SCROLL_KEYS.get(key.code)
        return lines is not None and self._scroll_to(self._hidden_below() + lines)

    def drag(self, at: Point) -> bool:
        area = self._area()
        return self._scroll_to(self._extent()[1] * (area.bottom - at[1]) / area.height)

    def press(self, at: Point, clicks: int) -> None:
        if at[0] > self._area().right:
            self.drag(at)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, "Moves")
        area, (shown, hidden) = self._area(), self._extent()
        first = hidden - self._hidden_below()
        for row in range(shown):
            self._draw_line(canvas, first + row, area.top + (row + 0.5) * self._line_height)
        if hidden:
            track = FRect(area.right + 8, area.top, 6, area.height - 4)
            length = max(24, track.height * shown / (shown + hidden))
            top = track.top + (track.height - length) * first / hidden
            canvas.box(track, theme.WELL, radius=3)
            canvas.box(FRect(track.left, top, track.width, length), theme.DISABLED, radius=3)

    def _draw_line(self, canvas: Canvas, line: int, y: float) -> None:
        area, lines = self._area(), self._lines_per_turn
        if line < len(self._opening):
            canvas.text(self._opening[line], (area.left, y), theme.NOTE, theme.QUIET, room=area.w)
            return
        index, part = divmod(line - len(self._opening), lines)
        turn = self._match.turns[index]
        name, takes = self._match.names[turn.seat], f"takes {narration.amount(turn.move)}"
        parts = [name, takes] if lines == 3 else [f"{name} {takes}"]
        left = f"{sizes(turn.after.piles)} left"
        at, room = (area.left + _INDENT, y), area.width - _INDENT
        if part == 0:
            canvas.dot((area.left + 5, y), 10, theme.SEAT_COLOURS[turn.seat])
        if part < len(parts):
            canvas.text(parts[part], at, theme.SMALL, room=room)
        else:
            canvas.text(left, at, theme.NOTE, theme.QUIET, room=room)
        if lines == 1:
            canvas.text(left, (area.right, y), theme.NOTE, theme.QUIET, RIGHT)


def _lines_per_turn(match: Match, room: float) -> int:
    """One if the longest entry of this game would fit on it; else two, or three."""
    largest = sorted(match.start.piles)[-match.setup.rule.piles_per_move :]
    takes = f" takes {narration.amount(tuple(largest))}"
    longest = max(text.width(name + takes, *theme.SMALL) for name in match.names)
    if longest + text.width(f"   {sizes(match.start.piles)} left", *theme.NOTE) <= room:
        return 1
    return 2 if longest <= 1.1 * room else 3
