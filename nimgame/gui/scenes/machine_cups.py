"""The bead machine's cups, and its learning curve."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil, pi, sin

import pygame
from pygame import FRect

from nimgame.arcade.machine import Trainee
from nimgame.engine.wording import figure, percent, say, say_counted, spaced
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas, Written, draw_chart
from nimgame.gui.paint.geometry import Point, between, share, smooth
from nimgame.gui.scenes.machine_activities import Bead, Slide
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.choice import SIDEWAYS
from nimgame.gui.widgets.elements import Element
from nimgame.gui.widgets.input import Key

_SECONDS, _NUMBER_HEIGHT = 0.6, 32
_SMALLEST_BEAD, _LARGEST_BEAD = 19, 34


def heap(cup: Mapping[int, int], room: int) -> list[int]:
    """The beads to draw: all if there is room, and else each kind in its fair share."""
    shown = dict.fromkeys(cup, 0)
    for _ in range(min(room, sum(cup.values()))):
        shown[max(cup, key=lambda take: cup[take] / (shown[take] + 0.5))] += 1
    return [take for take, beads in shown.items() for _ in range(beads)]


class CupRow(Widget):
    """Shows a slide's cups, and animates the beads that have come out or been settled since."""

    def __init__(self, slide: Slide, pick: Callable[[int], None]) -> None:
        super().__init__()
        self.slide, self._pick = slide, pick
        self.pointed = 0
        """The cup under the pointer or the keys, or 0."""
        self._moving: dict[int, Bead] = {}
        self._elapsed = 0.0

    def show(self, slide: Slide) -> None:
        """Go on to this slide."""
        earlier, self.slide, self._elapsed = self.slide.beads, slide, 0.0
        self._moving = {
            pile: bead for pile, bead in slide.beads.items() if earlier.get(pile) != bead
        }

    @property
    def is_moving(self) -> bool:
        """Whether a bead is on its way."""
        return bool(self._moving)

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        self._elapsed += seconds
        if self._elapsed >= _SECONDS:
            self._moving = {}

    def cell(self, pile: int) -> FRect:
        """A cup's place, with its drawn bead above and its number below."""
        count, area = len(self.slide.cups), self.rect.inflate(-28, -16)
        lines = max(
            range(1, 6), key=lambda high: min(area.w / ceil(count / high), 0.5 * area.h / high)
        )
        across = ceil(count / lines)
        width, height = min(190, area.w / across), min(380, area.h / lines)
        line, column = divmod(pile - 1, across)
        x = area.centerx + width * (column - across / 2)
        y = area.centery + height * (line - lines / 2)
        return FRect(x, y, width, height)

    @property
    def _bead_size(self) -> float:
        cell = self.cell(1)
        return max(_SMALLEST_BEAD, min(_LARGEST_BEAD, (cell.w - 24) / 4, cell.h / 7))

    def _glass(self, pile: int) -> FRect:
        cell, above = self.cell(pile), 1.35 * self._bead_size + 4
        return FRect(cell.x + 6, cell.y + above, cell.w - 12, cell.h - above - _NUMBER_HEIGHT)

    def _perch(self, pile: int) -> Point:
        return self.cell(pile).centerx, self.cell(pile).top + 0.7 * self._bead_size

    def _cup_at(self, at: Point | None) -> int:
        return next((cup for cup in self.slide.cups if at and self.cell(cup).collidepoint(at)), 0)

    def point(self, at: Point | None) -> bool:
        before = self.pointed
        self.pointed = self._cup_at(at) or self.pointed * self.focused
        return self.pointed != before

    def press(self, at: Point, clicks: int) -> None:
        self.pointed = self._cup_at(at)
        if self.pointed:
            self._pick(self.pointed)

    def key(self, key: Key) -> bool:
        if key.code in SIDEWAYS:
            self.pointed = (self.pointed + SIDEWAYS[key.code] - 1) % len(self.slide.cups) + 1
        elif key.code in (pygame.K_RETURN, pygame.K_SPACE) and self.pointed:
            self._pick(self.pointed)
        else:
            return False
        return True

    def tabbed_to(self) -> None:
        self.pointed = self.pointed or 1

    def elements(self, written: Sequence[Written]) -> list[Element]:
        def element(pile: int) -> Element:
            beads = [
                say_counted(
                    count,
                    "Take {amount}: {count:,} bead.",
                    "Take {amount}: {count:,} beads.",
                    amount=take,
                )
                for take, count in self.slide.cups[pile].items()
            ]
            states = {"description": spaced(beads), "pressed": pile in self.slide.marks or None}
            name, pick = say("Cup {number}", number=pile), partial(self._pick, pile)
            return Element(
                "button", name, self.cell(pile), pick, states, pile, pile == self.pointed
            )

        return [self.group([*map(element, self.slide.cups)])]

    def _draw_bead(self, canvas: Canvas, take: int, at: Point, size: float) -> None:
        kind = list(self.slide.cups[len(self.slide.cups)]).index(take)
        colour = theme.mix(theme.MARBLE_COLOURS[(0, 1, 3, 2, 4, 7)[kind]], theme.WHITE, 0.25)
        canvas.dot(at, size, theme.mix(colour, theme.NIGHT, 0.35))
        canvas.dot((at[0], at[1] - size * 0.04), size * 0.88, colour)
        canvas.text(str(take), at, theme.Type("Black", size * 0.66), theme.NIGHT, CENTRE)

    def draw(self, canvas: Canvas) -> None:
        canvas.glass(self.rect, theme.EDGE)
        for pile in self.slide.cups:
            self._draw_cup(canvas, pile)
        if cup := self.slide.cups.get(self.pointed):
            self._draw_counts(canvas, cup)

    def _draw_counts(self, canvas: Canvas, cup: Mapping[int, int]) -> None:
        """A card along the top edge, with each kind of bead in the cup and how many there are."""
        counts = {take: say("× {count:,}", count=beads) for take, beads in cup.items()}
        widths = [canvas.width(figure, theme.LEAD) + 56 for figure in counts.values()]
        card = FRect(0, 0, sum(widths) + 12, 50).move_to(midbottom=self.cell(self.pointed).midtop)
        card.clamp_ip(self.rect.inflate(0, 100))
        canvas.box(card, theme.PANEL, theme.WHITE, radius=25, line=2)
        x = card.left + 28
        for (take, words), width in zip(counts.items(), widths, strict=True):
            self._draw_bead(canvas, take, (x, card.centery), 32)
            canvas.text(words, (x + 22, card.centery), theme.LEAD)
            x += width

    def _draw_cup(self, canvas: Canvas, pile: int) -> None:
        slide, glass, size = self.slide, self._glass(pile), self._bead_size
        cup = dict(slide.cups[pile])
        bead = slide.beads.get(pile)
        is_lit = pile == slide.lit
        colour = theme.SEAT_COLOURS[bead.seat] if bead and is_lit else theme.QUIET
        if pile in slide.marks:
            colour = theme.GOOD if slide.is_the_answer else theme.GOLD
        if is_lit or pile in slide.marks:
            canvas.glow(glass, colour, 14, 150)
        canvas.box(glass, theme.mix(theme.LANE, colour, 0.14), colour, radius=14, line=2)
        canvas.box(glass.inflate(6, 0).move_to(height=7).move(0, -2), colour, radius=3)
        if pile == self.pointed:
            canvas.box(self.cell(pile), None, theme.WHITE, radius=14, line=2)
        at = glass.centerx, glass.bottom + _NUMBER_HEIGHT / 2
        number = canvas.text(str(pile), at, theme.LEAD, colour if is_lit else theme.TEXT, CENTRE)
        if pile in slide.marks and slide.is_the_answer:
            canvas.badge(number.move(16, 0).midright, 24, good=True)
        elif pile in slide.marks:
            canvas.text("?", number.move(8, 0).midright, theme.LEAD, colour)
        if bead and (bead.gain is None or pile in self._moving):
            cup[bead.take] -= 1 + (bead.gain or 0)
        across = int((glass.w - 8) // size)
        beads = heap(cup, across * int((glass.h - 7) // size))
        for index, take in enumerate(beads):
            line, column = divmod(index, across)
            x = glass.centerx + size * (column - (across - 1) / 2)
            self._draw_bead(canvas, take, (x, glass.bottom - 4 - size * (line + 0.5)), size)
        if bead and pile not in self._moving:
            self._draw_outcome(canvas, bead, self._perch(pile))
        elif not bead and sum(cup.values()) > len(beads):
            total, style = figure(sum(cup.values())), theme.SMALL
            canvas.text(total, self._perch(pile), style, theme.QUIET, CENTRE, glass.w)

    def _draw_outcome(self, canvas: Canvas, bead: Bead, at: Point) -> None:
        if bead.gain is None:
            self._draw_drawn(canvas, bead, at)
        else:
            words = {0: say("back"), -1: "−1"}.get(bead.gain, f"+{bead.gain}")
            colour = {0: theme.QUIET, -1: theme.BAD}.get(bead.gain, theme.GOOD)
            canvas.text(words, at, theme.LEAD, colour, CENTRE, self.cell(1).w)

    def _draw_drawn(self, canvas: Canvas, bead: Bead, at: Point) -> None:
        size = 1.15 * self._bead_size
        # The sides differ in shape as well as in colour.
        plate = FRect(0, 0, size + 8, size + 8).move_to(center=at)
        canvas.box(plate, None, theme.SEAT_COLOURS[bead.seat], size if bead.seat else 4, line=2.5)
        self._draw_bead(canvas, bead.take, at, size)

    def draw_moving(self, canvas: Canvas) -> None:
        """Draw the beads that are on their way."""
        for pile, bead in self._moving.items():
            perch, inside = self._perch(pile), self._glass(pile).center
            along = smooth(share(self._elapsed, 0, _SECONDS))
            if bead.gain is None:
                self._draw_drawn(canvas, bead, between(inside, perch, along))
            elif bead.gain < 0:
                at = perch[0] + 90 * along, perch[1] - 60 * sin(pi * along) + 420 * along**3
                self._draw_bead(canvas, bead.take, at, self._bead_size)
            for copy in range(1 + (-1 if bead.gain is None else bead.gain)):
                start = perch[0] + 14 * copy * (-1) ** copy, perch[1] - 30 * copy
                self._draw_bead(canvas, bead.take, between(start, inside, along), self._bead_size)


class Curve:
    """A snapshot of the machine's learning curve."""

    def __init__(self, trainee: Trainee) -> None:
        self.games, self.chance = trainee.games, trainee.chance()
        span, stride = max(self.games, 10), trainee.stride
        self._points = [(n * stride / span, chance) for n, chance in enumerate(trainee.curve)]
        self._points.append((self.games / span, self.chance))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """Draw it in a panel of its own."""
        canvas.panel(rect, say("Its chance against Perfect"))
        # 100% is kept for certainty, which a machine that keeps a bead of each kind may lack.
        figure = percent(self.chance if self.chance == 1 else min(self.chance, 0.99))
        canvas.text(figure, (rect.left + 22, rect.top + 68), theme.TITLE, theme.GOOD)
        games = say_counted(self.games, "{count:,} game", "{count:,} games")
        canvas.text(games, (rect.right - 22, rect.top + 71), theme.LABEL, align=RIGHT, room=150)
        if rect.h >= 170:
            plot = FRect(rect.left + 66, rect.top + 106, rect.w - 90, rect.h - 130)
            draw_chart(canvas, plot, self._points, theme.GOOD)
