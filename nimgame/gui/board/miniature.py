"""A small, still picture of a move."""

from pygame import FRect

from nimgame.engine.rules.base import Move
from nimgame.gui import theme
from nimgame.gui.board.layout import lay_out
from nimgame.gui.board.motion import swirl_of
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.paint.sprites import LEVELS

_LABEL_WIDTH = 36


def draw_miniature(
    canvas: Canvas,
    rect: FRect,
    piles: tuple[int, ...],
    move: Move | None = None,
    better: Move | None = None,
) -> None:
    """The piles, with all but the move's marbles dimmed. A better move is ringed and ticked."""
    room = tuple(max(pile, 1) for pile in piles)
    layout = lay_out(room, rect, lengths=(10, 20, 30, 50), label_width=_LABEL_WIDTH, largest=46)
    size = layout.size
    for lane, pile in zip(layout.lanes, piles, strict=False):
        if lane.height >= 11:
            style = theme.Type("Bold", min(17, round(lane.height)))
            canvas.text(str(pile), (lane.left + 14, lane.centery), style, theme.QUIET, CENTRE)
    for index, (pile, centres) in enumerate(zip(piles, layout.centres, strict=True)):
        kept = pile - move[index] if move else 0
        for place, centre in enumerate(centres[:pile]):
            canvas.marble(index, swirl_of((index, place)), centre, size, LEVELS * (place < kept))
        if better:
            ringed = centres[pile - better[index] : pile]
            canvas.rings(ringed, size, theme.GOOD, line=max(1, size / 14), gap=size / 14)
    for takes, good in ((move, False), (better, True)) if move and better else ():
        for pile, take, centres in zip(piles, takes or (), layout.centres, strict=True):
            if take:
                x, y = centres[pile - take]
                canvas.badge(
                    (x - size * 0.3, y + size * (0.3 if good else -0.3)), max(13, size / 2), good
                )
