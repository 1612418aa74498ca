"""Who is playing? A child taps their face."""

from collections.abc import Callable
from functools import partial
from math import ceil

import pygame
from pygame import FRect

from nimgame.engine.errors import NimError
from nimgame.engine.wording import say, stopped
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.frame import cut_right, grid
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.questions import ask_for_text
from nimgame.gui.scenes.routes import Route, ToIntro, ToStage, ToWho
from nimgame.gui.story import short_name, shown_name, window_title
from nimgame.gui.widgets.button import Button, IconButton
from nimgame.match.setup import name_key, read_name
from nimgame.school.hand_ins import find_lines
from nimgame.school.progress import Report
from nimgame.storage.reports import all_reports

_CARD, _SPACE = (190, 204), 12
_QUESTION = say("Who is playing?")


class PlayerButton(Button):
    """The face and name at the top right, which lead to the question and back."""

    def __init__(self, scene: Scene, back: Route) -> None:
        name = scene.context.name
        super().__init__(short_name(shown_name(name)), lambda: scene.go(ToWho(lambda _: back)))
        self._scene, self._face = scene, scene.context.look_of(name)

    def place(self) -> None:
        """Take its place in the frame's head."""
        _, self.rect = cut_right(self._scene.frame.head, 200 if self._scene.frame.is_tall else 260)

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        canvas.portrait(self._face, "calm", rect.move(32, 0).midleft, 54, self._face.colour)
        canvas.fit(self.label, rect.inflate(-76, -4).move(30, 0), theme.LABEL, colour, LEFT)


class _Card(Button):
    def __init__(self, context: Context, report: Report, action: Callable[[], None]) -> None:
        super().__init__(shown_name(report.name), action)
        self._face, self._stars = context.look_of(report.name), report.stars
        self.lit = name_key(report.name) == name_key(context.name)

    def draw(self, canvas: Canvas) -> None:
        if canvas.shows(self.rect):
            super().draw(canvas)

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        canvas.portrait(self._face, "calm", rect.move(0, 68).midtop, 116, self._face.colour)
        canvas.marble(self._face.marbles, 1, rect.move(58, 102).midtop, 48)
        canvas.fit_name(self.label, FRect(rect.x + 6, rect.top + 126, rect.w - 12, 48), theme.LEAD)
        canvas.star(rect.move(-16, -20).midbottom, 24, earned=True)
        canvas.text(str(self._stars), rect.move(2, -20).midbottom, theme.STRONG, theme.GOLD)


class _Plus(IconButton):
    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        canvas.icon(self.label, rect.center, 72, theme.CYAN)


def play_on_as(context: Context, report: Report) -> None:
    """Bring the stars of a hand-in to this device, and make its pupil the player."""
    context.store.pupils.add([report.name] * bool(context.store.pupils.names()))
    for number, result in report.stages.items():
        if result.is_won and number in context.campaign.stages:
            context.store.arcade.award(report.name, number, result.stars)
    context.introduce(report.name)


class Who(Scene):
    """A card for each player, after one for somebody new."""

    scenery = None

    def __init__(self, context: Context, route: ToWho) -> None:
        super().__init__(context)
        self._then = route.then
        cards = [_Card(context, it, partial(self._pick, it.name)) for it in all_reports(self.store)]
        self.default = next((it for it in cards if it.lit), None)
        # In a long list, the way in for somebody new must not be scrolled out of sight.
        plus = _Plus("plus", self._ask_for_a_name)
        self.pane.widgets = [*cards, plus] if len(cards) < 6 else [plus, *cards]
        back = Button(say("Back"), lambda: self._pick(context.name), pygame.K_ESCAPE, "back")
        self._bar = [
            *[back] * route.has_back,
            Button(say("Paste my line"), lambda: self.paste(context.host.pasted()), icon="paste"),
        ]
        self.widgets = [*self.pane.widgets, *self._bar]

    def _pick(self, name: str, is_new: bool = False) -> None:
        self.context.introduce(name)
        usual = ToStage(self.campaign.ladder[0].number, name) if is_new else ToIntro()
        self.go(self._then(name) if self._then else usual)

    def _ask_for_a_name(self) -> None:
        pupils, spare = self.store.pupils, self.store.pupils.spare_name()

        def take(text: str) -> None:
            is_new = not pupils.knows(name := read_name(text) or spare)
            pupils.add([name])
            self._pick(name, is_new)

        ask_for_text(self, _QUESTION, say("Type your name."), take, hint=shown_name(spare))

    def paste(self, text: str | None) -> None:
        if text is None:
            return
        try:
            reports = find_lines(text).reports
            if len({name_key(it.name) for it in reports}) != 1:
                raise NimError(say("Copy your own whole line from Hand in, on your other device"))
        except NimError as error:
            self.tell(say("That is not your line"), stopped(error))
            return
        for report in reports:
            play_on_as(self.context, report)
        self._pick(reports[0].name)

    @property
    def title(self) -> str:
        return window_title(_QUESTION)

    @property
    def spoken(self) -> list[str]:
        return [_QUESTION]

    def arrange(self) -> None:
        page, cards, (width, height) = self.frame.page, self.pane.widgets, _CARD
        across = min(len(cards), int((page.w + _SPACE) // (width + _SPACE)))
        size = min(page.w, across * 250), ceil(len(cards) / across) * (height + _SPACE) - _SPACE
        whole = FRect((0, 0), size).move_to(center=self.pane.holding(page, size[1]).center)
        for card, cell in zip(cards, grid(whole, len(cards), across, _SPACE), strict=True):
            card.rect = cell
        self.place_bar(self._bar)

    def draw(self, canvas: Canvas) -> None:
        head = self.frame.head
        canvas.text(
            _QUESTION, head.center, theme.TITLE, align=CENTRE, room=2 * self.head.w - head.w
        )
        super().draw(canvas)
