"""The part of a screen that scrolls, where the frame is too small for all of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import exp

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.widgets.base import Widget

_FRICTION, _SLOWEST = 4, 30


class Pane:
    """A view on content that may be taller. It follows a drag, and glides on after a flick."""

    def __init__(self) -> None:
        self.view, self.offset, self._hidden = FRect(), 0.0, 0.0
        self.widgets: Sequence[Widget] = ()
        self._speed = self._dragged = 0.0

    def holding(self, view: FRect, height: float) -> FRect:
        """Where content of at least this height lies, as it is scrolled now."""
        self.view, self._hidden = view, max(0, round(height - view.h))
        self.scroll(0)
        return FRect(view.x, view.y - self.offset, view.w, view.h + self._hidden)

    def scrolls_at(self, at: Point) -> bool:
        """Whether a drag or the wheel here would scroll."""
        return self._hidden > 0 and self.view.collidepoint(at)

    def hides(self, widget: Widget, at: Point) -> bool:
        """Whether this point of the widget is scrolled out of view."""
        return widget in self.widgets and not self.view.collidepoint(at)

    def scroll(self, units: float) -> None:
        """Show what is further down, or up if negative."""
        self.offset = max(0, min(self.offset + units, self._hidden))

    def reveal(self, rect: FRect) -> None:
        """Scroll as little as will show the rectangle."""
        self.scroll(rect.top - rect.clamp(self.view).top)

    def drag(self, units: float) -> None:
        """Follow a finger."""
        self._dragged += units
        self.scroll(units)

    def update(self, seconds: float, is_held: bool) -> bool:
        """Let time pass. Returns whether it has moved by itself."""
        before = self.offset
        if is_held and seconds:
            self._speed, self._dragged = (self._speed + self._dragged / seconds) / 2, 0.0
        elif not is_held:
            self._speed *= exp(-_FRICTION * seconds) * (abs(self._speed) > _SLOWEST)
            self._dragged = 0.0
            self.scroll(self._speed * seconds)
        return self.offset != before

    @contextmanager
    def clipping(self, canvas: Canvas) -> Iterator[None]:
        """Keep drawing inside the view, if anything lies outside it."""
        with canvas.clipped(self.view.inflate(60, 0 if self._hidden else 60)):
            yield

    def draw_bar(self, canvas: Canvas) -> None:
        """Show how much is in view, and which part."""
        if self._hidden:
            view, share = self.view, self.view.h / (self.view.h + self._hidden)
            bar = FRect(view.right + 3, view.top + self.offset * share, 6, view.h * share)
            canvas.box(bar, theme.QUIET, radius=3)
