"""A message in front of any scene, which takes no input and goes by itself."""

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.paint.canvas import Canvas, paragraph_height

_WIDTH, _PADDING = 420, 18


class Toast:
    """It lies at the foot of the window, on the right."""

    def __init__(self, message: str) -> None:
        self.message, self.seconds_left = message, 15.0

    def draw(self, canvas: Canvas, page: FRect) -> None:
        """Draw it."""
        height = paragraph_height(self.message, theme.LABEL, _WIDTH - 2 * _PADDING)
        box = FRect(0, 0, _WIDTH, height + 2 * _PADDING)
        box.bottomright = page.bottomright
        canvas.glow(box, theme.AMBER, 16)
        canvas.box(box, theme.PANEL, theme.AMBER, radius=16, line=2)
        canvas.paragraph(self.message, box.inflate(-2 * _PADDING, -2 * _PADDING), theme.LABEL)
