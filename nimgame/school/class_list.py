"""A class list as a table, in which the teacher ticks the columns and rows that hold the names.

Ticks come ready only where nothing is in doubt: a plain list of names, or clear headings.
"""

import csv
import io
import re
import unicodedata
from dataclasses import dataclass, field
from itertools import groupby

from nimgame.engine.errors import NimError
from nimgame.engine.reading import JOINERS, printable
from nimgame.engine.wording import say
from nimgame.match.names import LONGEST_NAME, read_name

MOST_NAMES, _LONGEST_TEXT = 500, 100_000
# Room for titles and headings beside the most names.
_MOST_ROWS, _MOST_COLUMNS = MOST_NAMES + 50, 200
_SEPARATORS = "\t;,\uff0c、"
_ADDRESS = r"[^\s,;<>\"@]{1,64}@[^\s,;<>\"]{1,255}"
_LIST_MARK = r"\A\s*(?:[>*•-]\s+|\d{1,3}(?:[.)]|\s)\s*(?=[^\W\d]))"
_SUM = r"(?:totals?|count|summe|gesamt|разом|合计)\b"
_HEADINGS = {
    "given": r"(first|given|fore) ?names?|first|vorname|prénoms?|ім.я|名",
    "family": r"(last|sur|family) ?names?|last|nachname|nom de famille|apellidos?|sobrenome"
    r"|прізвище|姓",
    "name": r"((full|pupil|student)('s)? )?names?|nom|(nombres?|nomes?)( completo)?|піб|姓名|名字",
    "pupil": r"(pupil|student|élève|alumno|aluno)s?|child|schüler(innen)?|учень|учні|学生",
}

# A cell with one of these words is a title, a group's label or a heading that is not known here.
_LABEL = (
    r"\b(\w*names?|pr[eé]nom|nom|nombre|nome|apellidos?|list[ae]?|class|classe|clase|klasse|turma"
    r"|boys|girls|average|клас|список)\b|名单"
)


@dataclass
class Sheet:
    """The cells of a pasted list, and the teacher's ticks."""

    rows: list[list[str]]
    columns: list[int] = field(default_factory=list)
    """The ticked columns, in the order in which they make up a name."""
    skipped: set[int] = field(default_factory=set)
    """The rows that are unticked."""

    def name_in(self, row: int) -> str:
        """The name that the ticked columns give in this row. It may be empty, or too long."""
        return " ".join(filter(None, (_as_a_name(self.rows[row][n]) for n in self.columns)))

    @property
    def names(self) -> list[str]:
        """The names of the ticked rows."""
        ticked = (row for row in range(len(self.rows)) if row not in self.skipped)
        return [name for name in map(self.name_in, ticked) if name]

    def checked_names(self) -> list[str]:
        """The names. Raises NimError if they are too many, or if one is too long."""
        if len(self.names) > MOST_NAMES:
            raise _too_many()
        return [read_name(name) for name in self.names]


def read_sheet(text: str) -> Sheet:
    """The text as a table. It has no rows if no cell could be a name."""
    if len(text) > _LONGEST_TEXT:
        raise NimError(say("A class list has at most {most:,} characters", most=_LONGEST_TEXT))
    if "\ufffd" in text:
        raise NimError(say("Some letters are lost. Save the file as CSV UTF-8, or copy its cells"))
    text = unicodedata.normalize("NFC", re.sub("[\ufeff\0]", "", text)).strip("\r\n")
    parsed = _addressees(text) or _parsed(text)
    filled = [row for row in parsed if any(map(str.strip, row))]
    if len(filled) == 1 and len(items := [*filter(str.strip, filled[0])]) > 2:
        parsed = filled = [[item] for item in items]
    if len(filled) > _MOST_ROWS:
        raise _too_many()
    width = max(map(len, filled), default=0)
    if width > _MOST_COLUMNS:
        raise NimError(say("A class list has at most {most} columns", most=_MOST_COLUMNS))
    used = [n for n in range(width) if any(row[n].strip() for row in filled if n < len(row))]
    rows = [[_tidied(row[n]) if n < len(row) else "" for n in used] for row in filled]
    if not any(0 < len(_as_a_name(cell)) <= LONGEST_NAME for row in rows for cell in row):
        return Sheet([])
    sheet = _under_headings(rows)
    worded = [n for n in range(len(used)) if any(_as_a_name(row[n]) for row in rows)]
    is_plain = len(worded) == 1 and not sheet.skipped and _is_one_list(parsed)
    if is_plain and all(_is_a_name(row[worded[0]]) for row in rows):
        sheet.columns = worded
    return sheet


def _is_one_list(parsed: list[list[str]]) -> bool:
    """Whether no gap sets a title apart, no spaces make columns, and no quotes join lines."""
    lines = ["".join(row).strip() for row in parsed]
    first, *others = (len([*block]) for is_filled, block in groupby(lines, bool) if is_filled)
    has_title = first == 1 and max(others, default=0) > 1
    return not (has_title or any(re.search(r"\n|[^\W\d] {3}", line) for line in lines))


def _too_many() -> NimError:
    return NimError(say("A class list has at most {most} names", most=MOST_NAMES))


def _addressees(text: str) -> list[list[str]]:
    """A row for each person, if the text is the To line of a mail: their name or their address."""
    *parts, rest = re.split(f"(<)?({_ADDRESS})>?", re.sub(r"(?im)^(to|cc|bcc):", "", text))
    names = [name.strip(" ,;'\"\r\n") for name in parts[::3]]
    people = [*zip(names, parts[1::3], parts[2::3], strict=True)]
    if (
        "\t" in text
        or rest.strip(" ,;\r\n")
        or any(name and not is_set for name, is_set, _ in people)
    ):
        return []
    return [[name or address] for name, _, address in people]


def _parsed(text: str) -> list[list[str]]:
    """The rows, by the separator that splits the most of them."""

    def split_by(separator: str, quoting: bool = True) -> list[list[str]]:
        lines, quote = io.StringIO(text, newline=""), '"' if quoting else None
        try:
            return [*csv.reader(lines, delimiter=separator, quotechar=quote, strict=True)]
        except csv.Error:
            # A quote that is never closed would swallow all the rows after it.
            return split_by(separator, quoting=False) if text.count('"') % 2 and quoting else []

    tables = (split_by(separator) for separator in _SEPARATORS)
    best = max(tables, key=lambda rows: (sum(len(row) > 1 for row in rows), len(rows)))
    return best or [[line] for line in text.splitlines()]


def _tidied(cell: str) -> str:
    cell = " ".join(printable(cell).split())
    return cell.strip('"') if cell.count('"') == 1 else cell


def _as_a_name(cell: str) -> str:
    """`1. Reed, Ada` and `ada.reed@example.org` are `Ada Reed`. A cell with no letter is none."""
    name = re.sub(_LIST_MARK, "", cell)
    if re.fullmatch(_ADDRESS, name):
        name = re.sub(r"[._\d]+", " ", name.partition("@")[0]).title().strip()
    if parts := re.fullmatch(r"([^,]+), ?(?!(?:Jr|Sr|I+|IV)\.?$)([^,]+)", name):
        name = f"{parts[2]} {parts[1].strip()}"
    return name if re.search(r"[^\W\d_]", name) else ""


def _is_a_name(cell: str) -> bool:
    """Whether the cell holds a few words, of nothing but what names are spelled with."""
    name = _as_a_name(cell)
    signs = {sign for sign in name if unicodedata.category(sign)[0] not in "LM"}
    is_spelled = signs <= {*f" .-()'\u2019\u00b7\u30fb{JOINERS}"} and "@" not in cell
    is_a_word = len(name) > 1 or not name.isascii()
    is_short = len(name) <= LONGEST_NAME and name.count(" ") < 7
    return is_spelled and is_a_word and is_short and not re.search(_LABEL, name.lower())


def _kind_of(heading: str) -> str:
    words = re.sub(r"\(s\)|[:*]", "", heading).replace("_", " ").strip().lower()
    return next((kind for kind, form in _HEADINGS.items() if re.fullmatch(form, words)), "")


def _under_headings(rows: list[list[str]]) -> Sheet:
    """The sheet with its titles, headings and sums unticked, and clear name columns ticked."""
    heads = [number for number, row in enumerate(rows) if any(map(_kind_of, row))]
    sums = {n for n, row in enumerate(rows) if re.match(_SUM, " ".join(row).strip().lower())}
    if not heads:
        return Sheet(rows, skipped=sums)
    sheet = Sheet(rows, skipped={*range(heads[0]), *heads, *sums})
    body = [row for number, row in enumerate(rows) if number not in sheet.skipped]
    kinds = [*map(_kind_of, rows[heads[0]])]
    columns = [n for kind in _HEADINGS for n, own in enumerate(kinds) if own == kind]
    named = [kinds[column] for column in columns]
    # Beside a family name, `Nombre` is the given name; and Chinese puts the family name first.
    if named == ["family", "name"] or "姓" in rows[heads[0]]:
        columns.reverse()
    if len(heads) == 1 and _leaves_no_doubt(rows[heads[0]], body, columns):
        sheet.columns = columns
    return sheet


def _leaves_no_doubt(headings: list[str], body: list[list[str]], columns: list[int]) -> bool:
    """Whether every row under these headings is one pupil, whose whole name is in these columns."""
    kinds = [_kind_of(headings[column]) for column in columns]
    parts = [[row[column] for column in columns] for row in body]
    beside = [
        n
        for n in range(len(headings))
        if n not in columns and any(_is_a_name(row[n]) for row in body)
    ]
    if (
        not all(_is_a_name(part) for name in parts for part in name)
        # More of the name may stand under no heading, or under one that is not known here.
        or any(not headings[n] or re.search(_LABEL, headings[n].lower()) for n in beside)
        # A register has each pupil once for each day.
        or (len(headings) > len(columns) and 2 * len({*map(tuple, parts)}) <= len(parts))
    ):
        return False
    if len(kinds) == 2:
        # `Name` beside `First name` may be the whole name.
        words = ([{*part.split()} for part in name] for name in parts)
        repeats = "name" in kinds and any(one < other or other < one for one, other in words)
        return len({*kinds} - {"pupil"}) == 2 and not repeats
    if len(kinds) != 1 or kinds[0] == "family":
        return False
    shapes = {tuple(map(bool, row)) for row in body}
    has_a_footer = len(headings) > 2 and any(sum(shape) == 1 for shape in shapes)
    # Gradebooks head their list with `Student`, and put rows of points among the pupils.
    if len(shapes) > 1 and (kinds[0] == "pupil" or has_a_footer):
        return False
    # One word may be half a name, but Chinese writes a whole one without a space.
    is_whole = all(" " in name or unicodedata.east_asian_width(name[0]) == "W" for (name,) in parts)
    return not beside or (kinds[0] != "given" and is_whole)
