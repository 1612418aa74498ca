"""Reading what people type: forgiving about form, never guessing at meaning."""

import re
from collections.abc import Collection

from nimgame.engine.errors import NimError
from nimgame.engine.wording import listed

_LONGEST_ECHO = 24
# Python refuses to convert numbers of several thousand digits.
_LONGEST_NUMBER = 1000
_DASHES = str.maketrans("−–—", "---")
_WHOLE_NUMBER = re.compile(r"[+-]?(\d+|\d{1,3}([,_\s]\d{3})+)")
# A dash separates, as in 3-4-5 or 3 - 4, unless it can only be a minus sign, as in 3 -4.
_SEPARATOR = re.compile(r"(?<=\d)(?:\s+-\s+|-)(?=\S)|[\s,;]+")


def printable(text: str) -> str:
    """The text with each kind of white space as a space, and no control characters."""
    return "".join(filter(str.isprintable, re.sub(r"\s", " ", text)))


def excerpt(text: str) -> str:
    """As much of some typed text as a message should repeat."""
    shown = printable(text).strip() or "nothing"
    return shown if len(shown) <= _LONGEST_ECHO else shown[: _LONGEST_ECHO - 1] + "…"


class BadValue(NimError):
    """Typed text that cannot be used, with what is allowed instead."""

    def __init__(self, text: str, reason: str) -> None:
        super().__init__(f"Bad value: {excerpt(text)} ({reason})")
        self.reason = reason


def whole_number(text: str) -> int | None:
    """The number that the text spells, with or without thousands separators, or None."""
    text = text.strip()
    if len(text) > _LONGEST_NUMBER:
        return None
    if text.isdecimal():
        return int(text)
    text = text.translate(_DASHES)
    return int(re.sub(r"[,_\s]", "", text)) if _WHOLE_NUMBER.fullmatch(text) else None


def read_number(text: str, low: int, high: int) -> int:
    """A whole number from low to high."""
    number = whole_number(text)
    if number is None or not low <= number <= high:
        raise BadValue(text, f"use a whole number from {low:,} to {high:,}")
    return number


def read_word(text: str, words: Collection[str]) -> str:
    """One of the words, typed in any letter case."""
    word = text.strip().lower()
    if word not in words:
        raise BadValue(text, f"use {listed(words)}")
    return word


def split_list(text: str) -> list[str]:
    """The items of `3 4 5`, `3,4,5`, `3, 4, 5` or `3-4-5`."""
    if re.search(r"\d,\d{3}(?!\d)", text):
        raise BadValue(text, "one number or two? Drop the comma or add a space")
    return [item for item in _SEPARATOR.split(text.translate(_DASHES)) if item]
