"""One player's records."""

import time
from collections.abc import Callable

from pygame import FRect

from nimgame.arcade import ladder
from nimgame.arcade.stages import FINALE
from nimgame.gui import theme
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.scenes.base import GAP
from nimgame.gui.scenes.records.plot import draw_plot, pooled
from nimgame.gui.scenes.table.cast import short_name
from nimgame.gui.widgets.base import columns
from nimgame.gui.widgets.rows import ItemRows, Menu
from nimgame.match.presets import CUSTOM, PRESETS
from nimgame.storage.records import PastGame, Tally
from nimgame.storage.store import Store

_TILE_HEIGHT = 92


class Page:
    """The headline figures, wins by game and opponent, the plot, and recent games to open."""

    def __init__(self, store: Store, name: str, open_game: Callable[[PastGame], None]) -> None:
        history = store.records.history(name)
        won = sum(tally.won for tally in history.tallies)
        played = sum(tally.played for tally in history.tallies)
        self._tiles = {
            "Games won": f"{won:,} of {played:,}",
            "Wins in a row": str(history.streak),
            "Best streak": str(history.best_streak),
            "Ladder stars": f"{sum(store.arcade.stars(name).values())} of {ladder.MOST_STARS}",
            "Best Rush": f"{store.arcade.best_score(name):,}",
        }
        self._accuracy = pooled(history.accuracies)
        self.tallies = ItemRows("Wins", history.tallies, _draw_tally)
        self.recent = Menu("Pick a game to look back", history.recent, _draw_game, open_game)
        self._tile_row = self._plot = FRect()

    def arrange(self, rect: FRect) -> None:
        """Fill the rectangle."""
        self._tile_row = FRect(rect.topleft, (rect.width, _TILE_HEIGHT))
        top = self._tile_row.bottom + GAP
        self.tallies.rect, right = columns(FRect(rect.left, top, rect.w, rect.bottom - top), 2, GAP)
        self._plot = FRect(right.topleft, (right.width, right.height * 0.47))
        top = self._plot.bottom + GAP
        self.recent.rect = FRect(right.left, top, right.width, right.bottom - top)

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the widgets."""
        cells = columns(self._tile_row, len(self._tiles), GAP)
        for (label, figure), cell in zip(self._tiles.items(), cells, strict=True):
            canvas.glass(cell, theme.EDGE, radius=20)
            canvas.text(
                figure, cell.move(0, -12).center, theme.TITLE, theme.CYAN, CENTRE, cell.w - 24
            )
            canvas.text(label, cell.move(0, 25).center, theme.LABEL, theme.QUIET, CENTRE)
        draw_plot(canvas, self._plot, *self._accuracy)


def _title(game: str, stage: int | None = None) -> str:
    if stage:
        return "The final" if stage == FINALE.number else f"Stage {stage}"
    return "Ladder" if game == ladder.GAME else PRESETS.get(game, CUSTOM).title


def _draw_tally(canvas: Canvas, tally: Tally, rect: FRect) -> None:
    left, y = rect.midleft
    canvas.text(_title(tally.game), (left, y), theme.SMALL, room=124)
    canvas.text(tally.opponent.capitalize(), (left + 134, y), theme.NOTE, theme.QUIET, room=72)
    bar = FRect(left + 216, y - 5, rect.width - 316, 10)
    canvas.box(bar, theme.WELL, radius=5)
    if tally.won:
        canvas.box(FRect(bar.topleft, (max(10, bar.w * tally.won / tally.played), 10)), theme.CYAN)
    canvas.text(f"{tally.won} of {tally.played}", rect.midright, theme.SMALL, align=RIGHT, room=92)


def _draw_game(canvas: Canvas, game: PastGame, rect: FRect) -> None:
    left, y = rect.midleft
    canvas.text(
        "Won" if game.won else "Lost",
        (left, y),
        theme.SMALL,
        theme.CYAN if game.won else theme.AMBER,
    )
    canvas.text(_title(game.game, game.stage), (left + 48, y), theme.SMALL, room=124)
    canvas.text(
        short_name(game.opponent_name),
        (left + 182, y),
        theme.NOTE,
        theme.QUIET,
        room=rect.width - 280,
    )
    canvas.text(day(game.finished), rect.midright, theme.NOTE, theme.QUIET, RIGHT)


def day(moment: float) -> str:
    """`5 Mar 2027`."""
    return time.strftime("%d %b %Y", time.localtime(moment)).lstrip("0")
