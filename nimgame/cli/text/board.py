"""The board and a move, as lines of text."""

from textwrap import wrap

from nimgame.cli.text.console import number_in, numbers_in
from nimgame.engine.errors import IllegalMove
from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import amounts, counted
from nimgame.players.strategies import holding_out

_MOST_DRAWN = 40


def drawing(position: Position) -> str:
    """A numbered row for each pile. The count comes first, for people who listen to it."""
    width, rows = len(str(max(position.piles))), []
    for number, pile in enumerate(position.piles, 1):
        marbles = " ".join(wrap("o" * min(pile, _MOST_DRAWN), 5)) + " ..." * (pile > _MOST_DRAWN)
        takes = rule_of(position).takes(pile, position.limit)
        limits = "" if len(takes) == pile else f"(take {amounts(takes) if takes else 'none'})"
        rows.append(f"  Pile {number}: {pile:{width}}  {marbles}  {limits}".rstrip())
    return "\n".join(rows)


def question(position: Position, name: str, piece: str, names_the_pile: bool) -> str:
    """The prompt for a move, which says what may be taken."""
    rule = rule_of(position)
    if len(position.piles) == 1:
        allowed = amounts(rule.takes(position.piles[0], position.limit))
        if names_the_pile:
            pile = position.piles[0]
            return f"{name}, the pile has {counted(pile, piece)}. How many do you take ({allowed})?"
        return f"{name}, how many {piece}s do you take ({allowed})?"
    sentence = rule.sentence(several_piles=True)
    return f"{name}, {sentence[0].lower()}{sentence[1:]}.\n{how_to_type(position)}:"


def how_to_type(position: Position) -> str:
    """How a move is typed: on several piles, by examples that are legal just now."""
    if len(position.piles) == 1:
        return "Type a whole number"
    rule = rule_of(position)
    from_two = [0] * len(position.piles)
    for index in [index for index, pile in enumerate(position.piles) if pile][:2]:
        from_two[index] = 1
    examples: list[str] = []
    for move in holding_out(position), tuple(from_two):
        if len(move) - move.count(0) > len(examples) and not rule.refusal(position, move):
            pairs = ", ".join(f"{number} {take}" for number, take in enumerate(move, 1) if take)
            examples.append(f'"{pairs}"')
    return f"Type the pile, then how many, as in {' or, for two piles, '.join(examples)}"


def read_move(text: str, position: Position) -> Move:
    """A number for one pile, or else pairs of a pile and a number. It may yet be illegal."""
    advice, count = how_to_type(position), len(position.piles)
    if count == 1:
        return (number_in(text, f"{advice}, or help"),)
    numbers = numbers_in(text, f"{advice}, or type help")
    if len(numbers) % 2:
        raise IllegalMove(advice)
    takes = dict(zip(numbers[::2], numbers[1::2], strict=True))
    if not all(1 <= number <= count for number in takes):
        raise IllegalMove(f"The piles are numbered 1 to {count}")
    if 2 * len(takes) < len(numbers):
        raise IllegalMove("Name each pile only once")
    return tuple(takes.get(number, 0) for number in range(1, count + 1))
