"""How the conversation goes in each game, as data."""

from typing import NamedTuple


class Script(NamedTuple):
    """The questions and remarks of a game. Every game asks for the name and for takes."""

    piece: str = "marble"
    asks_seed: bool = False
    asks_board: bool = False
    """Whether the size of the pile and who starts are asked before each game."""
    sums_up_rounds: bool = False
    takes_last_unasked: bool = False
    gives_hints: bool = True


SCRIPTS = {
    "half": Script(asks_seed=True, sums_up_rounds=True, takes_last_unasked=True),
    "123": Script(piece="stone", asks_board=True),
}
