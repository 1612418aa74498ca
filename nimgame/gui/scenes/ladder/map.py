"""The map: a path that winds through the worlds to the grand final."""

from collections.abc import Callable
from itertools import pairwise
from math import ceil, dist

import pygame
from pygame import FRect

from nimgame.arcade.campaign import Campaign, Standing
from nimgame.arcade.characters import CHARACTERS, FAIR
from nimgame.arcade.steps import STARS, Stage, World
from nimgame.gui import theme
from nimgame.gui.easing import Point, between
from nimgame.gui.frame import cut_bottom, grid
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.story import shown_name
from nimgame.gui.widgets.base import Widget

_WORLD_WIDTH, _WORLD_HEIGHT, _FINAL_HEIGHT, _FIGURE_WIDTH, _SPACE = 400, 214, 96, 130, 8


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

    def _across(self, width: float) -> int:
        return max(1, min(3, int(width // _WORLD_WIDTH)))

    def height_for(self, width: float) -> float:
        lines = ceil(len(self._campaign.worlds) / self._across(width))
        return lines * (_WORLD_HEIGHT + _SPACE) + _FINAL_HEIGHT

    def _panels(self) -> list[FRect]:
        """A panel for each world, and a strip for the final."""
        worlds, final = cut_bottom(self.rect, _FINAL_HEIGHT, _SPACE)
        return [*grid(worlds, len(self._campaign.worlds), self._across(worlds.w), _SPACE), final]

    def panel_of(self, stage: Stage) -> FRect:
        """The panel that a stage lies in."""
        worlds = self._campaign.worlds
        return self._panels()[
            -1 if stage.is_final else worlds.index(self._campaign.world_of(stage))
        ]

    def centre(self, stage: Stage) -> Point:
        """Where a stage lies. The path zigzags across each world to its robot."""
        panel, stages = self.panel_of(stage), self._campaign.world_of(stage).stages
        if stage.is_final:
            return panel.center
        step = stages.index(stage)
        pitch = (panel.w - _FIGURE_WIDTH - 24) / len(stages)
        return panel.left + 16 + (step + 0.5) * pitch, panel.centery + (-30 if step % 2 else 44)

    def _stage_at(self, at: Point | None) -> Stage | None:
        return next(
            (it for it in self._campaign.stages.values() if at and dist(at, self.centre(it)) < 44),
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
        line = len(self._campaign.world_of(self.picked).stages) * self._across(self.rect.w)
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -line, pygame.K_DOWN: line}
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
        character = CHARACTERS[world.robot]
        is_reached = any(map(self.is_open, world.stages))
        canvas.view_of(character.scenery, panel, character.colour, is_dim=not is_reached)
        mood = (
            "dizzy"
            if world in self._campaign.beaten_worlds(self.standing)
            else "hello"
            if is_reached
            else "calm"
        )
        canvas.figure(character, mood, panel.move(-_FIGURE_WIDTH / 2 - 8, -6).bottomright, 196)
        name = shown_name(world.name, is_a_person=False)
        plate = FRect(panel.left + 8, panel.top + 8, canvas.width(name, theme.LEAD) + 28, 34)
        canvas.box(plate, theme.NIGHT, radius=17)
        canvas.text(name, plate.center, theme.LEAD, character.colour, CENTRE, plate.w - 12)
        for earlier, stage in pairwise(world.stages):
            for dot in range(3, 6):
                at = between(self.centre(earlier), self.centre(stage), dot / 8)
                canvas.dot(at, 7, theme.WHITE if self.is_open(stage) else theme.DISABLED)

    def _draw_stage(self, canvas: Canvas, stage: Stage) -> None:
        at = self.centre(stage)
        is_won = stage.number in self.standing.stars
        is_open = self.is_open(stage)
        colour = (
            theme.GOLD
            if stage.is_final
            else CHARACTERS[self._campaign.world_of(stage).robot].colour
        )
        size = 76 if stage.is_final else 64 if stage.is_boss else 58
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
                canvas.badge((at[0] + 34, at[1] + 24), 30, good=True)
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
