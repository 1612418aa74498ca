"""The questions before a game. Each returns the setup with the answer in it."""

from collections.abc import Collection
from dataclasses import replace

from nimgame.cli.text.console import ask, number_in
from nimgame.engine.errors import NimError
from nimgame.engine.position import Position
from nimgame.engine.reading import BadValue, whole_number
from nimgame.match.match import pick_seed
from nimgame.match.piles import TERMINAL_MARBLES, PileSize
from nimgame.match.setup import Setup, read_name, read_seed


def ask_names(setup: Setup, named_seats: Collection[int]) -> Setup:
    """The name of each human who has none yet."""
    names, two_humans = list(setup.names), all(player.is_human for player in setup.players)
    for seat, player in enumerate(setup.players):
        if player.is_human and seat not in named_seats:
            who = f"Player {seat + 1}, what" if two_humans else "What"
            names[seat] = ask(f"{who} is your name?", read_name, setup.shown_names()[seat])
    return replace(setup, names=(names[0], names[1]))


def ask_seed(setup: Setup) -> Setup:
    """The seed; the default is a fresh one."""

    def read(text: str) -> int | None:
        try:
            return read_seed(text)
        except BadValue:
            if whole_number(text) is None:
                raise BadValue(text, "type a whole number, such as 123456789") from None
            raise NimError("A seed goes from -2^63 to 2^63 - 1") from None

    return replace(
        setup, seed=ask("Type a large whole number for the seed", read, str(pick_seed()))
    )


def ask_pile(setup: Setup) -> Setup:
    """The size of the one pile; the default is that of the last game."""
    span = f"{setup.rule.smallest_take} to {TERMINAL_MARBLES}"

    def read(text: str) -> PileSize:
        size = number_in(text, f"type a whole number from {span}")
        if not setup.rule.smallest_take <= size <= TERMINAL_MARBLES:
            raise NimError(f"A game has {span} {setup.piece}s")
        return PileSize(size, size)

    question = f"How many {setup.piece}s shall we play with ({span})?"
    return replace(setup, piles=(ask(question, read, str(setup.piles[0])),))


def ask_starter(setup: Setup) -> Setup:
    """Who starts. Against a computer, 1 is the computer. The default is what the setup says."""
    human_first = setup.players[0].is_human and not setup.players[1].is_human
    seats, names = [1, 0] if human_first else [0, 1], setup.shown_names()
    if setup.first == "coin":
        default = "toss a coin"
    elif any(pile.is_random for pile in setup.piles):
        default = f"whichever lets {names[0]} force a win"
    else:
        start = Position([pile.low for pile in setup.piles], setup.rule.text, setup.last_wins)
        default = str(seats.index(0 if start.is_winning() else 1) + 1)
    choices = "1 for {} or 2 for {}".format(*(names[seat] for seat in seats))

    def read(text: str) -> str:
        if text == default:
            return setup.first
        number = number_in(text, f"type {choices}")
        if number not in (1, 2):
            raise NimError(f"Type {choices}")
        return f"p{seats[number - 1] + 1}"

    print("Who starts?", *(f"  {n}. {names[seat]}" for n, seat in enumerate(seats, 1)), sep="\n")
    return replace(setup, first=ask("Type 1 or 2", read, default))
