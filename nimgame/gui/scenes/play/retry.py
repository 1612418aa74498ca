"""Trying a position of a reviewed game again."""

from pygame import K_ESCAPE

from nimgame.coach import advice
from nimgame.engine.wording import sizes
from nimgame.gui.scenes.note import Note
from nimgame.gui.scenes.play.practice import Practice
from nimgame.gui.scenes.routes import ToRetry
from nimgame.gui.shared import Shared
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.dialog import Dialog
from nimgame.match import narration
from nimgame.match.retry import retry_from

_HEADING = "Against perfect play"


class Retry(Practice):
    """A game against perfect play, in a match of its own, which leads back to the review."""

    def __init__(self, shared: Shared, route: ToRetry) -> None:
        self._route = route
        super().__init__(shared, retry_from(route.review.match, route.moves_kept))
        self._seat = self.match.seat

    def footnote(self) -> str:
        return "A retry does not change the score"

    def exits(self) -> list[Button]:
        return [Button("Back to the review", lambda: self.go(self._route.review))]

    def finish(self, winner: int) -> None:
        again, back = (lambda: self.go(self._route)), (lambda: self.go(self._route.review))
        if winner == self._seat:
            title = "You win"
            buttons = [MainButton("Back to the review", back, K_ESCAPE), Button("Try again", again)]
        else:
            title = "Not this time"
            buttons = [MainButton("Try again", again), Button("Back to the review", back, K_ESCAPE)]
        self.speaker.play("win" if winner == self._seat else "loss")
        self.show(Dialog.of_buttons(title, narration.ending(self.match), buttons))

    def own_note(self) -> Note:
        turns, position = self.match.turns[self.match.given :], self.match.position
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
            diagram = advice.diagram(answer.before, position)
        return Note(_HEADING, advice.GIVES_IT_AWAY, text, diagram, good=False)
