"""The result of a stage."""

from math import inf

import pygame

from nimgame.arcade.ladder import LADDER, STARS_FOR, Rung, stars_for
from nimgame.gui.context import Context
from nimgame.gui.easing import Point, bounce, share
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.game_over.scene import GameOver
from nimgame.gui.scenes.routes import ToGameOver, ToLadder, ToPlay
from nimgame.gui.widgets.button import Button, MainButton

_SECONDS_PER_STAR = 0.45


class StageOver(GameOver):
    """The review, under the stars and what the robot has to say."""

    def __init__(self, context: Context, route: ToGameOver, rung: Rung) -> None:
        self._rung, self._stars, self._stars_heard = rung, stars_for(route.match), 0
        super().__init__(context, route)

    def buttons(self) -> tuple[MainButton, list[tuple[Button, int]]]:
        name, (number, _, stage) = self.match.setup.names[0], self._rung

        def attempt(rung: Rung) -> None:
            self.go(ToPlay(rung.attempt(name, other_than=self.match.deal.start)))

        bar = [
            (Button("Ladder", lambda: self.go(ToLadder(name)), pygame.K_ESCAPE), 124),
            (self.look_back, 160),
        ]
        if not self.settings.classroom:
            idea = Button("Show the idea", lambda: self.tell(stage.title, stage.idea))
            idea.lit = not self._stars
            bar.append((idea, 160))
        if not self._stars:
            return MainButton("New deal", lambda: attempt(self._rung)), bar
        bar.append((Button("New deal", lambda: attempt(self._rung)), 124))
        if self._rung.ends_its_world:
            return MainButton("On to the map", lambda: self.go(ToLadder(name))), bar
        return MainButton("Next stage", lambda: attempt(LADDER[number])), bar

    def lines(self) -> list[str]:
        if self._stars in (0, len(STARS_FOR)):
            return super().lines()
        return [*super().lines(), f"Next star: {STARS_FOR[self._stars]}"]

    def animate(self, seconds: float) -> bool:
        moved = super().animate(seconds)
        landed = min(self._stars, int(self.elapsed / _SECONDS_PER_STAR))
        if landed > self._stars_heard and self.elapsed < self.duration:
            self._stars_heard = landed
            self.speaker.play(f"star_{landed}")
        return moved

    def _place_of(self, star: int) -> Point:
        return self.bounds.centerx + 100 * (star - 1), self.top + 186

    def draw_standing(self, canvas: Canvas, y: float) -> None:
        for star in range(len(STARS_FOR)):
            canvas.star(self._place_of(star), 90, earned=False)

    def draw_moving(self, canvas: Canvas) -> None:
        super().draw_moving(canvas)
        elapsed = self.elapsed if self.elapsed < self.duration else inf
        for star in range(self._stars):
            if progress := share(elapsed, (star + 0.45) * _SECONDS_PER_STAR, _SECONDS_PER_STAR):
                canvas.star(
                    self._place_of(star), 130 - 8 * round(5 * bounce(progress)), earned=True
                )
