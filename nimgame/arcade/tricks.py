"""The rules that Endless and Today set, by level, and the boards on which each is a fair test."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from functools import cache
from itertools import chain, combinations, product
from operator import add
from typing import NamedTuple
from zlib import crc32

from nimgame.arcade.characters import ROBOT_NAMED, Character
from nimgame.engine.position import Position
from nimgame.engine.rules import read_rule
from nimgame.engine.rules.base import Dice, Piles, PlacedMove, State
from nimgame.engine.rules.grundy import GrundyRule
from nimgame.match.presets import rule_taking
from nimgame.match.setup import ENDINGS, read_ending, read_size

MOST_MOVES = 12
"""How many moves a player may need in one game."""
_LONGEST_PERIOD, _LARGEST_PILE, _LARGEST_WITHOUT_A_PERIOD = 12, 48, 30
_BEST_GUESS = 0.1


class Kind(Enum):
    """How a trick is found, and so how it is pictured."""

    NUMBERS = auto()
    """One pile, whose safe numbers are worked out from 0."""
    MIRROR = auto()
    SHADOWS = auto()
    """Several piles or parts, each of which plays like a pile of ordinary Nim."""


class Trick(NamedTuple):
    """A rule and an ending, on so many piles."""

    rule: str
    last_wins: bool = True
    pile_count: int = 1

    @property
    def name(self) -> str:
        """What it is saved under, such as `set:1,3,4/wins/1`."""
        return f"{self.rule}/{ENDINGS[self.last_wins]}/{self.pile_count}"

    @classmethod
    @cache
    def named(cls, name: str) -> "Trick":
        """The trick with this name. Raises ValueError if there is none."""
        rule, ending, count = name.split("/")
        trick = cls(read_rule(rule).text, read_ending(ending), read_size(count, 1, 3))
        if not isinstance(read_rule(rule), GrundyRule):
            raise ValueError("its piles have no values")
        trick.position([1] * trick.pile_count)
        return trick

    @property
    def kind(self) -> Kind:
        """How it is found."""
        rule = read_rule(self.rule)
        if self.pile_count > 1 or rule.splits:
            return Kind.SHADOWS
        return Kind.MIRROR if rule.move_type is PlacedMove else Kind.NUMBERS

    @property
    def robot(self) -> Character:
        """The robot that guards it, which is always the same one."""
        robots = [*ROBOT_NAMED.values()]
        return robots[crc32(self.name.encode()) % len(robots)]

    @property
    def parts(self) -> list[GrundyRule]:
        """The rule of each pile."""
        rule = read_rule(self.rule)
        assert isinstance(rule, GrundyRule)
        return [rule.of_pile(pile) for pile in range(self.pile_count)]

    @property
    def pattern(self) -> object:
        """A value that two tricks share if whoever knows one has nothing to find in the other."""
        return _pattern_of(self)

    def position(self, piles: Sequence[int]) -> Position:
        """These piles, under its rule and ending."""
        return Position(piles, self.rule, self.last_wins)


@cache
def _pattern_of(trick: Trick) -> object:
    if trick.kind is Kind.NUMBERS:
        return safe_numbers(trick)
    if trick.kind is Kind.MIRROR:
        return read_rule(trick.rule).name
    return trick.last_wins, *sorted(tuple(map(part.value, range(11))) for part in trick.parts)


@cache
def safe_numbers(trick: Trick) -> tuple[bool, ...]:
    """For each size of one pile, from 0, whether it is safe to leave."""
    rule, sizes = read_rule(trick.rule), range(_LARGEST_PILE + 1)
    return tuple(not rule.is_winning(State((size,), trick.last_wins)) for size in sizes)


@cache
def repetition(trick: Trick) -> tuple[int, int]:
    """The period of the safe numbers and the size from which it holds; or zeros for no period."""
    safe = safe_numbers(trick)
    tries = product(range(1, _LONGEST_PERIOD + 1), range(6))
    return next(((step, at) for step, at in tries if safe[at:-step] == safe[at + step :]), (0, 0))


def _chances_of_guessing(trick: Trick) -> list[float]:
    """For each size of one pile: the best chance of taking the least, the most, or at random.

    The guesser is given the side that can win. The robot moves at random until it can win.
    """
    rule, safe = read_rule(trick.rule), safe_numbers(trick)
    options = [[size - take for take in rule.takes(size, None)] for size in range(len(safe))]
    best = [0.0] * len(safe)
    for habit in slice(1), slice(-1, None), slice(None):
        chances: list[float] = []
        for size, left in enumerate(options):
            # From a safe size it is the robot's move, and from a trap the guesser's.
            left = left if safe[size] else left[habit]
            kept = [chances[after] * (safe[after] != safe[size]) for after in left]
            chances.append(sum(kept) / len(kept) if kept else 1)
        best = [*map(max, best, chances)]
    return best


@cache
def boards_of(trick: Trick) -> list[Piles]:
    """The boards that are too big to guess, and take no more than about `MOST_MOVES`."""
    if trick.kind is Kind.NUMBERS:
        safe, chances = safe_numbers(trick), _chances_of_guessing(trick)
        period, _ = repetition(trick)
        largest = _LARGEST_PILE if period > 2 else _LARGEST_WITHOUT_A_PERIOD
        usual = 8 + 3 * period if period > 2 else largest
        # Against perfect play, each move of the player's or the reply to it stops on a safe number.
        sizes = [size for size in range(13, largest + 1) if sum(safe[:size]) <= MOST_MOVES]
        sizes = [size for size in sizes if chances[size] < _BEST_GUESS]
        sizes.sort(key=lambda size: abs(size - usual))
        # With boards of one side only, who should start would be known before the trick.
        seconds, firsts = ([size for size in sizes if safe[size] == side] for side in (True, False))
        is_fair = (seconds and firsts) or period <= 2
        return [(size,) for size in seconds[:3] + firsts[:6]] if is_fair else []
    if trick.pile_count == 1:
        least = 13 if trick.kind is Kind.SHADOWS else 7 + 6 * read_rule(trick.rule).smallest_pile
        return [(size,) for size in range(least, least + 8)]
    # A pile whose least take is 2 lasts only half as long, so it can be larger.
    extra = [(part.smallest_pile - 1) * 12 // trick.pile_count for part in trick.parts]
    boards = product(range(8, 21) if trick.pile_count == 2 else range(6, 12), repeat=len(extra))
    longest = 2 * MOST_MOVES + 4
    larger = (tuple(map(add, piles, extra)) for piles in boards if 0 <= longest - sum(piles) < 4)
    return [piles for piles in larger if not _can_be_copied(trick, piles)]


def _can_be_copied(trick: Trick, piles: Piles) -> bool:
    """Whether two piles are equal or, under one rule, can be made so by the first move."""
    rule, gap = trick.parts[0], max(piles) - min(piles)
    is_in_reach = {*trick.parts} == {rule} and gap in rule.takes(max(piles), None)
    return is_in_reach or len({*piles}) < len(piles)


def board_for(trick: Trick, dice: Dice, losses: int) -> Position:
    """The board to play after so many losses. While others are left, none comes twice."""
    unused: list[Position] = []
    for _ in range(losses + 1):
        unused = unused or [
            *map(trick.position, boards_of(trick) or [(_LARGEST_WITHOUT_A_PERIOD,)])
        ]
        # Left to chance, so few are won by moving second that "I start" would need no thought.
        should_start = dice.randint(0, 1) > 0
        board = dice.choice(
            [each for each in unused if each.is_winning() == should_start] or unused
        )
        unused.remove(board)
    return board


def small_board(real: Position, dice: Dice) -> Position:
    """A board to practise on, with piles of at most half the real ones."""
    rule = read_rule(real.rule)
    piles = (
        dice.randint(min(rule.of_pile(index).smallest_pile + 3, pile // 2), pile // 2)
        for index, pile in enumerate(real.piles)
    )
    small = Position(piles, real.rule, real.last_wins)
    return small_board(real, dice) if small.is_over() else small


def _sets(least: range, most: int) -> list[str]:
    """The rules that take one of a few amounts, whose least lies in a range."""
    every = chain(*(combinations(range(1, most + 1), size) for size in (2, 3, 4)))
    return [rule_taking(amounts).text for amounts in every if amounts[0] in least]


class Level(NamedTuple):
    """Tricks of like difficulty."""

    rules: Sequence[str]
    endings: Sequence[bool] = (True,)
    periods: range | None = None
    """If given, the safe numbers must repeat from 0 with one of these periods."""
    pile_count: int = 1

    @property
    def tricks(self) -> list[Trick]:
        """Each rule with each ending, whether or not that suits the level."""
        return [
            # A split makes its own second pile.
            Trick(rule, last_wins, 1 if rule == "split" else self.pile_count)
            for rule, last_wins in product(self.rules, self.endings)
        ]

    def suits(self, trick: Trick) -> bool:
        """Whether one of its tricks is a fair test of this difficulty."""
        if self.periods and repetition(trick) not in product(self.periods, [0]):
            return False
        return len(boards_of(trick)) >= 3


# With an odd amount and an even one, the middle of any row can be taken.
_MIRRORED = "1,2 1,2,3 1,4 2,3 1,2,4 1,3,4"
# Sets under which two piles are rarely balanced by chance.
_SETS = "1,3,4 1,4,5 1,2,6 1,3,4,5 1,2,4,6 1,2,5,6 2,3,5 2,4,5 2,3,4"


@cache
def levels() -> Sequence[Level]:
    """The levels, easiest first."""
    one, more, either = range(1, 2), range(2, 5), (True, False)
    mirrored = [f"{shape}:{takes}" for shape in ("row", "ring") for takes in _MIRRORED.split()]
    simple = [f"upto:{most}" for most in range(2, 6)]
    sets = [f"set:{takes}" for takes in _SETS.split()]
    parts = [*simple[:3], *sets, "half"]
    pairs = ["+".join(rules) for rules in combinations(parts, 2)]
    triples = ["+".join(rules) for rules in combinations([*parts, "squares"], 3)]
    return (
        Level(_sets(one, 5) + simple[3:], periods=range(3, 7)),
        Level(_sets(one, 6) + simple[3:], (False,), range(3, 7)),
        Level(_sets(one, 7), either, range(7, 9)),
        Level(_sets(more, 7), either, range(4, 9)),
        Level(_sets(range(1, 5), 9), either, range(9, _LONGEST_PERIOD + 1)),
        Level(mirrored),
        Level(["divisors", "half", "primes"], either),
        Level(simple, pile_count=2),
        Level(sets, pile_count=2),
        Level(simple + sets, (False,), pile_count=2),
        Level([*pairs, "split"], pile_count=2),
        Level(triples, pile_count=3),
        Level(triples, (False,), pile_count=3),
    )


def draw(
    level: int, dice: Dice, met: Collection[Trick] = (), cracked: Collection[Trick] = ()
) -> Trick:
    """A trick of this level, from 0, whose pattern is not that of one that was `met`.

    If all of those are `cracked` it is a new one of the next level, should that have any. A level
    with no pattern left gives way to those above it, and then to those below.
    """
    patterns, every = {trick.pattern for trick in met}, levels()
    level = min(level, len(every) - 1)
    wishes = [(each, cracked) for each in every[level : level + 2]]
    wishes += [(each, ()) for each in (*every[level:], *every[:level][::-1])]
    for each, unwanted in wishes:
        tricks = [trick for trick in each.tricks if trick not in unwanted]
        while tricks:
            trick = tricks.pop(dice.randint(0, len(tricks) - 1))
            if trick.pattern not in patterns and each.suits(trick):
                return trick
    # After some hundreds of rounds, every pattern has been met.
    return draw(level, dice)
