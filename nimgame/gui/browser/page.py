"""The web page as Python sees it: the functions that it offers, and the words that it shows."""

from collections.abc import Callable
from typing import Any, Protocol

from nimgame.engine.wording import say

WORDS = {
    "title": say("Nim"),
    "about": say("Take turns taking marbles. Leave the bomb, or grab the gem!"),
    "loading": say("Loading"),
    "no_script": say("Nim needs JavaScript, which is switched off in this browser."),
    "too_old": say("This browser cannot run Nim. Please try a newer one."),
    "failed": say("Nim could not load, or has stopped. Check the connection, and try again."),
    "try_again": say("Try again"),
    "elsewhere": say("Nim is now open in another tab."),
    "play_here": say("Play here"),
    "licences": say("Licences"),
}
"""The build writes these into the page, which needs them before Python has started."""


class Page(Protocol):
    """The object that `assets/page/scripts/page.js` exports."""

    can_fill_screen: bool
    address: str
    languages: str

    def load(self, name: str, /) -> str | None:
        """The text stored under the name, empty if there is none; or None if that is refused."""

    def save(self, name: str, text: str, /) -> bool:
        """Store the text, or if it is empty remove the name. Returns whether that worked."""

    def edit(
        self, x: float, y: float, w: float, h: float, text: str, hint: str, is_number: bool, /
    ) -> None:
        """Lay a text field over this part of the game."""

    def stop_editing(self) -> None:
        """Take the text field away."""

    def announce(self, words: str, /) -> None:
        """Have a screen reader say the words."""

    def show_language(self, tag: str, /) -> None:
        """Put the page's own words into this language, now and while it next loads."""

    def voices(self) -> str:
        """In JSON, the tag and the name of each local voice, with the best last."""

    def speak(self, words: str, voice: str, pitch: float, pace: float, volume: float, /) -> None:
        """Cut off what is being said, and say this."""

    def is_speaking(self) -> bool:
        """Whether that goes on."""

    def stop_speaking(self) -> None:
        """Fall silent."""

    def ask(self, question: str, cancel: str, confirm: str, /) -> None:
        """Show a box to paste into. What it holds comes back as if it were pasted on the game."""

    def hand_over(self, name: str, content: bytes, /) -> None:
        """Open HTML in a new tab, and download any other file."""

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
