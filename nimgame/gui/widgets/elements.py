"""A screen as elements with roles and names, which a web page can give to a screen reader."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from typing import NamedTuple, TypeVar

from pygame import FRect

from nimgame.engine.wording import shown
from nimgame.gui.paint.canvas import Written

T = TypeVar("T")
_OVERLAP = 4


class Element(NamedTuple):
    """A part of a screen, in the terms of ARIA."""

    role: str
    """An ARIA role, or `text`."""
    name: str
    rect: FRect
    act: Callable[[], object] | None = None
    """What a click on it does."""
    states: Mapping[str, object] = {}
    """ARIA's attributes without their prefix, such as `checked`. None leaves one out."""
    key: object = None
    """What tells it from its siblings as it changes, if not its name."""
    is_current: bool = False
    """Whether it stands for its widget while that has the focus."""
    children: Sequence["Element"] = ()
    value: str | None = None
    """The text of a field."""
    edit: Callable[[str], object] | None = None
    """For a field that only the page has: takes what is typed in it."""


def joined(written: Iterable[Written], within: FRect | None = None) -> str:
    """These words as one line, each once; perhaps only those that lie in a rectangle."""
    inside = (each for each in written if not within or within.collidepoint(each.rect.center))
    return ", ".join(dict.fromkeys(shown(each.words) for each in inside))


def as_text(written: Iterable[Written]) -> list[Element]:
    """An element for each piece of text. A shadow or an outline repeats its words, and has none."""
    kept: list[Written] = []
    for each in written:
        if not (kept and kept[-1].words == each.words and kept[-1].rect.colliderect(each.rect)):
            kept.append(each)
    # Figures are in the type of a title too, but come after it.
    title = next((each for each in kept if each.is_a_title), None)
    return [Element("heading" if each is title else "text", *each[:2]) for each in kept]


def _cut_apart(items: Sequence[T], rect_of: Callable[[T], FRect]) -> list[T]:
    """Order the items by the XY cut: into rows or else columns, and each part likewise."""
    for axis in 1, 0:
        parts, end = list[list[T]](), -inf
        for item in sorted(items, key=lambda item: rect_of(item)[axis]):
            start, length = rect_of(item)[axis], rect_of(item)[axis + 2]
            if start > end - _OVERLAP:
                parts.append([])
            parts[-1].append(item)
            end = max(end, start + length)
        if parts[1:]:
            return [item for part in parts for item in _cut_apart(part, rect_of)]
    return sorted(items, key=lambda item: rect_of(item).top)


def in_reading_order(
    items: Iterable[T], rect_of: Callable[[T], FRect], panels: Sequence[FRect]
) -> list[T]:
    """The items line by line from the top left, but with all of one panel before the next."""
    blocks: dict[tuple[float, ...], list[T]] = {}
    for item in items:
        rect = rect_of(item)
        panel = next((panel for panel in panels if panel.collidepoint(rect.center)), rect)
        blocks.setdefault(tuple(panel), []).append(item)
    order = _cut_apart([*blocks], lambda edges: FRect(*edges))
    return [item for edges in order for item in _cut_apart(blocks[edges], rect_of)]


class Entry(NamedTuple):
    """An element, with the widget that it comes from; or None for a screen's own."""

    widget: object
    element: Element


class Listing:
    """A screen's elements as plain values, each with an id that lasts as long as it does."""

    def __init__(
        self, entries: Iterable[Entry], points_per_unit: float, view_of: Callable[[object], FRect]
    ) -> None:
        """`view_of` gives the part of the window in which a widget can be seen."""
        self._scale, self._view_of = points_per_unit, view_of
        self.by_id: dict[str, Entry] = {}
        self._uses = Counter[str]()
        self.values = [self._value_of(entry) for entry in entries]

    def _value_of(self, entry: Entry) -> dict[str, object]:
        widget, element = entry
        name = shown(element.name)
        stem = f"{id(widget)} {element.role} {name if element.key is None else element.key}"
        self._uses[stem] += 1
        self.by_id[own := f"{stem} {self._uses[stem]}"] = entry
        states = element.states.items()
        return {
            "id": own,
            "role": element.role,
            "name": name,
            "box": [round(edge * self._scale) for edge in element.rect.clip(self._view_of(widget))],
            "states": {
                key: shown(state) if isinstance(state, str) else state for key, state in states
            },
            "value": element.value,
            "widget": id(widget) if widget else 0,
            "acts": bool(element.act),
            "edits": bool(element.edit),
            "children": [self._value_of(Entry(widget, child)) for child in element.children],
        }

    def id_of(self, widget: object) -> str:
        """The id of the element that stands for the widget, or nothing if it has none."""
        own = {key: element for key, (owner, element) in self.by_id.items() if owner is widget}
        return max(own, key=lambda key: own[key].is_current, default="")
