"""Who is playing? A child taps their face."""

from collections.abc import Callable
from functools import partial
from math import ceil

import pygame
from pygame import FRect

from nimgame.arcade.characters import Character
from nimgame.engine.errors import NimError
from nimgame.engine.wording import say, say_counted, stopped
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.paint.geometry import FINGER, cut_top, grid
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.dialogs import ask_for_a_new_name, ask_for_text, class_title
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToTeachers, ToWho
from nimgame.gui.state.story import shown_name, window_title
from nimgame.gui.widgets.base import Binding, Widget
from nimgame.gui.widgets.button import Button, IconButton
from nimgame.gui.widgets.choice import Cycler
from nimgame.match.names import clipped, is_default, plain, read_name, short_names
from nimgame.school.hand_ins import find_lines
from nimgame.storage.classes import Classes
from nimgame.storage.schema import NAMELESS

_CARD, _SPACE, _LETTERS_ON_A_CARD = (190, 204), 12, 24
_QUESTION = say("Who is playing?")


class _Card(Button):
    def __init__(self, name: str, face: Character, stars: int, action: Callable[[], None]) -> None:
        super().__init__(shown_name(name), action)
        self._face, self._stars = face, stars

    def draw(self, canvas: Canvas) -> None:
        if canvas.shows(self.rect):
            super().draw(canvas)

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        canvas.portrait(self._face, "calm", rect.move(0, 68).midtop, 116, self._face.colour)
        canvas.marble(self._face.marbles, 1, rect.move(58, 102).midtop, 48)
        canvas.fit(self.label, FRect(rect.x + 6, rect.top + 125, rect.w - 12, 50), theme.STRONG)
        canvas.star(rect.move(-16, -18).midbottom, 24, earned=True)
        with canvas.picture(say_counted(self._stars, "{count} star.", "{count} stars."), rect):
            canvas.text(str(self._stars), rect.move(2, -18).midbottom, theme.STRONG, theme.GOLD)


class _Plus(IconButton):
    name = say("Someone new")

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        canvas.rings([centre := rect.move(0, 68).midtop], 116, theme.CYAN, line=5)
        canvas.icon(self.label, centre, 64, theme.CYAN)
        words = FRect(rect.x + 6, rect.top + 130, rect.w - 12, 60)
        canvas.fit(self.name, words, theme.STRONG, theme.CYAN)


@opens(ToWho)
class Who(Scene):
    """A card for each player, and one for somebody new. Several classes are shown one at a time."""

    scenery, shows_player = None, False

    def __init__(self, context: Context, route: ToWho) -> None:
        super().__init__(context)
        self._then, self._classes = route.then, Classes(self.store)
        self._names, stars = self.store.players.names(), self.store.arcade.star_totals()
        labels = zip(
            self._names, short_names([*self._names.values()], _LETTERS_ON_A_CARD), strict=True
        )
        self._cards = {
            player: _Card(
                name, context.look_of(player), stars.get(player, 0), partial(self._tap, player)
            )
            for player, name in sorted(labels, key=lambda pair: plain(pair[1]))
        }
        # After a change of hands, the last child's card must not look like the answer.
        if route.has_back and context.player in self._cards:
            self._cards[context.player].lit = True
        self._plus = _Plus("plus", self._ask_for_a_name)
        self._classes_of = self._classes.of_players()
        used, names = set[str]().union(*self._classes_of.values()), self._classes.names()
        likely = self._classes.class_of(self.store.last_player()), self._classes.current, *names
        self._class = next((key for key in likely if key in used), "")
        if self.visit.class_name:
            # Even while it has nobody here, for another class may have a child of the same name.
            self._class = self._classes.find_or_add(self.visit.class_name)
            used, names = used | {self._class}, self._classes.names()
        self._linked = self._class
        titles = {key: class_title(name) for key, name in names.items() if key in used}
        shown = Binding(lambda: self._class, partial(setattr, self, "_class"))
        self._switch: list[Widget] = [Cycler(shown, titles)] if len(titles) > 1 else []
        back = Button(say("Back"), lambda: self.go(self._then), pygame.K_ESCAPE, "back")
        teachers = Button(say("For teachers"), partial(self.go, ToTeachers()), icon="board")
        self._bar = [
            *([back] if route.has_back else [] if self.visit.is_for_pupils else [teachers]),
            Button(say("Paste my line"), lambda: self.paste(context.host.pasted()), icon="paste"),
        ]
        self.is_first = not route.has_back
        if not (self._in_view or route.has_back):
            self._ask_for_a_name()

    @property
    def _in_view(self) -> dict[str, _Card]:
        """The cards of the class that is shown, and of those who are in none."""
        return {
            player: card
            for player, card in self._cards.items()
            if self._class in self._classes_of.get(player, [self._class])
        }

    def _tap(self, player: str) -> None:
        if not (self.visit.assignment and is_default(name := self._names[player])):
            self._pick(player)
            return

        def take(text: str) -> None:
            typed = read_name(text)
            self._pick(self.visit.rename(player, typed) if typed else player)

        # With a name on it, the next child will not take this card for their own.
        ask_for_text(self, _QUESTION, say("Type your name."), take, hint=shown_name(name))

    def _pick(self, player: str) -> None:
        def enter(class_id: str | None = None) -> None:
            self.visit.introduce(player, class_id)
            self.go(self._then)

        if not self.visit.class_name or self._class == self._linked:
            enter()
            return
        # They may have come by another class's link, or have changed class.
        names = self._classes.names()
        buttons = [
            Button(class_title(names[key]), partial(enter, key), icon="board")
            for key in (self._class, self._linked)
        ]
        back = Button(say("Back"), self.dismiss, pygame.K_ESCAPE, "back")
        self.ask_with(say("Which class are you in?"), "", [*buttons, back])

    def _add(self, name: str) -> None:
        self._pick(self.store.players.add(name))

    def _ask_for_a_name(self) -> None:
        def take(name: str) -> None:
            # At home, a teacher's link may be the first thing to ask the one player's name.
            if is_default(name) or not (self.visit.assignment and [*self._cards] == [NAMELESS]):
                self._add(name)
                return
            buttons = [
                Button(say("No, I am new"), partial(self._add, name), icon="person"),
                Button(
                    say("Yes"), lambda: self._pick(self.visit.rename(NAMELESS, name)), icon="check"
                ),
                Button(say("Back"), self.dismiss, pygame.K_ESCAPE, "back"),
            ]
            self.ask_with(say("Have you played here before?"), "", buttons)

        ask_for_a_new_name(self, _QUESTION, take, self._in_view)

    def paste(self, text: str | None) -> None:
        if text is None:
            return
        try:
            hand_ins = find_lines(text).hand_ins
            if len({own.player or line for line, own in hand_ins.items()}) != 1:
                raise NimError(say("Copy your own whole line from Hand in, on your other device"))
        except NimError as error:
            self.tell(say("That is not your line"), stopped(error))
            return

        def adopt() -> None:
            for line, hand_in in hand_ins.items():
                self._pick(self._classes.adopt(line, hand_in))

        # What is on the clipboard may be the last child's line.
        name = clipped(next(iter(hand_ins.values())).name, _LETTERS_ON_A_CARD)
        buttons = [
            Button(say("I am {name}", name=name), adopt, icon="person"),
            Button(say("Not me"), self.dismiss, pygame.K_ESCAPE, "back"),
        ]
        self.ask_with(_QUESTION, "", buttons)

    @property
    def title(self) -> str:
        return window_title(_QUESTION)

    @property
    def spoken(self) -> list[str]:
        return [_QUESTION]

    def arrange(self) -> None:
        page, (width, height) = self.frame.page, _CARD
        for switch in self._switch:
            row, page = cut_top(page, FINGER, gap=_SPACE)
            switch.rect = row.move_to(width=min(row.w, 480), centerx=row.centerx)
        cards: list[Button] = [*self._in_view.values()]
        self.default = next((card for card in cards if card.lit), None)
        # In a long list, the way in for somebody new must not be scrolled out of sight.
        cards.insert(len(cards) if len(cards) < 6 else 0, self._plus)
        across = min(len(cards), int((page.w + _SPACE) // (width + _SPACE)))
        size = min(page.w, across * 250), ceil(len(cards) / across) * (height + _SPACE) - _SPACE
        whole = FRect((0, 0), size).move_to(center=self.pane.holding(page, size[1]).center)
        for card, cell in zip(cards, grid(whole, len(cards), across, _SPACE), strict=True):
            card.rect = cell
        self.place_bar(self._bar)
        self.pane.widgets = cards
        self.widgets = [*self._switch, *cards, *self._bar]

    def draw(self, canvas: Canvas) -> None:
        head = self.frame.head
        canvas.text(
            _QUESTION, head.center, theme.TITLE, align=CENTRE, room=2 * self.head.w - head.w
        )
        super().draw(canvas)
