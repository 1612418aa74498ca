"""The result of a game on the ladder."""

from math import inf

import pygame

from nimgame.arcade.ladder import (
    HEARTS,
    STAGES,
    STARS,
    Progress,
    neighbour,
    practice_for,
    stars_for,
    world_of,
)
from nimgame.arcade.stages import FINALE
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.easing import Point, bounce, share
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.game_over.scene import GameOver
from nimgame.gui.scenes.ladder.stage import milestones
from nimgame.gui.scenes.routes import Route, ToEnding, ToGameOver, ToLadder, ToPractice, ToStage
from nimgame.gui.scenes.table.controls import Row
from nimgame.gui.scenes.table.signs import draw_hearts
from nimgame.gui.widgets.button import Button, MainButton

_SECONDS_PER_STAR = 0.45
_NEXT_STAR = {1: "Win with no help for two stars.", 2: "Win with no mistake for three stars."}


class StageOver(GameOver):
    """Stars at the end of a stage, hearts on the way, and practice for whoever loses twice."""

    def __init__(self, context: Context, route: ToGameOver) -> None:
        setup = route.match.setup
        self._stage, self._name = STAGES[setup.stage or 1], setup.names[0]
        self._progress = context.store.arcade.progress(self._name, self._stage.number)
        self._is_done = route.match.winner == 0 and self._progress.is_finished(self._stage)
        stars = stars_for(self._stage, self._progress, route.match)
        self._stars, self._stars_heard = 0 if self._stage is FINALE else stars, 0
        super().__init__(context, route)
        if self._is_done and self._stage.practice:
            self.speech = world_of(self._stage).on_defeat

    def buttons(self) -> tuple[MainButton, Row]:
        stage, name, progress = self._stage, self._name, self._progress
        again = ToStage(stage.number, name, other_than=self.match.deal.start)
        bar: Row = [
            (Button("Map", lambda: self.go(ToLadder(name)), pygame.K_ESCAPE), 110),
            (self.look_back, 160),
        ]
        way_on: Route = again
        if self._is_done and stage is FINALE:
            label, way_on = "Next", ToEnding(name)
        elif self._is_done:
            label = "To the map" if stage.is_boss else "Next stage"
            way_on = ToLadder(name) if stage.is_boss else ToStage(neighbour(stage, 1).number, name)
            bar.append((Button("Play again", self._replay, pygame.K_r), 160))
        elif self.match.winner == 0:
            label = "Next board"
        else:
            label = "Start again" if progress.hearts(stage) == 0 else "Try again"
            if progress.losses >= 2:
                practice = ToPractice(
                    *practice_for(stage, min(progress.step, len(stage.steps) - 1)), then=again
                )
                bar.append(
                    (button := Button("Practise first", lambda: self.go(practice), pygame.K_p), 200)
                )
                button.lit = True
        return MainButton(label, lambda: self.go(way_on)), bar

    def _replay(self) -> None:
        """Go for more stars. Only the last game decides them, so the puzzles are passed over."""
        stage = self._stage
        self.store.arcade.keep_progress(self._name, stage.number, Progress(len(stage.steps) - 1))
        self.go(ToStage(stage.number, self._name, stage.is_boss, self.match.deal.start))

    def lines(self) -> list[str]:
        if self._progress.hearts(self._stage) == 0 and not self._is_done:
            return [*super().lines(), "You are out of hearts."]
        return [*super().lines(), *filter(None, [_NEXT_STAR.get(self._stars)])]

    def mood(self, seat: int) -> str:
        if self.match.winner != 0:
            return super().mood(seat)
        return "dizzy" if self._is_done and self._stage.is_boss else "surprised"

    def animate(self, seconds: float) -> bool:
        moved = super().animate(seconds)
        landed = min(self._stars, int(self.elapsed / _SECONDS_PER_STAR))
        if landed > self._stars_heard and self.elapsed < self.duration:
            self._stars_heard = landed
            self.speaker.play(f"star_{landed}")
        return moved

    def _place_of(self, star: int) -> Point:
        return self.bounds.centerx + 116 * (star - 1), self.top + 196 - 14 * (star == 1)

    def draw_standing(self, canvas: Canvas, y: float) -> None:
        x, hearts = self.bounds.centerx, self._progress.hearts(self._stage)
        for star in range(STARS) if self._stars else ():
            canvas.star(self._place_of(star), 104, earned=False)
        if self._is_done and self._stage.practice:
            canvas.halo(at := (x - 440, self.bounds.bottom - 330), 170, theme.GOLD, 0.75)
            canvas.prop("trophy", at, 230)
        if self.match.winner != 0 and hearts is not None:
            canvas.glass(pygame.FRect(0, 0, 290, 96).move_to(center=(x, y)), theme.EDGE, radius=48)
            draw_hearts(canvas, (x, y), hearts, HEARTS, size=80)
        elif not self._stars and self._stage.is_boss:
            beads = milestones(self._stage, self._progress)
            beads.draw(canvas, (x + beads.width / 2, y))

    def draw_moving(self, canvas: Canvas) -> None:
        super().draw_moving(canvas)
        elapsed = self.elapsed if self.elapsed < self.duration else inf
        for star in range(self._stars):
            if progress := share(elapsed, (star + 0.45) * _SECONDS_PER_STAR, _SECONDS_PER_STAR):
                canvas.star(
                    self._place_of(star), 144 - 8 * round(5 * bounce(progress)), earned=True
                )
