"""Which marbles to click for a winning move."""

from functools import lru_cache
from typing import NamedTuple

from nimgame.engine.position import Position, refusal, rule_of
from nimgame.engine.rules.base import Move


class Mark(NamedTuple):
    """A take from a pile that completes a winning move, or else is a part of one."""

    pile: int
    take: int
    completes: bool


@lru_cache(maxsize=8)
def marks(position: Position, selected: Move) -> tuple[Mark, ...]:
    """Every take that makes the selection a winning move, and the parts of one that spans piles.

    The work grows with the marbles and not with the moves, of which there can be millions.
    """
    rule, winning_move = rule_of(position), position.winning_move()
    if winning_move is None:
        return ()
    spans_piles = len(winning_move) - winning_move.count(0) > 1
    found = []
    for pile, size in enumerate(position.piles):
        for take in rule.takes(size, position.limit):
            move = rule.with_take(selected, pile, take)
            completes = not (refusal(position, move) or position.play(move).is_winning())
            if completes or (spans_piles and take == winning_move[pile]):
                found.append(Mark(pile, take, completes))
    return tuple(found)


def is_on_the_way(position: Position, selected: Move) -> bool:
    """Whether marked takes from other piles would make this selection a winning move."""
    best = position.winning_move()
    if best is None or selected == best or not any(selected):
        return False
    part_of_best = all(take in (0, wanted) for take, wanted in zip(selected, best, strict=True))
    completions = (it for it in marks(position, selected) if it.completes and not selected[it.pile])
    return part_of_best or (rule_of(position).piles_per_move > 1 and any(completions))
