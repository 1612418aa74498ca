"""The words for a match that the window and the terminal share."""

from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say, say_counted
from nimgame.match.match import Match


def amount(move: Move) -> str:
    """`3`, `2 + 2` from two piles, or `45 from 6 piles`."""
    takes = [str(take) for take in move if take]
    if len(takes) <= 3:
        return " + ".join(takes)
    return say_counted(
        len(takes), "{total} from {count} pile", "{total} from {count} piles", total=sum(move)
    )


def series(match: Match) -> str:
    """The seed and the game's number, in words, with which it can be dealt again."""
    if match.deal.borrowed_moves:
        return say("From a game code")
    return say("Seed {seed}, game {number}", seed=match.deal.seed, number=match.deal.number)
