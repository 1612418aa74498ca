"""Buttons."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from nimgame.arcade.characters import Character
from nimgame.engine.wording import say, shown
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas, Written
from nimgame.gui.paint.geometry import FINGER, Point, approach, around, cut_left, cut_right, grid
from nimgame.gui.paint.text import units_wide
from nimgame.gui.widgets.base import Binding, Widget
from nimgame.gui.widgets.elements import Element, joined
from nimgame.gui.widgets.input import Key

_KEY_CAPS = {pygame.K_ESCAPE: say("Esc"), pygame.K_SPACE: say("Space")}
_HOVER_LEVELS = 5
_MOST_SQUEEZE = 1.05
_PADDING, _SPACE, _ICON = 48, 10, 28


class Button(Widget):
    """Does something when clicked, or by its hotkey. Short of room, its icon goes over its word."""

    least_width: float = 92

    def __init__(
        self, label: str, action: Callable[[], object], hotkey: int | None = None, icon: str = ""
    ) -> None:
        super().__init__()
        self.label, self.action, self.hotkey, self.icon = label, action, hotkey, icon
        self.lit = False
        """Whether it stands out. A `Switch` is lit while it is on."""
        self._pointed_at = self._held = False
        self._hover = 0.0

    @property
    def width(self) -> float:
        return max(self.least_width, self._label_width() + _PADDING + (_ICON - 4) * bool(self.icon))

    @property
    def meaning(self) -> object:
        return self.label

    def _label_width(self) -> float:
        return units_wide(self.label, theme.LABEL)

    def point(self, at: Point | None) -> bool:
        self._pointed_at = at is not None
        return False

    def press(self, at: Point, clicks: int) -> None:
        self._held = True

    def release(self, at: Point) -> None:
        self._held = False
        if self.enabled and self.rect.collidepoint(at):
            self.action()

    def key(self, key: Key) -> bool:
        if key.code not in (pygame.K_RETURN, pygame.K_SPACE):
            return False
        self.action()
        return True

    def update(self, seconds: float) -> bool:
        before = self._hover
        self._hover = approach(before, self._pointed_at and self.enabled, seconds)
        return self._hover != before

    @property
    def _light(self) -> float:
        """The hover level, quantised because each colour needs a sprite of its own."""
        return round(self._hover * _HOVER_LEVELS) / _HOVER_LEVELS

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.move(0, self._held)
        if self.lit:
            canvas.box(rect, theme.CHOSEN, theme.CYAN, line=2.5)
        elif self.enabled:
            fill = theme.mix(theme.PANEL, theme.EDGE, 0.6 * self._light)
            canvas.box(rect, fill, theme.mix(theme.EDGE, theme.QUIET, self._light), line=2)
        else:
            canvas.box(rect, theme.WELL, theme.RAISED)
        self._draw_label(canvas, rect, theme.TEXT if self.enabled else theme.DISABLED)

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        if not self.icon:
            canvas.fit(self.label, rect.inflate(-16, -4), theme.LABEL, colour)
        elif rect.w <= FINGER:
            canvas.icon(self.icon, rect.center, _ICON + 2, colour)
        elif rect.w < self.width - 20:
            canvas.icon(self.icon, rect.move(0, -12).center, _ICON - 4, colour)
            canvas.text(
                self.label, rect.move(0, 14).center, theme.LABEL, colour, CENTRE, rect.w - 6
            )
        else:
            place = rect.inflate(-24 - _ICON, -4).move(_ICON / 2 + 3, 0)
            words = canvas.fit(self.label, place, theme.LABEL, colour)
            canvas.icon(self.icon, words.move(-_ICON / 2 - 8, 0).midleft, _ICON, colour)

    @property
    def name(self) -> str:
        """What a screen reader calls it."""
        return self.label

    def elements(self, written: Sequence[Written]) -> list[Element]:
        name = shown(self.name)
        more = joined(each for each in written if shown(each.words).lower() != name.lower())
        states = {
            "description": more or None,
            "disabled": not self.enabled or None,
            "pressed": self.lit if isinstance(self, Switch) else None,
        }
        return [Element("button", name, self.rect, self.action, states, key="")]

    def draw_hotkey(self, canvas: Canvas) -> None:
        """Name the key on the button's corner, for someone who is using the keyboard."""
        if self.hotkey:
            name = _KEY_CAPS.get(self.hotkey) or chr(self.hotkey).upper()
            cap = FRect(0, 0, canvas.width(name, theme.CAPTION) + 14, 22)
            cap.midright = self.rect.move(-8, 0).topright
            canvas.box(cap, theme.TEXT, radius=6)
            canvas.text(name, cap.center, theme.CAPTION, theme.NIGHT, CENTRE)


class Switch(Button):
    """A button that is on while it is lit."""


_ICON_NAMES = {
    "left": say("Previous"),
    "right": say("Next"),
    "up": say("Scroll up"),
    "down": say("Scroll down"),
    "minus": say("Fewer"),
    "plus": say("More"),
    "cross": say("Clear"),
    "next": say("Turn the page"),
    "speaker": say("Read aloud"),
}


class IconButton(Button):
    """A button whose label names an icon."""

    least_width = FINGER

    @property
    def name(self) -> str:
        return _ICON_NAMES[self.label]

    def _label_width(self) -> float:
        return 0

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        canvas.icon(self.label, rect.center, 22, colour)


class SpeakerButton(IconButton):
    """Reads the instruction aloud."""

    def __init__(self, read: Callable[[], object]) -> None:
        super().__init__("speaker", read, pygame.K_z)

    def draw(self, canvas: Canvas) -> None:
        centre = self.rect.move(0, self._held).center
        canvas.dot(centre, 48, theme.mix(theme.CYAN, theme.WHITE, 0.4 * self._light))
        canvas.icon(self.label, centre, 32, theme.NIGHT)


def draw_tick_box(canvas: Canvas, centre: Point, is_ticked: bool) -> None:
    """A small box, with a tick or without."""
    canvas.box(around(centre, 26, 26), theme.WELL, theme.QUIET, radius=6, line=2)
    if is_ticked:
        canvas.icon("tick", centre, 20, theme.CYAN)


class Tick(Button):
    """A button with a box, which it ticks and clears."""

    def __init__(self, label: str, value: Binding[bool]) -> None:
        super().__init__(label, lambda: value.put(not value.get()))
        self._value = value

    def _label_width(self) -> float:
        return super()._label_width() + 24

    def elements(self, written: Sequence[Written]) -> list[Element]:
        states = {"checked": self._value.get()}
        return [Element("checkbox", self.label, self.rect, self.action, states, key="")]

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        draw_tick_box(canvas, rect.move(27, 0).midleft, self._value.get())
        canvas.fit(self.label, rect.inflate(-64, -4).move(20, 0), theme.LABEL, colour, LEFT)


class DetailedButton(Button):
    """A button with a line of small print under its label."""

    def __init__(self, label: str, detail: str, action: Callable[[], object], icon: str) -> None:
        super().__init__(label, action, icon=icon)
        self._detail = detail

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        room = rect.width - 12
        below = canvas.fit(
            self._detail, rect.inflate(-12, -40).move(0, 16), theme.LABEL, theme.QUIET
        )
        at = below.move(_ICON / 2 + 4, -19).midtop
        words = canvas.text(self.label, at, theme.LEAD, colour, CENTRE, room - _ICON - 8)
        canvas.icon(self.icon, words.move(-_ICON / 2 - 8, 0).midleft, _ICON, theme.CYAN)


class MainButton(Button):
    """The large, lit button that a screen expects to be pressed next."""

    least_width = 216

    def _label_width(self) -> float:
        return units_wide(shown(self.label).upper(), theme.ACTION)

    def draw(self, canvas: Canvas) -> None:
        top = FRect(
            self.rect.x, self.rect.y + 3 * self._held, self.rect.width, self.rect.height - 4
        )
        if self.enabled:
            canvas.glow(self.rect, theme.CYAN, 14, 90 + round(60 * self._light))
            canvas.box(self.rect, theme.mix(theme.CYAN, theme.NIGHT, 0.42), radius=14)
            canvas.box(top, theme.mix(theme.CYAN, theme.WHITE, 0.3 * self._light), radius=14)
        else:
            canvas.box(self.rect, theme.PANEL, theme.EDGE, radius=14)
        colour = theme.NIGHT if self.enabled else theme.DISABLED
        place = top.inflate(-24 - 40 * bool(self.icon), -4).move(20 * bool(self.icon), 0)
        words = canvas.fit(shown(self.label).upper(), place, theme.ACTION, colour)
        if self.icon:
            canvas.icon(self.icon, words.move(-25, 0).midleft, 34, colour)


class FaceButton(Button):
    """An answer that is a player: their face, with a sign for what is asked of them."""

    least_width = 250

    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        hotkey: int,
        who: Character,
        seat: int,
        sign: str,
    ) -> None:
        super().__init__(label, action, hotkey)
        self._who, self._colour, self._sign = who, theme.SEAT_COLOURS[seat], sign
        self.verdict: bool | None = None
        """Whether it was the right answer, while that is being shown."""

    def _label_width(self) -> float:
        return super()._label_width() + 96

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        canvas.box(rect, None, self._colour, line=3)
        face = rect.left + 38, rect.centery - 4
        canvas.portrait(
            self._who, "won" if self._sign == "trophy" else "calm", face, 70, self._colour
        )
        sign = rect.left + 94, rect.centery
        if self._sign == "hand" and self.verdict is None and rect.w < self.width - 10:
            # Short of room, the hand gives way to the words.
            canvas.fit(self.label, rect.inflate(-90, -4).move(38, 0), theme.LABEL)
            return
        if self.verdict is not None:
            canvas.badge(sign, 50, self.verdict)
        elif self._sign == "trophy":
            canvas.prop(self._sign, sign, 48)
        else:
            canvas.icon(self._sign, sign, 34, self._colour)
        canvas.fit(self.label, rect.inflate(-126, -4).move(57, 0), theme.LABEL)


def line_up(
    area: FRect, left: Sequence[Button], right: Sequence[Button] = (), fills: bool = False
) -> FRect:
    """Put buttons at the area's two ends, or with `fills` across it. Returns the room between.

    Until they fit, those with icons stack them over their words, and then lose the words, the
    widest first. Then all get narrower.
    """
    buttons = [*left, *right]
    widths = {button: button.width for button in buttons}
    room = area.w - _SPACE * (len(buttons) - 1)
    with_icons = [button for button in buttons if button.icon and type(button) in (Button, Switch)]
    with_icons.sort(key=lambda button: -button.width)
    for button in with_icons if sum(widths.values()) > room else ():
        widths[button] = max(FINGER + 8, units_wide(button.label, theme.LABEL) + 14)
    for button in with_icons:
        if sum(widths.values()) > _MOST_SQUEEZE * room:
            widths[button] = FINGER
    small = [button for button in buttons if widths[button] == FINGER]
    room -= FINGER * len(small)
    wanted = sum(widths[button] for button in buttons if button not in small)
    stretch = room / wanted if wanted and (fills or room < wanted) else 1
    x, spare = area.left, room - wanted * stretch
    for button in buttons:
        if right and button is right[0]:
            x += spare
        button.rect = FRect(
            x, area.top, FINGER if button in small else widths[button] * stretch, area.h
        )
        if isinstance(button, MainButton):
            button.rect.inflate_ip(0, 6)
        x += button.rect.w + _SPACE
    start = left[-1].rect.right + _SPACE if left else area.left
    return FRect(start, area.top, max(0, spare - _SPACE * bool(left)), area.h)


def width_of(buttons: Sequence[Button]) -> float:
    """The preferred width of a row of these buttons."""
    return sum(button.width + _SPACE for button in buttons) - _SPACE


_ONE_LINE_FROM = 400


class PlayerBadge(Button):
    """A face and a name, with Not me beside them or, in a corner, under the name."""

    def __init__(self, name: str, face: Character, action: Callable[[], object]) -> None:
        super().__init__(say("Not me"), action)
        self.player, self._face = name, face

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        face, words = cut_left(rect.inflate(-12, -8), 50, gap=8)
        canvas.portrait(self._face, "calm", face.center, 50, self._face.colour)
        if rect.w < _ONE_LINE_FROM:
            name, action = grid(words, 2, 1, gap=0)
            canvas.text(self.label, action.midleft, theme.LABEL, theme.CYAN, room=action.w)
        else:
            name, action = cut_right(words, canvas.width(self.label, theme.LABEL) + 40)
            canvas.box(action.inflate(0, -6), theme.CHOSEN, theme.CYAN, radius=22, line=2)
            canvas.fit(self.label, action, theme.LABEL)
        canvas.text(self.player, name.midleft, theme.STRONG, colour, LEFT, name.w)


class SaveWarning(Button):
    """A strip at the foot of the window, which says why nothing is saved and offers a backup."""

    def __init__(self, cause: str, action: Callable[[], object]) -> None:
        super().__init__(say("Backup"), action, icon="page")
        self.cause, self.message = cause, say("Not saving: {cause}.", cause=cause)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.rect, theme.AMBER)
        width = min(self.rect.w - 24, canvas.width(self.message, theme.LABEL) + self.width + 32)
        words, button = cut_right(around(self.rect.center, width, self.rect.h - 10), self.width)
        canvas.fit(self.message, words, theme.LABEL, theme.NIGHT, LEFT)
        canvas.box(button, theme.mix(theme.PANEL, theme.EDGE, self._light))
        self._draw_label(canvas, button, theme.TEXT)
