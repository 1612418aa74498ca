"""A dialog: a box of widgets in front of a scene."""

from collections.abc import Iterable

from pygame import FRect

from nimgame.engine.wording import shown
from nimgame.gui import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas, paragraph_height
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import MainButton
from nimgame.gui.widgets.screen import Screen

_LABEL_WIDTH = 210
_NOTE, _SIDE_WIDTH = theme.LABEL, 440


class Dialog(Screen):
    """A title, a note and one widget to a row, each with a label or none; perhaps a panel beside.

    The main button is the safe way out: Enter presses it, and so may its hotkey.
    """

    def __init__(
        self, title: str, note: str, rows: list[tuple[str, Widget]], side: Widget | None = None
    ) -> None:
        super().__init__()
        self.title, self.note, self._rows = title, note, rows
        self.widgets, self._side = [widget for _, widget in rows] + ([side] if side else []), side
        self.default = next(widget for widget in self.widgets if isinstance(widget, MainButton))
        self._box = FRect()

    @classmethod
    def of_buttons(cls, title: str, note: str, buttons: Iterable[Widget]) -> "Dialog":
        """A dialog whose rows have no labels."""
        return cls(title, note, [("", button) for button in buttons])

    def arrange(self) -> None:
        width = 720 if any(label for label, _ in self._rows) or len(shown(self.note)) > 100 else 480
        note_height = paragraph_height(self.note, _NOTE, width - 72)
        self._box = FRect(0, 0, width, 134 + note_height + 62 * len(self._rows))
        self._box.center = self.bounds.center
        if self._side:
            self._box.x -= _SIDE_WIDTH / 2 + 8
            self._side.rect = FRect(self._box.right + 16, self._box.top, _SIDE_WIDTH, self._box.h)
        y = self._box.top + 100 + note_height
        for label, widget in self._rows:
            indent = 36 + (_LABEL_WIDTH if label else 0)
            height = 60 if widget is self.default else 48
            widget.rect = FRect(self._box.left + indent, y, width - indent - 36, height)
            y += height + 14

    def draw(self, canvas: Canvas) -> None:
        box = self._box
        canvas.veil()
        if self._side:
            canvas.box(self._side.rect, theme.PANEL, radius=20)
        canvas.glow(box, theme.VIOLET, 22)
        canvas.box(box, theme.PANEL, theme.VIOLET, radius=22, line=2)
        canvas.text(
            self.title, (box.centerx, box.top + 48), theme.TITLE, align=CENTRE, room=box.w - 40
        )
        canvas.paragraph(self.note, box.inflate(-72, -158), _NOTE, theme.TEXT, CENTRE)
        for label, widget in self._rows:
            if label:
                place = widget.rect.move_to(left=box.left + 36, width=_LABEL_WIDTH - 8)
                canvas.fit(label, place, theme.LABEL, theme.QUIET, LEFT)
        super().draw(canvas)
