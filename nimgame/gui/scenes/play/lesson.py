"""The lesson: three tiny games that teach the controls and the goal, and no secret."""

from dataclasses import replace

from nimgame.coach.lesson import LESSON
from nimgame.gui.context import Context
from nimgame.gui.scenes.play.mode import Farewell, Mode
from nimgame.gui.scenes.routes import Route, ToGuide, ToLesson, ToSetup
from nimgame.match.match import Match
from nimgame.match.piles import read_piles
from nimgame.match.presets import PRESETS
from nimgame.players import HUMAN, PERFECT


class LessonMode(Mode):
    """One step of the lesson. Its note follows what the player has done so far."""

    is_saved = offers_help = False

    def __init__(self, context: Context, number: int) -> None:
        self._number, self._step = number, LESSON[number]
        setup = replace(
            PRESETS[self._step.game].setup(),
            piles=read_piles(self._step.piles),
            first="p1",
            players=(HUMAN, PERFECT),
            names=(context.player, ""),
        )
        super().__init__(context, Match(setup))

    def footnote(self) -> str:
        return ""

    def exits(self) -> dict[str, Route]:
        return {"Leave the lesson": ToGuide()}

    def greeting(self) -> str:
        return self._step.goal

    def result(self, winner: int) -> Farewell:
        step, way = self._number, self.exits()
        if winner:
            note = "That loses. Leave it for the computer."
            return Farewell("You took the last marble", note, {"Try again": ToLesson(step), **way})
        if step + 1 < len(LESSON):
            note = "The computer had to take the last marble."
            return Farewell("You win", note, {"Next": ToLesson(step + 1), **way})
        note = "Real games have more marbles, and that is the puzzle."
        return Farewell(
            "You are ready", note, {"Choose a game": ToSetup(self.context.setup), **way}
        )
