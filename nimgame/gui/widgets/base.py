"""What all widgets have in common."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from pygame import FRect

from nimgame.gui.hosts import Typing
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas, Written
from nimgame.gui.paint.geometry import FINGER, Point
from nimgame.gui.widgets.elements import Element, as_text
from nimgame.gui.widgets.input import Key

T = TypeVar("T")


class Binding(Generic[T]):
    """A getter and a setter for a value that a widget edits."""

    def __init__(self, get: Callable[[], T], put: Callable[[T], object]) -> None:
        self.get, self.put = get, put


def attribute(owner: object, name: str) -> Binding[Any]:
    """A binding to an attribute."""
    return Binding(lambda: getattr(owner, name), lambda value: setattr(owner, name, value))


def item(values: list[T], index: int) -> Binding[T]:
    """A binding to an item of a list."""
    return Binding(lambda: values[index], lambda value: values.__setitem__(index, value))


class Widget:
    """A rectangle that takes input. A widget overrides just the inputs that it wants."""

    takes_text = False
    least_width: float = 230

    def __init__(self) -> None:
        self.rect = FRect()
        self.enabled = True
        self.focused = False
        self.caption = ""
        """The words beside it that say what it is for, if it has none of its own."""

    @property
    def width(self) -> float:
        """Its preferred width, for its text in the current language."""
        return self.least_width

    def height_for(self, width: float) -> float:
        """How high it must be, if it is this wide."""
        return FINGER

    @property
    def scrolls(self) -> bool:
        """Whether it has more than it shows, so that a drag or the wheel moves its content."""
        return False

    @property
    def typing(self) -> Typing | None:
        """The field for the device's keyboard to serve, while this has the focus."""
        return None

    @property
    def meaning(self) -> object:
        """A value that changes when a press in the same place would do something else."""
        return None

    @property
    def selected_text(self) -> str:
        """What Copy would copy."""
        return ""

    def point(self, at: Point | None) -> bool:
        """The pointer is here, or has left. Returns whether that changes the picture."""
        return False

    def press(self, at: Point, clicks: int) -> None:
        """The left button went down, for the `clicks`-th time in quick succession."""

    def drag(self, at: Point) -> bool:
        """The pointer moved after a press. Returns whether that changes the picture."""
        return False

    def release(self, at: Point) -> None:
        """The left button came up after a press, wherever the pointer now is."""

    def wheel(self, at: Point, steps: int) -> None:
        """The wheel turned, upwards if positive."""

    def key(self, key: Key) -> bool:
        """A key went down while this has the focus. Returns whether it was used."""
        return False

    def type(self, text: str) -> None:
        """Text was typed while this has the focus."""

    def compose(self, text: str) -> None:
        """An input method has this so far, while this has the focus."""

    def tabbed_to(self) -> None:
        """The keyboard brought the focus here."""

    def update(self, seconds: float) -> bool:
        """Time passed. Returns whether that changes the picture."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draw the widget."""

    def elements(self, written: Sequence[Written]) -> list[Element]:
        """What it is to a screen reader, given the words that it has drawn. By default, those."""
        return [self.group(as_text(written))]

    def group(self, children: Sequence[Element], role: str = "group") -> Element:
        """An element that stands for all of it."""
        states = {"disabled": not self.enabled or None}
        return Element(role, self.caption, self.rect, None, states, "", children=children)

    def draw_focus(self, canvas: Canvas) -> None:
        """Show that keys go here."""
        canvas.box(self.rect.inflate(10, 10), None, theme.WHITE, radius=17, line=2.5)
