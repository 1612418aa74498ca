"""Advice in words for the player to move, in a position that is not over."""

from nimgame.coach.explanations import explain
from nimgame.coach.review import Judged
from nimgame.engine.position import Position, rule_of, smallest_move, state_of
from nimgame.engine.prose import from_piles
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say, sizes, spaced


def hints(position: Position, piece: str = "marble") -> tuple[str, str, str]:
    """Whether a win can be forced, then the idea, then the move."""
    move = suggestion(position)
    take = of_move("Take {takes}, leaving {left}.", position, move)
    if position.is_winning():
        why = on_leaving(position.play(move), piece)
        return "You can force a win.", idea(position, piece), f"{take}\n{why}"
    the_move = f"{take}\n{how_to_hold_out(position)}"
    return "You cannot force a win.", on_facing(position, piece), the_move


def suggestion(position: Position) -> Move:
    """A winning move or, without one, the way to hold out."""
    return position.winning_move() or smallest_move(position)


def how_to_hold_out(position: Position) -> str:
    """What to do without a winning move."""
    if position.play(smallest_move(position)).is_over():
        return "There is no way out now."
    return "Taking little gives your opponent more chances to slip."


def of_move(sentence: str, position: Position, move: Move, **fields: object) -> str:
    """The sentence, with the move's `takes` and what is `left`."""
    return say(sentence, takes=from_piles(move), left=sizes(position.play(move).piles), **fields)


def idea(position: Position, piece: str = "marble") -> str:
    """How to find the winning move, without naming it."""
    after = position.play(suggestion(position))
    if position.last_wins and after.is_over():
        return "The last move wins, and you can end the game now."
    if _is_down_to_the_losing_marble(after):
        return say("The last {piece} loses, and you can leave just that one.", piece=piece)
    return explain(rule_of(position), state_of(position)).idea


def on_leaving(position: Position, piece: str = "marble") -> str:
    """Whether it is safe to leave this position, which may be over, and why."""
    if position.is_over():
        wins, loses = "That is the last move, which wins.", "That is the last move, which loses."
        return wins if position.last_wins else loses
    verdict = "That is not safe to leave." if position.is_winning() else "That is safe to leave."
    return spaced([verdict, _fact(position, piece)])


def on_facing(position: Position, piece: str = "marble") -> str:
    """Why the player to move cannot force a win."""
    return spaced([_fact(position, piece), "That is safe to leave, so it is bad to be left with."])


def _fact(position: Position, piece: str) -> str:
    if _is_down_to_the_losing_marble(position):
        return say("Only the last {piece} is left, and it loses.", piece=piece)
    return explain(rule_of(position), state_of(position)).reason


def _is_down_to_the_losing_marble(position: Position) -> bool:
    return sum(position.piles) == 1 and not (position.last_wins or position.is_over())


def why(judged: Judged) -> str:
    """The reason for the verdict: for a mistake, the better move and what makes it so."""
    if better := judged.better:
        way = of_move("The way to win was to take {takes}, leaving {left}.", judged.before, better)
        return f"{way}\n{on_leaving(judged.before.play(better))}"
    if judged.verdict == "winning":
        return on_leaving(judged.after)
    return "\n".join(["No move was better.", on_facing(judged.before)])
