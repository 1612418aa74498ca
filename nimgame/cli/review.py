"""`nimgame review`: the verdict on each move of a game code."""

import argparse
import json
import sys
from textwrap import indent

from nimgame.coach.review import Judged, accuracy, judge
from nimgame.engine.position import Position, rule_of
from nimgame.engine.wording import counted, from_piles, sizes
from nimgame.match.codes import LONGEST_CODE, read_code

_NAMES = "The first player", "The second player"
_VERDICTS = {"winning": "keeps the win.", "lost": "no win to keep.", "mistake": "a mistake."}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that only this command has."""
    parser.add_argument("game_code", metavar="CODE", help="a game code, or - to read it from input")
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def run(options: argparse.Namespace) -> None:
    """Print the review."""
    code = options.game_code
    start, moves = read_code(sys.stdin.read(LONGEST_CODE + 1) if code.strip() == "-" else code)
    judged = judge(start, moves)
    winner = judged[-1].favourite if judged and judged[-1].after.is_over() else None
    if options.json:
        print(json.dumps({"winner": winner, "moves": [_as_json(move) for move in judged]}))
    else:
        print("\n".join(_in_words(start, judged, winner)))


def _as_json(judged: Judged) -> dict[str, object]:
    return {
        "player": judged.player,
        "move": judged.move,
        "piles": judged.after.piles,
        "verdict": judged.verdict,
        "better": judged.better,
    }


def _in_words(start: Position, judged: list[Judged], winner: int | None) -> list[str]:
    lines = [
        rule_of(start).in_full(len(start.piles), start.last_wins),
        f"{_NAMES[not start.is_winning()]} can force a win from {sizes(start.piles)}.",
    ]
    for number, it in enumerate(judged, 1):
        takes = f"takes {from_piles(it.move)}, leaving {sizes(it.after.piles)}"
        lines.append(f"{number}. {_NAMES[it.player]} {takes}: {_VERDICTS[it.verdict]}")
        if it.verdict == "mistake":
            lines.append(indent(it.why(), "   "))
    lines.append("The game is not finished." if winner is None else f"{_NAMES[winner]} wins.")
    for player, name in enumerate(_NAMES):
        result = accuracy(judged, player)
        if result.chances:
            turns = counted(result.chances, "turn")
            lines.append(f"{name} could win on {turns}, and kept that on {result.kept} ({result}).")
        else:
            lines.append(f"{name} made no move with a forced win in hand, so made no mistake.")
    return lines
