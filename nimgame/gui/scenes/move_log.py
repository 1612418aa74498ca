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

_ROW, _SECOND_LINE = 32, 20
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

    def _left(self, piles: tuple[int, ...]) -> str:
        return f"{spaced(piles)} left"

    def draw(self, canvas: Canvas) -> None:
        match, area = self._match, self._area()
        canvas.panel(self.rect, "Moves")
        for line, sentence in enumerate(narration.opening(match)):
            at = area.left, area.top - 40 + 22 * line
            canvas.text(sentence, at, theme.NOTE, theme.QUIET, room=area.width)

        longest = max(canvas.width(f"{name} takes 00", theme.SMALL) for name in match.names)
        beside = area.width - 26 - canvas.width(self._left(match.start.piles), theme.SMALL)
        room_beside = beside if longest <= beside else None
        height = _ROW if room_beside else _ROW + _SECOND_LINE
        rows = int(area.height // height)
        if len(match.turns) != self._turns_seen:
            self._turns_seen, self._hidden_below = len(match.turns), 0
        self._most_hidden = max(0, len(match.turns) - rows)
        first = max(0, self._most_hidden - self._hidden_below)
        for row, turn in enumerate(match.turns[first : first + rows]):
            self._draw_turn(canvas, turn, area.top + row * height + _ROW / 2, room_beside)

        if self._most_hidden:
            track = FRect(area.right + 8, area.top, 6, area.height - 4)
            length = max(24, track.height * rows / len(match.turns))
            top = track.top + (track.height - length) * first / self._most_hidden
            canvas.box(track, theme.WELL, radius=3)
            canvas.box(FRect(track.left, top, track.width, length), theme.DISABLED, radius=3)

    def _draw_turn(self, canvas: Canvas, turn: Turn, y: float, room_beside: float | None) -> None:
        """One move, with what it left beside it if there is room, else under it."""
        area, left = self._area(), self._left(turn.after.piles)
        canvas.dot((area.left + 5, y), 10, theme.SEAT_COLOURS[turn.seat])
        x, room = area.left + 18, area.width - 18
        canvas.text(
            narration.taking(self._match, turn), (x, y), theme.SMALL, room=room_beside or room
        )
        if room_beside:
            canvas.text(left, (area.right, y), theme.SMALL, theme.QUIET, RIGHT)
        else:
            canvas.text(left, (x, y + _SECOND_LINE), theme.NOTE, theme.QUIET, room=room)
