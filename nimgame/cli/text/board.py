"""The board and a move, as lines of text."""

from textwrap import wrap

from nimgame.cli.text.console import number_in, numbers_in
from nimgame.cli.text.scripts import Script
from nimgame.engine.errors import IllegalMove
from nimgame.engine.position import Position, refusal, rule_of, smallest_move, takes_from
from nimgame.engine.rules.base import Move, piles_in
from nimgame.engine.sentences import rule_sentence
from nimgame.engine.wording import amounts, say, sizes

_MOST_DRAWN = 40


def drawing(position: Position) -> str:
    """A numbered row for each pile. The count comes first, for people who listen to it."""
    width, rows = len(str(max(position.piles))), []
    for number, pile in enumerate(position.piles, 1):
        marbles = " ".join(wrap("o" * min(pile, _MOST_DRAWN), 5)) + " ..." * (pile > _MOST_DRAWN)
        takes = takes_from(position, number - 1)
        limits = say("(take {takes})", takes=amounts(takes)) if takes else "(take none)"
        label = say("Pile {number}:", number=number)
        rows.append(f"  {label} {pile:{width}}  {marbles}  {limits * (len(takes) < pile)}".rstrip())
    return "\n".join(rows)


def question(position: Position, name: str, script: Script) -> str:
    """The prompt for a move, which says what may be taken."""
    if len(position.piles) == 1:
        takes, pile = amounts(takes_from(position, 0)), position.piles[0]
        return say(script.question, name=name, piece=script.piece, takes=takes, pile=pile)
    rule = rule_sentence(rule_of(position), len(position.piles))
    how = how_to_type(position)
    return say("Your turn, {name}. {rule}.\n{how}:", name=name, rule=rule, how=how)


def how_to_type(position: Position) -> str:
    """How a move is typed: on several piles, by examples that are legal just now."""
    if len(position.piles) == 1:
        return "Type a whole number"
    filled = [index for index, pile in enumerate(position.piles) if pile][:2]
    from_two = tuple(int(index in filled) for index in range(len(position.piles)))
    sentence = 'Type the pile, then how many, as in "{one}"'
    if piles_in(from_two) == 2 and not refusal(position, from_two):
        sentence = 'Type the pile, then how many, as in "{one}" or, for two piles, "{two}"'
    return say(sentence, one=_as_typed(smallest_move(position)), two=_as_typed(from_two))


def _as_typed(move: Move) -> str:
    return sizes(f"{number} {take}" for number, take in enumerate(move, 1) if take)


def read_move(text: str, position: Position) -> Move:
    """A number for one pile, or else pairs of a pile and a number. It may yet be illegal."""
    advice, count = how_to_type(position), len(position.piles)
    if count == 1:
        return (number_in(text, "Type a whole number, or help"),)
    numbers = numbers_in(text, advice)
    if len(numbers) % 2:
        raise IllegalMove(advice)
    takes = dict(zip(numbers[::2], numbers[1::2], strict=True))
    if not all(1 <= number <= count for number in takes):
        raise IllegalMove(say("The piles are numbered 1 to {count}", count=count))
    if 2 * len(takes) < len(numbers):
        raise IllegalMove("Name each pile only once")
    return tuple(takes.get(number, 0) for number in range(1, count + 1))
