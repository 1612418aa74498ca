"""The board as it is seen."""

from math import ceil

from pygame import FRect

from nimgame.coach.marks import Mark
from nimgame.gui import theme
from nimgame.gui.board.layout import LABEL_WIDTH, Layout, Spot, lay_out
from nimgame.gui.board.motion import Motion, draw_chosen, spots_between, swirl_of
from nimgame.gui.board.selection import Selection
from nimgame.gui.easing import approach, share, smooth
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.paint.sprites import LEVELS
from nimgame.match.match import Match

HEADER_HEIGHT = 84
RADIUS = 22


class BoardView:
    """Draws a match's piles, a selection, and the motion that led to them. It changes nothing."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.rect = FRect()
        self.motion: Motion | None = None
        self.selection: Selection | None = None
        self.preview: tuple[int, int] | None = None
        """The pile under the pointer, and how many marbles a click there would select."""
        self.marks: tuple[Mark, ...] = ()
        self._room = self._old_room = self._room_needed()
        self._chosen = [0.0] * len(match.start.piles)
        self._previewed = self._chosen.copy()
        self._dimming = 0.0
        self._shaken: Spot | None = None
        self._shake_left = 0.0

    def _room_needed(self) -> tuple[int, ...]:
        """The piles to lay out. One pile closes in as it shrinks, with room for the last take."""
        start, turns = self._match.start.piles, self._match.turns
        if len(start) > 1 or not turns:
            return start
        (pile,) = turns[-1].before.piles
        return (pile if pile <= 10 else min(start[0], 10 * ceil(pile / 10)),)

    def place(self, rect: FRect) -> None:
        """Fit the board to a rectangle."""
        if rect != self.rect:
            self.rect = rect
            self._lay_out()

    def _lay_out(self) -> None:
        x, y, width, height = self.rect
        area = FRect(x + 22, y + HEADER_HEIGHT, width - 44, height - HEADER_HEIGHT - 16)
        self._old_layout, self.layout = lay_out(self._old_room, area), lay_out(self._room, area)

    def start(self, motion: Motion) -> None:
        """Show the match's latest change."""
        self.motion, self._old_room, self._room = motion, self._room, self._room_needed()
        self._chosen = [0.0] * len(self._room)
        self._previewed = self._chosen.copy()
        self._lay_out()

    def shake(self, spot: Spot) -> None:
        """Rattle a marble that cannot be taken."""
        self._shaken, self._shake_left = spot, 0.36

    def update(self, seconds: float) -> bool:
        """Ease the highlights towards the selection. Returns whether any of them moved."""
        before = *self._chosen, *self._previewed, self._dimming, self._shake_left
        for pile, size in enumerate(self._match.position.piles):
            chosen = min(size, self.selection.move[pile]) if self.selection else 0
            previewed = self.preview[1] if self.preview and self.preview[0] == pile else 0
            self._chosen[pile] = approach(self._chosen[pile], chosen, seconds)
            self._previewed[pile] = approach(self._previewed[pile], previewed, seconds)
        self._dimming = approach(self._dimming, self.selection is not None, seconds / 2)
        self._shake_left = max(0.0, self._shake_left - seconds)
        return before != (*self._chosen, *self._previewed, self._dimming, self._shake_left)

    def draw_table(self, canvas: Canvas, piles: tuple[int, ...]) -> None:
        """What stays still: the table, and each lane with its count."""
        canvas.glow(self.rect, theme.VIOLET, RADIUS)
        canvas.box(self.rect, theme.WELL, theme.VIOLET, RADIUS, line=2)
        if not self.layout.lanes:
            canvas.pool_of_light(self.rect, theme.VIOLET, 50)
        for lane, pile in zip(self.layout.lanes, piles, strict=False):
            canvas.box(lane, theme.LANE, radius=18)
            style = theme.Type("Black", max(17, min(32, round(lane.height * 0.6))))
            at = lane.left + LABEL_WIDTH / 2, lane.centery
            canvas.text(str(pile), at, style, theme.TEXT if pile else theme.DISABLED, CENTRE)

    def draw_marbles(self, canvas: Canvas) -> None:
        """What moves: the marbles, rings where the last move's lay, and the coach's marks."""
        layout, motion, turns = self.layout, self.motion, self._match.turns
        if motion and self._room != self._old_room:
            settled = smooth(share(motion.elapsed, *motion.settling))
            layout = layout.coming_from(self._old_layout, settled)
        if turns:
            colour = theme.mix(theme.LANE, theme.SEAT_COLOURS[turns[-1].seat], 0.42)
            spots = spots_between(turns[-1].after.piles, turns[-1].before.piles)
            centres = [layout.centres[pile][index] for pile, index in spots]
            canvas.rings(centres, layout.size * 0.7, colour, line=2)
        self._draw_resting(canvas, layout, motion.resting if motion else self._match.position.piles)
        if motion:
            motion.draw(canvas, self._old_layout, layout, self.rect)
        for pile, take, completes in self.marks:
            x, y = layout.centres[pile][self._match.position.piles[pile] - take]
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
            reach = self.selection.allowed(pile) if self.selection else range(count + 1)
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
        light = theme.SEAT_COLOURS[self._match.seat]
        selection, preview = self.selection, self.preview
        refused = selection and preview and selection.refusal(selection.with_count(*preview))
        canvas.rings(
            previewed, size, theme.BAD if refused else light, line=1.5, gap=max(1.5, size / 18)
        )
        draw_chosen(canvas, layout, chosen, light)
