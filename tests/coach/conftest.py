"""The positions on which the coach is checked."""

import random

import pytest

from nimgame import Position
from nimgame.engine.rules import read_rule
from tests import brute_force


@pytest.fixture(
    params=[(rule, wins) for rule in brute_force.RULES for wins in (False, True)], ids=str
)
def positions(request, full):
    """All the small ones. The quick tier has the smaller, and of many piles just one order."""
    small = [it for it in brute_force.small_positions(*request.param) if not it.is_over()]
    classics = [] if read_rule(request.param[0]).pile_count else [(3, 4, 5), (1, 3, 5, 7)]
    if not full:
        small = [it for it in small if sum(it.piles) <= {1: 35, 2: 20}.get(len(it.piles), 9)]
        random.Random(1).shuffle(small)
        small = {it if len(it.piles) <= 3 else (*sorted(it.piles),): it for it in small}.values()
    return [*small, *(Position(piles, *request.param) for piles in classics)]
