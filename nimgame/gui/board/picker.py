"""Picking marbles with the mouse and the keys."""

from collections.abc import Callable
from functools import partial
from math import dist

import pygame

from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move, single_take
from nimgame.gui import theme
from nimgame.gui.board.base import View
from nimgame.gui.board.marbles import RADIUS, MarbleBoard
from nimgame.gui.board.selection import Selection
from nimgame.gui.easing import Point
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.sound import Speaker
from nimgame.gui.widgets.base import Widget

EDITING_KEYS: dict[int, Callable[[Selection], None]] = {
    pygame.K_RIGHT: lambda selection: selection.step(1),
    pygame.K_LEFT: lambda selection: selection.step(-1),
    pygame.K_DOWN: lambda selection: selection.change_pile(1),
    pygame.K_UP: lambda selection: selection.change_pile(-1),
    pygame.K_BACKSPACE: Selection.erase_digit,
}


class Picker(Widget):
    """Edits a selection while it has one, and hands over the move once confirmed."""

    def __init__(self, board: MarbleBoard, speaker: Speaker, play: Callable[[Move], None]) -> None:
        super().__init__()
        self._board, self._speaker, self._play = board, speaker, play
        self.selection: Selection | None = None
        self.preview: tuple[int, int] | None = None
        """The pile under the pointer, and how many marbles a click there would select."""
        self.complaint: str | None = None
        """Why the last thing tried was refused."""
        self._dragged_pile: int | None = None
        self._confirms_on_release = False

    def start(self, position: Position | None) -> None:
        """Begin a turn at this position, or end one with None."""
        self.selection = Selection(position) if position else None
        self.preview = self.complaint = self._dragged_pile = None
        self._confirms_on_release = False

    def added_to(self, view: View) -> View:
        """The view with what is in reach, selected and pointed at."""
        if not (selection := self.selection):
            return view
        piles, preview = range(len(view.piles)), self.preview
        return view._replace(
            reach=tuple(map(selection.allowed, piles)),
            selected=selection.move,
            pointed=single_take(view.piles, *preview) if preview else (),
            is_refused=bool(preview and selection.refusal(selection.with_count(*preview))),
        )

    def edit(self, change: Callable[[Selection], None]) -> bool:
        """Change the selection, if there is one. Returns whether its move changed."""
        selection = self.selection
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
        if selection := self.selection:
            if refusal := selection.refusal(selection.move):
                self._refuse(refusal)
            else:
                self._play(selection.move)

    def _refuse(self, reason: str) -> None:
        self.complaint = reason
        self._speaker.play("refuse")

    def _take_at(self, at: Point | None) -> tuple[int, int] | None:
        """The pile of the marble at the point, and how many go if it and all after it do."""
        move = self._board.hit(at) if self.selection and at else None
        return (move.index(max(move)), max(move)) if move else None

    def point(self, at: Point | None) -> bool:
        take = self._take_at(at)
        if not (self.selection and take and take[1] in self.selection.allowed(take[0])):
            take = None
        before, self.preview = self.preview, take
        if take and take != before:
            self.complaint = None
        return take != before

    def press(self, at: Point, clicks: int) -> None:
        selection = self.selection
        if selection is None:
            return
        if take := self._take_at(at):
            pile, count = take
            if count not in selection.allowed(pile):
                self._board.shake(single_take(selection.move, pile, count))
                self._refuse(selection.allowance(pile))
                return
            self._dragged_pile = pile
            self._confirms_on_release = not self.edit(lambda it: it.choose(pile, count))
        elif (lane := self._board.layout.lane_at(at)) is not None:
            self.edit(lambda it: it.choose(lane, 0))

    def drag(self, at: Point) -> bool:
        pile, layout, selection = self._dragged_pile, self._board.layout, self.selection
        if pile is None or selection is None:
            return False
        size = selection.position.piles[pile]
        centres = layout.centres[pile][:size]
        # One place past the end stands for taking none.
        centres.append((centres[-1][0] + layout.pitch, centres[-1][1]))
        index = min(range(size + 1), key=lambda n: dist(at, centres[n]))
        return self.edit(lambda it: it.choose_nearest(pile, size - index))

    def release(self, at: Point) -> None:
        pile, selection = self._dragged_pile, self.selection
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

    def wheel(self, at: Point, steps: int) -> None:
        lane = self._board.layout.lane_at(at)

        def turn(selection: Selection) -> None:
            selection.go_to(selection.pile if lane is None else lane)
            for _ in range(abs(steps)):
                selection.step(1 if steps > 0 else -1)

        self.edit(turn)

    def draw_focus(self, canvas: Canvas) -> None:
        selection, lanes = self.selection, self._board.layout.lanes
        if selection and lanes:
            canvas.box(lanes[selection.pile], None, theme.WHITE, radius=18, line=2)
        else:
            canvas.box(self.rect, None, theme.QUIET, RADIUS, line=2.5)
