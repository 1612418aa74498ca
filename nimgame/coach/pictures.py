"""Each family's trick as a picture, and each rule as a few sample takes.

A position is *safe* if whoever leaves it can force a win, and a *trap* if not.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from nimgame.coach.columns import is_endgame, powers_up_to
from nimgame.engine.position import Position, rule_of, state_of
from nimgame.engine.rules import WORDS
from nimgame.engine.rules.any_amount import AnyAmount
from nimgame.engine.rules.base import LARGEST_PILE, NO_MOVE, Piles, PlacedMove, Rule, State
from nimgame.engine.rules.divisors import Divisors
from nimgame.engine.rules.fibonacci import Fibonacci, fibonacci_parts
from nimgame.engine.rules.fixed_set import FixedSet
from nimgame.engine.rules.grundy import GrundyRule, TabledRule
from nimgame.engine.rules.half import Half
from nimgame.engine.rules.mixture import Mixture
from nimgame.engine.rules.moore import Moore
from nimgame.engine.rules.powers import Powers
from nimgame.engine.rules.ring import Ring
from nimgame.engine.rules.row import Row
from nimgame.engine.rules.split import Split
from nimgame.engine.rules.up_to import UpTo
from nimgame.engine.rules.wythoff import Wythoff


class Role(Enum):
    """What a group is to the trick. A position is safe when nothing is loose."""

    WHOLE = auto()
    LOOSE = auto()
    ASIDE = auto()
    """The one marble that is kept for the opponent, where the last one loses."""


class Shape(Enum):
    """The kinds of arrangement."""

    TRAYS = auto()
    ODD = auto()
    """Trays of two, after one marble that is kept aside."""
    ROWS = auto()
    BLOCKS = auto()
    PAIRS = auto()
    BUNDLES = auto()
    SHADOWS = auto()
    """Bundles, not of the marbles, but of the rows of ordinary Nim that the piles play like."""
    MIRROR = auto()
    """No groups, but a line with the same rows on either side, now or after the winning move."""
    RING = auto()
    """No groups: the trick begins once the ring is open."""


class Group(NamedTuple):
    """Marbles that lie together, in `capacity` places of their pile that begin at `start`."""

    marbles: int
    capacity: int
    role: Role
    pile: int = 0
    start: int = 0

    @property
    def places(self) -> range:
        """Its places in the pile, of which the last may be empty."""
        return range(self.start, self.start + self.capacity)


class Arrangement(NamedTuple):
    """Groups, in the order in which each pile's marbles fill them. The last are taken first."""

    shape: Shape
    groups: tuple[Group, ...]
    ties: tuple[tuple[Group, ...], ...] = ()
    """The bundles that belong together."""
    tie_size: int = 2
    sizes: tuple[int, ...] = ()
    """The sizes that a block or a bundle can have, as far as they matter here."""


@lru_cache(maxsize=64)
def arrangement(position: Position) -> Arrangement | None:
    """Group the marbles to show the trick. Returns None if marked places show it instead."""
    rule, pile = rule_of(position), position.piles[0]
    aside = [Group(1, 1, Role.ASIDE)] if pile and not position.last_wins else []
    rest = pile - len(aside)
    match rule:
        case _ if rule.needs_search(state_of(position)):
            return None
        case Ring():
            return Arrangement(Shape.RING, ())
        case Row() if _can_mirror(rule, position):
            return Arrangement(Shape.MIRROR, ())
        case AnyAmount() if len(position.piles) == 2 and not is_endgame(
            position.piles, 2, position.last_wins
        ):
            return _pairs(position.piles)
        case AnyAmount() | Moore():
            return _bundles(Shape.BUNDLES, position, position.piles)
        case GrundyRule() if len(position.piles) > 1 or rule.move_type is PlacedMove:
            return _bundles(Shape.SHADOWS, position, rule.values(position.piles))
        case Divisors() if position.last_wins:
            pairs = _filled(pile - 1, [2] * pile, 1)
            return Arrangement(Shape.ODD, (Group(1, 1, Role.ASIDE), *pairs) if pile else ())
        case UpTo() | Powers():
            sizes = [rule.tray] * (rest // rule.tray + 1)
            return Arrangement(Shape.TRAYS, (*aside, *_filled(rest, sizes, len(aside))))
        case Half():
            doubling = [(3 if position.last_wins else 2) << row for row in range(pile.bit_length())]
            rows = _filled(rest, [2] * position.last_wins + doubling, len(aside))
            return Arrangement(Shape.ROWS, (*aside, *rows))
        case Fibonacci():
            blocks = [*_filled(rest, fibonacci_parts(rest), len(aside))]
            if blocks and blocks[-1].marbles <= (position.limit or 0):
                blocks[-1] = blocks[-1]._replace(role=Role.LOOSE)
            every = sorted({fibonacci_parts(number)[0] for number in range(1, min(rest, 400) + 1)})
            return Arrangement(Shape.BLOCKS, (*aside, *blocks), sizes=tuple(every))
    return None


def _can_mirror(rule: Row, position: Position) -> bool:
    piles = position.play(move).piles if (move := position.winning_move()) else position.piles
    return bool(rule.open_piles(piles)) and rule.is_mirrored(piles)


def has_no_trick(position: Position) -> bool:
    """Whether the safe positions follow no pattern, and can only be worked out."""
    rule = rule_of(position)
    is_tabled = isinstance(rule, TabledRule) and not arrangement(position)
    return is_tabled or rule.needs_search(state_of(position))


def _filled(marbles: int, capacities: Sequence[int], start: int) -> Iterator[Group]:
    for capacity in capacities:
        if count := min(marbles, capacity):
            yield Group(count, capacity, Role.WHOLE if count == capacity else Role.LOOSE, 0, start)
        marbles, start = marbles - count, start + count


def _pairs(piles: Piles) -> Arrangement:
    """Two piles need no bundles: each marble has its twin in the other pile."""
    least, extra = min(piles), max(piles) - min(piles)
    twins = tuple(Group(least, least, Role.WHOLE, pile) for pile in (0, 1) if least)
    loose = [Group(extra, extra, Role.LOOSE, piles.index(max(piles)), least)] if extra else []
    return Arrangement(Shape.PAIRS, (*twins, *loose), (twins,) if twins else ())


def _bundles(shape: Shape, position: Position, numbers: Sequence[int]) -> Arrangement:
    tie_size, groups, ties = rule_of(position).piles_per_move + 1, [], []
    # Any of equal bundles could be the one left loose. Those of a pile to take from are.
    move = position.winning_move() or NO_MOVE
    order = sorted(range(len(numbers)), key=lambda pile: bool(move) and move.touches(pile))
    for size in powers_up_to(max(numbers)):
        # The larger bundles of a pile lie before it.
        bundles = [
            Group(size, size, Role.WHOLE, pile, numbers[pile] // (2 * size) * 2 * size)
            for pile in order
            if numbers[pile] & size
        ]
        if size == 1 and bundles and is_endgame(numbers, tie_size, position.last_wins):
            groups.append(bundles.pop(0)._replace(role=Role.ASIDE))
        tied = len(bundles) - len(bundles) % tie_size
        ties += [tuple(bundles[start : start + tie_size]) for start in range(0, tied, tie_size)]
        groups += bundles[:tied] + [group._replace(role=Role.LOOSE) for group in bundles[tied:]]
    groups.sort(key=lambda group: group.role is Role.LOOSE)
    return Arrangement(
        shape, tuple(groups), tuple(ties), tie_size, tuple(powers_up_to(max(numbers)))
    )


def tied(position: Position) -> list[list[range]]:
    """The places of each pile's groups, for print: without the bomb, or marbles that are extra."""
    runs: list[list[range]] = [[] for _ in position.piles]
    if (picture := arrangement(position)) and picture.shape is not Shape.SHADOWS:
        for group in sorted(picture.groups, key=lambda group: group.start):
            is_extra = picture.shape is Shape.PAIRS and group.role is Role.LOOSE
            if not (is_extra or (group.role is Role.ASIDE and len(runs) == 1)):
                runs[group.pile].append(group.places)
    return runs


@lru_cache(maxsize=8)
def safe_places(position: Position, corner: Piles) -> list[Piles]:
    """The safe places from 0 to the corner. Under a limit, only those in reach are certain."""
    rule = rule_of(position)
    if position.limit is None:
        places = product(*(range(size + 1) for size in corner))
        states = [State(place, position.last_wins) for place in places]
    else:
        states = [
            rule.after(State(position.piles, position.last_wins), move)
            for move in position.legal_moves()
        ]
    return [state.piles for state in states if not rule.is_winning(state)]


def period_of(rule: Rule) -> int:
    """After how many marbles the safe numbers repeat, or 1 if they never do."""
    if isinstance(rule, UpTo | Powers):
        return rule.tray
    return rule.period if isinstance(rule, FixedSet) else 1


class Sample(NamedTuple):
    """Rows of marbles, each with its length and how many are taken; and a sign after them."""

    rows: tuple[tuple[int, int], ...]
    sign: str = ""
    is_an_amount: bool = False
    """Whether it is one of the few amounts that the rule lists, and no mere example."""
    after: int = 0
    """How many marbles of a row lie after those that are taken."""


def samples(rule: Rule, pile_count: int, most_marbles: int = 10) -> list[Sample]:
    """The takes that show this rule at a glance. Amounts that need more marbles are numerals."""
    match rule:
        case _ if sign := WORDS[type(rule)].sign:
            return [Sample(((1, 1),), sign)]
        case Mixture():
            return []
        case Split():
            return [Sample(((2, 0),), "/"), Sample(((3, 0),))]
        case Row():
            take = min(rule.numbers[-1], 4)
            return [Sample(((take + 3, take),), after=1)]
        case UpTo() | FixedSet():
            amounts = rule.takes(LARGEST_PILE, None)
            if sum(amounts[:most_marbles]) <= most_marbles:
                return [Sample(((amount, amount),), is_an_amount=True) for amount in amounts]
            sign = f"1…{amounts[-1]}" if isinstance(rule, UpTo) else " ".join(map(str, amounts))
            return [Sample(((1, 1),), sign)]
        case Half():
            return [Sample(((6, 3),), "½")]
        case Fibonacci():
            return [Sample(((2, 2),), "→"), Sample(((4, 4),), "×2")]
        case Wythoff():
            return [Sample(((4, 3), (4, 0))), Sample(((4, 2), (4, 2)))]
    other = ((5, 2 * (rule.piles_per_move > 1)),) if pile_count > 1 else ()
    return [Sample(((5, max(rule.takes(5, None), default=0)), *other))]
