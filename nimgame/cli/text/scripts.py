"""How the conversation goes in each game, as data."""

from typing import NamedTuple


class Script(NamedTuple):
    """The questions and remarks of a game. Every game asks for the name and for takes."""

    piece: str = "marble"
    asks_seed: bool = False
    asks_board: bool = False
    """Whether the size of the pile and who starts are asked before each game."""
    sums_up_rounds: bool = False
    stops_at_one: bool = False
    """Whether the last marble is left lying, since it is plain who must take it."""
    question: str = "{name}, how many {piece}s do you take ({takes})?"
    farewell: str = "Goodbye!"
    gives_hints: bool = True

    @property
    def words(self) -> list[str]:
        """What may be typed in place of a move."""
        return ["help", *["hint"] * self.gives_hints, "undo", "quit"]


SCRIPTS = {
    "half": Script(asks_seed=True, sums_up_rounds=True, stops_at_one=True),
    "123": Script(
        piece="stone",
        asks_board=True,
        question="{name}, how many {piece}s do you take from the pile of {pile} ({takes})?",
        farewell="Thank you for playing. Goodbye!",
    ),
}
