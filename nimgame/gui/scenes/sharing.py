"""QR codes for a teacher's link and a pupil's hand-in, and the receipt that a hand-in opens."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame

from nimgame.engine.errors import NimError
from nimgame.engine.wording import say, shown, stopped
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import LEFT, Canvas
from nimgame.gui.paint.geometry import FINGER, around, cut_bottom, cut_left, cut_top, grid, stacked
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.class_dialogs import choose_class, news_of, summary
from nimgame.gui.scenes.dialogs import CopyButton, ask_for_text, class_title, follow
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import Route, ToClass, ToHandIn, ToIntro, ToLadder, ToReceipt, ToShare
from nimgame.gui.widgets.base import attribute
from nimgame.gui.widgets.button import Button, MainButton, Tick
from nimgame.match.names import clipped, is_default, read_name
from nimgame.school.hand_ins import Found, line_of
from nimgame.school.links import link_to, read_address
from nimgame.storage.classes import FIRST_CLASS, Classes


@lru_cache(maxsize=2)
def _modules(text: str) -> Sequence[Sequence[int]]:
    # Imported late, since few ever come here. The least correction gives the largest modules.
    import segno

    return segno.make_qr(text, error="l").matrix


class Poster(Scene):
    """The base of scenes that show a large QR code, with its text and buttons beside it."""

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
        if self.badge and not self.frame.is_tall:
            _, self._words = cut_top(self._words, FINGER, gap=8)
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
            start = text if len(text) < 96 else f"{text[:92]}…"
            canvas.fit(start, link, theme.LABEL, theme.CYAN, LEFT)
        else:
            canvas.box(self._square, theme.WELL, theme.EDGE, radius=16, line=2)
            canvas.icon("share", self._square.center, 120, theme.EDGE)
        super().draw(canvas)


@opens(ToShare)
class Share(Poster):
    """A teacher's link as a QR code. On the desktop it first asks for the site's address."""

    def __init__(self, context: Context, route: ToShare) -> None:
        super().__init__(context, route.back)
        self.heading, self._options, self.hides_answers = route.title, route.options, True
        self.note = say("Pupils scan this. Later they press Hand in, and you scan their codes.")
        self.text = lambda: context.address and self._link()
        self._copy = CopyButton(say("Copy link"), lambda: context.host.copy(self._link()))
        address = Button(say("Site's address"), self._ask_for_the_address, icon="pencil")
        self._class = Button("", lambda: choose_class(self, self._name_the_class), icon="board")
        self._name_the_class()
        self.buttons = [
            self._class,
            Tick(say("Hide answers"), attribute(self, "hides_answers")),
            self._copy,
            Button(say("Open it here"), self._open_here, icon="play"),
            *[address] * (not context.host.address),
        ]
        if not context.address:
            self._ask_for_the_address()

    def _link(self) -> str:
        # Even a class with no name marks the link as one for pupils.
        added = {"class": self._class_name, "lang": self.settings.language.code}
        options = {**self._options, **added, "classroom": self.hides_answers}
        return link_to(self.context.address, options)

    def _name_the_class(self) -> None:
        classes = Classes(self.store)
        names, current = classes.names(), classes.current
        self._class_name = names[current]
        if len(names) > 1 and not self._class_name:
            # Without a name, its hand-ins would land in whichever class is open.
            classes.rename(current, name := shown(class_title("")))
            self._class_name = name
        self._class.label = class_title(self._class_name)

    def _open_here(self) -> None:
        go_on = MainButton(say("Open"), lambda: follow(self, self._link()))
        cancel = Button(say("Cancel"), self.dismiss, pygame.K_ESCAPE)
        note = say("The answers and the teachers' page are hidden until Nim starts again.")
        if not self.hides_answers:
            note = say("The teachers' page is hidden until Nim starts again.")
        self.ask_with(say("Is this a pupil's device?"), note, [go_on, cancel])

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


@opens(ToHandIn)
class HandIn(Poster):
    """A pupil's hand-in as a QR code. A nameless player is first asked for a name."""

    def __init__(self, context: Context, route: ToHandIn) -> None:
        super().__init__(context, route.back)
        self._line, self._way_back, address = "", route.back, context.address
        self.note = stopped(say("Your teacher needs your name"))
        self.text = lambda: self._line and (f"{address}#{self._line}" if address else self._line)
        self._copies: list[Button] = [
            *[CopyButton(say("Copy link"), lambda: context.host.copy(self.text()))] * bool(address),
            CopyButton(say("Copy line"), lambda: context.host.copy(self._line)),
        ]
        self.heading = say("Hand in")
        self.buttons = [Button(say("Type your name"), self._ask_for_a_name, icon="person")]
        is_nameless = is_default(self.store.players.name(context.player))
        self._ask_for_a_name() if is_nameless else self._write()

    def _ask_for_a_name(self) -> None:
        def take(text: str) -> None:
            if not (name := read_name(text)):
                raise NimError(say("Your teacher needs your name"))
            self.visit.introduce(self.visit.rename(self.context.player, name))
            self.go(ToHandIn(self._way_back))

        ask_for_text(self, say("Who is handing in?"), say("Type your name."), take)

    def _write(self) -> None:
        hand_in = Classes(self.store).hand_in(self.context.player)
        self._line, self.buttons = line_of(hand_in), self._copies
        self.heading = say("{name} hands in", name=self.context.name)
        self.note = say("Show your teacher this code, or send it. It holds your stars.")
        if not any(hand_in.report):
            self.note = say("There is nothing to hand in yet. Finish a game first.")
        elif self.visit.assignment:
            # In a class, this is when the tablet is passed on.
            self._back.action = lambda: self.go(self.visit.change_hands())
            if partner := self.store.players.last_partner(self.context.player):
                note = say("Show your teacher this code. {name} must hand in too.")
                self.note = say(note, name=self.store.players.label(partner))


@opens(ToReceipt)
class Receipt(Scene):
    """Adds the hand-in to its class. A pupil may have opened it, so nothing can be removed."""

    scenery, shows_player = None, False

    def __init__(self, context: Context, route: ToReceipt) -> None:
        found = route.found
        super().__init__(context)
        self._classes = classes = Classes(self.store)
        # If its pupil plays on this very device, it is hardly the teacher who has opened it.
        self.visit.lock(is_a_pupil=any(map(classes.has_made, found.hand_ins.values())))
        kept = classes.receive(found.hand_ins, classes.chosen or FIRST_CLASS)
        self._lines = [*news_of(classes, found, kept)]
        self._bar = [Button(say("Main menu"), partial(self.go, ToIntro()), pygame.K_ESCAPE, "home")]
        self._main: list[Button] = []
        self._is_read = bool(kept)
        for line, hand_in in [*found.hand_ins.items()][:1]:
            self._lines.append(summary(hand_in.report))
            label, play_on = (
                say("I am {name}", name=clipped(hand_in.name)),
                partial(self._play_on, found, line),
            )
            if self.visit.is_for_pupils:
                self._main = [MainButton(label, play_on, icon="person")]
            else:
                self._bar.append(Button(label, play_on, icon="person"))
                self._main = [
                    MainButton(say("Class"), partial(self._open, kept[line][0]), icon="chart")
                ]
        self.default = next(iter(self._main), None)
        self.widgets = [*self._main, *self._bar]

    def _play_on(self, found: Found, line: str) -> None:
        self.visit.introduce(self._classes.adopt(line, found.hand_ins[line]))
        self.visit.lock(is_a_pupil=True)
        self.go(ToLadder())

    def _open(self, class_id: str) -> None:
        self._classes.open(class_id)
        self.go(ToClass())

    @property
    def spoken(self) -> list[str]:
        return self._lines

    def arrange(self) -> None:
        self.place_bar(self._bar, self._main, most_in_a_row=2)

    def draw(self, canvas: Canvas) -> None:
        page = self.frame.page
        panel = around(page.center, min(760, page.w), min(page.h, 440))
        canvas.glass(panel, theme.GOOD if self._is_read else theme.BAD)
        inside = panel.inflate(-48, -24)
        mark, *places = stacked(
            inside, *(share * inside.h for share in (0.3, 0.16, 0.22, 0.32)), gap=0
        )
        canvas.badge(mark.center, 0.8 * mark.h, self._is_read)
        styles = (theme.TITLE, theme.TEXT), (theme.LEAD, theme.CYAN), (theme.LABEL, theme.QUIET)
        for words, place, (style, ink) in zip(self._lines, places, styles, strict=False):
            canvas.fit(words, place, style, ink)
        super().draw(canvas)
