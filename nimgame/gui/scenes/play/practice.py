"""A game that counts for nothing."""

from nimgame.gui.scenes.play.scene import Play
from nimgame.gui.scenes.routes import Quit


class Practice(Play):
    """It is not saved, and can be left without a question."""

    def keep(self) -> None:
        pass

    def ask_to_close(self) -> None:
        self.go(Quit())
