"""A stand-in for the web page, so that the `Browser` host runs without a browser."""

import gc
import json
import shutil
import time
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

import pygame

from nimgame.cli import site
from nimgame.gui.hosts.browser import Browser
from tests.gui.driver import Driver

SITE = "https://school.example/nim/"


class Profile:
    """One browser's storage, which its tabs share."""

    def __init__(self, window, folder):
        self.window, self.folder, self._numbers = window, folder, count()
        self.stored, self.saves, self.is_full = b"", 0, False

    def open(self, query="", place="", **page):
        """A new tab."""
        (folder := self.folder / f"tab {next(self._numbers)}").mkdir(parents=True)
        return Tab(self, DataFile(self, folder / "nim.sqlite3"), Page(**page), query, place)


class DataFile:
    """Like the one in storage.js, it refuses to overwrite what another tab has saved."""

    released = ""

    def __init__(self, profile, path):
        self._profile, self._path, self.path = profile, path, str(path)
        self.fault, self.unsaved = "", []
        self.load()

    def load(self):
        self._path.write_bytes(self._profile.stored)
        self._saves, self.time = self._profile.saves, time.time()

    @property
    def is_overtaken(self):
        return self._saves != self._profile.saves

    def save(self, change="[]"):
        self.unsaved.append(change)
        self.fault = "full" * self._profile.is_full
        if not (self.fault or self.is_overtaken):
            self._profile.stored, self.unsaved = self._path.read_bytes(), []
            self._saves = self._profile.saves = self._saves + 1
            self.time = time.time()


class Page:
    """Notes what the game asks of it."""

    can_fill_screen, is_framed, allows_tabs = True, False, True
    address, languages, local_voices = SITE, "en-GB", ()
    zoom, prefers_less_motion = 1, False

    def __init__(self, **attributes):
        vars(self).update(attributes)
        self.files, self.heard, self.shared = {}, [], []
        self.field = self.clipboard = None
        self.is_picking = False

    def edit(self, box, text, hint, is_number, field_id):
        self.field = {"box": json.loads(box), "text": text, "id": field_id}

    def stop_editing(self):
        self.field = None

    def show_elements(self, screen):
        self.screen = json.loads(screen)

    def announce(self, words):
        self.heard.append(words)

    def voices(self):
        return json.dumps(self.local_voices)

    def hand_over(self, name, content):
        self.files[name] = content
        return self.allows_tabs or not name.endswith(".html")

    def pick_file(self):
        self.is_picking = True

    def copy(self, text):
        self.clipboard = text
        return True

    def share(self, link):
        self.shared.append(link)

    def text_width(self, text, size):
        return len(text) * size

    def text_pixels(self, text, size, colour, width, height, baseline):
        shade = bytes([ord(text[0]) % 255 + 1])
        return SimpleNamespace(to_bytes=lambda: shade * (4 * width * height))

    def _nothing(self, *arguments):
        return False

    show_language = speak = is_speaking = stop_speaking = set_full_screen = ask = _nothing


class Tab(Driver):
    """Starts the game as start.js does."""

    def __init__(self, profile, file, page, query, place):
        pygame.event.clear()
        self.profile, self.file, self.page, self.query = profile, file, page, query
        with patch.object(Browser, "open_window", lambda host: profile.window):
            self.host = site.start(page, file, SITE + query, place)
        gc.enable()
        self.app, self.sounds = self.host.loop, []
        self.settle()

    def reloaded(self):
        return self.profile.open(self.query, self.app.place())

    def back(self):
        self.host.press("Escape")
        return self.settle()

    def catch_up(self):
        """What Play here does, and what follows a save that came too late."""
        if self.file.is_overtaken:
            changes, since, self.file.unsaved = self.file.unsaved, self.file.time, []
            self.file.load()
            self.host.overtaken(changes, since)
        return self.settle()

    def pick_file(self, path):
        assert self.page.is_picking
        self.host.drop([shutil.copy(path, path.with_name("dropped-0"))], "")
        return self.settle()
