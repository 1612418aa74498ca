"""The characters' remarks. They depend only on a take's size, and never tell who is winning."""

import random
from collections.abc import Sequence

from nimgame.arcade.characters import Character
from nimgame.engine.wording import say

_ON_A_LARGE_TAKE = (
    say("Whoa, so many!"),
    say("Leave some for me!"),
    say("That was bold."),
    say("Hungry, are we?"),
)
_ON_A_SMALL_TAKE = say("Slow and careful."), say("Just a nibble, then.")
_ON_MOVING = (
    say("There. Your go!"),
    say("Over to you."),
    say("Hmm… these!"),
    say("What will you do now?"),
    say("I like these."),
)
_ON_UNDO = say("Go on, then. Try another."), say("I saw nothing."), say("Back they go!")
ON_THE_RIGHT_START = (
    say("Yes! There is a winning move, so you start."),
    say("Yes! Whoever starts here loses, so you let me."),
)


class Chatter:
    """Deals lines like cards: none comes twice in a game, nor again before the others have."""

    def __init__(self, heard: list[str]) -> None:
        self._heard, self._in_this_game = heard, set[str]()

    def one_of(self, lines: Sequence[str]) -> str:
        """A new line, or else the longest unheard. Nothing if this game has had them all."""
        unsaid = [it for it in lines if it not in self._in_this_game]
        new = [it for it in unsaid if it not in self._heard]
        line = random.choice(new) if new else min(unsaid, key=self._heard.index, default="")
        self._heard[:] = [*(it for it in self._heard if it != line), line]
        self._in_this_game.add(line)
        return line

    def on_its_own_move(self, character: Character) -> str:
        """A remark, about every other time."""
        return self.one_of(character.manner + _ON_MOVING) if random.random() < 0.6 else ""

    def on_a_take(self, taken: int, before: int) -> tuple[str, str]:
        """A mood and a remark for the other player's take."""
        if taken > 2 and 3 * taken > before:
            return "surprised", self.one_of(_ON_A_LARGE_TAKE)
        return "calm", self.one_of(_ON_A_SMALL_TAKE) if taken == 1 and before > 9 else ""

    def on_undo(self) -> str:
        """A remark as marbles come back."""
        return self.one_of(_ON_UNDO)
