"""A message over the top of any scene, which gets in the way of nothing."""

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.paint.canvas import CENTRE, Canvas, paragraph_height

_WIDTH, _SECONDS_TO_READ = 540, 5


class Toast:
    """It stays until the first click or key after there has been time to read it."""

    def __init__(self, message: str) -> None:
        self._message, self.seconds_shown = message, 0.0

    @property
    def has_been_read(self) -> bool:
        """Whether it may go."""
        return self.seconds_shown >= _SECONDS_TO_READ

    def draw(self, canvas: Canvas, stage: FRect) -> None:
        """Draw it at the top of the stage."""
        height = paragraph_height(self._message, theme.SMALL, _WIDTH - 40) + 28
        box = FRect(stage.centerx - _WIDTH / 2, stage.top + 14, _WIDTH, max(84, height))
        canvas.glow(box, theme.AMBER, 16)
        canvas.box(box, theme.PANEL, theme.AMBER, radius=16, line=2)
        area = box.inflate(-40, height - 28 - box.height)
        canvas.paragraph(self._message, area, theme.SMALL, align=CENTRE)
