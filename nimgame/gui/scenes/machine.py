"""The bead machine's scene, and the form that changes its game and its training."""

from collections.abc import Callable
from functools import partial
from math import inf

import pygame

from nimgame.arcade.characters import PLAIN_ROBOT
from nimgame.arcade.machine import (
    FRESH_BEADS,
    MACHINE_SEAT,
    MOST_AMOUNTS,
    PILES,
    REWARDS,
    Trainee,
)
from nimgame.coach.pictures import arrangement
from nimgame.engine.position import Position, rule_of
from nimgame.engine.reading import BadValue
from nimgame.engine.rules.base import LARGEST_PILE
from nimgame.engine.wording import say
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.geometry import Point, cut_bottom, cut_left, cut_right, cut_top
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.machine_activities import (
    HAS_A_TRICK,
    Activity,
    Duel,
    Marathon,
    Riddle,
    Sprint,
    StepByStep,
)
from nimgame.gui.scenes.machine_cups import CupRow, Curve
from nimgame.gui.scenes.setup_form import ENDINGS, Form, Row
from nimgame.gui.scenes.table_scene import TableScene
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToArcade, ToMachine, ToMachineSetup
from nimgame.gui.state.story import status, window_title
from nimgame.gui.table.cast import Cast
from nimgame.gui.table.coaching import Insight
from nimgame.gui.table.signs import Caption, Header, Room, room_in
from nimgame.gui.table.table import Display
from nimgame.gui.table.turns import can_take_back
from nimgame.gui.widgets.base import Widget, attribute, item
from nimgame.gui.widgets.button import Button, MainButton, Tick
from nimgame.gui.widgets.choice import SIDEWAYS, Choice, Counter
from nimgame.gui.widgets.field import Field
from nimgame.gui.widgets.input import Key
from nimgame.match.presets import rule_taking
from nimgame.match.setup import read_seed
from nimgame.players import PLAYERS
from nimgame.players.strategies import Turn
from nimgame.storage.machines import find_machine, keep_machine, latest_machine

_CURVE_WIDTH, _FIGURE_WIDTH, _SPACE = 296, 160, 8


@opens(ToMachine)
class MachineScene(TableScene):
    """The bead machine: its cups, its learning curve, and a table to play it on."""

    largest_bounds = 1720, 1100

    def __init__(self, context: Context, route: ToMachine) -> None:
        super().__init__(context)
        self.menu = self.back_to(ToArcade())
        name = self.store.players.label(context.player)
        self.trainee = latest_machine(self.store, context.player)
        self.activity, self.curve = Activity(self.trainee), Curve(self.trainee)
        self._saved_games = self.trainee.games
        self.cups = CupRow(self.activity.slide, lambda cup: self.activity.pick(cup))
        self.table.lay(self.trainee.start, cast=Cast({0: context.look, MACHINE_SEAT: PLAIN_ROBOT}))

        def starting(make: Callable[[Trainee], Activity]) -> Callable[[], None]:
            return lambda: self._begin(make(self.trainee))

        has_answer = not self.settings.classroom
        self._trick = Button(
            say("The trick"),
            starting(lambda trainee: Riddle(trainee, has_answer)),
            pygame.K_t,
            "why",
        )
        self._change = Button(
            say("Change"), lambda: self.go(ToMachineSetup()), pygame.K_c, "sliders"
        )
        self._forget = Button(say("Forget"), self._ask_to_forget, icon="bin")
        self._trainers: list[Button] = [
            Button(say("Train 1"), starting(StepByStep)),
            Button(say("Train 10"), starting(Sprint)),
            Button(say("Train 1,000"), starting(lambda trainee: Marathon(trainee, 1000))),
        ]
        self._play = MainButton(
            say("Play it"), starting(lambda trainee: Duel(trainee, name)), icon="play"
        )
        self._rest = Button(say("Stop"), starting(Activity), pygame.K_s)
        self._undo = Button(say("Undo"), self._take_back, pygame.K_u, "undo")
        self._rest.least_width = _FIGURE_WIDTH

    def _begin(self, activity: Activity) -> None:
        self.activity, self.turns = activity, None
        self.table.picker.start(None)
        if isinstance(activity, Duel):
            self.start_turns(activity.match)

    def _take_back(self) -> None:
        if self.turns and isinstance(self.activity, Duel):
            self.activity.take_back(self.turns.undo)

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            self.trainee = self.trainee.afresh()
            self._begin(Activity(self.trainee))
            self.dismiss()

        buttons = [
            MainButton(say("Keep it"), self.dismiss, pygame.K_ESCAPE),
            Button(say("Forget it all"), forget),
        ]
        note = say("Each cup goes back to how it began.")
        self.ask_with(say("Forget everything?"), note, buttons)

    def moved(self, turn: Turn) -> None:
        if isinstance(self.activity, Duel):
            self.activity.show_the_move()

    def animate(self, seconds: float) -> bool:
        was_moving = self.cups.is_moving
        self.cups.advance(inf if self.settings.reduced_motion else seconds)
        if was_moving and not self.cups.is_moving:
            self.refresh()
        return super().animate(seconds) or was_moving

    def may_proceed(self, seconds: float) -> bool:
        activity = self.activity
        before = activity.slide, activity.is_waiting, activity.is_done
        if not (self.cups.is_moving or activity.is_done):
            activity.proceed(seconds)
        if before != (activity.slide, activity.is_waiting, activity.is_done):
            self.refresh()
        return activity.is_waiting and not self.cups.is_moving

    def _catch_up(self) -> None:
        """Save what has been learned, and show the activity's slide."""
        trainee, slide = self.trainee, self.activity.slide
        if trainee.games != self._saved_games:
            self._saved_games = trainee.games
            keep_machine(self.store, self.context.player, trainee)
        # The curve waits for the beads.
        if self.curve.games != trainee.games and slide.cups == trainee.machine.cups:
            self.curve = Curve(trainee)
        if slide is not self.cups.slide:
            self.cups.show(slide)
            self.table.cast.react(MACHINE_SEAT, slide.mood)
            self.table.cast.react(0, "calm")
            if self.cups.is_moving:
                self.sounds.play({"won": "star_2", "lost": "refuse"}.get(slide.mood, "select"))

    def _room(self) -> Room:
        room = room_in(self.frame)
        whole = room.table.union(room.side).move_to(
            left=self.frame.page.left, width=self.frame.page.w
        )
        if self.frame.is_tall:
            upper, table = cut_bottom(whole, max(260, 0.38 * whole.h), _SPACE)
            self.cups.rect, middle = cut_bottom(upper, max(96, 0.26 * upper.h), _SPACE)
            self._curve_rect, side = cut_right(middle, 110, _SPACE)
        elif self.frame.is_short:
            self.cups.rect, right = cut_right(whole, 470, _SPACE)
            table, below = cut_bottom(right, 92, _SPACE)
            self._curve_rect, side = cut_right(below, 110, _SPACE)
        else:
            self.cups.rect, below = cut_top(whole, whole.h * 0.53, _SPACE)
            self._curve_rect, below = cut_left(below, _CURVE_WIDTH, _SPACE)
            table, side = cut_right(below, _FIGURE_WIDTH)
        if not self.frame.is_tight:
            near, table = cut_left(table, 100, _SPACE)
        return room._replace(
            side=side, figure=side, near=room.near if self.frame.is_tight else near
        ).with_table(table)

    def arrange(self) -> None:
        self._catch_up()
        table, is_choosing = self.table, self.table.picker.selection
        has_trays = self.activity.shows_trick and arrangement(table.start)
        slide, insight = self.cups.slide, Insight.PICTURE if has_trays else Insight.NONE
        table.show(self._room(), Display(slide.position, slide.taken, insight=insight))
        words = None if is_choosing and not slide.taken else Caption(slide.words, theme.GOLD)
        table.label(Header(Caption(say("Your turn") if is_choosing else "", theme.CYAN)), words)
        self.offer(*self._buttons())
        self.widgets.append(self.cups)

    def _buttons(self) -> tuple[list[Button], list[Button] | None, list[Button]]:
        activity = self.activity
        if activity.is_done:
            self._trick.lit = self.curve.chance >= HAS_A_TRICK
            left: list[Button] = [self._change, self._forget, self._trick]
            return left, self._trainers, [self._play]
        self._rest.label = say("Done") if isinstance(activity, Riddle) else say("Stop")
        stop: list[Button] = [self._rest]
        if isinstance(activity, Duel):
            # The machine has learned from a game as soon as it is over, so that stands.
            self._undo.enabled = can_take_back(activity.match) and activity.match.winner is None
            return [self._undo], None, stop
        # One click too many must not land on a long training, which would give the trick away.
        main: list[Button] = activity.row()
        return (stop, [], main) if main else ([], [], stop)

    def only_skips(self, at: Point) -> bool:
        return super().only_skips(at) and not self.cups.rect.collidepoint(at)

    def key(self, key: Key) -> None:
        if not (key.code in SIDEWAYS and self.focus is self.cups and self.cups.key(key)):
            super().key(key)

    def is_waiting(self) -> bool:
        is_settled = self.activity.is_waiting and not self.cups.is_moving
        return is_settled and (self.activity.is_done or super().is_waiting())

    @property
    def title(self) -> str:
        activity = self.activity
        if isinstance(activity, Duel) and self.is_waiting():
            return window_title(status(activity.match))
        return window_title(say("The machine"))

    def draw(self, canvas: Canvas) -> None:
        self.curve.draw(canvas, self._curve_rect)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        super().draw_moving(canvas)
        self.cups.draw_moving(canvas)


_REWARDS = {
    reward: say(
        say("Win: +{added}, lose: −1") if reward.punishes else say("Win: +{added}, lose: 0"),
        added=reward.added,
    )
    for reward in REWARDS
}


@opens(ToMachineSetup)
class MachineSetup(Scene):
    """The form for the machine's game and training. Each game keeps a machine of its own."""

    here, offers_players = ToMachineSetup(), True

    def __init__(self, context: Context, route: ToMachineSetup) -> None:
        super().__init__(context)
        trainee = self._shown = latest_machine(self.store, context.player)
        start = trainee.start
        amounts = rule_of(trainee.start).takes(LARGEST_PILE, None)
        self._ticks = [index + 1 in amounts for index in range(MOST_AMOUNTS)]
        self.pile = start.piles[0]
        self.last_wins = start.last_wins
        self.seed = str(trainee.seed)
        self.partner, self.reward = trainee.partner, trainee.machine.reward
        self._seed = Field(attribute(self, "seed"), say("Any"))
        partners = {None: say("Itself")} | {
            player: player.label for player in PLAYERS.values() if not player.is_human
        }
        self._takes: list[Widget] = [
            Tick(str(index + 1), item(self._ticks, index)) for index in range(MOST_AMOUNTS)
        ]
        self._pile = Counter(attribute(self, "pile"), {pile: str(pile) for pile in PILES})
        self._choices = [
            Row(say("Last marble"), [Choice(attribute(self, "last_wins"), ENDINGS)]),
            Row(say("It trains with"), [Choice(attribute(self, "partner"), partners)]),
            Row(say("Its beads"), [Choice(attribute(self, "reward"), _REWARDS)]),
        ]
        self._cancel = Button(say("Cancel"), partial(self.go, ToMachine()), pygame.K_ESCAPE)
        self._done = self.default = MainButton(say("Done"), self._apply)

    @property
    def _amounts(self) -> list[int]:
        return [index + 1 for index, is_ticked in enumerate(self._ticks) if is_ticked]

    def _apply(self) -> None:
        start = Position([self.pile], rule_taking(self._amounts).text, self.last_wins)
        player, seed = self.context.player, read_seed(self.seed)
        found, shown = find_machine(self.store, player, start), self._shown
        trainee = found or Trainee(start, seed, FRESH_BEADS)
        # Another game's machine keeps whatever was not changed here.
        if not found or self.partner != shown.partner:
            trainee.partner = self.partner
        if not found or self.reward != shown.machine.reward:
            trainee.machine.reward = self.reward
        if found and seed != shown.seed:
            trainee.reseed(seed)
        keep_machine(self.store, player, trainee)
        self.go(ToMachine())

    def _rows(self) -> list[Row]:
        amounts, bad_seed = self._amounts, ""
        try:
            read_seed(self.seed)
        except BadValue as error:
            bad_seed = error.reason
        self._seed.bad = bool(bad_seed)
        too_few = (
            say("That is too few for a first move.") if amounts and self.pile < amounts[0] else ""
        )
        return [
            Row(
                say("You may take"),
                self._takes,
                "" if amounts else say("Tick at least one number."),
            ),
            Row(say("Marbles"), [self._pile], too_few),
            *self._choices,
            Row(say("Seed"), [self._seed], bad_seed),
        ]

    def arrange(self) -> None:
        self.form = Form(rows := self._rows(), self.frame.page.w)
        self.form.place(self.pane.holding(self.frame.page, self.form.height))
        self._done.enabled = not any(row.problem for row in rows)
        self._note = self.place_bar([self._cancel], [self._done])
        self.pane.widgets = self.form.widgets
        self.widgets = [*self.form.widgets, self._done, self._cancel]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, say("The machine"))
        with self.pane.clipping(canvas):
            self.form.draw(canvas)
        canvas.fit(say("Each game keeps its own cups."), self._note, theme.LABEL)
        super().draw(canvas)
