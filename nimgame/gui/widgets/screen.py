"""Screens and dialogs, which hold widgets and route the pointer and the keys to them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from math import ceil, dist, exp
from pathlib import Path

import pygame
from pygame import FRect

from nimgame.engine.wording import shown
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas, Written, paragraph_height
from nimgame.gui.paint.geometry import (
    FINGER,
    GAP,
    Frame,
    Point,
    around,
    columns,
    cut_left,
    cut_top,
    grid,
    stacked,
)
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import Button, MainButton, SpeakerButton
from nimgame.gui.widgets.choice import Rows
from nimgame.gui.widgets.elements import Element, Entry, as_text, in_reading_order
from nimgame.gui.widgets.input import ENTER, Dropped, Key

_FRICTION, _SLOWEST = 4, 30


class Pane:
    """A scrolling viewport, which follows a drag and glides after a flick."""

    def __init__(self) -> None:
        self.view, self.offset, self._hidden = FRect(), 0.0, 0.0
        self.widgets: Sequence[Widget] = ()
        self._speed = self._dragged = 0.0

    def holding(self, view: FRect, height: float) -> FRect:
        """Set the viewport and the content's height. Returns the content's rectangle."""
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


_FOCUS_STEPS = {pygame.K_UP: -1, pygame.K_LEFT: -1, pygame.K_DOWN: 1, pygame.K_RIGHT: 1}
_SMALLEST_DRAG, _SMALLEST_SCROLL, _WHEEL_STEP = 5, 14, 70


class Screen:
    """The base of scenes and dialogs. `arrange` fills `widgets`, in the order of Tab."""

    def __init__(self) -> None:
        self.frame = Frame(FRect())
        self.widgets: list[Widget] = []
        self.default: Widget | None = None
        """Takes the keys that nothing else wants, above all Enter."""
        self.stale = True
        """Whether the screen must be arranged and drawn again."""
        self.focus: Widget | None = None
        self.keyboard = False
        """Whether the keyboard placed the focus. Only then is it shown, and obeyed by buttons."""
        self._pointer: Point | None = None
        self._pressed: Widget | None = None
        self._pressed_at: Point | None = None
        self.pane = Pane()
        self.speaker_button: Button | None = None
        self._held_clicks = 0
        """While a press on the pane may yet be a drag that scrolls: its count of clicks."""

    @property
    def bounds(self) -> FRect:
        """All of the frame."""
        return self.frame.bounds

    @property
    def is_in_front(self) -> bool:
        """Whether the next input would come here."""
        return True

    @property
    def spoken(self) -> Sequence[str]:
        """The lines that a screen reader or the voice should say as they change."""
        return ()

    @property
    def manner(self) -> tuple[float, float]:
        """The pitch and pace that they are said at."""
        return 1, 1

    @property
    def speaker_place(self) -> FRect:
        """Where the button goes that says them."""
        return self.frame.head.move_to(width=FINGER)

    def offer_speaker(self, read: Callable[[], object] | None) -> None:
        """Have a button that reads aloud, or with None have none."""
        self.speaker_button = read and (self.speaker_button or SpeakerButton(read))

    def arrange(self) -> None:
        """Place the widgets in the regions of the frame, and bring them up to date."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the widgets and the focus."""
        with self.pane.clipping(canvas):
            self._draw_widgets(canvas, self.pane.widgets)
        self.pane.draw_bar(canvas)
        self._draw_widgets(
            canvas, [widget for widget in self.widgets if widget not in self.pane.widgets]
        )

    def _draw_widgets(self, canvas: Canvas, widgets: Sequence[Widget]) -> None:
        for widget in widgets:
            canvas.owner = widget
            widget.draw(canvas)
        canvas.owner = None
        if self.keyboard and self.focus and self.focus in widgets:
            self.focus.draw_focus(canvas)
        with canvas.picture("", self.bounds):
            for widget in widgets if self.keyboard else ():
                if isinstance(widget, Button) and widget.enabled:
                    widget.draw_hotkey(canvas)

    def own_elements(self) -> list[Element]:
        """What can be done here that no widget stands for."""
        return []

    def elements(self, painted: Canvas) -> list[Entry]:
        """The widgets, and the text that `draw` has put on this canvas, in reading order."""
        written = defaultdict[object, list[Written]](list)
        for each in painted.written:
            written[each.owner].append(each)
        own = [Entry(None, each) for each in (*as_text(written[None]), *self.own_elements())]
        widgets = (
            Entry(widget, element)
            for widget in self.widgets
            for element in widget.elements(written[widget])
        )
        return in_reading_order([*own, *widgets], lambda entry: entry.element.rect, painted.panels)

    def view_of(self, widget: object) -> FRect:
        """The part of the window in which a widget can be seen."""
        return self.pane.view if widget in self.pane.widgets else self.bounds.inflate(9999, 9999)

    def act(self, action: Callable[[], object]) -> None:
        """Do what a screen reader has asked of an element."""
        action()

    def _arrange(self) -> None:
        self.arrange()
        self.stale, button = True, self.speaker_button
        self.widgets = [widget for widget in self.widgets if not isinstance(widget, SpeakerButton)]
        if button and any(self.spoken):
            button.rect = self.speaker_place
            self.widgets.append(button)

    def refresh(self) -> None:
        """Arrange the screen again, and mark it to be redrawn."""
        self._arrange()
        if self.focus and not (self.focus in self.widgets and self.focus.enabled):
            self.set_focus(self.default)
        self.point(self._pointer)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        has_glided = self.pane.update(seconds, bool(self._held_clicks))
        if any([has_glided, *(widget.update(seconds) for widget in self.widgets)]):
            self.refresh()

    def only_skips(self, at: Point) -> bool:
        """Whether a click here should only skip an animation."""
        return False

    def skip(self) -> None:
        """End the animation, if there is one."""

    def set_focus(self, widget: Widget | None) -> None:
        """Send keys to this widget."""
        if self.focus:
            self.focus.focused = False
            self.focus.compose("")
        self.focus = widget if widget and widget.enabled else None
        if self.focus:
            self.focus.focused = True

    def target_at(self, at: Point) -> object:
        """A value that stands for what a click here, or Enter, would do."""
        focus = self.focus if self.keyboard else None
        widget = (focus or self.default) if at == ENTER else self._widget_at(at)
        return self, widget, widget and widget.meaning

    def _widget_at(self, at: Point | None) -> Widget | None:
        if at is None:
            return None
        under = (
            widget for widget in self.widgets if widget.enabled and widget.rect.collidepoint(at)
        )
        return next((widget for widget in under if not self.pane.hides(widget, at)), None)

    def _scrolls_the_pane(self, at: Point) -> bool:
        under = self._widget_at(at)
        return self.pane.scrolls_at(at) and not (under and under.scrolls)

    def point(self, at: Point | None) -> None:
        """The pointer moved, or left the window."""
        before, self._pointer = self._pointer, at
        under = self._widget_at(at)
        if any([widget.point(at if widget is under else None) for widget in self.widgets]):  # noqa: C419
            self._arrange()
        if not (at and before and at != before):
            return
        # A hand that trembles during a click is not dragging.
        least = _SMALLEST_SCROLL if self._held_clicks else _SMALLEST_DRAG
        if self._pressed_at and dist(at, self._pressed_at) < least:
            return
        self._pressed_at = None
        if self._held_clicks:
            self.pane.drag(before[1] - at[1])
        if self._held_clicks or (self._pressed and self._pressed.drag(at)):
            self.refresh()

    def press(self, at: Point, clicks: int) -> None:
        """The left button went down."""
        self._pointer = self._pressed_at = at
        self._held_clicks = clicks if self._scrolls_the_pane(at) else 0
        self.keyboard = False
        if not self._held_clicks:
            self._press_widget(at, clicks)

    def _press_widget(self, at: Point, clicks: int) -> None:
        self._pressed = self._widget_at(at)
        if self._pressed:
            self._pressed.press(at, clicks)
        self.set_focus(self._pressed)

    def release(self, at: Point) -> None:
        """The left button came up."""
        if self._held_clicks and self._pressed_at and self.pane.scrolls_at(at):
            self._press_widget(at, self._held_clicks)
        pressed, self._pressed, self._held_clicks = self._pressed, None, 0
        if pressed:
            pressed.release(at)

    def let_go(self) -> None:
        """Cancel any press and hover, as when another screen comes in front."""
        self.release((-1, -1))
        self.point(None)

    def right_click(self) -> None:
        """The right button went down."""

    def wheel(self, steps: int, is_flipped: bool) -> None:
        """The wheel turned. A list follows natural scrolling, and a count the fingers."""
        if self._pointer and self._scrolls_the_pane(self._pointer):
            self.pane.scroll(-_WHEEL_STEP * steps)
        elif self._pointer and (under := self._widget_at(self._pointer)):
            under.wheel(self._pointer, -steps if is_flipped and not under.scrolls else steps)

    def type(self, text: str) -> None:
        """Text was typed."""
        if self.focus:
            self.focus.type(text)

    def paste(self, text: str) -> None:
        """Text was pasted."""
        if text and self.focus and self.focus.takes_text:
            self.focus.type(text)

    def drop(self, dropped: Dropped) -> None:
        """Text or files were dropped. By default that is the same as pasting their text."""
        self.paste(dropped.text)

    def key(self, key: Key) -> None:
        """Offer a key to the focus, then as a hotkey, then for moving on, then to the default."""
        typing = self.focus is not None and self.focus.takes_text
        presses_default = [pygame.K_RETURN] if typing else [pygame.K_RETURN, pygame.K_SPACE]
        if self.focus and (self.keyboard or typing) and self.focus.key(key):
            return
        if typing and key.code == pygame.K_ESCAPE:
            self.set_focus(None)
        elif not (typing or key.command) and (button := self._button_with_hotkey(key.code)):
            button.action()
        elif typing and key.code == pygame.K_RETURN and self._is_a_text_next():
            self._move_focus(1)
        elif key.code == pygame.K_TAB:
            self._move_focus(-1 if key.shift else 1)
        elif key.code in _FOCUS_STEPS:
            self._move_focus(_FOCUS_STEPS[key.code])
        elif self.default and self.default.enabled and key.code in presses_default:
            self.default.key(key)

    def _is_a_text_next(self) -> bool:
        """Whether Tab would lead to a field for words. A phone has no Tab, but only Done."""
        stops = [widget for widget in self.widgets if widget.enabled]
        fields = (after.typing for before, after in pairwise(stops) if before is self.focus)
        return any(field and not field.is_number for field in fields)

    def _button_with_hotkey(self, code: int) -> Button | None:
        buttons = (widget for widget in self.widgets if isinstance(widget, Button))
        return next(
            (button for button in buttons if button.enabled and button.hotkey == code), None
        )

    def _move_focus(self, step: int) -> None:
        stops = [widget for widget in self.widgets if widget.enabled]
        index = stops.index(self.focus) + step if self.focus in stops else min(step, 0)
        self.tab_to(stops[index % len(stops)])

    def tab_to(self, target: Widget) -> None:
        """Put the keyboard's focus on this widget, and bring it into view."""
        self.keyboard = True
        self.set_focus(target)
        target.tabbed_to()
        if target in self.pane.widgets:
            self.pane.reveal(target.rect)


_NOTE, _SIDE_WIDTH, _SPACE = theme.LABEL, 400, 10


class Dialog(Screen):
    """A title, a note and one widget to a row, each with a label or none; perhaps a panel beside,
    or a wide one at the top.

    Enter presses the main button, if there is one, so that must never lose anything.
    """

    def __init__(
        self,
        title: str,
        note: str,
        rows: list[tuple[str, Widget]],
        side: Widget | None = None,
        top: Widget | None = None,
    ) -> None:
        super().__init__()
        self.title, self.note, self._rows = title, note, rows
        self.widgets = [widget for _, widget in rows] + ([side] if side else [])
        for label, widget in rows:
            widget.caption = label or widget.caption or title
        self._side = side
        self._top, self.widgets = top, [top, *self.widgets] if top else self.widgets
        self.default = next((one for one in self.widgets if isinstance(one, MainButton)), None)
        self._box = FRect()
        self.on_file: Callable[[Path], None] | None = None
        """If set, this takes a file that is dropped on the dialog."""

    @classmethod
    def of_buttons(cls, title: str, note: str, buttons: Iterable[Widget]) -> "Dialog":
        """A dialog whose rows have no labels."""
        return cls(title, note, [("", button) for button in buttons])

    @property
    def spoken(self) -> Sequence[str]:
        return self.title, self.note

    @property
    def speaker_place(self) -> FRect:
        return around(self._box.move(40, 44).topleft, FINGER, FINGER)

    def drop(self, dropped: Dropped) -> None:
        self.on_file(dropped.files[0]) if self.on_file and dropped.files else super().drop(dropped)

    def arrange(self) -> None:
        frame, room = self.frame, self.bounds.inflate(-16, -16)
        is_wide = any(label for label, _ in self._rows) or len(shown(self.note)) > 100
        is_wide |= isinstance(self._top, Rows) and len(self._rows) < 4
        has_columns = frame.is_short or bool(self._top and not frame.is_tall)
        across = 1 + (has_columns and len(self._rows) > 3)
        rim = 20 if frame.is_tight else 36
        beside = _SIDE_WIDTH + GAP if self._side and not frame.is_tall else 0
        width = min(across * (648 if is_wide else 408) + 2 * rim, room.w - beside)
        # In a long list, the buttons at its end go two to a place.
        pairs = sum(not label for label, _ in self._rows) // 2 if len(self._rows) > 7 else 0
        count = len(self._rows) - pairs
        rows = ceil(count / across) * (FINGER + _SPACE) - _SPACE
        top = self._top.height_for(width - 2 * rim) + 4 if self._top else 0
        note = paragraph_height(self.note, _NOTE, width - 2 * rim)
        if isinstance(self._top, Rows):
            # A list scrolls, in as many whole rows as there is room for.
            spare = min(room.h - 120 - rows - rim - note, 7 * FINGER)
            top = min(top, 24 + max(1, spare // FINGER) * FINGER)
        height = 96 + top + rows + rim
        note = min(note, room.h - height)
        height += note
        below = min(_SIDE_WIDTH, room.h - height) if self._side and frame.is_tall else 0
        whole = around(room.center, width + beside, height + below)
        self._box = FRect(whole.topleft, (width, height))
        if self._side:
            self._side.rect = (cut_top(whole, height) if below else cut_left(whole, width))[1]
        inside = self._box.inflate(-2 * rim, 0).move(0, 80)
        self._note, area = stacked(inside.move(0, top), note, rows)
        if isinstance(self._top, Rows):
            self._note, self._top.rect = stacked(inside, note, top - 4, gap=8)
        elif self._top:
            self._top.rect = inside.move_to(height=top - 4)
        cells = grid(area, count, across, _SPACE)
        cells[-1].width = area.right - cells[-1].left
        halves = [half for cell in cells[count - pairs :] for half in columns(cell, 2, _SPACE)]
        cells[count - pairs :] = halves
        self._labels = []
        for (label, widget), cell in zip(self._rows, cells, strict=True):
            place, rest = cut_left(cell, 202 if cell.w > 600 else 126, gap=8)
            widget.rect = rest if label else cell
            if cell.left > area.left:
                place = cut_left(place, 14, gap=0)[1]
            self._labels.append((label, place))

    def draw(self, canvas: Canvas) -> None:
        box = self._box
        canvas.veil()
        if self._side:
            canvas.box(self._side.rect, theme.PANEL, radius=20)
        canvas.glow(box, theme.VIOLET, 22)
        canvas.box(box, theme.PANEL, theme.VIOLET, radius=22, line=2)
        canvas.text(
            self.title,
            (box.centerx, box.top + 48),
            theme.TITLE,
            align=CENTRE,
            room=box.w - (144 if self.speaker_button else 40),
        )
        if paragraph_height(self.note, _NOTE, self._note.w) > self._note.h + 1:
            canvas.fit(self.note, self._note, _NOTE)
        else:
            canvas.paragraph(self.note, self._note, _NOTE, theme.TEXT, CENTRE)
        for label, place in self._labels:
            canvas.fit(label, place, theme.LABEL, theme.QUIET, LEFT)
        super().draw(canvas)
