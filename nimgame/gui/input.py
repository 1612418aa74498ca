"""Turning pygame's events into calls on a screen."""

import sys

import pygame

from nimgame.gui.easing import Point
from nimgame.gui.widgets.base import Key
from nimgame.gui.widgets.screen import Screen

# Held down, these would run through one screen after another.
_NEVER_REPEATED = pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_F11
_KEYPAD = {
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP9: pygame.K_PAGEUP,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}


class Input:
    """Delivers events, with the mouse converted from the window's points to layout units."""

    def __init__(self) -> None:
        self.units_per_point = 1.0
        self._held: set[int] = set()

    def read_key(self, event: pygame.Event) -> Key | None:
        """The key that the event presses, if it is a key press that counts."""
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return None
        code = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
        # A Mac has no NumLock, and its keypad always types digits.
        if not event.mod & pygame.KMOD_NUM and sys.platform != "darwin":
            code = _KEYPAD.get(code, code)
        if code > 127 and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
            # On a non-Latin layout, shortcuts go by where the key is.
            code = pygame.K_a + event.scancode - pygame.KSCAN_A
        if event.type == pygame.KEYUP:
            self._held.discard(code)
            return None
        if code in self._held:
            return None
        if code in _NEVER_REPEATED:
            self._held.add(code)
        # AltGr, which types characters, arrives on Windows as Ctrl and Alt together.
        command = (
            event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
        )
        return Key(code, bool(event.mod & pygame.KMOD_SHIFT), bool(command))

    def _place(self, event: pygame.Event) -> Point:
        x, y = getattr(event, "pos", (0, 0))
        return x * self.units_per_point, y * self.units_per_point

    def click(self, event: pygame.Event) -> Point | None:
        """Where the left button went down, if that is what the event says."""
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        return self._place(event) if pressed else None

    def deliver(self, event: pygame.Event, screen: Screen) -> bool:
        """Hand over a mouse or text event. Returns whether it may have changed anything."""
        at = self._place(event)
        match event.type:
            case pygame.MOUSEMOTION | pygame.WINDOWLEAVE:
                screen.point(at if event.type == pygame.MOUSEMOTION else None)
                return False
            # The wheel also sends buttons 4 and 5, which are ignored.
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                screen.press(at, event.clicks)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                screen.right_click()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                screen.release(at)
            case pygame.MOUSEWHEEL if event.y:
                return screen.wheel(event.y)
            case pygame.TEXTINPUT:
                screen.type(event.text)
            case _:
                return False
        return True
