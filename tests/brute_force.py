"""The rules written out a second time and solved by search, sharing no code with the engine."""

from functools import cache
from itertools import product

from nimgame import Position
from nimgame.engine.rules import examples, read_rule

# Each registered family comes in by its example; the rest are numbers with their own corner cases.
RULES = [
    *examples(),
    *["upto:1", "upto:2", "upto:5", "set:2", "set:2,5", "set:3,4,7", "moore:1", "moore:3"],
]
LARGEST_BY_PILE_COUNT = {1: 70, 2: 15, 3: 6, 4: 3, 5: 2}


@cache
def name_and_numbers(rule):
    name, _, numbers = rule.partition(":")
    return name, [int(number) for number in numbers.split(",") if number]


def allows(rule, piles, limit, move):
    """Whether a move that fits inside the piles is legal."""
    name, numbers = name_and_numbers(rule)
    taken = [(pile, take) for pile, take in zip(piles, move, strict=True) if take]
    if name == "moore":
        return 1 <= len(taken) <= numbers[0]
    if name == "wythoff":
        return len({take for _, take in taken}) == 1
    if name not in ("half", "upto", "any", "set", "fibonacci"):
        # A family that is not restated here is trusted for its moves, and checked for its solver.
        return move in Position(piles, rule, limit=limit).legal_moves()
    if len(taken) != 1:
        return False
    ((pile, take),) = taken
    return {
        "half": lambda: 2 * take <= pile or pile == 1,
        "upto": lambda: take <= numbers[0],
        "any": lambda: True,
        "set": lambda: take in numbers,
        "fibonacci": lambda: take <= limit,
    }[name]()


@cache
def moves(rule, piles, limit):
    every_take = product(*(range(pile + 1) for pile in piles))
    return [move for move in every_take if allows(rule, piles, limit, move)]


def after(piles, limit, move):
    left = tuple(pile - take for pile, take in zip(piles, move, strict=True))
    return left, None if limit is None else min(2 * move[0], left[0])


@cache
def wins(rule, last_wins, piles, limit):
    options = moves(rule, piles, limit)
    if not options:
        return not last_wins
    return any(not wins(rule, last_wins, *after(piles, limit, move)) for move in options)


def can_win(position):
    return wins(position.rule, position.last_wins, position.piles, position.limit)


def legal_moves(position):
    return moves(position.rule, position.piles, position.limit)


@cache
def small_positions(rule, last_wins):
    """Every small position of the rule, with every limit where it has one."""
    found = []
    for count, largest in LARGEST_BY_PILE_COUNT.items():
        if read_rule(rule).pile_count not in (None, count):
            continue
        for piles in product(range(largest + 1), repeat=count):
            found.append(Position(piles, rule, last_wins))
            if found[-1].limit:
                limits = range(1, piles[0] + 1)
                found += [Position(piles, rule, last_wins, limit=limit) for limit in limits]
    return found


@cache
def winning_moves(position):
    rule, piles, limit = position.rule, position.piles, position.limit
    moves = legal_moves(position)
    return {it for it in moves if not wins(rule, position.last_wins, *after(piles, limit, it))}
