"""Picking marbles with the mouse and the keys."""

from collections.abc import Callable
from functools import partial
from math import dist

import pygame

from nimgame.engine.rules.base import Move
from nimgame.gui import theme
from nimgame.gui.board.selection import Selection
from nimgame.gui.board.view import RADIUS, BoardView
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.sound import Speaker
from nimgame.gui.widgets.base import Key, Widget

EDITING_KEYS: dict[int, Callable[[Selection], None]] = {
    pygame.K_RIGHT: lambda selection: selection.step(1),
    pygame.K_LEFT: lambda selection: selection.step(-1),
    pygame.K_DOWN: lambda selection: selection.change_pile(1),
    pygame.K_UP: lambda selection: selection.change_pile(-1),
    pygame.K_BACKSPACE: Selection.erase_digit,
}


class Picker(Widget):
    """Edits the board's selection while it has one, and hands over the move once confirmed."""

    def __init__(self, board: BoardView, speaker: Speaker, play: Callable[[Move], None]) -> None:
        super().__init__()
        self._board, self._speaker, self._play = board, speaker, play
        self.complaint: str | None = None
        """Why the last thing tried was refused."""
        self._dragged_pile: int | None = None
        self._confirms_on_release = False

    def start(self, selection: Selection | None) -> None:
        """Begin a turn with an empty selection, or end one with None."""
        self._board.selection = selection
        self._board.preview = self.complaint = self._dragged_pile = None
        self._confirms_on_release = False

    def edit(self, change: Callable[[Selection], None]) -> bool:
        """Change the selection, if there is one. Returns whether its move changed."""
        selection = self._board.selection
        if selection is None:
            return False
        before, self.complaint = selection.move, None
        change(selection)
        if selection.move != before:
            self._confirms_on_release = False
            self._speaker.play("select")
        return selection.move != before

    def confirm(self) -> None:
        """Make the selected move, or say why not."""
        if selection := self._board.selection:
            if refusal := selection.refusal(selection.move):
                self._refuse(refusal)
            else:
                self._play(selection.move)

    def _refuse(self, reason: str) -> None:
        self.complaint = reason
        self._speaker.play("refuse")

    def _take_at(self, at: Point | None) -> tuple[int, int] | None:
        """The pile of the marble at the point, and how many go if it and all after it do."""
        selection = self._board.selection
        if not (selection and at and (spot := self._board.layout.spot_at(at))):
            return None
        count = selection.position.piles[spot[0]] - spot[1]
        return (spot[0], count) if count > 0 else None

    def point(self, at: Point | None) -> bool:
        board, take = self._board, self._take_at(at)
        if not (board.selection and take and take[1] in board.selection.allowed(take[0])):
            take = None
        before, board.preview = board.preview, take
        if take and take != before:
            self.complaint = None
        return take != before

    def press(self, at: Point, clicks: int) -> None:
        selection = self._board.selection
        if selection is None:
            return
        if take := self._take_at(at):
            pile, count = take
            if count not in selection.allowed(pile):
                self._board.shake((pile, selection.position.piles[pile] - count))
                self._refuse(selection.allowance(pile))
                return
            self._dragged_pile = pile
            self._confirms_on_release = not self.edit(lambda it: it.choose(pile, count))
        elif (lane := self._board.layout.lane_at(at)) is not None:
            self.edit(lambda it: it.choose(lane, 0))

    def drag(self, at: Point) -> bool:
        pile, layout, selection = self._dragged_pile, self._board.layout, self._board.selection
        if pile is None or selection is None:
            return False
        size = selection.position.piles[pile]
        centres = layout.centres[pile][:size]
        # One place past the end stands for taking none.
        centres.append((centres[-1][0] + layout.pitch, centres[-1][1]))
        index = min(range(size + 1), key=lambda n: dist(at, centres[n]))
        return self.edit(lambda it: it.choose_nearest(pile, size - index))

    def release(self, at: Point) -> None:
        pile, selection = self._dragged_pile, self._board.selection
        confirms = (
            self._confirms_on_release
            and selection
            and pile is not None
            and self._take_at(at) == (pile, selection.move[pile])
        )
        self._dragged_pile, self._confirms_on_release = None, False
        if confirms:
            self.confirm()

    def key(self, key: Key) -> bool:
        if key.code in EDITING_KEYS:
            self.edit(EDITING_KEYS[key.code])
        elif key.code in (pygame.K_RETURN, pygame.K_SPACE):
            self.confirm()
        else:
            return False
        return True

    def type(self, text: str) -> None:
        for digit in filter(str.isdecimal, text):
            self.edit(partial(Selection.type_digit, digit=int(digit)))

    def wheel(self, at: Point, steps: int) -> bool:
        lane = self._board.layout.lane_at(at)

        def turn(selection: Selection) -> None:
            selection.go_to(selection.pile if lane is None else lane)
            for _ in range(abs(steps)):
                selection.step(1 if steps > 0 else -1)

        self.edit(turn)
        return True

    def draw_focus(self, canvas: Canvas) -> None:
        selection, lanes = self._board.selection, self._board.layout.lanes
        if selection and lanes:
            canvas.box(lanes[selection.pile], None, theme.WHITE, radius=18, line=2)
        else:
            canvas.box(self.rect, None, theme.QUIET, RADIUS, line=2.5)
