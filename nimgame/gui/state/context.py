"""What outlives a scene: the settings, the saved data, and who is playing."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date

from nimgame.arcade.campaign import Campaign
from nimgame.arcade.characters import CHARACTERS, Character
from nimgame.arcade.ladder import Bookmark
from nimgame.arcade.today import won_by_day
from nimgame.coach.pages import Notes
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Piles
from nimgame.engine.wording import say, use_language
from nimgame.gui.hosts import Host
from nimgame.gui.paint.text import can_draw
from nimgame.gui.state import routes
from nimgame.gui.state.audio import Sounds, Voice
from nimgame.gui.state.routes import Opened, Route, ToIntro
from nimgame.gui.state.settings import Language, Settings, first_known
from nimgame.gui.state.story import shown_name
from nimgame.match.match import Match
from nimgame.match.presets import DEFAULT
from nimgame.match.setup import NOBODY, Setup, usual_first
from nimgame.storage.classes import Classes
from nimgame.storage.schema import NAMELESS
from nimgame.storage.store import Store

_REMEMBERED = "_player", "_must_ask", "_is_teaching", "class_name", "is_for_pupils", "may_remove"
_WORK = routes.ToLesson, routes.ToStage, routes.ToPlay, routes.ToEndless, routes.ToToday


class Visit:
    """Tracks who is playing, and what their link allows.

    Every route passes through `arrive`, and every saved match through `seat`.
    """

    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self._store, self._on_change = store, on_change
        self._player = store.last_player()
        self._must_ask = False
        """Whether the device may have changed hands since the player was chosen."""
        self._is_teaching = False
        self._assigned: Route | None = None
        self.class_name = ""
        """The class that the link has named."""
        self.is_for_pupils = False
        """Whether the teachers' pages are out of reach."""
        self.may_remove = True
        """Whether pupils and results can be removed or replaced."""

    @property
    def player(self) -> str:
        """The id of whoever is playing. On the teachers' pages and the projector, nobody is."""
        return NOBODY if self._is_teaching or self._must_ask else self._player

    @property
    def is_shared(self) -> bool:
        """Whether children may be taking turns at this device, so that a name proves nothing."""
        return self._assigned is not None or self._store.players.are_introduced

    @property
    def assignment(self) -> Route | None:
        """The route to the work that a teacher's link has set, with a new match; or None."""
        return self._assigned and _unseated(self._assigned)

    def remembered(self) -> dict[str, object]:
        """The attributes that a reload keeps, for `restore`."""
        return {name: getattr(self, name) for name in _REMEMBERED} | {"_assigned": self.assignment}

    def restore(self, remembered: Mapping[str, object]) -> None:
        """Go on with an earlier visit."""
        vars(self).update({name: remembered[name] for name in (*_REMEMBERED, "_assigned")})

    def returning_to(self, route: Route) -> Route:
        """The route, unless another child has had the device since: then ask who is playing."""
        has_changed_hands = self.is_shared and self._player != self._store.last_player()
        return self.change_hands() if has_changed_hands and not self._is_teaching else route

    def take_up(self, opened: Opened) -> None:
        """Apply a link's or the options' locks, and note whether to ask who is playing."""
        players, route = self._store.players, opened.route
        is_for_pupils = opened.classroom or opened.class_name is not None
        is_work = isinstance(route, _WORK)
        if is_for_pupils:
            self.lock(is_a_pupil=True)
            self.class_name = opened.class_name or ""
            self._assigned = _unseated(route) if is_work else self._assigned
        has_others = players.are_introduced and len(players.names()) > 1
        self._is_teaching = False
        self._must_ask = not opened.knows_player and ((is_for_pupils and is_work) or has_others)
        if opened.name and (player := players.find_or_add(opened.name)):
            self.introduce(player)
        elif opened.name:
            self._must_ask = True

    def lock(self, is_a_pupil: bool) -> None:
        """Let nothing be removed in this run and, if this is surely a pupil, hide For teachers."""
        self.may_remove, self.is_for_pupils = False, self.is_for_pupils or is_a_pupil

    def change_hands(self) -> Route:
        """Note that somebody else has the device, and give the route at which they start."""
        self._must_ask = True
        return self.assignment or routes.ToIntro()

    def arrive(self, route: Route) -> Route:
        """Note the destination. Returns the route, or ToWho if the player must be asked first."""
        if not self._store.players.name(self._player):
            # They have been removed, here or in another window.
            self.introduce(NAMELESS)
            self._must_ask = self.is_shared and bool(self._store.players.names())
        match route:
            case routes.ToTeachers() | routes.ToClass() | routes.ToClassList():
                self._is_teaching = True
            case routes.ToLesson():
                self._is_teaching = not self.is_for_pupils
            case routes.ToIntro():
                self._is_teaching = False
            case routes.ToPlay(match) if not match.setup.people:
                return route
            case routes.ToGameOver() | routes.ToReview():
                return route
            case routes.ToWho() | routes.ToReceipt():
                return route
        is_due = self._must_ask and not self._is_teaching
        return routes.ToWho(route, has_back=False) if is_due else route

    def introduce(self, player: str, class_id: str | None = None) -> None:
        """Remember that this is who is playing, and put them in this class or the link's."""
        self._must_ask = self._is_teaching = False
        if player != self._player:
            self._remember(player)
            self._on_change()
        if self.class_name and player != NAMELESS:
            classes = Classes(self._store)
            classes.enter(
                classes.find_or_add(self.class_name) if class_id is None else class_id, player
            )

    def seat(self, match: Match) -> None:
        """Give the match its players' ids, and make one of them the current player."""
        match.reseat(self._store.players.seated(match.setup, self.player))
        seated = [player for player in match.setup.ids if player]
        if seated and self.player not in seated:
            self.introduce(seated[0])
        self._is_teaching |= bool(match.setup.people) and not seated

    def rename(self, player: str, name: str) -> str:
        """Give a player another name, and return their id."""
        renamed = self._store.players.rename(player, name)
        if player == self._player != renamed:
            self._remember(renamed)
        return renamed

    def _remember(self, player: str) -> None:
        self._player = player
        self._store.remember("player", player)


def _unseated(route: Route) -> Route:
    """The route with a new match, if it has one, in which the first person is yet to be seated."""
    if not isinstance(route, routes.ToPlay):
        return route
    match = route.match
    setup = replace(match.setup.played_by(NOBODY), ids=(None, None))
    fresh = Match(setup, match.deal, match.moves) if match.moves else Match(setup)
    return replace(route, match=fresh)


class Context:
    """The state that every scene shares."""

    def __init__(self, host: Host, settings: Settings, read_link: Callable[[str], Opened]) -> None:
        self.host, self.settings, self.read_link = host, settings, read_link
        self.sounds, self.voice = Sounds(settings), Voice(host, settings)
        last = self.store.last_setup()
        self.setup: Setup
        """What Setup will open with."""
        self.suggest(last or DEFAULT.setup())
        self.last_wins = last.last_wins if last else None
        """The ending of the game before, so that a change can be shown."""
        self.is_touched = False
        """Whether the last press was a finger's."""
        self.heard: list[str] = []
        """What the characters have said, oldest first."""
        self._marks: dict[tuple[str, bool], list[Piles]] = {}
        self._loose_pages: dict[str, Notes] = {}
        self.open_pages = set[str]()
        """The first page of each notebook that was left open, which stays so for that game."""
        self.visit = Visit(self.store, self._forget_the_last_player)

    def _forget_the_last_player(self) -> None:
        self.last_wins, self._marks, self.settings.coach = None, {}, False
        self._loose_pages, self.open_pages = {}, set()

    @property
    def store(self) -> Store:
        """The saved data."""
        return self.host.store

    @property
    def campaign(self) -> Campaign:
        """The ladder that the saved progress is read against."""
        return self.store.campaign

    @property
    def today(self) -> date:
        """The device's date."""
        return date.today()

    @property
    def days_won(self) -> Counter[str]:
        """How many of Today's rounds the player has won, by ISO date."""
        return won_by_day(self.store.arcade.notes(self.player, "daily"))

    @property
    def is_today_waiting(self) -> bool:
        """Whether the player has yet to win any of today's rounds."""
        return self.today.isoformat() not in self.days_won

    @property
    def player(self) -> str:
        """The id of whoever is playing, if anybody is."""
        return self.visit.player

    @property
    def name(self) -> str:
        """The current player's name, as the screen shows it."""
        return shown_name(self.store.players.label(self.player))

    @property
    def gestures(self) -> list[str]:
        """The gestures that the player has made, and need not be shown."""
        return self.store.arcade.notes(self.player, "gesture")

    def learn(self, gesture: str) -> None:
        """Remember that the player has made this gesture."""
        self.store.arcade.note(self.player, "gesture", gesture)

    def look_of(self, player: str) -> Character:
        """The face and marbles that a player wears."""
        arcade = self.store.arcade
        return CHARACTERS.get(arcade.look(player)) or arcade.own_face(player)

    @property
    def look(self) -> Character:
        """The current player's character."""
        return self.look_of(self.player)

    @property
    def address(self) -> str:
        """Where the site is, as far as the host knows or the teacher has said."""
        stored = self.store.preferences().get("address")
        return self.host.address or (stored if isinstance(stored, str) else "")

    def take_up(self, opened: Opened) -> None:
        """Apply a link's or the options' settings, without following its route."""
        if opened.classroom:
            self.lock_the_classroom()
        self.visit.take_up(opened)

    def continued(self, player: str | None) -> Route:
        """The route to this player's saved game, or to anybody's. Its owner is playing from now."""
        if not (saved := self.store.unfinished(player)):
            return ToIntro()
        owners = [saved.player] if isinstance(saved, Bookmark) else saved.setup.ids
        if owner := next(filter(None, (player, *owners)), None):
            self.visit.introduce(owner)
        return routes.to_match(saved)

    def lock_the_classroom(self) -> None:
        """Hide the answers for the rest of this run."""
        self.settings.classroom = self.settings.classroom_is_locked = True
        self.suggest(self.setup)

    def read_again(self) -> None:
        """Take the settings, the setup and the player from the saved data, as a launch does."""
        stored = Settings.decode(self.store.preferences())
        for name in self.settings.encode().keys() - {"fullscreen"}:
            setattr(self.settings, name, getattr(stored, name))
        chosen = self.store.preferences().get("language")
        self.switch_to(first_known([chosen, self.settings.language.code]))
        self.suggest(self.store.last_setup() or DEFAULT.setup())
        self.visit.introduce(self.store.last_player())
        self.visit.take_up(Opened(ToIntro()))

    def switch_to(self, language: Language) -> None:
        """Show all in this language from now on or, if its letters cannot be drawn, say so."""
        if not can_draw(language.name):
            self.store.database.notices.append(
                say("This device has no font for {language}.", language=language.tag)
            )
            return
        self.settings.language = language
        use_language(language.catalogue)
        self.host.show_language(language.tag)

    def marks_for(self, start: Position) -> list[Piles]:
        """The pencil's marks that hold under this rule and ending."""
        return self._marks.setdefault((start.rule, start.last_wins), [])

    def notebook(self, owner: str, page: str) -> Notes:
        """What a player has on this page. What is noted for nobody lasts until the next player."""
        if owner:
            return self.store.arcade.notebook(owner, page)
        return self._loose_pages.setdefault(page, Notes({}))

    def suggest(self, setup: Setup) -> None:
        """Set what Setup opens with. In a classroom, `winnable` is replaced, as it is a hint."""
        self.setup = replace(
            setup, first=usual_first(setup.first, classroom=self.settings.classroom)
        )
