"""What outlives a scene."""

from dataclasses import dataclass

from nimgame.gui.settings import Settings
from nimgame.gui.sound import Speaker
from nimgame.match.setup import Setup
from nimgame.storage.store import Store


@dataclass
class Shared:
    """What every scene is handed."""

    settings: Settings
    speaker: Speaker
    store: Store
    setup: Setup
    """What Setup will open with. Its first name is also that of the arcade's player."""
