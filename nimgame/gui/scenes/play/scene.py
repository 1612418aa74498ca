"""The Play scene."""

import pygame
from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.scenes.base import MARGIN, SIDE_WIDTH
from nimgame.gui.scenes.copy_button import CopyButton
from nimgame.gui.scenes.note import Note
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.play.advisor import Advisor
from nimgame.gui.scenes.play.cards import Card
from nimgame.gui.scenes.play.flow import Phase
from nimgame.gui.scenes.play.side import Side
from nimgame.gui.scenes.play.table import Table
from nimgame.gui.scenes.routes import Quit, ToGameOver, ToIntro, ToSetup
from nimgame.gui.shared import Shared
from nimgame.gui.widgets.base import Key
from nimgame.gui.widgets.button import Button
from nimgame.match import narration
from nimgame.match.match import Match

_CARD_SIZE = 330, 76


class Play(Table):
    """A game going on. Variants override `footnote`, `own_note`, `exits`, `keep` and `finish`."""

    offers_extras = True
    """Whether there are buttons for hints, the coach and copying the game."""

    def __init__(self, shared: Shared, match: Match) -> None:
        super().__init__(shared)
        self._cards = Card(match, 0), Card(match, 1)
        self.lay(match, [card.pocket for card in self._cards])
        self.side = Side(match)
        helps = self.offers_extras and not self.settings.classroom
        self._advisor = Advisor(match, self.flow, self.settings) if helps else None
        self._menu, self._copy = Button("Menu", self._pause, pygame.K_ESCAPE), CopyButton(match)
        self._kept: object = None

    def footnote(self) -> str:
        """The small print in the corner."""
        return narration.series(self.match)

    def own_note(self) -> Note | None:
        """What the side panel says while there is no hint or coach."""
        return None

    def exits(self) -> list[Button]:
        """The pause menu's ways out."""
        match = self.match
        return [
            Button("Change setup", lambda: menus.leave(self, match, ToSetup(match.setup, match))),
            Button("Main menu", lambda: menus.leave(self, match, ToIntro(match.setup))),
        ]

    def keep(self) -> None:
        """Save the game, which has changed."""
        self.store.keep(self.match)

    def finish(self, winner: int) -> None:
        """The last move has been shown."""
        self.go(ToGameOver(self.match, winner))

    @property
    def title(self) -> str:
        return f"Nim: {self.flow.status}"

    def _pause(self) -> None:
        menus.pause(self, self.footnote(), self.exits())

    def ask_to_close(self) -> None:
        menus.leave(self, self.match, Quit())

    def refresh(self) -> None:
        match = self.match
        if not (self.dialog or self.next):
            if self.flow.phase is Phase.OVER and match.winner is not None:
                self.finish(match.winner)
            elif self.flow.phase is Phase.STOPPED:
                menus.stopped(self, match, self.flow.failure)
        super().refresh()
        if self._kept != (state := (match.moves, match.helped, match.is_undecided)):
            self._kept = state
            self.keep()

    def key(self, key: Key) -> None:
        if key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.side.log.key(key)
        else:
            super().key(key)

    def arrange(self) -> None:
        stage, column = self.stage, self.column
        self._cards[0].rect = FRect((stage.left + MARGIN, stage.top + 20), _CARD_SIZE)
        self._cards[1].rect = self._cards[0].rect.move_to(right=column.right)
        copy = [(self._copy, 120)] if self.offers_extras else []
        self.widgets = self.arrange_table([(self._menu, 124), *self.controls.left, *copy])
        note = self.own_note()
        if advisor := self._advisor:
            width = (SIDE_WIDTH + 12) / len(advisor.buttons) - 12
            self.place_bar([(button, width) for button in advisor.buttons], left=column.left)
            self.widgets += advisor.buttons
            advisor.bring_up_to_date()
            note = advisor.note(otherwise=note)
        self.side.arrange(column, note, steady=self.settings.coach)
        if self.side.log.enabled:
            self.widgets.append(self.side.log)

    def draw(self, canvas: Canvas) -> None:
        stage = self.stage
        self.draw_table(canvas, stage.centerx, stage.width - 2 * (MARGIN + _CARD_SIZE[0] + 16))
        for card in self._cards:
            card.draw(canvas, self.board.motion)
        at = stage.right - MARGIN, stage.bottom - (14 if self._advisor else 52)
        canvas.text(self.footnote(), at, theme.CAPTION, theme.QUIET, RIGHT, SIDE_WIDTH)
        self.side.draw(canvas)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        super().draw_moving(canvas)
        for card in self._cards:
            card.draw_count(canvas, self.board.motion)
