"""All that the coach says in the terminal, against brute force, over every small position."""

import pytest

from nimgame import Position
from nimgame.coach import advice
from nimgame.coach.review import accuracy, judge
from nimgame.engine.rules import examples, read_rule
from tests.brute_force import can_win, legal_moves, winning_moves
from tests.coach import reader


@pytest.mark.full_tier("half", "upto:3")
def test_the_hints_are_true_and_the_idea_as_worded_wins(positions):
    for position in positions:
        outlook, idea, the_move = advice.hints(position)
        assert outlook == f"You {'can' if can_win(position) else 'cannot'} force a win."
        assert reader.sounds_safe(advice.on_leaving(position)) != can_win(position), position
        after = position.play(reader.move_in(the_move, position))
        assert after == position.play(advice.suggestion(position))
        if can_win(position):
            moves = legal_moves(position)
            followed = {it for it in moves if reader.approves(idea, position, position.play(it))}
            assert advice.suggestion(position) in followed, (position, idea)
            assert followed <= winning_moves(position), (position, idea)
            assert reader.sounds_safe(the_move.split("\n")[1])
        else:
            assert reader.sounds_safe(idea) and ("no way out" in the_move) == after.is_over()


@pytest.mark.full_tier(every=5)
def test_each_verdict_and_better_move(positions):
    for number, position in enumerate(positions):
        moves = legal_moves(position)
        (judged,) = judge(position, [moves[number % len(moves)]])
        expected = "mistake" if can_win(judged.after) else "winning"
        assert judged.verdict == (expected if can_win(position) else "lost")
        if judged.verdict == "mistake":
            assert reader.move_in(advice.why(judged), position) == judged.better
            assert judged.better in winning_moves(position)
        else:
            assert judged.better is None and reader.sounds_safe(advice.why(judged))


def test_accuracy_counts_only_moves_with_a_win_in_hand():
    judged = judge(Position([10], "upto:3"), [(1,), (1,), (1,), (1,), (1,), (2,), (2,), (1,)])
    assert [accuracy(judged, player) for player in (0, 1)] == [(3, 4), (0, 1)]
    assert [str(accuracy(judged[:2], player)) for player in (0, 1)] == ["100%", "–"]


@pytest.mark.parametrize("rule", [it for it in examples() if read_rule(it).largest_pile > 1000])
def test_hints_need_no_search(rule):
    piles = [10**18 - pile for pile in range(read_rule(rule).pile_count or 64)]
    for position in Position(piles, rule), Position(piles[: read_rule(rule).pile_count or 1], rule):
        assert reader.move_in(advice.hints(position)[2], position) == advice.suggestion(position)
