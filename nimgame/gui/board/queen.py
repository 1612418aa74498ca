"""Two piles as a queen, or a rook, on a grid: the first is across, and the second up."""

from typing import ClassVar

import pygame
from pygame import FRect

from nimgame.engine.rules.base import Piles
from nimgame.engine.wording import say, sizes
from nimgame.gui import theme
from nimgame.gui.board.base import Spot
from nimgame.gui.board.places import PlaceBoard
from nimgame.gui.easing import Point, between
from nimgame.gui.paint.canvas import CENTRE, Canvas

_MARGIN, _LARGEST_PITCH = 26, 92


class QueenBoard(PlaceBoard):
    """The prize is in the bottom left corner."""

    arrows: ClassVar = {
        pygame.K_DOWN: (1, 1),
        pygame.K_UP: (1, -1),
        pygame.K_LEFT: (0, 1),
        pygame.K_RIGHT: (0, -1),
    }

    def count(self, piles: Piles) -> tuple[str, str]:
        return sizes(piles), say("across, up")

    def _lay_out(self) -> dict[Piles, Spot]:
        area, (columns, rows) = self.rect, (size + 1 for size in self.start)
        pitch = min(_LARGEST_PITCH, (area.w - _MARGIN) / columns, (area.h - _MARGIN) / rows)
        x = area.centerx + (_MARGIN - (columns - 1) * pitch) / 2
        y = area.centery - (_MARGIN - (rows - 1) * pitch) / 2
        return {
            it: Spot(x + it[0] * pitch, y - it[1] * pitch, pitch * 0.92) for it in self.every_place
        }

    def _path(self, start: Spot, end: Spot, along: float) -> Point:
        return between(start[:2], end[:2], along)

    def _draw_places(self, canvas: Canvas, places: dict[Piles, Spot]) -> None:
        view, landings = self.view, self._landings()
        for place, (x, y, size) in places.items():
            fill, edge = self._fill(place, landings)
            fill = theme.mix(fill, theme.WHITE, 0.05 * (sum(place) % 2))
            square = FRect(x - size / 2, y - size / 2, size, size)
            canvas.box(square, fill, edge if place in landings else None, size / 7, line=1.5)
            if not any(place):
                canvas.prop(view.prize, (x, y), 1.35 * size)
            if place in view.marks:
                shift = 0 if any(place) else 0.3 * size
                canvas.badge((x + shift, y + shift), 0.7 * size - shift, view.marks[place])
            style, gap = theme.Type("Bold", min(20, max(13, size * 0.55))), size / 2 + 15
            if place[0] == 0 and (size > 20 or place[1] % 2 == 0):
                canvas.text(str(place[1]), (x - gap, y), style, theme.QUIET, CENTRE)
            if place[1] == 0 and (size > 20 or place[0] % 2 == 0):
                canvas.text(str(place[0]), (x, y + gap), style, theme.QUIET, CENTRE)

    def _draw_piece(self, canvas: Canvas, spot: Spot) -> None:
        canvas.halo(spot[:2], spot.size * 1.1, theme.CYAN)
        canvas.prop("queen" if self.view.is_diagonal else "rook", spot[:2], spot.size * 1.25)


BOARD = QueenBoard
