"""The Setup scene."""

import pygame
from pygame import FRect

from nimgame.engine.errors import NimError
from nimgame.engine.sentences import ending_sentence, rule_sentence
from nimgame.gui import clipboard, theme
from nimgame.gui.context import Context
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.scenes.avatar import draw_avatar
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, Scene
from nimgame.gui.scenes.game_cards import GameCards
from nimgame.gui.scenes.routes import ToIntro, ToPlay, to_match
from nimgame.gui.scenes.setup.draft import CARDS, Draft
from nimgame.gui.scenes.setup.form import Form
from nimgame.gui.scenes.setup.rows import BoardRows, PlayerRows
from nimgame.gui.widgets.base import Binding, attribute
from nimgame.gui.widgets.button import Button, MainButton, Tick
from nimgame.gui.widgets.field import Field
from nimgame.match.borrowed import match_from
from nimgame.match.codes import read_code
from nimgame.match.match import Match
from nimgame.match.piles import WINDOW_MARBLES
from nimgame.match.presets import CUSTOM
from nimgame.match.setup import Setup


class SetupScene(Scene):
    """Shows a draft, and starts a game from it once nothing in it is bad."""

    def __init__(self, context: Context, setup: Setup, series: Match | None) -> None:
        super().__init__(context)
        self._draft = draft = Draft(setup, self.settings.classroom)
        self._last_good, self._series = setup, series
        self._cards = GameCards(Binding(lambda: draft.card, draft.change_card), CARDS)
        self._players = PlayerRows(draft)
        self._seed = Field(attribute(draft, "seed"), "Empty for a new deal")
        self._deals = Tick("Same deals", attribute(draft, "same_deals"))
        self._boards: dict[str, BoardRows] = {}
        self._back = Button("Back", lambda: self.go(ToIntro(self._last_good)), pygame.K_ESCAPE)
        self._paste = Button("Paste a game", self._open_pasted)
        self._start = MainButton("Start", self._begin)
        self.default = self._start
        self.forms: list[Form] = []

    def _begin(self) -> None:
        self.store.remember_setup(self._last_good)
        if self._series and self._series.setup == self._last_good:
            self._series.next_game()
            self.go(ToPlay(self._series))
        else:
            self.go(ToPlay(Match(self._last_good)))

    def _open_pasted(self) -> None:
        try:
            played = read_code(clipboard.pasted(), WINDOW_MARBLES)
        except NimError as error:
            self.tell("That is not a game", f"{error}.")
        else:
            self.go(to_match(match_from(played, self._last_good)))

    def key(self, key: Key) -> None:
        if key.code == pygame.K_v and key.command and not (self.focus and self.focus.takes_text):
            self._open_pasted()
        else:
            super().key(key)

    def arrange(self) -> None:
        draft, bounds = self._draft, self.bounds
        setup, problems = draft.read()
        self._start.enabled = not problems
        if not problems:
            self._last_good = setup
        if draft.card not in self._boards:
            self._boards[draft.card] = BoardRows(
                draft.board, self._seed, self._deals, draft.card == CUSTOM.name
            )

        left, width = bounds.left + MARGIN, bounds.width - 2 * MARGIN
        self._cards.place(bounds)
        top = self._cards.rect.bottom + GAP
        players = FRect(left, top, (width - GAP) * 0.48, bounds.bottom - BAR_HEIGHT - top)
        board = FRect(players.right + GAP, top, width - GAP - players.width, players.height)
        self.forms = [
            Form("Players", self._players.rows(setup, problems), players),
            Form("Board", self._boards[draft.card].rows(setup, problems), board),
        ]
        self.place_bar([(self._back, 124), (self._paste, 160)])
        self.place_main(self._start, bounds.right - MARGIN)
        fields = [widget for form in self.forms for row in form.rows for widget in row.widgets]
        self.widgets = [self._cards, *fields, self._start, self._back, self._paste]

    def draw(self, canvas: Canvas) -> None:
        canvas.text("New game", (self.bounds.left + MARGIN, self.bounds.top + 38), theme.TITLE)
        for form in self.forms:
            form.draw(canvas)
        self._draw_players(canvas, self.forms[0])
        if self._start.enabled:
            self._draw_rules(canvas, self.forms[1])
        else:
            at = self._start.rect.left - GAP, self._start.rect.centery
            canvas.text("Correct the marked value to start", at, theme.SMALL, theme.QUIET, RIGHT)
        super().draw(canvas)

    def _draw_players(self, canvas: Canvas, form: Form) -> None:
        """The face of each computer, and how it plays."""
        seated = list(enumerate(self._draft.players))
        shown = [(seat, player) for seat, player in seated if not player.is_human] or seated[:1]
        for line, (seat, player) in enumerate(shown):
            if footer := form.footer:
                height = (footer.height - 8) / len(shown)
                y = footer.top + 4 + (line + 0.5) * height
                draw_avatar(canvas, player, seat, (footer.left + 50, y), min(68, height - 2))
                canvas.text(player.blurb, (footer.left + 98, y), theme.NOTE, room=footer.w - 110)

    def _draw_rules(self, canvas: Canvas, form: Form) -> None:
        """The game in words: in the footer or, in a full form, beside the heading."""
        setup = self._last_good
        rule, ending = (
            rule_sentence(setup.rule, len(setup.piles)),
            ending_sentence(setup.rule, setup.last_wins),
        )
        if form.footer:
            x, y = form.footer.center
            canvas.text(rule, (x, y - 15), theme.STRONG, theme.TEXT, CENTRE, form.footer.w - 24)
            canvas.text(ending, (x, y + 16), theme.SMALL, theme.AMBER, CENTRE)
        else:
            at = form.rect.right - 22, form.rect.top + 28
            canvas.text(rule, at, theme.SMALL, theme.TEXT, RIGHT, form.rect.width - 160)
