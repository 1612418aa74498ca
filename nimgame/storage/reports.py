"""What each pupil has done, here or in their hand-ins."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from nimgame.match.setup import name_key
from nimgame.school.hand_ins import find_lines, line_of
from nimgame.school.lessons import LESSON_OF_GAME, LESSONS
from nimgame.school.progress import LessonResult, Report, StageResult
from nimgame.storage import encoding
from nimgame.storage.file import new_id
from nimgame.storage.pupils import enrol
from nimgame.storage.store import Store


def receive(store: Store, reports: Iterable[Report]) -> None:
    """Add hand-ins to those that have come before."""
    known, kept = store.pupils.by_key(), _handed_in(store)
    aliases = dict(store.database.query("SELECT value, player FROM notes WHERE kind = 'alias'"))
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
    store.database.change(new_id(), *statements)


def _handed_in(store: Store) -> dict[str, Report]:
    rows = store.database.query("SELECT player, line FROM hand_ins")
    return {key: report for key, line in rows for report in find_lines(line).reports}


def report_of(store: Store, name: str) -> Report:
    """What one player has done."""
    return next(
        (it for it in all_reports(store) if name_key(it.name) == name_key(name)), Report(name)
    )


def all_reports(store: Store) -> list[Report]:
    """What everyone has done here, together with what they have handed in."""
    query, handed_in = store.database.query, _handed_in(store)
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
    for (key,) in query("""SELECT player FROM machines WHERE NOT instr(machine, '"games": 0,')"""):
        lessons[key] |= {it.name: LessonResult(1) for it in LESSONS.values() if it.is_the_machine}
    for (key, stage), failed in failures.items():
        stages[key][stage] = StageResult(failures=failed)
    for key, stage, stars in query("SELECT player, stage, stars FROM stars"):
        stages[key][stage] = StageResult(True, stars, failures[key, stage])
    return [
        Report(name, stages[key], lessons[key]).merged(handed_in.get(key, Report(name)))
        for key, name in store.pupils.by_key().items()
    ]
