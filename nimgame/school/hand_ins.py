"""A pupil's report as one line, and finding such lines in any text. See docs/saved-data.md."""

import base64
import html
import re
import zlib
from itertools import islice
from urllib.parse import unquote

from nimgame.engine.errors import NimError
from nimgame.engine.reading import BadValue, printable
from nimgame.engine.wording import say
from nimgame.match.setup import read_name
from nimgame.school.progress import Found, LessonResult, Report, StageResult

_MARK, _VERSION = "NIMX", "1"
# Stored lines go by this order, so a new lesson is added at the end.
_LESSONS = "nim7", "race", "queen", "twins", "machine"
_LONGEST_TEXT, _LONGEST_LINE = 10_000_000, 1024
_MOST_FAILURES, _MOST_GAMES, _CHECK_BYTES = 30, 255, 3
# What mail, web pages and JSON put where a line is broken. Anything else is not a letter or digit.
_BREAKS = r"</?(?:br|wbr|p|div|span|blockquote)\b[^<>]{0,200}>|\\[nrt]|=[AC]2=A0|=20"


def line_of(report: Report) -> str:
    """The report in capitals and digits, which no mail or link will alter."""
    stages = bytes(
        it.stars | it.is_won << 2 | (1 + min(it.failures, _MOST_FAILURES)) << 3 if it else 0
        for it in map(report.stages.get, range(1, max(report.stages, default=0) + 1))
    )
    results = (report.lessons.get(it, LessonResult()) for it in _LESSONS)
    lessons = bytes(min(count, _MOST_GAMES) for it in results for count in it).rstrip(b"\0")
    data = b"".join(bytes([len(it)]) + it for it in (report.name.encode(), stages, lessons))
    return f"{_MARK}{_VERSION}-{base64.b32encode(data + _check(data)).decode().rstrip('=')}"


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "big")[:_CHECK_BYTES]


def find_lines(text: str) -> Found:
    """Every line in the text, however it was wrapped, quoted or repeated."""
    if len(text) > _LONGEST_TEXT:
        raise NimError(say("That is too much text. Paste it in smaller parts"))
    plain = re.sub("[^A-Z0-9]+", "", re.sub(_BREAKS, "", html.unescape(unquote(text))).upper())
    _, *parts = re.split(rf"{_MARK}(\d)", plain)
    versions, bodies = parts[::2], parts[1::2]
    read = [_read(it) for version, it in zip(versions, bodies, strict=True) if version == _VERSION]
    cut = dict.fromkeys(it for it in read if isinstance(it, str))
    return Found([it for it in read if isinstance(it, Report)], [*cut], len(versions) - len(read))


def _read(letters: str) -> Report | str:
    """The report that the letters begin with, which knows its own length; or what to call it."""
    usable = re.split("[0189]", letters[:_LONGEST_LINE])[0]
    data = base64.b32decode(usable + "A" * (-len(usable) % 8))[: 5 * len(usable) // 8]
    stream = iter(data)
    spelling, stages, lessons = (bytes(islice(stream, next(stream, 0))) for _ in range(3))
    length = 3 + len(spelling + stages + lessons)
    try:
        name = read_name(spelling.decode())
    except (UnicodeDecodeError, BadValue):
        name = ""
    if not name or data[length:][:_CHECK_BYTES] != _check(data[:length]):
        return name or printable(f"{_MARK}{_VERSION}-{letters[:8]}…")
    counts = zip(_LESSONS, lessons[::2], lessons[1::2] + b"\0", strict=False)
    return Report(
        name,
        {
            number: StageResult(bool(it & 4), it & 3, (it >> 3) - 1)
            for number, it in enumerate(stages, 1)
            if it >> 3
        },
        {lesson: LessonResult(played, won) for lesson, played, won in counts if played},
        is_handed_in=True,
    )
