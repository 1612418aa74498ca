"""The Setup scene."""

import pygame
from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, Scene
from nimgame.gui.scenes.routes import ToIntro, ToPlay
from nimgame.gui.scenes.setup.cards import GameCards
from nimgame.gui.scenes.setup.draft import CARDS, Draft
from nimgame.gui.scenes.setup.form import Form
from nimgame.gui.scenes.setup.rows import BoardRows, PlayerRows
from nimgame.gui.settings import Settings
from nimgame.gui.sound import Speaker
from nimgame.gui.widgets.base import Binding, attribute
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.field import Field
from nimgame.match.match import Match
from nimgame.match.presets import CUSTOM
from nimgame.match.setup import Setup


class SetupScene(Scene):
    """Shows a draft, and starts a new series from it once nothing in it is bad."""

    def __init__(self, settings: Settings, speaker: Speaker, setup: Setup) -> None:
        super().__init__(settings, speaker)
        self._draft = draft = Draft(setup)
        self._last_good = setup
        self._cards = GameCards(
            Binding(lambda: draft.card, draft.change_card),
            {name: preset.title for name, preset in CARDS.items()},
        )
        self._players = PlayerRows(draft)
        self._seed = Field(attribute(draft, "seed"), "Leave empty for a new deal")
        self._boards: dict[str, BoardRows] = {}
        self._back = Button("Back", lambda: self.go(ToIntro(self._last_good)), pygame.K_ESCAPE)
        self._start = MainButton("Start", lambda: self.go(ToPlay(Match(self._last_good))))
        self.default = self._start
        self.forms: list[Form] = []

    def arrange(self) -> None:
        draft, stage = self._draft, self.stage
        setup, problems = draft.read()
        self._start.enabled = not problems
        if not problems:
            self._last_good = setup
        if draft.card not in self._boards:
            self._boards[draft.card] = BoardRows(draft.board, self._seed, draft.card == CUSTOM.name)

        left, width = stage.left + MARGIN, stage.width - 2 * MARGIN
        self._cards.rect = FRect(left, stage.top + 72, width, 154 + (stage.height - 720) / 5)
        top = self._cards.rect.bottom + GAP
        players = FRect(left, top, (width - GAP) * 0.48, stage.bottom - BAR_HEIGHT + 4 - top)
        board = FRect(players.right + GAP, top, width - GAP - players.width, players.height)
        bad_rule = any(kind == "number" for kind, _ in problems)
        sentence = (
            ""
            if bad_rule
            else setup.rule.sentence(max(len(setup.piles), draft.board.pile_count) > 1)
        )
        self.forms = [
            Form("Players", "", self._players.rows(setup, problems), players),
            Form("Board", sentence, self._boards[draft.card].rows(setup, problems), board),
        ]
        self.place_bar([(self._back, 124)])
        self.place_main(self._start, stage.right - MARGIN)
        fields = [widget for form in self.forms for row in form.rows for widget in row.widgets]
        self.widgets = [self._cards, *fields, self._start, self._back]

    def draw(self, canvas: Canvas) -> None:
        canvas.text("New game", (self.stage.left + MARGIN, self.stage.top + 38), theme.TITLE)
        for form in self.forms:
            form.draw(canvas)
        if not self._start.enabled:
            at = self._start.rect.left - GAP, self._start.rect.centery
            canvas.text("Correct the marked value to start", at, theme.SMALL, theme.QUIET, RIGHT)
        super().draw(canvas)
