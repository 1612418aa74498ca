"""A pupil who does just what the coach's words say, knowing nothing else of Nim."""

import re
from functools import cache
from itertools import count

from nimgame import Position
from tests import brute_force


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


@cache
def searched_value(rule, pile):
    reachable = {
        searched_value(rule, pile - take) for (take,) in brute_force.moves(rule, (pile,), None)
    }
    return next(value for value in count() if value not in reachable)


def worded_value(text, rule, pile):
    if found := re.search(r"left over after groups of (\d+)", text):
        return pile % int(found[1])
    if "An even pile's value is half of it, but 2 has value 0" in text:
        assert "An odd pile has the value of its smaller half, and 1 has value 1" in text
        if pile in (1, 2):
            return 2 - pile
        return worded_value(text, rule, pile // 2) if pile % 2 else pile // 2
    assert "the first of 0, 1, 2, … that no take can change its value to" in text
    return searched_value(rule, pile)


def is_right_count(phrase, how_many):
    if found := re.search(r"an (even|odd) number", phrase):
        return how_many % 2 == (found[1] == "odd")
    found = re.search(r"whole groups of (\d+)( and 1 more)?", phrase)
    return how_many % int(found[1]) == bool(found[2])


def approves(idea: str, before: Position, after: Position) -> bool:
    """Whether the move between the positions does as the idea says."""
    left = after.piles
    if "value" in idea:
        stated = numbers(re.search(r"The values are (.*?)\.", idea)[1])
        assert stated == [searched_value(before.rule, pile) for pile in before.piles]
        left = [worded_value(idea, before.rule, pile) for pile in left]
    if "you can end the game now" in idea:
        return after.is_over()
    if "leave just that one" in idea:
        return sum(left) == 1
    if found := re.search(r"Leave only \w+ of 1 or 0, with (.*)", idea):
        return max(left) <= 1 and is_right_count(found[1], sum(left))
    if found := re.search(r"Split each \w+ into (\d+)s.*largest first\. Leave (.*)", idea):
        sizes = [1 << shift for shift in range(max(int(found[1]), *left).bit_length())]
        return all(is_right_count(found[2], sum(bool(it & size) for it in left)) for size in sizes)
    if found := re.match(r"Leave (whole groups[^.]*)", idea):
        return is_right_count(found[1], left[0])
    if found := re.match(r"Leave a number on the ladder (.*) and so on.*double.*plus 1", idea):
        rungs = numbers(found[1])
        assert rungs[1:] == [2 * rung + 1 for rung in rungs[:-1]]
        return left[0] in rungs
    if found := re.match(r"Leave a safe number, such as (.*?)\.", idea):
        assert not any(
            brute_force.wins(before.rule, before.last_wins, (it,), None) for it in numbers(found[1])
        )
        return left[0] in numbers(found[1])
    if idea.startswith("Leave a safe pair, in either order"):
        pairs = [tuple(numbers(pair)) for pair in re.findall(r"\(.*?\)", idea)]
        assert not any(brute_force.wins("wythoff", before.last_wins, it, None) for it in pairs)
        return tuple(sorted(left)) in pairs
    found = re.search(
        r"(\d+) into Fibonacci numbers, largest first: (.*)\. Take the smallest", idea
    )
    assert sum(numbers(found[2])) == int(found[1]) == before.piles[0] - ("Set 1 aside" in idea)
    return before.piles[0] - left[0] == min(numbers(found[2]))


def sounds_safe(reason: str) -> bool:
    """Whether a reason says that the position is one to leave."""
    unsafe = r"\bnot\b|One move can now|within the limit|which loses"
    return not re.search(unsafe, reason)


def move_in(text, position):
    """The move that a hint names."""
    said = re.search(r"[Tt]ak(?:e|ing) (\d.*?)(?:, leaving|\.)", text)[1]
    if "from pile" not in said:
        return tuple(numbers(said))
    takes = {int(pile): int(take) for take, pile in re.findall(r"(\d+) from pile (\d+)", said)}
    return tuple(takes.get(pile + 1, 0) for pile in range(len(position.piles)))
