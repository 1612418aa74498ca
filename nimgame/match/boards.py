"""The ways to show a game, and which games each can show."""

from collections.abc import Sequence
from typing import NamedTuple

from nimgame.engine.errors import NimError
from nimgame.engine.rules import WORDS
from nimgame.engine.rules.base import Rule
from nimgame.engine.wording import say

MARBLES = "marbles"
LONGEST_TRACK, WIDEST_GRID = 100, 24


class BoardKind(NamedTuple):
    """A board's title in Setup, and the games that it can show."""

    title: str
    piles: int | None = None
    """How many piles it needs, or None for any. Two need a rule with words for a slide."""
    largest: int = 0
    misfit: str = ""
    """The error for other piles, with `most` as a field for the largest."""
    moves_a_piece: bool = True
    """Whether the words speak of hopping and landing, and not of taking."""


BOARDS = {
    MARBLES: BoardKind(say("Marbles"), moves_a_piece=False),
    "track": BoardKind(
        say("Track"), 1, LONGEST_TRACK, say("The track needs one pile of up to {most}")
    ),
    "race": BoardKind(
        say("Race"), 1, LONGEST_TRACK, say("The race needs one pile of up to {most}")
    ),
    "queen": BoardKind(
        say("Queen"),
        2,
        WIDEST_GRID,
        say("The queen needs two piles of up to {most}. Its rule is wythoff or any"),
    ),
}
"""The window draws each with the module of that name in `gui.board`."""


def misfit(board: str, rule: Rule, piles: Sequence[int]) -> str | None:
    """Why the board cannot show piles of up to these sizes, or None if it can."""
    kind = BOARDS[board]
    fits = len(piles) == kind.piles and max(piles) <= kind.largest
    if kind.piles is None or (fits and (kind.piles == 1 or WORDS[type(rule)].slide)):
        return None
    return say(kind.misfit, most=kind.largest)


def check_board(board: str, rule: Rule, piles: Sequence[int]) -> None:
    """Raise NimError unless the board can show piles of up to these sizes."""
    if reason := misfit(board, rule, piles):
        raise NimError(reason)
