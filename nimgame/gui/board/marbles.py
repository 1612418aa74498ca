"""The board of marbles."""

from math import ceil, dist, inf

from pygame import FRect

from nimgame.coach.pictures import Shape
from nimgame.engine.rules.base import Move, Piles, single_take
from nimgame.gui import theme
from nimgame.gui.board import motion, prize
from nimgame.gui.board.base import Board, Spot, Spots, View
from nimgame.gui.board.bundles import in_bundles, in_pairs, with_shadows
from nimgame.gui.board.layout import Layout, in_lines
from nimgame.gui.board.motion import FALL, FLIGHT, GLIDE, Marble, draw_ring, marbles_between
from nimgame.gui.board.one_pile import in_blocks, in_rows, in_trays
from nimgame.gui.easing import Point, approach, share
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.sound import CLICK_PITCHES

_LEGIBLE_PITCH = 21
_ONE_PILE = {Shape.TRAYS: in_trays, Shape.ROWS: in_rows, Shape.BLOCKS: in_blocks}


def arranged(view: View, area: FRect, start: Piles = ()) -> Layout | None:
    """The view's picture, if it has one and that would be legible."""
    if not (view.picture and any(view.piles)):
        return None
    now, left = view.picture, view.preview or view.picture
    if Shape.PAIRS is now.shape is left.shape:
        layout = in_pairs(view.piles, start or view.piles, left, area)
    elif now.shape in (Shape.PAIRS, Shape.BUNDLES):
        layout = in_bundles(
            view.piles, left, view.selected if view.preview else (0,) * len(view.piles), area
        )
    elif now.shape is Shape.SHADOWS:
        layout = with_shadows(view.piles, start or view.piles, now, left, area)
    else:
        layout = _ONE_PILE[now.shape](now.groups, left.groups, area)
    return layout if layout.pitch >= _LEGIBLE_PITCH else None


class MarbleBoard(Board):
    """Marbles that go fly to their taker, those that come fall from above, and the rest glide.

    An animation has three parts: marbles leave, the game's end has its moment, marbles settle.
    """

    def __init__(self, start: Piles) -> None:
        super().__init__(start)
        self._earlier = self.view
        self.layout = self._old = Layout([[] for _ in start], 1, [], [])
        self._leaving: dict[Marble, float] = {}
        """When each marble that is taken sets off."""
        self._arriving: dict[Marble, float] = {}
        self._lifts = [0.0] * len(start)
        self._shaken, self._shake_left = (0, 0), 0.0

    def _lay_out(self, view: View) -> Layout:
        room = self.start
        # One pile closes in as it shrinks, with room to show where the last take lay.
        while len(room) == 1 and room[0] > 7 and 2 * view.before[0] <= room[0]:
            room = (ceil(room[0] / 2),)
        return arranged(view, self.rect, self.start) or in_lines(
            view.piles, room, self.rect, view.period
        )

    def show(self, rect: FRect, view: View) -> None:
        earlier, is_resized = self.view, bool(self.rect) and rect != self.rect
        if view == earlier and rect == self.rect:
            return
        self.rect = rect
        if is_resized:
            self.layout, self._old = self._lay_out(earlier), self._lay_out(self._earlier)
        old, layout = self.layout, self._lay_out(view)
        changes = view.piles != earlier.piles or (layout.spots != old.spots and not self.is_busy)
        if changes and self.parts_left and not self.is_busy:
            # A glide that is cut short goes on from where it had got to.
            sizes = enumerate(earlier.piles)
            old = old._replace(
                spots=[[self._spot(n, it) for it in range(size)] for n, size in sizes]
            )
        self.view, self.layout = view, layout
        if changes:
            self._earlier, self._old = earlier, old
            self._begin()

    def _begin(self) -> None:
        before, view, last = self._earlier.piles, self.view, self.view.last_move
        self._leaving, self._arriving, self._lifts = (
            {},
            {},
            [0.0] * len(before) if before != view.piles else self._lifts,
        )
        pause = leaving = ending = 0.0
        kept = (
            zip(a[:size], b, strict=False)
            for a, b, size in zip(self._old.spots, self.layout.spots, view.piles, strict=True)
        )
        settling = GLIDE * any(old != new for pile in kept for old, new in pile)
        if last and before == view.before:
            pause, taken = last.pause, marbles_between(view.piles, before)
            stagger = 0 if self.is_calm else min(0.22, 0.05 * (len(taken) - 1))
            self._leaving = {it: pause + stagger * n / len(taken) for n, it in enumerate(taken)}
            leaving = pause + stagger + FLIGHT * (not self.is_calm)
            ending = prize.SECONDS * (max(view.piles) < view.least)
        elif coming := sorted(marbles_between(before, view.piles), reverse=True):
            # The lowest fall first, so that none falls through another.
            stagger = 0.1 if last or any(before) else 0.6
            self._arriving = {it: stagger * n / len(coming) for n, it in enumerate(coming)}
            settling = max(settling, stagger + FALL)
        settling *= not self.is_calm
        self._animate(leaving, ending, settling, holds_up_play=before != view.piles, pause=pause)

    def spots(self) -> Spots:
        return self.layout.spots

    def take_over(self, view: View, spots: Spots) -> None:
        self.view, self.layout = view, self.layout._replace(spots=spots)

    def can_show_trick(self, rect: FRect, view: View) -> bool:
        return arranged(view, rect, self.start) is not None

    @property
    def sound(self) -> str | None:
        if self.parts_left == 2:
            return prize.sound(self.view.prize, self.elapsed - self._stops[0])
        flight = 0.55 * FALL if self._arriving else FLIGHT * (not self.is_calm)
        starts = (self._leaving or self._arriving).values() if self.is_busy else ()
        landed = sum(start + flight <= self.elapsed + 0.02 for start in starts)
        # Many marbles share the pitches out, or the clicks would run together.
        pitches = min(len(starts), CLICK_PITCHES)
        return f"take_{(landed - 1) * pitches // len(starts)}" if landed else None

    def hit(self, at: Point) -> Move | None:
        view, spots = self.view, self.layout.spots
        marbles = marbles_between([0] * len(spots), view.piles)
        nearest = min(marbles, key=lambda it: dist(at, spots[it[0]][it[1]][:2]), default=None)
        if (
            nearest is None
            or dist(at, spots[nearest[0]][nearest[1]][:2]) > 0.75 * self.layout.pitch
        ):
            return None
        pile, take = nearest[0], view.piles[nearest[0]] - nearest[1]
        if self.layout.regroups and view.preview:
            take = max(take, view.selected[pile])
        return single_take(view.piles, pile, take)

    def hit_in_pile(self, at: Point, pile: int) -> int | None:
        if self.layout.regroups:
            return None
        centres = [spot[:2] for spot in self.layout.spots[pile][: self.view.piles[pile]]]
        # One place past the end stands for taking none.
        centres.append((centres[-1][0] + self.layout.pitch, centres[-1][1]))
        return len(centres) - 1 - centres.index(min(centres, key=lambda it: dist(at, it)))

    def pile_at(self, at: Point) -> int | None:
        return next(
            (n for n, it in enumerate(self.layout.lanes) if it.top <= at[1] < it.bottom), None
        )

    def outline(self, pile: int) -> FRect | None:
        return self.layout.lanes[pile] if self.layout.lanes else None

    def shake(self, move: Move) -> None:
        pile = move.index(max(move))
        self._shaken, self._shake_left = (pile, self.view.piles[pile] - move[pile]), 0.36

    def advance(self, seconds: float) -> bool:
        before, easing = (self._lifts, self._shake_left), inf if self.is_calm else seconds
        goals = self.view.selected or [0] * len(self._lifts)
        self._lifts = [
            approach(it, goal, easing) for it, goal in zip(self._lifts, goals, strict=True)
        ]
        self._shake_left = max(0.0, self._shake_left - easing)
        return super().advance(seconds) or before != (self._lifts, self._shake_left)

    def _spot(self, pile: int, index: int) -> Spot:
        """Where a marble that stays is just now."""
        end = self.layout.spots[pile][index]
        if not self.parts_left:
            return end
        if (start := self._arriving.get((pile, index))) is not None:
            return motion.falling(end, self.rect.top - 70, share(self.elapsed, start, FALL))
        order = index / self.view.piles[pile]
        return motion.gliding(
            self._old.spots[pile][index], end, self.elapsed - self._stops[1], order
        )

    def draw(self, canvas: Canvas) -> None:
        view, layout = self.view, self.layout
        if self.parts_left > 1:
            layout = self._old.counting(layout) if self.counted == view.piles else self._old
        layout.draw(canvas)
        if view.last_move and not (layout.frames or layout.regroups or view.picture):
            faint = theme.mix(theme.LANE, view.last_move.colour, 0.6)
            for pile, index in marbles_between(view.piles, view.before):
                for x, y, size in layout.spots[pile][index : index + 1]:
                    canvas.rings([(x, y)], size * 0.6, faint, line=2)
        for spots, size, reach in zip(layout.spots, view.piles, view.reach, strict=False):
            for take in (
                reach if len(reach) < size and not (view.picture or self.parts_left) else ()
            ):
                canvas.halo(spots[size - take][:2], spots[0].size * 1.05, theme.WHITE, 0.75)
                canvas.dot(
                    spots[size - take][:2],
                    spots[0].size * 1.1,
                    theme.mix(view.colour, theme.WHITE, 0.3),
                )

    def draw_moving(self, canvas: Canvas) -> None:
        view, nothing = self.view, [0] * len(self.view.piles)
        with canvas.clipped(self.rect.inflate(40, 80)):
            for pile, size in enumerate(view.piles):
                gold, pointed = (view.gold or nothing)[pile], (view.pointed or nothing)[pile]
                for index in range(size):
                    spot, take = self._spot(pile, index), size - index
                    if self._shake_left and (pile, index) == self._shaken:
                        swing = abs(self._shake_left * 40 % 4 - 2) - 1
                        spot = spot._replace(x=spot.x + spot.size * 0.4 * self._shake_left * swing)
                    if (lift := self._lifts[pile] - take + 1) > 0:
                        spot = self._draw_lit(canvas, spot, view.colour, min(1, lift))
                    self._draw_marble(canvas, (pile, index), spot, view.piles)
                    if is_gold := take <= gold and self.parts_left < 2 and lift < 0.5:
                        draw_ring(canvas, spot, theme.GOLD, 1.3)
                    if take <= pointed and lift < 0.5:
                        inner = spot._replace(size=spot.size * (0.8 if is_gold else 1))
                        draw_ring(canvas, inner, theme.BAD if view.is_refused else theme.WHITE)
        if view.last_move and self.parts_left > 1:
            self._draw_leaving(canvas, view.last_move.colour, view.last_move.pocket)

    def _draw_leaving(self, canvas: Canvas, colour: theme.Colour, pocket: Point) -> None:
        marbles = list(self._leaving.items())
        last = marbles.pop()[0] if self._stops[1] > self._stops[0] else None
        for (pile, index), start in marbles:
            spot = self._old.spots[pile][index]
            if self.elapsed < start:
                spot = self._draw_lit(canvas, spot, colour, 1)
            elif self.elapsed < start + FLIGHT * (not self.is_calm):
                spot = motion.flying(motion.lifted(spot), pocket, (self.elapsed - start) / FLIGHT)
            else:
                continue
            self._draw_marble(canvas, (pile, index), spot, self._earlier.piles)
        if last and self.parts_left == 3:
            spot = self._draw_lit(canvas, self._old.spots[last[0]][last[1]], colour, 1)
            self._draw_marble(canvas, last, spot, self._earlier.piles)
        elif last:
            elapsed = prize.SECONDS if self.is_calm else self.elapsed - self._stops[0]
            start_spot = self._old.spots[last[0]][last[1]]
            prize.draw_burst(canvas, self.view.prize, start_spot, self.rect.center, elapsed)

    def _draw_lit(self, canvas: Canvas, spot: Spot, colour: theme.Colour, strength: float) -> Spot:
        """Draw the light under a chosen marble, and return where that has risen to."""
        spot = motion.lifted(spot, strength)
        canvas.halo(spot[:2], spot.size, colour, strength)
        if strength > 0.5:
            draw_ring(canvas, spot, theme.mix(colour, theme.WHITE, 0.6), 1.6)
        return spot

    def _draw_marble(self, canvas: Canvas, marble: Marble, spot: Spot, piles: Piles) -> None:
        if marble[1] == 0 and self.view.least == 1 and (len(piles) == 1 or sum(piles) == 1):
            canvas.prop(self.view.prize, spot[:2], spot.size * prize.PROP)
        else:
            canvas.marble(marble[0], motion.swirl_of(marble), spot[:2], spot.size)


BOARD = MarbleBoard
