"""Playing a game again from the middle, against perfect play."""

from dataclasses import replace

from nimgame.match.match import Match
from nimgame.match.piles import fixed
from nimgame.players import HUMAN, PERFECT


def retry_from(match: Match, moves_kept: int) -> Match:
    """A new match with the game's first moves made, and a human in the seat that moves next."""
    seat, setup = match.first ^ moves_kept % 2, match.setup
    humans = [setup.names[it] for it in (seat, 1 - seat) if match.is_human(it)]
    seats = [(HUMAN, humans[0] if humans else ""), (PERFECT, "")]
    players, names = zip(*(seats[::-1] if seat else seats), strict=True)
    first, piles = f"p{match.first + 1}", fixed(match.start.piles)
    retry = Match(replace(setup, piles=piles, first=first, players=players, names=names))
    retry.take_over(match.moves[:moves_kept])
    return retry
