"""Small pieces of English that every front end needs."""

from collections.abc import Iterable, Sequence


def counted(count: int, noun: str) -> str:
    """`1 marble`, `2 marbles`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object], conjunction: str = "or") -> str:
    """`a`, `a or b`, `a, b or c`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def amounts(takes: Sequence[int]) -> str:
    """`1, 2 or 3` for a few amounts, `1 to 23` for a long run."""
    if isinstance(takes, range) and len(takes) > 3:
        return f"{takes[0]} to {takes[-1]}"
    return listed(takes)


def from_piles(move: Sequence[int]) -> str:
    """`3` where there is one pile, else `2 from the 1st pile and 2 from the 3rd pile`."""
    if len(move) == 1:
        return str(move[0])
    if len(move) - move.count(0) > 3:
        return f"{sizes(move)} from the piles in turn"
    return listed(
        (f"{take} from {nth_pile(pile)}" for pile, take in enumerate(move) if take), "and"
    )


def nth_pile(index: int) -> str:
    """`the 1st pile`. Beside piles that show their sizes, "pile 3" would be taken for a size."""
    number = index + 1
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10 * (number // 10 != 1), "th")
    return f"the {number}{suffix} pile"


def sizes(piles: Iterable[int]) -> str:
    """`1, 8`: with spaces alone, that is too easily read as 18."""
    return ", ".join(map(str, piles))


def spaced(piles: Iterable[object]) -> str:
    """`1 3 5 7`."""
    return " ".join(map(str, piles))
