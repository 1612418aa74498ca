"""What every scene with a board has: the board, its buttons, and which of them gets each input."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.board.motion import Take
from nimgame.gui.board.picker import EDITING_KEYS
from nimgame.gui.board.selection import Selection
from nimgame.gui.easing import Point
from nimgame.gui.guard import ENTER
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, SIDE_WIDTH, Scene
from nimgame.gui.scenes.play.caption import caption
from nimgame.gui.scenes.play.controls import Controls, Deciding, Playing, Watching
from nimgame.gui.scenes.play.flow import Flow, Phase
from nimgame.gui.widgets.base import Key, Widget
from nimgame.gui.widgets.button import Button
from nimgame.gui.widgets.rows import Rows
from nimgame.match.match import Match

_HEADER_HEIGHT = 116


class Table(Scene):
    """A board, with room for a header above it and a column beside it."""

    largest_stage = 2400, 2000

    def lay(self, match: Match, pockets: Sequence[Callable[[], Point]]) -> None:
        """Put a match on the table. Each seat's marbles fly to its pocket."""
        self.match = match
        self.flow = flow = Flow(match, self.settings, self.speaker, pockets)
        self.board, self._picker = flow.board, flow.picker
        self._watching = not (match.is_human(0) or match.is_human(1))
        self._in_play: Controls = Watching(flow) if self._watching else Playing(flow, match)
        self._deciding = Deciding(flow, match)

    @property
    def controls(self) -> Controls:
        """The buttons for what the game now needs."""
        return self._deciding if self.match.is_undecided else self._in_play

    @property
    def column(self) -> FRect:
        """The room beside the board."""
        stage = self.stage
        corner = stage.right - MARGIN - SIDE_WIDTH, stage.top + _HEADER_HEIGHT
        return FRect(corner, (SIDE_WIDTH, stage.height - _HEADER_HEIGHT - BAR_HEIGHT))

    def arrange_table(self, left: Sequence[tuple[Widget, float]]) -> list[Widget]:
        """Place the board and the bar, with these buttons at its left; return all the widgets."""
        column, controls, x = self.column, self.controls, self.stage.left + MARGIN
        self._picker.rect = FRect(x, column.top, column.left - GAP - x, column.height)
        self.board.place(self._picker.rect)
        self.place_bar(left)
        self.place_main(controls.main, column.left - GAP, width=252)
        width = sum(width + 12 for _, width in controls.beside_main)
        self.place_bar(controls.beside_main, left=controls.main.rect.left - width - 4)
        controls.bring_up_to_date()
        at_left, by_main = ([button for button, _ in it] for it in (left, controls.beside_main))
        if isinstance(controls, Playing):
            self.default = self._picker
            return [self._picker, *at_left, *by_main, controls.main]
        # Enter must not choose a side unasked.
        self.default = controls.main if self._watching else None
        return [*by_main, controls.main, *at_left]

    def animate(self, seconds: float) -> bool:
        phase = self.flow.phase
        moved = self.flow.advance(seconds)
        if self.flow.phase is not phase:
            self.refresh()
        return moved

    def is_on_a_button(self, at: Point) -> bool:
        """Whether a click here, or Enter, would press a button."""
        if at == ENTER:
            return self._watching or (self.keyboard and isinstance(self.focus, Button))
        buttons = (it for it in self.widgets if isinstance(it, Button) and it.enabled)
        return any(button.rect.collidepoint(at) for button in buttons)

    def only_skips(self, at: Point) -> bool:
        waiting = self.flow.phase in (Phase.CHOOSING, Phase.DECIDING) or self.flow.paused
        return not (waiting or self.is_on_a_button(at))

    def skip(self) -> None:
        self.flow.skip()

    def right_click(self) -> None:
        self._picker.edit(Selection.clear)

    def key(self, key: Key) -> None:
        selection, in_a_list = self.board.selection, self.keyboard and isinstance(self.focus, Rows)
        if key.code == pygame.K_ESCAPE and selection and any(selection.move):
            self._picker.edit(Selection.clear)
        elif key.code in EDITING_KEYS and self._picker in self.widgets and not in_a_list:
            self._focus_board()
            self._picker.key(key)
        else:
            super().key(key)

    def type(self, text: str) -> None:
        if not text.isdecimal():
            return
        # A number begun during an animation must not lose its first digit.
        while self._picker in self.widgets and self.flow.phase in (Phase.ANIMATING, Phase.THINKING):
            self.flow.skip()
            self.refresh()
        if self._picker in self.widgets:
            self._focus_board()
            self._picker.type(text)

    def _focus_board(self) -> None:
        self.keyboard = True
        self.set_focus(self._picker)
        self.point(None)

    def draw_table(self, canvas: Canvas, centre: float, room: float) -> None:
        """Draw what is still on the board, and the rule above it."""
        match, board, top = self.match, self.board, self.stage.top
        shown = board.motion.turn.before if isinstance(board.motion, Take) else match.position
        board.draw_table(canvas, shown.piles)
        rule, ending = match.setup.rule_sentence(), match.setup.ending_sentence()
        canvas.text(rule, (centre, top + 44), theme.LEAD, theme.TEXT, CENTRE, room)
        canvas.text(ending, (centre, top + 75), theme.LABEL, theme.AMBER, CENTRE, room)
        words = caption(match, board, self._picker.complaint, self.flow.paused)
        words.draw(canvas, board.rect.right - 26, board.rect.top, board.rect.width - 290)

    def draw_moving(self, canvas: Canvas) -> None:
        board, motion = self.board, self.board.motion
        count = sum(self.match.position.piles) + (motion.in_air() if motion else 0)
        number = canvas.text(str(count), (board.rect.left + 26, board.rect.top + 44), theme.COUNT)
        noun = "marble" if count == 1 else "marbles"
        canvas.text(noun, (number.right + 10, number.centery + 8), theme.LABEL, theme.QUIET)
        board.draw_marbles(canvas)
