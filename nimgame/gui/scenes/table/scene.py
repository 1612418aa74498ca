"""The base of every scene with a board: what it shows, and what gets each input."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

import pygame

from nimgame.coach import captions
from nimgame.coach.demos import Beat
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.board.base import Board, LastMove, View
from nimgame.gui.board.grid import GridBoard
from nimgame.gui.board.marbles import MarbleBoard
from nimgame.gui.board.pencil import Pencil
from nimgame.gui.board.picker import EDITING_KEYS, Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.board.track import RaceBoard, TrackBoard
from nimgame.gui.context import Context
from nimgame.gui.easing import Point
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.repeats import ENTER
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.table import signs
from nimgame.gui.scenes.table.cast import Cast
from nimgame.gui.scenes.table.controls import MAIN_WIDTH, Row, Taking
from nimgame.gui.scenes.table.demo import Demo
from nimgame.gui.scenes.table.insight import (
    Insight,
    board_for,
    on_the_choice,
    plain_view,
    with_picture,
)
from nimgame.gui.scenes.table.room import Room, divide
from nimgame.gui.scenes.table.signs import Announcement, Caption, Milestones
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.boards import MARBLES

_BOARDS: dict[str, type[Board]] = {
    MARBLES: MarbleBoard,
    "track": TrackBoard,
    "race": RaceBoard,
    "queen": GridBoard,
}
# How long marbles light up for someone who did not choose them; longer if they will not fly.
_LIGHT, _LINGER = 0.4, 0.8


class Taken(NamedTuple):
    """The move that led to what is shown, and whether the person watching made it."""

    move: Move
    seat: int
    is_own: bool


class BoardScene(Scene, ABC):
    """Shows `position` on a board. An announcement or a demonstration holds everything else up."""

    largest_bounds = 2400, 2000
    pace: float = 1
    seat = 0
    """Whose colour a selection has."""
    rival = "Pip"
    """What a demonstration calls the other player."""
    milestones: Milestones | None = None

    def __init__(self, context: Context, menu: Button) -> None:
        super().__init__(context)
        self.menu, self.cast = menu, Cast({})
        self.picker = Picker(lambda: self.board, self.speaker, self.take)
        self.taking = Taking(self.picker)
        self.pencil: Pencil | None = None
        self.demo: Demo | None = None
        self.announcement: Announcement | None = None
        self._stop = MainButton("Skip", self._end_demo, pygame.K_ESCAPE)
        self._heard: str | None = None
        self._is_seen = False
        """Whether the trick's picture is on the board, and large enough to make out."""

    def lay(self, start: Position, board: str = MARBLES) -> None:
        """Put out a board for a game from this position."""
        self.start = self.position = start
        self.taken: Taken | None = None
        self._chosen_board, self._board_name = board, board_for(start, board, self.insight)
        self.board = _BOARDS[self._board_name](start.piles)

    def take(self, move: Move) -> None:
        """A person has confirmed a legal move."""

    def proceed(self, seconds: float) -> None:
        """Let time pass, now that the board has shown all that there is to show."""

    @abstractmethod
    def rows(self) -> tuple[Row, Row, Row]:
        """The buttons at the left of the bar, at its right, and under the cast."""

    @property
    def insight(self) -> Insight:
        """How much of the trick to show."""
        return Insight.NONE

    @property
    def is_waiting(self) -> bool:
        """Whether nothing will happen until a person does something."""
        return self.picker.selection is not None

    def finish_view(self, view: View) -> View:
        """Add the scene's own part to the view."""
        return self.picker.added_to(view)

    def dress(self, view: View) -> View:
        """Add what belongs in the view even during a demonstration."""
        return view

    def header(self) -> tuple[list[Caption], Caption]:
        """The latest takes, and whose turn it is."""
        return [], Caption()

    def own_caption(self) -> Caption:
        """What the table says when there is nothing more pressing."""
        if not (selection := self.picker.selection):
            return Caption()
        if self.board.is_places:
            return Caption("Click where you want to land.", theme.QUIET)
        several = len(selection.move) > 1
        return Caption(
            "Click a marble in any pile." if several else f"{selection.allowance(0)}.", theme.QUIET
        )

    def demonstrate(self, beats: Sequence[Beat], then: Callable[[], object] = lambda: None) -> None:
        """Play these on the board, and then go back to the position."""
        self.picker.edit(Selection.clear)
        self.demo = Demo(beats, then)

    def _end_demo(self) -> None:
        demo, self.demo = self.demo, None
        if demo:
            demo.then()

    def divide(self) -> Room:
        """Where the parts of the scene go."""
        return divide(self.bounds)

    def arrange(self) -> None:
        self.room = room = self.divide()
        self.menu.rect, self.cast.rect = room.menu, room.side
        self._show_board()
        left, right, aside = (
            ([], [(self._stop, MAIN_WIDTH)], [])
            if self.demo
            else ([], [], [])
            if self.announcement
            else self.rows()
        )
        if room.side.left < room.table.right:
            left, aside = left + aside, []
        self.place_bar(left)
        self.place_bar(right, left=room.table.right - sum(width + 12 for _, width in right) + 12)
        self.place_bar(
            aside, left=room.side.centerx - sum(width + 12 for _, width in aside) / 2 + 6
        )
        buttons = [button for button, _ in (*left, *right, *aside)]
        tool: Widget = self.pencil if self.pencil and self.pencil.is_on else self.picker
        tool.rect = room.table
        tools = (
            [tool]
            if buttons and (self.taking.main in buttons or tool is self.pencil) and not self.demo
            else []
        )
        self.widgets = [*tools, *buttons, self.menu]
        # Enter must not give one of two answers unasked.
        mains = [it for it in buttons if isinstance(it, MainButton)]
        self.default = tool if tools else mains[0] if len(mains) == 1 else None

    @property
    def shown(self) -> Position:
        """The position on the board."""
        return self.demo.beat.position if self.demo else self.position

    def _view(self) -> View:
        taken, last = self.taken, None
        if self.demo:
            beat = self.demo.beat
            taken = Taken(beat.move, self.seat ^ (not beat.is_yours), False) if beat.move else None
        if taken:
            has_hand = taken.seat in self.cast.characters
            pocket = (
                self.cast.hand(taken.seat)
                if has_hand
                else self.room.table.move(-100, 50).bottomright
            )
            pause = 0 if taken.is_own else _LINGER if self.settings.reduced_motion else _LIGHT
            last = LastMove(taken.move, theme.SEAT_COLOURS[taken.seat], pocket, pause)
        view = plain_view(self.shown, last, theme.SEAT_COLOURS[self.seat])
        view = self.dress(view if self.demo else self.finish_view(view))
        self._is_seen = False
        if self.insight >= Insight.PICTURE:
            view = with_picture(view, self.shown, self.board)
            self._is_seen = self.board.can_show_trick(self.room.board, view)
            if not self.demo and (
                self.insight is Insight.MOVE or (view.reach and not self._is_seen)
            ):
                view = view._replace(gold=self.position.winning_move() or ())
        return self.pencil.added_to(view) if self.pencil else view

    def _show_board(self) -> None:
        self.board.is_calm = self.settings.reduced_motion
        self.board.show(self.room.board, self._view())
        name, old = board_for(self.start, self._chosen_board, self.insight), self.board
        if name != self._board_name and not old.is_busy:
            self._board_name, self.board = name, _BOARDS[name](self.start.piles)
            self.board.take_over(old.view, old.spots())
            self._show_board()

    def animate(self, seconds: float) -> bool:
        board, before = self.board, (self.board.parts_left, self.cast.is_moving)
        moved = self.cast.advance(inf if self.settings.reduced_motion else seconds)
        if notice := self.announcement:
            moved |= notice.is_moving
            notice.elapsed += min(seconds, 60)
            if notice.elapsed >= notice.seconds:
                self.announcement = None
        else:
            was_busy = board.is_busy
            moved |= board.advance(seconds * self.pace)
            heard, self._heard = self._heard, board.sound
            if self._heard and self._heard != heard:
                self.speaker.play(self._heard)
            if not board.is_busy:
                self._go_on(0 if was_busy else seconds * self.pace)
        if before != (board.parts_left, self.cast.is_moving) or notice is not self.announcement:
            self.refresh()
        return moved

    def _go_on(self, seconds: float) -> None:
        if not self.demo:
            self.proceed(seconds)
        elif self.demo.advance(seconds):
            if self.demo.is_done:
                self._end_demo()
            self.refresh()

    def skip(self) -> None:
        # A click that comes at once was meant for what went before.
        if self.announcement and self.announcement.elapsed >= 0.4:
            self.announcement = None
        elif not self.announcement:
            self.animate(inf)

    def only_skips(self, at: Point) -> bool:
        if at == ENTER:
            is_on_a_button = self.keyboard and isinstance(self.focus, Button)
            is_on_a_button |= isinstance(self.default, Button)
        else:
            buttons = (it for it in self.widgets if isinstance(it, Button) and it.enabled)
            is_on_a_button = any(button.rect.collidepoint(at) for button in buttons)
        is_held_up = (
            self.demo or self.announcement or (self.board.is_busy and self.picker.selection)
        )
        return not is_on_a_button and bool(is_held_up or not self.is_waiting)

    def right_click(self) -> None:
        self.picker.edit(Selection.clear)

    def key(self, key: Key) -> None:
        selection, tool = self.picker.selection, self.default
        if key.code == pygame.K_ESCAPE and selection and any(selection.move):
            self.picker.edit(Selection.clear)
        elif key.code in EDITING_KEYS and isinstance(tool, Picker | Pencil):
            self._focus_on(tool)
            tool.key(key)
        else:
            super().key(key)

    def type(self, text: str) -> None:
        if text.isdecimal():
            # A number begun during an animation must not lose its first digit.
            for _ in range(5):
                if self.default is self.picker and not (
                    self.is_waiting or self.dialog or self.next
                ):
                    self.skip()
            if self.default is self.picker:
                self._focus_on(self.picker)
                self.picker.type(text)

    def _focus_on(self, tool: Widget) -> None:
        self.keyboard = True
        self.set_focus(tool)
        self.point(None)

    def caption(self) -> Caption:
        """The most pressing thing to say."""
        if self.demo:
            return Caption(self.demo.beat.words(self.rival), theme.GOLD)
        if self.pencil and self.pencil.is_on:
            return Caption("Click once for safe, and twice for a trap.", theme.GOLD)
        if words := on_the_choice(self.picker, self.board, self.insight, self._is_seen):
            return words
        if (
            self.insight >= Insight.PICTURE
            and self.taken
            and not self.position.is_over()
            and self.board.parts_left < 2
        ):
            return Caption.verdict(*captions.on_leaving(self.position, self.board.is_places))
        return self.own_caption()

    def draw(self, canvas: Canvas) -> None:
        room, view = self.room, self.board.view
        canvas.glass(room.table, theme.mix(theme.EDGE, self.cast.colour, 0.6))
        banner = room.banner.copy()
        if self.milestones:
            self.milestones.draw(canvas, banner.midright)
            banner.width -= self.milestones.width + 12
        signs.draw_banner(canvas, banner, self.start, self._chosen_board)
        if not self.announcement:
            piles = view.before if self.board.parts_left == 3 else view.piles
            count = " + ".join(map(str, piles if self.board.is_places else [sum(piles)])), "left"
            if self._board_name == "race":
                count = (
                    str(self.start.piles[0] - piles[0]),
                    say("of {target}", target=self.start.piles[0]),
                )
            takes, turn = ([], Caption("Watch", theme.GOLD)) if self.demo else self.header()
            signs.draw_header(canvas, room.table, count, takes, turn)
            self.board.draw(canvas)
            self.caption().draw(canvas, room.table)
        self.cast.draw(canvas)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        self.cast.draw_moving(canvas)
        if self.announcement:
            self.announcement.draw(canvas, self.room.table, self.settings.reduced_motion)
        else:
            self.board.draw_moving(canvas)
