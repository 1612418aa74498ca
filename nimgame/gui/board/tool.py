"""What the player's own tools have in common."""

from nimgame.gui import theme
from nimgame.gui.board.base import View
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.widgets.base import Widget


class Tool(Widget):
    """Takes the picker's place while it is on. It knows nothing of the solver, so is never help."""

    name: str
    icon: str
    hotkey: int
    prompt: str
    is_on = False

    def added_to(self, view: View) -> View:
        """The view with what the tool has made, or is making."""
        return view

    def clear(self) -> None:
        """Take away all that it has made."""

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect, None, theme.WHITE, radius=28, line=2.5)
