"""The rules written out a second time and solved by search, sharing no code with the engine."""

from functools import cache
from itertools import product

from nimgame import Position
from nimgame.engine.rules import examples, read_rule

# Each registered family comes in by its example; the rest are numbers with their own corner cases.
RULES = [
    *examples(),
    *["upto:1", "upto:2", "upto:5", "set:2", "set:2,5", "set:3,4,7", "moore:1", "moore:3"],
    *["row:2", "row:1,3,4", "ring:2,3", "divisors+any", "primes+divisors+half", "squares+powers"],
]
LARGEST_BY_PILE_COUNT = {1: 70, 2: 15, 3: 6, 4: 3, 5: 2}


@cache
def name_and_numbers(rule):
    name, _, numbers = rule.partition(":")
    return name, [int(number) for number in numbers.split(",") if number]


def is_placed(rule):
    return rule.startswith(("row", "ring", "split"))


def placed_moves(rule, piles):
    name, amounts = name_and_numbers(rule)
    for index, pile in enumerate(piles):
        for before, take in product(range(pile), amounts or [0]):
            rest = pile - before - take
            if {"row": rest >= 0, "ring": take <= pile, "split": 0 < before != rest}[name]:
                yield index, before, take


def allows(rule, piles, limit, move):
    """Whether a move that fits inside the piles is legal."""
    if is_placed(rule):
        return move in moves(rule, piles, limit)
    if "+" in rule:
        taken = [index for index, take in enumerate(move) if take]
        own = ((rule.split("+")[index], (piles[index],), None, (move[index],)) for index in taken)
        return len(taken) == 1 and allows(*next(own))
    name, numbers = name_and_numbers(rule)
    taken = [(pile, take) for pile, take in zip(piles, move, strict=True) if take]
    if name == "moore":
        return 1 <= len(taken) <= numbers[0]
    if name == "wythoff":
        return len({take for _, take in taken}) == 1
    pile, take = taken[0] if taken else (0, 0)
    from_one_pile = {
        "half": lambda: 2 * take <= pile or pile == 1,
        "upto": lambda: take <= numbers[0],
        "any": lambda: True,
        "set": lambda: take in numbers,
        "fibonacci": lambda: take <= limit,
        "squares": lambda: any(root * root == take for root in range(take + 1)),
        "primes": lambda: sum(take % factor == 0 for factor in range(1, take + 1)) == 2,
        "powers": lambda: f"{take:b}".count("1") == 1,
        "divisors": lambda: take < pile and pile % take == 0,
    }
    if name not in from_one_pile:
        # A family that is not restated here is trusted for its moves, and checked for its solver.
        return move in Position(piles, rule, limit=limit).legal_moves()
    return len(taken) == 1 and from_one_pile[name]()


@cache
def moves(rule, piles, limit):
    if is_placed(rule):
        return [*placed_moves(rule, piles)]
    every_take = product(*(range(pile + 1) for pile in piles))
    return [move for move in every_take if allows(rule, piles, limit, move)]


def after(rule, piles, limit, move):
    """The rule, the piles and the limit that a move leaves."""
    if is_placed(rule):
        index, before, take = move
        parts = before, piles[index] - before - take
        parts = [sum(parts)] if rule.startswith("ring") else parts
        left = (*piles[:index], *(part for part in parts if part), *piles[index + 1 :])
        return rule.replace("ring", "row"), left if sum(left) else (0,), None
    left = tuple(pile - take for pile, take in zip(piles, move, strict=True))
    return rule, left, None if limit is None else min(2 * move[0], left[0])


@cache
def wins(last_wins, rule, piles, limit):
    if is_placed(rule) and piles != (rows := tuple(sorted(piles))):
        return wins(last_wins, rule, rows, limit)
    options = moves(rule, piles, limit)
    if not options:
        return not last_wins
    return any(not wins(last_wins, *after(rule, piles, limit, move)) for move in options)


def can_win(position):
    return wins(position.last_wins, position.rule, position.piles, position.limit)


def legal_moves(position):
    return moves(position.rule, position.piles, position.limit)


@cache
def small_positions(rule, last_wins):
    """Every small position of the rule, with every limit where it has one."""
    found = []
    for count, largest in LARGEST_BY_PILE_COUNT.items():
        if read_rule(rule).pile_count not in (None, count):
            continue
        # A search of rows grows too fast for long ones.
        largest = {1: 20, 2: 9}.get(count, largest) if is_placed(rule) else largest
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
    return {it for it in moves if not wins(position.last_wins, *after(rule, piles, limit, it))}
