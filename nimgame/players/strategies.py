"""How a computer is asked for its moves, the built-in strategies, and how a strategy can fail."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from nimgame.engine.errors import NimError
from nimgame.engine.position import Position, quickest_win, rule_of, smallest_move, state_of
from nimgame.engine.reading import printable
from nimgame.engine.rules.base import Dice, Move
from nimgame.engine.wording import say
from nimgame.players.generator import Generator

LONGEST_CAUSE = 200


class StrategyError(Exception):
    """A user's strategy failed. The message names the file, the place and the cause."""

    def __init__(self, sentence: str, /, **fields: object) -> None:
        super().__init__(printable(say(sentence, **fields)).rstrip(". "))


class MissingStrategy(StrategyError, NimError):
    """There is no such file, function or program, which is also bad input."""


class NotAsked(StrategyError):
    """A user's function could not be given the position, so nothing is known of its play."""


class OutOfTime(StrategyError):
    """A user's strategy was stopped for taking too long."""


Choose = Callable[[Position, Generator], Move]
Poll = Callable[[], Move | None]
"""Gives a legal move once there is one, and None until then."""

NOVICE_HORIZON = 3
ADEPT_HORIZON = 8
_SPARE = Generator(0)


class Turn(NamedTuple):
    """A move that was made, and the generator's state after it."""

    seat: int
    move: Move
    before: Position
    after: Position
    dice_state: int


class Strategy:
    """A computer player. This base class calls a function, and blocks until it returns."""

    def __init__(self, choose: Choose) -> None:
        self.choose = choose

    def load(self) -> None:
        """Get ready to play."""

    def check(self) -> None:
        """Raise StrategyError if loading has gone on in the background, and failed."""

    def ask(self, position: Position, dice: Generator) -> Poll:
        """Start choosing a move, and return a function to poll for it."""
        return partial(self.choose, position, dice)

    def cancel(self) -> None:
        """Abandon the move that was asked for."""

    def close(self) -> None:
        """End any process that it has. That starts again when it is needed."""

    def hear(self, own_turns: Sequence[Turn], won: bool) -> None:
        """Called once at the end of each game, even if an undo makes it end again."""


def at_random(position: Position, dice: Dice) -> Move:
    """A random legal move."""
    state = state_of(position)
    # The promised order of draws has none for the very last marble.
    return rule_of(position).random_move(state, _SPARE if sum(state.piles) == 1 else dice)


def novice(position: Position, dice: Dice) -> Move:
    """Plays a winning move when the end is near, and else a random one."""
    return _win_within(NOVICE_HORIZON, position) or at_random(position, dice)


def adept(position: Position, dice: Dice) -> Move:
    """Like `novice`, but sees the end from further away."""
    return _win_within(ADEPT_HORIZON, position) or at_random(position, dice)


def smart(position: Position, dice: Dice) -> Move:
    """A winning move where there is one, else a random move."""
    return quickest_win(position) or at_random(position, dice)


def perfect(position: Position, dice: Dice) -> Move:
    """A winning move where there is one, else the move that leaves most room for a mistake."""
    return quickest_win(position) or smallest_move(position)


def _win_within(horizon: int, position: Position) -> Move | None:
    """The winning move, if it leaves at most `horizon` moves that need thinking through."""
    move = quickest_win(position)
    if move is None:
        return None
    rule, after = rule_of(position), position.play(move)
    # A pile that allows only one take needs counting, not thought.
    piles = zip(after.piles, rule.reach(state_of(after)), strict=True)
    is_placed = rule.move_type is not Move
    open_piles = [pile for pile, takes in piles if takes[1:] or (is_placed and takes and pile > 2)]
    return (
        move if sum(open_piles) // (1 if rule.splits else rule.smallest_pile) <= horizon else None
    )
