"""Make your own rule: tap the amounts and the ending, and then play or share it."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from nimgame.engine.sentences import rule_sentence
from nimgame.engine.wording import say
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.paint.geometry import around, grid, stacked
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.setup_form import ENDINGS
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToInvent, ToPlay, ToShare
from nimgame.gui.table.signs import PRIZES
from nimgame.gui.widgets.base import attribute
from nimgame.gui.widgets.button import Button, MainButton, Switch
from nimgame.gui.widgets.choice import Cards
from nimgame.match.match import Match
from nimgame.match.presets import OWN_RULE, rule_taking
from nimgame.match.setup import UNDECIDED, Setup, read_piles
from nimgame.school.links import options_of

_AMOUNTS, _MOST_AMOUNTS = range(1, 10), 6


class _Amount(Switch):
    """An amount as a numeral and as marbles, which are in colour while the rule has it."""

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        count, pitch = int(self.label), min(26, rect.w / 3.6, rect.h / 5.4)
        canvas.text(self.label, rect.move(0, 1.1 * pitch).midtop, theme.TITLE, colour, CENTRE)
        for n in range(count):
            across = n % 3 - (min(3, count - n // 3 * 3) - 1) / 2
            at = rect.centerx + across * pitch, rect.bottom - (0.7 + n // 3) * pitch
            if self.lit:
                canvas.marble(0, n, at, pitch - 3)
            else:
                canvas.dot(at, pitch - 7, theme.EDGE)


class _Endings(Cards[bool]):
    def _draw_label(self, canvas: Canvas, cell: FRect, value: bool) -> None:
        canvas.prop(PRIZES[value], cell.move(44, 0).midleft, 72)
        super()._draw_label(canvas, cell.inflate(-80, 0).move(36, 0), value)


@opens(ToInvent)
class Invent(Scene):
    """Nine amounts to switch on and off, and the two endings."""

    def __init__(self, context: Context, route: ToInvent) -> None:
        super().__init__(context)
        self._given, self.last_wins = route.setup, route.setup.last_wins
        self._chosen = {*route.setup.rule.takes(_AMOUNTS[-1], None)}
        self._amounts = [_Amount(str(n), partial(self._switch, n), ord(str(n))) for n in _AMOUNTS]
        self._ending = _Endings(attribute(self, "last_wins"), ENDINGS)
        self._ending.caption = say("Last move")
        self._route, self._back = route, self.back_to(route.back)
        self._share = Button(say("Share"), self._make_a_link, icon="share")
        self._play = self.default = MainButton(say("Play"), self._begin, icon="play")
        self.widgets = [*self._amounts, self._ending, self._play, self._share, self._back]

    def _switch(self, amount: int) -> None:
        if amount in self._chosen or len(self._chosen) < _MOST_AMOUNTS:
            self._chosen ^= {amount}
            self.sounds.play("select")

    def _setup(self) -> Setup:
        rule = rule_taking(self._chosen)
        piles = read_piles(rule.suggested_piles)
        return replace(self._given, rule=rule, piles=piles, last_wins=self.last_wins)

    def _begin(self) -> None:
        self.go(ToPlay(Match(self._setup())))

    def _make_a_link(self) -> None:
        setup = self._setup()
        # A link cannot ask who starts, nor hold a player's own program.
        first = "winnable" if setup.first == UNDECIDED else setup.first
        is_built_in = all(player.is_built_in for player in setup.players)
        players = setup.players if is_built_in else OWN_RULE.setup().players
        options = options_of(replace(setup, first=first, players=players))
        self.go(ToShare(OWN_RULE.title, options, replace(self._route, setup=setup)))

    @property
    def _sentence(self) -> str:
        if not self._chosen:
            return say("Pick how many a player may take.")
        return rule_sentence(rule_taking(self._chosen), 1)

    @property
    def spoken(self) -> list[str]:
        return [self._sentence, ENDINGS[self.last_wins]]

    def arrange(self) -> None:
        page, is_tall = self.frame.page, self.frame.is_tall
        self._play.enabled = self._share.enabled = bool(self._chosen)
        self.here = replace(self._route, setup=self._setup() if self._chosen else self._given)
        high = min(page.h - 230, 480 if is_tall else 170)
        self._panel = around(page.center, page.w, high + 230)
        inside = self._panel.inflate(-32, -24)
        self._words, amounts, self._last, self._ending.rect = stacked(
            inside, 54, high, 34, 82, gap=12
        )
        cells = grid(amounts, len(_AMOUNTS), 3 if is_tall else len(_AMOUNTS))
        for number, button, cell in zip(_AMOUNTS, self._amounts, cells, strict=True):
            button.rect, button.lit = cell, number in self._chosen
            button.enabled = button.lit or len(self._chosen) < _MOST_AMOUNTS
        self.place_bar([self._back, self._share], [self._play], most_in_a_row=2)

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, OWN_RULE.title)
        canvas.glass(self._panel, theme.EDGE)
        canvas.fit(self._sentence, self._words, theme.TITLE, theme.GOLD)
        canvas.fit(say("Last move"), self._last, theme.LABEL, theme.QUIET)
        super().draw(canvas)
