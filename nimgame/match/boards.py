"""The ways to show a game, and which games each can show."""

from collections.abc import Sequence

from nimgame.engine.errors import NimError
from nimgame.engine.rules import WORDS
from nimgame.engine.rules.base import Rule
from nimgame.engine.wording import say

MARBLES = "marbles"
LONGEST_TRACK, WIDEST_GRID = 100, 24
BOARDS = {MARBLES: None, "track": 1, "race": 1, "queen": 2}
"""How many piles each needs. The window draws each with the module of that name in `gui.board`."""


def misfit(board: str, rule: Rule, piles: Sequence[int]) -> str | None:
    """Why the board cannot show piles of up to these sizes, or None if it can."""
    if BOARDS[board] == 2:
        fits = len(piles) == 2 and max(piles) <= WIDEST_GRID and WORDS[type(rule)].slide
        reason = "The {board} needs two piles of up to {most}. Its rule is wythoff or any"
        return None if fits else say(reason, board=board, most=WIDEST_GRID)
    if board == MARBLES or (len(piles) == 1 and piles[0] <= LONGEST_TRACK):
        return None
    return say("The {board} needs one pile of up to {most}", board=board, most=LONGEST_TRACK)


def check_board(board: str, rule: Rule, piles: Sequence[int]) -> None:
    """Raise NimError unless the board can show piles of up to these sizes."""
    if reason := misfit(board, rule, piles):
        raise NimError(reason)
