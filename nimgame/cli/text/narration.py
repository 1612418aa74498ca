"""How a game begins and ends, in the terminal's words."""

from nimgame.engine.sentences import strands_marbles
from nimgame.engine.wording import all_of, say, say_counted
from nimgame.match.match import Match
from nimgame.players import RANDOM


def opening(match: Match, piece: str = "marble") -> tuple[str, str]:
    """What was dealt, and who goes first."""
    piles = match.deal.start.piles
    dealt = say_counted(
        piles[0], "A pile of 1 {piece}.", "A pile of {count} {piece}s.", piece=piece
    )
    if len(piles) > 1:
        dealt = say("Piles of {piles}.", piles=all_of(piles))
    first = "{name} chooses who starts." if match.is_undecided else "{name} goes first."
    return dealt, say(first, name=match.names[match.deal.first])


def ending(match: Match, piece: str = "marble") -> str:
    """How a finished game was decided."""
    seat, _, before, *_ = match.turns[-1]
    could_go_on = (not before.play(move).is_over() for move in before.legal_moves())
    was_forced = not (match.setup.last_wins or any(could_go_on))
    sentences = "{name} took the last {piece}.", "{name} had to take the last {piece}."
    if strands_marbles(match.setup.rule):
        sentences = "{name} made the last move.", "{name} had to make the last move."
    return say(sentences[was_forced], name=match.names[seat], piece=piece)


def reveals(match: Match) -> list[str]:
    """A sentence for each mystery seat of a finished game, saying how it played."""
    return [
        say(
            "{name} was playing at random." if mode is RANDOM else "{name} was playing smart.",
            name=name,
        )
        for seat, name in enumerate(match.names)
        if (mode := match.revealed_mode(seat))
    ]
