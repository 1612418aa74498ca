"""Advice for the player to move, in a position that is not over."""

from nimgame.engine.explanation import Diagram
from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import from_piles, sizes
from nimgame.players.strategies import holding_out

HOLD_OUT = "Take little, to give your opponent more chances to slip."


def hints(position: Position) -> tuple[str, str, str]:
    """Whether a win can be forced, then the idea, then the move."""
    move = suggestion(position)
    if position.is_winning():
        why = reason(position.play(move))
        return "You can force a win.", idea(position), f"Take {outcome(position, move)}.\n{why}"
    return (
        "You cannot force a win.",
        f"{reason(position)} That is good to leave, but bad to be left with. Hope for a slip.",
        f"{HOLD_OUT} Try taking {from_piles(move)}.",
    )


def suggestion(position: Position) -> Move:
    """A winning move or, without one, the way to hold out."""
    return position.winning_move() or holding_out(position)


def outcome(position: Position, move: Move) -> str:
    """`2 from pile 1, leaving 1, 4, 5`."""
    return f"{from_piles(move)}, leaving {sizes(position.play(move).piles)}"


def idea(position: Position) -> str:
    """How to find the winning move, without naming it."""
    rule, after = rule_of(position), position.play(suggestion(position))
    if position.last_wins and after.is_over():
        return f"The last {rule.last_thing()} wins, and you can end the game now."
    if _is_down_to_the_losing_marble(after):
        return "The last marble loses, and you can leave just that one."
    return rule.explain(position).idea


def reason(position: Position) -> str:
    """Why it is safe to leave this position, which may be over, or why it is not."""
    rule = rule_of(position)
    if position.is_over():
        result = "wins" if position.last_wins else "loses"
        return f"That is the last {rule.last_thing()}, which {result}."
    if _is_down_to_the_losing_marble(position):
        return "Only the last marble is left, and it loses."
    return rule.explain(position).reason


def diagram(position: Position, left: Position) -> Diagram | None:
    """The picture of `left`, which is the position itself or what a move from it leaves."""
    draw = rule_of(position).explain(position).diagram
    return draw(left) if draw else None


def _is_down_to_the_losing_marble(position: Position) -> bool:
    return sum(position.piles) == 1 and not (position.last_wins or position.is_over())
