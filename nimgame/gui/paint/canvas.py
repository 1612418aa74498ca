"""The canvas: a surface that is drawn on in layout units."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, pairwise
from math import inf
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from nimgame.arcade.characters import Character
from nimgame.engine.wording import percent, shown
from nimgame.gui.paint import shapes, sprites, text, theme
from nimgame.gui.paint.geometry import Point, around
from nimgame.gui.paint.sprites import Light
from nimgame.gui.paint.theme import Colour, Type
from nimgame.match.names import letters

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_CAPITAL_HEIGHT = 0.66
_LEADING = 1.3
_MORE_THAN_A_LINE = 200


def paragraph_height(words: str, style: Type, room: float) -> float:
    """How much height `Canvas.paragraph` will fill, which is the same in any window."""
    return len(text.wrapped(shown(words), style, room)) * style.size * _LEADING if words else 0


class Written(NamedTuple):
    """Words that have been drawn, or that stand for a picture, with whoever was drawing."""

    words: str
    rect: FRect
    owner: object = None
    is_a_title: bool = False


class Canvas:
    """Draws on a surface in layout units, and translates the text that it draws.

    It also notes that text, so that a screen reader gets what is on the screen and nothing else.
    """

    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        self.written: list[Written] = []
        self.panels: list[FRect] = []
        self.owner: object = None
        """The widget that is being drawn, if any."""
        self._is_in_a_picture = False

    def describe(self, words: str, rect: FRect, is_a_title: bool = False) -> None:
        """Note the words that stand for what is drawn in the rectangle."""
        if words and not self._is_in_a_picture:
            self.written.append(Written(words, rect, self.owner, is_a_title))

    @contextmanager
    def picture(self, words: str, rect: FRect, is_a_title: bool = False) -> Iterator[None]:
        """Let these words, or none, stand for all that is drawn meanwhile, even its text."""
        self.describe(words, rect, is_a_title)
        before, self._is_in_a_picture = self._is_in_a_picture, True
        yield
        self._is_in_a_picture = before

    def _length(self, units: float) -> int:
        return round(units * self.scale) or 1

    def _rect(self, rect: FRect) -> Rect:
        edges = rect.left, rect.top, rect.right, rect.bottom
        left, top, right, bottom = (round(edge * self.scale) for edge in edges)
        return Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        """Keep all drawing inside the rectangle."""
        before = self.surface.get_clip()
        self.surface.set_clip(self._rect(rect).clip(before))
        yield
        self.surface.set_clip(before)

    def shows(self, rect: FRect) -> bool:
        """Whether any of the rectangle would be drawn."""
        return self.surface.get_clip().colliderect(self._rect(rect))

    def fill(self, rect: FRect, colour: Colour) -> None:
        """A plain rectangle. A line stays a pixel thick, however small the window."""
        pixels = self._rect(rect)
        self.surface.fill(
            colour, (pixels.topleft, (pixels.w or rect.w > 0, pixels.h or rect.h > 0))
        )

    def veil(self) -> None:
        """Darken all that has been drawn."""
        self.surface.fill((70, 70, 90), special_flags=pygame.BLEND_RGB_MULT)

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        edge: Colour | None = None,
        radius: float = 12,
        line: float = 1,
    ) -> None:
        """A rounded box with a fill, an edge or both."""
        pixels = self._rect(rect)
        corner = min(self._length(radius), pixels.width // 2, pixels.height // 2)
        disc = shapes.disc(2 * corner + 1, fill, edge or fill or theme.EDGE, self._length(line))
        hole = shapes.stretch_outline(self.surface, disc, pixels)
        if fill:
            self.surface.fill(fill, hole)

    def glow(self, rect: FRect, colour: Colour, radius: float = 12, opacity: int = 110) -> None:
        """Light around a box that is yet to be drawn."""
        spread = self._length(26)
        pixels = self._rect(rect)
        corner = min(self._length(radius), pixels.width // 2, pixels.height // 2)
        disc = shapes.soft_disc(corner, spread, colour, opacity)
        shapes.stretch_outline(self.surface, disc, pixels.inflate(2 * spread, 2 * spread))

    def glass(self, rect: FRect, edge: Colour, radius: float = 28, opacity: int = 242) -> None:
        """A dark pane in front of the scenery."""
        self.panels.append(rect)
        pixels = self._rect(rect)
        pane = shapes.glass(*pixels.size, self._length(radius), theme.NIGHT, opacity)
        self.surface.blit(pane, pixels)
        self.box(rect, None, edge, radius, line=2)

    def panel(self, rect: FRect, heading: str) -> None:
        """A pane with its heading."""
        self.glass(rect, theme.EDGE, radius=20)
        self.text(
            heading, (rect.left + 22, rect.top + 28), theme.STRONG, theme.QUIET, room=rect.w - 44
        )

    def stamp(self, sprite: Surface, centre: Point) -> None:
        """A square sprite around a point."""
        half, scale = sprite.width / 2 - 0.5, self.scale
        self.surface.blit(sprite, (centre[0] * scale - half, centre[1] * scale - half))

    def marble(
        self, colour: int, swirl: int, centre: Point, size: float, light: Light = Light.PLAIN
    ) -> None:
        """A glass marble. Any number will do as the swirl."""
        side = round(size * self.scale)
        self.stamp(sprites.marble(colour, swirl % theme.SWIRLS, side, light), centre)

    def halo(self, centre: Point, size: float, colour: Colour, strength: float = 1) -> None:
        """Light around a marble that is yet to be drawn."""
        side = self._length(2 * size)
        opacity = 255 * round(strength * sprites.LEVELS) // sprites.LEVELS
        self.stamp(sprites.halo(side, side, colour, opacity), centre)

    def rings(
        self, centres: Iterable[Point], size: float, colour: Colour, line: float, gap: float = 0
    ) -> None:
        """Rings, `gap` outside marbles of this size."""
        side = self._length(size) + 2 * round(gap * self.scale)
        ring = shapes.disc(side, None, colour, self._length(line))
        for centre in centres:
            self.stamp(ring, centre)

    def dot(self, centre: Point, size: float, colour: Colour) -> None:
        """A flat disc."""
        self.stamp(shapes.disc(self._length(size), colour, colour, 0), centre)

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        """A small sign, such as `plus` or `left`."""
        self.stamp(shapes.icon(name, self._length(size), colour), centre)

    def badge(self, centre: Point, size: float, good: bool) -> None:
        """A tick on green, or a cross on red."""
        self.dot(centre, size, theme.GOOD if good else theme.BAD)
        self.icon("tick" if good else "cross", centre, size * 0.66, theme.NIGHT)
        self.describe("✓" if good else "✗", around(centre, size, size))

    def star(self, centre: Point, size: float, earned: bool) -> None:
        """A gold star, or the dark place for one."""
        colours = (theme.GOLD, theme.AMBER) if earned else (theme.EDGE, theme.EDGE)
        self.stamp(shapes.star(self._length(size), *colours), centre)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        """A smooth straight line."""
        ends = [(x * self.scale, y * self.scale) for x, y in (start, end)]
        pygame.draw.aaline(self.surface, colour, ends[0], ends[1], self._length(width))

    def arrow(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        """A line through the points, with a head on the last."""
        tip, back = Vector2(points[-1]), Vector2(points[-2]) - points[-1]
        ends = [tip + back.normalize().rotate(angle) * 4 * width for angle in (-28, 28) if back]
        barbs = [((vector2.x, vector2.y), points[-1]) for vector2 in ends]
        for start, end in *pairwise(points), *barbs:
            self.line(start, end, colour, width)

    def band(self, points: Sequence[Point], width: float, line: float) -> None:
        """The band of a take, under marbles that lie along one line."""
        (left, y), (right, _) = points[0], points[-1]
        rect = FRect(left, y, right - left, 0).inflate(width, width)
        self.box(rect, theme.CHOSEN, theme.CYAN, width, line)

    def chip(self, number: int, centre: Point, size: float, colour: Colour) -> None:
        """A number on a disc."""
        self.dot(centre, size, colour)
        self.text(str(number), centre, Type("Black", 0.72 * size), theme.NIGHT, CENTRE, 0.9 * size)

    def portrait(
        self, character: Character, mood: str, centre: Point, size: float, colour: Colour
    ) -> None:
        """A character's head in a ring."""
        self.dot(centre, size, colour)
        self.dot(centre, size - max(4, size / 10), theme.PANEL)
        self.face(character, mood, centre, size)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        """A filled shape with straight edges."""
        corners = [Vector2(point) * self.scale for point in points]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    def prop(self, name: str, centre: Point, size: float, is_upturned: bool = False) -> None:
        """Draw an object, such as `bomb` or `gem`, in a square of this size."""
        sprite = sprites.prop(name, self._length(size))
        self.stamp(pygame.transform.rotate(sprite, 180) if is_upturned else sprite, centre)

    def view_of(self, scenery: str, rect: FRect, edge: Colour, is_dim: bool) -> None:
        """Draw part of a scenery inside a rounded box."""
        if not self.shows(rect):
            # Painting a place is slow, so those that are scrolled out of view wait.
            return
        pixels = self._rect(rect)
        self.surface.blit(sprites.strip(scenery, *pixels.size, self._length(18), is_dim), pixels)
        self.box(rect, None, theme.EDGE if is_dim else edge, radius=18, line=2)

    def face(self, character: Character, mood: str, centre: Point, size: float) -> None:
        """A character's head."""
        self.stamp(
            sprites.figure(character.figure, mood, character.colour, self._length(size), True),
            centre,
        )

    def figure(self, character: Character, mood: str, feet: Point, height: float) -> None:
        """A character, standing on the point."""
        sprite = sprites.figure(
            character.figure, mood, character.colour, self._length(height), False
        )
        self.surface.blit(sprite, sprite.get_rect(midbottom=Vector2(feet) * self.scale))

    def modules(self, rows: Sequence[Sequence[int]], square: FRect) -> None:
        """A QR code, black on white, with its margin. Each module has the same whole pixels."""
        self.box(square, theme.WHITE, radius=16)
        size = max(1, int(square.w * self.scale) // (len(rows) + 6))
        left, top = (middle - size * len(rows) // 2 for middle in self._rect(square).center)
        for y, row in enumerate(rows):
            for x in (x for x, is_dark in enumerate(row) if is_dark):
                self.surface.fill("black", (left + x * size, top + y * size, size, size))

    def width(self, words: str, style: Type) -> float:
        """How wide the text would be."""
        return text.width(shown(words), style.weight, self._length(style.size)) / self.scale

    def paragraph(
        self, words: str, area: FRect, style: Type, colour: Colour = theme.TEXT, align: float = LEFT
    ) -> None:
        """Lines of text, from the top of the area down."""
        lines = text.wrapped(shown(words), style, area.width)
        size = self._length(style.size)
        # Small type is not quite to scale, so a line may need shrinking; then they all shrink.
        size = min(
            text.fitting_size(line, style.weight, size, area.w * self.scale) for line in lines
        )
        with self.picture(words, area.move_to(height=len(lines) * style.size * _LEADING)):
            for number, line in enumerate(lines):
                y = area.top + (number + 0.5) * style.size * _LEADING
                at = area.left + area.width * align, y
                self.text(line, at, Type(style.weight, size / self.scale), colour, align)

    def fit(
        self,
        words: str,
        area: FRect,
        style: Type,
        colour: Colour = theme.TEXT,
        align: float = CENTRE,
    ) -> FRect:
        """Words in the middle of the area's height, in as many lines as keeps them largest.

        Returns the box that they fill.
        """
        lines, size = text.fitted(shown(words), style, area.w, area.h)
        top = area.centery - (len(lines) - 1) * size * text.CLOSE_LEADING / 2
        boxes = []
        with self.picture("", area):
            for number, line in enumerate(lines):
                at = area.left + area.w * align, top + number * size * text.CLOSE_LEADING
                boxes.append(self.text(line, at, Type(style.weight, size), colour, align, area.w))
        self.describe(words, box := boxes[0].unionall(boxes[1:]), style.weight == "Black")
        return box

    def shortened(self, words: str, style: Type, room: float) -> str:
        """The words if they fit on one line, and else their first letters and an ellipsis."""
        words = words[:_MORE_THAN_A_LINE]
        if self.width(words, style) <= room:
            return words
        cuts = [f"{start}…" for start in accumulate(letters(words))]
        return cuts[max(0, bisect(cuts, room, key=lambda cut: self.width(cut, style)) - 1)]

    def text(
        self,
        words: str,
        at: Point,
        style: Type,
        colour: Colour = theme.TEXT,
        align: float = LEFT,
        room: float = inf,
    ) -> FRect:
        """One line with its capitals centred on the point's height, shrunk to fit the room.

        Returns the box that it fills.
        """
        scale, words = self.scale, shown(words)
        size = text.fitting_size(words, style.weight, self._length(style.size), room * scale)
        picture = text.line(words, style.weight, size, colour)
        left = round(at[0] * scale - picture.width * align)
        baseline = round(at[1] * scale + size * _CAPITAL_HEIGHT / 2)
        self.surface.blit(picture, (left, baseline - text.ascent(style.weight, size)))
        box = FRect(left / scale, at[1] - size / scale / 2, picture.width / scale, size / scale)
        self.describe(words, box, style.weight == "Black")
        return box


def draw_chart(
    canvas: Canvas, area: FRect, shares: Sequence[Point], colour: theme.Colour, dots: int = 1
) -> None:
    """Draw a line chart of points from 0 to 1 on both axes, with its scale at the left."""
    ends = [percent(share) for _, share in (*shares[:1], *shares[1:][-1:])]
    with canvas.picture(" → ".join(map(shown, ends)), area):
        for share in 0, 0.5, 1:
            y = area.bottom - share * area.h
            canvas.fill(FRect(area.left, y, area.w, 1), theme.EDGE)
            canvas.text(percent(share), (area.left - 10, y), theme.CAPTION, theme.QUIET, RIGHT)
    points = [(area.left + x * area.w, area.bottom - y * area.h) for x, y in shares]
    for start, end in pairwise(points):
        canvas.line(start, end, colour, 3)
    for point in points[-dots:]:
        canvas.dot(point, 10, colour)
