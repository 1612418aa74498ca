"""Where a scene can ask to go next. Scenes name these and never one another."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from nimgame.arcade.ladder import Bookmark
from nimgame.arcade.steps import Stage
from nimgame.engine.position import Position
from nimgame.match.match import Match
from nimgame.match.setup import Setup

if TYPE_CHECKING:
    # The launch would wait for these.
    from nimgame.arcade.rush import Rush
    from nimgame.coach.review import Judged
    from nimgame.school.lessons import Lesson
    from nimgame.school.links import Options
    from nimgame.school.progress import Found


class ToIntro(NamedTuple):
    """The main menu, with a setup for Setup to open with from now on."""

    setup: Setup | None = None
    problem: str = ""
    """Why a link has led here, and not where it should."""


class ToSetup(NamedTuple):
    """The form, filled in with the setup. If that stays as it is, the series goes on."""

    setup: Setup
    series: Match | None = None
    is_to_share: bool = False


class ToPlay(NamedTuple):
    """The board, with the match as it stands. The match may be a stage of the ladder."""

    match: Match


class ToContinue(NamedTuple):
    """The unfinished game of this player, or of whoever moved last, as it is saved now."""

    name: str | None = None


class ToRecords(NamedTuple):
    """The records, open at a player."""

    name: str = ""


class ToGameOver(NamedTuple):
    """The result of the match's finished game."""

    match: Match
    is_news: bool = True
    """Whether it has just ended, and is to be celebrated."""


class ToLobby(NamedTuple):
    """Rush's start screen and top ten, with the run that has just ended if there is one."""

    rush: "Rush | None" = None
    run_id: str = ""


class ToReview(NamedTuple):
    """A finished game, or a run's misses, move by move; by default at the most telling."""

    subject: "Match | Rush"
    back: ToGameOver | ToRecords | ToLobby
    at: int | None = None


class ToRetry(NamedTuple):
    """The reviewed game again, from after this many of its moves."""

    match: Match
    moves_kept: int
    review: ToReview


class ToGuide:
    """How to play."""


class ToStage(NamedTuple):
    """A stage of the ladder, at the step that the player has come to."""

    number: int
    name: str
    restarts: bool = False
    other_than: Position | None = None
    """The deal that has just been played."""


class ToPractice(NamedTuple):
    """One puzzle of a stage, on the way back to a game that has been lost."""

    stage: Stage
    step: int
    then: ToStage


class ToSlip(NamedTuple):
    """The move with which a game of the ladder was lost, on the way to its result."""

    match: Match
    slip: "Judged"


class ToCalendar:
    """Today's boards, and the days that have been solved."""


class ToDaily(NamedTuple):
    """One of a day's boards."""

    day: date
    board: int
    name: str


class ToEnding(NamedTuple):
    """The end of the ladder."""

    name: str


class ToLadder(NamedTuple):
    """The map, for this player or else the last one."""

    name: str | None = None
    is_to_share: bool = False


class ToRush(NamedTuple):
    """A new run of Rush."""

    name: str


class ToMachine:
    """The player's bead machine."""


class ToMachineSetup:
    """The form that changes it."""


class ToWho(NamedTuple):
    """Who is playing? Given no way on, a newcomer goes to stage 1 and others to the menu."""

    then: "Callable[[str], Route] | None" = None
    has_back: bool = True


class ToTeachers:
    """For teachers."""


class ToLesson(NamedTuple):
    """A lesson's aim and questions."""

    lesson: "Lesson"


class ToShare(NamedTuple):
    """The link and the QR code for these options of `nimgame play`."""

    title: str
    options: "Options"
    back: "Route"


class ToHandIn(NamedTuple):
    """The player's own line."""

    back: "Route"


class ToClass(NamedTuple):
    """The table of pupils, with the hand-ins that a link has brought."""

    found: "Found | None" = None


class Quit:
    """Out of the program."""


Route = (
    ToIntro
    | ToSetup
    | ToPlay
    | ToContinue
    | ToGameOver
    | ToReview
    | ToRetry
    | ToGuide
    | ToStage
    | ToPractice
    | ToSlip
    | ToCalendar
    | ToDaily
    | ToEnding
    | ToRecords
    | ToLadder
    | ToRush
    | ToLobby
    | ToMachine
    | ToMachineSetup
    | ToWho
    | ToTeachers
    | ToLesson
    | ToShare
    | ToHandIn
    | ToClass
    | Quit
)


def to_match(match: Match | Bookmark) -> Route:
    """The board or, if the game is finished, its review; or a stage at its step."""
    if isinstance(match, Bookmark):
        return ToStage(*match)
    if match.setup.stage:
        return ToStage(match.setup.stage, match.setup.names[0])
    return (
        ToPlay(match) if match.winner is None else ToReview(match, ToGameOver(match, is_news=False))
    )


class Opened(NamedTuple):
    """Where the command line or a link leads, whether it hides the answers, and its language."""

    route: Route
    classroom: bool = False
    language: str = ""
    knows_player: bool = False
    """Whether there is no need to ask who is playing, even on a shared device."""
