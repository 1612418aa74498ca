"""Advice for the player to move, in a position that is not over."""

from nimgame.engine.explanation import Diagram
from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import from_piles, sizes
from nimgame.players.strategies import holding_out

KEEPS_THE_WIN, GIVES_IT_AWAY = "That keeps the win", "That gives the win away"


def hints(position: Position) -> tuple[str, str, str]:
    """Whether a win can be forced, then the idea, then the move."""
    move = suggestion(position)
    if position.is_winning():
        return "You can force a win.", idea(position), f"Take {winning_outcome(position, move)}"
    the_move = f"Take {outcome(position, move)}.\n{how_to_hold_out(position)}"
    return "You cannot force a win.", on_facing(position), the_move


def suggestion(position: Position) -> Move:
    """A winning move or, without one, the way to hold out."""
    return position.winning_move() or holding_out(position)


def how_to_hold_out(position: Position) -> str:
    """What to do without a winning move."""
    if position.play(holding_out(position)).is_over():
        return "There is no way out now."
    return "Taking little gives your opponent more chances to slip."


def outcome(position: Position, move: Move) -> str:
    """`2 from the 1st pile, leaving 1, 4, 5`."""
    return f"{from_piles(move)}, leaving {sizes(position.play(move).piles)}"


def winning_outcome(position: Position, move: Move) -> str:
    """The outcome of a winning move, and on a new line why it wins."""
    return f"{outcome(position, move)}.\n{_leaving(position.play(move), safe=True)}"


def idea(position: Position) -> str:
    """How to find the winning move, without naming it."""
    rule, after = rule_of(position), position.play(suggestion(position))
    if position.last_wins and after.is_over():
        return f"The last {rule.last_thing()} wins, and you can end the game now."
    if _is_down_to_the_losing_marble(after):
        return "The last marble loses, and you can leave just that one."
    return rule.explain(position).idea


def on_leaving(position: Position) -> str:
    """Whether it is safe to leave this position, which may be over, and why."""
    return _leaving(position, safe=not position.is_winning())


def on_facing(position: Position) -> str:
    """Why the player to move cannot force a win."""
    return f"{_fact(position)} That is safe to leave, so it is bad to be left with."


def diagram(position: Position, left: Position) -> Diagram | None:
    """The picture of `left`, which is the position itself or what a move from it leaves."""
    draw = rule_of(position).explain(position).diagram
    return draw(left) if draw else None


def _leaving(position: Position, safe: bool) -> str:
    if position.is_over():
        last = rule_of(position).last_thing()
        return f"That is the last {last}, which {'wins' if safe else 'loses'}."
    return f"That is {'safe' if safe else 'not safe'} to leave. {_fact(position)}"


def _fact(position: Position) -> str:
    if _is_down_to_the_losing_marble(position):
        return "Only the last marble is left, and it loses."
    return rule_of(position).explain(position).reason


def _is_down_to_the_losing_marble(position: Position) -> bool:
    return sum(position.piles) == 1 and not (position.last_wins or position.is_over())
