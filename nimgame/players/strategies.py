"""The built-in strategies. Each is a function from a position and dice to a move."""

from collections.abc import Callable

from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.base import Dice, Move, single_take

Strategy = Callable[[Position, Dice], Move]

NOVICE_HORIZON = 3
ADEPT_HORIZON = 8


def at_random(position: Position, dice: Dice) -> Move:
    """A random legal move."""
    if sum(position.piles) == 1:
        # The promised order of draws has none for the very last marble.
        return position.piles
    return rule_of(position).random_move(position, dice)


def novice(position: Position, dice: Dice) -> Move:
    """Sees a win a short way off, and guesses before that."""
    return _win_within(NOVICE_HORIZON, position) or at_random(position, dice)


def adept(position: Position, dice: Dice) -> Move:
    """Sees a win a longer way off, and guesses before that."""
    return _win_within(ADEPT_HORIZON, position) or at_random(position, dice)


def smart(position: Position, dice: Dice) -> Move:
    """A winning move where there is one, else a random move."""
    return position.winning_move() or at_random(position, dice)


def perfect(position: Position, dice: Dice) -> Move:
    """A winning move where there is one, else the move that leaves most room for a mistake."""
    return position.winning_move() or holding_out(position)


def holding_out(position: Position) -> Move:
    """The smallest take from the largest pile, which makes a lost game last."""
    largest = max(position.piles)
    take = rule_of(position).takes(largest, position.limit)[0]
    return single_take(position, position.piles.index(largest), take)


def _win_within(horizon: int, position: Position) -> Move | None:
    """The winning move, if it leaves at most `horizon` moves that need thinking through."""
    move = position.winning_move()
    if move is None:
        return None
    rule, after = rule_of(position), position.play(move)
    # A pile that allows only one take needs counting, not thought.
    open_piles = [pile for pile in after.piles if len(rule.takes(pile, after.limit)) > 1]
    return move if sum(open_piles) // rule.smallest_take <= horizon else None
