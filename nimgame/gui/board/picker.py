"""Picking a move with the mouse and the keys, on any board."""

from collections.abc import Callable
from functools import partial
from math import dist
from operator import sub

import pygame

from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.board.base import Board, Verdict, View
from nimgame.gui.board.selection import Selection
from nimgame.gui.easing import Point
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.sound import Speaker
from nimgame.gui.widgets.base import Widget

EDITING_KEYS: dict[int, Callable[[Selection], None]] = {
    pygame.K_RIGHT: lambda selection: selection.step(1),
    pygame.K_LEFT: lambda selection: selection.step(-1),
    pygame.K_DOWN: lambda selection: selection.change_pile(1),
    pygame.K_UP: lambda selection: selection.change_pile(-1),
    pygame.K_BACKSPACE: Selection.erase_digit,
}
_SAME_PLACE, _SHORTEST_SWIPE = 14, 18


class Picker(Widget):
    """Edits a selection while it has one, and hands over the move once confirmed."""

    def __init__(
        self, board: Callable[[], Board], speaker: Speaker, play: Callable[[Move], None]
    ) -> None:
        super().__init__()
        self._board, self._speaker, self._play = board, speaker, play
        self._pointer: Point | None = None
        self.swiper: Widget | None = None
        """Gets a swipe, which then selects nothing."""
        self._pressed_at: Point | None = None
        self._is_swiping = False
        self._out_of_reach: Move = ()
        """What has been pressed, to be refused unless that turns out to begin a swipe."""
        self.takes_at_once = False
        """Whether letting go of a marble takes it, with nothing to confirm."""
        self.before_aiming: Callable[[Point, bool], None] = lambda at, is_a_press: None
        """Is told where the pointer is, before that is turned into a move."""
        self.start(None)

    def start(self, position: Position | None) -> None:
        """Begin a turn at this position, or end one with None."""
        self.selection = Selection(position) if position else None
        self.pointed: Move = ()
        """The selection that a click would make."""
        self.complaint: str | None = None
        """Why the last thing tried was refused."""
        self._refused: Move = ()
        self._pile: int | None = None
        self._resting_at = self._pointer
        """A pointer that has not moved since the last turn is not pointing at anything."""
        self._selected_at: Point | None = None
        self._confirms_on_release = False

    @property
    def is_on_places(self) -> bool:
        """Whether it moves a piece, and takes no marbles."""
        return self._board().is_places

    def added_to(self, view: View) -> View:
        """The view with what is in reach, selected and pointed at."""
        if not (selection := self.selection):
            return view
        if self.complaint and self._refused:
            left = tuple(map(sub, view.piles, self._refused))
            view = view._replace(verdict=Verdict(view.piles, left, is_good=False))
        return view._replace(
            reach=tuple(map(selection.allowed, range(len(view.piles)))),
            selected=selection.move,
            pointed=self.pointed,
            is_refused=bool(self.pointed and selection.refusal(self.pointed)),
        )

    def edit(self, change: Callable[[Selection], None]) -> bool:
        """Change the selection, if there is one. Returns whether its move changed."""
        if (selection := self.selection) is None:
            return False
        before, self.complaint = selection.move, None
        change(selection)
        if selection.move != before:
            self._confirms_on_release, self._selected_at = False, None
            self._speaker.play("select")
        return selection.move != before

    def confirm(self) -> None:
        """Make the selected move, or say why not."""
        if selection := self.selection:
            if refusal := selection.refusal(selection.move):
                self._refuse(refusal)
            else:
                self._play(selection.move)

    def _refuse(self, reason: str, marbles: Move = ()) -> None:
        self.complaint, self._refused = reason, marbles
        self._speaker.play("refuse")

    def _move_at(self, selection: Selection, at: Point) -> tuple[Move, bool]:
        """The selection that a click here would make, if any, and whether it is in reach."""
        # Selecting may have regrouped the marbles. A second click in that place still takes them.
        if self._selected_at and dist(at, self._selected_at) < _SAME_PLACE:
            return selection.move, True
        board = self._board()
        if (hit := board.hit(at)) is None:
            return (), False
        if board.is_places:
            return hit, min(hit) >= 0 and not selection.refusal(hit)
        pile = hit.index(max(hit))
        is_in_reach = hit[pile] in selection.allowed(pile)
        return selection.with_count(pile, hit[pile]) if is_in_reach else hit, is_in_reach

    def point(self, at: Point | None) -> bool:
        self._pointer = at
        self._resting_at = self._resting_at if at == self._resting_at else None
        at = None if at == self._resting_at or self._is_swiping else at
        if at and self.selection:
            self.before_aiming(at, False)
        move, is_in_reach = (
            self._move_at(self.selection, at) if self.selection and at else ((), False)
        )
        before, self.pointed = self.pointed, move if is_in_reach else ()
        if self.pointed and self.pointed != before:
            self.complaint = None
        return self.pointed != before

    def press(self, at: Point, clicks: int) -> None:
        if (selection := self.selection) is None:
            return
        self._pressed_at = at if self._board().marble_at(at) else None
        if not (self._selected_at and dist(at, self._selected_at) < _SAME_PLACE):
            self.before_aiming(at, True)
        board, (move, is_in_reach) = self._board(), self._move_at(selection, at)
        if is_in_reach and board.is_places:
            self._play(move)
        elif is_in_reach:
            hit = board.hit(at) or move
            self._pile = selection.pile if move == selection.move else hit.index(max(hit))
            pile = self._pile
            self._confirms_on_release = not self.edit(lambda it: it.choose(pile, move[pile]))
            self._selected_at, self._resting_at = at, None
        elif move and board.is_places:
            self._refuse(say("You cannot land there"))
        elif move:
            self._out_of_reach = move
        elif (lane := board.pile_at(at)) is not None:
            self.edit(lambda it: it.choose(lane, 0))

    def drag(self, at: Point) -> bool:
        if self.swiper and (start := self._pressed_at):
            if not self._is_swiping and dist(at, start) > _SHORTEST_SWIPE:
                self._is_swiping, self._pile, self._out_of_reach = True, None, ()
                self.edit(Selection.clear)
                self.swiper.press(start, 1)
            return self._is_swiping and self.swiper.drag(at)
        pile = self._pile
        if pile is None or (take := self._board().hit_in_pile(at, pile)) is None:
            return False
        return self.edit(lambda it: it.choose_nearest(pile, take))

    def release(self, at: Point) -> None:
        if self._is_swiping and self.swiper:
            self.swiper.release(at)
            self._confirms_on_release, self._resting_at = False, at
        if self.selection and (move := self._out_of_reach):
            self._board().shake(move)
            self._refuse(self.selection.allowance(move.index(max(move))), move)
        self._is_swiping, self._pressed_at, self._out_of_reach = False, None, ()
        selection, confirms = self.selection, self._confirms_on_release
        takes = self.takes_at_once and self._pile is not None and selection and any(selection.move)
        self._pile, self._confirms_on_release = None, False
        is_again = confirms and selection and self._move_at(selection, at)[0] == selection.move
        if is_again or (takes and self.rect.collidepoint(at)):
            self.confirm()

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

    def draw_focus(self, canvas: Canvas) -> None:
        lane = self._board().outline(self.selection.pile) if self.selection else None
        canvas.box(lane or self.rect, None, theme.WHITE, radius=18 if lane else 28, line=2.5)
