"""A stage of the ladder in play."""

from nimgame.arcade.ladder import LADDER, Rung, stars_for
from nimgame.gui.scenes.note import Note
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.play.scene import Play
from nimgame.gui.scenes.routes import ToIntro, ToLadder
from nimgame.gui.shared import Shared
from nimgame.gui.widgets.button import Button
from nimgame.match.match import Match


class StagePlay(Play):
    """Play, with the robot's talk beside the board, and stars at stake."""

    def __init__(self, shared: Shared, match: Match, rung: Rung) -> None:
        if not match.helped:
            # The coach costs a star, so it must be asked for in each attempt.
            shared.settings.coach = False
        super().__init__(shared, match)
        self._rung = rung

    def footnote(self) -> str:
        return "Helped, so two stars at most" if self.match.helped else "Help costs the third star"

    def own_note(self) -> Note:
        number, world, stage = self._rung
        heading = f"Stage {number} of {len(LADDER)}"
        if self.match.is_undecided:
            text = f"{world.robot}: “{stage.talk}”\nOnly one side of this board can force a win."
            return Note(heading, "Who starts?", text)
        return Note(heading, stage.title, f"{world.robot}: “{stage.talk}”")

    def exits(self) -> list[Button]:
        match = self.match
        return [
            Button("Ladder", lambda: menus.leave(self, match, ToLadder(match.setup.names[0]))),
            Button("Main menu", lambda: menus.leave(self, match, ToIntro())),
        ]

    def keep(self) -> None:
        if stars := stars_for(self.match):
            self.store.arcade.award(self.match.setup.names[0], self._rung.number, stars)
        super().keep()
