"""Trying a position of a reviewed game again."""

from nimgame.coach import advice, diagrams
from nimgame.engine.wording import sizes
from nimgame.gui.context import Context
from nimgame.gui.scenes.note import Note
from nimgame.gui.scenes.play.mode import Farewell, Mode
from nimgame.gui.scenes.routes import Route, ToRetry
from nimgame.match import narration
from nimgame.match.borrowed import retry_from

_HEADING = "Against perfect play"


class RetryMode(Mode):
    """A game against perfect play, in a match of its own, which leads back to the review."""

    is_saved = False

    def __init__(self, context: Context, route: ToRetry) -> None:
        super().__init__(context, retry_from(route.review.match, route.moves_kept))
        self._route = route

    def footnote(self) -> str:
        return "A retry does not change the score"

    def exits(self) -> dict[str, Route]:
        return {"Back to the review": self._route.review}

    def result(self, winner: int) -> Farewell:
        again, story = {"Try again": self._route}, narration.ending(self.match)
        if self.match.is_human(winner):
            return Farewell("You win", story, {**self.exits(), **again})
        return Farewell("Not this time", story, {**again, **self.exits()})

    def note(self, is_selecting: bool) -> Note:
        turns, position = self.match.turns[self.match.deal.borrowed_moves :], self.match.position
        slips = [n for n in range(0, len(turns), 2) if turns[n].after.is_winning()]
        if not turns:
            text = "A win can be forced from here, even against perfect play. Can you find it?"
            return Note(_HEADING, "Find the winning move", text)
        if not slips:
            text = f"{advice.on_leaving(turns[(len(turns) - 1) // 2 * 2].after)} Now play it out."
            return Note(_HEADING, advice.KEEPS_THE_WIN, text, good=True)
        text, diagram = "Undo goes back to where it was still there.", None
        if slips[0] == len(turns) - 2:
            answer = turns[-1]
            takes = f"{narration.taking(self.match, answer)}, leaving {sizes(position.piles)}."
            text = f"{takes}\n{advice.on_facing(position)} Press Undo to try another move."
            diagram = diagrams.diagram(answer.before, position)
        return Note(_HEADING, advice.GIVES_IT_AWAY, text, diagram, good=False)
