"""Short demonstrations, as moves with words, for any board to play."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from nimgame.engine.position import Position, quickest_win, rule_of, smallest_move
from nimgame.engine.rules.base import Move, Piles
from nimgame.engine.sentences import strands_marbles
from nimgame.engine.wording import say
from nimgame.match.narration import amount

_MOST_REPLIES, _LONGEST_LINE = 4, 7
# Where a piece moves from place to place, nothing is taken.
_ON_PLACES = {
    say("If {name} takes {amount}…"): say("If {name} goes here…"),
    say("If you take {amount}…"): say("If you go here…"),
    say("…{name} takes {amount}, and is safe again."): say("…{name} goes here, and is safe again."),
    say("…you take {amount}. Safe again!"): say("…you go here. Safe again!"),
    say("…{name} takes {amount}, and wins."): say("…{name} goes here, and wins."),
    say("…you take {amount}, and win!"): say("…you go here, and win!"),
    say("You take {amount}, and win!"): say("You go here, and win!"),
    say("You take {amount}. That is safe."): say("You go here. That is safe."),
    say("{name} takes {amount}, and wins."): say("{name} goes here, and wins."),
    say("{name} takes {amount}…"): say("{name} goes here…"),
    say("You take {amount}…"): say("You go here…"),
    say("Say you start, and take {amount}…"): say("Say you start, and go here…"),
    say("Say you leave this."): say("Say you land here."),
}


class Beat(NamedTuple):
    """A position, the move that has just led to it if any, and what to say."""

    position: Position
    sentence: str
    move: Move | None = None
    is_yours: bool = False
    is_safe: bool | None = None
    """The verdict on the position, if this beat gives one."""

    def words(self, rival: str, is_on_places: bool = False) -> str:
        """The sentence, with the take and the name of the other player."""
        sentence = _ON_PLACES.get(self.sentence, self.sentence) if is_on_places else self.sentence
        return say(sentence, name=rival, amount=amount(self.move or ()))


def _beat(before: Position, move: Move, is_yours: bool, words: str) -> Beat:
    return Beat(before.play(move), words, move, is_yours)


def kinds_of_move(position: Position) -> list[Move]:
    """Every move if there are few. Else a spread of small and large, from each of the piles."""
    moves = list(islice(position.legal_moves(), 2000))
    if len(moves) <= _MOST_REPLIES:
        return moves
    by_piles: dict[tuple[bool, ...], list[Move]] = {}
    for move in moves:
        by_piles.setdefault(tuple(map(bool, move)), []).append(move)
    if len(by_piles) == 1:
        return [moves[0], moves[len(moves) // 2], moves[-1]]
    if len(by_piles) == 2:
        return list(dict.fromkeys(kind[end] for kind in by_piles.values() for end in (0, -1)))
    # The last kind is kept, since it is the one that spans most piles.
    *first, last = [kind[(len(kind) - 1) // 2] for kind in by_piles.values()]
    return [*first[: _MOST_REPLIES - 1], last]


def answers(safe: Position, is_yours: bool) -> Iterator[Beat]:
    """Each kind of move from a safe position, and the answer of whoever left it."""
    for number, move in enumerate(kinds_of_move(safe)):
        if number:
            yield Beat(safe, say("Or…"))
        tries = say("If {name} takes {amount}…") if is_yours else say("If you take {amount}…")
        yield (tried := _beat(safe, move, not is_yours, tries))
        if answer := quickest_win(tried.position):
            words = (
                say("…{name} takes {amount}, and is safe again."),
                say("…you take {amount}. Safe again!"),
            )
            if tried.position.play(answer).is_over():
                words = (
                    say("…{name} takes {amount}, and wins."),
                    say("…you take {amount}, and win!"),
                )
            yield _beat(tried.position, answer, is_yours, words[is_yours])
        else:
            words = say("…you get the bomb."), say("…{name} gets the bomb!")
            if strands_marbles(rule_of(safe)):
                words = (
                    say("…that is the last move, and you lose."),
                    say("…that is the last move. You win!"),
                )
            yield Beat(tried.position, words[is_yours])


def why(position: Position) -> list[Beat]:
    """Why the winning move wins or, without one, why nothing does."""
    if (move := position.winning_move()) is None:
        return list(answers(position, is_yours=False))
    ends = position.play(move).is_over()
    first = _beat(
        position,
        move,
        True,
        say("You take {amount}, and win!") if ends else say("You take {amount}. That is safe."),
    )
    return [first, *answers(first.position, is_yours=True)]


def refutation(trap: Position) -> list[Beat]:
    """How the opponent wins from a trap that you have left, or begins to."""
    beats: list[Beat] = []
    while not trap.is_over() and len(beats) < _LONGEST_LINE:
        if move := quickest_win(trap):
            ends = trap.play(move).is_over()
            beats.append(
                _beat(
                    trap,
                    move,
                    False,
                    say("{name} takes {amount}, and wins.")
                    if ends
                    else say("{name} takes {amount}…"),
                )
            )
        else:
            beats.append(_beat(trap, smallest_move(trap), True, say("You take {amount}…")))
        trap = beats[-1].position
    if trap.is_over() and not trap.last_wins:
        words = say("You get the bomb."), say("You made the last move, and lose.")
        beats.append(Beat(trap, words[strands_marbles(rule_of(trap))]))
    elif not trap.is_over():
        beats.append(Beat(trap, say("And so on, until {name} wins.")))
    return beats


def wrong_start(position: Position) -> list[Beat]:
    """The beats that show how the wrong choice of who starts is lost."""
    if position.is_winning():
        return [Beat(position, say("Say {name} starts.")), *refutation(position)]
    tried = _beat(position, smallest_move(position), True, say("Say you start, and take {amount}…"))
    return [tried, *refutation(tried.position)]


def check(marks: Mapping[Piles, bool], start: Position) -> list[Beat]:
    """The refutation of the wrong mark that is nearest the end; nothing if all are right.

    Under a rule with a limit, a place alone has no verdict, so there is nothing to check.
    """
    assert start.limit is None
    for place in sorted(marks, key=sum):
        position = Position(place, start.rule, start.last_wins)
        if marks[place] == position.is_winning():
            return disproof(position)
    return []


def disproof(place: Position) -> list[Beat]:
    """Shows a safe place to someone who took it for a trap, or the other way round."""
    landing = Beat(place, say("Say you leave this."))
    if place.is_winning():
        return [landing, *refutation(place), Beat(place, say("So this is a trap."), is_safe=False)]
    won = (say("The gem is yours!"), say("No move is left, so you win!"))[
        strands_marbles(rule_of(place))
    ]
    replies = [Beat(place, won)] if place.is_over() else answers(place, is_yours=True)
    return [landing, *replies, Beat(place, say("So this is safe."), is_safe=True)]
