"""The map: a path that winds through the worlds to the grand final."""

from collections.abc import Callable
from itertools import pairwise
from math import dist

import pygame
from pygame import FRect

from nimgame.arcade.campaign import Campaign, Standing
from nimgame.arcade.characters import CHARACTERS, FAIR
from nimgame.arcade.steps import STARS, Stage, World
from nimgame.gui import theme
from nimgame.gui.easing import Point, between
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.story import shown_name
from nimgame.gui.widgets.base import Widget, columns

_FIGURE_HEIGHT, _FINAL_WIDTH = 176, 124


class Map(Widget):
    """Shows a player's stars, and picks a stage. A click on the picked one plays it."""

    def __init__(self, campaign: Campaign, play: Callable[[], None], is_all_open: bool) -> None:
        super().__init__()
        self._campaign, self._play, self._is_all_open = campaign, play, is_all_open
        self.standing, self.picked = Standing(), campaign.ladder[0]
        self._pointed: Stage | None = None

    def show(self, standing: Standing, begun: int | None) -> None:
        """Show a player's progress, at the stage that is begun or else at their next."""
        self.standing = standing
        self.picked = self._campaign.stages[begun] if begun else self._campaign.next_for(standing)

    def is_open(self, stage: Stage) -> bool:
        """Whether the stage may be played."""
        return self._is_all_open or self._campaign.is_open(stage, self.standing)

    def _panels(self) -> list[FRect]:
        worlds = self.rect.move_to(width=self.rect.w - _FINAL_WIDTH - 6)
        return [
            *columns(worlds, len(self._campaign.worlds), gap=6),
            self.rect.move_to(width=_FINAL_WIDTH).move_to(right=self.rect.right),
        ]

    def centre(self, stage: Stage) -> Point:
        """Where a stage lies. The path goes down one world, to its robot, and starts afresh."""
        if stage.is_final:
            return self._panels()[-1].center
        world = self._campaign.world_of(stage)
        panel, step = self._panels()[self._campaign.worlds.index(world)], world.stages.index(stage)
        pitch = (panel.height - _FIGURE_HEIGHT - 70) / len(world.stages)
        across = (1 if step % 2 else -1) * panel.width * 0.23
        return panel.centerx + across, panel.top + 50 + (step + 0.5) * pitch

    def _stage_at(self, at: Point | None) -> Stage | None:
        return next(
            (it for it in self._campaign.stages.values() if at and dist(at, self.centre(it)) < 42),
            None,
        )

    def point(self, at: Point | None) -> bool:
        before, self._pointed = self._pointed, self._stage_at(at)
        return self._pointed is not before

    def press(self, at: Point, clicks: int) -> None:
        if (stage := self._stage_at(at)) is self.picked:
            self._play()
        self.picked = stage or self.picked

    def key(self, key: Key) -> bool:
        across = len(self._campaign.world_of(self.picked).stages)
        steps = {pygame.K_LEFT: -across, pygame.K_RIGHT: across, pygame.K_UP: -1, pygame.K_DOWN: 1}
        self.picked = self._campaign.neighbour(self.picked, steps.get(key.code, 0))
        return key.code in steps

    def draw(self, canvas: Canvas) -> None:
        *panels, last = self._panels()
        for world, panel in zip(self._campaign.worlds, panels, strict=True):
            self._draw_world(canvas, world, panel)
        canvas.view_of(FAIR, last, theme.GOLD, is_dim=not self.is_open(self._campaign.final))
        for stage in self._campaign.stages.values():
            self._draw_stage(canvas, stage)

    def _draw_world(self, canvas: Canvas, world: World, panel: FRect) -> None:
        character, is_reached = CHARACTERS[world.robot], any(map(self.is_open, world.stages))
        canvas.view_of(character.scenery, panel, character.colour, is_dim=not is_reached)
        mood = (
            "dizzy"
            if world in self._campaign.beaten_worlds(self.standing)
            else "hello"
            if is_reached
            else "calm"
        )
        canvas.figure(character, mood, panel.move(0, -6).midbottom, _FIGURE_HEIGHT)
        plate = FRect(0, panel.top + 8, 120, 34).move_to(centerx=panel.centerx)
        canvas.box(plate, theme.NIGHT, radius=17)
        name = shown_name(world.name, is_a_person=False)
        canvas.text(name, plate.center, theme.LEAD, character.colour, CENTRE, plate.w - 12)
        for earlier, stage in pairwise(world.stages):
            for dot in range(2, 7):
                at = between(self.centre(earlier), self.centre(stage), dot / 8)
                canvas.dot(at, 7, theme.WHITE if self.is_open(stage) else theme.DISABLED)

    def _draw_stage(self, canvas: Canvas, stage: Stage) -> None:
        at, is_won, is_open = (
            self.centre(stage),
            stage.number in self.standing.stars,
            self.is_open(stage),
        )
        colour = (
            theme.GOLD
            if stage.is_final
            else CHARACTERS[self._campaign.world_of(stage).robot].colour
        )
        size = 96 if stage.is_final else 54 if stage.is_boss else 44
        if stage is self.picked:
            canvas.halo(at, size * 1.2, theme.WHITE)
        canvas.dot(at, size, colour if is_won and not stage.is_final else theme.NIGHT)
        canvas.rings([at], size, colour if is_open else theme.EDGE, line=3)
        if stage is self.picked or stage is self._pointed:
            canvas.rings([at], size, theme.WHITE, 3 if stage is self.picked else 1.5, gap=6)
        if not is_open:
            canvas.icon("lock", at, 22, theme.DISABLED)
        elif stage.is_final:
            canvas.prop("trophy", at, size * (1.25 if is_won else 0.7))
            if is_won:
                canvas.badge((at[0] + 34, at[1] + 40), 34, good=True)
        else:
            canvas.text(
                str(stage.number), at, theme.LEAD, theme.NIGHT if is_won else colour, CENTRE
            )
        if is_won and not stage.is_final:
            plate = FRect(0, at[1] + size / 2 - 4, 66, 24).move_to(centerx=at[0])
            canvas.box(plate, theme.NIGHT, radius=12)
            for star in range(STARS):
                canvas.star(
                    plate.move(19 * (star - 1), 0).center,
                    19,
                    star < self.standing.stars[stage.number],
                )
