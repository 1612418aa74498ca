"""The host for a web page. The page's own side of it is in `assets/page`."""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import pygame

from nimgame.engine.errors import NimError
from nimgame.engine.wording import say, shown
from nimgame.gui import DESIGN_SIZE
from nimgame.gui.hosts import Host, Loop, Pen, Run, Speech, Typing, best_voices
from nimgame.gui.hosts.page import DataFile, Page
from nimgame.storage.backup import Backup
from nimgame.storage.file import Disk, Key
from nimgame.storage.store import Store
from nimgame.storage.tables import Statement

_FAULTS = {
    "full": say("this browser's storage is full"),
    "refused": say("this browser lets the page store nothing"),
}
_POSITIONS = "unfinished", "stage_game", "progress", "machine"


class PageDisk(Disk):
    """Tells the page of each write, and reports whether the page could store it."""

    def __init__(self, file: DataFile) -> None:
        super().__init__(Path(file.path))
        self._file = file

    @property
    def fault(self) -> str:
        return _FAULTS.get(self._file.fault, "")

    def start(self, writing: Callable[[], None]) -> None:
        # There are no threads, and the tab may be closed at any moment.
        writing()

    def sync(self, changes: Mapping[Key, Sequence[Statement]]) -> None:
        self._file.save(json.dumps([*changes.items()], default=repr))


_KEYS = {
    "Enter": pygame.K_RETURN,
    "Tab": pygame.K_TAB,
    "Escape": pygame.K_ESCAPE,
    "ArrowUp": pygame.K_UP,
    "ArrowDown": pygame.K_DOWN,
}


class _DevicePen(NamedTuple):
    """Has the browser draw text, with whatever fonts the device has."""

    page: Page
    pixels: int

    def size(self, text: str) -> tuple[int, int]:
        return self.page.text_width(text, self.pixels), round(1.6 * self.pixels)

    def get_ascent(self) -> int:
        return round(1.1 * self.pixels)

    def render(self, text: str, smooth: bool, colour: tuple[int, int, int]) -> pygame.Surface:
        size = self.size(text)
        drawn = self.page.text_pixels(text, self.pixels, f"rgb{colour}", *size, self.get_ascent())
        return pygame.image.frombytes(drawn.to_bytes(), size, "RGBA")


class _PageSpeech(Speech):
    """The browser's speech synthesis, limited to voices that run on the device."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def voices(self) -> Mapping[str, str]:
        return best_voices(json.loads(self._page.voices()))

    def speak(self, words: str, voice: str, pitch: float, pace: float, volume: float) -> None:
        self._page.speak(words, voice, pitch, pace, volume)

    def is_speaking(self) -> bool:
        return self._page.is_speaking()

    def stop(self) -> None:
        self._page.stop_speaking()


class Browser(Host):
    """The host in a page. JavaScript runs the loop, and calls the methods below `borrow_pen`."""

    can_quit = runs_outside_players = False
    # At this scale a button is 44 points high, which a finger needs.
    least_scale = 0.76
    has_elements = True

    def __init__(self, page: Page, file: DataFile) -> None:
        super().__init__(Store(PageDisk(file)))
        self._folder = Path(file.path).parent
        if file.released:
            self._add_records(Path(file.released))
        self._page, self.can_fill_screen = page, page.can_fill_screen
        self.address, self.speech = page.address, _PageSpeech(page)
        self._just_pasted: str | None = None
        self._elements = ""

    @property
    def zoom(self) -> float:
        return self._page.zoom

    @property
    def prefers_less_motion(self) -> bool:
        return self._page.prefers_less_motion

    def _add_records(self, path: Path) -> None:
        try:
            ((identity,),) = self.store.database.query("PRAGMA application_id")
            Backup(path, identity).add_to(self.store)
        except NimError:
            path.rename(self._folder / "damaged-0.3.sqlite3")

    def open_window(self) -> pygame.Window:
        # pygame sets this to 1, which the page would take for the name of an element.
        os.environ["SDL_EMSCRIPTEN_KEYBOARD_ELEMENT"] = "body"
        pygame.display.init()
        pygame.font.init()
        window = pygame.Window("Nim", DESIGN_SIZE, resizable=True, allow_high_dpi=True)
        pygame.key.set_repeat(350, 40)
        pygame.key.stop_text_input()
        return window

    def run(self, loop: Loop) -> None:
        self.loop = loop
        loop.tick(0)

    def languages(self) -> Iterable[str]:
        return self._page.languages.split()

    def show_language(self, tag: str) -> None:
        self._page.show_language(tag)

    def set_full_screen(self, window: pygame.Window, is_on: bool) -> None:
        self._page.set_full_screen(is_on)

    def load_sounds(self, files: Iterable[Path]) -> dict[str, Callable[[float], None]]:
        return {path.stem: self._page.load_sound(path.read_bytes()) for path in files}

    def follow(self, field: Typing | None) -> None:
        if field:
            self._page.edit(json.dumps(field.box), *field[1:])
        else:
            self._page.stop_editing()

    def show_elements(self, screen: Mapping[str, object]) -> None:
        if (elements := json.dumps(screen)) != self._elements:
            self._elements = elements
            self._page.show_elements(elements)

    def announce(self, words: str) -> None:
        self._page.announce(words)

    def copy(self, text: str) -> bool:
        return self._page.copy(text)

    def share(self, text: str) -> bool:
        # Copied too, for a sheet that is dismissed, or that a frame does not allow.
        is_copied = self.copy(text)
        self._page.share(text)
        return is_copied

    def files_to_pick(self, suffix: str) -> None:
        self._page.pick_file()

    def pasted(self) -> str | None:
        # A page may not read the clipboard unasked.
        text, self._just_pasted = self._just_pasted, None
        if text is None:
            self._page.ask(*map(shown, (say("Paste it here."), say("Cancel"), say("OK"))))
        return text

    def hand_over(self, name: str, content: bytes) -> str:
        if not self._page.hand_over(name, content):
            blocked = say("This page may not open a new tab. Allow pop-ups, or go to {address}")
            raise OSError(say(blocked, address=self.address))
        if name.endswith(".html"):
            return say("Print it from the new tab.")
        if self._page.is_framed:
            # A frame is not told whether its download was blocked.
            unsure = say("Look for {file} in your downloads. If it is not there, go to {address}")
            return say(unsure, file=name, address=self.address)
        return say("Saved as {file}", file=name)

    def borrow_pen(self, run: Run, size: int) -> Pen:
        return _DevicePen(self._page, size)

    def finish_starting(self) -> None:
        """Do what the first frame did not wait for."""
        self.loop.finish_starting()

    def tick(self, seconds: float) -> int:
        """Run one frame. Returns the frame rate that is wanted."""
        return self.loop.tick(seconds)

    def interrupt(self) -> None:
        """Tell the game that the tab is hidden, or that another has taken over."""
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        self.tick(0)

    def overtaken(self, saves: Iterable[str], since: float) -> None:
        """Take up the file that another tab has saved since this time, and redo these saves in it.

        A player's position is left as it is if they have played on in the other tab.
        """
        database = self.store.database
        database.reopen()
        has_played_on = self.store.players_since(since)
        for (kind, *names), statements in (change for save in saves for change in json.loads(save)):
            if kind == "restore":
                # Its deletions were agreed to for other records than these.
                database.change((kind,), *(statement for statement in statements if statement[1]))
            elif kind not in _POSITIONS or names[0] not in has_played_on:
                database.change((kind, *names), *statements)
        self.loop.reopen()

    def retype(self, text: str) -> None:
        """Replace the focused field's text with that of the page's input element."""
        _press(pygame.K_a, pygame.KMOD_LCTRL)
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))

    def paste(self, text: str) -> None:
        """Deliver text that was pasted on the page, outside any field."""
        self._just_pasted = text
        _press(pygame.K_v, pygame.KMOD_LCTRL)

    def drop(self, paths: Iterable[str], text: str) -> None:
        """Deliver dropped files or, if there are none, dropped text."""
        files = [pygame.Event(pygame.DROPFILE, file=path) for path in paths]
        dropped = files or [pygame.Event(pygame.DROPTEXT, text=text)]
        for event in *dropped, pygame.Event(pygame.DROPCOMPLETE):
            pygame.event.post(event)

    def press(self, key: str, shift: bool = False) -> None:
        """Deliver a key that SDL does not see, by its name in JavaScript."""
        _press(_KEYS[key], pygame.KMOD_LSHIFT * shift)


def _press(key: int, modifiers: int) -> None:
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        pygame.event.post(pygame.Event(kind, key=key, mod=modifiers, scancode=0, unicode=""))
