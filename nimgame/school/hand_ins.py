"""A pupil's results, their encoding as one line, and finding such lines in any text.

docs/saved-data.md gives the format.
"""

import base64
import html
import re
import struct
import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote

from nimgame.engine.errors import NimError
from nimgame.engine.reading import BadValue
from nimgame.engine.wording import say
from nimgame.match.names import read_name

K = TypeVar("K")
_FAILURES_WHEN_STUCK = 3
OLD_GAMES = "00"
"""How a source begins whose games are from before saved data version 4."""
NO_SOURCE = "00000000"
"""Stands for the source in a line of version 1. Its games are among the old ones of some source."""


class StageResult(NamedTuple):
    """A stage that has been begun."""

    is_won: bool = False
    stars: int = 0
    failures: int = 0
    """Games lost, and wrong answers."""

    @property
    def is_stuck(self) -> bool:
        """Whether it has been tried several times, and is not won."""
        return not self.is_won and self.failures >= _FAILURES_WHEN_STUCK


class Score(NamedTuple):
    """The finished games of one lesson or preset."""

    played: int = 0
    won: int = 0
    helped: int = 0
    """How many of the wins had an undo, a hint or the coach."""


def _greatest(one: Mapping[K, Any], other: Mapping[K, Any]) -> dict[K, Any]:
    """Merge two mappings of results, taking the greater of each figure."""
    return {
        **one,
        **{key: type(new)(*map(max, new, one.get(key, new))) for key, new in other.items()},
    }


def _add(totals: dict[str, Score], game: str, score: Score) -> None:
    totals[game] = Score(*map(sum, zip(score, totals.get(game, Score()), strict=True)))


class Report(NamedTuple):
    """One pupil's results.

    A source is a random id for one pupil's records on one device. Its counts only grow, so the
    greatest is the latest, and the counts of different sources add up.
    """

    stages: Mapping[int, StageResult] = {}
    scores: Mapping[tuple[str, str], Score] = {}
    """By source and game."""

    @property
    def stars(self) -> int:
        """All their stars."""
        return sum(result.stars for result in self.stages.values())

    @property
    def games(self) -> dict[str, Score]:
        """The scores of all sources together, by game."""
        old, new = dict[str, Score](), dict[str, Score]()
        for (source, game), score in self.scores.items():
            if source != NO_SOURCE:
                _add(old if source.startswith(OLD_GAMES) else new, game, score)
        unsourced = {
            game: own for (source, game), own in self.scores.items() if source == NO_SOURCE
        }
        for game, score in _greatest(old, unsourced).items():
            _add(new, game, score)
        return new

    def merged(self, other: "Report") -> "Report":
        """Both together. Neither the order of merging nor a repeat changes the result."""
        return Report(_greatest(self.stages, other.stages), _greatest(self.scores, other.scores))


_MARK = "NIMX"
# Lines give a game by its place here, so a new one is added at the end.
GAMES = (
    *("lesson.nim7", "lesson.race", "lesson.queen", "lesson.twins", "lesson.machine"),
    *("half", "123", "marienbad", "wythoff", "fibonacci", "custom"),
    *("lesson.daisy", "lesson.invent", "daisy", "kayles", "split", "endless", "today"),
)
LONGEST_TEXT, _MOST_LINES, _LONGEST_LINE = 10_000_000, 20_000, 4000
LONGEST_CLASS_NAME = 40
_MOST_FAILURES, _MOST_GAMES, _CHECK_BYTES = 30, 0xFFFF, 3
_SCORE = struct.Struct(">4sBHHH")
# What mail, web pages and JSON put where a line is broken. Anything else is not a letter or digit.
_BREAKS = r"</?(?:br|wbr|p|div|span|blockquote)\b[^<>]{0,200}>|\\[nrt]|=[AC]2=A0|=20"


class HandIn(NamedTuple):
    """The content of one hand-in line."""

    player: str
    """The pupil's id, in 16 hexadecimal digits. A line of version 1 has none."""
    name: str
    report: Report = Report()
    class_name: str = ""


class Found(NamedTuple):
    """The hand-ins in a text."""

    hand_ins: dict[str, HandIn]
    """By their lines."""
    cut: list[str]
    """For each line that is cut short or changed: its pupil's name, or else how it begins."""
    newer: int
    """How many are from a later version of the game."""


def line_of(hand_in: HandIn) -> str:
    """The hand-in in capitals and digits, which no mail or link will alter."""
    player, name, (results, scores), class_name = hand_in
    stages = bytes(
        result.stars | result.is_won << 2 | (1 + min(result.failures, _MOST_FAILURES)) << 3
        if result
        else 0
        for result in map(results.get, range(1, max(results, default=0) + 1))
    )
    counts = b"".join(
        _SCORE.pack(bytes.fromhex(source), GAMES.index(game), *(min(n, _MOST_GAMES) for n in score))
        for (source, game), score in sorted(scores.items())
    )
    parts = name.encode(), bytes.fromhex(player), class_name.encode(), stages, counts
    return _spelled("2", b"".join(len(part).to_bytes(2, "big") + part for part in parts))


def _spelled(version: str, data: bytes) -> str:
    check = zlib.crc32(data).to_bytes(4, "big")[:_CHECK_BYTES]
    return f"{_MARK}{version}-{base64.b32encode(data + check).decode().rstrip('=')}"


def find_lines(text: str) -> Found:
    """Every line in the text, however it was wrapped, quoted or repeated."""
    too_much = NimError(say("That is too much text. Paste it in smaller parts"))
    if len(text) > LONGEST_TEXT:
        raise too_much
    # `html.unescape` raises on a character's number of thousands of digits.
    text = html.unescape(re.sub(r"&#[0-9]{9,}", "", unquote(text)))
    plain = re.sub("[^A-Z0-9]+", "", re.sub(_BREAKS, "", text).upper())
    if plain.count(_MARK) > _MOST_LINES:
        raise too_much
    hand_ins, cut, newer, end = {}, [], 0, 0
    # A scanner may have escaped the dash, once or more. No line's own letters begin like that.
    for mark in re.finditer(rf"{_MARK}(\d)(?:(?:25)*2D)?", plain):
        if mark.start() < end:
            # The letters of a sound line happen to spell the mark.
            continue
        if mark[1] not in "12":
            newer += 1
            continue
        line, hand_in = _read(mark[1], plain[mark.end() : mark.end() + _LONGEST_LINE])
        if line:
            hand_ins[line], end = hand_in, mark.end() + len(line.partition("-")[2])
        else:
            cut.append(hand_in.name or f"{_MARK}{mark[1]}-{plain[mark.end() : mark.end() + 8]}…")
    return Found(hand_ins, [*dict.fromkeys(cut)], newer)


# Each change to a class works its table out again, from a year's lines.
@lru_cache(maxsize=4096)
def read_line(line: str) -> HandIn | None:
    """The hand-in in a line that `find_lines` gave, unless it has been damaged since."""
    mark, _, body = line.partition("-")
    sound, hand_in = _read(mark[-1:], body)
    return hand_in if sound else None


def _read(version: str, letters: str) -> tuple[str, HandIn]:
    """The line that the letters begin with, and its content; or no line, and perhaps the name."""
    width, count = (1, 3) if version == "1" else (2, 5)
    usable = re.split("[^A-Z2-7]", letters, maxsplit=1)[0]
    parts, length = [], 0
    for _ in range(count):
        size = int.from_bytes(_decoded(usable, length, length + width), "big")
        length += width + size
        parts.append(_decoded(usable, length - size, length))
    try:
        name = read_name(parts[0].decode())
    except (UnicodeDecodeError, BadValue):
        name = ""
    line = _spelled(version, _decoded(usable, 0, length))
    if not (name and f"{_MARK}{version}-{usable}".startswith(line)):
        return "", HandIn("", name)
    try:
        return line, (_version_1 if version == "1" else _version_2)(name, *parts[1:])
    except (ValueError, struct.error):
        return "", HandIn("", name)


def _decoded(letters: str, start: int, end: int) -> bytes:
    """These bytes of some base 32, as far as it goes. Eight letters make five bytes."""
    blocks = letters[start // 5 * 8 : -(-end // 5) * 8]
    data = base64.b32decode(blocks + "A" * (-len(blocks) % 8))[: 5 * len(blocks) // 8]
    return data[start % 5 :][: end - start]


def _version_1(name: str, stages: bytes, lessons: bytes) -> HandIn:
    counts = zip(GAMES[:5], lessons[::2], lessons[1::2] + b"\0", strict=False)
    scores = {(NO_SOURCE, game): Score(played, won) for game, played, won in counts if played}
    return HandIn("", name, Report(_stages(stages), scores))


def _version_2(name: str, player: bytes, class_name: bytes, stages: bytes, counts: bytes) -> HandIn:
    if len(player) != 8:
        raise ValueError(player)
    scores = {
        (source.hex(), GAMES[game]): Score(*score)
        for source, game, *score in _SCORE.iter_unpack(counts)
        if game < len(GAMES)
    }
    report = Report(_stages(stages), scores)
    return HandIn(player.hex(), name, report, read_name(class_name.decode(), LONGEST_CLASS_NAME))


def _stages(data: bytes) -> dict[int, StageResult]:
    return {
        number: StageResult(bool(byte & 4), byte & 3, (byte >> 3) - 1)
        for number, byte in enumerate(data, 1)
        if byte >> 3
    }
