"""Trying a position of a reviewed game again."""

from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.scenes.exits import Exit
from nimgame.gui.scenes.play.mode import Farewell, Mode
from nimgame.gui.scenes.routes import ToRetry
from nimgame.gui.story import story_of
from nimgame.gui.table.signs import Caption
from nimgame.match.borrowed import retry_from


class RetryMode(Mode):
    """A game against perfect play, in a match of its own, which leads back to the review."""

    is_saved = False

    def __init__(self, context: Context, route: ToRetry) -> None:
        super().__init__(context, retry_from(route.match, route.moves_kept))
        self._route = route

    def footnote(self) -> str:
        return say("This try does not change the score.")

    def exits(self) -> list[Exit]:
        review = self._route.review
        stage = (
            [Exit(say("Back to the stage"), review.back)] if self._route.match.setup.stage else []
        )
        return [Exit(say("Look back"), review), *stage]

    def result(self, winner: int) -> Farewell:
        again, story = Exit(say("Try again"), self._route), story_of(self.match)
        if self.match.is_human(winner):
            return Farewell(say("You win!"), story, [*self.exits(), again])
        return Farewell(say("Not this time"), story, [again, *self.exits()])

    def caption(self) -> Caption | None:
        turns = self.match.turns[self.match.deal.borrowed_moves :]
        if not turns:
            return Caption(say("You can win from here. Find the safe move!"), theme.GOLD)
        if any(turn.after.is_winning() for turn in turns[::2]):
            return Caption.verdict(say("That was a trap. Press Undo, and try another."), False)
        return Caption.verdict(say("That was safe. Now play it out!"), True)
