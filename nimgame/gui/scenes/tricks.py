"""The picture of a trick that has just been cracked, and the collection of those."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from nimgame.arcade.characters import Character
from nimgame.arcade.endless import Round
from nimgame.arcade.tricks import Trick
from nimgame.coach.pictures import samples
from nimgame.engine.wording import say, say_counted
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas, paragraph_height
from nimgame.gui.paint.geometry import (
    FINGER,
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from nimgame.gui.scenes.base import Opening, Scene, opens
from nimgame.gui.scenes.game_over import Rain
from nimgame.gui.scenes.play import Play
from nimgame.gui.scenes.rounds import RoundMode
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import Route, ToCracked, ToIntro, ToReplay, ToTricks
from nimgame.gui.table.cast import look_against
from nimgame.gui.table.signs import PRIZE_COLOURS, PRIZES
from nimgame.gui.table.trick_picture import (
    draw_rule,
    draw_trick,
    ending_of,
    rule_of_trick,
    rules_of_the_piles,
    secret_of,
)
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.choice import Menu
from nimgame.storage.rounds import SavedRun, collection

_PANEL_WIDTH = 680


def tricks_button(scene: Scene, player: str, back: Route) -> Button:
    """Make the button that opens a player's collection."""
    button = Button(say("Tricks"), partial(scene.go, ToTricks(player, back)), pygame.K_t, "bulb")
    button.enabled = bool(collection(scene.store, player))
    return button


def draw_card(canvas: Canvas, area: FRect, trick: Trick, is_secret: bool) -> None:
    """Draw a trick's rule and ending and, unless that is to stay secret, its picture and words."""
    rule, rest = cut_top(area, 56, gap=4)
    words = canvas.fit(rule_of_trick(trick), rule.inflate(-64, 0).move(-28, 0), theme.LEAD)
    canvas.prop(PRIZES[trick.last_wins], (words.right + 34, rule.centery), 60)
    canvas.describe(ending_of(trick), rule)
    if is_secret:
        draw_rule(canvas, rest.inflate(0, -rest.h / 3), trick)
        return
    height = paragraph_height(secret_of(trick), theme.LEAD, min(560, rest.w))
    picture, below = cut_bottom(rest, max(60, 0.85 * height), gap=6)
    below.inflate_ip(min(0, 560 - below.w), 0)
    draw_trick(canvas, picture, trick)
    canvas.fit(secret_of(trick), below, theme.LEAD, theme.GOOD)


class Podium(Scene):
    """The base of results: a panel with a headline, between the player and a robot."""

    def __init__(self, context: Context, robot: Character, has_won: bool, is_news: bool) -> None:
        super().__init__(context)
        self.scenery, self._robot, self._has_won = robot.scenery, robot, has_won
        self._rain = Rain() if has_won else None
        self.opening = Opening(Rain.duration * (has_won and is_news), self.settings)
        self._look = look_against(context.look, robot)

    def arrange(self) -> None:
        frame = self.frame
        whole = frame.page if frame.badge and not frame.is_tall else frame.head.union(frame.page)
        self.panel = around(whole.center, min(whole.w, _PANEL_WIDTH), min(whole.h, 600))
        self._stands = cut_left(whole, (whole.w - self.panel.w) / 2)[0]
        if frame.is_tall:
            self._stands, self.panel = cut_bottom(whole, min(0.74 * whole.h, 620), gap=0)

    @property
    def speaker_place(self) -> FRect:
        return around(self.panel.move(40, 40).topleft, FINGER, FINGER)

    def draw_panel(self, canvas: Canvas, headline: str, colour: theme.Colour) -> FRect:
        """Draw the figures and the panel. Returns the room under the headline."""
        stands, moods = self._stands, ("won", "dizzy") if self._has_won else ("calm", "won")
        height = min(380, stands.h - 12, 1.25 * stands.w)
        away = stands.w / 4 if self.frame.is_tall else self.panel.centerx - stands.centerx
        for side, character, mood in zip((-1, 1), (self._look, self._robot), moods, strict=True):
            canvas.figure(
                character, mood, (self.panel.centerx + side * away, stands.bottom), height
            )
        canvas.glass(self.panel, colour)
        top, rest = cut_top(self.panel.inflate(-40, -20), 52 if self.frame.is_short else 72, gap=0)
        style = theme.Type("Black", 0.8 * top.h)
        canvas.text(headline, top.center, style, colour, CENTRE, top.w - 2 * FINGER)
        return rest

    def draw_moving(self, canvas: Canvas) -> None:
        if self._rain:
            elapsed = self.opening.elapsed if self.opening.duration else Rain.duration
            self._rain.draw(canvas, self.bounds.move_to(top=self._stands.bottom), elapsed, 0.5)


@opens(ToCracked)
class Cracked(Podium):
    """A trick as a picture: the reward for a round, or the answer to one that ended a run."""

    def __init__(self, context: Context, route: ToCracked) -> None:
        self.trick, self._prize = Trick.named(route.trick), route.prize
        tricks = collection(context.store, context.player)
        super().__init__(context, self.trick.robot, self.trick in tricks, route.is_news)
        self._headline = say("Cracked!") if self.trick in tricks else say("The trick")
        if route.is_news:
            self.sounds.play("win")
        count = len(tricks)
        self._news = (
            say("It is trick {number} of your collection.", number=count) if route.is_new else ""
        )
        if route.prize:
            self._news = (
                say("You win a star, and a heart!")
                if route.prize == "heart"
                else say("You win a star!")
            )
        self._next = self.default = MainButton(
            say("Next"), partial(self.go, route.then), icon="next"
        )
        self._menu = Button(say("Menu"), partial(self.go, ToIntro()), pygame.K_ESCAPE, "home")
        self.widgets = [self._next, self._menu]

    @property
    def spoken(self) -> Sequence[str]:
        return self._headline, "" if self.settings.classroom else secret_of(self.trick), self._news

    def arrange(self) -> None:
        super().arrange()
        self.place_bar([self._menu], [self._next])

    def draw(self, canvas: Canvas) -> None:
        card, news = cut_bottom(self.draw_panel(canvas, self._headline, theme.GOLD), 40, gap=0)
        draw_card(canvas, card, self.trick, self.settings.classroom)
        words = canvas.fit(self._news, news.inflate(-110, 0), theme.LABEL)
        if self._prize == "star":
            canvas.star(words.move(-30, 0).midleft, 42, earned=True)
        elif self._prize:
            canvas.prop(self._prize, words.move(-30, 0).midleft, 52)
        super().draw(canvas)


@opens(ToTricks)
class Collection(Scene):
    """Lists the tricks that a player has cracked, the latest first, and shows the one picked."""

    def __init__(self, context: Context, route: ToTricks) -> None:
        super().__init__(context)
        self._route, tricks = route, collection(self.store, route.player)[::-1]
        self.list = Menu("", tricks, _draw_row, self._pick, is_a_choice=True, has_heading=False)
        self._first = next((n for n, trick in enumerate(tricks) if trick.name == route.trick), 0)
        self.trick = tricks[self._first] if tricks else None
        self._back = self.back_to(route.back)
        self._play = self.default = MainButton(say("Play again"), self._replay, icon="again")
        self._play.enabled = bool(tricks)
        self.widgets = [self.list, self._play, self._back]

    def _pick(self, trick: Trick) -> None:
        self.trick = trick

    def _replay(self) -> None:
        if self.trick:
            name, route = self.trick.name, self._route
            self.go(ToReplay(name, ToTricks(route.player, route.back, name)))

    @property
    def spoken(self) -> Sequence[str]:
        if not self.trick:
            return ()
        return rule_of_trick(self.trick), "" if self.settings.classroom else secret_of(self.trick)

    def arrange(self) -> None:
        page, is_first_time = self.frame.page, not self.list.rect
        if self.frame.is_tall:
            self.list.rect, self._card = cut_top(page, 20 + FINGER * ((page.h - 420) // FINGER))
        else:
            self.list.rect, self._card = cut_left(page, 0.36 * page.w)
        if is_first_time:
            self.list.go_to(self._first)
        self.place_bar([self._back], [self._play])

    def draw(self, canvas: Canvas) -> None:
        count = len(self.list)
        self.draw_title(
            canvas, say_counted(count, "{count} trick cracked", "{count} tricks cracked")
        )
        if trick := self.trick:
            canvas.glass(self._card, PRIZE_COLOURS[trick.last_wins], radius=20)
            draw_card(canvas, self._card.inflate(-36, -16), trick, self.settings.classroom)
        super().draw(canvas)


def _draw_row(canvas: Canvas, trick: Trick, row: FRect) -> None:
    face, rest = cut_left(row, 48, gap=8)
    rule, prize = cut_right(rest, 44, gap=8)
    canvas.face(trick.robot, "dizzy", face.center, 52)
    if trick.pile_count > 1:
        # In the rule's own words these would be too long, or all the same.
        signs = (samples(part, 1, most_marbles=2)[0].sign for part in trick.parts)
        with canvas.picture(rules_of_the_piles(trick) or rule_of_trick(trick), rule):
            canvas.fit(" + ".join(signs), rule.inflate(0, -6), theme.LABEL, theme.CYAN, LEFT)
    else:
        canvas.fit(rule_of_trick(trick), rule.inflate(0, -6), theme.LABEL, align=LEFT)
    canvas.prop(PRIZES[trick.last_wins], prize.center, 48)
    canvas.describe(ending_of(trick), prize)


@opens(ToReplay)
def replay(context: Context, route: ToReplay) -> Play:
    """A round of one trick, which counts for the collection alone."""
    trick = Trick.named(route.trick)
    saved = SavedRun.of_trick(context.store, context.player, trick)
    round_ = next(iter(saved.rounds()), Round(0, trick))
    return Play(RoundMode(context, saved, round_, route, route.back))
