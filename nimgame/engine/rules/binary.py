"""The explanation that counts binary columns, of the piles themselves or of their values."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from nimgame.engine.explanation import Column, Columns, Explanation
from nimgame.engine.wording import listed

if TYPE_CHECKING:
    from nimgame.engine.position import Position


def explain_columns(
    position: Position, group: int = 2, value: Callable[[int], int] | None = None
) -> Explanation:
    """Each column must hold a multiple of `group`, but for the 1s at the end of a game."""

    def numbers_of(it: Position) -> tuple[int, ...]:
        return tuple(map(value, it.piles)) if value else it.piles

    def diagram(left: Position) -> Columns:
        shown = numbers_of(left)
        columns = _columns(shown, max(*shown, *numbers), group, left.last_wins)
        return Columns(left.piles, shown if value else None, columns)

    numbers = numbers_of(position)
    columns = _columns(numbers, max(numbers), group, position.last_wins)
    wrong = [f"{column.size}s" for column in columns if not column.right]
    noun = "value" if value else "pile"
    if (flipped := _is_endgame(numbers, group, position.last_wins)) or max(numbers) <= 1:
        ones = _count_of("1s", group, remainder=flipped)
        idea = f"Leave only {noun}s of 1 or 0, with {ones}."
        if flipped:
            idea = f"Near the end, the usual rule changes. {idea}"
        if max(numbers) > 1:
            reason = f"One move can now leave only {noun}s of 1 or 0, with {ones}."
        else:
            reason = f"Every {noun} is 1 or 0, {'but not ' * bool(wrong)}with {ones}."
    else:
        each, sizes = _count_of("each size", group), _sizes_in_words(columns)
        idea = f"Split each {noun} into {sizes}, largest first. Leave {each}."
        found = f"do not have {_count_of(wrong[0], group)}" if wrong else f"have {each}"
        reason = f"Split into {sizes}, the {noun}s {found}."
    return Explanation(idea, reason, diagram)


def secret_of_columns(group: int, last_wins: bool) -> str:
    """Why counting columns wins."""
    why = (
        f"Any move spoils a position with {_count_of('each size', group)}, and "
        "one move can always mend it: start with the largest size that is wrong."
    )
    if last_wins:
        return f"{why} An empty board is such a position, so you get the last marble."
    few = "only one pile is" if group == 2 else f"at most {group - 1} piles are"
    ones = _count_of("1s", group, remainder=1)
    return f"{why} Once {few} above 1, change plan: leave only piles of 1 or 0, with {ones}."


def _is_endgame(numbers: Sequence[int], group: int, last_wins: bool) -> bool:
    return not last_wins and sum(number > 1 for number in numbers) < group


def _columns(
    numbers: Sequence[int], widest: int, group: int, last_wins: bool
) -> tuple[Column, ...]:
    columns, endgame = [], _is_endgame(numbers, group, last_wins)
    for shift in reversed(range(max(1, widest.bit_length()))):
        held = tuple([bool(number >> shift & 1) for number in numbers])
        count = sum(held)
        label = ("even", "odd")[count % 2] if group == 2 else str(count)
        columns.append(Column(1 << shift, held, label, count % group == (endgame and shift == 0)))
    return tuple(columns)


def _count_of(what: str, group: int, remainder: int = 0) -> str:
    if group == 2:
        return f"an {'odd' if remainder else 'even'} number of {what}"
    return (
        f"{'the ' * what[0].isdigit()}{what} in whole groups of {group}{' and 1 more' * remainder}"
    )


def _sizes_in_words(columns: Sequence[Column]) -> str:
    sizes = [f"{column.size}s" for column in columns]
    return listed(sizes, "and") if len(sizes) <= 4 else f"{sizes[0]}, {sizes[1]}, … 2s and 1s"
