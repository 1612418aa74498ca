"""One frame after another, and the switch from scene to scene."""

import gc
from collections.abc import Callable
from functools import partial
from math import inf

import pygame

from nimgame.engine.reading import printable
from nimgame.engine.wording import shown
from nimgame.gui.hosts import Host
from nimgame.gui.paint import text
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.geometry import scale_for
from nimgame.gui.renderer import Renderer, Toast
from nimgame.gui.scenes.base import Scene, import_scenes, scene_for
from nimgame.gui.state.context import Context
from nimgame.gui.state.places import encode_place, return_to
from nimgame.gui.state.routes import Opened, Quit, Route
from nimgame.gui.state.settings import Settings, first_known
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import SaveWarning
from nimgame.gui.widgets.elements import Listing
from nimgame.gui.widgets.input import (
    ENTER,
    Composing,
    Dropped,
    Hover,
    Input,
    Key,
    Press,
    Release,
    RepeatFilter,
    Signal,
    Translator,
    Typed,
    Wheel,
)
from nimgame.gui.widgets.screen import Screen

_BUSY_RATE, _IDLE_RATE, _DOZING_RATE = 60, 24, 12
_SECONDS_UNTIL_DOZING = 3
_LONGEST_FRAME = 1.0


class App:
    """The state machine. It runs one scene at a time, and follows the route that the scene sets."""

    scene: Scene

    def __init__(self, host: Host, opened: Opened, read_link: Callable[[str], Opened]) -> None:
        self.host, self.window, self.store = host, host.open_window(), host.store
        text.borrow_fonts_from(host)
        self.settings = Settings.decode(self.store.preferences())
        self._context = Context(host, self.settings, read_link)
        earlier = return_to(self._context, opened.place)
        if earlier is None:
            self._context.take_up(opened)
        self._stored_settings = self.settings.encode()
        self.sounds, self.voice = self._context.sounds, self._context.voice
        self.toast: Toast | None = None
        self._announced: list[str] = []
        self._listed: tuple[Canvas, Screen, Listing] | None = None
        self._prefers_less_motion = False
        self.running, self._day = True, self._context.today
        self._translator, self._repeats = Translator(host), RepeatFilter()
        self._fullscreen, self._quiet_seconds = False, 0.0
        self._warning: SaveWarning | None = None
        self.renderer = self._new_renderer()
        self.renderer.is_launching = True
        self._context.switch_to(first_known(host.wished_languages(opened.language)))
        self._enter(earlier or opened.route)

    def tick(self, seconds: float) -> int:
        """Run one frame for the host. Returns how many a second are wanted now."""
        if seconds >= _LONGEST_FRAME:
            # The program was stopped, or the computer slept.
            seconds = 0.0
            self.scene.interrupt()
        if self.frame(seconds):
            return _BUSY_RATE
        return _IDLE_RATE if self._quiet_seconds < _SECONDS_UNTIL_DOZING else _DOZING_RATE

    def finish_starting(self) -> None:
        """Start the sound, import the other scenes, and switch garbage collection back on."""
        self.sounds.start(self.host)
        import_scenes()
        # A full collection would otherwise go through every module, and drop a frame or two.
        gc.freeze()
        gc.enable()

    def frame(self, seconds: float) -> bool:
        """Advance time, handle the waiting events, and draw if needed. Returns whether it drew."""
        changed, events = self._advance(seconds), pygame.event.get()
        self._quiet_seconds = 0 if changed or events else self._quiet_seconds + seconds
        for event in events:
            for action in self._translator.translate(event):
                self._handle(action)
        self._match_window()
        if self.running and (changed or self.scene.stale or self.front.stale):
            if self.renderer.draw(self.window.get_surface(), self.scene, self.toast):
                self.window.flip()
                self._show_elements()
            self._announce()
            changed = True
        if not changed:
            self.renderer.prepare()
        return changed

    def place(self) -> str:
        """Where the window is and who is at it, as text for `Opened.place`."""
        return encode_place(self._context, self._way_back())

    def reopen(self) -> None:
        """Show the same place again, from the saved data as it is now."""
        self._enter(self._context.visit.returning_to(self._way_back()))

    def _way_back(self) -> Route:
        return (self.scene.here or self.scene.route).way_back()

    def use(self, element_id: str, how: str, text: str) -> None:
        """Have one of the elements that were shown take the `focus`, a `click` or an `edit`."""
        front, (_, screen, listing) = self.front, self._listed or (None, None, None)
        if screen is not front or not (listing and (entry := listing.by_id.get(element_id))):
            return
        widget, element = entry
        if isinstance(widget, Widget):
            if not (widget.enabled and widget in front.widgets):
                return
            if widget is not front.focus or not front.keyboard:
                front.tab_to(widget)
        if widget in front.pane.widgets:
            front.pane.reveal(element.rect)
        if how == "click" and element.act:
            self.scene.ghost.notice_input()
            front.act(element.act)
        elif how == "edit" and element.edit:
            front.act(partial(element.edit, text))
        self._settle()

    def let_go(self) -> None:
        """Forget a press that the platform has taken over, as for a call or its own gesture."""
        self.front.let_go()

    def left_full_screen(self) -> None:
        """Note that the platform has ended full screen, or refused it."""
        self.settings.fullscreen = False

    def is_at_the_start(self) -> bool:
        """Whether there is no screen to go back to."""
        return self.scene.is_first and not self.scene.dialog

    @property
    def front(self) -> Screen:
        """The screen that receives input: the scene's dialog, or else the scene."""
        return self.scene.dialog or self.scene

    def _advance(self, seconds: float) -> bool:
        moved = self.renderer.fading
        self.renderer.fade(seconds * self.settings.speed)
        self._repeats.update(seconds)
        self.store.database.update(seconds)
        if self.toast:
            self.toast.seconds_left -= seconds
            if self.toast.seconds_left <= 0:
                self.toast, moved = None, True
        elif self.store.database.notices:
            self.toast = Toast(printable(shown(self.store.database.notices.popleft())))
            moved = True
        if self._day != (day := self._context.today):
            self._day = day
            self._refresh()
        if self.voice.update(seconds):
            self._announced = []
            self._refresh()
        self.front.update(seconds)
        if not self.scene.dialog:
            moved |= self.scene.ghost.advance(seconds, self.settings.reduced_motion)
            moved |= self.scene.animate(seconds * self.settings.speed)
        self._follow_scene()
        return moved

    def _handle(self, action: Input) -> None:
        front = self.front
        if isinstance(action, Key | Press):
            self.scene.ghost.notice_input()
            if self._is_used_up(action):
                self._refresh()
                self._follow_scene()
                return
        match action:
            case Hover(at):
                front.point(at)
                return
            case Signal.QUIT:
                self.running = False
            case Signal.CLOSE:
                self.scene.ask_to_close()
            case Signal.FOCUS_LOST:
                self.voice.read([])
                self.scene.interrupt()
            case Signal.RIGHT_CLICK:
                front.right_click()
            case Key(pygame.K_F11):
                self.settings.fullscreen = not self.settings.fullscreen
            case Key(pygame.K_c | pygame.K_x, command=True) if front.focus:
                selected = front.focus.selected_text
                if selected and self.host.copy(selected) and action.code == pygame.K_x:
                    front.type("")
            case Key(pygame.K_v, command=True):
                front.paste(self.host.pasted() or "")
            case Dropped():
                front.drop(action)
            case Key():
                front.key(action)
            case Press(at, clicks, is_touch):
                self._context.is_touched = is_touch
                front.press(at, clicks)
            case Release(at):
                self._repeats.restart()
                front.release(at)
            case Wheel(steps, is_flipped):
                front.wheel(steps, is_flipped)
            case Composing(typed) if front.focus:
                front.focus.compose(typed)
            case Typed(typed):
                front.type(typed)
        self._settle()

    def _settle(self) -> None:
        """After an input: save any setting that it changed, and show what it has led to."""
        for name, value in self.settings.encode().items() - self._stored_settings.items():
            self._stored_settings[name] = value
            self.store.remember(name, value)
        self._refresh()
        self._follow_scene()

    def _is_used_up(self, action: Key | Press) -> bool:
        """Whether this click or Enter presses nothing, as it is a repeat or skips an animation."""
        at, front = action.at if isinstance(action, Press) else None, self.front
        if isinstance(action, Key) and action.code in (pygame.K_RETURN, pygame.K_SPACE):
            at = ENTER
        is_repeat = self._repeats.is_repeat(at, at and front.target_at(at))
        if at is None or not (is_repeat or self.renderer.fading or front.only_skips(at)):
            return False
        self.renderer.fade(inf)
        # A double click on a marble must not cut its own move short.
        if at == ENTER or not is_repeat:
            front.skip()
        return True

    def _follow_scene(self) -> None:
        if self.running and self.scene.next is not None:
            keyboard = self.front.keyboard
            if not self.settings.reduced_motion:
                self.renderer.start_fade(self.window.get_surface())
            self._enter(self.scene.next)
            if keyboard:
                self.scene.keyboard = True
                self.scene.set_focus(self.scene.default)

    def _enter(self, route: Route) -> None:
        if isinstance(route, Quit):
            self.running = False
        else:
            self.scene = scene_for(route, self._context)
            self.voice.read([])
        self._refresh()

    def _refresh(self) -> None:
        self.scene.warning = self._warning
        for screen in (self.scene, self.scene.dialog):
            if screen:
                screen.frame = self.renderer.frame(
                    self.scene.largest_bounds, bool(self.scene.badge)
                )
                screen.offer_speaker(self._read_again if self.voice.is_offered else None)
                screen.refresh()

    def _new_renderer(self) -> Renderer:
        surface, self._zoom = self.window.get_surface(), self.host.zoom
        least_scale = self.host.least_scale * surface.width / self.window.size[0]
        least_scale = max(least_scale, self._zoom * scale_for(surface.size, 0))
        renderer = Renderer(surface, least_scale, has_strip=bool(self._warning))
        if self._warning:
            self._warning.rect = renderer.strip
        return renderer

    def _offer_a_backup(self) -> None:
        from nimgame.gui.scenes.settings import show_backup

        self.scene.interrupt()
        show_backup(self.scene, self.scene.dismiss)

    def _match_window(self) -> None:
        """Update the window's title, size and full screen, and the renderer to suit."""
        window = self.window
        if self._fullscreen != self.settings.fullscreen:
            self._fullscreen = self.settings.fullscreen
            self.host.set_full_screen(window, self._fullscreen)
        if self._prefers_less_motion != (is_calm := self.host.prefers_less_motion):
            self._prefers_less_motion = is_calm
            if "reduced_motion" not in self.store.preferences():
                self.settings.reduced_motion = self._stored_settings["reduced_motion"] = is_calm
        if window.title != (title := shown(self.scene.title)):
            window.title = title
        surface, fault = window.get_surface(), self.store.database.fault
        if is_news := fault != (self._warning.cause if self._warning else ""):
            self._warning = SaveWarning(fault, self._offer_a_backup) if fault else None
        if is_news or (surface.size, self.host.zoom) != (self.renderer.size, self._zoom):
            # The old size's layers go first, so that the new ones can take their place in memory.
            del self.renderer
            self.renderer = self._new_renderer()
            self._refresh()
        self._translator.units_per_point = surface.width / window.size[0] / self.renderer.scale
        focus = self.front.focus
        self._translator.follow(focus.typing if focus else None)

    def _show_elements(self) -> None:
        """Give the host the elements of the screen in front, if that has been painted anew."""
        front, painted = self.front, self.renderer.front
        if not (self.host.has_elements and painted) or (
            self._listed and self._listed[0] is painted
        ):
            return
        entries = front.elements(painted)
        listing = Listing(entries, 1 / self._translator.units_per_point, front.view_of)
        self._listed = painted, front, listing
        titles = (entry.element.name for entry in entries if entry.element.role == "heading")
        has_focus = front.focus and (front.keyboard or front.focus.typing)
        screen = {
            "name": shown(next(titles, self.scene.title)),
            "is_a_dialog": front is not self.scene,
            "elements": listing.values,
            "focus": listing.id_of(front.focus) if has_focus else "",
        }
        self.host.show_elements(screen)

    def _announce(self) -> None:
        """Say each line that is new: aloud if that is switched on, and else to a screen reader."""
        notices = [notice.message for notice in (self.toast, self._warning) if notice]
        turn = "" if self.scene.dialog else shown(self.scene.whose_turn)
        lines = [shown(line) for line in (*self.front.spoken, *notices, turn) if line]
        new = [line for line in dict.fromkeys(lines) if line not in self._announced]
        if not (self.settings.read_aloud and self.voice.is_offered):
            for line in new:
                self.host.announce(line)
        elif aloud := [line for line in new if line != turn]:
            self.voice.read(aloud, self.front.manner)
        self._announced = lines

    def _read_again(self) -> None:
        self.voice.read(self.front.spoken, self.front.manner)
