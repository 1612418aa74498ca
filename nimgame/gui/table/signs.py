"""The words on and over the table: the rule, the count, the caption, and a change of rule."""

from collections.abc import Sequence
from math import cos, inf, pi
from typing import NamedTuple

from pygame import FRect

from nimgame.arcade.characters import Character
from nimgame.arcade.ladder import HEARTS
from nimgame.engine.position import Position
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.easing import Point, share, smooth
from nimgame.gui.frame import around, cut_left, cut_right, grid
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.table.banner import PRIZE_COLOURS, PRIZES, RulePicture, rule_and_ending


class Caption(NamedTuple):
    """A sentence or two. `good` puts a tick or a cross in front."""

    words: str = ""
    colour: theme.Colour = theme.TEXT
    good: bool | None = None

    @classmethod
    def verdict(cls, words: str, good: bool) -> "Caption":
        """In green with a tick, or in red with a cross."""
        return cls(words, theme.GOOD if good else theme.BAD, good)

    def draw(self, canvas: Canvas, place: FRect) -> None:
        """Draw it."""
        place = place if self.good is None else cut_left(place, 36, gap=0)[1]
        box = canvas.fit(self.words, place, theme.LEAD, self.colour)
        if self.good is not None:
            canvas.badge(box.move(-22, 0).midleft, 26, self.good)


class Header(NamedTuple):
    """The words along the table's upper edge: whose turn it is, and the latest takes."""

    turn: Caption = Caption()
    takes: Sequence[Caption] = ()
    mover: Character | None = None
    """Whose face to show as the one to move."""
    numbers: Sequence[int] = ()
    """Sizes of group that the player has collected. They take the place of the takes."""

    def draw(self, canvas: Canvas, place: FRect, count: tuple[str, str]) -> None:
        """Draw them, after the count of what is left."""
        place, is_narrow = place.inflate(-12, -10).move(0, 4), place.w < 640
        (x, y), style = place.midleft, theme.TITLE if is_narrow else theme.COUNT
        number = canvas.text(count[0], (x, y - 10 * is_narrow), style, room=170)
        at = (x, y + 20) if is_narrow else (number.right + 10, y + 7)
        word = canvas.text(count[1], at, theme.LABEL, theme.QUIET, room=place.w / 4)
        _, rest = cut_left(place, max(number.right, word.right) - x, gap=12)
        if self.mover:
            rest, face = cut_right(rest, 84, gap=6)
            canvas.icon("left", face.move(10, 0).midleft, 24, self.turn.colour)
            canvas.portrait(self.mover, "calm", face.move(-29, 0).midright, 58, self.turn.colour)
        if self.numbers:
            pitch = min(46, (rest.w - 8) / len(self.numbers))
            for index, size in enumerate(self.numbers):
                at = rest.left + (index + 0.5) * pitch, y
                canvas.chip(size, at, pitch - 4, theme.colour_of_group(size))
            _, rest = cut_left(rest, pitch * len(self.numbers))
        elif self.takes:
            widest = min(
                max(canvas.width(it.words, theme.LABEL) for it in self.takes),
                (1 if self.mover and is_narrow else 0.64) * rest.w,
            )
            middle = max(rest.left + widest / 2, place.centerx - 16 - place.w * is_narrow)
            _, rest = cut_left(rest, middle + widest / 2 - rest.left, gap=8)
            lines = grid(around((middle, y), widest + 2, 54), len(self.takes), 1, gap=0)
            for (words, colour, _), line in zip(self.takes, lines, strict=True):
                canvas.fit(words, line, theme.LABEL, colour)
        if not is_narrow or not (self.mover or self.numbers):
            canvas.fit(self.turn.words, rest, theme.Type("Bold", 28), self.turn.colour, RIGHT)


def draw_hearts(canvas: Canvas, centre: Point, left: int, most: int, size: float) -> None:
    """The hearts that are left, and a cross for each that is lost."""
    for heart in range(most):
        at = centre[0] + size * (heart - (most - 1) / 2), centre[1]
        canvas.prop("heart", at, size) if heart < left else canvas.icon(
            "cross", at, size / 2, theme.DISABLED
        )


class Milestones(NamedTuple):
    """The steps of a stage as a chain of beads, and any hearts."""

    done: int
    total: int
    hearts: int | None = None

    @property
    def width(self) -> float:
        """How much room they take."""
        return 30 * self.total + 24 + (0 if self.hearts is None else 40 * HEARTS + 6)

    def draw(self, canvas: Canvas, right: Point) -> None:
        """Draw them to the left of the point."""
        box = FRect(0, 0, self.width, 48).move_to(midright=right)
        canvas.glass(box, theme.EDGE, radius=24)
        for step in range(self.total):
            at = box.left + 27 + 30 * step, box.centery
            if step < self.done:
                canvas.badge(at, 26, good=True)
            else:
                is_now = step == self.done
                canvas.rings(
                    [at], 26, theme.WHITE if is_now else theme.DISABLED, 4 if is_now else 2
                )
        if self.hearts is not None:
            draw_hearts(
                canvas, (box.right - 14 - 20 * HEARTS, box.centery), self.hearts, HEARTS, 40
            )


class Announcement:
    """Fills the table before a game whose rule is new. A changed prize turns over like a coin."""

    def __init__(
        self, start: Position, board: str, has_flipped: bool, seconds: float = inf
    ) -> None:
        self._start, self._board, self._has_flipped = start, board, has_flipped
        self.elapsed, self.seconds = 0.0, seconds

    @property
    def is_moving(self) -> bool:
        """Whether the prize is still turning."""
        return self._has_flipped and self.elapsed < 1

    def draw(self, canvas: Canvas, table: FRect, caption: FRect, is_calm: bool) -> None:
        """Draw it."""
        rule, ending = rule_and_ending(self._start, self._board)
        wins = self._start.last_wins
        turned = smooth(share(self.elapsed, 0.3, 0.7)) if self.is_moving and not is_calm else 1
        (x, y), face, room = table.center, wins == (turned >= 0.5), table.w - 40
        unit = min(1, table.h / 512)
        canvas.halo(at := (x, y - 30 * unit), 150 * unit, PRIZE_COLOURS[face], 0.75)
        canvas.prop(PRIZES[face], at, 40 * unit * max(1, round(6 * abs(cos(pi * turned)))))
        canvas.fit(rule, around((x, y - 196 * unit), room, 84), theme.TITLE)
        picture = RulePicture(canvas, self._start, self._board)
        picture.draw((x - picture.width / 2, y - 128 * unit))
        style = theme.Type("Black", 54 * unit)
        canvas.text(ending, (x, y + 110 * unit), style, PRIZE_COLOURS[wins], CENTRE, room)
        Caption(self.hint, theme.QUIET).draw(canvas, caption)

    @property
    def hint(self) -> str:
        """The words under it."""
        if self.seconds == inf:
            return say("Press the table when you are ready.")
        return say("Look out! The ending has changed.")
