"""The options that describe a setup."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from nimgame.engine.errors import NimError
from nimgame.engine.reading import read_word
from nimgame.engine.rules import examples, read_rule
from nimgame.engine.wording import listed
from nimgame.match.piles import check_piles, read_piles
from nimgame.match.presets import CUSTOM, DEFAULT, PRESETS
from nimgame.match.setup import FIRST_CHOICES, Setup, read_name, read_seed
from nimgame.players import PLAYERS, Player

T = TypeVar("T")


def add_setup_options(parser: argparse.ArgumentParser) -> None:
    """Add the options. One that is not given is left out, so it may stand before the command."""
    group = parser.add_argument_group("the game", argument_default=argparse.SUPPRESS)
    group.add_argument("--game", help=f"{listed(PRESETS)} (default: {DEFAULT.name})")
    group.add_argument("--rule", help=f"such as {listed(examples())}")
    group.add_argument(
        "--piles", nargs="+", metavar="SIZE", help="such as 3 4 5, or 10..100 for a random size"
    )
    group.add_argument("--last", metavar="loses|wins", help="what taking the last marble does")
    for seat in (1, 2):
        group.add_argument(f"--p{seat}", metavar="PLAYER", help=listed(PLAYERS))
        group.add_argument(f"--name{seat}", metavar="NAME", help=f"the name of player {seat}")
    group.add_argument(
        "--first",
        metavar="|".join(FIRST_CHOICES),
        help="who goes first; winnable gives player 1 the side that can force a win",
    )
    group.add_argument("--seed", help="a large whole number; the same one deals the same games")
    group.add_argument(
        "--classroom",
        action="store_true",
        help="never show hints or secrets (there are none to show)",
    )


def setup_from(options: argparse.Namespace) -> Setup:
    """The preset that the options name, with each other option laid over it."""

    def read(name: str, reader: Callable[[str], T], default: T) -> T:
        if name not in options:
            return default
        text = getattr(options, name)
        try:
            return reader(text if isinstance(text, str) else " ".join(text))
        except NimError as error:
            raise NimError(f"--{name}: {error}") from None

    def read_player(text: str) -> Player:
        return PLAYERS[read_word(text, PLAYERS)]

    unnamed = CUSTOM if "rule" in options else DEFAULT
    preset = read("game", lambda text: PRESETS[read_word(text, PRESETS)], unnamed)
    base = preset.setup()
    rule = read("rule", read_rule, base.rule)
    suited = read_piles(rule.suggested_piles) if preset is CUSTOM else base.piles
    piles = read("piles", read_piles, suited)
    check_piles(piles, rule)
    return Setup(
        game=preset.name,
        rule=rule,
        piles=piles,
        last_wins=read(
            "last", lambda text: read_word(text, ("loses", "wins")) == "wins", base.last_wins
        ),
        first=read("first", lambda text: read_word(text, FIRST_CHOICES), base.first),
        players=(
            read("p1", read_player, base.players[0]),
            read("p2", read_player, base.players[1]),
        ),
        names=(read("name1", read_name, ""), read("name2", read_name, "")),
        seed=read("seed", read_seed, None),
    )
