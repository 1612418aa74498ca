"""The chart of who could force a win after each move."""

from itertools import groupby, pairwise

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.game_over.review import Review
from nimgame.gui.widgets.base import Widget

_LABEL_WIDTH = 140
_NARROWEST_STEP, _WIDEST_STEP = 30, 76
_OVERVIEW_HEIGHT = 44


class Timeline(Widget):
    """A point for each move. A long game shows a stretch of them, over a strip of the whole."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._count = review, len(review.favourites)
        self._first = 0
        self._dragging_overview = False

    def _plot(self) -> FRect:
        x, y, width, height = self.rect
        plot = FRect(x + _LABEL_WIDTH, y, width - _LABEL_WIDTH, height)
        if self._count * _NARROWEST_STEP > plot.width:
            plot.height -= _OVERVIEW_HEIGHT
        return plot

    def places(self) -> dict[int, float]:
        """Where across each point in view lies. The view moves only to keep the cursor in it."""
        plot, at = self._plot(), self._review.at
        shown = min(self._count, int(plot.width // _NARROWEST_STEP))
        first = min(max(self._first, at + 2 - shown), at - 1)
        first = max(0, min(first, self._count - shown))
        step = min(_WIDEST_STEP, plot.width / shown)
        return {first + n: plot.left + (n + 0.5) * step for n in range(shown)}

    def follow(self) -> None:
        """Stay at the stretch that is now in view."""
        self._first = min(self.places())

    def press(self, at: Point, clicks: int) -> None:
        self._dragging_overview = at[1] > self._plot().bottom
        if at[0] >= self._plot().left and not self.drag(at):
            places = self.places()
            self._review.go_to(min(places, key=lambda number: abs(places[number] - at[0])))

    def drag(self, at: Point) -> bool:
        if self._dragging_overview:
            plot = self._plot()
            self._review.go_to(int((at[0] - plot.left) / plot.width * self._count))
            self._first = self._review.at - len(self.places()) // 2
        return self._dragging_overview

    def wheel(self, at: Point, steps: int) -> None:
        self._review.go_to(self._review.at - steps)

    def draw(self, canvas: Canvas) -> None:
        review, plot, places = self._review, self._plot(), self.places()
        match, left = review.match, self.rect.left + 8
        lanes = plot.top + plot.height * 0.17, plot.top + plot.height * 0.62
        cursor = FRect(0, plot.top, _NARROWEST_STEP + 4, plot.height)
        canvas.box(cursor.move_to(centerx=places[review.at]), theme.RAISED, theme.EDGE, radius=12)
        for seat, y in enumerate(lanes):
            colour, room = theme.SEAT_COLOURS[seat], _LABEL_WIDTH - 16
            canvas.name(match.names[seat], (left, y - 2), theme.STRONG, colour, room)
            accuracy = review.accuracies[seat]
            words = f"Accuracy {accuracy}" if accuracy.chances else "No win to keep"
            canvas.text(words, (left, y + 28), theme.CAPTION, theme.QUIET, room=room)
            canvas.fill(FRect(plot.left, y, plot.width, 1), theme.EDGE)
        points = {number: (x, lanes[review.favourites[number]]) for number, x in places.items()}
        for start, end in pairwise(points.values()):
            canvas.line(start, end, theme.QUIET, 2)
        canvas.text("Marbles left", (left, plot.bottom - 20), theme.CAPTION, theme.QUIET)
        for number, point in points.items():
            favourite = review.favourites[number]
            canvas.dot(point, 15, theme.SEAT_COLOURS[favourite])
            if number in review.mistakes:
                canvas.badge((point[0], lanes[1 - favourite]), 22, good=False)
            piles = (review.judged[number - 1].after if number else match.deal.start).piles
            canvas.text(str(sum(piles)), (point[0], plot.bottom - 20), theme.HEADING, align=CENTRE)
        if len(places) < self._count:
            self._draw_overview(canvas, FRect(plot.left, plot.bottom + 14, plot.width, 26), places)

    def _draw_overview(self, canvas: Canvas, strip: FRect, places: dict[int, float]) -> None:
        canvas.text("Whole game", (self.rect.left + 8, strip.centery), theme.CAPTION, theme.QUIET)
        canvas.box(strip, theme.WELL, radius=4)
        step, x = strip.width / self._count, strip.left
        for seat, run in groupby(self._review.favourites):
            width = step * len(list(run))
            canvas.fill(FRect(x, strip.top + 4 + 10 * seat, width, 8), theme.SEAT_COLOURS[seat])
            x += width
        view = FRect(strip.left + step * min(places), strip.top, step * len(places), strip.height)
        canvas.box(view.inflate(4, 4), None, theme.WHITE, radius=6, line=2)
