"""What outlives a scene."""

from typing import NamedTuple

from nimgame.gui.settings import Settings
from nimgame.gui.sound import Speaker
from nimgame.storage.store import Store


class Shared(NamedTuple):
    """The three things that every scene is handed."""

    settings: Settings
    speaker: Speaker
    store: Store
