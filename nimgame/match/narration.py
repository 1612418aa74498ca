"""A match in words."""

from collections.abc import Iterable

from nimgame.engine.rules.base import Move
from nimgame.engine.wording import counted, listed, spaced
from nimgame.match.match import Match, Turn
from nimgame.players import RANDOM


def opening(match: Match) -> tuple[str, str]:
    """What was dealt, and who goes first."""
    piles = match.start.piles
    dealt = (
        f"A pile of {counted(piles[0], match.setup.piece)}."
        if len(piles) == 1
        else f"Piles of {listed(piles, 'and')}."
    )
    return dealt, f"{match.names[match.first]} goes first."


def taking(match: Match, turn: Turn) -> str:
    """`Sam takes 3`."""
    return f"{match.names[turn.seat]} takes {amount(turn.move)}"


def amount(move: Move) -> str:
    """`3`, `2 + 2` from two piles, or `45 from 6 piles`."""
    takes = [str(take) for take in move if take]
    return " + ".join(takes) if len(takes) <= 3 else f"{sum(move)} from {len(takes)} piles"


def sizes(piles: Iterable[int]) -> str:
    """`1, 8`: with spaces alone, that is too easily read as 18."""
    return ", ".join(map(str, piles))


def status(match: Match) -> str:
    """Whose turn it is and what is left, or who won."""
    if match.winner is not None:
        return f"{match.names[match.winner]} wins"
    return f"{match.names[match.seat]} to move, {spaced(match.position.piles)} left"


def ending(match: Match) -> str:
    """How a finished game was decided."""
    name, setup = match.names[match.turns[-1].seat], match.setup
    if setup.rule.last_thing() == "move":
        return f"{name} {'made' if setup.last_wins else 'had to make'} the last move."
    forced = not setup.last_wins and sum(match.turns[-1].before.piles) == 1
    return f"{name} {'had to take' if forced else 'took'} the last {setup.piece}."


def reveals(match: Match) -> list[str]:
    """A sentence for each mystery seat of a finished game, saying how it played."""
    return [
        f"{match.names[seat]} was playing {'at random' if mode is RANDOM else mode.name}."
        for seat in (0, 1)
        if (mode := match.revealed_mode(seat))
    ]


def series(match: Match) -> str:
    """What it takes to deal this game again."""
    return f"Seed {match.seed}, game {match.game_number}"
