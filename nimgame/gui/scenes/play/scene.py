"""The Play scene: where its parts lie, and which of them gets each input."""

import pygame
from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.board.motion import Take
from nimgame.gui.board.picker import EDITING_KEYS
from nimgame.gui.board.selection import Selection
from nimgame.gui.easing import Point
from nimgame.gui.guard import ENTER
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, SIDE_WIDTH, Scene
from nimgame.gui.scenes.copy_button import CopyButton
from nimgame.gui.scenes.note import Note
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.play.advisor import Advisor
from nimgame.gui.scenes.play.caption import caption
from nimgame.gui.scenes.play.cards import Card
from nimgame.gui.scenes.play.controls import Playing, Watching
from nimgame.gui.scenes.play.flow import Flow, Phase
from nimgame.gui.scenes.play.side import Side
from nimgame.gui.scenes.routes import Quit, ToGameOver, ToIntro, ToSetup
from nimgame.gui.shared import Shared
from nimgame.gui.widgets.base import Key
from nimgame.gui.widgets.button import Button
from nimgame.match import narration
from nimgame.match.match import Match


class Play(Scene):
    """A game going on. Variants override `footnote`, `own_note`, `exits`, `keep` and `finish`."""

    largest_stage = 2400, 2000
    offers_extras = True
    """Whether there are buttons for hints, the coach and copying the game."""

    def __init__(self, shared: Shared, match: Match) -> None:
        super().__init__(shared)
        self.match, settings = match, self.settings
        self._kept: object = None
        self._cards = Card(match, 0), Card(match, 1)
        self.flow = flow = Flow(
            match, settings, self.speaker, [card.pocket for card in self._cards]
        )
        self.board, self._picker, self.side = flow.board, flow.picker, Side(match)
        self._watching = not (match.is_human(0) or match.is_human(1))
        self._controls = controls = Watching(flow) if self._watching else Playing(flow, match)
        helps = self.offers_extras and not settings.classroom
        self._advisor = Advisor(match, flow, settings) if helps else None
        menu = Button(
            "Menu", lambda: menus.pause(self, self.footnote(), self.exits()), pygame.K_ESCAPE
        )
        copy = [(CopyButton(match), 120)] if self.offers_extras else []
        self._left = [(menu, 124), *controls.left, *copy]
        others = [button for button, _ in (*self._left, *controls.beside_main)]
        self._buttons = [*others, controls.main, *(self._advisor.buttons if self._advisor else [])]
        self.default = controls.main if self._watching else self._picker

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

    def animate(self, seconds: float) -> bool:
        phase = self.flow.phase
        moved = self.flow.advance(seconds)
        if self.flow.phase is not phase:
            self.refresh()
        return moved

    def refresh(self) -> None:
        if not (self.dialog or self.next):
            if self.flow.phase is Phase.OVER and self.match.winner is not None:
                self.finish(self.match.winner)
            elif self.flow.phase is Phase.STOPPED:
                menus.stopped(self, self.match, self.flow.failure)
        super().refresh()
        if self._kept != (state := (self.match.moves, self.match.helped)):
            self._kept = state
            self.keep()

    def only_skips(self, at: Point) -> bool:
        if at == ENTER:
            on_button = self._watching or (self.keyboard and self.focus in self._buttons)
        else:
            on_button = any(it.enabled and it.rect.collidepoint(at) for it in self._buttons)
        waiting = self.flow.phase is Phase.CHOOSING or self.flow.paused
        return not (on_button or waiting)

    def skip(self) -> None:
        self.flow.skip()

    def right_click(self) -> None:
        self._picker.edit(Selection.clear)

    def key(self, key: Key) -> None:
        selection, in_log = self.board.selection, self.keyboard and self.focus is self.side.log
        if key.code == pygame.K_ESCAPE and selection and any(selection.move):
            self._picker.edit(Selection.clear)
        elif key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.side.log.key(key)
        elif key.code in EDITING_KEYS and not (self._watching or in_log):
            self._focus_board()
            self._picker.key(key)
        else:
            super().key(key)

    def type(self, text: str) -> None:
        if text.isdecimal() and not self._watching:
            # A number begun during an animation must not lose its first digit.
            while self.flow.phase in (Phase.ANIMATING, Phase.THINKING):
                self.flow.skip()
            self._focus_board()
            self._picker.type(text)

    def _focus_board(self) -> None:
        self.keyboard = True
        self.set_focus(self._picker)
        self.point(None)

    def ask_to_close(self) -> None:
        menus.leave(self, self.match, Quit())

    def arrange(self) -> None:
        stage, controls = self.stage, self._controls
        left, side = stage.left + MARGIN, stage.right - MARGIN - SIDE_WIDTH
        top, height = stage.top + 116, stage.height - 116 - BAR_HEIGHT
        self._cards[0].rect = FRect(left, stage.top + 20, 330, 76)
        self._cards[1].rect = FRect(stage.right - MARGIN - 330, stage.top + 20, 330, 76)
        self._picker.rect = FRect(left, top, side - GAP - left, height)
        self.board.place(self._picker.rect)
        self.place_bar(self._left)
        self.place_main(controls.main, side - GAP, width=252)
        width = sum(width + 12 for _, width in controls.beside_main)
        self.place_bar(controls.beside_main, left=controls.main.rect.left - width - 4)
        controls.bring_up_to_date()
        if advisor := self._advisor:
            width = (SIDE_WIDTH + 12) / len(advisor.buttons) - 12
            self.place_bar([(button, width) for button in advisor.buttons], left=side)
            advisor.bring_up_to_date()
        note = advisor.note(otherwise=self.own_note()) if advisor else self.own_note()
        self.side.arrange(FRect(side, top, SIDE_WIDTH, height), note)
        log = [self.side.log] if self.side.log.enabled else []
        self.widgets = [*([] if self._watching else [self._picker]), *self._buttons, *log]

    def draw(self, canvas: Canvas) -> None:
        match, stage, board = self.match, self.stage, self.board
        motion = board.motion
        board.draw_table(
            canvas, (motion.turn.before if isinstance(motion, Take) else match.position).piles
        )
        for card in self._cards:
            card.draw(canvas, motion)
        x, room = stage.centerx, self._cards[1].rect.left - self._cards[0].rect.right - 32
        canvas.text(
            match.setup.rule_sentence(), (x, stage.top + 44), theme.LEAD, theme.TEXT, CENTRE, room
        )
        canvas.text(
            match.setup.ending_sentence(),
            (x, stage.top + 75),
            theme.LABEL,
            theme.AMBER,
            CENTRE,
            room,
        )
        words = caption(match, board, self._picker.complaint, self.flow.paused)
        words.draw(canvas, board.rect.right - 26, board.rect.top, board.rect.width - 290)
        at = stage.right - MARGIN, stage.bottom - (14 if self._advisor else 52)
        canvas.text(self.footnote(), at, theme.CAPTION, theme.QUIET, RIGHT, SIDE_WIDTH)
        self.side.draw(canvas)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        board, motion = self.board, self.board.motion
        count = sum(self.match.position.piles) + (motion.in_air() if motion else 0)
        number = canvas.text(str(count), (board.rect.left + 26, board.rect.top + 44), theme.COUNT)
        noun = "marble" if count == 1 else "marbles"
        canvas.text(noun, (number.right + 10, number.centery + 8), theme.LABEL, theme.QUIET)
        board.draw_marbles(canvas)
        for card in self._cards:
            card.draw_count(canvas, motion)
