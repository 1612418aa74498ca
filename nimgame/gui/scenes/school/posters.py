"""A link as a large QR code: the one that a teacher shares, and the one that a pupil hands in."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame

from nimgame.engine.errors import NimError
from nimgame.engine.wording import say, stopped
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.frame import FINGER, cut_bottom, cut_left, cut_top, grid
from nimgame.gui.paint.canvas import LEFT, Canvas
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.copy_button import CopyButton
from nimgame.gui.scenes.questions import ask_for_text
from nimgame.gui.scenes.routes import Route, ToHandIn, ToShare
from nimgame.gui.scenes.school.actions import follow
from nimgame.gui.story import shown_name
from nimgame.gui.widgets.base import attribute
from nimgame.gui.widgets.button import Button, MainButton, Tick
from nimgame.match.setup import DEFAULT_NAME, read_name
from nimgame.school.hand_ins import line_of
from nimgame.school.links import link_to, read_address
from nimgame.storage.reports import report_of


@lru_cache(maxsize=2)
def _modules(text: str) -> Sequence[Sequence[int]]:
    # Imported late, since few ever come here. The least correction gives the largest modules.
    import segno

    return segno.make_qr(text, error="l").matrix


class Poster(Scene):
    """The code takes all the height that there is. Beside it are its text and the buttons."""

    scenery, largest_bounds = None, (2400, 2000)
    heading = note = ""

    def __init__(self, context: Context, back: Route) -> None:
        super().__init__(context)
        self._back = self.back_to(back)
        self.buttons: list[Button] = []
        self.text: Callable[[], str] = str
        """What the code holds, or nothing while that is not known."""

    def arrange(self) -> None:
        whole = self.frame.head.union(self.frame.bar)
        buttons = [*self.buttons, self._back]
        across = 2 if self.frame.is_tight else 1
        height = -(-len(buttons) // across) * (FINGER + 8) - 8
        if self.frame.is_tall:
            side = min(whole.w, whole.h - height - 250)
            square, rest = cut_top(whole, side)
            self._square = square.move_to(width=side, centerx=whole.centerx)
        else:
            square, rest = cut_left(whole, side := min(whole.h, whole.w - 440), gap=24)
            self._square = square.move_to(height=side, centery=whole.centery)
        self._words, below = cut_bottom(rest, height)
        for button, cell in zip(buttons, grid(below, len(buttons), across), strict=True):
            button.rect = cell
        self.widgets = [*buttons]

    def draw(self, canvas: Canvas) -> None:
        heading, rest = cut_top(self._words, 48, gap=0)
        note, link = cut_top(rest, 0.42 * rest.h, gap=0)
        canvas.text(self.heading, heading.midleft, theme.TITLE, room=heading.w)
        canvas.fit(self.note, note, theme.LABEL, theme.QUIET, LEFT)
        if text := self.text():
            canvas.modules(_modules(text), self._square)
            shown = text if len(text) < 96 else f"{text[:92]}…"
            canvas.fit(shown, link, theme.LABEL, theme.CYAN, LEFT)
        else:
            canvas.box(self._square, theme.WELL, theme.EDGE, radius=16, line=2)
            canvas.icon("share", self._square.center, 120, theme.EDGE)
        super().draw(canvas)


class Share(Poster):
    """Where the host does not know the site's address, it is asked for once."""

    def __init__(self, context: Context, route: ToShare) -> None:
        super().__init__(context, route.back)
        self.heading, self._options, self.hides_answers = route.title, route.options, True
        self.note = say("Pupils scan this. Later they press Hand in, and you scan their codes.")
        self.text = lambda: context.address and self._link()
        self._copy = CopyButton(context.host, say("Copy link"), self._link)
        address = Button(say("Site's address"), self._ask_for_the_address, icon="pencil")
        self.buttons = [
            Tick(say("Hide answers"), attribute(self, "hides_answers")),
            self._copy,
            Button(say("Open it here"), self._open_here, icon="play"),
            *[address] * (not context.host.address),
        ]
        if not context.address:
            self._ask_for_the_address()

    def _link(self) -> str:
        return link_to(
            self.context.address,
            {**self._options, "lang": self.settings.language.code, "classroom": self.hides_answers},
        )

    def _open_here(self) -> None:
        go_on = MainButton(say("Open"), lambda: follow(self, self._link()))
        cancel = Button(say("Cancel"), self.dismiss, pygame.K_ESCAPE)
        note = say("The answers and the teachers' page are hidden until Nim starts again.")
        if self.hides_answers:
            self.ask_with(say("Is this a pupil's device?"), note, [go_on, cancel])
        else:
            follow(self, self._link())

    def _ask_for_the_address(self) -> None:
        ask_for_text(
            self,
            say("Where is the site?"),
            say("Type the address at which pupils open Nim. It is remembered."),
            lambda text: self.store.remember("address", read_address(text)),
            self.context.address,
        )

    def arrange(self) -> None:
        self._copy.enabled = bool(self.context.address)
        super().arrange()


class HandIn(Poster):
    """Someone who has no name yet must give one, and keeps all that they have done."""

    def __init__(self, context: Context, route: ToHandIn) -> None:
        super().__init__(context, route.back)
        self._line, address = "", context.address
        self.note = stopped(say("Your teacher needs your name"))
        self.text = lambda: self._line and (f"{address}#{self._line}" if address else self._line)
        self._copies: list[Button] = [
            *[CopyButton(context.host, say("Copy link"), self.text)] * bool(address),
            CopyButton(context.host, say("Copy line"), lambda: self._line),
        ]
        self.heading = say("Hand in")
        self.buttons = [Button(say("Type your name"), self._ask_for_a_name, icon="person")]
        is_nameless = context.name.rstrip("0123456789 ") == DEFAULT_NAME
        self._ask_for_a_name() if is_nameless else self._write()

    def _ask_for_a_name(self) -> None:
        def take(text: str) -> None:
            if not (name := read_name(text)):
                raise NimError(say("Your teacher needs your name"))
            self.context.rename(self.context.name, name)
            self._write()

        ask_for_text(self, say("Who is handing in?"), say("Type your name."), take)

    def _write(self) -> None:
        report = report_of(self.store, self.context.name)
        self._line, self.buttons = line_of(report), self._copies
        self.heading = say("{name} hands in", name=shown_name(report.name))
        self.note = say("Show your teacher this code, or send it. It holds your stars.")
