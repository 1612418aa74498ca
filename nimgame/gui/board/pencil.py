"""Marking places as safe or as traps."""

from operator import sub

import pygame

from nimgame.engine.rules.base import Piles
from nimgame.gui import theme
from nimgame.gui.board.base import View
from nimgame.gui.board.places import PlaceBoard
from nimgame.gui.easing import Point
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.widgets.base import Widget

_DIRECTIONS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class Pencil(Widget):
    """Takes the picker's place. A click, or Enter, turns a place safe, then a trap, then blank."""

    def __init__(self, board: PlaceBoard, marks: dict[Piles, bool]) -> None:
        super().__init__()
        self._board, self._marks = board, marks
        self._cursor: Piles = ()
        self._ink: bool | None = None
        """The mark that a press has made, and that a drag spreads."""
        self.is_on = False

    @property
    def marks(self) -> dict[Piles, bool]:
        """The marks on this board. Those beyond it are kept for a larger one."""
        return {it: self._marks[it] for it in self._board.every_place if it in self._marks}

    def added_to(self, view: View) -> View:
        """Add the pencil's marks to the view, unless the coach is showing its own."""
        if self.is_on:
            view = view._replace(reach=(), cursor=self._cursor)
        elif view.shows_trick:
            return view
        return view._replace(marks=self.marks | dict(view.marks))

    def rub_out(self, place: Piles) -> None:
        """Take away any mark that is there."""
        self._marks.pop(place, None)

    def _mark(self, place: Piles) -> None:
        if (was := self._marks.pop(place, None)) is not False:
            self._marks[place] = was is None

    def point(self, at: Point | None) -> bool:
        before = self._cursor
        self._cursor = (at and self._board.place_at(at)) or (before if self.focused else ())
        return self._cursor != before

    def press(self, at: Point, clicks: int) -> None:
        if place := self._board.place_at(at):
            self._mark(place)
        self._ink = self._marks.get(place or ())

    def drag(self, at: Point) -> bool:
        if self._ink is not None and (place := self._board.place_at(at)):
            self._marks[place] = self._ink
        return self._ink is not None

    def key(self, key: Key) -> bool:
        places, self._cursor = self._board.places, self._cursor or self._board.every_place[0]
        if key.code in _DIRECTIONS:
            direction, here = pygame.Vector2(_DIRECTIONS[key.code]), places[self._cursor]
            offsets = {
                it: pygame.Vector2(*map(sub, spot[:2], here[:2])) for it, spot in places.items()
            }
            ahead = [place for place, offset in offsets.items() if offset.dot(direction) > 1]
            self._cursor = min(ahead, key=lambda it: offsets[it].length(), default=self._cursor)
        elif key.code in (pygame.K_RETURN, pygame.K_SPACE):
            self._mark(self._cursor)
        else:
            return False
        return True

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect, None, theme.WHITE, radius=28, line=2.5)
