"""Each family's trick as a diagram of plain data."""

from typing import NamedTuple

from nimgame.coach.columns import is_endgame, powers_up_to
from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.any_amount import AnyAmount
from nimgame.engine.rules.fibonacci import Fibonacci, fibonacci_parts
from nimgame.engine.rules.grundy import GrundyRule
from nimgame.engine.rules.half import Half
from nimgame.engine.rules.moore import Moore
from nimgame.engine.rules.up_to import UpTo
from nimgame.engine.rules.wythoff import Wythoff, partner


class Groups(NamedTuple):
    """One pile counted out in groups. It is safe if there is nothing extra."""

    size: int
    aside: int
    groups: int
    extra: int
    room: int
    """How many marbles to make room for."""


class Ladder(NamedTuple):
    """One pile among the rising sizes that are safe."""

    rungs: tuple[int, ...]
    pile: int


class Strip(NamedTuple):
    """One pile in a run of sizes, some of them safe."""

    sizes: range
    safe: frozenset[int]
    pile: int


class Column(NamedTuple):
    """A power of two, which of the rows hold it, and whether that many is right."""

    size: int
    held: tuple[bool, ...]
    label: str
    right: bool


class Columns(NamedTuple):
    """Piles, or else their values, in binary. They are safe if every column is right."""

    piles: tuple[int, ...]
    values: tuple[int, ...] | None
    columns: tuple[Column, ...]


class Grid(NamedTuple):
    """Two piles as a point among the safe pairs, on a grid from (0, 0) to the corner."""

    corner: tuple[int, ...]
    safe: frozenset[tuple[int, int]]
    piles: tuple[int, ...]


class Sum(NamedTuple):
    """One pile in falling parts. It is safe if the smallest is over the limit."""

    aside: int
    parts: tuple[int, ...]
    limit: int


Diagram = Groups | Ladder | Strip | Columns | Grid | Sum


def diagram(position: Position, left: Position) -> Diagram | None:
    """The picture of `left`, which is the position itself or what a move from it leaves."""
    rule, wins, pile, now = rule_of(position), position.last_wins, position.piles[0], left.piles[0]
    aside = min(now, int(not wins))
    match rule:
        case AnyAmount() | Moore():
            return _columns(position.piles, left.piles, left, rule.piles_per_move + 1, False)
        case GrundyRule() if len(position.piles) > 1:
            before, after = (tuple(map(rule.value, it.piles)) for it in (position, left))
            return _columns(before, after, left, 2, True)
        case UpTo():
            return Groups(rule.most + 1, aside, *divmod(now - aside, rule.most + 1), room=pile)
        case Half():
            rungs = [2 if wins else 1]
            while len(rungs) < 4 or rungs[-1] < pile:
                rungs.append(2 * rungs[-1] + 1)
            return Ladder(tuple(rungs), now)
        case GrundyRule():
            sizes = range(max(0, pile // 10 * 10 - 30), pile + 1)
            return Strip(
                sizes,
                frozenset(it for it in sizes if rule.value(it) != wins and rule.value(it) < 2),
                now,
            )
        case Fibonacci():
            return Sum(aside, tuple(fibonacci_parts(now - aside)), left.limit or 0)
        case Wythoff():
            pairs = ((row, partner(row, wins)) for row in range(pile + 1))
            safe = frozenset(it for it in pairs if it[1] <= position.piles[1])
            return Grid(position.piles, safe, left.piles)
    return None


def _columns(
    before: tuple[int, ...], shown: tuple[int, ...], left: Position, group: int, are_values: bool
) -> Columns:
    columns, endgame = [], is_endgame(shown, group, left.last_wins)
    for size in powers_up_to(max(*before, *shown)):
        count = sum(held := tuple(bool(number & size) for number in shown))
        label = ("even", "odd")[count % 2] if group == 2 else str(count)
        columns.append(Column(size, held, label, count % group == (endgame and size == 1)))
    return Columns(left.piles, shown if are_values else None, tuple(columns))
