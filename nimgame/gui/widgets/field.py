"""Text fields, with and without steppers."""

import re
from collections.abc import Callable, Sequence
from math import inf

import pygame
from pygame import FRect

from nimgame.engine.reading import TIGHT_SPACES, printable
from nimgame.engine.wording import shown
from nimgame.gui.hosts import Typing
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas, Written
from nimgame.gui.paint.geometry import FINGER, Point, cut_left, cut_right
from nimgame.gui.paint.text import units_wide
from nimgame.gui.widgets.base import Binding, Widget
from nimgame.gui.widgets.elements import Element
from nimgame.gui.widgets.input import Key

# Far more than any field accepts, so that a mistake is kept, but a pasted book is not.
_LONGEST_TEXT = 200


class Editor:
    """A caret and a selection, which runs from the anchor to the caret, over a bound text."""

    def __init__(self, text: Binding[str]) -> None:
        self.text = text
        self.caret = self.anchor = 0

    @property
    def span(self) -> tuple[int, int]:
        """The start and end of the selection."""
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def move_to(self, index: int, selecting: bool = False) -> None:
        """Put the caret here."""
        self.caret = max(0, min(index, len(self.text.get())))
        if not selecting:
            self.anchor = self.caret

    def select_all(self) -> None:
        """Select the whole text."""
        self.anchor, self.caret = 0, len(self.text.get())

    def insert(self, typed: str) -> None:
        """Replace the selection."""
        text, (start, end) = self.text.get(), self.span
        # A tight space may be part of a number, so it must reach whatever reads the field.
        kept = (letter if letter in TIGHT_SPACES else printable(letter) for letter in typed)
        typed = "".join(kept)[: max(0, _LONGEST_TEXT - len(text) + end - start)]
        self.text.put(text[:start] + typed + text[end:])
        self.move_to(start + len(typed))

    def key(self, key: Key) -> bool:
        """Obey an editing key. Returns whether it was one."""
        start, end = self.span
        match key.code:
            case pygame.K_LEFT | pygame.K_RIGHT if start != end and not key.shift:
                self.move_to(start if key.code == pygame.K_LEFT else end)
            case pygame.K_LEFT | pygame.K_RIGHT:
                self.move_to(self._next_stop(key), key.shift)
            case pygame.K_HOME | pygame.K_END:
                self.move_to(0 if key.code == pygame.K_HOME else len(self.text.get()), key.shift)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                if start == end:
                    self.move_to(self._next_stop(key), selecting=True)
                self.insert("")
            case pygame.K_a if key.command:
                self.select_all()
            case _:
                return False
        return True

    def _next_stop(self, key: Key) -> int:
        """One character from the caret in the key's direction or, with Ctrl, one word."""
        text = self.text.get()
        backwards = key.code in (pygame.K_LEFT, pygame.K_BACKSPACE)
        ahead = text[: self.caret][::-1] if backwards else text[self.caret :]
        word = re.match(r" *[^ ]*", ahead)
        distance = word.end() if word and key.command else 1
        return self.caret - distance if backwards else self.caret + distance


_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.05


class Field(Widget):
    """One line of text to edit. The caret does not blink, so a waiting window draws nothing."""

    takes_text = True
    align = 0.0

    def __init__(self, text: Binding[str], placeholder: str = "") -> None:
        super().__init__()
        self.text, self.placeholder = text, placeholder
        self.bad = False
        self.editor, self._composing = Editor(text), ""

    @property
    def typing(self) -> Typing | None:
        x, y, width, height = self.rect
        box = x, y, width, height
        return Typing(box, self.text.get(), shown(self.placeholder), False, id(self))

    @property
    def selected_text(self) -> str:
        return self.text.get()[slice(*self.editor.span)]

    def _text_area(self) -> FRect:
        return self.rect.inflate(-26, -8)

    def _x_of(self, index: int, width: Callable[[str, theme.Type], float] = units_wide) -> float:
        """Where a letter begins. Long text slides left as far as the caret needs."""
        text, area = self.text.get(), self._text_area()
        caret = width(text[: self.editor.caret], theme.LABEL) if self.focused else 0
        indent = max(0, area.width - width(text, theme.LABEL)) * self.align
        return area.left + indent - max(0, caret - area.width) + width(text[:index], theme.LABEL)

    def _index_at(self, at: Point) -> int:
        return min(range(len(self.text.get()) + 1), key=lambda n: abs(self._x_of(n) - at[0]))

    def press(self, at: Point, clicks: int) -> None:
        if clicks > 1:
            self.editor.select_all()
        else:
            self.editor.move_to(self._index_at(at))

    def drag(self, at: Point) -> bool:
        self.editor.move_to(self._index_at(at), selecting=True)
        return True

    def key(self, key: Key) -> bool:
        return self.editor.key(key)

    def type(self, text: str) -> None:
        self._composing = ""
        self.editor.insert(text)

    def compose(self, text: str) -> None:
        self._composing = printable(text)

    def tabbed_to(self) -> None:
        self.editor.select_all()

    def elements(self, written: Sequence[Written]) -> list[Element]:
        name, states = self.caption or self.placeholder, {"invalid": self.bad or None}
        return [Element("textbox", name, self.rect, None, states, "", value=self.text.get())]

    def draw(self, canvas: Canvas) -> None:
        edge = theme.BAD if self.bad else theme.CYAN if self.focused else theme.EDGE
        canvas.box(self.rect, theme.WELL, edge, line=2 if self.bad or self.focused else 1)
        text, area = self.text.get(), self._text_area()
        spare = area.width - canvas.width(text, theme.LABEL)
        left, caret = (self._x_of(index, canvas.width) for index in (0, self.editor.caret))
        with canvas.clipped(area.inflate(4, 0)):
            if self.focused:
                start, end = (self._x_of(index, canvas.width) for index in self.editor.span)
                canvas.fill(FRect(start, area.centery - 12, end - start, 24), theme.SELECTION)
                canvas.fill(FRect(caret - 1, area.centery - 12, 2, 24), theme.CYAN)
            if text:
                # At rest, text that is not far too long shrinks to show whole.
                shrinks = not self.focused and spare > -area.width
                canvas.text(
                    text, (left, area.centery), theme.LABEL, room=area.w if shrinks else inf
                )
            elif self.placeholder and not self._composing:
                at = area.left + 3, area.centery
                canvas.text(self.placeholder, at, theme.LABEL, theme.QUIET, room=area.width - 3)
            if self._composing:
                width = canvas.width(self._composing, theme.LABEL) + 8
                box = FRect(caret, area.top, width, area.h).clamp(area)
                canvas.fill(box, theme.SELECTION)
                canvas.text(self._composing, box.move(4, 0).midleft, theme.LABEL, room=area.w)


class Stepper(Field):
    """A field for a count, with buttons that step it and repeat while held."""

    align, least_width = 0.5, 3 * FINGER + 12

    def __init__(self, text: Binding[str], stepped: Callable[[str, int], str]) -> None:
        super().__init__(text)
        self._stepped = stepped
        self._held_step, self._is_stepped = 0, False
        self._until_repeat = 0.0

    @property
    def typing(self) -> Typing | None:
        # A press on minus or plus must not bring up a keyboard.
        x, y, width, height = self.rect.inflate(-2 * FINGER, 0)
        field = Typing(
            (x, y, width, height), self.text.get(), "", is_number=True, field_id=id(self)
        )
        return None if self._is_stepped else field

    def buttons(self) -> dict[int, FRect]:
        """The button for each step."""
        return {-1: cut_left(self.rect, FINGER)[0], 1: cut_right(self.rect, FINGER)[1]}

    def _text_area(self) -> FRect:
        return self.rect.inflate(-2 * FINGER, -8)

    def tabbed_to(self) -> None:
        self._is_stepped = False
        super().tabbed_to()

    def _step(self, steps: int) -> None:
        self.text.put(self._stepped(self.text.get(), steps))
        self.editor.select_all()

    def press(self, at: Point, clicks: int) -> None:
        self._held_step = sum(
            step for step, rect in self.buttons().items() if rect.collidepoint(at)
        )
        self._is_stepped = bool(self._held_step)
        if self._held_step:
            self._until_repeat = _FIRST_REPEAT
            self._step(self._held_step)
        else:
            # A count is usually replaced, not edited, so the first click selects it.
            super().press(at, clicks if self.focused else 2)

    def drag(self, at: Point) -> bool:
        return not self._held_step and super().drag(at)

    def release(self, at: Point) -> None:
        self._held_step = 0

    def update(self, seconds: float) -> bool:
        self._until_repeat -= seconds
        if not self._held_step or self._until_repeat > 0:
            return False
        self._until_repeat = _NEXT_REPEAT
        self._step(self._held_step)
        return True

    def wheel(self, at: Point, steps: int) -> None:
        self._step(steps)

    def key(self, key: Key) -> bool:
        if key.code in (pygame.K_UP, pygame.K_DOWN):
            self._step(1 if key.code == pygame.K_UP else -1)
            return True
        return super().key(key)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for icon, rect in zip(("minus", "plus"), self.buttons().values(), strict=True):
            canvas.icon(icon, rect.center, 18, theme.CYAN)
