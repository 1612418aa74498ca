"""Every place that the window can go to. Scenes name these routes, and never one another."""

from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar, NamedTuple

from nimgame.arcade.campaign import Stage
from nimgame.arcade.ladder import Bookmark
from nimgame.arcade.rush import Rush
from nimgame.coach.review import Judged
from nimgame.engine.position import Position
from nimgame.engine.wording import say
from nimgame.match.match import Match
from nimgame.match.presets import OWN_RULE
from nimgame.match.setup import NOBODY, Setup
from nimgame.school.hand_ins import Found
from nimgame.school.lessons import LESSON_OF_GAME, Lesson
from nimgame.school.links import Options


class Route:
    """A scene to go to, with what it needs. The scene's class names it in `@opens`."""

    icon: ClassVar = "back"
    """For a button that leads there."""
    shows_saved_data: ClassVar = False
    """Whether to catch up with other windows first."""

    @property
    def game(self) -> Match | None:
        """The match that its scene will ask the solver about, if any."""
        return None

    def way_back(self) -> "Route":
        """The route that shows the same place again, without what this one does on arrival."""
        return self


@dataclass(frozen=True)
class ToIntro(Route):
    """The main menu, with a setup for Setup to open with from now on."""

    setup: Setup | None = None
    problem: str = ""
    """Why a link has led here, and not where it should."""
    icon = "home"

    def way_back(self) -> Route:
        return ToIntro()


@dataclass(frozen=True)
class ToSetup(Route):
    """The form, filled in with the setup. If that stays as it is, the series goes on."""

    setup: Setup
    series: Match | None = None
    is_to_share: bool = False
    is_one_game: bool = False
    """Whether the game has been chosen already, so that no others are offered."""
    icon = "sliders"


@dataclass(frozen=True)
class ToPlay(Route):
    """The board, with the match as it stands. The match may be a stage of the ladder."""

    match: Match
    resumes: bool = False
    """Whether it comes from a link or a lesson, whose saved game, if any, is played instead."""

    @property
    def game(self) -> Match:
        return self.match

    def way_back(self) -> Route:
        setup = self.match.setup
        player = next((setup.ids[seat] for seat in setup.people), None) or NOBODY
        return ToStage(setup.stage) if setup.stage else ToContinue(player)


@dataclass(frozen=True)
class ToContinue(Route):
    """The unfinished game of this player, or of whoever moved last, as it is saved now."""

    player: str | None = None
    shows_saved_data = True


@dataclass(frozen=True)
class ToRecords(Route):
    """The records, open at a player; by default, at whoever is playing."""

    player: str = ""
    shows_saved_data = True


@dataclass(frozen=True)
class ToGameOver(Route):
    """The result of the match's finished game."""

    match: Match
    is_news: bool = True
    """Whether it has just ended, and is to be celebrated."""

    @property
    def game(self) -> Match:
        return self.match

    def way_back(self) -> Route:
        return ToGameOver(self.match, is_news=False)


@dataclass(frozen=True)
class ToLobby(Route):
    """Rush's start screen and top ten, with the run that has just ended if there is one."""

    rush: Rush | None = None
    run_id: str = ""
    shows_saved_data = True

    def way_back(self) -> Route:
        return ToLobby()


@dataclass(frozen=True)
class ToReview(Route):
    """A finished game, or a run's misses, move by move; by default at the most telling."""

    subject: Match | Rush
    back: ToGameOver | ToRecords | ToLobby
    at: int | None = None
    icon = "look"

    @property
    def game(self) -> Match | None:
        return self.subject if isinstance(self.subject, Match) else None

    def way_back(self) -> Route:
        return self if isinstance(self.subject, Match) else ToLobby()


@dataclass(frozen=True)
class ToRetry(Route):
    """The reviewed game again, from after this many of its moves."""

    match: Match
    moves_kept: int
    review: ToReview
    icon = "again"


@dataclass(frozen=True)
class ToTrial(Route):
    """A small game from the notebook, on the way back to the real one."""

    setup: Setup
    note_taker: str
    back: Route
    icon = "again"

    @property
    def game(self) -> Match:
        return Match(self.setup)

    def way_back(self) -> Route:
        return self.back.way_back()


@dataclass(frozen=True)
class ToThinking(Route):
    """Waits for the search that a game needs, on the way to another route."""

    match: Match
    then: Route

    def way_back(self) -> Route:
        return self.then.way_back()


@dataclass(frozen=True)
class ToInvent(Route):
    """Make your own rule, to be played by this setup's players."""

    setup: Setup
    back: Route
    icon = "sliders"


@dataclass(frozen=True)
class ToGuide(Route):
    """How to play."""

    back: ToSetup


@dataclass(frozen=True)
class ToStage(Route):
    """A stage of the ladder, at the step that the player has come to."""

    number: int
    restarts: bool = False
    other_than: Position | None = None
    """The deal that has just been played."""
    icon = "again"
    shows_saved_data = True

    def way_back(self) -> Route:
        return ToStage(self.number)


@dataclass(frozen=True)
class ToPractice(Route):
    """One puzzle of a stage, on the way back to a game that has been lost."""

    stage: Stage
    step: int
    then: ToStage

    def way_back(self) -> Route:
        return self.then.way_back()


@dataclass(frozen=True)
class ToSlip(Route):
    """The move with which a game of the ladder was lost, on the way to its result."""

    match: Match
    slip: Judged

    def way_back(self) -> Route:
        return ToGameOver(self.match, is_news=False)


@dataclass(frozen=True)
class ToArcade(Route):
    """The choice of Endless, Today, Rush and the machine."""

    shows_saved_data = True


@dataclass(frozen=True)
class ToEndless(Route):
    """The player's run, where it stands: at the doors, in a round, or over."""

    seed: int | None = None
    """If given, the run is the one that everybody gets from this seed."""
    restarts: bool = False
    icon = "next"
    shows_saved_data = True

    def way_back(self) -> Route:
        return ToEndless(self.seed)


@dataclass(frozen=True)
class ToToday(Route):
    """Today's rounds, the streak and the calendar."""

    icon = "calendar"
    shows_saved_data = True


@dataclass(frozen=True)
class ToDaily(Route):
    """One of a day's rounds."""

    day: date
    number: int
    shows_saved_data = True


@dataclass(frozen=True)
class ToReplay(Route):
    """A round of the trick with this name, with nothing at stake."""

    trick: str
    back: Route
    shows_saved_data = True


@dataclass(frozen=True)
class ToRoundLost(Route):
    """The slip with which a game of a round was lost, on the way to its next board."""

    match: Match
    then: Route
    label: str
    hearts: int | None

    def way_back(self) -> Route:
        return self.then


@dataclass(frozen=True)
class ToCracked(Route):
    """The picture of the trick with this name, which has just been cracked."""

    trick: str
    then: Route
    is_new: bool = False
    """Whether it has joined the collection."""
    prize: str = ""
    """What the harder door has won: a `heart` or a `star`."""
    is_news: bool = True

    def way_back(self) -> Route:
        return replace(self, is_news=False)


@dataclass(frozen=True)
class ToTricks(Route):
    """A player's collection, open at the trick with this name; by default, at the latest."""

    player: str
    back: Route
    trick: str = ""
    shows_saved_data = True


@dataclass(frozen=True)
class ToEnding(Route):
    """The end of the ladder."""


@dataclass(frozen=True)
class ToLadder(Route):
    """The map."""

    is_to_share: bool = False
    icon = "map"
    shows_saved_data = True


@dataclass(frozen=True)
class ToRush(Route):
    """A new run of Rush."""

    def way_back(self) -> Route:
        return ToLobby()


@dataclass(frozen=True)
class ToMachine(Route):
    """The player's bead machine."""

    shows_saved_data = True


@dataclass(frozen=True)
class ToMachineSetup(Route):
    """The form that changes the bead machine."""


@dataclass(frozen=True)
class ToWho(Route):
    """Asks who is playing, on the way to another route."""

    then: Route
    has_back: bool = True
    shows_saved_data = True


@dataclass(frozen=True)
class ToTeachers(Route):
    """For teachers."""


@dataclass(frozen=True)
class ToLesson(Route):
    """A lesson's aim and questions."""

    lesson: Lesson
    icon = "book"


@dataclass(frozen=True)
class ToShare(Route):
    """The link and the QR code for these options of `nimgame play`."""

    title: str
    options: Options
    back: Route


@dataclass(frozen=True)
class ToHandIn(Route):
    """The player's own line."""

    back: Route
    icon = "send"
    shows_saved_data = True


@dataclass(frozen=True)
class ToClass(Route):
    """The current class's table, with any hand-ins to add to it."""

    found: Found | None = None
    offers_matches: bool = False
    """Whether to ask at once about hand-ins whose names fit the class list."""
    shows_saved_data = True

    def way_back(self) -> Route:
        return ToClass()


@dataclass(frozen=True)
class ToClassList(Route):
    """Adding pupils to the current class, perhaps from this text."""

    text: str | None = None
    shows_saved_data = True

    def way_back(self) -> Route:
        return ToClassList()


@dataclass(frozen=True)
class ToReceipt(Route):
    """The hand-ins that a link has brought."""

    found: Found

    def way_back(self) -> Route:
        return ToIntro()


@dataclass(frozen=True)
class Quit(Route):
    """Ends the program."""


def to_match(match: Match | Bookmark) -> Route:
    """The board or, if the game is finished, its review; or a stage at its step."""
    if isinstance(match, Bookmark):
        return ToStage(match.stage)
    if match.setup.stage:
        return ToStage(match.setup.stage)
    return (
        ToPlay(match) if match.winner is None else ToReview(match, ToGameOver(match, is_news=False))
    )


class Opened(NamedTuple):
    """Where the command line or a link leads, and what else it asks for."""

    route: Route
    classroom: bool = False
    language: str = ""
    knows_player: bool = False
    """Whether there is no need to ask who is playing, even on a shared device."""
    name: str = ""
    """The name that it gives the player."""
    class_name: str | None = None
    """The class that it sets work for, which may have no name; or None if it is not for pupils."""
    place: str = ""
    """After a reload: where the window was, to return to in place of the route."""


class Exit(NamedTuple):
    """A route, with the words on its button."""

    label: str
    route: Route


def changing(match: Match) -> Exit:
    """The exit from a game to where it was chosen: its lesson, or Setup."""
    lesson = LESSON_OF_GAME.get(match.setup.game)
    if match.setup.game == OWN_RULE.name or (lesson and lesson.is_to_invent):
        return Exit(
            say("Change rule"), ToInvent(match.setup, ToLesson(lesson) if lesson else ToIntro())
        )
    if lesson:
        return Exit(say("Lesson"), ToLesson(lesson))
    return Exit(say("Change game"), ToSetup(match.setup, match))
