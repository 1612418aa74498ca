"""Intro: the logo and the main menu."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import cos, sin

import pygame
from pygame import FRect

from nimgame.arcade.characters import CHARACTERS
from nimgame.arcade.ladder import stage_of
from nimgame.arcade.today import in_a_row, streak
from nimgame.engine.wording import say, say_counted
from nimgame.gui import FOLDER
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import LEFT, Canvas
from nimgame.gui.paint.geometry import (
    FINGER,
    around,
    arrive,
    between,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    share,
    stacked,
)
from nimgame.gui.paint.sprites import Light
from nimgame.gui.scenes.base import Opening, Scene, opens
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import (
    ToArcade,
    ToContinue,
    ToHandIn,
    ToIntro,
    ToLadder,
    ToRecords,
    ToSetup,
    ToTeachers,
)
from nimgame.gui.state.story import what_continues
from nimgame.gui.widgets.button import Button, DetailedButton, MainButton
from nimgame.gui.widgets.door import draw_mark
from nimgame.match.presets import CLASSROOM_GAMES, Preset, preset_for
from nimgame.match.setup import Setup, usual_first

_MOTTO = say("Take turns taking marbles. Leave the bomb, or grab the gem!")
_GAP = 10


class Card(Button):
    """A way into the game, with a robot, a title and a line under it."""

    def __init__(self, label: str, detail: str, robot: str, action: Callable[[], object]) -> None:
        super().__init__(label, action)
        self._detail, self._robot = detail, CHARACTERS[robot]
        self.has_pictures = False
        """Its robot and marbles are slow to draw, so a launch's first frame does without."""

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        inside, mood = rect.inflate(-16, -10), "hello" if self._light else "calm"
        if rect.w < 240:
            face, title = cut_bottom(inside, 34, gap=0)
            canvas.fit(self.label, title, theme.LEAD)
        else:
            face, words = cut_left(inside, inside.h, gap=6)
            title, detail = grid(around(words.center, words.w, 62), 2, 1, gap=0)
            canvas.fit(self.label, title, theme.Type("Bold", 28), align=LEFT)
            canvas.fit(self._detail, detail, theme.LABEL, theme.QUIET, LEFT)
        if self.has_pictures:
            canvas.face(self._robot, mood, face.center, min(face.size))


class GameCard(Card):
    """A classroom game, with a picture of a move in it."""

    def __init__(self, game: Preset, action: Callable[[], object]) -> None:
        super().__init__(game.title, game.tagline, game.opponent, action)
        self._size, self._taken = game.picture[0]

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.move(0, self._held)
        canvas.glow(rect, theme.CYAN, 20, 70 + round(70 * self._light))
        fill = theme.mix(theme.PANEL, theme.CHOSEN, 0.4 + 0.6 * self._light)
        canvas.box(rect, fill, theme.CYAN, radius=20, line=2.5)
        inside = rect.inflate(-36, -24)
        left, robot = cut_right(inside, min(0.7 * inside.h, 0.28 * inside.w), gap=6)
        picture, words = cut_bottom(left, min(76, 0.58 * left.h), gap=0)
        title, detail = cut_top(words, 0.58 * words.h, gap=0)
        canvas.fit(self.label, title, theme.TITLE, align=LEFT)
        said = canvas.fit(self._detail, cut_right(detail, 40)[0], theme.LABEL, theme.QUIET, LEFT)
        canvas.icon("play", said.move(22, 0).midright, 24, theme.CYAN)
        if self.has_pictures:
            mood = "hello" if self._light else "calm"
            canvas.figure(self._robot, mood, robot.move(6, 6).midbottom, robot.w / 0.66)
            self._draw_a_move(canvas, picture)

    def _draw_a_move(self, canvas: Canvas, picture: FRect) -> None:
        pitch = min(picture.w / (self._size + 0.2), picture.h / 1.3)
        places = [picture.move((n + 0.5) * pitch, 0).midleft for n in range(self._size)]
        canvas.band(places[-self._taken :], 1.2 * pitch, 2)
        for n, at in enumerate(places[1:], 1):
            light = Light.LIT if n >= self._size - self._taken else Light.DIM
            canvas.marble(0, n, at, 0.86 * pitch, light)
        canvas.prop("bomb", places[0], 1.4 * pitch)


def _card_of(setup: Setup) -> Preset | None:
    """The classroom game that the setup is one of, if any."""
    game = preset_for(setup.rule.text)
    is_plain = len(setup.piles) == 1 and not setup.last_wins
    return game if is_plain and game in CLASSROOM_GAMES else None


@opens(ToIntro)
class Intro(Scene):
    """The main menu, led by the two classroom games, under the animated logo."""

    scenery, here, is_first = None, ToIntro(), True

    def __init__(self, context: Context, route: ToIntro) -> None:
        super().__init__(context)
        context.setup = route.setup or context.setup
        self.opening = Opening(1.5, self.settings)
        self._logo = json.loads((FOLDER / "images" / "logo.json").read_bytes())
        player, campaign = context.player, self.campaign
        standing = self.store.arcade.standing(player)
        self._is_champion = campaign.is_champion(standing)
        whose = player if context.visit.is_shared else None
        self._resume: list[Button] = []
        if saved := self.store.unfinished(whose):
            resume, what = partial(self.go, ToContinue(whose)), what_continues(campaign, saved)
            self._resume = [DetailedButton(say("Continue"), what, resume, "next")]
        self._is_new = not (standing.stars or (saved and stage_of(saved)))
        self._games = [GameCard(game, partial(self._set_up, game)) for game in CLASSROOM_GAMES]
        progress = say_counted(
            campaign.most_stars,
            "{stars} of {count} star",
            "{stars} of {count} stars",
            stars=standing.total,
        )
        progress = say("Champion!") if self._is_champion else progress
        last = _card_of(context.setup)
        other = say("Your own rules") if last else preset_for(context.setup.rule.text).title
        days = streak(context.days_won, context.today)
        self._modes = [
            Card(
                say("Learn"),
                progress if standing.stars else say("Find six tricks"),
                "pip",
                self._learn,
            ),
            Card(
                say("Arcade"),
                in_a_row(days) if days else say("Endless, Today"),
                "hemi",
                partial(self.go, ToArcade()),
            ),
            Card(say("More games"), other, "goldie", self._choose_a_game),
        ]
        self._others = [
            Button(say("Records"), lambda: self.go(ToRecords()), icon="chart"),
            Button(say("Settings"), self._open_settings, icon="gear"),
        ]
        if not self.visit.is_for_pupils:
            self._others += [
                Button(say("For teachers"), partial(self.go, ToTeachers()), icon="board")
            ]
        elif assignment := context.visit.assignment:
            self._others += [
                Button(say("Lesson"), partial(self.go, assignment), icon="book"),
                Button(say("Hand in"), partial(self.go, ToHandIn(ToIntro())), icon="send"),
            ]
        self.widgets = [*self._games, *self._resume, *self._modes, *self._others]
        self.default = self._games[CLASSROOM_GAMES.index(last)] if last else self._modes[-1]
        if route.problem:
            self.tell(say("That link does not work"), route.problem)

    def _set_up(self, game: Preset) -> None:
        """Open a classroom game's Setup, as it was last played or as the options have set it."""
        setup = self.context.setup
        if _card_of(setup) is not game:
            first = usual_first(game.first, classroom=self.settings.classroom)
            setup = replace(game.suggested(), first=first)
        self.go(ToSetup(setup.played_by(self.context.player), is_one_game=True))

    def _choose_a_game(self) -> None:
        self.go(ToSetup(self.context.setup.played_by(self.context.player)))

    def _open_settings(self) -> None:
        # Like the other scenes, this is imported only after the first frame.
        from nimgame.gui.scenes.settings import settings_dialog

        self.show(settings_dialog(self, self.dismiss))

    def _learn(self) -> None:
        """Open the map. Someone who is new to it is first offered the voice."""
        route = ToLadder()
        if self.settings.read_aloud or not (self._is_new and self.context.voice.is_offered):
            self.go(route)
            return

        def answer(reads_aloud: bool) -> None:
            self.settings.read_aloud = reads_aloud
            self.go(route)

        yes = MainButton(say("Read to me"), partial(answer, True), icon="speaker")
        no = Button(say("No, thanks"), partial(answer, False), pygame.K_ESCAPE, "cross")
        self.ask_with(question := say("Shall I read aloud?"), "", [yes, no])
        # Whoever needs it cannot read the question.
        self.context.voice.read([question])

    @property
    def spoken(self) -> Sequence[str]:
        return [_MOTTO] * (self._is_new and not self._resume)

    def animate(self, seconds: float) -> bool:
        moved = super().animate(seconds)
        self._bring_on_the_pictures()
        return moved

    def _bring_on_the_pictures(self) -> None:
        """Give the cards their pictures one after another, so that no frame takes long."""
        for index, card in enumerate([*self._games, *self._modes]):
            if self.opening.elapsed > 0.04 * index and not card.has_pictures:
                card.has_pictures = self.stale = True

    def arrange(self) -> None:
        self._bring_on_the_pictures()
        frame = self.frame
        self._is_today_waiting = self.context.is_today_waiting
        whole = around(
            frame.stage.center,
            min(self.bounds.w - 24, 940),
            min(frame.stage.h - 24, 1100 if frame.is_tall else 700),
        )
        rows: list[tuple[Sequence[Button], float]] = [
            (self._games, 0.28 * whole.h),
            (self._modes, 74 if frame.is_short else 92),
        ]
        if frame.is_tall:
            cards = [([card], 0.17 * whole.h) for card in self._games]
            rows = [*cards, (self._modes, 0.12 * whole.h)]
        rows = [(self._resume, 70 if self._resume else 56), *rows, (self._others, FINGER)]
        gap = _GAP if frame.is_tight else 16
        heights = [height for _, height in rows]
        self._logo_area, area = cut_bottom(whole, sum(heights) + gap * (len(rows) - 1), gap=0)
        self._motto, *lines = stacked(area, *heights, gap=gap)
        for button in self._resume:
            button.rect = around(self._motto.center, min(whole.w, 560), self._motto.h)
        for (row, _), line in zip(rows[1:], lines, strict=True):
            for button, cell in zip(row, columns(line, len(row), gap), strict=True):
                button.rect = cell

    def draw(self, canvas: Canvas) -> None:
        if not self._resume:
            canvas.fit(_MOTTO, self._motto, theme.Type("Semibold", 26))
        super().draw(canvas)
        if self._is_today_waiting:
            draw_mark(canvas, self._modes[1])
        if self._is_champion:
            canvas.prop("trophy", self._modes[0].rect.move(-20, 10).topright, 70)

    def draw_moving(self, canvas: Canvas) -> None:
        centre_x, centre_y = self._logo_area.center
        room = self.bounds.w - 2 * self.frame.badge.w * (not self.frame.is_tall)
        pitch = min(58, self._logo_area.h / 5.4, room / 16.4)
        far = self.bounds.width + self.bounds.height
        marbles = []
        for index, (x, y, colour) in enumerate(self._logo):
            if progress := arrive(share(self.opening.elapsed, 0.8 * index / len(self._logo), 0.7)):
                home = centre_x + x * pitch, centre_y + y * pitch
                # The golden angle sends no two marbles in from the same side.
                start = centre_x + far * cos(index * 2.4), centre_y + far * sin(index * 2.4)
                marbles.append((colour, index, between(start, home, progress)))
        for colour, _, centre in marbles:
            canvas.halo(centre, pitch * 1.1, theme.MARBLE_COLOURS[colour], 0.5)
        for colour, swirl, centre in marbles:
            canvas.marble(colour, swirl, centre, 0.93 * pitch)
