"""Endless: the two doors, the mode of a round, and the end of a run."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from nimgame.arcade.endless import Round, Run
from nimgame.arcade.ladder import HEARTS
from nimgame.arcade.tricks import Trick
from nimgame.engine.wording import say, say_counted
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.paint.geometry import FINGER, GAP, around, cut_bottom, grid, stacked
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.play import Play
from nimgame.gui.scenes.rounds import RoundMode
from nimgame.gui.scenes.tricks import Podium, tricks_button
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import Exit, ToArcade, ToCracked, ToEndless, ToIntro, ToReplay
from nimgame.gui.table.signs import PRIZE_COLOURS, PRIZES, RoundSign
from nimgame.gui.table.trick_picture import draw_rule, ending_of, rule_of_trick
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.door import Door
from nimgame.storage.rounds import SavedRun, best_run, collection


@opens(ToEndless)
def endless_scene(context: Context, route: ToEndless) -> Scene:
    """The scene at which the player's run stands."""
    saved = SavedRun.of_endless(context.store, context.player, route.seed, route.restarts)
    run, here = Run(saved.seed, saved.rounds()), ToEndless(route.seed)
    if not run.open_round:
        return Doors(context, saved, run, here)
    if not run.hearts:
        return RunOver(context, saved, run, here)
    return Play(EndlessMode(context, saved, run, run.open_round, here))


def _sign(run: Run) -> RoundSign:
    return RoundSign(say("Round {number}", number=run.score[0] + 1), run.hearts)


class EndlessMode(RoundMode):
    """A round of a run, in which a loss costs a heart."""

    def __init__(
        self, context: Context, saved: SavedRun, run: Run, round_: Round, here: ToEndless
    ) -> None:
        self._run = run
        super().__init__(context, saved, round_, here, here)

    def sign(self, round_: Round) -> RoundSign:
        return _sign(self._run._replace(rounds=[*self._run.rounds[:-1], round_]))

    def prize(self) -> str:
        return _prize(self._run) * self.round.is_harder

    def exits(self) -> list[Exit]:
        return [Exit(say("Main menu"), ToIntro())]


def _prize(run: Run) -> str:
    """The harder door always wins a star, but a heart is the better news."""
    return "heart" if run.hearts < HEARTS else "star"


class TrickDoor(Door):
    """A door with a trick's robot, and its rule in words and as a picture."""

    def __init__(self, trick: Trick, action: Callable[[], object], hotkey: int | None) -> None:
        super().__init__(rule_of_trick(trick), trick.robot, action, hotkey)
        self._trick, self.prize = trick, ""

    @property
    def words_height(self) -> float:
        return min(230, 0.64 * self.rect.h)

    def draw_words(self, canvas: Canvas, area: FRect) -> None:
        trick, area = self._trick, area.inflate(0, min(0, 250 - area.h))
        rule, picture, ending, detail = stacked(area, 54, area.h - 124, 34, 36, gap=0)
        canvas.fit(self.label, rule, theme.Type("Bold", 28))
        draw_rule(canvas, picture, trick)
        lines = (
            (ending_of(trick), ending, PRIZE_COLOURS[trick.last_wins], PRIZES[trick.last_wins]),
            (self.detail, detail, self.colour, self.prize),
        )
        for words, line, colour, prop in lines:
            room = line.inflate(-44 * bool(prop), 0).move(22 * bool(prop), 0)
            at = canvas.text(words, room.center, theme.STRONG, colour, CENTRE, room.w)
            if prop == "star":
                canvas.star(at.move(-22, 0).midleft, 32, earned=True)
            elif prop:
                canvas.prop(prop, at.move(-22, 0).midleft, 42)


def _draw_path(canvas: Canvas, area: FRect, run: Run, best: int) -> None:
    """Draw rounds as beads: a star for a harder one, and a cup on the one that beats the best."""
    ahead = min(max(3, best + 1 - len(run.rounds)), int(area.w // 56) - 1) * bool(run.hearts)
    numbers = range(len(run.rounds) + ahead)[-int(area.w // 56) :]
    row = around(area.center, 56 * len(numbers), area.h)
    for number, cell in zip(numbers, grid(row, len(numbers), len(numbers), 0), strict=True):
        round_ = run.rounds[number] if number < len(run.rounds) else None
        at, ink = cell.center, theme.NIGHT
        if not round_:
            ink = theme.WHITE if number == len(run.rounds) else theme.DISABLED
            canvas.rings([at], 44, ink, 4 if number == len(run.rounds) else 2)
        elif round_.is_won and round_.is_harder:
            canvas.star(cell.move(0, -3).center, 60, earned=True)
        else:
            canvas.dot(at, 44, theme.GOOD if round_.is_won else theme.BAD)
        with canvas.picture("", cell):
            canvas.text(str(number + 1), at, theme.STRONG, ink, CENTRE)
        if number == best > 0 and not (round_ and round_.is_won):
            canvas.prop("trophy", cell.move(18, -18).center, 38)


class Doors(Scene):
    """Offers the two rounds that may come next."""

    scenery = None

    def __init__(self, context: Context, saved: SavedRun, run: Run, here: ToEndless) -> None:
        super().__init__(context)
        self._saved, self.run, self.here, self._seed = saved, run, here, here.seed
        # With a seed, a class must get the same doors, whatever each pupil has cracked.
        cracked = collection(self.store, context.player)
        self.offered = run.doors(cracked if here.seed is None else ())
        self._doors = [
            TrickDoor(round_.trick, partial(self._enter, round_, here), key)
            for round_, key in zip(self.offered, (pygame.K_1, pygame.K_2), strict=True)
        ]
        self._best, _ = best_run(context.store, context.player, other_than=saved.run)
        easier, harder = self._doors
        is_known = self.offered[0].trick in cracked
        easier.detail = say("Cracked before") if is_known else say("A new trick")
        harder.colour, harder.prize = theme.AMBER, _prize(run)
        harder.detail = (
            say("Harder. Wins a star") if run.hearts == HEARTS else say("Harder. Wins back a heart")
        )
        self._bar = [self.back_to(ToArcade()), tricks_button(self, context.player, here)]
        self._bar += [Button(say("New run"), self._ask_to_restart, icon="again")] * bool(run.rounds)
        self.widgets = [*self._doors, *self._bar]

    def _enter(self, round_: Round, here: ToEndless) -> None:
        self.store.database.reload()
        # Another window may have gone through a door already.
        if self._saved.rounds() == self.run.rounds:
            self._saved.keep(round_, round_.deal(self.run.seed))
        self.go(here)

    def _ask_to_restart(self) -> None:
        restart = partial(self.go, ToEndless(self._seed, restarts=True))
        buttons = [
            MainButton(say("Keep playing"), self.dismiss, pygame.K_ESCAPE, "play"),
            Button(say("New run"), restart, icon="again"),
        ]
        self.ask_with(say("End this run?"), say("Your tricks and your best run stay."), buttons)

    @property
    def spoken(self) -> Sequence[str]:
        return say("Which way?"), *(
            line for door in self._doors for line in (door.label, door.detail)
        )

    def arrange(self) -> None:
        frame = self.frame
        self._path, area = self.place_bar(self._bar), frame.page
        if not frame.is_tight:
            area, self._path = cut_bottom(area, FINGER, gap=10)
        area = around(area.center, min(area.w, 900), min(area.h, 760 if frame.is_tall else 520))
        cells = grid(area, 2, 1 if frame.is_tall else 2, GAP if frame.is_tight else 40)
        for door, cell in zip(self._doors, cells, strict=True):
            door.rect = cell

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, say("Which way?"))
        _sign(self.run).draw(canvas, self.frame.head.midright)
        _draw_path(canvas, self._path, self.run, self._best)
        super().draw(canvas)


class RunOver(Podium):
    """How far a run has come. The trick that ended it can be tried again, or given up and shown."""

    def __init__(self, context: Context, saved: SavedRun, run: Run, here: ToEndless) -> None:
        trick, best = (
            run.rounds[-1].trick,
            best_run(context.store, context.player, other_than=saved.run),
        )
        super().__init__(context, trick.robot, has_won=False, is_news=False)
        self.run, self.here = run, here
        self._score = say_counted(run.score[0], "{count} round won", "{count} rounds won")
        self._note = say("That is your best run!") if run.score > best else ""
        if best[0] and not self._note:
            self._note = say("Your best: {rounds}", rounds=best[0])
        restart = partial(self.go, ToEndless(here.seed, restarts=True))
        self._again = self.default = MainButton(say("New run"), restart, icon="again")
        practise = partial(self.go, ToReplay(trick.name, here))
        reveal = Button(
            say("The trick"),
            partial(self.go, ToCracked(trick.name, here, is_news=False)),
            icon="eye",
        )
        self._bar = [
            self.back_to(ToArcade()),
            Button(say("Keep trying"), practise, pygame.K_k, "play"),
            *[reveal] * (not self.settings.classroom),
        ]
        self.widgets = [self._again, *self._bar]

    @property
    def spoken(self) -> Sequence[str]:
        return say("Out of hearts."), self._score, self._note

    def arrange(self) -> None:
        super().arrange()
        self.place_bar(self._bar, [self._again])

    def draw(self, canvas: Canvas) -> None:
        area = self.draw_panel(canvas, say("Out of hearts."), theme.AMBER)
        area = area.inflate(0, min(0, 380 - area.h))
        score, path, note = grid(area, 3, 1, gap=0)
        canvas.fit(self._score, score, theme.HERO, theme.GOLD)
        _draw_path(canvas, path, self.run, best=0)
        canvas.fit(self._note, note, theme.LEAD, theme.GOOD)
        super().draw(canvas)
