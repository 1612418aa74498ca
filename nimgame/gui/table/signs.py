"""The table's regions, and the text around the board: the rule, the header and the caption."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, inf, pi
from typing import NamedTuple, Protocol

from pygame import FRect

from nimgame.arcade.characters import Character
from nimgame.arcade.ladder import HEARTS
from nimgame.coach.pictures import Sample, samples
from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.base import Rule
from nimgame.engine.sentences import rule_sentence, strands_marbles
from nimgame.engine.wording import say, say_counted, shown, spaced, stopped
from nimgame.gui.board.view import Spot, board_named
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from nimgame.gui.paint.geometry import (
    FINGER,
    GAP,
    Frame,
    Point,
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    share,
    smooth,
)
from nimgame.gui.paint.text import units_wide, wrapped
from nimgame.gui.table.cast import Cast
from nimgame.match.setup import BOARDS, MARBLES

PRIZES = "bomb", "gem"
PRIZE_COLOURS = theme.HOT, theme.GOLD
_PITCH, _BETWEEN = 22, 16
_TURN = theme.Type("Bold", 28)


@lru_cache(maxsize=4)
def rule_and_ending(start: Position, board: str) -> tuple[str, str]:
    """The two halves of the banner."""
    rule, endings = rule_of(start), board_named(board).endings
    if strands_marbles(rule):
        endings = say("Last move loses"), say("Last move wins")
    ending = say(endings[start.last_wins], target=start.piles[0])
    return rule_sentence(rule, len(start.piles), as_a_piece=BOARDS[board].moves_a_piece), ending


class RulePicture:
    """Sample takes in the colour of a selection; or on a board of places, hops or slides."""

    def __init__(
        self,
        canvas: Canvas,
        rule: Rule,
        piles: int = 1,
        board: str = MARBLES,
        hue: int = 0,
        most_marbles: int = 10,
    ) -> None:
        self._canvas, self._rule, self._hue = canvas, rule, hue
        self._samples = samples(rule, piles, most_marbles)
        moves_a_piece = BOARDS[board].moves_a_piece
        self._slides = moves_a_piece and piles > 1
        self._hops = moves_a_piece and all(sample.is_an_amount for sample in self._samples)
        self.width = (
            56 if self._slides else max(0, sum(map(self._width_of, self._samples)) - _BETWEEN)
        )

    def _width_of(self, sample: Sample) -> float:
        sign = self._canvas.width(sample.sign, theme.STRONG) + 8 if sample.sign else 0
        return _PITCH * (2 if self._hops else sample.rows[0][0]) + sign + _BETWEEN

    def draw(self, left: Point) -> None:
        """Draw it to the right of the point. The rule's words always stand beside it."""
        with self._canvas.picture("", FRect()):
            self._draw(left)

    def _draw(self, left: Point) -> None:
        canvas, (x, y) = self._canvas, left
        if self._slides:
            for across, down in [(-40, 0), (0, 32), (-36, 30)][: 1 + self._rule.piles_per_move]:
                canvas.arrow([(x + 46, y - 14), (x + 46 + across, y - 14 + down)], theme.CYAN, 3)
            canvas.dot((x + 46, y - 14), 14, theme.WHITE)
            return
        for sample in self._samples:
            if self._hops:
                arc = [(x + 4.4 * n, y + 10 - n * (10 - n)) for n in range(11)]
                canvas.arrow(arc, theme.CYAN, 2)
                canvas.text(str(sample.rows[0][1]), (x + 21, y + 4), theme.STRONG, align=CENTRE)
            else:
                self._draw_marbles(sample, x, y)
            x += self._width_of(sample)
            canvas.text(sample.sign, (x - _BETWEEN, y), theme.STRONG, theme.CYAN, RIGHT)

    def _draw_marbles(self, sample: Sample, x: float, y: float) -> None:
        for row, (size, taken) in enumerate(sample.rows):
            line = y + (row - (len(sample.rows) - 1) / 2) * (_PITCH + 2)
            places = [(x + (n + 0.5) * _PITCH, line) for n in range(size)]
            if taken:
                self._canvas.band(places[: size - sample.after][-taken:], _PITCH + 3, 1.5)
            for swirl, at in enumerate(places):
                self._canvas.marble(
                    (self._hue + row) % len(theme.MARBLE_COLOURS), swirl, at, _PITCH - 4
                )


def draw_banner(canvas: Canvas, room: FRect, start: Position, board: str) -> None:
    """The rule, and the ending beside its bomb or gem."""
    rule, ending = rule_and_ending(start, board)
    colour = PRIZE_COLOURS[start.last_wins]
    picture = RulePicture(canvas, rule_of(start), len(start.piles), board)
    ending_width = canvas.width(ending, theme.STRONG)
    wanted = picture.width + canvas.width(rule, theme.LABEL) + ending_width + 150
    box = room.move_to(width=min(room.w, wanted))
    canvas.glass(box, colour, radius=min(30, box.h / 2))
    with canvas.picture(spaced([stopped(rule), stopped(ending)]), box, is_a_title=True):
        _fill_banner(canvas, box, picture, start, board)


def _fill_banner(
    canvas: Canvas, box: FRect, picture: RulePicture, start: Position, board: str
) -> None:
    rule, ending = rule_and_ending(start, board)
    colour, ending_width = PRIZE_COLOURS[start.last_wins], canvas.width(ending, theme.STRONG)
    inside = box.inflate(-32, -6)
    if box.h > 72:
        # In a tall frame the picture and the prize have the first line, and the words the rest.
        first, words = cut_top(inside.inflate(0, -8), 48, gap=0)
        picture.draw(first.midleft)
        _, rest = cut_left(first, picture.width, gap=4)
        if rest.w < 60 + 0.6 * ending_width:
            rule, ending = spaced([stopped(rule), ending]), ""
        canvas.fit(rule, words, theme.LABEL, align=LEFT)
    else:
        picture.draw(inside.midleft)
        _, rest = cut_left(inside, picture.width, gap=10)
        if wrapped(shown(rule), theme.LABEL, rest.w - ending_width - 70)[2:]:
            # Two lines would not hold the rule, so the prize speaks for itself.
            ending, ending_width = "", 0
        words, rest = cut_right(rest, ending_width + 58, gap=4)
        canvas.fit(rule, words, theme.LABEL, align=LEFT)
    said = canvas.fit(ending, cut_left(rest, 50, gap=0)[1], theme.STRONG, colour, RIGHT)
    canvas.prop(PRIZES[start.last_wins], (said.left - 30, rest.centery), 60)


class Room(NamedTuple):
    """The parts of a scene with a board."""

    menu: FRect
    banner: FRect
    side: FRect
    """For the cast, or whatever takes its place: beside the table or, in a tall frame, above it."""
    near: FRect
    """For the player: where they stand or, in a tight frame, where their face is."""
    frame: Frame
    table: FRect = FRect()
    header: FRect = FRect()
    board: FRect = FRect()
    caption: FRect = FRect()
    figure: FRect = FRect()
    """If the opponent has only a part of the side, with no room to speak: that part."""

    def with_table(self, table: FRect) -> "Room":
        """The room with the table here, and with its header, board and caption on it."""
        is_narrow = table.w < 640
        inside = table.inflate(-24 if is_narrow else -48, -4).move(0, -2)
        header, rest = cut_top(inside, 64 if table.h < 400 else 74, gap=0)
        board, caption = cut_bottom(rest, 76 if is_narrow else 54, gap=0)
        return self._replace(table=table, header=header, board=board, caption=caption)

    def beside_a_notebook(self) -> tuple["Room", FRect]:
        """The room with a smaller table, and the place of the notebook, which the opponent had."""
        whole = self.table.union(self.side)
        if self.frame.is_tall:
            page, table = cut_top(whole, 0.54 * whole.h, gap=8)
        else:
            table, page = cut_right(whole, max(470, whole.w / 2 - 30), gap=12)
        return self._replace(side=FRect(table.topright, (0, 0))).with_table(table), page


def room_in(frame: Frame, has_player: bool = True) -> Room:
    """Divide the frame into the usual regions for a table."""
    whole = frame.head.union(frame.page)
    if not frame.is_tight:
        _, whole = cut_top(whole, 11, gap=0)
    top, page = cut_top(
        whole,
        114 if frame.is_tall else FINGER if frame.is_short else 68,
        gap=6 if frame.is_tight else GAP,
    )
    menu, banner = cut_left(top, FINGER, gap=10 if frame.is_tight else GAP)
    if frame.badge and not frame.is_tall:
        banner.width = frame.head.right - banner.left
    if frame.is_tall:
        side, table = cut_top(page, max(186, 0.24 * page.h), gap=0)
    else:
        table, side = cut_right(page, max(276, frame.bounds.w / 4 - 44))
    near = frame.shelf.move_to(width=FINGER * has_player)
    if has_player and not frame.is_tight:
        near, table = cut_left(table, frame.bounds.w / 8 - 16, gap=8)
    return Room(around(menu.center, FINGER, FINGER), banner, side, near, frame).with_table(table)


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

    def draw(self, canvas: Canvas, place: FRect, count: tuple[str, str], leaves: str = "") -> None:
        """Draw them, after the count of what is left and what a previewed move `leaves`."""
        place, is_narrow = place.inflate(-12, -10).move(0, 4), place.w < 640
        style = theme.TITLE if is_narrow else theme.COUNT
        with canvas.picture(spaced(count), place.move_to(width=place.w / 5)):
            number = canvas.text(count[0], place.midleft, style, room=place.w / 5)
        after = FRect(number.right + 8, place.top, number.w + 34, place.h)
        after.width = min(max(after.w, canvas.width(count[1], theme.LABEL)), place.w / 4)
        if is_narrow and self.takes and not (self.mover or self.numbers or leaves):
            # Three texts share the line, so the count does without its word.
            after.width = 0
        elif leaves:
            canvas.icon("next", after.move(13, 0).midleft, 26, theme.CYAN)
            canvas.text(leaves, after.move(32, 0).midleft, style, theme.CYAN, room=after.w - 32)
        else:
            with canvas.picture("", after):
                canvas.fit(count[1], after.move(0, 4), theme.LABEL, theme.QUIET, LEFT)
        _, rest = cut_left(place, after.right - place.left, gap=10)
        if self.mover:
            rest, face = cut_right(rest, 58, gap=8)
            canvas.portrait(self.mover, "calm", face.center, 58, self.turn.colour)
        if self.numbers:
            rest = self._draw_numbers(canvas, rest)
            lines = [self.turn, *self.takes[-1:]] if rest.w > 130 else []
        elif is_narrow and self.mover:
            lines = [self.turn, *self.takes[-1:]]
        else:
            wanted = max((canvas.width(take.words, theme.LABEL) for take in self.takes), default=0)
            turn = 108 if is_narrow else min(canvas.width(self.turn.words, _TURN), 0.45 * rest.w)
            takes, rest = cut_left(rest, min(wanted + 2, rest.w - turn - 12), gap=12)
            _draw_lines(canvas, takes, self.takes, theme.LABEL, LEFT)
            lines = [self.turn]
        _draw_lines(canvas, rest, lines, theme.STRONG if is_narrow or lines[1:] else _TURN, RIGHT)

    def _draw_numbers(self, canvas: Canvas, place: FRect) -> FRect:
        """Draw the collected numbers. Returns the room that is left."""
        pitch = min(46, (place.w - 8) / len(self.numbers))
        for index, size in enumerate(self.numbers):
            at = place.left + (index + 0.5) * pitch, place.centery
            canvas.chip(size, at, pitch - 4, theme.colour_of_group(size))
        return cut_left(place, pitch * len(self.numbers))[1]


def _draw_lines(
    canvas: Canvas, place: FRect, lines: Sequence[Caption], style: theme.Type, align: float
) -> None:
    cells = grid(around(place.center, place.w, 54), len(lines), 1, gap=0) if lines else []
    for (words, colour, _), cell in zip(lines, cells, strict=True):
        canvas.fit(words, cell, style, colour, align)


def draw_tag(canvas: Canvas, words: str, over: Spot, room: Room, fill: theme.Colour) -> None:
    """Draw the words of a previewed move over its first marble, clear of a finger on it."""
    width = min(canvas.width(words, theme.LEAD) + 32, room.board.w)
    tip = over.x, over.y - max(0.72 * over.size, 26)
    box = FRect(0, 0, width, 40).move_to(midbottom=(tip[0], tip[1] - 8))
    box.left = max(room.board.left, min(box.left, room.board.right - width))
    ink = theme.TEXT if fill is theme.NIGHT else theme.NIGHT
    canvas.box(box.inflate(6, 6), theme.NIGHT, radius=23)
    base = max(box.left + 24, min(tip[0], box.right - 24))
    canvas.polygon([(base - 12, box.bottom - 4), (base + 12, box.bottom - 4), tip], fill)
    canvas.box(box, fill, radius=20)
    canvas.text(words, box.center, theme.LEAD, ink, CENTRE, box.w - 24)


class Standing(Protocol):
    """A small sign beside the rule, which says how far a series, a stage or a run has come."""

    @property
    def width(self) -> float:
        """How much room it takes."""

    def draw(self, canvas: Canvas, right: Point) -> None:
        """Draw it to the left of the point."""


class Score(NamedTuple):
    """The games that each side of the table has won, the near one first, between their faces."""

    wins: tuple[int, int]
    faces: tuple[Character, Character]

    @classmethod
    def of(cls, wins: tuple[int, int], cast: Cast) -> "Score":
        """The score for these wins by seat."""
        near, far, faces = cast.near, cast.far, cast.characters
        return cls((wins[near], wins[far]), (faces[near], faces[far]))

    @property
    def width(self) -> float:
        """How much room it takes."""
        return 170

    def draw(self, canvas: Canvas, right: Point) -> None:
        """Draw it to the left of the point."""
        box = FRect(0, 0, self.width, 52).move_to(midright=right)
        canvas.glass(box, theme.EDGE, radius=26)
        words = "{} : {}".format(*self.wins)
        with canvas.picture(say("Score: {score}", score=words), box):
            canvas.text(words, box.center, theme.Type("Black", 30), align=CENTRE, room=box.w - 100)
        for face, x in zip(self.faces, (box.left + 28, box.right - 28), strict=True):
            canvas.face(face, "calm", (x, box.centery), 44)


def draw_hearts(canvas: Canvas, centre: Point, left: int, most: int, size: float) -> None:
    """The hearts that are left, and a cross for each that is lost."""
    words = say_counted(left, "{count} heart", "{count} hearts")
    canvas.describe(words, around(centre, most * size, size))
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
        steps = say("Steps done: {done} of {total}", done=self.done, total=self.total)
        with canvas.picture(steps, box):
            self._draw_beads(canvas, box)
        if self.hearts is not None:
            draw_hearts(
                canvas, (box.right - 14 - 20 * HEARTS, box.centery), self.hearts, HEARTS, 40
            )

    def _draw_beads(self, canvas: Canvas, box: FRect) -> None:
        for step in range(self.total):
            at = box.left + 27 + 30 * step, box.centery
            if step < self.done:
                canvas.badge(at, 26, good=True)
            else:
                is_now = step == self.done
                canvas.rings(
                    [at], 26, theme.WHITE if is_now else theme.DISABLED, 4 if is_now else 2
                )


class RoundSign(NamedTuple):
    """A round's name, and any hearts."""

    label: str
    hearts: int | None = None

    @property
    def width(self) -> float:
        """How much room it takes."""
        words = min(190, units_wide(self.label, theme.STRONG))
        return words + (36 if self.hearts is None else 34 + 40 * HEARTS)

    def draw(self, canvas: Canvas, right: Point) -> None:
        """Draw it to the left of the point."""
        box = FRect(0, 0, self.width, 48).move_to(midright=right)
        canvas.glass(box, theme.EDGE, radius=24)
        canvas.text(self.label, box.move(18, 0).midleft, theme.STRONG, room=190)
        if self.hearts is not None:
            draw_hearts(canvas, box.move(-10 - 20 * HEARTS, 0).midright, self.hearts, HEARTS, 40)


class Announcement:
    """Shows a new rule in place of the board. If the ending has changed, the prize flips."""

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
        picture = RulePicture(canvas, rule_of(self._start), len(self._start.piles), self._board)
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
