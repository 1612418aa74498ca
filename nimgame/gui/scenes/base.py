"""What all scenes have in common."""

from collections.abc import Sequence

from pygame import K_ESCAPE, FRect

from nimgame.arcade.cast import FAIR
from nimgame.gui.context import Context
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.routes import Quit, Route
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import MainButton
from nimgame.gui.widgets.dialog import Dialog
from nimgame.gui.widgets.screen import Screen

MARGIN = 24
GAP = 16
SIDE_WIDTH = 300
"""The width of the right-hand column."""
BAR_HEIGHT = 104
"""The room kept for the row of buttons at the bottom."""


class Scene(Screen):
    """One state of the window.

    `draw` paints what stays still, and is called only when the scene is stale. `draw_moving`
    paints over that, whenever `animate` reports a change.
    """

    largest_bounds = 1720, 1040
    """In a window that is wider or taller than this, the scene stays in the middle."""

    scenery: str | None = FAIR
    """The place behind the scene, or None for the night sky."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.settings, self.speaker, self.store = context.settings, context.speaker, context.store
        self.next: Route | None = None
        self.dialog: Dialog | None = None

    @property
    def title(self) -> str:
        """The window's title."""
        return "Nim"

    def animate(self, seconds: float) -> bool:
        """Advance the animations. Returns whether any of them moved."""
        return False

    def draw_moving(self, canvas: Canvas) -> None:
        """Draw whatever `animate` moves."""

    def ask_to_close(self) -> None:
        """The window's close button was pressed."""
        self.go(Quit())

    def interrupt(self) -> None:
        """Another window has come to the front, or the program has not run for a while."""

    def go(self, route: Route) -> None:
        """Leave the scene."""
        self.next = route

    def show(self, dialog: Dialog | None) -> None:
        """Put a dialog in front of the scene, or with None take it away."""
        front = self.dialog or self
        front.let_go()
        self.dialog = dialog
        if dialog:
            dialog.bounds, dialog.keyboard = self.bounds, front.keyboard
            dialog.set_focus(dialog.focus or dialog.default)
            dialog.refresh()

    def tell(self, title: str, note: str) -> None:
        """Show a dialog that needs no answer."""
        self.show(
            Dialog.of_buttons(title, note, [MainButton("OK", lambda: self.show(None), K_ESCAPE)])
        )

    def place_bar(self, buttons: Sequence[tuple[Widget, float]], left: float | None = None) -> None:
        """Line up buttons of these widths along the bottom."""
        x = self.bounds.left + MARGIN if left is None else left
        for button, width in buttons:
            button.rect = FRect(x, self.bounds.bottom - 84, width, 58)
            if isinstance(button, MainButton):
                button.rect.inflate_ip(0, 6)
            x += width + 12

    def place_main(self, button: Widget, right: float, width: float = SIDE_WIDTH) -> None:
        """Put the main button in the bottom row."""
        button.rect = FRect(right - width, self.bounds.bottom - 87, width, 64)


class AnimatedScene(Scene):
    """A scene that opens with one animation, which a click ends."""

    duration = 0.0
    elapsed = 0.0

    def animate(self, seconds: float) -> bool:
        before = self.elapsed
        self.elapsed = self.duration if self.settings.reduced_motion else before + seconds
        return before < self.duration

    def skip(self) -> None:
        self.elapsed = self.duration

    def press(self, at: Point, clicks: int) -> None:
        self.skip()
        super().press(at, clicks)
