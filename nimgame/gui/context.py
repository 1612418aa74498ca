"""What outlives a scene."""

from collections.abc import Callable
from dataclasses import replace

from nimgame.arcade.campaign import Campaign
from nimgame.arcade.characters import CHARACTERS, Character
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Piles
from nimgame.engine.wording import say, use_language
from nimgame.gui.host import Host
from nimgame.gui.languages import Language
from nimgame.gui.paint.text import can_draw
from nimgame.gui.scenes.routes import Opened, Route, ToIntro, ToLesson, ToStage, ToWho
from nimgame.gui.settings import Settings
from nimgame.gui.sound import Speaker
from nimgame.gui.voice import Voice
from nimgame.match.presets import DEFAULT
from nimgame.match.setup import DEFAULT_NAME, Setup, name_key, usual_first
from nimgame.storage.store import Store


class Context:
    """What every scene is handed."""

    def __init__(self, host: Host, settings: Settings, read_link: Callable[[str], Opened]) -> None:
        self.host, self.settings, self.read_link = host, settings, read_link
        self.speaker, self.voice = Speaker(settings), Voice(host, settings)
        last = self.store.last_setup()
        self.setup: Setup
        """What Setup will open with."""
        self.suggest(last or DEFAULT.setup())
        self.last_wins = last.last_wins if last else None
        """The ending of the game before, so that a change can be shown."""
        self.lesson: ToLesson | None = None
        """The way back to the last one that was opened."""
        self.heard: list[str] = []
        """What the characters have said, oldest first."""
        self._marks: dict[tuple[str, bool, str], list[Piles]] = {}

    @property
    def store(self) -> Store:
        """The saved data."""
        return self.host.store

    @property
    def campaign(self) -> Campaign:
        """The ladder that the saved progress is read against."""
        return self.store.campaign

    @property
    def player(self) -> str:
        """Who is playing, as they typed it: the first person in the setup."""
        return self.setup.person

    @property
    def name(self) -> str:
        """The name under which their stars and records are kept."""
        return self.player or DEFAULT_NAME

    @property
    def gestures(self) -> list[str]:
        """The gestures that the player has made, and need not be shown."""
        return self.store.arcade.notes(self.name, "gesture")

    def learn(self, gesture: str) -> None:
        """Remember that the player has made this gesture."""
        self.store.arcade.note(self.name, "gesture", gesture)

    def look_of(self, name: str) -> Character:
        """The face and marbles that a player wears."""
        return CHARACTERS.get(self.store.arcade.look(name)) or self.store.arcade.own_face(name)

    @property
    def address(self) -> str:
        """Where the site is, as far as the host knows or the teacher has said."""
        stored = self.store.preferences().get("address")
        return self.host.address or (stored if isinstance(stored, str) else "")

    def way_in(self, opened: Opened) -> Route:
        """Its route, but on a shared device after asking who is playing, where that matters."""
        route = opened.route
        if isinstance(route, ToIntro):
            route = route._replace(setup=route.setup or self.setup)
        if self.store.pupils.share_the_device() and not opened.knows_player:
            match route:
                case ToIntro(Setup() as setup, problem=""):
                    return ToWho(lambda name: ToIntro(setup.played_by(name)), has_back=False)
                case ToStage(number):
                    return ToWho(lambda name: ToStage(number, name), has_back=False)
                case ToLesson():
                    return ToWho(lambda name: route, has_back=False)
        return route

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

    def marks_for(self, start: Position, goal: str) -> list[Piles]:
        """The pencil's marks that hold under this rule and ending, on the way to this goal."""
        return self._marks.setdefault((start.rule, start.last_wins, goal), [])

    def suggest(self, setup: Setup) -> None:
        """Have Setup open with this, but in a classroom without giving away who should start."""
        self.setup = replace(
            setup, first=usual_first(setup.first, classroom=self.settings.classroom)
        )

    def introduce(self, name: str) -> None:
        """Remember that this is who is playing."""
        if name != self.name:
            self.setup, self.last_wins = self.setup.played_by(name), None
            # What is stored changes only in the name, whatever has been opened since.
            self.store.remember_setup((self.store.last_setup() or DEFAULT.setup()).played_by(name))

    def rename(self, name: str, new_name: str) -> None:
        """Give a player another name. Raises NimError if it is somebody else's."""
        self.store.pupils.rename(name, new_name)
        if name_key(name) == name_key(self.name):
            self.introduce(new_name)

    def remove(self, name: str) -> None:
        """Forget all about a player."""
        self.store.pupils.delete(name)
        if name_key(name) == name_key(self.name):
            self.introduce("")
