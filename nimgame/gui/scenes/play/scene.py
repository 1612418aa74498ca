"""The Play scene, which connects the match, the selection and the board."""

from enum import Enum, auto
from math import dist, inf

import pygame
from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.board.motion import Drop, LastTake, Motion, Take
from nimgame.gui.board.picker import EDITING_KEYS, Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.board.view import BoardView
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, SIDE_WIDTH, Scene
from nimgame.gui.scenes.move_log import MoveLog
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.play.caption import caption
from nimgame.gui.scenes.play.cards import Card
from nimgame.gui.scenes.play.controls import Playing, Watching
from nimgame.gui.scenes.routes import Quit, ToGameOver
from nimgame.gui.settings import Settings
from nimgame.gui.sound import Speaker
from nimgame.gui.widgets.base import Key
from nimgame.gui.widgets.button import Button
from nimgame.match import narration
from nimgame.match.match import Match, Turn

# In seconds. The computer's are the same for every strategy, so they give no mystery away.
_DEAL, _UNDO, _THINK, _LIGHT, _LINGER = 1.4, 0.55, 0.25, 0.35, 0.8
_CLICK_BURST = 0.4


class Phase(Enum):
    """What the game is waiting for."""

    CHOOSING = auto()
    THINKING = auto()
    ANIMATING = auto()


class Play(Scene):
    """A game in progress. Each move goes to the match first, and is then shown."""

    def __init__(self, settings: Settings, speaker: Speaker, match: Match) -> None:
        super().__init__(settings, speaker)
        self.match = match
        self.board = BoardView(match)
        self._picker = Picker(self.board, speaker, lambda move: self._show_turn(match.play(move)))
        self._cards = Card(match, 0), Card(match, 1)
        self._log = MoveLog(match)
        self._menu = Button("Menu", lambda: menus.pause(self, match), pygame.K_ESCAPE)
        watching = not (match.is_human(0) or match.is_human(1))
        controls = Watching(self._step) if watching else Playing(self._picker, self._undo)
        self._controls = controls
        self.default = controls.main if watching else self._picker
        buttons = [button for button, _ in controls.left + controls.beside_main]
        self.widgets = [self._menu, *buttons, controls.main, self._log]
        if not watching:
            self.widgets.insert(0, self._picker)
        self._thought = 0.0
        self._skipped_at: Point = (inf, inf)
        self._burst_left = 0.0
        self._drop(onto=(0,) * len(match.start.piles), seconds=_UNDO if match.turns else _DEAL)

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        if self.board.motion:
            return Phase.ANIMATING
        return Phase.CHOOSING if self.board.selection else Phase.THINKING

    def _drop(self, onto: tuple[int, ...], seconds: float) -> None:
        piles = self.match.position.piles
        self._start(Drop(piles if self.settings.reduced_motion else onto, piles, seconds))

    def _show_turn(self, turn: Turn) -> None:
        pocket, flying = self._cards[turn.seat].pocket, not self.settings.reduced_motion
        pause = 0.0 if self.match.is_human(turn.seat) else _LIGHT if flying else _LINGER
        if flying and not any(turn.after.piles):
            self._start(LastTake(turn, pocket, pause))
        else:
            self._start(Take(turn, pocket, _LINGER if turn.after.is_over() else pause, flying))

    def _start(self, motion: Motion) -> None:
        self._picker.start(None)
        self.board.start(motion)
        # The title waits for a computer's move to be shown, or it would invite a reply too soon.
        if not isinstance(motion, Take) or self.match.is_human(motion.turn.seat):
            self.title = f"Nim: {narration.status(self.match)}"

    def _finish_motion(self) -> None:
        match = self.match
        self.title = f"Nim: {narration.status(match)}"
        if match.winner is not None:
            self.go(ToGameOver(match, match.winner))
            return
        self.board.motion, self._thought = None, 0.0
        if match.is_human(match.seat):
            self._picker.start(Selection(match.position))
            self.speaker.play("turn")

    def _undo(self) -> None:
        piles = self.match.position.piles
        self.match.undo()
        self._drop(onto=piles, seconds=_UNDO)

    def _step(self) -> None:
        if self.phase is Phase.ANIMATING:
            self._finish_motion()
        if not self.next:
            self._show_turn(self.match.play_computer())

    def animate(self, seconds: float) -> bool:
        moved = self.board.update(inf if self.settings.reduced_motion else seconds)
        seconds *= self._controls.pace
        if motion := self.board.motion:
            heard = motion.sound() if motion.elapsed else None
            motion.elapsed += seconds
            if (sound := motion.sound()) and sound != heard:
                self.speaker.play(sound)
            if motion.elapsed >= motion.duration:
                self._finish_motion()
                self.refresh()
            return True
        if self.phase is Phase.THINKING and not self._controls.paused:
            self._thought += seconds
            if self._thought >= _THINK:
                self._step()
                self.refresh()
        return moved

    def update(self, seconds: float) -> None:
        self._burst_left -= seconds
        super().update(seconds)

    def _skip(self) -> None:
        """Hurry on to the next thing there is to see."""
        if self.phase is Phase.ANIMATING:
            self._finish_motion()
        else:
            self._thought = _THINK

    def press(self, at: Point, clicks: int) -> None:
        on_button = any(
            w.rect.collidepoint(at) for w in self.widgets if w is not self._picker and w.enabled
        )
        # Quick clicks in the same place as one that skipped were meant to skip too.
        in_burst = self._burst_left > 0 and dist(at, self._skipped_at) < 12
        if on_button or (self.phase is Phase.CHOOSING and not in_burst):
            super().press(at, clicks)
        else:
            self._skipped_at, self._burst_left = at, _CLICK_BURST
            self._skip()

    def right_click(self) -> None:
        self._picker.edit(Selection.clear)

    def key(self, key: Key) -> None:
        selection = self.board.selection
        on_board = self.default is self._picker and not (self.keyboard and self.focus is self._log)
        if key.code == pygame.K_ESCAPE and selection and any(selection.move):
            self._picker.edit(Selection.clear)
        elif key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._log.key(key)
        elif on_board and key.code in EDITING_KEYS:
            self._focus_board()
            self._picker.key(key)
        elif on_board and key.code in (pygame.K_RETURN, pygame.K_SPACE) and not self._on_a_button():
            self._picker.confirm() if selection else self._skip()
        else:
            super().key(key)

    def _on_a_button(self) -> bool:
        return self.keyboard and isinstance(self.focus, Button)

    def type(self, text: str) -> None:
        if self.default is self._picker and text.isdecimal():
            self._focus_board()
            self._picker.type(text)

    def _focus_board(self) -> None:
        self.keyboard = True
        self.set_focus(self._picker)
        self.point(None)

    def ask_to_close(self) -> None:
        if self.match.winner is None:
            menus.ask_before_leaving(self, Quit())
        else:
            super().ask_to_close()

    def arrange(self) -> None:
        stage, controls = self.stage, self._controls
        left, side = stage.left + MARGIN, stage.right - MARGIN - SIDE_WIDTH
        top, height = stage.top + 116, stage.height - 116 - BAR_HEIGHT
        self._cards[0].rect = FRect(left, stage.top + 20, 330, 76)
        self._cards[1].rect = FRect(stage.right - MARGIN - 330, stage.top + 20, 330, 76)
        self._picker.rect = FRect(left, top, side - GAP - left, height)
        self.board.place(self._picker.rect)
        self._log.rect = FRect(side, top, SIDE_WIDTH, height)
        self.place_bar([(self._menu, 124), *controls.left])
        self.place_main(controls.main, side - GAP)
        width = sum(width + 12 for _, width in controls.beside_main)
        self.place_bar(controls.beside_main, left=controls.main.rect.left - width - 4)
        controls.bring_up_to_date(self.match, self.board.selection)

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
        words = caption(match, board, self._picker.complaint, self._controls.paused)
        words.draw(canvas, board.rect.right - 26, board.rect.top, board.rect.width - 290)
        at = stage.right - MARGIN, stage.bottom - 52
        canvas.text(narration.series(match), at, theme.SMALL, theme.QUIET, RIGHT, SIDE_WIDTH)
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
