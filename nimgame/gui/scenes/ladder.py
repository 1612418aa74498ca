"""The ladder's map, and the scene that follows its final."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from math import ceil, copysign, dist, pi, sin

import pygame
from pygame import FRect

from nimgame.arcade.campaign import STARS, Campaign, Stage, Standing, World
from nimgame.arcade.characters import CHARACTERS, FAIR
from nimgame.arcade.ladder import Progress, stage_of
from nimgame.engine.wording import say, say_counted
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, Canvas, Written
from nimgame.gui.paint.geometry import (
    Point,
    around,
    between,
    bounce,
    cut_bottom,
    grid,
    share,
    stacked,
)
from nimgame.gui.scenes.base import Opening, Scene, opens
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToEnding, ToIntro, ToLadder, ToShare, ToStage, ToTeachers
from nimgame.gui.state.story import shown_name
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.elements import Element
from nimgame.gui.widgets.input import Key

_WORLD_WIDTH, _WORLD_HEIGHT, _FINAL_HEIGHT, _FIGURE_WIDTH, _SPACE = 400, 214, 96, 130, 8


class Map(Widget):
    """Shows a player's stars, and picks a stage. A click on the picked one plays it."""

    def __init__(self, campaign: Campaign, play: Callable[[], None], is_all_open: bool) -> None:
        super().__init__()
        self._campaign, self._play, self._is_all_open = campaign, play, is_all_open
        self.standing, self.picked = Standing(), campaign.ladder[0]
        self._pointed: Stage | None = None
        self.caption = say("Map")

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
            (
                stage
                for stage in self._campaign.stages.values()
                if at and dist(at, self.centre(stage)) < 44
            ),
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

    def _open(self, stage: Stage) -> None:
        self.picked = stage
        if self.is_open(stage):
            self._play()

    def elements(self, written: Sequence[Written]) -> list[Element]:
        def element(stage: Stage) -> Element:
            stars = say_counted(
                self.standing.stars.get(stage.number, 0), "{count} star.", "{count} stars."
            )
            states = {"description": stars if self.is_open(stage) else say("Locked")}
            name, place = (
                stage.numbered(say("Stage {number}: {title}")),
                around(self.centre(stage), 60, 60),
            )
            return Element(
                "button",
                name,
                place,
                partial(self._open, stage),
                states,
                is_current=stage is self.picked,
            )

        return [self.group([*map(element, self._campaign.stages.values())])]

    def draw(self, canvas: Canvas) -> None:
        *panels, last = self._panels()
        for world, panel in zip(self._campaign.worlds, panels, strict=True):
            self._draw_world(canvas, world, panel)
        canvas.view_of(FAIR, last, theme.GOLD, is_dim=not self.is_open(self._campaign.final))
        for stage in self._campaign.stages.values():
            self._draw_stage(canvas, stage)

    def _draw_world(self, canvas: Canvas, world: World, panel: FRect) -> None:
        character = CHARACTERS[world.robot]
        is_reached = self.is_open(world.stages[0])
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
                canvas.dot(
                    at,
                    7,
                    theme.WHITE
                    if self.is_open(earlier) and self.is_open(stage)
                    else theme.DISABLED,
                )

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


@opens(ToLadder)
class LadderScene(Scene):
    """The map, and under it the stage that is picked: to play or, for a teacher, to share."""

    scenery, offers_players = None, True

    def __init__(self, context: Context, route: ToLadder) -> None:
        super().__init__(context)
        self._player, self._route, self.here = context.player, route, route
        self.map = Map(self.campaign, self._play, self.settings.all_stages or route.is_to_share)
        saved = self.store.unfinished(self._player)
        self._begun = stage_of(saved) if saved else None
        self.map.show(self.store.arcade.standing(self._player), self._begun)
        self._start = self.default = MainButton("", self._play, icon="play")
        back = ToTeachers() if route.is_to_share else ToIntro()
        self._back = self.back_to(back)
        self._restart = Button(
            say("Restart"), lambda: self._play(restarts=True), pygame.K_r, "again"
        )
        self._revealed: tuple[object, ...] = ()
        self.pane.widgets = [self.map]

    def _play(self, restarts: bool = False) -> None:
        stage = self.map.picked
        if self._route.is_to_share:
            title = stage.numbered(say("Stage {number}: {title}"))
            self.go(ToShare(title, {"stage": str(stage.number)}, self._route))
        elif self.map.is_open(stage):
            self.go(ToStage(stage.number, restarts))

    @property
    def spoken(self) -> list[str]:
        if self._start.enabled or self._route.is_to_share:
            return [self.map.picked.numbered(say("{number}. {title}"))]
        stage = self.map.picked
        earlier, boss = self.campaign.neighbour(stage, -1), self.campaign.world_of(stage).stages[-1]
        words = say("Win stage {number} to open this one.")
        if not stage.is_final:
            words = say("Win stage {number} or {boss} to open this one.")
        return [say(words, number=earlier.number, boss=boss.number)]

    def key(self, key: Key) -> None:
        if not self.map.key(key):
            super().key(key)

    def arrange(self) -> None:
        stage, page, start = self.map.picked, self.frame.page, self._start
        self.map.rect = self.pane.holding(page, self.map.height_for(page.w))
        if self._revealed != (stage, page):
            self._revealed = stage, page
            self.pane.reveal(self.map.panel_of(stage))
            self.map.rect = self.pane.holding(page, self.map.rect.h)
        is_begun = not self._route.is_to_share and bool(
            stage.number == self._begun
            or self.store.arcade.progress(self._player, stage.number).resumed(stage) != Progress()
            or self.store.stage_game(self._player, stage.number)
        )
        is_reached = self.campaign.is_reached(stage, self.map.standing) or not stage.practice
        start.label = (
            say("Continue") if is_begun else say("Play") if is_reached else say("Challenge")
        )
        start.enabled = self.map.is_open(stage) or is_begun
        if self._route.is_to_share:
            start.label = say("Share")
            start.icon = "share"
            start.enabled = not stage.is_final
        restart = [self._restart] * is_begun
        self._note = self.place_bar([self._back], [*restart, start])
        self.widgets = [self.map, start, *restart, self._back]

    def draw(self, canvas: Canvas) -> None:
        campaign, standing = self.campaign, self.map.standing
        title = self.head.move_to(width=0).move(-24, 0)
        if not self.frame.is_tall:
            words = say("Champion!") if campaign.is_champion(standing) else say("Ladder")
            title = self.draw_title(canvas, words)
        canvas.star(title.move(44, 0).midright, 30, earned=True)
        count = say("{count} of {most}", count=standing.total, most=campaign.most_stars)
        canvas.text(count, title.move(68, 0).midright, theme.LEAD)
        canvas.fit(self.spoken[0], self._note, theme.TITLE)
        super().draw(canvas)


@opens(ToEnding)
class Ending(Scene):
    """The celebration after the final is won."""

    def __init__(self, context: Context, route: ToEnding) -> None:
        super().__init__(context)
        self.opening = Opening(4.0, self.settings)
        self._name, self._stars = (
            context.name,
            sum(self.store.arcade.stars(context.player).values()),
        )
        self._map = Button(say("Map"), lambda: self.go(ToLadder()), pygame.K_ESCAPE, "map")
        self._menu = self.default = MainButton(say("Main menu"), lambda: self.go(ToIntro()))
        self.widgets = [self._menu, self._map]
        self.sounds.play("win")

    @property
    def spoken(self) -> list[str]:
        stars = say_counted(
            self.campaign.most_stars,
            "You have {stars} of {count} star. Now go and teach a friend!",
            "You have {stars} of {count} stars. Now go and teach a friend!",
            stars=self._stars,
        )
        news = say("{name}, you found all six secrets.", name=self._name)
        return [say("Nim champion!"), news, stars]

    @property
    def speaker_place(self) -> pygame.FRect:
        return super().speaker_place.move_to(topleft=self._panel.move(0, 4).bottomleft)

    def arrange(self) -> None:
        self.place_bar([self._map], [self._menu])
        page = self.frame.page if self.badge else self.frame.head.union(self.frame.page)
        panel = around((page.centerx, 0), min(960, page.w), 260 if self.frame.is_tall else 190)
        panel.top = max(page.top, page.bottom - 800 + 210 * (not self.frame.is_tall))
        self._panel = panel

    def draw(self, canvas: Canvas) -> None:
        canvas.glass(panel := self._panel, theme.GOLD)
        title, news, more = stacked(panel.inflate(-32, -16), 84, *[(panel.h - 100) / 2] * 2, gap=0)
        canvas.text(self.spoken[0], title.center, theme.HERO, theme.GOLD, CENTRE, title.w)
        canvas.fit(self.spoken[1], news, theme.TITLE)
        canvas.fit(self.spoken[2], more, theme.LEAD, theme.QUIET)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        (x, ground), elapsed = self.frame.page.midbottom, self.opening.elapsed
        is_tall, worlds = self.frame.is_tall, self.campaign.worlds
        scale = min(1, self.bounds.w / (900 if is_tall else 1280), self.bounds.h / 720)
        for index, world in enumerate(worlds):
            place = index - (len(worlds) - 1) / 2
            across = place * (864 if is_tall else 984) / len(worlds)
            across += 0 if is_tall else copysign(112, place)
            jump = 46 * abs(sin(4 * pi * share(elapsed, 0.2 * index, 2.8)))
            feet = x + across * scale, ground - jump * scale
            canvas.figure(CHARACTERS[world.robot], "won", feet, 270 * scale)
        rest = ground - (290 if is_tall else 140 * scale)
        cup = x, rest - (1 - bounce(share(elapsed, 0.3, 1.2))) * self.bounds.h
        canvas.halo(cup, 200 * scale, theme.GOLD, 0.75)
        canvas.prop("trophy", cup, 260 if is_tall else 300 * scale)
