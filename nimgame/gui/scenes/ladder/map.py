"""The map: a path that winds through the six worlds."""

from collections.abc import Callable
from itertools import pairwise
from math import dist

import pygame
from pygame import FRect

from nimgame.arcade.cast import CHARACTERS
from nimgame.arcade.ladder import LADDER, STARS_FOR, Rung
from nimgame.arcade.stages import WORLDS
from nimgame.gui import theme
from nimgame.gui.easing import Point, between
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.widgets.base import Widget, columns

_HEAD_HEIGHT = 148
_PER_WORLD = len(LADDER) // len(WORLDS)


class Map(Widget):
    """Shows a player's stars, and picks a stage. A click on the picked one plays it."""

    def __init__(self, play: Callable[[], None]) -> None:
        super().__init__()
        self._play = play
        self.stars: dict[int, int] = {}
        self.picked = LADDER[0]
        self._pointed: Rung | None = None

    def show(self, stars: dict[int, int], begun: Rung | None) -> None:
        """Show a player's progress, at the stage that is begun or else the first to improve on."""
        self.stars = stars
        self.picked = begun or min(LADDER, key=lambda rung: stars.get(rung.number, 0))

    def _panels(self) -> list[FRect]:
        return columns(self.rect, len(WORLDS), gap=10)

    def centre(self, rung: Rung) -> Point:
        """Where a stage lies. The path goes down one world and up the next."""
        world, step = divmod(rung.number - 1, _PER_WORLD)
        panel, row = self._panels()[world], _PER_WORLD - 1 - step if world % 2 else step
        pitch = (panel.height - _HEAD_HEIGHT - 14) / _PER_WORLD
        across = (1 if step % 2 else -1) * panel.width * 0.22
        return panel.centerx + across, panel.top + _HEAD_HEIGHT + (row + 0.38) * pitch

    def _rung_at(self, at: Point | None) -> Rung | None:
        return next((rung for rung in LADDER if at and dist(at, self.centre(rung)) < 38), None)

    def point(self, at: Point | None) -> bool:
        before, self._pointed = self._pointed, self._rung_at(at)
        return self._pointed != before

    def press(self, at: Point, clicks: int) -> None:
        if (rung := self._rung_at(at)) == self.picked:
            self._play()
        self.picked = rung or self.picked

    def key(self, key: Key) -> bool:
        index = self.picked.number - 1
        down = -1 if index // _PER_WORLD % 2 else 1
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -down, pygame.K_DOWN: down}
        self.picked = LADDER[max(0, min(index + steps.get(key.code, 0), len(LADDER) - 1))]
        return key.code in steps

    def draw(self, canvas: Canvas) -> None:
        for first, panel in zip(LADDER[::_PER_WORLD], self._panels(), strict=True):
            self._draw_world(canvas, first, panel)
        for earlier, rung in pairwise(LADDER):
            colour = rung.world.colour if rung.is_open(self.stars) else theme.EDGE
            start, end = self.centre(earlier), self.centre(rung)
            dots = round(dist(start, end) / 13)
            for dot in range(2, dots - 1):
                canvas.dot(between(start, end, dot / dots), 6, colour)
        for rung in LADDER:
            self._draw_stage(canvas, rung)

    def _draw_world(self, canvas: Canvas, first: Rung, panel: FRect) -> None:
        world, (x, top) = first.world, panel.midtop
        is_open = first.is_open(self.stars)
        fill = theme.mix(theme.WELL, world.colour, 0.11 if is_open else 0.03)
        canvas.box(panel, fill, theme.mix(theme.EDGE, world.colour, 0.5 * is_open), radius=18)
        mood = "lost" if first.number + _PER_WORLD - 1 in self.stars else "calm"
        canvas.face(CHARACTERS[world.robot.lower()], mood, (x, top + 48), 76)
        ink = world.colour if is_open else theme.DISABLED
        canvas.text(world.robot, (x, top + 104), theme.LEAD, ink, CENTRE)
        canvas.text(world.theme, (x, top + 127), theme.CAPTION, theme.QUIET, CENTRE)

    def _draw_stage(self, canvas: Canvas, rung: Rung) -> None:
        (x, y), colour = self.centre(rung), rung.world.colour
        stars, is_open = self.stars.get(rung.number, 0), rung.is_open(self.stars)
        size = 46 if rung.ends_its_world else 40
        if rung == self.picked:
            canvas.halo((x, y), size * 1.2, colour)
        canvas.dot((x, y), size, colour if stars else theme.NIGHT)
        canvas.rings([(x, y)], size, colour if is_open else theme.EDGE, line=3)
        if rung in (self.picked, self._pointed):
            canvas.rings([(x, y)], size, theme.WHITE, 3 if rung == self.picked else 1.5, gap=6)
        if not is_open:
            canvas.icon("lock", (x, y), 20, theme.DISABLED)
            return
        canvas.text(
            str(rung.number), (x, y), theme.STRONG, theme.NIGHT if stars else colour, CENTRE
        )
        for star in range(len(STARS_FOR)):
            canvas.star((x + 17 * (star - 1), y + size / 2 + 15), 17, earned=star < stars)
