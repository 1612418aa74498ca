"""Tying marbles into groups, with the mouse, a finger or the keys."""

from collections.abc import Callable
from math import dist

import pygame

from nimgame.engine.wording import say
from nimgame.gui.board.base import Board, Knot, View
from nimgame.gui.board.motion import Marble
from nimgame.gui.board.ties import Ties
from nimgame.gui.board.tool import Tool
from nimgame.gui.easing import Point
from nimgame.gui.input import Key

_STEPS = {
    pygame.K_LEFT: (0, -1),
    pygame.K_RIGHT: (0, 1),
    pygame.K_UP: (-1, 0),
    pygame.K_DOWN: (1, 0),
}
_SHORTEST_SWIPE = 16


class Tying(Tool):
    """A swipe ties, and so do taps on a first and a last marble. A tap on a group unties it."""

    name, icon, hotkey = say("Tie up"), "tie", pygame.K_t
    prompt = say("Swipe along marbles to tie them.")

    def __init__(self, board: Callable[[], Board], ties: Ties) -> None:
        super().__init__()
        self._board, self.ties = board, ties
        self.allows: Callable[[Knot], bool] = lambda knot: True
        """Is asked before each group is tied."""
        self._first: Marble | None = None
        self._cursor: Marble | None = None
        self._pressed: tuple[Point, Marble] | None = None
        self._is_a_swipe = False

    def _between(self, first: Marble, last: Marble) -> Knot:
        end = last[1] if last[0] == first[0] else first[1]
        return first[0], range(min(first[1], end), max(first[1], end) + 1)

    def added_to(self, view: View) -> View:
        if not (self.is_on or self._pressed):
            self._first = self._cursor = None
            return view
        if any(it and it[1] >= view.piles[it[0]] for it in (self._first, self._cursor)):
            self._first = self._cursor = None
        first = self._first or self._cursor
        knot = first and self._between(first, self._cursor or first)
        return view._replace(reach=(), knot=view.knot or knot)

    def _tie(self, knot: Knot) -> bool:
        self._first = None
        if is_allowed := self.allows(knot):
            self.ties.tie(knot, self._board().view.piles)
        return is_allowed

    @property
    def can_repeat(self) -> bool:
        """Whether there is room for another group like the last."""
        return self.ties.next_alike(self._board().view.piles) is not None

    def repeat(self) -> None:
        """Tie groups like the last one, as far along the pile as they go."""
        while (knot := self.ties.next_alike(self._board().view.piles)) and self._tie(knot):
            pass

    def clear(self) -> None:
        """Untie everything."""
        for pile, size in enumerate(piles := self._board().view.piles):
            self.ties.untie((pile, range(size)), piles)

    def _tap(self, marble: Marble) -> None:
        piles, pile = self._board().view.piles, marble[0]
        is_the_only_loose = piles[pile] - sum(map(len, self.ties.whole(piles)[pile])) == 1
        if self._first and self._first[0] == pile:
            self._tie(self._between(self._first, marble))
        elif group := self.ties.group_of(marble, piles):
            self.ties.untie((pile, group), piles)
        elif is_the_only_loose:
            self._tie(self._between(marble, marble))
        else:
            self._first = marble

    def point(self, at: Point | None) -> bool:
        before = self._cursor
        if at and self._first and not self._pressed:
            self._cursor = self._board().marble_at(at)
        return self._cursor != before

    def press(self, at: Point, clicks: int) -> None:
        marble, self._is_a_swipe = self._board().marble_at(at), False
        self._pressed, self._cursor = marble and (at, marble), marble
        if not marble:
            self._first = None

    def drag(self, at: Point) -> bool:
        if self._pressed and (self._is_a_swipe or dist(at, self._pressed[0]) > _SHORTEST_SWIPE):
            self._first, self._is_a_swipe = self._pressed[1], True
            if (marble := self._board().marble_at(at)) and marble[0] == self._first[0]:
                self._cursor = marble
        return self._is_a_swipe

    def release(self, at: Point) -> None:
        if self._pressed and self._cursor and min(at) >= 0:
            self._tap(self._cursor)
        elif self._is_a_swipe:
            self._first = None
        self._pressed = self._cursor = None

    def key(self, key: Key) -> bool:
        piles = self._board().view.piles
        if not any(piles) or key.code not in (*_STEPS, pygame.K_RETURN, pygame.K_SPACE):
            return False
        open_piles = [pile for pile, size in enumerate(piles) if size]
        down, along = _STEPS.get(key.code, (0, 0)) if self._cursor else (0, 0)
        pile, index = self._cursor or (open_piles[0], 0)
        pile = open_piles[(open_piles.index(pile) + down) % len(open_piles)]
        self._cursor = pile, max(0, min(index + along, piles[pile] - 1))
        if key.code not in _STEPS:
            self._tap(self._cursor)
        return True
