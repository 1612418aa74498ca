"""The Machine scene."""

from collections.abc import Callable
from math import inf

import pygame
from pygame import FRect

from nimgame.arcade.cast import PLAIN_ROBOT
from nimgame.arcade.training import MACHINE_SEAT, Trainee
from nimgame.coach.pictures import arrangement
from nimgame.engine.rules.base import Move
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.easing import Point
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.base import GAP
from nimgame.gui.scenes.machine.activities import (
    Activity,
    Duel,
    Marathon,
    Riddle,
    Sprint,
    StepByStep,
)
from nimgame.gui.scenes.machine.cups import CupRow
from nimgame.gui.scenes.machine.curve import Curve
from nimgame.gui.scenes.machine.slides import HAS_A_TRICK
from nimgame.gui.scenes.routes import ToIntro, ToMachineSetup
from nimgame.gui.scenes.table.cast import Cast
from nimgame.gui.scenes.table.controls import Row
from nimgame.gui.scenes.table.insight import Insight
from nimgame.gui.scenes.table.room import Room, board_on
from nimgame.gui.scenes.table.scene import BoardScene
from nimgame.gui.scenes.table.signs import Caption
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.choice import SIDEWAYS
from nimgame.gui.widgets.dialog import Dialog
from nimgame.match import narration
from nimgame.storage.machines import keep_machine, latest_machine

_CURVE_WIDTH, _FIGURE_WIDTH = 296, 160


class MachineScene(BoardScene):
    """The cups, above the curve, the pile and the machine itself."""

    largest_bounds = 1720, 1100

    def __init__(self, context: Context) -> None:
        super().__init__(context, Button("Back", lambda: self.go(ToIntro()), pygame.K_ESCAPE))
        self._name = name = context.name
        self.trainee = latest_machine(self.store, name)
        self.activity, self.curve = Activity(self.trainee), Curve(self.trainee)
        self._saved_games = self.trainee.games
        self.cups = CupRow(self.activity.slide, lambda cup: self.activity.pick(cup))
        self.cast = Cast({MACHINE_SEAT: PLAIN_ROBOT})
        self.lay(self.trainee.start)

        def starting(make: Callable[[Trainee], Activity]) -> Callable[[], None]:
            return lambda: self._begin(make(self.trainee))

        has_answer = not self.settings.classroom
        self._trick = Button("The trick", starting(lambda it: Riddle(it, has_answer)), pygame.K_t)
        self._change = Button("Change", lambda: self.go(ToMachineSetup()), pygame.K_c)
        self._forget = Button("Forget", self._ask_to_forget)
        self._trainers: Row = [
            (Button("Train 1", starting(StepByStep)), 112),
            (Button("Train 10", starting(Sprint)), 122),
            (Button("Train 1,000", starting(lambda it: Marathon(it, 1000))), 150),
            (Button("Train 100,000", starting(lambda it: Marathon(it, 100_000))), 176),
        ]
        self._play = MainButton("Play it", starting(lambda it: Duel(it, name, self._end_turn)))
        self._rest = Button("Stop", starting(Activity), pygame.K_s)

    def _end_turn(self) -> None:
        self.picker.start(None)

    def _begin(self, activity: Activity) -> None:
        self.activity = activity
        self._end_turn()

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            self.trainee = self.trainee.afresh()
            self._begin(Activity(self.trainee))
            self.show(None)

        buttons = [
            MainButton("Keep it", lambda: self.show(None), pygame.K_ESCAPE),
            Button("Forget it all", forget),
        ]
        note = "Each cup goes back to one bead of each kind."
        self.show(Dialog.of_buttons("Forget everything?", note, buttons))

    def take(self, move: Move) -> None:
        if isinstance(self.activity, Duel):
            self.activity.take(move)
        self._end_turn()

    def animate(self, seconds: float) -> bool:
        was_moving = self.cups.is_moving
        self.cups.advance(inf if self.settings.reduced_motion else seconds)
        if was_moving and not self.cups.is_moving:
            self.refresh()
        return super().animate(seconds) or was_moving

    def proceed(self, seconds: float) -> None:
        activity = self.activity
        before = activity.slide, activity.is_waiting, activity.is_done, self.picker.selection
        if not (self.cups.is_moving or activity.is_done):
            activity.proceed(seconds)
        if activity.is_choosing and not self.picker.selection:
            self.picker.start(activity.slide.position)
        if before != (activity.slide, activity.is_waiting, activity.is_done, self.picker.selection):
            self.refresh()

    def _catch_up(self) -> None:
        """Save what has been learned, and show the activity's slide."""
        trainee, slide = self.trainee, self.activity.slide
        if trainee.games != self._saved_games:
            self._saved_games = trainee.games
            keep_machine(self.store, self._name, trainee)
        # The curve waits for the beads.
        if self.curve.games != trainee.games and slide.cups == trainee.machine.cups:
            self.curve = Curve(trainee)
        if slide is not self.cups.slide:
            self.cups.show(slide)
            self.position, self.taken = slide.position, slide.taken
            self.cast.react(MACHINE_SEAT, slide.mood)
            if self.cups.is_moving:
                self.speaker.play({"won": "star_2", "lost": "refuse"}.get(slide.mood, "select"))

    def divide(self) -> Room:
        room = super().divide()
        whole = room.table.union(room.side)
        self.cups.rect = whole.move_to(height=whole.h * 0.53)
        below = whole.move_to(height=whole.h * 0.47 - 10).move_to(bottom=whole.bottom)
        self._curve_rect = below.move_to(width=_CURVE_WIDTH)
        side = below.move_to(width=_FIGURE_WIDTH).move_to(right=below.right)
        left = self._curve_rect.right + 10
        table = FRect(left, below.top, side.left - GAP - left, below.h)
        return room._replace(table=table, board=board_on(table), side=side)

    def arrange(self) -> None:
        self._catch_up()
        super().arrange()
        self.widgets.append(self.cups)

    def rows(self) -> tuple[Row, Row, Row]:
        activity = self.activity
        if activity.is_done:
            self._trick.lit = self.curve.chance >= HAS_A_TRICK
            left: Row = [(self._change, 120), (self._forget, 112), (self._trick, 140)]
            return left, self._trainers, [(self._play, _FIGURE_WIDTH)]
        self._rest.label = "Done" if isinstance(activity, Riddle) else "Stop"
        stop: Row = [(self._rest, _FIGURE_WIDTH)]
        if isinstance(activity, Duel):
            return activity.row(), self.taking.row(), stop
        # One click too many must not land on a long training, which would give the trick away.
        main: Row = [(button, _FIGURE_WIDTH) for button, _ in activity.row()]
        return (stop, [], main) if main else ([], [], stop)

    def only_skips(self, at: Point) -> bool:
        return super().only_skips(at) and not self.cups.rect.collidepoint(at)

    def key(self, key: Key) -> None:
        if not (key.code in SIDEWAYS and self.focus is self.cups and self.cups.key(key)):
            super().key(key)

    @property
    def is_waiting(self) -> bool:
        return self.activity.is_waiting and not self.cups.is_moving

    @property
    def insight(self) -> Insight:
        has_trays = self.activity.shows_trick and arrangement(self.start)
        return Insight.PICTURE if has_trays else Insight.NONE

    @property
    def title(self) -> str:
        activity = self.activity
        if isinstance(activity, Duel) and activity.is_waiting:
            return f"Nim: {narration.status(activity.match)}"
        return "Nim: The machine"

    def header(self) -> tuple[list[Caption], Caption]:
        return [], Caption("Your turn" if self.picker.selection else "", theme.CYAN)

    def own_caption(self) -> Caption:
        is_new = self.picker.selection and not self.taken
        return super().own_caption() if is_new else Caption(self.cups.slide.words, theme.GOLD)

    def draw(self, canvas: Canvas) -> None:
        self.curve.draw(canvas, self._curve_rect)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        super().draw_moving(canvas)
        self.cups.draw_moving(canvas)
