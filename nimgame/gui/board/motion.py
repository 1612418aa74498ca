"""The board's animations. Each is a function of elapsed time and the layout, and holds no
positions of its own, so skipping one or resizing the window in the middle of one is harmless."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from math import pi, sin

from pygame import FRect

from nimgame.engine.rules.base import Piles
from nimgame.gui import theme
from nimgame.gui.board.base import LastMove
from nimgame.gui.board.layout import Layout, Spot
from nimgame.gui.easing import Point, arrive, between, bounce, share, smooth
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.sound import CLICK_PITCHES

LIFT = 0.07
"""How far a chosen marble rises, in diameters."""
_LANDED_SIZE = 24
_HERO_SIZE = 168


def swirl_of(spot: Spot) -> int:
    """A marble's swirl, in a pattern that does not line up in rows of five or ten."""
    return spot[0] * 2 + spot[1] + spot[1] // 7


def spots_between(fewer: Iterable[int], more: Iterable[int]) -> list[Spot]:
    """The places that the larger piles have and the smaller lack, from each pile's end."""
    sizes = enumerate(zip(fewer, more, strict=True))
    return [(pile, index) for pile, (low, high) in sizes for index in reversed(range(low, high))]


def draw_chosen(
    canvas: Canvas, layout: Layout, strengths: dict[Spot, float], light: theme.Colour
) -> None:
    """Marbles that are lifted, lit and ringed, each to a strength from 0 to 1."""
    size, lifted = layout.size, {}
    for (pile, index), strength in strengths.items():
        x, y = layout.centres[pile][index]
        lifted[pile, index] = x, y - LIFT * size * strength
        canvas.halo(lifted[pile, index], size, light, strength)
    for spot, centre in lifted.items():
        canvas.marble(spot[0], swirl_of(spot), centre, size)
    ringed = [centre for spot, centre in lifted.items() if strengths[spot] > 0.5]
    rim = theme.mix(light, theme.WHITE, 0.6)
    canvas.rings(ringed, size, rim, line=max(1.5, size / 24), gap=max(1.5, size / 18))


class Motion(ABC):
    """Marbles on the move. The board draws the `resting` ones itself."""

    def __init__(self, resting: tuple[int, ...], duration: float) -> None:
        self.resting, self.duration = resting, duration
        self.elapsed = 0.0
        self.settling = 0.0, 0.0
        """When the board starts to change its layout, and how long that takes."""

    def in_air(self) -> int:
        """How many taken marbles have yet to reach their taker."""
        return 0

    @abstractmethod
    def sound(self) -> str | None:
        """The sound of this moment."""

    @abstractmethod
    def draw(self, canvas: Canvas, old: Layout, now: Layout, board: FRect) -> None:
        """Draw the moving marbles, given the layout at the start and the layout now."""


class Drop(Motion):
    """Marbles fall onto the board: at the deal, or when a move is undone."""

    _FALL = 0.45

    def __init__(self, resting: tuple[int, ...], piles: tuple[int, ...], duration: float) -> None:
        super().__init__(resting, duration)
        # The lowest fall first, so that none falls through another.
        self._spots = sorted(spots_between(resting, piles), reverse=True)
        self._stagger = min(0.6, duration - self._FALL)
        self.settling = 0.0, 0.3

    def sound(self) -> str | None:
        landed = share(self.elapsed, 0.55 * self._FALL, self._stagger)
        return f"take_{int(landed * 4)}" if landed else None

    def draw(self, canvas: Canvas, old: Layout, now: Layout, board: FRect) -> None:
        size = now.size
        with canvas.clipped(board.inflate(-4, -4)):
            for order, spot in enumerate(self._spots):
                start = self._stagger * order / len(self._spots)
                x, y = now.centres[spot[0]][spot[1]]
                fallen = bounce(share(self.elapsed, start, self._FALL))
                centre = between((x, board.top - size), (x, y), fallen)
                canvas.marble(spot[0], swirl_of(spot), centre, size)


class Take(Motion):
    """A move's marbles light up, then fly one after another to their taker."""

    _FLIGHT = 0.38

    def __init__(self, before: Piles, after: Piles, last: LastMove, flying: bool = True) -> None:
        self._last, self._pause = last, (pause := last.pause)
        self._flight = self._FLIGHT if flying else 0.0
        spots = spots_between(after, before)
        stagger = min(0.22, 0.05 * (len(spots) - 1)) if flying else 0.0
        self._starts = {
            spot: pause + stagger * order / max(1, len(spots) - 1)
            for order, spot in enumerate(spots)
        }
        super().__init__(after, pause + stagger + self._flight)
        self.settling = pause + stagger, self._flight

    def in_air(self) -> int:
        set_off_after = self.elapsed - self._flight
        return sum(start > set_off_after for start in self._starts.values())

    def sound(self) -> str | None:
        count = len(self._starts)
        landed = count - self.in_air()
        # At most half the pitches are struck, or the clicks would run together.
        return (
            f"take_{(landed - 1) * min(count, CLICK_PITCHES // 2) // count * 2}" if landed else None
        )

    def draw(self, canvas: Canvas, old: Layout, now: Layout, board: FRect) -> None:
        elapsed, size = self.elapsed, old.size
        lit = share(elapsed, 0, self._pause / 3)
        waiting = {spot: lit for spot, start in self._starts.items() if elapsed < start}
        draw_chosen(canvas, old, waiting, self._last.colour)
        for spot, start in self._starts.items():
            if start <= elapsed < start + self._flight:
                x, y = old.centres[spot[0]][spot[1]]
                progress = (elapsed - start) / self._flight
                self._draw_flying(canvas, spot, (x, y - LIFT * size), size, progress)

    def _draw_flying(
        self, canvas: Canvas, spot: Spot, start: Point, size: float, progress: float
    ) -> None:
        # Rising sooner than it crosses bends the path into an arc.
        along, target = smooth(progress), self._last.pocket
        x = start[0] + (target[0] - start[0]) * along * along
        y = start[1] + (target[1] - start[1]) * along * (2 - along)
        size -= (size - _LANDED_SIZE) * int(along * 6) / 6
        canvas.marble(spot[0], swirl_of(spot), (x, y), size)


class LastTake(Take):
    """The move that empties the board. Its last marble comes forward for a moment first."""

    _RISE, _HOLD = 0.4, 0.7

    def __init__(self, before: Piles, after: Piles, last: LastMove) -> None:
        super().__init__(before, after, last)
        self._hero, _ = self._starts.popitem()
        self._leaves = last.pause + self._RISE + self._HOLD
        self.duration = self._leaves + self._flight

    def in_air(self) -> int:
        return super().in_air() + 1

    def sound(self) -> str | None:
        return "last" if self.elapsed >= self._pause else None

    def draw(self, canvas: Canvas, old: Layout, now: Layout, board: FRect) -> None:
        super().draw(canvas, old, now, board)
        spot, light = self._hero, self._last.colour
        if self.elapsed < self._pause:
            draw_chosen(canvas, old, {spot: share(self.elapsed, 0, self._pause / 3)}, light)
        elif self.elapsed < self._leaves:
            risen = arrive(share(self.elapsed, self._pause, self._RISE))
            centre = between(old.centres[spot[0]][spot[1]], board.center, risen)
            size = old.size + (_HERO_SIZE - old.size) * round(risen * 12) / 12
            held = share(self.elapsed, self._pause + self._RISE, self._HOLD)
            canvas.halo(centre, size, light, 1 - held**4)
            canvas.marble(spot[0], swirl_of(spot), centre, size)
            for spark in range(12 if held else 0):
                angle, reach = spark * pi / 6, size * (0.6 + 0.5 * arrive(held))
                at = centre[0] + reach * sin(angle), centre[1] + reach * sin(angle + pi / 2)
                canvas.dot(at, 12 * sin(pi * held), light)
        else:
            progress = share(self.elapsed, self._leaves, self._flight)
            self._draw_flying(canvas, spot, board.center, _HERO_SIZE, progress)
