"""The rule, as a picture and in words, over the table."""

from pygame import FRect

from nimgame.coach.samples import Sample, samples
from nimgame.engine.position import Position, rule_of
from nimgame.engine.sentences import rule_sentence, strands_marbles
from nimgame.engine.wording import say, shown, spaced, stopped
from nimgame.gui import theme
from nimgame.gui.board.base import board_named
from nimgame.gui.easing import Point
from nimgame.gui.frame import cut_left, cut_right, cut_top
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from nimgame.gui.paint.text import wrapped
from nimgame.match.boards import BOARDS

PRIZES = "bomb", "gem"
PRIZE_COLOURS = theme.HOT, theme.GOLD
_PITCH, _BETWEEN = 22, 16


def rule_and_ending(start: Position, board: str) -> tuple[str, str]:
    """The two halves of the banner."""
    rule, endings = rule_of(start), board_named(board).endings
    if strands_marbles(rule):
        endings = say("Last move loses"), say("Last move wins")
    ending = say(endings[start.last_wins], target=start.piles[0])
    return rule_sentence(rule, len(start.piles), as_a_piece=BOARDS[board].moves_a_piece), ending


class RulePicture:
    """Sample takes in the colour of a selection; or on a board of places, hops or slides."""

    def __init__(self, canvas: Canvas, start: Position, board: str) -> None:
        self._canvas, self._rule = canvas, rule_of(start)
        self._samples = samples(self._rule, len(start.piles))
        moves_a_piece = BOARDS[board].moves_a_piece
        self._slides = moves_a_piece and len(start.piles) > 1
        self._hops = moves_a_piece and all(it.is_an_amount for it in self._samples)
        self.width = 56 if self._slides else sum(map(self._width_of, self._samples)) - _BETWEEN

    def _width_of(self, sample: Sample) -> float:
        sign = self._canvas.width(sample.sign, theme.STRONG) + 8 if sample.sign else 0
        return _PITCH * (2 if self._hops else sample.rows[0][0]) + sign + _BETWEEN

    def draw(self, left: Point) -> None:
        """Draw it to the right of the point."""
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
                self._canvas.band(places[-taken:], _PITCH + 3, theme.CHOSEN, theme.CYAN, 1.5)
            for swirl, at in enumerate(places):
                self._canvas.marble(row, swirl, at, _PITCH - 4)


def draw_banner(canvas: Canvas, room: FRect, start: Position, board: str) -> None:
    """The rule, and the ending beside its bomb or gem."""
    rule, ending = rule_and_ending(start, board)
    colour = PRIZE_COLOURS[start.last_wins]
    picture = RulePicture(canvas, start, board)
    ending_width = canvas.width(ending, theme.STRONG)
    wanted = picture.width + canvas.width(rule, theme.LABEL) + ending_width + 150
    box = room.move_to(width=min(room.w, wanted))
    canvas.glass(box, colour, radius=min(30, box.h / 2))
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
