"""For teachers: the lessons, the class, sharing, and the classroom's settings."""

from functools import partial

from pygame import FRect

from nimgame.arcade.characters import CHARACTERS, PLAIN_ROBOT
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.frame import GAP, cut_left, grid, stacked
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.routes import ToClass, ToIntro, ToLadder, ToLesson, ToSetup
from nimgame.gui.scenes.setup.form import Form, Row
from nimgame.gui.widgets.base import Binding, attribute
from nimgame.gui.widgets.button import Button, DetailedButton
from nimgame.gui.widgets.choice import Choice
from nimgame.school.lessons import LESSONS, Lesson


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


class Teachers(Scene):
    """The one door to all of it."""

    scenery = None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._cards: list[Button] = [_Card(self, it) for it in LESSONS.values()]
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
        self.pane.widgets = [*self._cards, *self._tools, *(it.widgets[0] for it in self._rows)]
        self.widgets = [*self.pane.widgets, self._back]

    def _hide_answers(self, is_on: bool) -> None:
        self.settings.classroom = is_on
        self.context.suggest(self.context.setup)

    def arrange(self) -> None:
        page, is_tall = self.frame.page, self.frame.is_tall
        self._form = Form(self._rows, page.w)
        heights = 5 * 84 if is_tall else 226, 3 * 84 if is_tall else 84, self._form.height
        *areas, form = stacked(self.pane.holding(page, sum(heights) + 2 * GAP), *heights)
        for buttons, area in zip((self._cards, self._tools), areas, strict=True):
            cells = grid(area, len(buttons), 1 if is_tall else len(buttons))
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
