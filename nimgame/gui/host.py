"""The host: all that the window needs from the platform that it runs on.

One is handed to the `App`, and nothing else in the window asks where it is running. A new platform
is one subclass. This module does not import pygame, so that a host can be made before that.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, NamedTuple, Protocol

from nimgame.storage.disk import Disk
from nimgame.storage.store import Store

if TYPE_CHECKING:
    from pygame import Surface, Window


class Loop(Protocol):
    """What a host keeps turning."""

    running: bool

    def finish_starting(self) -> None:
        """Do what the first frame need not wait for."""

    def tick(self, seconds: float) -> int:
        """Run one frame, so long after the last. Returns how many a second are wanted now."""


class Run(NamedTuple):
    """A stretch of text in one script, by its ISO 15924 code; or with none, in the game's font."""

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


class Host(ABC):
    """A platform. Its `Disk` says where the data file lies, and how that is written."""

    can_quit = True
    """Whether the game offers Quit."""
    runs_outside_players = True
    """Whether a player can be a user's file or program."""

    def __init__(self, disk: Disk) -> None:
        self.store = Store(disk)

    @property
    def has_mac_keys(self) -> bool:
        """Whether the keyboard has Cmd+Q, and neither NumLock nor a free F11."""
        return False

    @abstractmethod
    def open_window(self) -> Window:
        """Start pygame's display and fonts, and open the window."""

    @abstractmethod
    def run(self, loop: Loop) -> None:
        """Turn the loop for as long as it is running, or arrange for that to be done."""

    def set_full_screen(self, window: Window, is_on: bool) -> None:
        """Fill the screen, or stop filling it."""
        window.set_fullscreen(desktop=True) if is_on else window.set_windowed()

    def has_sound(self) -> bool:
        """Whether it is worth opening the audio device."""
        return True

    @abstractmethod
    def copy(self, text: str) -> bool:
        """Put the text on the clipboard. Returns whether that worked."""

    @abstractmethod
    def pasted(self) -> str:
        """The text on the clipboard, which is empty if it holds something else."""

    @abstractmethod
    def borrow_pen(self, run: Run, size: int) -> Pen | None:
        """A font of the device's for letters that the game's own lacks, if there is one."""
