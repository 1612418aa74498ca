"""Today: its three rounds, beside the streak and a calendar of the days that have been won."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from nimgame.arcade.endless import Round
from nimgame.arcade.today import GAME, TITLES, in_a_row, result, streak, token
from nimgame.engine.wording import say, sizes
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.paint.geometry import FINGER, GAP, cut_left, cut_right, cut_top, grid
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.dialogs import CopyButton
from nimgame.gui.scenes.play import Play
from nimgame.gui.scenes.records import MONTHS
from nimgame.gui.scenes.rounds import RoundMode
from nimgame.gui.scenes.tricks import tricks_button
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToArcade, ToCracked, ToDaily, ToToday
from nimgame.gui.table.signs import PRIZES, RoundSign
from nimgame.gui.table.trick_picture import draw_rule, ending_of, rule_of_trick
from nimgame.gui.widgets.button import Button, IconButton, MainButton
from nimgame.gui.widgets.door import Door
from nimgame.school.links import link_to
from nimgame.storage.rounds import SavedRun, rounds_on


class DailyMode(RoundMode):
    """One of a day's rounds. It has no hearts, but counts the tries."""

    game = GAME

    def __init__(self, context: Context, saved: SavedRun, round_: Round, route: ToDaily) -> None:
        super().__init__(context, saved, round_, route, ToToday())
        self._token = token(route.day, round_.number)

    def sign(self, round_: Round) -> RoundSign:
        return super().sign(round_) if round_.losses else RoundSign(TITLES[round_.number])

    def changed(self) -> None:
        super().changed()
        if self.match.winner == 0:
            self.context.store.arcade.note(self.context.player, "daily", self._token)


@opens(ToDaily)
def daily_round(context: Context, route: ToDaily) -> Scene:
    """A day's round. After midnight a game that has been begun can be finished, but no other."""
    saved = SavedRun.of_day(context.store, context.player, route.day)
    round_ = rounds_on(context.store, context.player, route.day)[route.number]
    if round_.is_won or not (route.day == context.today or saved.game(round_.number)):
        return Today(context, ToToday())
    return Play(DailyMode(context, saved, round_, route))


class _Door(Door):
    """A round's robot and rule, and how many tries it has taken."""

    def __init__(self, round_: Round, action: partial[None]) -> None:
        super().__init__(TITLES[round_.number], round_.trick.robot, action)
        self._round = round_
        if round_.is_won:
            self.colour, self.mood = theme.GOOD, "dizzy"

    def draw_words(self, canvas: Canvas, area: FRect) -> None:
        round_, (top, rule) = self._round, cut_top(area, min(44, 0.4 * area.h), gap=0)
        title = canvas.text(self.label, top.midleft, theme.Type("Bold", 30), room=top.w / 2 - 50)
        canvas.prop(PRIZES[round_.trick.last_wins], title.move(28, 0).midright, 46)
        canvas.describe(ending_of(round_.trick), top)
        tries = [False] * min(round_.losses, 4) + [True] * round_.is_won
        for index, is_won in enumerate(tries[::-1]):
            canvas.badge(top.move(-16 - 32 * index, 0).midright, 30, is_won)
        if rule.h > 90 and round_.trick.pile_count == 1:
            picture, rule = cut_top(rule, rule.h / 2, gap=0)
            draw_rule(canvas, picture, round_.trick)
        canvas.fit(rule_of_trick(round_.trick), rule, theme.LABEL)


@opens(ToToday)
class Today(Scene):
    """Today's rounds, and a calendar with a dot for each round that has been won."""

    here, offers_players = ToToday(), True

    def __init__(self, context: Context, route: ToToday) -> None:
        super().__init__(context)
        self._today, self._won = context.today, context.days_won
        self._month, self._streak = self._today.replace(day=1), streak(self._won, self._today)
        self.rounds = rounds_on(self.store, context.player, self._today)
        self._doors = [_Door(each, partial(self._open, each)) for each in self.rounds]
        self._turners = [
            IconButton("left", partial(self._turn, -1)),
            IconButton("right", partial(self._turn, 31)),
        ]
        self._bar = [self.back_to(ToArcade()), tricks_button(self, context.player, ToToday())]
        left = [each for each in self.rounds if not each.is_won]
        self._main: list[Button] = []
        if any(each.is_won or each.losses for each in self.rounds):
            self._main.append(CopyButton(say("Share"), self._share))
            self._main[0].lit = not left
        if left:
            self._main.append(MainButton(say("Play"), partial(self._open, left[0]), icon="play"))
        self.default = self._main[-1]
        self._note = "" if left else say("All three! Come back tomorrow.")
        self.widgets = [*self._doors, *self._turners, *self._main, *self._bar]

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)

    def _open(self, round_: Round) -> None:
        picture = ToCracked(round_.trick.name, ToToday(), is_news=False)
        self.go(picture if round_.is_won else ToDaily(self._today, round_.number))

    def _share(self) -> bool:
        address = self.context.address
        link = link_to(address, {"today": True}) if address else say("Open Today in Nim to play.")
        return self.context.host.share(result(self._today, self.rounds, self._streak, link))

    @property
    def spoken(self) -> Sequence[str]:
        return self._note, in_a_row(self._streak) if self._streak else ""

    def arrange(self) -> None:
        if self.context.today != self._today:
            self.go(ToToday())
        page = self.frame.page
        whole = self.pane.holding(page, 760 if self.frame.is_tall else 0)
        doors, self._calendar = (
            cut_top(whole, 0.58 * whole.h)
            if self.frame.is_tall
            else cut_right(whole, 0.42 * whole.w)
        )
        self.pane.widgets = [*self._doors, *self._turners]
        for door, cell in zip(self._doors, grid(doors, 3, 1), strict=True):
            door.rect = cell
        self._heading, _ = cut_top(self._calendar.inflate(-16, -16), FINGER)
        self._turners[0].rect = cut_left(self._heading, FINGER)[0]
        self._turners[1].rect = cut_right(self._heading, FINGER)[1]
        self._turners[1].enabled = self._month < self._today.replace(day=1)
        self._between = self.place_bar(self._bar, self._main)

    def draw(self, canvas: Canvas) -> None:
        title, head = self.draw_title(canvas, say("Today")), self.frame.head
        if self._streak:
            room = head.right - title.right - GAP
            canvas.text(in_a_row(self._streak), head.midright, theme.TITLE, theme.GOLD, RIGHT, room)
        with self.pane.clipping(canvas):
            self._draw_calendar(canvas)
        if self._note:
            canvas.fit(self._note, self._between, theme.LEAD, theme.GOOD)
        super().draw(canvas)

    def _draw_calendar(self, canvas: Canvas) -> None:
        canvas.glass(self._calendar, theme.EDGE, radius=20)
        month = say("{month} {year}", month=MONTHS[self._month.month - 1], year=self._month.year)
        canvas.text(month, self._heading.center, theme.LEAD, align=CENTRE)
        first, days = monthrange(self._month.year, self._month.month)
        weeks = cut_top(self._calendar.inflate(-16, -16), FINGER, gap=6)[1]
        cells = grid(weeks, first + days, 7, gap=4)
        won = [n for n in range(1, days + 1) if self._month.replace(day=n).isoformat() in self._won]
        with canvas.picture(say("Days with a win: {days}", days=sizes(won) or "–"), weeks):
            for number, cell in enumerate(cells[first:], 1):
                self._draw_day(canvas, self._month.replace(day=number), cell)

    def _draw_day(self, canvas: Canvas, day: date, cell: FRect) -> None:
        solved = self._won[day.isoformat()]
        canvas.box(
            cell,
            theme.SELECTION if solved else theme.LANE,
            theme.CYAN if day == self._today else None,
            radius=8,
            line=2,
        )
        if is_whole := solved == len(TITLES):
            canvas.star(cell.center, min(cell.size) * 1.1, earned=True)
        for dot in range(solved * (not is_whole)):
            canvas.dot(cell.move(12 * dot - 6 * (solved - 1), -7).midbottom, 9, theme.GOLD)
        ink = theme.NIGHT if is_whole else theme.TEXT if day <= self._today else theme.DISABLED
        canvas.text(
            str(day.day),
            cell.move(0, 2 * is_whole).center,
            theme.SMALL if is_whole else theme.STRONG,
            ink,
            CENTRE,
        )
