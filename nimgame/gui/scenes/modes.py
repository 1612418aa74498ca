"""The modes, which decide how a game in Play is saved, left and ended."""

from collections.abc import Sequence
from typing import NamedTuple

from nimgame.arcade.campaign import Picture
from nimgame.engine.rules.base import Piles
from nimgame.engine.wording import say, sizes
from nimgame.gui.paint import theme
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import (
    Exit,
    Route,
    ToGameOver,
    ToIntro,
    ToPlay,
    ToRetry,
    ToTrial,
    changing,
)
from nimgame.gui.state.story import mistake_in, story_of
from nimgame.gui.table.signs import Caption, Standing
from nimgame.match.codes import retry_from
from nimgame.match.match import Match, series
from nimgame.storage.arcade import pair_of


class Farewell(NamedTuple):
    """The content of a dialog that ends a game in place of GameOver."""

    title: str
    note: str
    ways_on: list[Exit]


class Mode:
    """Decides how a game is saved, left and ended. This base class is free play."""

    is_saved = True
    offers_help = True
    """Whether there are hints, the coach, Check and Undo."""
    has_a_new_opponent = True
    """Whether the opponent walks on."""
    has_small_games = False
    """Whether a button deals a small board to practise on, until the real game has begun."""
    standing: Standing | None = None
    """What stands beside the rule, if not the series' score."""
    picture = Picture.NONE
    numbers: Sequence[int] = ()
    """Sizes of group to keep in sight."""
    marks: list[Piles] | None = None
    """The pencil's marks, if not those that are kept from game to game."""

    def __init__(self, context: Context, match: Match) -> None:
        self.context, self.match = context, match
        match.settle_who_starts()
        if self.is_saved:
            context.visit.seat(match)

    @property
    def way_here(self) -> Route | None:
        """A route back to this game as it stands, if there is one."""
        return ToPlay(self.match) if self.is_saved else None

    @property
    def note_taker(self) -> str:
        """Whose notebook lies beside the table. Two people share one, apart from their own."""
        setup = self.match.setup
        return pair_of(setup.ids) if setup.has_two_people else self.context.player

    @property
    def largest_trial(self) -> int:
        """The largest number that the notebook offers a small game from now, or 0 for none."""
        now, start = self.match.position.piles, self.match.deal.start.piles
        # From the real pile, Perfect would show its move.
        largest = max(start) if now[1:] else now[0] - 1
        return largest if self.way_here else 0

    def footnote(self) -> str:
        """The note in the pause menu."""
        return series(self.match)

    def caption(self) -> Caption | None:
        """The caption to show when the table has none of its own."""
        return None

    def greeting(self) -> str | None:
        """The opponent's first line, or None for one of its usual greetings."""
        return None

    def exits(self) -> list[Exit]:
        """The exits in the pause menu."""
        return [
            changing(self.match),
            Exit(say("Main menu"), ToIntro(self.match.setup)),
        ]

    def allows_starter(self, first: int) -> bool:
        """Whether to accept this choice of first player. If not, it is refuted and asked again."""
        return True

    def overtaken(self) -> Route | None:
        """A route to the saved game if another window has changed it, and else None."""
        return None

    def changed(self) -> None:
        """Called when the game begins, and after each move, undo or use of help."""
        if self.is_saved:
            self.context.store.keep(self.match)

    def result(self, winner: int) -> Route | Farewell:
        """The route or the dialog that follows the last move."""
        return ToGameOver(self.match)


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


class TrialMode(Mode):
    """A small game from a number of the notebook, which counts for nothing."""

    is_saved = offers_help = has_a_new_opponent = False

    def __init__(self, context: Context, route: ToTrial) -> None:
        super().__init__(context, Match(route.setup))
        self._route = route

    @property
    def note_taker(self) -> str:
        return self._route.note_taker

    def footnote(self) -> str:
        return say("This try does not change the score.")

    def caption(self) -> Caption | None:
        return Caption(self.footnote(), theme.QUIET) if self.match.is_undecided else None

    def exits(self) -> list[Exit]:
        return [Exit(say("Back to the game"), self._route.back)]

    def result(self, winner: int) -> Farewell:
        again, deal = Exit(say("Try again"), self._route), self.match.deal
        if winner:
            is_secret = self.context.settings.classroom
            note = story_of(self.match) if is_secret else mistake_in(self.match)[2]
            return Farewell(say("Not this time"), note, [again, *self.exits()])
        # A win against perfect play proves it, so a classroom may hear this.
        note = (
            say("You won from {number} going second. So it is safe to leave.")
            if deal.first
            else say("You won from {number} going first. So it is a trap to leave.")
        )
        note = say(note, number=sizes(deal.start.piles))
        return Farewell(say("You win!"), note, [*self.exits(), again])
