"""A game in the window's words. With one person playing, they speak to that person."""

from nimgame.arcade.campaign import Campaign
from nimgame.arcade.characters import ROBOT_NAMED
from nimgame.arcade.ladder import Bookmark, stage_of
from nimgame.arcade.slips import last_slip
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move, Piles
from nimgame.engine.sentences import strands_marbles
from nimgame.engine.wording import say, sizes, spaced
from nimgame.match.codes import UNKNOWN_NAMES
from nimgame.match.match import Match, amount
from nimgame.match.names import COMPUTER_NAME, DEFAULT_NAME, clipped
from nimgame.match.setup import BOARDS

MACHINE_NAME = "Machine"
_FOR_ROBOTS = {MACHINE_NAME: say("Machine"), COMPUTER_NAME: say("Computer")}
_FOR_PEOPLE = {
    DEFAULT_NAME: say("Player"),
    **dict(zip(UNKNOWN_NAMES, (say("First"), say("Second")), strict=True)),
}
_NUMBERED = {DEFAULT_NAME: say("Player {number}"), COMPUTER_NAME: say("Computer {number}")}
TOOK = (
    (say("You took {amount}"), say("{name} took {amount}")),
    (say("You moved {amount}"), say("{name} moved {amount}")),
)
"""For marbles, and for a piece: to the one person who is playing, and of another."""


def shown_name(name: str, is_a_person: bool = True) -> str:
    """The words for a stored name. Only the names that the game itself gives are translated."""
    stem, _, number = name.partition(" ")
    if stem in _NUMBERED and number.isdecimal():
        return say(_NUMBERED[stem], number=number)
    if not is_a_person and stem in ROBOT_NAMED and (number.isdecimal() or not number):
        return spaced([ROBOT_NAMED[stem].name, *number.split()])
    return (_FOR_PEOPLE if is_a_person else _FOR_PEOPLE | _FOR_ROBOTS).get(name, name)


def name_of(match: Match, seat: int) -> str:
    """What the window calls whoever has this seat."""
    name, is_a_person = match.names[seat], match.is_human(seat)
    # A player's name was made short as they were seated, with the other players in mind.
    return shown_name(name if match.setup.ids[seat] else clipped(name), is_a_person)


def lone_person(match: Match) -> int | None:
    """The seat of the one person who is playing, if there is just one. They are called "you"."""
    people = [seat for seat in (0, 1) if match.is_human(seat)]
    # A finished game from a code has names of its own, since nobody knows who played it.
    return people[0] if len(people) == 1 and match.names == match.setup.filled_names else None


def status(match: Match) -> str:
    """Whose turn it is and what is left, or who won."""
    if match.winner is not None:
        return say("{name} wins", name=name_of(match, match.winner))
    if match.is_undecided:
        left = sizes(match.position.piles)
        return say("{name} to choose who starts, {left} left", name=name_of(match, 0), left=left)
    return to_move(name_of(match, match.seat), match.position.piles)


def to_move(name: str, piles: Piles) -> str:
    """`Sam to move, 3, 5 left`."""
    return say("{name} to move, {left} left", name=name, left=sizes(piles))


def window_title(words: str) -> str:
    """The game's name, and then the words."""
    return say("Nim: {words}", words=words)


def what_continues(campaign: Campaign, unfinished: Match | Bookmark) -> str:
    """What Continue would bring back."""
    if isinstance(unfinished, Match) and not unfinished.setup.stage:
        return status(unfinished)
    return campaign.stages[stage_of(unfinished) or 1].title


def about(match: Match, seat: int, to_you: str, of_another: str, **fields: object) -> str:
    """One of two sentences, by whether the seat is that of the one person who is playing."""
    return say(
        to_you if seat == lone_person(match) else of_another,
        name=name_of(match, seat),
        **fields,
    )


def took(match: Match, seat: int, move: Move) -> str:
    """`You took 3`."""
    words = TOOK[BOARDS[match.setup.board].moves_a_piece]
    if move.is_a_split:
        words = say("You split off {amount}"), say("{name} split off {amount}")
    return about(match, seat, *words, amount=amount(move))


def mistake_in(match: Match) -> tuple[Position, Move | None, str]:
    """Where player 1 lost against perfect play, the move that would have won, and that in words."""
    start = match.deal.start
    slip = last_slip(start, match.moves, match.deal.first)
    before, better = (slip.before, slip.better) if slip else (start, start.winning_move())
    if not better:
        words = say("{safe} is safe to leave. So let {name} start.")
    elif slip:
        words = say("You left {trap}, a trap. Leaving {safe} was safe.")
    else:
        words = say("You should have started. Leaving {safe} was safe.")
    safe, trap = before.play(better) if better else start, slip.after if slip else start
    fields = {"safe": sizes(safe.piles), "trap": sizes(trap.piles), "name": name_of(match, 1)}
    return before, better, say(words, **fields)


def story_of(match: Match) -> str:
    """Who ended a finished game."""
    setup, seat = match.setup, match.turns[-1].seat
    if strands_marbles(setup.rule):
        return about(match, seat, say("You made the last move."), say("{name} made the last move."))
    if not BOARDS[setup.board].moves_a_piece:
        return about(
            match, seat, say("You took the last marble."), say("{name} took the last marble.")
        )
    if setup.last_wins:
        return about(match, seat, say("You reached the gem."), say("{name} reached the gem."))
    return about(match, seat, say("You landed on the bomb."), say("{name} landed on the bomb."))
