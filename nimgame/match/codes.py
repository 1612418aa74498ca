"""Game codes: a whole game in one line, `RULE/ENDING/PILES/MOVES`."""

from dataclasses import replace
from functools import reduce

from nimgame.engine.errors import IllegalMove, NimError
from nimgame.engine.position import Position, rule_of
from nimgame.engine.reading import BadValue, cleaned, excerpt, split_list, whole_number
from nimgame.engine.rules import read_rule
from nimgame.engine.rules.base import Move
from nimgame.match.match import Match
from nimgame.match.piles import TERMINAL_MARBLES, check_piles, fixed, read_size
from nimgame.match.played import Played
from nimgame.match.presets import preset_for
from nimgame.match.setup import Setup, read_ending

LONGEST_CODE = 1_000_000
_FORM = "a game code is RULE/ENDING/PILES/MOVES, as in half/loses/88/9,21,11"


def read_code(text: str, most_marbles: int = TERMINAL_MARBLES) -> Played:
    """The game in a code, replayed and checked. An error names the part or the move that fails."""
    if len(text) > LONGEST_CODE:
        raise NimError(f"A game code has at most {LONGEST_CODE:,} characters")
    # A line may have been broken at a space, or in the middle of anything.
    games, errors = set(), []
    for code in dict.fromkeys(cleaned(text, line_break) for line_break in ("", " ")):
        try:
            games.add(_replay(code, most_marbles))
        except NimError as error:
            errors.append(error)
    if len(games) > 1:
        raise BadValue(text, "one number or two at the line break? Put the code on one line")
    if not games:
        raise errors[0]
    return games.pop()


def _replay(text: str, most_marbles: int) -> Played:
    parts = text.split("/")
    if len(parts) not in (3, 4):
        raise BadValue(text, _FORM)
    rule, last_wins = read_rule(parts[0]), read_ending(parts[1])
    piles = [read_size(item, 1, most_marbles) for item in split_list(parts[2]) or [""]]
    check_piles(fixed(piles), rule, most_marbles)
    position = start = Position(piles, rule.text, last_wins)
    moves, listed_moves = [], "".join(parts[3:]).strip()
    for number, item in enumerate(listed_moves.split(",") if listed_moves else [], 1):
        try:
            moves.append(_read_move(item))
            position = position.play(moves[-1])
        except NimError as error:
            takes = "" if isinstance(error, BadValue) else f", {excerpt(item)},"
            raise IllegalMove(f"Move {number} of the code{takes} fails: {error}") from None
    return Played(start, tuple(moves))


def _read_move(text: str) -> Move:
    takes = [whole_number(item) for item in split_list(text) or [""]]
    if None in takes:
        raise BadValue(text, "use a whole number for each pile")
    return tuple(take or 0 for take in takes)


def setup_of(start: Position, seats: Setup, first: int) -> Setup:
    """The setup that deals this position, with the players and the seed of another."""
    return replace(
        seats,
        game=preset_for(start.rule).name,
        rule=rule_of(start),
        piles=fixed(start.piles),
        last_wins=start.last_wins,
        first=f"p{first + 1}",
    )


def match_from(played: Played, seats: Setup) -> Match:
    """The game, with the players and seed of a setup. If it is unfinished, player 1 is to move."""
    is_over = reduce(Position.play, played.moves, played.start).is_over()
    match = Match(setup_of(played.start, seats, first=0 if is_over else len(played.moves) % 2))
    match.take_over(played.moves)
    if is_over:
        match.names = "First player", "Second player"
    return match
