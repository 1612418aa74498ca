"""What is on a board, in words for a screen reader. It reads only the `View`, as the board does."""

from collections.abc import Iterator

from pygame import FRect

from nimgame.coach.pictures import Role
from nimgame.engine.position import Position, refusal, rule_of
from nimgame.engine.rules.base import Move, PlacedMove
from nimgame.engine.sentences import rule_sentence
from nimgame.engine.wording import amounts, say, say_counted, sizes, spaced, stopped
from nimgame.gui.board.view import Board, View
from nimgame.gui.widgets.elements import Element
from nimgame.match.match import amount


def name_of_move(position: Position, move: Move, board: Board) -> str:
    """The name of a legal move's button, such as `Take 2, leave 19`."""
    after, pile = position.play(move).piles, move.pile + 1
    if isinstance(move, PlacedMove) and move.is_a_split:
        rest = position.piles[move.pile] - move.before
        return say("Split into {first} and {second}", first=move.before, second=rest)
    is_from_one_of_several = position.piles[1:] and (
        isinstance(move, PlacedMove) or move.amount == max(move)
    )
    words = say("Take {amount}, leave {left}")
    if board.is_places and not position.piles[1:]:
        words, after = say("Take {amount}, to land on {left}"), (int(board.count(after)[0]),)
    elif is_from_one_of_several:
        words = say("Take {amount} from pile {pile}, leave {left}")
    return say(words, amount=amount(move), pile=pile, left=sizes(after))


def at_the_foot(group: Element) -> Element:
    """The group of a widget that covers the table, placed so that it is read after the piles."""
    return group._replace(rect=group.rect.move_to(top=group.rect.bottom - 2, height=2))


def descriptions(board: Board, position: Position) -> Iterator[tuple[str, FRect]]:
    """The words for each pile, and then for what is marked on the board, with their places."""
    view = board.view
    for pile in range(len(view.rows)):
        yield spaced([*_of_a_pile(view, position, pile)]), board.outline(pile) or board.rect
    yield (
        spaced([*_of_the_marks(board, position)]),
        board.rect.move_to(top=board.rect.bottom - 8, height=8),
    )


def _of_a_pile(view: View, position: Position, pile: int) -> Iterator[str]:
    rule, size, markup = rule_of(position), view.piles[pile], view.markup
    if rule.is_a_ring:
        yield say_counted(size, "A ring of {count} marble.", "A ring of {count} marbles.")
    else:
        yield say_counted(
            size, "Pile {pile}: {count} marble.", "Pile {pile}: {count} marbles.", pile=pile + 1
        )
    if rule.has_own_rules:
        yield stopped(rule_sentence(rule.of_pile(pile), 1))
    if markup.notes and (note := markup.notes[pile]) is not None:
        yield say("Your note: {note}.", note=note)
    groups = [group for group in markup.now.groups if group.marbles[0].pile == pile]
    if markup.now.are_shadows:
        shadow = sum(len(group.marbles) for group in groups)
        yield say("{number} plays like {value}.", number=size, value=shadow)
    for role, words in (Role.WHOLE, say("Groups: {sizes}.")), (Role.LOOSE, say("Loose: {sizes}.")):
        present = (
            len(group.marbles if markup.now.are_shadows else {*group.marbles} & {*view.rows[pile]})
            for group in groups
            if group.role is role
        )
        if counts := [*filter(None, present)]:
            yield say(words, sizes=sizes(counts))


def _of_the_marks(board: Board, position: Position) -> Iterator[str]:
    view, cues = board.view, board.view.cues
    if board.is_places and view.markup.marks:
        places = [
            board.count(place)[0] if len(place) == 1 else " + ".join(map(str, place))
            for place in view.markup.marks
        ]
        yield say("Marked safe: {places}.", places=sizes(places))
    if cues.reply and (takes := [takes for takes in cues.reply.takes if takes]):
        yield say("The reply could take {takes}.", takes=sizes([*map(amounts, takes)]))
    if cues.guide:
        yield say("Gold: {move}.", move=say("Tie {size}", size=len(cues.guide)))
    if cues.gold and not refusal(position, cues.gold):
        yield say("Gold: {move}.", move=name_of_move(position, cues.gold, board))
