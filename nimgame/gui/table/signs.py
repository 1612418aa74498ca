"""The words on and over the table: the rule, the count, the caption, and a change of rule."""

from collections.abc import Sequence
from math import cos, inf, pi
from typing import NamedTuple

from pygame import FRect

from nimgame.arcade.ladder import HEARTS
from nimgame.engine.position import Position, rule_of
from nimgame.engine.sentences import rule_sentence, strands_marbles
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.board.base import board_named
from nimgame.gui.easing import Point, share, smooth
from nimgame.gui.frame import around, cut_left, cut_right, grid
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from nimgame.match.boards import BOARDS

PRIZES = "bomb", "gem"
PRIZE_COLOURS = theme.HOT, theme.GOLD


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


def rule_and_ending(start: Position, board: str) -> tuple[str, str]:
    """The two halves of the banner."""
    rule, endings = rule_of(start), board_named(board).endings
    if strands_marbles(rule):
        endings = say("Last move loses"), say("Last move wins")
    ending = say(endings[start.last_wins], target=start.piles[0])
    return rule_sentence(rule, len(start.piles), as_a_piece=BOARDS[board].moves_a_piece), ending


def draw_banner(canvas: Canvas, room: FRect, start: Position, board: str) -> None:
    """The rule, and the ending beside its bomb or gem."""
    (rule, ending), colour = rule_and_ending(start, board), PRIZE_COLOURS[start.last_wins]
    rule_width, ending_width = canvas.width(rule, theme.LEAD), canvas.width(ending, theme.LEAD)
    box = room.move_to(width=min(room.w, rule_width + ending_width + 144))
    canvas.glass(box, colour, radius=min(34, box.h / 2))
    if box.h > 72:
        # In a tall frame the ending stands under the rule.
        place, prize = cut_right(box.inflate(-24, -8).move(8, 0), 64, gap=0)
        words = canvas.fit(rule, place.move_to(height=place.h - 26), theme.LABEL, align=LEFT)
        canvas.text(ending, words.move(0, 15).bottomleft, theme.STRONG, colour, room=place.w)
        canvas.prop(PRIZES[start.last_wins], prize.center, 72)
        return
    place = FRect(box.left + 28, box.top + 4, box.w - ending_width - 136, box.h - 8)
    canvas.fit(rule, place, theme.LEAD, align=LEFT)
    words = canvas.text(ending, box.move(-28, 0).midright, theme.LEAD, colour, RIGHT)
    canvas.prop(PRIZES[start.last_wins], (words.left - 40, box.centery), 72)


class Header(NamedTuple):
    """The words along the table's upper edge: whose turn it is, and the latest takes."""

    turn: Caption = Caption()
    takes: Sequence[Caption] = ()

    def draw(self, canvas: Canvas, place: FRect, count: tuple[str, str]) -> None:
        """Draw them, after the count of what is left."""
        place, is_narrow = place.inflate(-12, -10).move(0, 4), place.w < 640
        (x, y), style = place.midleft, theme.TITLE if is_narrow else theme.COUNT
        number = canvas.text(count[0], (x, y - 10 * is_narrow), style, room=170)
        at = (x, y + 20) if is_narrow else (number.right + 10, y + 7)
        word = canvas.text(count[1], at, theme.LABEL, theme.QUIET, room=place.w / 4)
        _, rest = cut_left(place, max(number.right, word.right) - x, gap=12)
        if self.takes:
            widest = min(
                max(canvas.width(it.words, theme.LABEL) for it in self.takes), 0.64 * rest.w
            )
            middle = max(rest.left + widest / 2, place.centerx - 16 - place.w * is_narrow)
            _, rest = cut_left(rest, middle + widest / 2 - rest.left, gap=8)
            lines = grid(around((middle, y), widest + 2, 54), len(self.takes), 1, gap=0)
            for (words, colour, _), line in zip(self.takes, lines, strict=True):
                canvas.fit(words, line, theme.LABEL, colour)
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
        return 36 * self.total + 24 + (0 if self.hearts is None else 40 * HEARTS + 6)

    def draw(self, canvas: Canvas, right: Point) -> None:
        """Draw them to the left of the point."""
        box = FRect(0, 0, self.width, 48).move_to(midright=right)
        canvas.glass(box, theme.EDGE, radius=24)
        for step in range(self.total):
            at = box.left + 30 + 36 * step, box.centery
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
        (rule, ending), wins = rule_and_ending(self._start, self._board), self._start.last_wins
        turned = smooth(share(self.elapsed, 0.3, 0.7)) if self.is_moving and not is_calm else 1
        (x, y), face, room = table.center, wins == (turned >= 0.5), table.w - 40
        unit = min(1, table.h / 512)
        canvas.halo(at := (x, y - 30 * unit), 150 * unit, PRIZE_COLOURS[face], 0.75)
        canvas.prop(PRIZES[face], at, 40 * unit * max(1, round(6 * abs(cos(pi * turned)))))
        canvas.fit(rule, around((x, y - 180 * unit), room, 84), theme.TITLE)
        style = theme.Type("Black", 54 * unit)
        canvas.text(ending, (x, y + 110 * unit), style, PRIZE_COLOURS[wins], CENTRE, room)
        hint = (
            say("Press the table when you are ready.")
            if self.seconds == inf
            else say("Look out! The ending has changed.")
        )
        Caption(hint, theme.QUIET).draw(canvas, caption)
