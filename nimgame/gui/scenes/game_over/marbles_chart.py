"""A chart of how a game's marbles ran out."""

from math import ceil

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.match.match import Match


def draw_chart(canvas: Canvas, rect: FRect, match: Match) -> None:
    """A bar for each move: the marbles before it, with those taken in the taker's colour."""
    canvas.panel(rect, "How the marbles went")
    x = rect.right - 22
    for seat in (1, 0):
        total = sum(sum(it.move) for it in match.turns if it.seat == seat)
        words, y = (
            f"{match.names[seat]} took {total}",
            rect.top + 28,
        )
        x = canvas.text(words, (x, y), theme.SMALL, theme.TEXT, RIGHT, room=300).left - 14
        canvas.dot((x, y), 10, theme.SEAT_COLOURS[seat])
        x -= 28

    plot = FRect(rect.left + 76, rect.top + 78, rect.width - 98, rect.height - 124)
    step = min(84, plot.width / len(match.turns))
    marble = plot.height / sum(match.deal.start.piles)
    left = plot.centerx - step * len(match.turns) / 2
    label_every = ceil(34 / step)
    canvas.text("Left", (left - 14, plot.bottom + 22), theme.SMALL, theme.QUIET, RIGHT)
    for index, turn in enumerate(match.turns):
        before, after = sum(turn.before.piles), sum(turn.after.piles)
        bar = FRect(left + (index + 0.12) * step, 0, step * 0.76, max(4, before * marble))
        bar.bottom = plot.bottom
        taken = FRect(bar.topleft, (bar.width, max(4, (before - after) * marble)))
        colour = theme.SEAT_COLOURS[turn.seat]
        canvas.box(bar, theme.RAISED, radius=5)
        canvas.box(taken, colour, radius=5)
        if label_every == 1:
            canvas.text(
                f"−{before - after}", (bar.centerx, bar.top - 14), theme.HEADING, colour, CENTRE
            )
        if (len(match.turns) - 1 - index) % label_every == 0:
            canvas.text(str(after), (bar.centerx, plot.bottom + 22), theme.SMALL, align=CENTRE)
