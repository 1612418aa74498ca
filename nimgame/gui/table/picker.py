"""Choosing a move with the pointer, the keys or the buttons, on any board."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import dist, inf
from operator import sub
from typing import NamedTuple

import pygame

from nimgame.engine.position import Position
from nimgame.engine.reading import whole_number
from nimgame.engine.rules.base import Move, PlacedMove, single_take
from nimgame.engine.wording import say
from nimgame.gui.board.view import Board, Marble, Marbles, Pick, Verdict, View
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas, Written
from nimgame.gui.paint.geometry import FINGER, Point, around, columns
from nimgame.gui.state.context import Context
from nimgame.gui.table.cast import Cast
from nimgame.gui.table.description import at_the_foot, name_of_move
from nimgame.gui.table.selection import EDITING_KEYS, PlacedSelection, Selection, selection_in
from nimgame.gui.widgets.base import Binding, Widget
from nimgame.gui.widgets.button import Button, FaceButton, IconButton, MainButton
from nimgame.gui.widgets.elements import Element
from nimgame.gui.widgets.input import Key
from nimgame.match.match import amount

_TREMBLE = 10
_LONG_ENOUGH_TO_LOOK = 0.3
_FEW_MOVES, _MOST_MOVES_LISTED = 12, 50


class Hit(NamedTuple):
    """What lies under the pointer: a move, and whether its marble or place is in reach."""

    pick: Pick = Pick()
    is_in_reach: bool = False
    pile: int = 0


@dataclass
class _Stroke:
    """The gesture while the button or the finger is down.

    It is a sweep, which takes at least from the marble that it began on. But a finger that rests
    where it came down has seen the preview, and from then on slides to adjust it either way.
    """

    aimed_at: Point
    first: Marble | None
    seconds_there: float = 0

    @property
    def is_a_sweep(self) -> bool:
        """Whether it left its first marble before it had rested there."""
        return self.seconds_there < _LONG_ENOUGH_TO_LOOK


class Picker(Widget):
    """Turns the pointer and the keys into a move.

    Pointing or touching previews a move, and letting go makes it. If `asks_for_take`, letting go
    only selects it, as the keys and the wheel always do, and Take or Enter calls `confirm`.
    """

    def __init__(
        self, context: Context, board: Callable[[], Board], on_move: Callable[[Move], None]
    ) -> None:
        super().__init__()
        self._context, self._board, self._on_move = context, board, on_move
        self.caption = say("Your move")
        self.played = Pick()
        """The last move that it played, with its marbles."""
        self.start(None)
        self.begin_game()

    def begin_game(self) -> None:
        """Forget that a finger has been asked for Take. Within a game, a tap keeps its meaning."""
        self._has_asked = False

    def start(self, position: Position | None) -> None:
        """Begin a turn at this position, or end one with None."""
        self.selection = selection_in(position) if position else None
        self.complaint: str | None = None
        """Why the last thing tried was refused."""
        self._refused: Verdict | None = None
        self._hit = Hit()
        self._stroke: _Stroke | None = None

    @property
    def meaning(self) -> object:
        return self.selection

    @property
    def is_on_places(self) -> bool:
        """Whether it moves a piece, and takes no marbles."""
        return self._board().is_places

    @property
    def _is_too_small(self) -> bool:
        return self._context.is_touched and self._board().pitch < FINGER

    @property
    def may_add_a_pile(self) -> bool:
        """Whether the move could take from more piles than are selected."""
        selection = self.selection
        if not selection or self.is_on_places:
            return False
        most = min(selection.rule.piles_per_move, len(selection.open_piles))
        return max(1, sum(map(bool, selection.move))) < most

    @property
    def asks_for_take(self) -> bool:
        """Whether one gesture might not be the whole move, or might not be the one meant."""
        selection = self.selection
        may_span = selection and selection.rule.piles_per_move > 1 and selection.open_piles[1:]
        spans_piles = bool(may_span) and not self.is_on_places
        is_habit = self._has_asked and self._context.is_touched
        return self._context.settings.confirm_moves or self._is_too_small or is_habit or spans_piles

    def added_to(self, view: View) -> View:
        """The view with what is in reach, selected and pointed at."""
        if not (selection := self.selection):
            return view
        if self.complaint and self._refused:
            view = view._replace(cues=view.cues._replace(verdict=self._refused))
        selected = view.pick(selection.move, selection.lead) if any(selection.move) else Pick()
        pointed = self._hit.pick if self._hit.is_in_reach else Pick()
        # On its way to Take, the pointer must not put the selection out.
        is_passing = selected.move and self.asks_for_take and not self._stroke
        choice = view.choice._replace(
            reach=tuple(map(selection.allowed, range(len(view.rows)))),
            selected=selected,
            pointed=pointed,
            lit=pointed if pointed.move and not is_passing else selected,
        )
        return view._replace(choice=choice)

    def edit(self, change: Callable[[Selection], None]) -> None:
        """Change the selection, if there is one. Any gesture is given up."""
        if selection := self.selection:
            before, self.complaint, self._stroke, self._hit = selection.move, None, None, Hit()
            change(selection)
            if selection.move != before:
                self._context.sounds.play("select")

    def clear(self) -> None:
        """Select nothing."""
        self.edit(lambda selection: selection.clear())

    def verdict_on(self, before: Position, after: Position, is_good: bool) -> Verdict:
        """A tick or a cross for the move just played, on the marble that was pressed."""
        return Verdict(before.piles, after.piles, is_good, next(iter(self.played.marbles), None))

    def confirm(self) -> None:
        """Make the selected move, or say why not."""
        if selection := self.selection:
            if refusal := selection.refusal(selection.move):
                self._refuse(refusal)
            else:
                self.played = self._board().view.pick(selection.move, selection.lead)
                self._on_move(selection.move)

    def _refuse(self, reason: str, cross: Verdict | None = None) -> None:
        self.complaint, self._refused = reason, cross
        self._context.sounds.play("refuse")

    def _hit_at(self, selection: Selection, at: Point) -> Hit:
        board, view = self._board(), self._board().view
        if board.is_places:
            return self._landing_at(selection, at)
        if (marble := board.marble_at(at)) is None:
            return Hit()
        if isinstance(selection, PlacedSelection):
            return self._placed_at(selection, at, marble)
        pile, run = marble.pile, self._swept(marble) or view.run_from(marble)
        if len(run) not in selection.allowed(pile):
            return Hit(Pick(single_take(view.piles, pile, len(run)), run), False, pile)
        others = tuple(other for other in selection.lead if other.pile != pile)
        return Hit(view.pick(selection.with_count(pile, len(run)), others + run), True, pile)

    def _placed_at(self, selection: Selection, at: Point, marble: Marble) -> Hit:
        """The take of the marbles that a stroke has swept, or else the move nearest the pointer."""
        board, view = self._board(), self._board().view
        first = (self._stroke and self._stroke.first) or marble
        pile = next(pile for pile, row in enumerate(view.rows) if marble in row)
        if view.style.splits:
            # The middle is among these, so that pressing it is refused, and splits nowhere else.
            picks = [Pick(PlacedMove((pile, n, 0))) for n in range(1, view.piles[pile])]
        else:
            moves = (move for move in selection.position.legal_moves() if move.pile == pile)
            picks = [pick for pick in map(view.pick, moves) if marble in pick.marbles]
            if first != marble:
                ends = {first, marble}
                picks = [pick for pick in picks if {pick.marbles[0], pick.marbles[-1]} == ends]
        least = min((len(pick.marbles) for pick in picks), default=0)

        def distance(pick: Pick) -> float:
            # A finger hides the preview, so its tap takes least. A mouse must aim for more.
            handicap = inf if self._context.is_touched else 0.24 * board.pitch
            return dist(at, board.aim(pick.move)) + (handicap if pick.marbles[least:] else 0)

        pick = min(picks, key=distance, default=None)
        if pick and not selection.refusal(pick.move):
            return Hit(pick, True, pile)
        return Hit(Pick(PlacedMove((pile, 0, 0)), (marble,)), False, pile)

    def _landing_at(self, selection: Selection, at: Point) -> Hit:
        board = self._board()
        if self._is_too_small:
            # A finger covers several places, and means the one among them that it can land on.
            move = min(selection.position.legal_moves(), key=lambda move: dist(at, board.aim(move)))
            if dist(at, board.aim(move)) < FINGER / 2:
                return Hit(Pick(move), True, move.pile)
        if (place := board.place_at(at)) is None:
            return Hit()
        move = Move(map(sub, board.view.piles, place))
        return Hit(Pick(move), min(move) >= 0 and not selection.refusal(move))

    def _swept(self, marble: Marble) -> Marbles:
        """The marbles of a sweep that has come to this one, if they are not just its own run."""
        first = self._stroke and self._stroke.is_a_sweep and self._stroke.first
        if not first or first == marble or first.pile != marble.pile:
            return ()
        view, spots = self._board().view, self._board().spots()
        if len(view.rows) == 1 or not view.markup.now.groups:
            return max(view.run_from(first), view.run_from(marble), key=len)
        left, right = sorted((spots[first].x, spots[marble].x))
        return tuple(other for other in view.rows[first.pile] if left <= spots[other].x <= right)

    def _has_overshot(self, at: Point) -> bool:
        """Whether a sweep has only run on past the end of a line of the marbles that it lit."""
        stroke, board, marbles = self._stroke, self._board(), self._hit.pick.marbles
        if not (stroke and stroke.is_a_sweep and marbles[1:]) or board.marble_at(at):
            return False
        spots = map(board.spots().__getitem__, marbles)
        return any(
            around((x, y), 3 * board.pitch, board.pitch).collidepoint(at) for x, y, _ in spots
        )

    def _is_unclear(self, stroke: _Stroke) -> bool:
        """Whether a drag towards a pile's end may have meant the marbles that it passed over.

        Or whether a press could have meant either of two splits.
        """
        board, view = self._board(), self._board().view
        if isinstance(self.selection, PlacedSelection):
            # The middle of a marble is as near to one joint as to the other.
            joint = board.aim(self.selection.move)
            spot = board.spots()[stroke.first][:2] if stroke.first else joint
            return view.style.splits and 3 * dist(stroke.aimed_at, spot) < dist(spot, joint)
        last = board.marble_at(stroke.aimed_at)
        passed = view.run_from(stroke.first) if stroke.first else ()
        if last not in passed[1:] or (view.rows[1:] and view.markup.now.groups):
            return False
        return last != passed[-1] if stroke.is_a_sweep else last == passed[-1] and len(passed) > 2

    def update(self, seconds: float) -> bool:
        stroke = self._stroke if self._context.is_touched else None
        if stroke and self._board().marble_at(stroke.aimed_at) == stroke.first:
            stroke.seconds_there += seconds
        return False

    def point(self, at: Point | None) -> bool:
        before, stroke = self._hit, self._stroke
        if stroke and at:
            # A finger rolls as it lifts, which must not change the move that was seen.
            at = stroke.aimed_at = at if dist(at, stroke.aimed_at) > _TREMBLE else stroke.aimed_at
        if at and self._has_overshot(at):
            return False
        self._hit = self._hit_at(self.selection, at) if self.selection and at else Hit()
        if self._hit != before and self._hit.is_in_reach:
            self.complaint = None
            if stroke:
                self._context.sounds.play("select")
        return self._hit != before

    def press(self, at: Point, clicks: int) -> None:
        if selection := self.selection:
            self._stroke = _Stroke(at, self._board().marble_at(at))
            self._hit = self._hit_at(selection, at)
            if not self._hit.pick.move and (lane := self._board().pile_at(at)) is not None:
                self.edit(lambda selection: selection.choose(lane, 0))

    def release(self, at: Point) -> None:
        stroke, self._stroke, selection, hit = self._stroke, None, self.selection, self._hit
        if not (stroke and selection and hit.pick.move and self.rect.collidepoint(at)):
            return
        if hit.is_in_reach:
            self.edit(lambda selection: selection.choose_move(hit.pick.move))
            selection.pile, selection.lead = hit.pile, hit.pick.marbles
            self._has_asked |= self._is_too_small
            if not (self.asks_for_take or self._is_unclear(stroke)):
                self.confirm()
        elif self.is_on_places:
            self._refuse(say("You cannot land there"))
        else:
            piles, marble = selection.position.piles, hit.pick.marbles[0]
            self._board().shake(marble)
            is_placed = isinstance(selection, PlacedSelection)
            left = piles if is_placed else tuple(map(sub, piles, hit.pick.move))
            cross = Verdict(piles, left, False, marble)
            self._refuse(selection.allowance(hit.pile), cross)
            # The marble under the mouse may be in reach by itself, which must not hide the reason.
            self._hit = self._hit_at(selection, at)

    def key(self, key: Key) -> bool:
        if arrow := self._board().arrows.get(key.code):
            self._step(*arrow)
        elif key.code in EDITING_KEYS:
            self.edit(EDITING_KEYS[key.code])
        elif key.code in (pygame.K_RETURN, pygame.K_SPACE):
            self.confirm()
        else:
            return False
        return True

    def type(self, text: str) -> None:
        for digit in filter(str.isdecimal, text):
            self.edit(partial(Selection.type_digit, digit=int(digit)))

    def wheel(self, at: Point, steps: int) -> None:
        self._step(self._board().pile_at(at), steps)

    def _step(self, pile: int | None, steps: int) -> None:
        def turn(selection: Selection) -> None:
            selection.go_to(selection.pile if pile is None else pile)
            for _ in range(abs(steps)):
                selection.step(1 if steps > 0 else -1)

        self.edit(turn)

    def _make(self, selection: Selection, move: Move) -> None:
        if selection is self.selection:
            self.edit(lambda selection: selection.choose_move(move))
            self.confirm()

    def _enter_count(self, pile: int, text: str) -> None:
        count = max(0, whole_number(text) or 0)
        self.edit(lambda selection: selection.choose(pile, count))

    def elements(self, written: Sequence[Written]) -> list[Element]:
        """A button for each move. Where those are many, a number for each pile and Take."""
        if not (selection := self.selection):
            return [at_the_foot(self.group([]))]
        board, position, parts = self._board(), selection.position, list[Element]()
        is_placed = isinstance(selection, PlacedSelection)
        moves = [*islice(position.legal_moves(), None if is_placed else _MOST_MOVES_LISTED + 1)]
        if len(moves) > _FEW_MOVES and not is_placed:
            *places, last = columns(self.rect.move_to(height=12), len(selection.open_piles) + 1)
            for pile, place in zip(selection.open_piles, places, strict=True):
                name = say("How many from pile {pile}", pile=pile + 1)
                states, value = {"description": selection.allowance(pile)}, selection.move[pile]
                field = Element("spinbutton", name, place, self.confirm, states, pile)
                parts.append(
                    field._replace(value=str(value or ""), edit=partial(self._enter_count, pile))
                )
            parts.append(Element("button", say("Take"), last, self.confirm))
        if is_placed or len(moves) <= _MOST_MOVES_LISTED:
            # Moves with one name, such as those all round a ring, leave the same position.
            named = {name_of_move(position, move, board): move for move in reversed(moves)}
            size = board.pitch / (2.2 if is_placed else 1.1)
            parts += [
                Element(
                    "button",
                    name,
                    around(board.aim(move), size, size),
                    partial(self._make, selection, move),
                )
                for name, move in reversed(named.items())
            ]
        return [at_the_foot(self.group(parts))]

    def draw_focus(self, canvas: Canvas) -> None:
        lane = self._board().outline(self.selection.pile) if self.selection else None
        canvas.box(lane or self.rect, None, theme.WHITE, radius=18 if lane else 28, line=2.5)


_PACES = (1, 2, 4, 0.5)


class TakeButtons:
    """The buttons that edit and confirm a selection."""

    def __init__(self, picker: Picker) -> None:
        self._picker = picker
        self._clear = IconButton("cross", picker.clear)
        self._fewer = IconButton("minus", lambda: picker.edit(lambda selection: selection.step(-1)))
        self._more = IconButton("plus", lambda: picker.edit(lambda selection: selection.step(1)))
        self.main = MainButton("", picker.confirm, icon="hand")

    def row(self) -> list[Button]:
        """The buttons, while there is a selection."""
        selection = self._picker.selection
        if not (selection and any(selection.move)):
            return []
        self.main.enabled = not selection.refusal(selection.move)
        label = say("Move {amount}") if self._picker.is_on_places else say("Take {amount}")
        label = say("Split") if selection.move.is_a_split else label
        self.main.label = say(label, amount=amount(selection.move))
        is_placed = isinstance(selection, PlacedSelection)
        self._fewer.label, self._more.label = ("left", "right") if is_placed else ("minus", "plus")
        return [self._clear, self._fewer, self._more, self.main]


class Watching:
    """The buttons for watching two computers: pause, step and speed."""

    def __init__(
        self, paused: Binding[bool], pace: Binding[float], step: Callable[[], None]
    ) -> None:
        self._paused, self._pace = paused, pace
        self._speed = Button("", self._change_pace, pygame.K_f)
        self._step = Button(say("Step"), step, pygame.K_s)
        self.main = MainButton("", lambda: paused.put(not paused.get()), pygame.K_SPACE)

    def _change_pace(self) -> None:
        self._pace.put(_PACES[(_PACES.index(self._pace.get()) + 1) % len(_PACES)])

    def row(self) -> list[Button]:
        """The buttons, with their labels brought up to date."""
        self.main.label = say("Resume") if self._paused.get() else say("Pause")
        self._speed.label = say("Speed {pace:g}×", pace=self._pace.get())
        return [self._speed, self._step, self.main]


def who_starts(decide: Callable[[int], None], cast: Cast, rival: str) -> list[FaceButton]:
    """The buttons that answer "Who starts?", by seat."""
    return _faces((say("I start"), say("{name} starts", name=rival)), decide, cast, "hand")


def who_wins(decide: Callable[[int], None], cast: Cast, rival: str) -> list[FaceButton]:
    """The buttons that answer "Who wins?", by seat."""
    return _faces((say("I win"), say("{name} wins", name=rival)), decide, cast, "trophy")


def _faces(
    labels: tuple[str, str], decide: Callable[[int], None], cast: Cast, sign: str
) -> list[FaceButton]:
    return [
        FaceButton(labels[seat], partial(decide, seat), key, cast.characters[seat], seat, sign)
        for seat, key in enumerate((pygame.K_i, pygame.K_o))
    ]
