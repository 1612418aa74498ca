"""Any rule in words: what it allows, and why it refuses a move."""

from nimgame.engine.errors import NimError
from nimgame.engine.rules import WORDS
from nimgame.engine.rules.any_amount import AnyAmount
from nimgame.engine.rules.base import LARGEST_PILE, Move, Rule, State, piles_in
from nimgame.engine.wording import amounts, say, say_counted


def rule_sentence(rule: Rule, pile_count: int, as_a_piece: bool = False) -> str:
    """The rule in one sentence, without a full stop: for marbles, or for a piece on a board."""
    words, most = WORDS[type(rule)], rule.piles_per_move
    if most == 1 and "{most}" in words.several_piles:
        words = WORDS[AnyAmount]
    sentence = words.several_piles if pile_count > 1 and words.several_piles else words.one_pile
    if as_a_piece:
        sentence = (words.slide if pile_count > 1 else words.hop) or sentence
    return say(sentence, takes=amounts(rule.takes(LARGEST_PILE, LARGEST_PILE)), most=most)


def strands_marbles(rule: Rule) -> bool:
    """Whether marbles can be left that nobody may take. Then it is the last move that counts."""
    return rule.smallest_take > 1


def allowance(rule: Rule, pile: int, limit: int | None) -> str:
    """What may be taken from a pile of this size."""
    if not (takes := rule.takes(pile, limit)):
        return say("Nothing can be taken from that pile")
    several = WORDS[type(rule)].allowance
    return say(
        several if takes[1:] else say("You may take only {takes}"), takes=amounts(takes), pile=pile
    )


def refusal(rule: Rule, state: State, move: Move) -> str:
    """Why a move that the rule does not allow is refused."""
    if rule.is_over(state):
        return say("The game is over")
    if not any(move):
        return say("You must take at least {least}", least=rule.smallest_take)
    if piles_in(move) > rule.piles_per_move:
        return say_counted(
            rule.piles_per_move,
            "You may take from at most {count} pile",
            "You may take from at most {count} piles",
        )
    for pile, take in zip(state.piles, move, strict=True):
        if take and take not in rule.takes(pile, state.limit):
            return allowance(rule, pile, state.limit)
    return WORDS[type(rule)].refusal


def check_pile_count(rule: Rule, count: int) -> None:
    """Raise NimError unless the rule can be played on this many piles."""
    if rule.pile_count not in (None, count):
        raise NimError(
            say_counted(
                rule.pile_count,
                "The rule {name} is played on {count} pile, not {given}",
                "The rule {name} is played on {count} piles, not {given}",
                name=rule.name,
                given=count,
            )
        )
