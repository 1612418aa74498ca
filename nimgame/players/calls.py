"""How a student's function is called, and what its answer means: `--call` and `--returns`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nimgame.engine.errors import IllegalMove
from nimgame.engine.position import Position, checked, refusal, rule_of
from nimgame.engine.reading import BadValue, whole_number
from nimgame.engine.rules.base import Move, single_take
from nimgame.engine.wording import say

TAKE, LEFT, PILE_TAKE = RETURNS = "take", "left", "pile-take"
PILE, PILES = "pile", "piles"
_FORM = "Use the name of a function, as in computer_move, or a call, as in 'pick(pile, 3)'"


class Call(NamedTuple):
    """A function or method, its arguments, and what it returns."""

    name: str = ""
    """Perhaps after its class or object and a dot. Empty for the language's usual one."""
    arguments: Sequence[int | str] | None = None
    """Whole numbers, PILE and PILES; or None to go by the function's parameters."""
    returns: str = TAKE

    def move_from(self, position: Position, answer: Sequence[int]) -> Move:
        """The legal move that these numbers stand for. Raises IllegalMove, saying why."""
        try:
            return checked(position, _takes(position, answer, self.returns))
        except IllegalMove as error:
            others = (other for other in RETURNS if _is_legal(position, answer, other))
            if other := next(others, None):
                advice = say("{error}. With --returns {other} it would be legal")
                raise IllegalMove(say(advice, error=error, other=other)) from None
            raise


def _takes(position: Position, answer: Sequence[int], returns: str) -> Sequence[int]:
    piles = position.piles
    if returns == LEFT:
        if len(answer) != len(piles):
            raise IllegalMove("What is left is one number for each pile")
        if [*answer] == [*piles]:
            raise IllegalMove("That leaves all that there was, and so takes nothing")
        return [pile - left for pile, left in zip(piles, answer, strict=True)]
    if returns == PILE_TAKE:
        if len(answer) != 2 or answer[0] not in range(len(piles)):
            sentence = "That is not a pile's index from 0 to {last}, and then a take"
            raise IllegalMove(say(sentence, last=len(piles) - 1))
        return single_take(piles, *answer)
    return answer


def _is_legal(position: Position, answer: Sequence[int], returns: str) -> bool:
    try:
        takes = Move(_takes(position, answer, returns))
    except IllegalMove:
        return False
    fits = rule_of(position).move_type is Move and len(takes) == len(position.piles)
    return fits and min(takes) >= 0 and not refusal(position, takes)


def read_call(text: str) -> Call:
    """The call in text such as `pick` or `Robot.pick(pile, 3)`."""
    parts = re.fullmatch(r"""['"]?\s*([^()'"\s]+)\s*(?:\((.*)\))?\s*;?['"]?""", text.strip())
    if not (parts and all(map(str.isidentifier, parts[1].split(".")))):
        raise BadValue(text, _FORM)
    if parts[2] is None:
        return Call(parts[1])
    words = [word.strip().lower() for word in parts[2].split(",")]
    arguments = [word if word in (PILE, PILES) else whole_number(word) for word in words]
    arguments = [
        None if isinstance(each, int) and abs(each) >= 2**31 else each for each in arguments
    ]
    if None in arguments or not {PILE, PILES} & {*arguments}:
        raise BadValue(text, "Give it pile or piles, and any whole numbers, as in 'pick(pile, 3)'")
    return Call(parts[1], [argument for argument in arguments if argument is not None])
