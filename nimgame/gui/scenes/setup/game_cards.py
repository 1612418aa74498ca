"""The row of games to choose from."""

from collections.abc import Mapping

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.frame import around
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.widgets.base import Binding
from nimgame.gui.widgets.choice import Cards
from nimgame.match.presets import Preset


class GameCards(Cards[str]):
    """A card for each preset, with a picture of a move in it."""

    line_height = 140

    def __init__(self, value: Binding[str], games: Mapping[str, Preset]) -> None:
        super().__init__(value, {key: game.title for key, game in games.items()})
        self._games = games

    @property
    def _cell_width(self) -> float:
        return 150

    def _draw_label(self, canvas: Canvas, cell: FRect, value: str) -> None:
        preset = self._games[value]
        _draw_picture(canvas, (cell.centerx, cell.centery - 29), cell.width - 20, preset.picture)
        x, room = cell.centerx, cell.width - 12
        if room < 176:
            canvas.fit(preset.title, around((x, cell.bottom - 32), room, 52), theme.STRONG)
            return
        canvas.text(preset.title, (x, cell.bottom - 48), theme.STRONG, theme.TEXT, CENTRE, room)
        canvas.text(preset.tagline, (x, cell.bottom - 21), theme.LABEL, theme.QUIET, CENTRE, room)


def _draw_picture(
    canvas: Canvas, centre: tuple[float, float], room: float, piles: tuple[tuple[int, int], ...]
) -> None:
    """The piles as rows, one alone in rows of five, with a ring around each marble taken."""
    length = 5 if len(piles) == 1 else max(size for size, _ in piles)
    rows = [
        (colour, range(start, min(start + length, size)), size - taken)
        for colour, (size, taken) in enumerate(piles)
        for start in range(0, size, length)
    ]
    pitch = min((27, 27, 23, 18)[len(rows) - 1], room // length)
    for row, (colour, indices, kept) in enumerate(rows):
        y = centre[1] + (row - (len(rows) - 1) / 2) * pitch
        places = {
            n: (centre[0] + (n % length - (len(indices) - 1) / 2) * pitch, y) for n in indices
        }
        for index, at in places.items():
            canvas.marble(colour, index + row, at, pitch - 5)
        taken = [at for index, at in places.items() if index >= kept]
        canvas.rings(taken, pitch - 5, theme.WHITE, line=1.5, gap=1.5)
