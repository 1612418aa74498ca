"""A game in the window's words. With one person playing, they speak to that person."""

from nimgame.engine.rules.base import Move
from nimgame.engine.sentences import strands_marbles
from nimgame.engine.wording import say
from nimgame.gui.scenes.table.cast import lone_person, short_name
from nimgame.match.boards import MARBLES
from nimgame.match.match import Match
from nimgame.match.narration import amount

TOOK = (
    ("You took {amount}", "{name} took {amount}"),
    ("You moved {amount}", "{name} moved {amount}"),
)
"""For marbles, and for a piece: to the one person who is playing, and of another."""


def about(match: Match, seat: int, to_you: str, of_another: str, **fields: object) -> str:
    """One of two sentences, by whether the seat is that of the one person who is playing."""
    return say(
        to_you if seat == lone_person(match) else of_another,
        name=short_name(match.names[seat]),
        **fields,
    )


def took(match: Match, seat: int, move: Move) -> str:
    """`You took 3`."""
    return about(match, seat, *TOOK[match.setup.board != MARBLES], amount=amount(move))


def story_of(match: Match) -> str:
    """Who ended a finished game."""
    setup, seat = match.setup, match.turns[-1].seat
    if strands_marbles(setup.rule):
        return about(match, seat, "You made the last move.", "{name} made the last move.")
    if setup.board == MARBLES:
        return about(match, seat, "You took the last marble.", "{name} took the last marble.")
    if setup.last_wins:
        return about(match, seat, "You reached the gem.", "{name} reached the gem.")
    return about(match, seat, "You landed on the bomb.", "{name} landed on the bomb.")
