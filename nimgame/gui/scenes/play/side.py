"""The column beside the board: a note if there is one, above the moves if they still fit."""

from pygame import FRect

from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.base import SIDE_WIDTH
from nimgame.gui.scenes.move_log import MoveLog
from nimgame.gui.scenes.note import Note
from nimgame.match.match import Match

_GAP, _SMALLEST_LOG = 12, 86


class Side:
    """Shares the column out. A steady note's panel only grows, so that the log does not jump."""

    def __init__(self, match: Match) -> None:
        self.log = MoveLog(match, SIDE_WIDTH)
        self.note: Note | None = None
        self._note_rect = FRect()

    def arrange(self, rect: FRect, note: Note | None, steady: bool) -> None:
        """Lay the column out."""
        self.note = note
        height = max(self._note_rect.height * steady, note.height(rect.width)) if note else 0
        self.log.enabled = height + _GAP + _SMALLEST_LOG <= rect.height
        self._note_rect = FRect(rect.topleft, (rect.width, height if self.log.enabled else rect.h))
        top = self._note_rect.bottom + _GAP * bool(note)
        self.log.place(FRect(rect.left, top, rect.width, rect.bottom - top))

    def draw(self, canvas: Canvas) -> None:
        """Draw the note. The log is a widget of the scene."""
        if self.note:
            self.note.draw(canvas, self._note_rect)
