"""The web page as Python sees it: the functions that it offers."""

from collections.abc import Callable
from typing import Any, Protocol


class DataFile(Protocol):
    """The object of this name in `assets/page/scripts/storage.js`."""

    path: str
    fault: str
    """Why the last save failed, as `full` or `refused`; or nothing."""
    released: str
    """The path of a copy that Nim 0.3 has changed since the migration, if there is one."""

    def save(self, change: str, /) -> None:
        """Store what has changed in the file. If another tab was first, `change` comes back."""


class Page(Protocol):
    """The object that `assets/page/scripts/page.js` exports."""

    can_fill_screen: bool
    is_framed: bool
    address: str
    languages: str
    zoom: float
    prefers_less_motion: bool

    def edit(self, box: str, text: str, hint: str, is_number: bool, field_id: int, /) -> None:
        """Lay a text field over a part of the game: its left, top, width and height in JSON."""

    def stop_editing(self) -> None:
        """Take the text field away."""

    def show_elements(self, screen: str, /) -> None:
        """Lay invisible elements over the game, from the JSON of `Host.show_elements`."""

    def announce(self, words: str, /) -> None:
        """Have a screen reader say the words."""

    def show_language(self, tag: str, /) -> None:
        """Put the page's own words into this language, now and while it next loads."""

    def voices(self) -> str:
        """In JSON, the tag and the name of each local voice, with the default first."""

    def speak(self, words: str, voice: str, pitch: float, pace: float, volume: float, /) -> None:
        """Cut off what is being said, and say this."""

    def is_speaking(self) -> bool:
        """Whether it is still speaking."""

    def stop_speaking(self) -> None:
        """Stop speaking."""

    def ask(self, question: str, cancel: str, confirm: str, /) -> None:
        """Show a box to paste into. What it holds comes back as if it were pasted on the game."""

    def hand_over(self, name: str, content: bytes, /) -> bool:
        """Open HTML in a new tab, and download any other file. False means that it was blocked."""

    def pick_file(self) -> None:
        """Have the person choose a file, which comes back as if it were dropped on the game."""

    def share(self, text: str, /) -> None:
        """Open the device's share sheet, if it has one."""

    def copy(self, text: str, /) -> bool:
        """Put the text on the clipboard. Returns whether that worked."""

    def set_full_screen(self, is_on: bool, /) -> None:
        """Fill the screen, or stop filling it."""

    def text_width(self, text: str, size: int, /) -> int:
        """How many pixels wide the text is in the device's font."""

    def text_pixels(
        self, text: str, size: int, colour: str, width: int, height: int, baseline: int, /
    ) -> Any:
        """The text as a JavaScript array of red, green, blue and alpha."""

    def load_sound(self, content: bytes, /) -> Callable[[float], None]:
        """A function that plays this WAV file at a volume."""
