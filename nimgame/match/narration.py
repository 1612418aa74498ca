"""A match in words."""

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
    verb = "chooses who starts" if match.is_undecided else "goes first"
    return dealt, f"{match.names[match.first]} {verb}."


def taking(match: Match, turn: Turn) -> str:
    """`Sam takes 3`."""
    return f"{match.names[turn.seat]} takes {amount(turn.move)}"


def amount(move: Move) -> str:
    """`3`, `2 + 2` from two piles, or `45 from 6 piles`."""
    takes = [str(take) for take in move if take]
    return " + ".join(takes) if len(takes) <= 3 else f"{sum(move)} from {len(takes)} piles"


def status(match: Match) -> str:
    """Whose turn it is and what is left, or who won."""
    if match.winner is not None:
        return f"{match.names[match.winner]} wins"
    verb = "choose who starts" if match.is_undecided else "move"
    return f"{match.names[match.seat]} to {verb}, {spaced(match.position.piles)} left"


def ending(match: Match) -> str:
    """How a finished game was decided."""
    seat, _, before, *_ = match.turns[-1]
    thing = match.setup.rule.last_thing(match.setup.piece)
    could_go_on = (not before.play(move).is_over() for move in before.legal_moves())
    if match.setup.last_wins or any(could_go_on):
        return f"{match.names[seat]} {'made' if thing == 'move' else 'took'} the last {thing}."
    return f"{match.names[seat]} had to {'make' if thing == 'move' else 'take'} the last {thing}."


def reveals(match: Match) -> list[str]:
    """A sentence for each mystery seat of a finished game, saying how it played."""
    return [
        f"{match.names[seat]} was playing {'at random' if mode is RANDOM else mode.name}."
        for seat in (0, 1)
        if (mode := match.revealed_mode(seat))
    ]


def series(match: Match) -> str:
    """What it takes to deal this game again."""
    return "From a game code" if match.given else f"Seed {match.seed}, game {match.game_number}"
