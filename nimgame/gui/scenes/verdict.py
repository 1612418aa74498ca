"""The panel that shows one move: the verdict in words, the board, and the reason as a picture."""

from pygame import FRect

from nimgame.coach import diagrams
from nimgame.coach.review import Judged
from nimgame.engine.position import Position
from nimgame.gui import theme
from nimgame.gui.board.miniature import draw_miniature
from nimgame.gui.diagrams import draw_diagram, height_wanted
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.note import Note

_DIAGRAM_WIDTH, _CAPTION_HEIGHT = 256, 22
_CAPTIONS = {
    "winning": "After the move",
    "mistake": "After the better move",
    "lost": "Before the move",
}


def draw_verdict(canvas: Canvas, rect: FRect, note: Note, subject: Judged | Position) -> None:
    """The note on a move, or on a deal. The board has the whole width if no diagram fits."""
    room = note.draw(canvas, rect, least_lines=3).inflate(16, -20).move(0, -2)
    if isinstance(subject, Judged):
        before, move, better = subject.before, subject.move, subject.better
        caption, diagram = _CAPTIONS[subject.verdict], diagrams.diagram(before, subject.explained)
    else:
        before, move, better = subject, None, None
        caption, diagram = "At the deal", diagrams.diagram(before, before)
    board = room.copy()
    if diagram and room.height - _CAPTION_HEIGHT >= 0.75 * height_wanted(diagram):
        board.width -= _DIAGRAM_WIDTH + 24
        picture = FRect(
            board.right + 16, 0, _DIAGRAM_WIDTH, min(260, room.height - _CAPTION_HEIGHT)
        )
        picture.centery = room.centery + _CAPTION_HEIGHT / 2
        canvas.text(caption, (picture.centerx, picture.top - 16), theme.CAPTION, theme.TEXT, CENTRE)
        draw_diagram(canvas, picture, diagram)
    canvas.box(board, theme.WELL)
    area = board.inflate(-20, -14)
    if better:
        area.height -= 24
        _draw_key(canvas, board.move(0, -14).midbottom)
    draw_miniature(canvas, area, before.piles, move, better)


def _draw_key(canvas: Canvas, centre: Point) -> None:
    for shift, words, good in (-74, "played", False), (18, "better", True):
        canvas.badge((centre[0] + shift, centre[1]), 15, good)
        canvas.text(words, (centre[0] + shift + 13, centre[1]), theme.CAPTION, theme.QUIET)
