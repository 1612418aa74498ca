"""Marking places as safe."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from operator import le, sub

import pygame

from nimgame.engine.position import Position, refusal
from nimgame.engine.rules.base import Piles
from nimgame.engine.wording import say
from nimgame.gui.board.base import View
from nimgame.gui.board.places import PlaceBoard
from nimgame.gui.board.tool import Tool
from nimgame.gui.easing import Point
from nimgame.gui.input import Key

_DIRECTIONS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


@lru_cache(maxsize=1024)
def leading_to(mark: Piles, start: Position) -> list[Piles]:
    """The places of a game's board from which one move reaches the mark."""
    places = product(*(range(low, high + 1) for low, high in zip(mark, start.piles, strict=True)))
    return [
        place
        for place in places
        if not refusal(Position(place, start.rule, start.last_wins), tuple(map(sub, place, mark)))
    ]


class Pencil(Tool):
    """A press, or Enter, marks a place as safe or rubs that out. A mark casts its moves back."""

    name, icon, hotkey = say("Pencil"), "pencil", pygame.K_p
    prompt = say("Mark the places where you want to land. Start at the end.")

    def __init__(self, board: PlaceBoard, start: Position, marks: list[Piles]) -> None:
        super().__init__()
        self._board, self._start, self._marks = board, start, marks
        self._cursor: Piles = ()
        self._has_keys = False
        self.allows: Callable[[Piles], bool] = lambda place: True
        """Is asked before each place is marked."""
        self.is_judged = False
        """Whether the marks are known to be right, so that they can be drawn as ticks."""

    @property
    def marks(self) -> list[Piles]:
        """The marks on this board, the latest last. Those beyond it are kept for a larger one."""
        return [it for it in self._marks if all(map(le, it, self._start.piles))]

    def added_to(self, view: View) -> View:
        if self.is_on:
            view = view._replace(reach=(), cursor=view.cursor or self._cursor)
        elif view.marks:
            # The player's marks may be wrong, and must not be taken for the coach's.
            return view
        marks = {it: leading_to(it, self._start) for it in self.marks}
        return view._replace(marks=marks, are_marks_guesses=not self.is_judged)

    def rub_out(self, place: Piles) -> None:
        """Take away any mark that is there."""
        self._marks[:] = [it for it in self._marks if it != place]

    def clear(self) -> None:
        self._marks.clear()

    def _mark(self, place: Piles) -> None:
        if place in self._marks:
            self.rub_out(place)
        elif self.allows(place) and not any(
            place in leading_to(it, self._start) for it in self.marks
        ):
            # No move joins two safe places, so an earlier mark that reaches this one gives way.
            self._marks[:] = [it for it in self._marks if it not in leading_to(place, self._start)]
            self._marks.append(place)

    def point(self, at: Point | None) -> bool:
        before = self._cursor
        self._cursor = (at and self._board.place_at(at)) or (before if self._has_keys else ())
        return self._cursor != before

    def press(self, at: Point, clicks: int) -> None:
        self._has_keys = False
        if place := self._board.place_at(at):
            self._mark(place)

    def key(self, key: Key) -> bool:
        places, self._cursor = self._board.places, self._cursor or self._board.every_place[0]
        self._has_keys = True
        if key.code in _DIRECTIONS:
            direction = pygame.Vector2(_DIRECTIONS[key.code])
            here = places[self._cursor]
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
