"""`nimgame solve`: who wins a position, and how."""

import argparse
import json

from nimgame.cli.options import read_option
from nimgame.coach import advice
from nimgame.engine.position import Position, rule_of
from nimgame.engine.reading import read_number, split_list
from nimgame.engine.rules import read_rule
from nimgame.engine.rules.base import LARGEST_PILE
from nimgame.match.piles import read_size
from nimgame.match.presets import CUSTOM, read_preset
from nimgame.match.setup import ENDINGS, read_ending


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that only this command has."""
    parser.add_argument("sizes", nargs="+", metavar="PILES", help="such as 3 4 5")
    parser.add_argument("--limit", metavar="N", help="fibonacci: the most that may be taken now")
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def run(options: argparse.Namespace) -> None:
    """Print the verdict on the position that the options describe."""
    text = " ".join(options.sizes)
    game = read_option(options, "game", read_preset, CUSTOM)
    position = Position(
        [read_size(item, 0, LARGEST_PILE) for item in split_list(text) or [text]],
        read_option(options, "rule", lambda text: read_rule(text).text, game.rule),
        read_option(options, "last", read_ending, game.last_wins),
        limit=read_option(options, "limit", lambda text: read_number(text, 0, LARGEST_PILE), None),
    )
    if options.json:
        answer = {"winning": position.is_winning(), "move": position.winning_move()}
        print(json.dumps(answer | {"rule": position.rule, "last": ENDINGS[position.last_wins]}))
    else:
        print(rule_of(position).in_full(len(position.piles), position.last_wins))
        print(_verdict(position))


def _verdict(position: Position) -> str:
    if position.is_over():
        result = "won" if position.is_winning() else "lost"
        return f"The game is over: the player to move has {result}."
    if move := position.winning_move():
        how = advice.winning_outcome(position, move)
        return f"The player to move can force a win: take {how}\nThe idea: {advice.idea(position)}"
    verdict = "The player to move loses against perfect play: there is no winning move."
    return f"{verdict}\n{advice.on_facing(position)}"
