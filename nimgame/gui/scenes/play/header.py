"""The words along the top of Play's table."""

from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.story import about, took
from nimgame.gui.table.signs import Caption, Header
from nimgame.gui.table.table import Table
from nimgame.match.match import Match


def header_of(match: Match, table: Table, is_paused: bool) -> Header:
    """The latest takes, and whose turn it is. That waits for the marbles that are in the air."""
    takes = [
        Caption(took(match, it.seat, it.move), theme.SEAT_COLOURS[it.seat])
        for it in match.turns[-2:]
    ]
    if match.is_undecided or is_paused:
        return Header(Caption(say("Paused") if is_paused else say("Who starts?")), takes)
    if match.winner is not None and table.board.parts_left < 3:
        return Header(takes=takes)
    seat = match.turns[-1].seat if table.board.parts_left > 1 and match.turns else match.seat
    words = say("You start"), say("{name} starts")
    if match.turns:
        words = say("Your turn"), say("{name}'s turn")
    turn = Caption(about(match, seat, *words), theme.SEAT_COLOURS[seat])
    return Header(turn, takes, table.cast.characters[seat])
