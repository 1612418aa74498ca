"""`nimgame check`: how many positions each player gets right."""

import argparse
import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from nimgame.cli import entrants
from nimgame.cli.options import setup_from
from nimgame.cli.output import progress, table
from nimgame.engine.position import Position, quickest_win
from nimgame.engine.prose import from_piles, in_full
from nimgame.engine.wording import say, sizes, spaced
from nimgame.match.marking import Fault, Marking, positions_to_ask
from nimgame.match.setup import TERMINAL_MARBLES
from nimgame.match.tournament import Entrant
from nimgame.players.generator import Generator

# Marks must come out the same each time, whether or not anybody thought of a seed.
_USUAL_SEED = 123456789
_FAULTS_IN_FEEDBACK = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that only this command has."""
    entrants.add_arguments(parser)
    parser.add_argument("--feedback", metavar="FOLDER", help="write a short text for each student")


def run(options: argparse.Namespace) -> None:
    """Mark the players, and print the result."""
    setup = setup_from(options, TERMINAL_MARBLES)
    seed = _USUAL_SEED if setup.seed is None else setup.seed
    with entrants.field_of(options, setup, 1, seed, solver=False) as field:
        if options.feedback:
            with entrants.writing(options.feedback):
                Path(options.feedback).mkdir(parents=True, exist_ok=True)
        positions, is_all = positions_to_ask(setup, Generator(seed))
        marking = Marking(field.entrants, positions, seed, field.seconds)
        answers = len(positions) * len(field.entrants)
        with (
            entrants.on_all_cores(field, marking.keeper) as cores,
            progress(answers, "answers") as tell,
        ):
            marking.run(cores, tell)
    game = in_full(setup.rule, len(setup.piles), setup.last_wins)
    players = [_marks(marking, entrant, "classroom" not in options) for entrant in field.entrants]
    counts = {"positions": len(positions), "winnable": len(marking.winnable)}
    if options.json:
        print(json.dumps({**counts, "complete": is_all, **field.listing(), "players": players}))
    else:
        asked = (
            "Positions: all {positions:,} that piles of {piles} lead to. Winnable: {winnable:,}.\n"
        )
        if not is_all:
            asked = (
                "Positions: a sample of {positions:,}, by seed {seed}. Winnable: {winnable:,}.\n"
            )
        print(game, say(asked, **counts, piles=spaced(setup.piles), seed=seed), sep="\n")
        print(*_report(players, counts["winnable"]), *field.skipped_lines(), sep="\n")
    entrants.write_csv(options, _sheet(players, counts, field))
    if options.feedback:
        texts = [(entrant.name, [game, *_feedback(marking, entrant)]) for entrant in field.entrants]
        texts += [
            (name, [say("It could not be checked. {why}", why=why)]) for name, why in field.skipped
        ]
        _write_each(Path(options.feedback), texts)


def _marks(marking: Marking, entrant: Entrant, shows_better: bool) -> dict[str, Any]:
    faults, first = marking.faults[entrant], None
    if not entrant.is_marked:
        empty = {"right": None, "illegal": None, "problem": entrant.problem, "first_wrong": None}
        return {"name": entrant.name, **empty, "marked": False}
    for position, move in faults[:1]:
        better = quickest_win(position) if shows_better else None
        limit = {} if position.limit is None else {"limit": position.limit}
        first = {"piles": position.piles, "move": move, "better": better, **limit}
    return {
        "name": entrant.name,
        "right": marking.right(entrant),
        "illegal": sum(fault.move is None for fault in faults),
        "problem": entrant.problem,
        "first_wrong": first,
    }


def _in_words(first_wrong: dict[str, Any] | None) -> list[str]:
    if not first_wrong:
        return [""] * 3
    piles, move, better = (
        spaced(first_wrong[field] or ()) for field in ("piles", "move", "better")
    )
    limit = say(", limit {limit}", **first_wrong) if "limit" in first_wrong else ""
    return [piles + limit, move or "nothing", better]


def _report(players: list[dict[str, Any]], winnable: int) -> Iterator[str]:
    rows = [["Player", "Right", "No legal move", "Smallest wrong", "It took", "Better"]]
    for player in players:
        if "marked" in player:
            rows.append([player["name"], *[""] * 5])
            continue
        right = say("{right:,} of {winnable:,}", right=player["right"], winnable=winnable)
        rows.append(
            [player["name"], right, str(player["illegal"]), *_in_words(player["first_wrong"])]
        )
    yield table(rows)
    for heading, is_marked in ("The first failure of each player", True), ("Not marked", False):
        problems = [each["problem"] for each in players if each.get("marked", True) == is_marked]
        yield from [f"\n{heading}:"] * any(problems)
        yield from (f"  {problem}" for problem in problems if problem)


def _sheet(
    players: list[dict[str, Any]], counts: dict[str, int], field: entrants.Field
) -> Iterator[list[object]]:
    yield ["name", "right", "illegal", *counts, "first_wrong", "move", "better", "problem"]
    for player in players:
        marks = player["name"], player["right"], player["illegal"], *counts.values()
        yield [*marks, *_in_words(player["first_wrong"]), player["problem"]]
    for name, why in field.skipped:
        yield [name, None, None, *counts.values(), None, None, None, why]


def _feedback(marking: Marking, entrant: Entrant) -> Iterator[str]:
    """A student's feedback, which lists their wrong moves without the right ones."""
    if not entrant.is_marked:
        yield say("\nIt could not be checked. {why}", why=entrant.problem)
        return
    faults, right = marking.faults[entrant], marking.right(entrant)
    sentence = (
        "\nYour player kept the win in {right:,} of the {winnable:,} positions that have one."
    )
    yield say(sentence, right=right, winnable=len(marking.winnable))
    yield (
        "The smallest in which it went wrong:" if faults else "All its moves were legal. Well done!"
    )
    yield from map(_fault_in_words, faults[:_FAULTS_IN_FEEDBACK])
    if entrant.problem:
        yield say("\nIts first failure: {problem}", problem=entrant.problem)


def _fault_in_words(fault: Fault) -> str:
    position: Position = fault.position
    place = say("  With {piles}", piles=sizes(position.piles))
    place += "" if position.limit is None else say(" and a limit of {limit}", limit=position.limit)
    if fault.move is None:
        return say("{place} it gave no legal move.", place=place)
    sentence = (
        "{place} it took {move}, and a perfect opponent then wins. Another move would have won."
    )
    return say(sentence, place=place, move=from_piles(fault.move))


def _write_each(folder: Path, texts: list[tuple[str, list[str]]]) -> None:
    taken = set()
    for name, lines in texts:
        plain = (
            re.sub(r'[<>:"/\\|?*]', "_", name).encode()[-200:].decode(errors="ignore").lstrip(". ")
        )
        names = (f"{plain}-feedback{f'-{number}' * (number > 1)}.txt" for number in count(1))
        file = next(name for name in names if name.casefold() not in taken)
        taken.add(file.casefold())
        with entrants.writing(folder / file):
            (folder / file).write_text("\n".join([name, "", *lines, ""]), encoding="utf-8")
