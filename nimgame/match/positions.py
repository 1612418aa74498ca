"""Every position that a game's deals can lead to, or a sample of them."""

from collections.abc import Callable, Iterable
from itertools import product
from math import prod

from nimgame.engine.position import Position, after_legal, state_of
from nimgame.engine.rules.base import Rule
from nimgame.match.piles import PileSize
from nimgame.match.setup import Setup
from nimgame.players.generator import Generator

MOST = 5000
_MOST_WALKS = 10 * MOST


def positions_to_ask(setup: Setup, dice: Generator) -> tuple[list[Position], bool]:
    """The unfinished ones, smallest first, and whether those are all that there are."""
    has_limits = setup.position(it.high for it in setup.piles).limit is not None
    found, is_all = (_by_walking if has_limits else _pile_by_pile)(setup, dice)
    return sorted(found, key=lambda it: (sum(it.piles), it.piles, it.limit)), is_all


def _sizes(rule: Rule, dealt: PileSize) -> list[int]:
    """Those that one pile can come to."""
    if all(1 in rule.takes(it, None) for it in range(1, dealt.high + 1)):
        return [*range(dealt.high + 1)]
    sizes = {*range(dealt.low, dealt.high + 1)}
    for size in range(dealt.high, 0, -1):
        sizes.update(size - it for it in (rule.takes(size, None) if size in sizes else ()))
    return sorted(sizes)


def _pile_by_pile(setup: Setup, dice: Generator) -> tuple[Iterable[Position], bool]:
    sizes = [_sizes(setup.rule, it) for it in setup.piles]
    finished = prod(sum(not setup.rule.takes(it, None) for it in each) for each in sizes)
    if prod(map(len, sizes)) - finished <= MOST:
        return [it for it in map(setup.position, product(*sizes)) if not it.is_over()], True
    sample: set[Position] = set()
    while len(sample) < MOST:
        if not (drawn := setup.position(map(dice.choice, sizes))).is_over():
            sample.add(drawn)
    return sample, False


def _by_walking(setup: Setup, dice: Generator) -> tuple[Iterable[Position], bool]:
    """Where one move limits the next, a pile's size is not all of a position."""
    deals = product(*(range(it.low, it.high + 1) for it in setup.piles))
    starts = [it for it in map(setup.position, deals) if not it.is_over()]
    found, seen = [*starts], {*starts}
    for position in found:
        if len(found) > MOST:
            return _sampled(lambda: dice.choice(starts), found, setup.rule, dice), False
        later = (after_legal(position, move) for move in position.legal_moves())
        found += (new := [it for it in later if it not in seen and not it.is_over()])
        seen.update(new)
    return found, True


def _sampled(
    deal: Callable[[], Position], spare: list[Position], rule: Rule, dice: Generator
) -> list[Position]:
    """What random games come to, made up from the spare ones if that is too few."""
    met, position = {}, deal()
    for _ in range(_MOST_WALKS):
        met[position] = True
        position = after_legal(position, rule.random_move(state_of(position), dice))
        position = deal() if position.is_over() else position
    return [*dict.fromkeys([*met, *spare])][:MOST]
