"""The people who play here or have handed in: adding and renaming them, and what they have done."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from nimgame.arcade.characters import CHILDREN
from nimgame.engine.errors import NimError
from nimgame.engine.wording import say
from nimgame.match.setup import DEFAULT_NAME, name_key
from nimgame.school.lessons import LESSON_OF_GAME, LESSONS
from nimgame.school.progress import LessonResult, Report, StageResult
from nimgame.storage import encoding
from nimgame.storage.database import Database
from nimgame.storage.file import new_id
from nimgame.storage.records import enrol
from nimgame.storage.schema import TABLES_BY_PLAYER
from nimgame.storage.tables import Statement

_NOTE = "REPLACE INTO notes VALUES (?, ?, ?)"


class Pupils:
    """Everyone in the records, as a class."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def _names(self) -> dict[str, str]:
        return dict(self._database.query("SELECT player, name FROM players ORDER BY player"))

    def knows(self, name: str) -> bool:
        """Whether anybody goes by this name."""
        return name_key(name) in self._names()

    def spare_name(self) -> str:
        """A name for a newcomer who types none."""
        names = (f"{DEFAULT_NAME} {number}" for number in count(2))
        return next(it for it in names if not self.knows(it))

    def share_the_device(self) -> bool:
        """Whether somebody has been added beside another. A new name in Setup is not that."""
        was_added = self._database.query("SELECT 1 FROM notes WHERE kind = 'face' LIMIT 1")
        return bool(was_added) and len(self._names()) > 1

    def add(self, names: Iterable[str]) -> None:
        """List those who are new, each with a look that few others have."""
        faces = dict(self._database.query("SELECT player, value FROM notes WHERE kind = 'face'"))
        known, statements = self._names(), []
        worn = Counter(faces.get(it, next(iter(CHILDREN))) for it in known)
        for name in (it for it in names if name_key(it) not in known):
            worn[face := min(CHILDREN, key=worn.__getitem__)] += 1
            statements += [enrol(name), (_NOTE, (name_key(name), "face", face))]
        self._database.change(new_id(), *statements)

    def rename(self, name: str, new_name: str) -> None:
        """Move all that is theirs. The new name may be on the list, if it has done nothing."""
        old, new, query = name_key(name), name_key(new_name), self._database.query
        tables = [it for it in TABLES_BY_PLAYER if it != "players"]
        theirs = (f"SELECT 1 FROM {it} WHERE player = ?" for it in tables if it != "notes")
        if new != old and any(query(sql, new) for sql in theirs):
            raise NimError(say("{name} has records already. Choose another name", name=new_name))
        statements: list[Statement] = [
            ("DELETE FROM players WHERE player IN (?, ?)", (old, new)),
            enrol(new_name),
            *(
                (f"UPDATE OR REPLACE {it} SET player = ? WHERE player = ?", (new, old))
                for it in tables
            ),
            # Their own device may go on handing in under the old name.
            (_NOTE, (new, "alias", old)),
            (
                "UPDATE games SET opponent_name = ? WHERE opponent_name = ? AND opponent = 'human'",
                (new_name, name),
            ),
        ]
        saved = [("unfinished", "match"), ("stage_games", "match"), ("preferences", "value")]
        for table, column in saved:
            for (text,) in query(f"SELECT {column} FROM {table}"):
                with suppress(*encoding.UNREADABLE):
                    if changed := encoding.renamed(encoding.parsed(text), name, new_name):
                        sql = f"UPDATE {table} SET {column} = ? WHERE {column} = ?"
                        statements.append((sql, (json.dumps(changed), text)))
        self._database.change(new_id(), *statements)

    def receive(self, reports: Iterable[Report]) -> None:
        """Add hand-ins to those that have come before."""
        # Here and below it is imported late, as few ever need it and it would hold up each launch.
        from nimgame.school.hand_ins import line_of

        known, kept = self._names(), self._handed_in()
        aliases = dict(self._database.query("SELECT value, player FROM notes WHERE kind = 'alias'"))
        changed = {}
        for report in reports:
            key = name_key(report.name)
            key = key if key in known else aliases.get(key, key)
            kept[key] = changed[key] = kept.get(key, report).merged(report)
        statements = [
            statement
            for key, it in changed.items()
            for statement in (
                enrol(known.get(key, it.name)),
                ("REPLACE INTO hand_ins VALUES (?, ?)", (key, line_of(it))),
            )
        ]
        self._database.change(new_id(), *statements)

    def _handed_in(self) -> dict[str, Report]:
        from nimgame.school.hand_ins import find_lines

        rows = self._database.query("SELECT player, line FROM hand_ins")
        return {key: report for key, line in rows for report in find_lines(line).reports}

    def report(self, name: str) -> Report:
        """What one player has done."""
        return next(
            (it for it in self.reports() if name_key(it.name) == name_key(name)), Report(name)
        )

    def reports(self) -> list[Report]:
        """What everyone has done here, together with what they have handed in."""
        query, handed_in = self._database.query, self._handed_in()
        failures = Counter[tuple[str, int]]()
        stages = defaultdict[str, dict[int, StageResult]](dict)
        lessons = defaultdict[str, dict[str, LessonResult]](dict)
        for key, stage, misses in query("SELECT player, stage, misses FROM steps"):
            failures[key, stage] += misses
        for key, game, played, won in query(
            "SELECT player, game, count(*), sum(won) FROM games GROUP BY 1, 2"
        ):
            if stage := encoding.decode_game(game)[1]:
                failures[key, stage] += played - won
            elif game in LESSON_OF_GAME:
                lessons[key][LESSON_OF_GAME[game].name] = LessonResult(played, won)
        for (key,) in query(
            """SELECT player FROM machines WHERE NOT instr(machine, '"games": 0,')"""
        ):
            lessons[key] |= {
                it.name: LessonResult(1) for it in LESSONS.values() if it.is_the_machine
            }
        for (key, stage), failed in failures.items():
            stages[key][stage] = StageResult(failures=failed)
        for key, stage, stars in query("SELECT player, stage, stars FROM stars"):
            stages[key][stage] = StageResult(True, stars, failures[key, stage])
        return [
            Report(name, stages[key], lessons[key]).merged(handed_in.get(key, Report(name)))
            for key, name in self._names().items()
        ]
