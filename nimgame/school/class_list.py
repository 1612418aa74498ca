"""The names in a class list, as a spreadsheet or a mail gives it."""

import csv
import re
from collections import Counter

from nimgame.engine.errors import NimError
from nimgame.engine.reading import printable
from nimgame.engine.wording import say
from nimgame.match.setup import LONGEST_NAME, name_key, read_name

_MOST_NAMES, _LONGEST_TEXT = 500, 100_000
_ADDRESS = r"[^\s,;<>\"]{1,64}@[^\s,;<>\"]+"
_GIVEN = r"first|given|fore|vorname|prénom|nombre|^nome|ім.я|^名"
_FAMILY = r"last|sur|family|nachname|^nom$|nom de|apellido|sobrenome|прізвище|^姓$"
_SUM = re.compile(r"(total|count|summe|gesamt|разом|合计)[\W\d]*", re.IGNORECASE)
_HEADING = re.compile(
    r"((first|given|fore|last|sur|family|full|pupil|student|vor|nach)('s)?[ _]?)?names?"
    r"|pupils?|students?|(pré)?nom|nom de famille|nombre|apellidos?|(sobre)?nome|ім.я|прізвище"
    r"|姓名|姓|名字?",
    re.IGNORECASE,
)


def read_class_list(text: str) -> list[str]:
    """The names in order. Long ones are shortened, and those that are then alike get a number."""
    too_many = NimError(say("A class list has at most {most} names", most=_MOST_NAMES))
    if len(text) > _LONGEST_TEXT:
        raise too_many
    text = re.sub(r"(?im)^(?:to|cc|bcc):|^(?:[>*•-]|\d+[.)]) +|\ufeff|\0", "", text)
    is_mail = "\t" not in text and re.search(f"<{_ADDRESS}>|\\A\\s*{_ADDRESS}[,;] ", text)
    written = _addressees(text) if is_mail else _in_table(text)
    names = [_shortened(it) for it in written if re.search(r"[^\W\d_]", it)]
    if len(names) > _MOST_NAMES:
        raise too_many
    seen, unlike = Counter[str](), []
    for name in names:
        seen[key := name_key(name)] += 1
        unlike.append(name if seen[key] == 1 else f"{name[: LONGEST_NAME - 4]} {seen[key]}")
    return unlike


def _addressees(text: str) -> list[str]:
    """The name before each address, or else the one in it."""
    parts = re.split(f"<?({_ADDRESS})>?", text)
    return [
        before.strip(" ,;'\"\r\n") or _from_address(address)
        for before, address in zip(parts[::2], parts[1::2], strict=False)
    ]


def _from_address(address: str) -> str:
    return re.sub(r"[._\d]+", " ", address.partition("@")[0]).title()


def _in_table(text: str) -> list[str]:
    """A name for each row; or for each cell, where the text is one long list."""
    lines = [it for it in text.splitlines() if it.strip()]
    between = next((it for it in "\t;\uff0c、" if it in text), ",")
    rows = [[it.strip() for it in row] for row in csv.reader(lines, delimiter=between)]
    rows = [row for row in rows if not _SUM.fullmatch("".join(row))]
    # A title may stand above the headings.
    for at, headings in enumerate(rows[:4]):
        if named := [n for n, it in enumerate(headings) if _HEADING.fullmatch(it)]:
            named.sort(key=lambda it: _place_in_a_name(headings[it]))
            return [" ".join(row[it] for it in named if it < len(row)) for row in rows[at + 1 :]]
    rows = [[it for it in row if re.search(r"[^\W\d_]", it)] for row in rows]
    is_prose = f"{between} " in text and "@" not in text and any(row[2:] for row in rows)
    if is_prose or (len(rows) == 1 and "@" not in text):
        return [cell for row in rows for cell in row]
    # With no headings, the first two cells are the name, unless they look like codes.
    plain = ([it for it in row if not re.search(r"[\d@]", it)][:2] or row[:1] for row in rows)
    return [_from_address(it) if "@" in it else it for it in map(" ".join, plain)]


def _place_in_a_name(heading: str) -> int:
    is_given, is_family = (bool(re.search(it, heading.lower())) for it in (_GIVEN, _FAMILY))
    return -1 if heading == "姓" else is_family - is_given


def _shortened(name: str) -> str:
    """Words become initials, from the last, until the name fits."""
    words = printable(name).split()
    for index in reversed(range(1, len(words))):
        if len(" ".join(words)) > LONGEST_NAME:
            words[index] = f"{words[index][0]}."
    return read_name(" ".join(words)[:LONGEST_NAME])
