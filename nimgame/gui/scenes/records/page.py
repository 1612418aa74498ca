"""One player's records."""

import time
from collections.abc import Callable

from pygame import FRect

from nimgame.arcade import ladder
from nimgame.arcade.cast import CHARACTERS, PEOPLE
from nimgame.arcade.stages import FINALE, WORLDS
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.paint.canvas import RIGHT, Canvas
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
    """The headline figures, beaten robots, wins by game, the plot, and recent games to open."""

    def __init__(self, store: Store, name: str, open_game: Callable[[PastGame], None]) -> None:
        history = store.records.history(name)
        won = sum(tally.won for tally in history.tallies)
        played = sum(tally.played for tally in history.tallies)
        stars = store.arcade.stars(name)
        self._beaten = ladder.beaten_worlds(stars)
        self._tiles = [
            ("trophy", f"{won:,} of {played:,}", "Games won"),
            ("heart", str(history.streak), say("In a row, best {best}", best=history.best_streak)),
            ("star", f"{sum(stars.values())} of {ladder.MOST_STARS}", "Ladder stars"),
            ("coin", f"{store.arcade.best_score(name):,}", "Best Rush"),
        ]
        self._accuracy = pooled(history.accuracies)
        self.tallies = ItemRows("Wins", _with_the_ladder_as_one(history.tallies), _draw_tally)
        self.recent = Menu("Pick a game to look back", history.recent, _draw_game, open_game)
        self._tile_row = self._plot = self._shelf = FRect()

    def arrange(self, rect: FRect) -> None:
        """Fill the rectangle."""
        self._tile_row = FRect(rect.topleft, (rect.width, _TILE_HEIGHT))
        top = self._tile_row.bottom + GAP
        left, right = columns(FRect(rect.left, top, rect.w, rect.bottom - top), 2, GAP)
        self._shelf, self._plot = (it.move_to(height=it.h * 0.42) for it in (left, right))
        top = self._plot.bottom + GAP
        self.tallies.rect, self.recent.rect = (
            it.move_to(top=top, height=it.bottom - top) for it in (left, right)
        )

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the widgets."""
        cells = columns(self._tile_row, len(self._tiles), GAP)
        for (prop, figure, label), cell in zip(self._tiles, cells, strict=True):
            canvas.glass(cell, theme.EDGE, radius=20)
            at, x, room = cell.move(38, 0).midleft, cell.left + 72, cell.w - 80
            canvas.star(at, 56, earned=True) if prop == "star" else canvas.prop(prop, at, 66)
            canvas.text(figure, (x, cell.centery - 13), theme.TITLE, theme.CYAN, room=room)
            canvas.text(label, (x, cell.centery + 24), theme.LABEL, theme.QUIET, room=room)
        canvas.panel(self._shelf, "Robots beaten")
        for world, cell in zip(WORLDS, columns(self._shelf.inflate(-24, 0), 6, 0), strict=True):
            if world in self._beaten:
                height, feet = min(1.5 * cell.w, cell.h - 56), cell.move(0, -12).midbottom
                canvas.figure(CHARACTERS[world.robot], "dizzy", feet, height)
            else:
                canvas.icon("lock", cell.move(0, 20).center, 30, theme.DISABLED)
        draw_plot(canvas, self._plot, *self._accuracy)


def _with_the_ladder_as_one(tallies: list[Tally]) -> list[Tally]:
    """Its games are kept by the strategy behind each robot, which the player has never seen."""
    climbs = [it for it in tallies if it.game == ladder.GAME]
    whole = Tally(ladder.GAME, "", sum(it.won for it in climbs), sum(it.played for it in climbs))
    return [whole] * bool(climbs) + [it for it in tallies if it not in climbs]


def _title(game: str, stage: int | None = None) -> str:
    if stage:
        return "The final" if stage == FINALE.number else f"Stage {stage}"
    return "Ladder" if game == ladder.GAME else PRESETS.get(game, CUSTOM).title


def _draw_tally(canvas: Canvas, tally: Tally, rect: FRect) -> None:
    left, y = rect.midleft
    canvas.face(
        CHARACTERS.get(tally.opponent or WORLDS[0].robot, PEOPLE[1]), "calm", (left + 18, y), 40
    )
    canvas.text(_title(tally.game), (left + 44, y), theme.LABEL, room=160)
    canvas.text(tally.opponent.capitalize(), (left + 214, y), theme.LABEL, theme.QUIET, room=92)
    won = f"{tally.won} of {tally.played}"
    canvas.text(won, rect.midright, theme.STRONG, theme.CYAN, RIGHT, rect.w - 316)


def _draw_game(canvas: Canvas, game: PastGame, rect: FRect) -> None:
    left, y = rect.midleft
    canvas.badge((left + 12, y), 26, good=game.won)
    canvas.text(_title(game.game, game.stage), (left + 34, y), theme.LABEL, room=150)
    opponent = short_name(game.opponent_name)
    canvas.text(opponent, (left + 194, y), theme.LABEL, theme.QUIET, room=rect.width - 300)
    canvas.text(day(game.finished), rect.midright, theme.SMALL, theme.QUIET, RIGHT)


def day(moment: float) -> str:
    """`5 Mar 2027`."""
    return time.strftime("%d %b %Y", time.localtime(moment)).lstrip("0")
