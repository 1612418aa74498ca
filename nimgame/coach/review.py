"""Judging the moves of a game."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move

Verdict = Literal["winning", "mistake", "lost"]


class Judged(NamedTuple):
    """A move with its verdict. Player 0 moved first."""

    player: int
    move: Move
    before: Position
    after: Position
    verdict: Verdict
    better: Move | None
    """For a mistake, a move that would have kept the win."""


def judge(start: Position, moves: Iterable[Move]) -> list[Judged]:
    """Each move of a game, judged."""
    judged, before, best = [], start, start.winning_move()
    for number, move in enumerate(moves):
        after = before.play(move)
        # Solving is most of a long review's time, so each position is solved only once.
        reply = after.winning_move()
        opponent_can_win = after.is_winning() if after.is_over() else bool(reply)
        result: Verdict = "lost" if not best else "mistake" if opponent_can_win else "winning"
        better = best if result == "mistake" else None
        judged.append(Judged(number % 2, move, before, after, result, better))
        before, best = after, reply
    return judged


class Accuracy(NamedTuple):
    """Of a player's moves with a forced win in hand, how many kept it."""

    kept: int
    chances: int

    def __str__(self) -> str:
        # Rounded down, so that 100% means no mistake.
        return f"{100 * self.kept // self.chances}%" if self.chances else "–"


def accuracy(judged: Sequence[Judged], player: int) -> Accuracy:
    """The player's accuracy. Moves in a lost position count neither for nor against."""
    verdicts = [move.verdict for move in judged[player::2]]
    return Accuracy(verdicts.count("winning"), len(verdicts) - verdicts.count("lost"))
