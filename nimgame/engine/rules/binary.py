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

    numbers, noun = numbers_of(position), "value" if value else "pile"
    columns = _columns(numbers, max(numbers), group, position.last_wins)
    wrong = [column.size for column in columns if not column.right]
    is_endgame = _is_endgame(numbers, group, position.last_wins)
    right = _right_counts(group, int(is_endgame), len(numbers))
    if is_endgame or max(numbers) <= 1:
        idea = f"Leave no {noun} above 1, and make the count of ones {right}."
        if is_endgame:
            idea = f"Near the end, change plan. {idea}"
        if max(numbers) > 1:
            reason = f"One move can now leave no {noun} above 1, with the count of ones {right}."
        elif wrong:
            reason = f"No {noun} is above 1, and the count of ones is not {right}."
        else:
            reason = f"No {noun} is above 1, and the count of ones is {right}."
    else:
        sizes = _sizes_in_words(columns)
        idea = (
            f"Split each {noun} into {sizes}, largest first. Make the count of each size {right}."
        )
        if wrong:
            reason = (
                f"With the {noun}s split into {sizes}, the count of {wrong[0]}s is not {right}."
            )
        else:
            reason = f"With the {noun}s split into {sizes}, the count of each size is {right}."

    def diagram(left: Position) -> Columns:
        shown = numbers_of(left)
        columns = _columns(shown, max(*shown, *numbers), group, left.last_wins)
        return Columns(left.piles, shown if value else None, columns)

    return Explanation(idea, reason, diagram)


def secret_of_columns(group: int, last_wins: bool) -> str:
    """Why counting columns wins."""
    why = (
        "When every column is right, any move spoils one. When some are wrong, one move can always "
        "mend them all: start with the largest size that is wrong."
    )
    if last_wins:
        return f"{why} An empty board is right too, so you get the last marble."
    few = "only one pile is" if group == 2 else f"at most {group - 1} piles are"
    ones = _right_counts(group, remainder=1, most=8)
    return f"{why} Once {few} above 1, change plan: leave only 1s, and make their count {ones}."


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


def _right_counts(group: int, remainder: int, most: int) -> str:
    return ("even", "odd")[remainder] if group == 2 else listed(range(remainder, most + 1, group))


def _sizes_in_words(columns: Sequence[Column]) -> str:
    sizes = [f"{column.size}s" for column in columns]
    return listed(sizes, "and") if len(sizes) <= 4 else f"{sizes[0]}, {sizes[1]}, … 2s and 1s"
