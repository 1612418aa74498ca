"""Recording finished games, by player."""

import time

from nimgame.coach.review import accuracy, judge
from nimgame.match.codes import code_of
from nimgame.match.match import Match
from nimgame.match.setup import name_key
from nimgame.school.lessons import LESSON_OF_GAME
from nimgame.storage.encoding import encode_game
from nimgame.storage.pupils import enrol
from nimgame.storage.tables import Statement


def people(match: Match) -> dict[int, str]:
    """The name that each person in the match goes by in the records, by seat."""
    # A lesson's partner has no name, and would only be one more row in the class.
    typed = match.setup.names
    seats = (0,) if match.setup.game in LESSON_OF_GAME else (0, 1)
    return {seat: typed[seat] or match.names[seat] for seat in seats if match.is_human(seat)}


def entries(match: Match, record_id: str) -> list[Statement]:
    """The SQL statements that record a finished game for each person in it."""
    statements, judged = [], judge(match.deal.start, match.moves)
    for seat, name in people(match).items():
        kept, chances = accuracy(judged, seat ^ match.deal.first)
        row = {
            "id": record_id,
            "seat": seat,
            "player": name_key(name),
            "finished": time.time(),
            "game": encode_game(match.setup),
            "opponent": match.setup.players[1 - seat].name,
            "opponent_name": match.names[1 - seat],
            "went_first": seat == match.deal.first,
            "won": seat == match.winner,
            "kept": kept,
            "chances": chances,
            "code": code_of(match),
        }
        sql = f"REPLACE INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        statements += [enrol(name), (sql, list(row.values()))]
    return statements
