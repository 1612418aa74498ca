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
from nimgame.gui.frame import around
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from nimgame.match.boards import BOARDS

HEADER_HEIGHT, CAPTION_HEIGHT = 74, 58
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

    def draw(self, canvas: Canvas, table: FRect) -> None:
        """Draw it along the table's lower edge."""
        at = table.centerx + 16 * (self.good is not None), table.bottom - CAPTION_HEIGHT / 2 - 4
        box = canvas.fit(
            self.words, around(at, table.w - 80, CAPTION_HEIGHT - 6), theme.LEAD, self.colour
        )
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
    box = FRect(0, 0, min(room.w, rule_width + ending_width + 144), 68).move_to(
        midleft=room.midleft
    )
    canvas.glass(box, colour, radius=34)
    place = FRect(box.left + 28, box.top + 6, box.w - ending_width - 136, box.h - 12)
    canvas.fit(rule, place, theme.LEAD, align=LEFT)
    words = canvas.text(ending, box.move(-28, 0).midright, theme.LEAD, colour, RIGHT)
    canvas.prop(PRIZES[start.last_wins], (words.left - 40, box.centery), 72)


class Header(NamedTuple):
    """The words along the table's upper edge: whose turn it is, and the latest takes."""

    turn: Caption = Caption()
    takes: Sequence[Caption] = ()

    def draw(self, canvas: Canvas, table: FRect, count: tuple[str, str]) -> None:
        """Draw them, after the count of what is left."""
        y, third = table.top + HEADER_HEIGHT / 2 + 4, (table.w - 64) / 3
        number = canvas.text(count[0], (table.left + 32, y), theme.COUNT, room=170)
        room = table.centerx - 0.575 * third - 28 - number.right if self.takes else third
        canvas.fit(
            count[1], FRect(number.right + 10, y - 17, room, 48), theme.LABEL, theme.QUIET, LEFT
        )
        for line, (words, colour, _) in enumerate(self.takes):
            at = table.centerx - 16, y + 27 * (line - (len(self.takes) - 1) / 2)
            canvas.text(words, at, theme.LABEL, colour, CENTRE, 1.15 * third)
        place = FRect(table.right - 32 - 0.92 * third, y - 28, 0.92 * third, 56)
        canvas.fit(self.turn.words, place, theme.Type("Bold", 28), self.turn.colour, RIGHT)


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
        box = FRect(0, 0, self.width, 54).move_to(midright=right)
        canvas.glass(box, theme.EDGE, radius=27)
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

    def draw(self, canvas: Canvas, table: FRect, is_calm: bool) -> None:
        """Draw it."""
        (rule, ending), wins = rule_and_ending(self._start, self._board), self._start.last_wins
        turned = smooth(share(self.elapsed, 0.3, 0.7)) if self.is_moving and not is_calm else 1
        (x, y), face, room = table.center, wins == (turned >= 0.5), table.w - 60
        canvas.halo((x, y - 30), 150, PRIZE_COLOURS[face], 0.75)
        canvas.prop(PRIZES[face], (x, y - 30), 40 * max(1, round(6 * abs(cos(pi * turned)))))
        canvas.fit(rule, around((x, y - 180), room, 84), theme.TITLE)
        canvas.text(
            ending, (x, y + 118), theme.Type("Black", 54), PRIZE_COLOURS[wins], CENTRE, room
        )
        hint = (
            say("Click when you are ready.")
            if self.seconds == inf
            else say("Look out! The ending has changed.")
        )
        Caption(hint, theme.QUIET).draw(canvas, table)
