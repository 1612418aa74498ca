"""The scrolling list of a game's moves."""

import pygame
from pygame import FRect

from nimgame.engine.wording import spaced
from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.widgets.base import Key, Widget
from nimgame.match import narration
from nimgame.match.match import Match, Turn

_ROW, _LINE, _INDENT = 32, 20, 18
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

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._match = match
        self._hidden_below = self._most_hidden = 0
        self._turns_seen = 0

    def _scroll(self, rows: float) -> bool:
        self._hidden_below = max(0, min(round(rows), self._most_hidden))
        return True

    def wheel(self, at: Point, steps: int) -> bool:
        return self._scroll(self._hidden_below + 2 * steps)

    def key(self, key: Key) -> bool:
        return key.code in _SCROLL_KEYS and self._scroll(
            self._hidden_below + _SCROLL_KEYS[key.code]
        )

    def drag(self, at: Point) -> bool:
        area = self._area()
        return self._scroll(self._most_hidden * (area.bottom - at[1]) / area.height)

    def press(self, at: Point, clicks: int) -> None:
        if at[0] > self._area().right:
            self.drag(at)

    def _area(self) -> FRect:
        return FRect(self.rect.x + 22, self.rect.y + 98, self.rect.w - 44, self.rect.h - 108)

    def _lines_per_turn(self, canvas: Canvas) -> int:
        """One if the longest entry of this game would fit on it; else two, or three."""
        match, room = self._match, self._area().width - _INDENT
        largest = sorted(match.start.piles)[-match.setup.rule.piles_per_move :]
        takes = f" takes {narration.amount(tuple(largest))}"
        longest = max(canvas.width(name + takes, theme.SMALL) for name in match.names)
        if longest + canvas.width(f"  {spaced(match.start.piles, 2)} left", theme.SMALL) <= room:
            return 1
        return 2 if longest <= 1.1 * room else 3

    def draw(self, canvas: Canvas) -> None:
        match, area = self._match, self._area()
        canvas.panel(self.rect, "Moves")
        for line, sentence in enumerate(narration.opening(match)):
            at = area.left, area.top - 40 + 22 * line
            canvas.text(sentence, at, theme.NOTE, theme.QUIET, room=area.width)

        lines = self._lines_per_turn(canvas)
        height = _ROW + (lines - 1) * _LINE
        rows = int(area.height // height)
        if len(match.turns) != self._turns_seen:
            self._turns_seen, self._hidden_below = len(match.turns), 0
        self._most_hidden = max(0, len(match.turns) - rows)
        first = max(0, self._most_hidden - self._hidden_below)
        for row, turn in enumerate(match.turns[first : first + rows]):
            self._draw_turn(canvas, turn, area.top + row * height + _ROW / 2, lines)

        if self._most_hidden:
            track = FRect(area.right + 8, area.top, 6, area.height - 4)
            length = max(24, track.height * rows / len(match.turns))
            top = track.top + (track.height - length) * first / self._most_hidden
            canvas.box(track, theme.WELL, radius=3)
            canvas.box(FRect(track.left, top, track.width, length), theme.DISABLED, radius=3)

    def _draw_turn(self, canvas: Canvas, turn: Turn, y: float, lines: int) -> None:
        area = self._area()
        x, room = area.left + _INDENT, area.width - _INDENT
        canvas.dot((area.left + 5, y), 10, theme.SEAT_COLOURS[turn.seat])
        name, takes = self._match.names[turn.seat], f"takes {narration.amount(turn.move)}"
        for line, words in enumerate([name, takes] if lines == 3 else [f"{name} {takes}"]):
            canvas.text(words, (x, y + line * _LINE), theme.SMALL, room=room)
        left = f"{spaced(turn.after.piles, 2)} left"
        if lines == 1:
            canvas.text(left, (area.right, y), theme.SMALL, theme.QUIET, RIGHT)
        else:
            canvas.text(left, (x, y + (lines - 1) * _LINE), theme.NOTE, theme.QUIET, room=room)
