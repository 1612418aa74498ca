"""The host: all that the window needs from the platform that it runs on.

One is handed to the `App`, and nothing else in the window asks where it is running. A new platform
is one subclass.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from pygame import Surface, Window

from nimgame.storage.store import Store

# Apple lists these among the voices that are fit to read to a child.
_PLAYFUL = (
    r"\b(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|Albert|Bad ?News|Bahh|Bells"
    r"|Boing|Bubbles|Cellos|Deranged|Fred|Good ?News|Hysterical|Jester|Junior|Kathy|Organ|Princess"
    r"|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)


class Typing(NamedTuple):
    """A field that is being typed in, and its box in the window's points."""

    box: tuple[float, float, float, float]
    text: str
    hint: str
    is_number: bool
    field_id: int
    """Tells a field that has moved from another field."""


class Loop(Protocol):
    """The app, as a host sees it."""

    running: bool

    def finish_starting(self) -> None:
        """Do what the first frame need not wait for."""

    def tick(self, seconds: float) -> int:
        """Run one frame, `seconds` after the last. Returns the frame rate that is wanted."""

    def place(self) -> str:
        """Where the window is and who is at it, as text for `Opened.place`."""

    def reopen(self) -> None:
        """Show the same place again, from the saved data as it is now."""

    def use(self, element_id: str, how: str, text: str) -> None:
        """Have one of the elements that were shown take the `focus`, a `click` or an `edit`."""

    def let_go(self) -> None:
        """Forget a press that the platform has taken over, as for a call or its own gesture."""

    def left_full_screen(self) -> None:
        """Note that the platform has ended full screen, or refused it."""

    def is_at_the_start(self) -> bool:
        """Whether there is no screen to go back to."""


class Run(NamedTuple):
    """A run of text in one script, by its ISO 15924 code; empty if the game's font can draw it."""

    text: str
    script: str = ""
    right_to_left: bool = False


class Pen(Protocol):
    """A font at one size, such as a `pygame.Font`."""

    def size(self, text: str, /) -> tuple[int, int]:
        """How wide and high the text is."""

    def get_ascent(self) -> int:
        """How far the baseline is from the top."""

    def render(self, text: str, smooth: bool, colour: tuple[int, int, int], /) -> Surface:
        """The text as a picture."""


def best_voices(voices: Iterable[tuple[str, str]]) -> dict[str, str]:
    """From pairs of a language tag and a voice, the first for each tag that is not playful."""
    ranked = sorted(voices, key=lambda pair: bool(re.search(_PLAYFUL, pair[1], re.IGNORECASE)))
    return dict(reversed(ranked))


class Speech:
    """Text to speech. This base class is silent. No method may block or raise."""

    def voices(self) -> Mapping[str, str]:
        """A voice for each language tag. It may take a while to find them."""
        return {}

    def speak(self, words: str, voice: str, pitch: float, pace: float, volume: float) -> None:
        """Begin to say plain words. 1 is the usual pitch and pace, and the full volume."""

    def is_speaking(self) -> bool:
        """Whether it is still speaking."""
        return False

    def stop(self) -> None:
        """Stop speaking."""


class Host(ABC):
    """A platform, with the store that it keeps the saved data in."""

    can_quit = True
    """Whether the game offers Quit."""
    can_fill_screen = True
    least_scale = 0.625
    """Points to a layout unit. In a small window the layout gets tighter, and not smaller."""
    runs_outside_players = True
    """Whether a player can be a user's file or program."""
    has_elements = False
    """Whether it can give a screen reader the elements of a screen."""
    address = ""
    """Where the site is, if the host knows."""
    speech = Speech()

    def __init__(self, store: Store) -> None:
        self.store = store

    @property
    def has_mac_keys(self) -> bool:
        """Whether to follow a Mac's keyboard, which has Cmd+Q and no NumLock."""
        return False

    @property
    def zoom(self) -> float:
        """How much larger than usual the user wants everything, as far as the layout can go."""
        return 1

    @property
    def prefers_less_motion(self) -> bool:
        """Whether the device is set to reduce motion."""
        return False

    @abstractmethod
    def open_window(self) -> Window:
        """Start pygame's display and fonts, and open the window."""

    @abstractmethod
    def run(self, loop: Loop) -> None:
        """Call `tick(0)`, then `finish_starting`, then `tick` for each frame while it runs."""

    def languages(self) -> Iterable[str]:
        """Tags such as pt-BR for those that the device's user reads, the best first."""
        return ()

    def wished_languages(self, asked: str) -> Iterator[object]:
        """Language tags in order of preference: the one asked for, the saved, the device's."""
        yield from (asked, self.store.preferences().get("language"))
        yield from self.languages()

    def show_language(self, tag: str) -> None:  # noqa: B027
        """Translate any text of the host's own, around the window."""

    def set_full_screen(self, window: Window, is_on: bool) -> None:
        """Fill the screen, or stop filling it."""
        window.set_fullscreen(desktop=True) if is_on else window.set_windowed()

    def load_sounds(self, files: Iterable[Path]) -> dict[str, Callable[[float], None]]:
        """For each file's name, a function that plays it at a volume. With no sound, nothing."""
        return {}

    def follow(self, field: Typing | None) -> None:  # noqa: B027
        """Attach the device's keyboard or input method to this field, or with None detach it."""

    def show_elements(self, screen: Mapping[str, object]) -> None:  # noqa: B027
        """Take the screen's `name`, whether it `is_a_dialog`, its `elements` and their `focus`."""

    def announce(self, words: str) -> None:  # noqa: B027
        """Pass the words to a screen reader."""

    @abstractmethod
    def copy(self, text: str) -> bool:
        """Put the text on the clipboard. Returns whether that worked."""

    def share(self, text: str) -> bool:
        """Offer text to pass on: by default, on the clipboard. Returns whether that worked."""
        return self.copy(text)

    def files_to_pick(self, suffix: str) -> list[Path] | None:
        """The files to offer, newest first; or None if the device asks, and drops the choice."""
        return []

    @abstractmethod
    def pasted(self) -> str | None:
        """The text on the clipboard, empty if it has none; or None if it comes later."""

    @abstractmethod
    def hand_over(self, name: str, content: bytes) -> str:
        """Save a file for the user, and open it if it is HTML.

        Returns a message that says where, and may raise OSError.
        """

    @abstractmethod
    def borrow_pen(self, run: Run, size: int) -> Pen | None:
        """A system font for a run that the game's font cannot draw, or None."""
