"""Counting binary columns, of the piles themselves or of their values."""

from collections.abc import Sequence
from typing import NamedTuple

from nimgame.engine.wording import all_of, listed, say, spaced


class Sentences(NamedTuple):
    """`right` is a field for the counts that are wanted, and `sizes` for the powers of two."""

    split: str
    one_is_wrong: str
    all_are_right: str
    leave_ones: str
    can_leave_ones: str
    ones_are_wrong: str
    ones_are_right: str


OF_PILES = Sentences(
    "Split each pile into {sizes}, largest first. Make the count of each size {right}.",
    "With the piles split into {sizes}, the count of {wrong}s is not {right}.",
    "With the piles split into {sizes}, the count of each size is {right}.",
    "Leave no pile above 1, and make the count of ones {right}.",
    "One move can now leave no pile above 1, with the count of ones {right}.",
    "No pile is above 1, and the count of ones is not {right}.",
    "No pile is above 1, and the count of ones is {right}.",
)
OF_VALUES = Sentences(
    "Split each value into {sizes}, largest first. Make the count of each size {right}.",
    "With the values split into {sizes}, the count of {wrong}s is not {right}.",
    "With the values split into {sizes}, the count of each size is {right}.",
    "Leave no value above 1, and make the count of ones {right}.",
    "One move can now leave no value above 1, with the count of ones {right}.",
    "No value is above 1, and the count of ones is not {right}.",
    "No value is above 1, and the count of ones is {right}.",
)


def is_endgame(numbers: Sequence[int], group: int, last_wins: bool) -> bool:
    """Whether the last marble loses, and one move can leave no number above 1."""
    return not last_wins and sum(number > 1 for number in numbers) < group


def powers_up_to(largest: int) -> list[int]:
    """…, 4, 2, 1."""
    return [1 << shift for shift in reversed(range(max(1, largest.bit_length())))]


def in_words(
    words: Sentences, numbers: Sequence[int], group: int, last_wins: bool
) -> tuple[str, str]:
    """The idea and the reason. Each column needs a multiple of `group`, the last 1s one more."""
    spare, sizes = is_endgame(numbers, group, last_wins), powers_up_to(max(numbers))
    counts = {size: sum(bool(number & size) for number in numbers) for size in sizes}
    wrong = [size for size, count in counts.items() if count % group != (spare and size == 1)]
    if spare or max(numbers) <= 1:
        idea = spaced(["Near the end, change plan."] * spare + [words.leave_ones])
        reason = words.ones_are_wrong if wrong else words.ones_are_right
        reason = words.can_leave_ones if max(numbers) > 1 else reason
    else:
        idea = words.split
        reason = words.one_is_wrong if wrong else words.all_are_right
    names = [say("{size}s", size=size) for size in sizes]
    fields = {
        "right": ("even", "odd")[spare]
        if group == 2
        else listed(range(spare, len(numbers) + 1, group)),
        "sizes": all_of(names if len(names) <= 4 else [*names[:2], f"… {names[-2]}", names[-1]]),
        "wrong": max(wrong, default=0),
    }
    return say(idea, **fields), say(reason, **fields)
