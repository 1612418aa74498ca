"""The form that changes the machine's game and its training."""

from functools import partial

import pygame
from pygame import FRect

from nimgame.arcade.beads import MOST_AMOUNTS, PILES, REWARDS, rule_taking
from nimgame.arcade.training import Trainee
from nimgame.engine.position import Position, rule_of
from nimgame.engine.reading import BadValue
from nimgame.engine.rules.base import LARGEST_PILE
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.base import BAR_HEIGHT, MARGIN, Scene
from nimgame.gui.scenes.name_box import NameBox
from nimgame.gui.scenes.routes import ToMachine
from nimgame.gui.scenes.setup.form import Form, Row
from nimgame.gui.scenes.setup.rows import ENDINGS
from nimgame.gui.widgets.base import Widget, attribute, item
from nimgame.gui.widgets.button import Button, MainButton, Tick
from nimgame.gui.widgets.choice import Choice, Counter
from nimgame.gui.widgets.field import Field
from nimgame.match.setup import read_seed
from nimgame.players import PLAYERS
from nimgame.storage.machines import find_machine, keep_machine, latest_machine

_WIDTHS = {"Marbles": 346, "Seed": 346}
_REWARDS = {
    it: say("Win: +{added}, lose: −1" if it.punishes else "Win: +{added}, lose: 0", added=it.added)
    for it in REWARDS
}


class MachineSetup(Scene):
    """Each game has a machine of its own, so no change loses what has been learned."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        trainee = self._shown = latest_machine(self.store, context.name)
        start, amounts = trainee.start, rule_of(trainee.start).takes(LARGEST_PILE, None)
        self._ticks = [it + 1 in amounts for it in range(MOST_AMOUNTS)]
        self.pile, self.last_wins, self.seed = start.piles[0], start.last_wins, str(trainee.seed)
        self.partner, self.reward = trainee.partner, trainee.machine.reward
        self._name_box, self._seed = NameBox(context), Field(attribute(self, "seed"), "Any")
        partners = {None: "Itself"} | {it: it.label for it in PLAYERS.values() if not it.is_human}
        self._rows: dict[str, list[Widget]] = {
            "You may take": [
                Tick(str(it + 1), item(self._ticks, it)) for it in range(MOST_AMOUNTS)
            ],
            "Marbles": [Counter(attribute(self, "pile"), {it: str(it) for it in PILES})],
            "Last marble": [Choice(attribute(self, "last_wins"), ENDINGS)],
            "It trains with": [Choice(attribute(self, "partner"), partners)],
            "Its beads": [Choice(attribute(self, "reward"), _REWARDS)],
            "Seed": [self._seed],
        }
        self._cancel = Button("Cancel", partial(self.go, ToMachine()), pygame.K_ESCAPE)
        self._done = self.default = MainButton("Done", self._apply)

    @property
    def _amounts(self) -> list[int]:
        return [index + 1 for index, is_ticked in enumerate(self._ticks) if is_ticked]

    def _apply(self) -> None:
        self._name_box.remember()
        start = Position([self.pile], rule_taking(self._amounts).text, self.last_wins)
        name, seed = self._name_box.name, read_seed(self.seed)
        found, shown = find_machine(self.store, name, start), self._shown
        trainee = found or Trainee(start, seed)
        # Another player's machine, or another game's, keeps whatever was not changed here.
        if not found or self.partner != shown.partner:
            trainee.partner = self.partner
        if not found or self.reward != shown.machine.reward:
            trainee.machine.reward = self.reward
        if found and seed != shown.seed:
            trainee.reseed(seed)
        keep_machine(self.store, name, trainee)
        self.go(ToMachine())

    def _problems(self) -> dict[str, str]:
        problems = {}
        if not self._amounts:
            problems["You may take"] = "Tick at least one number."
        elif self.pile < self._amounts[0]:
            problems["Marbles"] = "That is too few for a first move."
        try:
            read_seed(self.seed)
        except BadValue as error:
            problems["Seed"] = error.reason
        return problems

    def arrange(self) -> None:
        bounds, problems = self.bounds, self._problems()
        self._name_box.arrange(bounds)
        self._seed.bad, self._done.enabled = (
            "Seed" in problems,
            not (problems or self._name_box.bad),
        )
        rows = [
            Row(label, widgets, problems.get(label, ""), _WIDTHS.get(label))
            for label, widgets in self._rows.items()
        ]
        page = FRect(MARGIN, 72, bounds.w - 2 * MARGIN, bounds.h - 72 - BAR_HEIGHT)
        self.form = Form(rows, page.move(bounds.topleft))
        self.place_bar([(self._cancel, 124)])
        self.place_main(self._done, bounds.right - MARGIN)
        fields = [widget for row in rows for widget in row.widgets]
        self.widgets = [*fields, self._name_box, self._done, self._cancel]

    def draw(self, canvas: Canvas) -> None:
        canvas.text("The machine", (self.bounds.left + MARGIN, self.bounds.top + 38), theme.TITLE)
        self.form.draw(canvas)
        at = self.bounds.centerx - 90, self._done.rect.centery
        canvas.text("Each game keeps its own cups.", at, theme.LABEL, align=CENTRE)
        super().draw(canvas)
