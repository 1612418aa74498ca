"""How sentences are made. Each is whole, with named fields, so that it can be translated."""

from collections.abc import Iterable, Sequence


def say(sentence: str, /, **fields: object) -> str:
    """The sentence with its fields filled in."""
    return sentence.format_map(fields)


def say_counted(count: int, one: str, many: str, /, **fields: object) -> str:
    """The sentence that suits the count, which is also its field `count`."""
    return say(one if count == 1 else many, count=count, **fields)


def listed(items: Iterable[object], form: str = "{others} or {last}") -> str:
    """`a`, `a or b`, `a, b or c`."""
    *others, last = map(str, items)
    return say(form, others=sizes(others), last=last) if others else last


def all_of(items: Iterable[object]) -> str:
    """`a, b and c`."""
    return listed(items, "{others} and {last}")


def amounts(takes: Sequence[int]) -> str:
    """`1, 2 or 3` for a few amounts, `1 to 23` for a long run."""
    if isinstance(takes, range) and len(takes) > 3:
        return say("{least} to {most}", least=takes[0], most=takes[-1])
    return listed(takes)


def from_piles(move: Sequence[int]) -> str:
    """`3` where there is one pile, else `2 from the 1st pile and 2 from the 3rd pile`."""
    if len(move) == 1:
        return str(move[0])
    if len(move) - move.count(0) > 3:
        return say("{takes} from the piles in turn", takes=sizes(move))
    takes = ((take, ordinal(pile + 1)) for pile, take in enumerate(move) if take)
    return all_of(say("{take} from the {nth} pile", take=take, nth=nth) for take, nth in takes)


def ordinal(number: int) -> str:
    """`1st`. Beside piles that show their sizes, "pile 3" would be taken for a size."""
    forms = {1: "{number}st", 2: "{number}nd", 3: "{number}rd"}
    return say(forms.get(number % 10 * (number // 10 != 1), "{number}th"), number=number)


def sizes(piles: Iterable[object]) -> str:
    """`1, 8`: with spaces alone, that is too easily read as 18."""
    return ", ".join(map(str, piles))


def spaced(piles: Iterable[object]) -> str:
    """`1 3 5 7`."""
    return " ".join(map(str, piles))
