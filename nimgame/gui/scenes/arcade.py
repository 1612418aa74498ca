"""Arcade: the choice of Endless, Today, Rush and the machine."""

from functools import partial

from nimgame.arcade.characters import CHARACTERS
from nimgame.arcade.today import in_a_row, streak
from nimgame.engine.wording import say
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.geometry import GAP, around, grid
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToArcade, ToEndless, ToIntro, ToLobby, ToMachine, ToToday
from nimgame.gui.widgets.door import Door, draw_mark
from nimgame.storage.rounds import run_in_progress


@opens(ToArcade)
class Arcade(Scene):
    """A door to each mode, which says how the player stands in it."""

    scenery, here, offers_players = None, ToArcade(), True

    def __init__(self, context: Context, route: ToArcade) -> None:
        super().__init__(context)
        modes = (
            (say("Endless"), "oddo", ToEndless()),
            (say("Today"), "hemi", ToToday()),
            (say("Rush"), "bitsy", ToLobby()),
            (say("Machine"), "smart", ToMachine()),
        )
        self._doors = [
            Door(name, CHARACTERS[robot], partial(self.go, way)) for name, robot, way in modes
        ]
        self._back, self.default = self.back_to(ToIntro()), self._doors[0]
        self.widgets = [*self._doors, self._back]

    def arrange(self) -> None:
        context, page = self.context, self.frame.page
        run, best = (
            run_in_progress(self.store, context.player),
            self.store.arcade.best_score(context.player),
        )
        days = streak(context.days_won, context.today)
        details = (
            say("Round {number}", number=run.score[0] + 1)
            if run
            else say("A new trick in every round"),
            in_a_row(days) if days else say("Three new tricks every day"),
            say("Best: {score:,}", score=best) if best else say("Beat the clock"),
            say("Teach it to win"),
        )
        area = page if self.frame.is_tall else around(page.center, page.w, min(page.h, 440))
        cells = grid(area, len(details), 1 if self.frame.is_tall else len(details), GAP)
        for door, detail, cell in zip(self._doors, details, cells, strict=True):
            door.detail, door.rect = detail, cell
        self._is_marked = context.is_today_waiting
        self.place_bar([self._back])

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, say("Arcade"))
        super().draw(canvas)
        if self._is_marked:
            draw_mark(canvas, self._doors[1])
