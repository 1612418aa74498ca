"""What a pupil has done, and a class of them as a spreadsheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from nimgame.arcade.steps import Stage
from nimgame.engine.wording import say, shown
from nimgame.school.lessons import LESSONS

K = TypeVar("K")
_FAILURES_WHEN_STUCK = 3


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


class LessonResult(NamedTuple):
    """A lesson's games."""

    played: int = 0
    won: int = 0


def _greatest(one: Mapping[K, Any], other: Mapping[K, Any]) -> dict[K, Any]:
    """Each result, with the greater of each of its figures."""
    return {
        **one,
        **{key: type(it)(*map(max, it, one.get(key, it))) for key, it in other.items()},
    }


class Report(NamedTuple):
    """One pupil's results, by stage number and by lesson name."""

    name: str
    stages: Mapping[int, StageResult] = {}
    lessons: Mapping[str, LessonResult] = {}
    is_handed_in: bool = False
    """Whether any of it is the pupil's own word."""

    @property
    def stars(self) -> int:
        """All their stars."""
        return sum(it.stars for it in self.stages.values())

    def merged(self, other: "Report") -> "Report":
        """The best of both, so that neither the order of hand-ins nor a repeat matters."""
        stages = _greatest(self.stages, other.stages)
        lessons = _greatest(self.lessons, other.lessons)
        return Report(self.name, stages, lessons, self.is_handed_in or other.is_handed_in)


class Found(NamedTuple):
    """The hand-ins in a text."""

    reports: list[Report]
    cut: list[str]
    """For each line that is cut short or changed: its pupil's name, or else how it begins."""
    newer: int
    """How many are from a later version of the game."""


def sheet_of(reports: Iterable[Report], stages: Sequence[Stage]) -> Iterator[list[object]]:
    """A row for each pupil. A stage's cell has its stars once it is won."""
    counts = say("{lesson}: played"), say("{lesson}: won")
    headings = [say("Name"), say("Handed in"), say("Stars"), say("Stuck at")]
    headings += [it.label for it in stages]
    headings += [say(form, lesson=it.title) for it in LESSONS.values() for form in counts]
    yield [*map(shown, headings)]
    for name, results, lessons, is_handed_in in reports:
        stuck = " ".join(str(number) for number, it in sorted(results.items()) if it.is_stuck)
        won = {number: it.stars for number, it in results.items() if it.is_won}
        yield [
            *(name, int(is_handed_in), sum(won.values()), stuck),
            *(won.get(it.number) for it in stages),
            *(count for it in LESSONS for count in lessons.get(it, (None, None))),
        ]
