"""A match in words."""

from nimgame.engine.rules.base import Move
from nimgame.engine.sentences import strands_marbles
from nimgame.engine.wording import all_of, say, say_counted, spaced
from nimgame.match.match import Match
from nimgame.players import RANDOM
from nimgame.players.strategies import Turn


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


def taking(match: Match, turn: Turn) -> str:
    """`Sam takes 3`."""
    return say("{name} takes {amount}", name=match.names[turn.seat], amount=amount(turn.move))


def amount(move: Move) -> str:
    """`3`, `2 + 2` from two piles, or `45 from 6 piles`."""
    takes = [str(take) for take in move if take]
    if len(takes) <= 3:
        return " + ".join(takes)
    return say("{total} from {count} piles", total=sum(move), count=len(takes))


def status(match: Match) -> str:
    """Whose turn it is and what is left, or who won."""
    if match.winner is not None:
        return say("{name} wins", name=match.names[match.winner])
    sentence = (
        "{name} to choose who starts, {left} left"
        if match.is_undecided
        else "{name} to move, {left} left"
    )
    return say(sentence, name=match.names[match.seat], left=spaced(match.position.piles))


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


def series(match: Match) -> str:
    """What it takes to deal this game again."""
    if match.deal.borrowed_moves:
        return "From a game code"
    return say("Seed {seed}, game {number}", seed=match.deal.seed, number=match.deal.number)
