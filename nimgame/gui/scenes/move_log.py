"""The scrolling list of a game's moves."""

from pygame import FRect

from nimgame.engine.wording import sizes
from nimgame.gui import theme
from nimgame.gui.paint import text
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.widgets.rows import PADDING, Rows
from nimgame.match import narration
from nimgame.match.match import Match

_INDENT = 18


class MoveLog(Rows):
    """The deal, then each player's take and what it left. It follows the newest move."""

    def __init__(self, match: Match, width: float) -> None:
        self._match = match
        self._lines_per_turn = _lines_per_turn(match, width - 2 * PADDING - _INDENT)
        self._followed = 0, 0.0
        super().__init__("Moves", row_height=30 if self._lines_per_turn == 1 else 24)

    def __len__(self) -> int:
        return len(narration.opening(self._match)) + self._lines_per_turn * len(self._match.turns)

    def place(self, rect: FRect) -> None:
        """Fill the rectangle, and go to the end if there is a new move."""
        self.rect = rect
        if self._followed != (len(self), self.rect.height):
            self._followed = len(self), self.rect.height
            self.scroll_to(len(self))

    def draw_row(self, canvas: Canvas, index: int, rect: FRect) -> None:
        opening, lines, y = narration.opening(self._match), self._lines_per_turn, rect.centery
        if index < len(opening):
            canvas.text(opening[index], rect.midleft, theme.NOTE, theme.QUIET, room=rect.width)
            return
        number, part = divmod(index - len(opening), lines)
        turn = self._match.turns[number]
        name, takes = self._match.names[turn.seat], f"takes {narration.amount(turn.move)}"
        parts = [name, takes] if lines == 3 else [f"{name} {takes}"]
        left = f"{sizes(turn.after.piles)} left"
        at, room = (rect.left + _INDENT, y), rect.width - _INDENT
        if part == 0:
            canvas.dot((rect.left + 5, y), 10, theme.SEAT_COLOURS[turn.seat])
        if part < len(parts):
            canvas.text(parts[part], at, theme.SMALL, room=room)
        else:
            canvas.text(left, at, theme.NOTE, theme.QUIET, room=room)
        if lines == 1:
            canvas.text(left, rect.midright, theme.NOTE, theme.QUIET, RIGHT)


def _lines_per_turn(match: Match, room: float) -> int:
    """One if the longest entry of this game would fit on it; else two, or three."""
    largest = sorted(match.deal.start.piles)[-match.setup.rule.piles_per_move :]
    takes = f" takes {narration.amount(tuple(largest))}"
    longest = max(text.units_wide(name + takes, theme.SMALL) for name in match.names)
    if longest + text.units_wide(f"   {sizes(match.deal.start.piles)} left", theme.NOTE) <= room:
        return 1
    return 2 if longest <= 1.1 * room else 3
