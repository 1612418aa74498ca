"""Playing a game again from the middle, against perfect play."""

from dataclasses import replace

from nimgame.match.codes import setup_of
from nimgame.match.match import Match
from nimgame.players import HUMAN, PERFECT


def retry_from(match: Match, moves_kept: int) -> Match:
    """A new match with the game's first moves made, and a human in the seat that moves next."""
    seat, setup = match.first ^ moves_kept % 2, match.setup
    humans = [setup.names[it] for it in (seat, 1 - seat) if match.is_human(it)]
    seats = [(HUMAN, humans[0] if humans else ""), (PERFECT, "")]
    players, names = zip(*(seats[::-1] if seat else seats), strict=True)
    retry = Match(setup_of(match.start, replace(setup, players=players, names=names), match.first))
    retry.take_over(match.moves[:moves_kept])
    return retry
