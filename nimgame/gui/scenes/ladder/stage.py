"""A stage of the ladder in play."""

from nimgame.arcade.ladder import Rung, stars_for
from nimgame.gui.context import Context
from nimgame.gui.scenes.play.mode import Mode
from nimgame.gui.scenes.routes import Route, ToIntro, ToLadder
from nimgame.match.match import Match


class StageMode(Mode):
    """The robot's talk beside the board, and stars at stake."""

    def __init__(self, context: Context, match: Match, rung: Rung) -> None:
        if not match.helped:
            # The coach costs a star, so it must be asked for in each attempt.
            context.settings.coach = False
        super().__init__(context, match)
        self._rung = rung

    def footnote(self) -> str:
        return "Helped, so two stars at most" if self.match.helped else "Help costs the third star"

    def greeting(self) -> str:
        return self._rung.stage.talk

    def exits(self) -> dict[str, Route]:
        return {"Ladder": ToLadder(self.match.setup.names[0]), "Main menu": ToIntro()}

    def changed(self) -> None:
        if stars := stars_for(self.match):
            self.context.store.arcade.award(self.match.setup.names[0], self._rung.number, stars)
        super().changed()
