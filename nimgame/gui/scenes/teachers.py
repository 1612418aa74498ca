"""For teachers, and a lesson's page for the projector or for a pupil."""

from dataclasses import replace
from functools import partial
from math import ceil

import pygame
from pygame import FRect

from nimgame.arcade.characters import CHARACTERS, PLAIN_ROBOT
from nimgame.arcade.machine import FRESH_BEADS, Trainee
from nimgame.engine.wording import say, spaced, stopped
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas, paragraph_height
from nimgame.gui.paint.geometry import GAP, cut_left, cut_right, grid, stacked
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.dialogs import ask_for_a_friend, print_sheet
from nimgame.gui.scenes.setup_form import Form, Row
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import (
    ToClass,
    ToHandIn,
    ToIntro,
    ToInvent,
    ToLadder,
    ToLesson,
    ToMachine,
    ToPlay,
    ToSetup,
    ToShare,
    ToStage,
    ToTeachers,
)
from nimgame.gui.state.story import window_title
from nimgame.gui.table.signs import rule_and_ending
from nimgame.gui.widgets.base import Binding, attribute
from nimgame.gui.widgets.button import Button, DetailedButton, MainButton, Switch
from nimgame.gui.widgets.choice import Choice
from nimgame.match.match import Match
from nimgame.match.setup import Setup
from nimgame.school.lessons import LESSONS, Lesson
from nimgame.storage.machines import find_machine, keep_machine


class _Card(Button):
    def __init__(self, scene: Scene, lesson: Lesson) -> None:
        super().__init__(lesson.title, partial(scene.go, ToLesson(lesson)))
        self._lesson = lesson

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        robot, is_low = CHARACTERS.get(self._lesson.robot, PLAIN_ROBOT), rect.h < 120
        face, words = cut_left(rect.inflate(-16, -8), rect.h, gap=8)
        if not is_low:
            face, words = stacked(rect.inflate(-16, -16), rect.h - 104, 88, gap=0)
        canvas.face(robot, "hello", face.center, face.h)
        title, age = stacked(words, words.h - 30, 30, gap=0)
        align = LEFT if is_low else CENTRE
        canvas.fit(self.label, title, theme.LEAD, colour, align)
        canvas.fit(
            say("Lesson, age {age}+", age=self._lesson.age), age, theme.LABEL, theme.QUIET, align
        )


@opens(ToTeachers)
class Teachers(Scene):
    """The teachers' menu: lessons, the class, sharing, and the classroom's settings."""

    scenery = None

    def __init__(self, context: Context, route: ToTeachers) -> None:
        super().__init__(context)
        self._cards: list[Button] = [_Card(self, lesson) for lesson in LESSONS.values()]
        self._tools: list[Button] = [
            DetailedButton(label, detail, partial(self.go, route), icon)
            for label, detail, route, icon in (
                (say("Class"), say("Names, hand-ins and results"), ToClass(), "chart"),
                (
                    say("Any game"),
                    say("A link, or a worksheet"),
                    ToSetup(context.setup, is_to_share=True),
                    "sliders",
                ),
                (say("Any stage"), say("A link to the ladder"), ToLadder(is_to_share=True), "map"),
            )
        ]
        hidden = Binding(lambda: self.settings.classroom, self._hide_answers)
        stages = {False: say("In order"), True: say("All open")}
        self._rows = [
            Row(
                say("Hints and answers"),
                [Choice(hidden, {False: say("Shown"), True: say("Hidden")})],
            ),
            Row(say("Ladder stages"), [Choice(attribute(self.settings, "all_stages"), stages)]),
        ]
        self._back = self.back_to(ToIntro())
        self.pane.widgets = [*self._cards, *self._tools, *(row.widgets[0] for row in self._rows)]
        self.widgets = [*self.pane.widgets, self._back]

    def _hide_answers(self, is_on: bool) -> None:
        self.settings.classroom = is_on
        self.context.suggest(self.context.setup)

    def arrange(self) -> None:
        page, is_tall = self.frame.page, self.frame.is_tall
        self._form, across = Form(self._rows, page.w), 1 if is_tall else 3 if page.w < 1100 else 4
        heights = (
            ceil(len(self._cards) / across) * (84 if self.frame.is_tight else 113),
            3 * 84 if is_tall else 84,
            self._form.height,
        )
        *areas, form = stacked(self.pane.holding(page, sum(heights) + 2 * GAP), *heights)
        for buttons, area in zip((self._cards, self._tools), areas, strict=True):
            cells = grid(area, len(buttons), min(across, len(buttons)))
            for button, cell in zip(buttons, cells, strict=True):
                button.rect = cell
        self._form.place(form)
        self._note = self.place_bar([self._back])

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, say("For teachers"))
        with self.pane.clipping(canvas):
            self._form.draw(canvas)
        note = say("These two settings are for this device, and not for your links.")
        canvas.fit(note, self._note, theme.LABEL, theme.QUIET)
        super().draw(canvas)


_RIM, _NUMBER = 24, 56


@opens(ToLesson)
class LessonScene(Scene):
    """A lesson's aim and questions. After a pupil's link it has no answers."""

    def __init__(self, context: Context, route: ToLesson) -> None:
        lesson = route.lesson
        super().__init__(context)
        self._lesson = lesson
        self._robot = CHARACTERS.get(lesson.robot, PLAIN_ROBOT)
        self.scenery, self._is_for_pupils = self._robot.scenery, self.visit.is_for_pupils
        here = self.here = ToLesson(lesson)
        back = ToIntro() if self._is_for_pupils else ToTeachers()
        self._answers = Switch(say("Answers"), self._show_answers, pygame.K_a, "eye")
        self._left = [self.back_to(back)]
        play = self.default = MainButton(say("Play"), self._play, icon="play")
        self._right: list[Button] = [play]
        if self._is_for_pupils:
            self._left += [Button(say("Hand in"), lambda: self.go(ToHandIn(here)), icon="send")]
        else:
            share = ToShare(lesson.title, {"lesson": lesson.name}, here)
            sheet = Button(say("Worksheet"), lambda: print_sheet(self, lesson.game), icon="page")
            self._left += [self._answers, sheet]
            self._right.insert(0, Button(say("For pupils"), lambda: self.go(share), icon="share"))
            play.label = say("Projector")
        self.widgets = [*self._right[::-1], *self._left]

    def _show_answers(self) -> None:
        self._answers.lit ^= True

    def _play(self) -> None:
        player, start = self.context.player, self._lesson.start(self._is_for_pupils)
        if isinstance(start, int):
            # Pupils go on through the stages of that world, from where they have got to.
            stages = self.campaign.world_of(self.campaign.stages[start]).stages
            won = self.store.arcade.stars(player)
            self.go(
                ToStage(next((stage.number for stage in stages if stage.number not in won), start))
            )
        elif self._lesson.is_the_machine and (game := start.fixed_start):
            machine = find_machine(self.store, player, game) or Trainee(game, beads=FRESH_BEADS)
            keep_machine(self.store, player, machine)
            self.go(ToMachine())
        elif self._lesson.is_to_invent:
            self.go(ToInvent(start, ToLesson(self._lesson)))
        elif start.has_two_people:
            ask_for_a_friend(self, lambda friend: self._start(replace(start, ids=(player, friend))))
        else:
            self._start(start)

    def _start(self, setup: Setup) -> None:
        self.go(ToPlay(Match(setup), resumes=self._is_for_pupils))

    @property
    def title(self) -> str:
        return window_title(self._lesson.title)

    @property
    def spoken(self) -> list[str]:
        return [words for words, _, _ in self._paragraphs]

    def arrange(self) -> None:
        self.place_bar(self._left, self._right, most_in_a_row=2)
        page = self.frame.page
        page, self._side = (page, FRect()) if self.frame.is_tight else cut_right(page, 250)
        style = theme.LEAD if self.frame.is_tight else theme.Type("Bold", 30)
        self._paragraphs = [(self._lesson.aim, theme.GOLD, 0)]
        if start := self._lesson.game.fixed_start:
            rules = spaced(map(stopped, rule_and_ending(start, self._lesson.game.board)))
            self._paragraphs.append((rules, theme.QUIET, -1))
        for number, (asked, answer) in enumerate(self._lesson.questions, 1):
            self._paragraphs += [
                (asked, theme.TEXT, number),
                (answer if self._answers.lit else "", theme.GOOD, -1),
            ]
        self._style, width = style, page.w - 2 * _RIM - _NUMBER
        heights = [paragraph_height(words, style, width) + 8 for words, _, _ in self._paragraphs]
        heights[1] += 10
        self._panel = self.pane.holding(page, sum(heights) + 2 * _RIM)
        spare = min(24, (self._panel.h - sum(heights) - 2 * _RIM) / len(heights))
        self._places = stacked(self._panel.inflate(-2 * _RIM, -2 * _RIM), *heights, gap=spare)

    def draw(self, canvas: Canvas) -> None:
        head = self.head
        # Some of the robots' places are bright just here.
        plate = head.move_to(width=min(head.w, canvas.width(self._lesson.title, theme.TITLE) + 32))
        canvas.glass(plate.inflate(0, -4), self._robot.colour, radius=18)
        canvas.text(self._lesson.title, plate.center, theme.TITLE, align=CENTRE, room=plate.w - 24)
        if self._side:
            canvas.figure(self._robot, "hello", self._side.midbottom, 330)
        with self.pane.clipping(canvas):
            canvas.glass(self._panel, self._robot.colour)
            for (words, colour, number), place in zip(self._paragraphs, self._places, strict=True):
                margin, rest = cut_left(place, _NUMBER, gap=0)
                at = margin.left + 20, margin.top + 0.65 * self._style.size
                if number > 0:
                    canvas.chip(number, at, 38, self._robot.colour)
                elif number == 0:
                    canvas.prop("gem", at, 52)
                canvas.paragraph(words, rest, self._style, colour)
        super().draw(canvas)
