"""The Play scene."""

from functools import partial
from math import inf

import pygame
from pygame import FRect

from nimgame.engine.rules.base import Move
from nimgame.gui import theme
from nimgame.gui.board.base import LastMove, View
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.scenes.base import MARGIN, SIDE_WIDTH
from nimgame.gui.scenes.board_scene import BoardScene
from nimgame.gui.scenes.copy_button import CopyButton
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.play.advisor import Advisor
from nimgame.gui.scenes.play.caption import caption, choosing
from nimgame.gui.scenes.play.cards import Card
from nimgame.gui.scenes.play.controls import Deciding, Taking, Watching
from nimgame.gui.scenes.play.mode import Farewell, Mode
from nimgame.gui.scenes.play.side import Side
from nimgame.gui.scenes.play.turns import Phase, TurnController
from nimgame.gui.scenes.routes import Quit, Route
from nimgame.gui.widgets.base import attribute
from nimgame.gui.widgets.button import Button
from nimgame.match import narration
from nimgame.players.strategies import Turn

_CARD_SIZE = 330, 76
_LIGHT, _LINGER, _ANNOUNCE = 0.35, 0.8, 1.15


class Play(BoardScene):
    """A game going on, in any mode."""

    def __init__(self, mode: Mode) -> None:
        super().__init__(mode.context)
        self.mode, self.match = mode, (match := mode.match)
        self.lay(match.deal.start)
        # Without the deal's animation, its announcement still needs time to be read.
        self.turns = TurnController(
            match, self, _ANNOUNCE * (self.settings.reduced_motion and not match.turns)
        )
        self._showing: Turn | None = None
        self._status = narration.status(match)
        self._cards, self.side = (Card(match, 0), Card(match, 1)), Side(match)
        helps = mode.offers_help and not self.settings.classroom
        self._advisor = Advisor(match, self.picker, self.settings, self._helped) if helps else None
        self._undo = Button("Undo", self._take_back, pygame.K_u)
        self._bar: list[tuple[Button, float]] = [
            (Button("Menu", self._pause, pygame.K_ESCAPE), 124)
        ]
        self._extras = [(CopyButton(match), 120)] if mode.offers_help else []
        if match.is_undecided:
            self.controls = Deciding(match.names[1], self._decide, lambda: self.is_waiting)
        elif not (match.is_human(0) or match.is_human(1)):
            self.controls = Watching(
                attribute(self.turns, "is_paused"), attribute(self, "pace"), self._step
            )
        mode.changed()

    def take(self, move: Move) -> None:
        self.turns.play(move)

    def moved(self, turn: Turn) -> None:
        """Save the move, and show it."""
        # The title waits for a computer's move to be shown, or it would invite a reply too soon.
        self._changed(turn, retitle=self.match.is_human(turn.seat))

    def finished(self, winner: int) -> None:
        """Go on as the mode says."""
        result = self.mode.result(winner)
        if isinstance(result, Farewell):
            self.speaker.play("win" if self.match.is_human(winner) else "loss")
            menus.farewell(self, *result, exit_label=next(iter(self.mode.exits())))
        else:
            self.go(result)

    def failed(self, reason: str) -> None:
        """Say why, and offer to reload the file."""
        menus.stopped(self, self.match, reason)

    def _changed(self, turn: Turn | None = None, retitle: bool = True) -> None:
        self._showing = turn
        self._status = narration.status(self.match) if retitle else self._status
        self.picker.start(None)
        self.mode.changed()

    def _helped(self) -> None:
        self.match.note_help()
        self.mode.changed()

    def _take_back(self) -> None:
        self.turns.undo()
        self._changed()

    def _decide(self, first: int) -> None:
        self.turns.decide(first)
        self.controls = Taking(self.picker)
        self._changed()
        self.proceed(0)

    def _step(self) -> None:
        """Pause two computers after one more move."""
        self.turns.is_paused = False
        self.skip()
        if self.turns.phase is Phase.THINKING:
            self.proceed(inf)
        self.turns.is_paused = True

    def proceed(self, seconds: float) -> None:
        before = self.turns.phase
        if before is Phase.SHOWING:
            self._showing, self._status = None, narration.status(self.match)
        self.turns.advance(seconds)
        if self.turns.phase is not before:
            if self.turns.phase is Phase.CHOOSING:
                self.picker.start(self.match.position)
                self.speaker.play("turn")
            self.refresh()

    @property
    def is_waiting(self) -> bool:
        return self.turns.phase in (Phase.CHOOSING, Phase.DECIDING) or self.turns.is_paused

    @property
    def title(self) -> str:
        return f"Nim: {self._status}"

    def _leave(self, route: Route) -> None:
        menus.leave(self, self.match, route) if self.mode.is_saved else self.go(route)

    def _pause(self) -> None:
        exits = [Button(label, partial(self._leave, it)) for label, it in self.mode.exits().items()]
        menus.pause(self, self.mode.footnote(), exits)

    def ask_to_close(self) -> None:
        self._leave(Quit())

    def view(self) -> View:
        match, last = self.match, None
        for turn in match.turns[-1:]:
            pause = 0.0 if match.is_human(turn.seat) else _LIGHT
            if self.settings.reduced_motion or any(turn.after.piles):
                lingers = turn.after.is_over() or (pause and self.settings.reduced_motion)
                pause = _LINGER if lingers else pause
            last = LastMove(
                turn.move, theme.SEAT_COLOURS[turn.seat], self._cards[turn.seat].pocket(), pause
            )
        marks = self._advisor.marks() if self._advisor else ()
        return View(match.position.piles, last, colour=theme.SEAT_COLOURS[match.seat], marks=marks)

    def key(self, key: Key) -> None:
        if key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.side.log.key(key)
        else:
            super().key(key)

    def arrange(self) -> None:
        bounds, column = self.bounds, self.column
        self._cards[0].rect = FRect((bounds.left + MARGIN, bounds.top + 20), _CARD_SIZE)
        self._cards[1].rect = self._cards[0].rect.move_to(right=column.right)
        self._undo.enabled = self.match.can_undo
        undo = [(self._undo, 112)] * isinstance(self.controls, Taking)
        self.widgets = self.arrange_table([*self._bar, *undo, *self._extras])
        note = self.mode.note(is_selecting=any(self.board.view.selected))
        if advisor := self._advisor:
            width = (SIDE_WIDTH + 12) / len(advisor.buttons) - 12
            self.place_bar([(button, width) for button in advisor.buttons], left=column.left)
            self.widgets += advisor.buttons
            advisor.bring_up_to_date()
            note = advisor.note(note, is_taking=self._showing is not None)
        self.side.arrange(column, note, steady=self.settings.coach)
        if self.side.log.enabled:
            self.widgets.append(self.side.log)

    def draw(self, canvas: Canvas) -> None:
        bounds = self.bounds
        thinks, colour = self.turns.phase is Phase.THINKING, self.board.view.colour
        words = choosing(self.picker, colour) or caption(
            self.match, self._showing, thinks, self.turns.is_paused
        )
        self.draw_board(
            canvas, bounds.centerx, bounds.width - 2 * (MARGIN + _CARD_SIZE[0] + 16), words
        )
        for card in self._cards:
            card.draw(canvas, self._showing, thinks)
        at = bounds.right - MARGIN, bounds.bottom - (14 if self._advisor else 52)
        canvas.text(self.mode.footnote(), at, theme.CAPTION, theme.QUIET, RIGHT, SIDE_WIDTH)
        self.side.draw(canvas)
        super().draw(canvas)
