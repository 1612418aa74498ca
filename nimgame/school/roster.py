"""A class's table, computed from its entries and the teacher's joins, and its export as CSV."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from nimgame.arcade import endless, today
from nimgame.arcade.campaign import Stage
from nimgame.engine.wording import say, shown
from nimgame.match.names import is_default, name_key, plain
from nimgame.match.presets import CUSTOM, PRESETS
from nimgame.school.hand_ins import Report
from nimgame.school.lessons import LESSON_OF_GAME

TITLES = {game: known.title for game, known in (LESSON_OF_GAME | PRESETS).items()}
TITLES |= {endless.GAME: endless.TITLE, today.GAME: today.TITLE, CUSTOM.name: CUSTOM.title}
"""Of each game that the table counts, by its name in the records."""


class Pupil(NamedTuple):
    """All that a class knows under one id."""

    id: str
    name: str
    report: Report = Report()
    known_as: frozenset[str] = frozenset()
    """Every name that the id has had, on a list, in a hand-in or from the teacher."""
    is_listed: bool = False
    is_handed_in: bool = False
    has_id: bool = True
    """False for a hand-in of version 1, whose id here stands only for that line."""


class Row(NamedTuple):
    """One child: a pupil, and those that the teacher has joined to them."""

    pupils: list[Pupil]
    report: Report
    is_settled: bool
    """Whether it is from the class list, or the teacher has said that it is no other row."""
    parts: dict[str, Report]
    """The results of each row that was joined to it, by that row's id."""

    @property
    def id(self) -> str:
        """The id of the pupil that the others were joined to."""
        return self.pupils[0].id

    @property
    def name(self) -> str:
        """That pupil's whole name."""
        return self.pupils[0].name

    @property
    def known_as(self) -> set[str]:
        """Every name of every pupil in it."""
        return {name for pupil in self.pupils for name in (pupil.name, *pupil.known_as)}

    @property
    def is_listed(self) -> bool:
        """Whether the child is on the class list."""
        return any(pupil.is_listed for pupil in self.pupils)

    @property
    def is_handed_in(self) -> bool:
        """Whether any of it is the child's own word."""
        return any(pupil.is_handed_in for pupil in self.pupils)


class Fit(Enum):
    """How safe a suggestion is."""

    CLEAR = auto()
    """Its words are those of just one name on the class list, for which nothing else has come."""
    AGAIN = auto()
    """The same, but that name has handed in before: from another device, or as another child."""
    CLASH = auto()


class Suggestion(NamedTuple):
    """A row that may be the same child as another, to go by the name."""

    row: Row
    candidates: list[Row]
    """The likeliest first."""
    fit: Fit


def rows_of(pupils: Sequence[Pupil], joins: Mapping[str, str]) -> list[Row]:
    """The rows, in the order of the pupils. `joins` leads from an id to the one that it joined."""
    by_id = {pupil.id: pupil for pupil in pupils}
    joined = defaultdict[str, list[Pupil]](list)
    parts = defaultdict[str, dict[str, Report]](dict)
    for pupil in pupils:
        path = [pupil.id]
        while (following := joins.get(path[-1], path[-1])) not in path:
            path.append(following)
        # Two windows may each have joined one row to the other, which makes a circle.
        circle = path.index(following)
        known = [one for one in (*path[:circle], *sorted(path[circle:])) if one in by_id]
        joined[known[-1]].append(pupil)
        for part in known[-2:-1]:
            parts[known[-1]][part] = pupil.report.merged(parts[known[-1]].get(part, Report()))
    return [
        Row(
            [first, *(pupil for pupil in joined[first.id] if pupil is not first)],
            reduce(Report.merged, (pupil.report for pupil in joined[first.id])),
            first.id in joins or any(pupil.is_listed for pupil in joined[first.id]),
            parts[first.id],
        )
        for first in pupils
        if first.id in joined
    ]


def suggestions_for(rows: Sequence[Row]) -> list[Suggestion]:
    """For each row that is not settled, the listed rows that its name fits, or else earlier."""
    words = {
        row.id: [_words(name) for name in row.known_as if not is_default(name)] for row in rows
    }
    listed, found = [row for row in rows if row.is_listed], []

    def fitting(row: Row, others: Iterable[Row], is_whole: bool = False) -> list[Row]:
        return [
            other
            for other in others
            if any(
                _fit(own, theirs, is_whole) for own in words[row.id] for theirs in words[other.id]
            )
        ]

    for number, row in enumerate(rows):
        if row.is_settled:
            continue
        whole = fitting(row, loose := fitting(row, listed), is_whole=True)
        candidates = sorted(loose, key=lambda other: (other not in whole, other.is_handed_in))
        if candidates := candidates or fitting(row, rows[:number]):
            found.append((row, candidates, whole))
    claims = defaultdict[str, list[Row]](list)
    for row, candidates, whole in found:
        for other in whole or candidates:
            claims[other.id].append(row)

    def fit_of(whole: list[Row]) -> Fit:
        if len(whole) != 1:
            return Fit.CLASH
        rivals = claims[whole[0].id]
        if rivals[1:]:
            # One child's lines of version 1 cannot be told from several children's.
            return Fit.CLASH if sum(own.pupils[0].has_id for own in rivals) > 1 else Fit.AGAIN
        return Fit.AGAIN if whole[0].is_handed_in else Fit.CLEAR

    return [Suggestion(row, candidates, fit_of(whole)) for row, candidates, whole in found]


def fits_any(row: Row, names: Iterable[str]) -> bool:
    """Whether the row could be one of these children, to go by the name."""
    return any(_fit(_words(own), _words(name), False) for name in names for own in row.known_as)


def _words(name: str) -> list[str]:
    """The name's words, without case, accents or punctuation, the longest first."""
    return sorted(re.findall(r"[^\s.,-]+", plain(name)), key=len, reverse=True)


def _fit(one: list[str], other: list[str], is_whole: bool) -> bool:
    """Whether each word of one name begins a word of the other, as `Sam R` does `Reed Samuel`.

    If it must be whole, its longest word is the same word, as in `Sam R` and `Reed Sam`.
    """

    def is_within(short: list[str], long: list[str]) -> bool:
        unused = long[::-1]
        for word in short:
            if not (match := next((own for own in unused if own.startswith(word)), "")):
                return False
            unused.remove(match)
        return bool(short) and (short[0] in long or not is_whole)

    return is_within(one, other) or is_within(other, one)


def already_listed(names: Sequence[str], rows: Sequence[Row]) -> list[bool]:
    """For each name of a list, whether a listed pupil has or had it. None stands for two names."""
    pupils = [pupil for row in rows for pupil in row.pupils if pupil.is_listed]
    current, former = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for pupil in pupils:
        current[_key(pupil.name)].append(pupil.id)
        for name in pupil.known_as:
            former[_key(name)].append(pupil.id)
    unused, is_known = {pupil.id for pupil in pupils}, [False] * len(names)
    for index in current, former:
        for number, name in enumerate(names):
            if not is_known[number] and (
                free := [one for one in index[_key(name)] if one in unused]
            ):
                unused.remove(free[0])
                is_known[number] = True
    return is_known


def _key(name: str) -> str:
    return " ".join(re.findall(r"[^\s,]+", name_key(name)))


def sheet_of(rows: Iterable[Row], stages: Sequence[Stage]) -> Iterator[list[object]]:
    """The table for a spreadsheet. A stage's cell has its stars once it is won."""
    forms = say("{lesson}: played"), say("{lesson}: won"), say("{lesson}: won with help")
    # Columns are added at the end, so that formulas on the earlier ones keep working.
    counts = [(game, n) for game in TITLES for n in (0, 1)] + [(game, 2) for game in TITLES]
    headings = [say("Name"), say("Handed in"), say("Stars"), say("Stuck at")]
    headings += [stage.label for stage in stages]
    headings += [say(forms[n], lesson=TITLES[game]) for game, n in counts]
    yield [*map(shown, headings)]
    for row in rows:
        results, games = row.report.stages, row.report.games
        stuck = (str(number) for number, result in sorted(results.items()) if result.is_stuck)
        won = {number: result.stars for number, result in results.items() if result.is_won}
        yield [
            *(row.name, int(row.is_handed_in), sum(won.values()), " ".join(stuck)),
            *(won.get(stage.number) for stage in stages),
            *(games[game][n] if game in games else None for game, n in counts),
        ]


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """CSV in which text stays text. Excel reads UTF-8 only if it is marked."""
    csv.writer(sheet := io.StringIO()).writerows(map(_as_text, row) for row in rows)
    return sheet.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in tuple("=+-@") else cell
