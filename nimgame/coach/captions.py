"""The few words that go with each picture. A sentence has at most twelve."""

from typing import NamedTuple

from nimgame.coach.columns import is_endgame
from nimgame.coach.pictures import Shape, arrangement
from nimgame.engine.position import Position
from nimgame.engine.wording import say, sizes


class Captions(NamedTuple):
    """What to do, what makes a position safe and what a trap, and why when there is no picture."""

    idea: str
    safe: str
    trap: str
    unseen: str


STONES = Captions(
    "Hop to a safe stone.",
    "No hop reaches a safe stone.",
    "A hop from there reaches a safe stone.",
    "Nobody can get from {left} to another safe number.",
)
SQUARES = Captions(
    "Slide to a safe square.",
    "No slide reaches a safe square.",
    "A slide from there reaches a safe square.",
    "Nobody can get from there to another safe place.",
)
_BY_SHAPE = {
    Shape.TRAYS: Captions(
        "Take what is left over.",
        "Every tray is full.",
        "Some are left over.",
        "That leaves only full trays of {size}.",
    ),
    Shape.ROWS: Captions(
        "Take the row that is not full.",
        "Every row is full.",
        "The last row is not full.",
        "{left} fills rows that each double the last.",
    ),
    Shape.BLOCKS: Captions(
        "Take the smallest block.",
        "The smallest block is out of reach.",
        "The smallest block is in reach.",
        "That puts the smallest block out of reach.",
    ),
    Shape.PAIRS: Captions(
        "Make the piles equal, so every marble has a twin.",
        "The piles are equal.",
        "The piles are not equal.",
        "That makes the piles equal.",
    ),
    Shape.BUNDLES: Captions(
        "Give every bundle a twin.",
        "Every bundle has a twin.",
        "A bundle has no twin.",
        "Then every bundle of 1, 2, 4… has a twin.",
    ),
    Shape.SHADOWS: Captions(
        "Each pile has a shadow. Give every shadow bundle a twin.",
        "Every shadow bundle has a twin.",
        "A shadow bundle has no twin.",
        "Then every bundle in the piles' shadows has a twin.",
    ),
}
_TEAMS = Captions(
    "Tie all the bundles in teams of {size}.",
    "Every bundle is in a team.",
    "A bundle has no team.",
    "Then all bundles of 1, 2, 4… make teams of {size}.",
)
_THE_END = Captions(
    "Leave only ones. Tie all but one: that is the bomb.",
    "Just one is alone, and that is the bomb.",
    "You need only ones, with just one alone.",
    "That leaves only ones, and the bomb is theirs.",
)
_THE_BOMB = Captions(
    "Leave only the bomb.", "Only the bomb is left.", "", "That leaves only the bomb."
)


def captions(position: Position, is_on_places: bool = False) -> Captions:
    """The words for the picture of a position: its arrangement, or its place on a board."""
    picture = None if is_on_places else arrangement(position)
    if picture is None:
        found, size = STONES if len(position.piles) == 1 else SQUARES, 0
    elif sum(position.piles) == 1 and not (position.last_wins or position.is_over()):
        found, size = _THE_BOMB, 0
    elif picture.shape in (Shape.BUNDLES, Shape.SHADOWS):
        numbers = [
            sum(it.marbles for it in picture.groups if it.pile == pile)
            for pile in range(len(position.piles))
        ]
        found, size = _TEAMS if picture.tie_size > 2 else _BY_SHAPE[picture.shape], picture.tie_size
        found = _THE_END if is_endgame(numbers, size, position.last_wins) else found
    else:
        found, size = (
            _BY_SHAPE[picture.shape],
            max((it.capacity for it in picture.groups), default=0),
        )
    return Captions(*(say(it, size=size, left=sizes(position.piles)) for it in found))


def on_leaving(left: Position, is_on_places: bool = False) -> tuple[str, bool]:
    """What to say of leaving this position, and whether it is safe."""
    if left.is_over():
        return "That wins the gem!" if left.last_wins else "That sets off the bomb!", left.last_wins
    words = captions(left, is_on_places)
    if left.is_winning():
        return say("A trap! {reason}", reason=words.trap), False
    return say("Safe! {reason}", reason=words.safe), True


def on_facing(position: Position, is_on_places: bool, is_seen: bool) -> str:
    """What to do in a position that is not over. If its picture is not seen, the move is gold."""
    move = position.winning_move()
    if move is None:
        reason = captions(position, is_on_places).safe if is_seen else "They left a safe place."
        has_hope = any(not position.play(it).is_over() for it in position.legal_moves())
        hope = "{reason} Take a little, and hope." if has_hope else "{reason} There is no way out."
        return say(hope, reason=reason)
    if is_seen:
        return captions(position, is_on_places).idea
    left = position.play(move)
    return say(
        "Take the gold marbles. {reason}",
        reason="That wins." if left.is_over() else captions(left).unseen,
    )
