"""How a rule explains a position: in words, and in one of a few kinds of diagram.

A position is *safe* if the player who leaves it can force a win.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from nimgame.engine.position import Position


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


class Explanation(NamedTuple):
    """What a rule has to say of a position that is not over."""

    idea: str
    """How to find a winning move, if there is one."""
    reason: str
    """Why the position is safe, or why it is not."""
    diagram: Callable[[Position], Diagram] | None = None
    """Draws the position, or one that a move from it leaves, to the same scale."""
