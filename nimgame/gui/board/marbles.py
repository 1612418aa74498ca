"""The board of marbles."""

from math import ceil, inf
from operator import add

from pygame import FRect

from nimgame.engine.rules.base import Move, Piles, single_take
from nimgame.gui import theme
from nimgame.gui.board.base import Board, View
from nimgame.gui.board.layout import LABEL_WIDTH, Layout, Spot, lay_out
from nimgame.gui.board.motion import (
    Drop,
    LastTake,
    Motion,
    Take,
    draw_chosen,
    spots_between,
    swirl_of,
)
from nimgame.gui.easing import Point, approach, share, smooth
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.paint.sprites import LEVELS

HEADER_HEIGHT = 84
RADIUS = 22
_DEAL, _UNDO = 1.4, 0.55


class MarbleBoard(Board):
    """Marbles that go fly to their taker, and those that come fall from above."""

    def __init__(self, start: Piles) -> None:
        super().__init__(start)
        self.motion: Motion | None = None
        self._room = self._old_room = self._labelled = start
        self._chosen, self._previewed = [0.0] * len(start), [0.0] * len(start)
        self._dimming = self._shake_left = 0.0
        self._shaken: Spot | None = None

    def show(self, rect: FRect, view: View) -> None:
        before, self.view, last = self.view.piles, view, view.last_move
        if before != view.piles:
            self._old_room, self._room, self._labelled = self._room, self._room_needed(), view.piles
            self._chosen, self._previewed = [0.0] * len(before), [0.0] * len(before)
            if last and before == tuple(map(add, view.piles, last.move)):
                self._labelled = before
                if any(view.piles) or self.is_calm:
                    self.motion = Take(before, view.piles, last, flying=not self.is_calm)
                else:
                    self.motion = LastTake(before, view.piles, last)
            else:
                seconds = _UNDO if last or any(before) else _DEAL
                self.motion = None if self.is_calm else Drop(before, view.piles, seconds)
        elif rect == self.rect:
            return
        self.rect = rect
        area = FRect(rect.x + 22, rect.y + HEADER_HEIGHT, rect.w - 44, rect.h - HEADER_HEIGHT - 16)
        self._old_layout, self.layout = lay_out(self._old_room, area), lay_out(self._room, area)

    def _room_needed(self) -> Piles:
        """The piles to lay out. One pile closes in as it shrinks, with room for the last take."""
        if len(self.start) > 1 or not self.view.last_move:
            return self.start
        pile = self.view.piles[0] + self.view.last_move.move[0]
        return (pile if pile <= 10 else min(self.start[0], 10 * ceil(pile / 10)),)

    @property
    def is_busy(self) -> bool:
        return self.motion is not None

    @property
    def sound(self) -> str | None:
        return self.motion.sound() if self.motion else None

    def hit(self, at: Point) -> Move | None:
        piles = self.view.piles
        if (spot := self.layout.spot_at(at)) and spot[1] < piles[spot[0]]:
            return single_take(piles, spot[0], piles[spot[0]] - spot[1])
        return None

    def shake(self, move: Move) -> None:
        """Rattle the marble that stands for a take which is refused."""
        pile = move.index(max(move))
        self._shaken, self._shake_left = (pile, self.view.piles[pile] - move[pile]), 0.36

    def advance(self, seconds: float) -> bool:
        view, motion, easing = self.view, self.motion, inf if self.is_calm else seconds
        before = *self._chosen, *self._previewed, self._dimming, self._shake_left
        for pile, size in enumerate(view.piles):
            chosen = min(size, view.selected[pile]) if view.selected else 0
            self._chosen[pile] = approach(self._chosen[pile], chosen, easing)
            pointed = view.pointed[pile] if view.pointed else 0
            self._previewed[pile] = approach(self._previewed[pile], pointed, easing)
        self._dimming = approach(self._dimming, bool(view.reach), easing / 2)
        self._shake_left = max(0.0, self._shake_left - easing)
        if motion:
            motion.elapsed += seconds
            if motion.elapsed >= motion.duration:
                self.motion, self._labelled = None, view.piles
        return bool(motion) or before != (
            *self._chosen,
            *self._previewed,
            self._dimming,
            self._shake_left,
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.glow(self.rect, theme.VIOLET, RADIUS)
        canvas.box(self.rect, theme.WELL, theme.VIOLET, RADIUS, line=2)
        if not self.layout.lanes:
            canvas.pool_of_light(self.rect, theme.VIOLET, 50)
        for lane, pile in zip(self.layout.lanes, self._labelled, strict=False):
            canvas.box(lane, theme.LANE, radius=18)
            style = theme.Type("Black", max(17, min(32, round(lane.height * 0.6))))
            at = lane.left + LABEL_WIDTH / 2, lane.centery
            canvas.text(str(pile), at, style, theme.TEXT if pile else theme.DISABLED, CENTRE)

    def draw_moving(self, canvas: Canvas) -> None:
        layout, motion, (piles, last, *_) = self.layout, self.motion, self.view
        count = sum(piles) + (motion.in_air() if motion else 0)
        number = canvas.text(str(count), (self.rect.left + 26, self.rect.top + 44), theme.COUNT)
        noun = "marble" if count == 1 else "marbles"
        canvas.text(noun, (number.right + 10, number.centery + 8), theme.LABEL, theme.QUIET)
        if motion and self._room != self._old_room:
            settled = smooth(share(motion.elapsed, *motion.settling))
            layout = layout.coming_from(self._old_layout, settled)
        if last:
            colour = theme.mix(theme.LANE, last.colour, 0.42)
            spots = spots_between(piles, map(add, piles, last.move))
            centres = [layout.centres[pile][index] for pile, index in spots]
            canvas.rings(centres, layout.size * 0.7, colour, line=2)
        self._draw_resting(canvas, layout, motion.resting if motion else piles)
        if motion:
            motion.draw(canvas, self._old_layout, layout, self.rect)
        for pile, take, completes in self.view.marks:
            x, y = layout.centres[pile][piles[pile] - take]
            # On a small marble, a badge at its corner would seem to belong to a neighbour.
            shift, size = 0.34 * layout.size * (layout.size > 28), max(15, 0.36 * layout.size)
            at = x + shift, y + shift
            if completes:
                canvas.badge(at, size, good=True)
            else:
                canvas.dot(at, size, theme.TEXT)
                canvas.icon("plus", at, 0.66 * size, theme.NIGHT)

    def _draw_resting(self, canvas: Canvas, layout: Layout, piles: tuple[int, ...]) -> None:
        size, dimming = layout.size, round(self._dimming * LEVELS)
        chosen, previewed = {}, []
        for pile, count in enumerate(piles):
            reach = self.view.reach[pile] if self.view.reach else range(count + 1)
            for index, (x, y) in enumerate(layout.centres[pile][:count]):
                spot, take = (pile, index), count - index
                if self._chosen[pile] > take - 1:
                    chosen[spot] = min(1.0, self._chosen[pile] - take + 1)
                    continue
                if self._shake_left and spot == self._shaken:
                    x += size * 0.4 * self._shake_left * (abs(self._shake_left * 40 % 4 - 2) - 1)
                # A marble that can go only along with others before it is dimmed halfway.
                shade = 0 if take in reach else dimming // (2 if reach and take < reach[-1] else 1)
                if self._previewed[pile] > take - 0.5:
                    shade = 0
                    previewed.append((x, y))
                canvas.marble(pile, swirl_of(spot), (x, y), size, shade)
        light, refused = self.view.colour, self.view.is_refused
        canvas.rings(
            previewed, size, theme.BAD if refused else light, line=1.5, gap=max(1.5, size / 18)
        )
        draw_chosen(canvas, layout, chosen, light)
