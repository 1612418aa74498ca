"""The Setup scene."""

import pygame
from pygame import FRect

from nimgame.arcade.ladder import beaten_worlds
from nimgame.engine.errors import NimError
from nimgame.engine.sentences import rule_sentence
from nimgame.gui import clipboard, theme
from nimgame.gui.context import Context
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, Scene
from nimgame.gui.scenes.routes import ToIntro, ToPlay, to_match
from nimgame.gui.scenes.setup.draft import CARDS, Draft
from nimgame.gui.scenes.setup.faces import Faces
from nimgame.gui.scenes.setup.form import Form
from nimgame.gui.scenes.setup.game_cards import GameCards
from nimgame.gui.scenes.setup.rows import BoardRows, SeatRows
from nimgame.gui.widgets.base import Binding, Widget, attribute
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.borrowed import match_from
from nimgame.match.codes import read_code
from nimgame.match.match import Match
from nimgame.match.piles import WINDOW_MARBLES
from nimgame.match.presets import CUSTOM
from nimgame.match.setup import Setup
from nimgame.players import PLAYERS, SMART


class SetupScene(Scene):
    """Shows a draft, with what few need under More, and starts it once nothing in it is bad."""

    def __init__(self, context: Context, setup: Setup, series: Match | None) -> None:
        super().__init__(context)
        self._draft = draft = Draft(setup, self.settings.classroom)
        self._last_good, self._series = setup, series
        self._cards = GameCards(Binding(lambda: draft.card, draft.change_card), CARDS)
        players = dict.fromkeys((*PLAYERS.values(), *setup.players))
        faces = {(it, ""): "A friend" if it.is_human else it.label for it in players}
        beaten = beaten_worlds(self.store.arcade.stars(context.name))
        faces |= {(SMART, world.robot): world.name for world in beaten}
        faces.setdefault(draft.opponent, setup.robot.title())
        self._faces = Faces(attribute(draft, "opponent"), faces)
        self._seats = SeatRows(draft)
        self._boards: dict[str, BoardRows] = {}
        self._more = Button("More", self._turn_over, pygame.K_m)
        self._back = Button("Back", lambda: self.go(ToIntro(self._last_good)), pygame.K_ESCAPE)
        self._paste = Button("Paste a game", self._open_pasted)
        self._start = MainButton("Start", self._begin)
        self.default = self._start

    def _turn_over(self) -> None:
        self._more.lit ^= True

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
        is_custom = draft.card == CUSTOM.name
        if draft.card not in self._boards:
            self._boards[draft.card] = BoardRows(draft.board, is_custom)
        board, seats = self._boards[draft.card], self._seats
        page = FRect(
            bounds.left + MARGIN, bounds.top + 72, bounds.w - 2 * MARGIN, bounds.h - 72 - BAR_HEIGHT
        )
        choices: list[Widget]
        if self._more.lit:
            rows = [*board.more(setup, problems), *seats.more(setup, problems)]
            self.form, choices = Form(rows, page), []
        else:
            rows = [
                seats.names(setup, problems),
                board.marbles(setup, problems),
                seats.first(setup),
            ]
            self._cards.rect = page.move_to(height=page.h * 0.27)
            self._faces.rect = page.move_to(height=page.h * 0.245, top=self._cards.rect.bottom + 12)
            top = self._faces.rect.bottom + 12
            self.form, choices = (
                Form(rows, FRect(page.left, top, page.w, page.bottom - top)),
                [self._cards, self._faces],
            )
        self._more.label = "Done" if self._more.lit else "Make the rule" if is_custom else "More"
        bar = [(self._back, 124), (self._more, 180), *[(self._paste, 180)] * self._more.lit]
        self.place_bar(bar)
        self.place_main(self._start, bounds.right - MARGIN)
        fields = [widget for row in rows for widget in row.widgets]
        self.widgets = [*choices, *fields, self._start, *(button for button, _ in bar)]

    def draw(self, canvas: Canvas) -> None:
        bounds, (player, robot) = self.bounds, self._draft.opponent
        canvas.text("New game", (bounds.left + MARGIN, bounds.top + 38), theme.TITLE)
        setup, at = self._last_good, (bounds.right - MARGIN, bounds.top + 38)
        words = (
            player.blurb
            if not (self._more.lit or robot)
            else rule_sentence(setup.rule, len(setup.piles))
        )
        plate = FRect(0, 0, min(canvas.width(words, theme.LABEL) + 40, bounds.w - 300), 44)
        canvas.box(plate := plate.move_to(midright=at), theme.NIGHT, radius=22)
        canvas.text(words, plate.center, theme.LABEL, theme.TEXT, CENTRE, plate.w - 30)
        self.form.draw(canvas)
        if not (self._start.enabled or any(row.problem for row in self.form.rows)):
            words = (
                "Press Done, and mend the red box."
                if self._more.lit
                else "Mend the red part under More."
            )
            canvas.text(
                words, self._start.rect.move(-GAP, 0).midleft, theme.LABEL, theme.BAD, RIGHT, 400
            )
        super().draw(canvas)
