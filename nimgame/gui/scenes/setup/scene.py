"""The Setup scene."""

import pygame
from pygame import FRect

from nimgame.engine.errors import NimError
from nimgame.engine.sentences import rule_sentence
from nimgame.engine.wording import say, stopped
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.frame import cut_top
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.routes import ToIntro, ToPlay, to_match
from nimgame.gui.scenes.setup.draft import CARDS, Draft
from nimgame.gui.scenes.setup.faces import Faces
from nimgame.gui.scenes.setup.form import Form
from nimgame.gui.scenes.setup.game_cards import GameCards
from nimgame.gui.scenes.setup.rows import BoardRows, SeatRows
from nimgame.gui.story import shown_name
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
    """Edits a draft, with the advanced options under More, and starts it once it is valid."""

    def __init__(self, context: Context, setup: Setup, series: Match | None) -> None:
        super().__init__(context)
        self._draft = draft = Draft(setup, self.settings.classroom)
        self._last_good, self._series = setup, series
        self._cards = GameCards(Binding(lambda: draft.card, draft.change_card), CARDS)
        players = dict.fromkeys((*PLAYERS.values(), *setup.players))
        faces = {(it, ""): say("A friend") if it.is_human else it.label for it in players}
        beaten = self.campaign.beaten_worlds(self.store.arcade.standing(context.name))
        for player, robot in *((SMART, world.robot) for world in beaten), draft.opponent:
            faces.setdefault((player, robot), shown_name(robot.title(), is_a_person=False))
        self._faces = Faces(attribute(draft, "opponent"), faces)
        self._seats = SeatRows(draft)
        self._boards: dict[str, BoardRows] = {}
        self._more = Button(say("More"), self._turn_over, pygame.K_m)
        self._back = Button(say("Back"), lambda: self.go(ToIntro(self._last_good)), pygame.K_ESCAPE)
        self._paste = Button(say("Paste a game"), lambda: self._open(context.host.pasted()))
        self._start = MainButton(say("Start"), self._begin)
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

    def _open(self, code: str) -> None:
        try:
            played = read_code(code, WINDOW_MARBLES)
        except NimError as error:
            self.tell(say("That is not a game"), stopped(error))
        else:
            self.go(to_match(match_from(played, self._last_good)))

    def paste(self, text: str) -> None:
        super().paste(text) if self.focus and self.focus.takes_text else self._open(text)

    def arrange(self) -> None:
        draft, page = self._draft, self.frame.page
        setup, problems = draft.read()
        self._start.enabled = not problems
        if not problems:
            self._last_good = setup
        is_custom = draft.card == CUSTOM.name
        if draft.card not in self._boards:
            self._boards[draft.card] = BoardRows(draft.board, is_custom)
        board, seats = self._boards[draft.card], self._seats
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
            self._cards.rect, rest = cut_top(page, page.h * 0.27, gap=12)
            self._faces.rect, rest = cut_top(rest, page.h * 0.245, gap=12)
            self.form, choices = Form(rows, rest), [self._cards, self._faces]
        self._more.label = (
            say("Done") if self._more.lit else say("Make the rule") if is_custom else say("More")
        )
        bar = [self._back, self._more, *[self._paste] * self._more.lit]
        self._note = self.place_bar(bar, [self._start])
        fields = [widget for row in rows for widget in row.widgets]
        self.widgets = [*choices, *fields, self._start, *bar]

    def draw(self, canvas: Canvas) -> None:
        head, setup, (player, robot) = self.frame.head, self._last_good, self._draft.opponent
        title = self.draw_title(canvas, say("New game"))
        words = (
            player.blurb
            if not (self._more.lit or robot)
            else rule_sentence(setup.rule, len(setup.piles))
        )
        plate = FRect(0, 0, min(canvas.width(words, theme.LABEL) + 40, head.w - title.w - 40), 44)
        canvas.box(plate := plate.move_to(midright=head.midright), theme.NIGHT, radius=22)
        canvas.text(words, plate.center, theme.LABEL, theme.TEXT, CENTRE, plate.w - 30)
        self.form.draw(canvas)
        if not (self._start.enabled or any(row.problem for row in self.form.rows)):
            words = (
                say("Press Done, and mend the red box.")
                if self._more.lit
                else say("Mend the red part under More.")
            )
            canvas.fit(words, self._note, theme.LABEL, theme.BAD, RIGHT)
        super().draw(canvas)
