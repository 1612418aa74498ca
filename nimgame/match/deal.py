"""A deal: all that is settled as one game begins."""

from typing import NamedTuple

from nimgame.engine.position import Position
from nimgame.match.setup import Setup
from nimgame.players import Player
from nimgame.players.generator import Generator


class Deal(NamedTuple):
    """With the setup and the turns, this is all that there is to a match."""

    start: Position
    first: int
    modes: tuple[Player, ...]
    """Who really plays each seat: for a mystery, the one that was drawn."""
    names: tuple[str, str]
    seed: int
    dice_state: int
    """The generator's state before the first move."""
    number: int = 1
    earlier_score: tuple[int, int] = 0, 0
    borrowed_moves: int = 0
    """How many moves were played elsewhere. Undo leaves them, and the game counts for nobody."""


def draw_deal(
    setup: Setup, seed: int, dice: Generator, number: int = 1, score: tuple[int, int] = (0, 0)
) -> Deal:
    """The deal of a game. The order of these draws is promised for good; see docs/rules.md."""
    if setup.same_deals:
        dice = Generator(seed, stream=number - 1)
    start = setup.fixed_start or setup.position(
        dice.randint(*size) if size.is_random else size.low for size in setup.piles
    )
    if setup.first == "coin":
        first = 1 - dice.randint(0, 1)
    elif setup.first == "winnable":
        first = int(not start.is_winning())
    elif setup.first == "turns":
        first = (number - 1) % 2
    else:
        first = int(setup.first == "p2")
    modes = tuple([dice.choice(kind.modes) if kind.modes else kind for kind in setup.players])
    return Deal(start, first, modes, setup.filled_names, seed, dice.state, number, score)
