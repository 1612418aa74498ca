"""The Table, which Play, the puzzles, Review, Rush, the guide and the machine each hold."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

import pygame

from nimgame.coach import captions
from nimgame.coach.demos import Beat
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move, Piles
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.board.base import LastMove, View, board_named
from nimgame.gui.board.pencil import Pencil
from nimgame.gui.board.picker import Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.centrepiece import Centrepiece
from nimgame.gui.context import Context
from nimgame.gui.easing import Point
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.table import signs
from nimgame.gui.table.bar import Bar
from nimgame.gui.table.cast import Cast
from nimgame.gui.table.controls import Taking
from nimgame.gui.table.demo import Demo
from nimgame.gui.table.insight import (
    Insight,
    board_for,
    on_the_choice,
    plain_view,
    prompt,
    with_picture,
)
from nimgame.gui.table.room import Room
from nimgame.gui.table.signs import Announcement, Caption, Header, Milestones
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.screen import Screen
from nimgame.match.boards import MARBLES

# How long marbles light up for someone who did not choose them; longer if they will not fly.
_LIGHT, _LINGER = 0.4, 0.8


class Taken(NamedTuple):
    """The move that led to what is shown, and whether the person watching made it."""

    move: Move
    seat: int
    is_own: bool


class Table(Centrepiece):
    """Shows `position` on a board. An announcement or a demonstration holds everything else up.

    The scene that holds it calls `lay` for each game, and `show`, `label` and `offer` as it
    arranges itself. It sets `position` and `taken` after each move, and calls `picker.start` on a
    person's turn. The table calls back: `take` with a person's legal move, `proceed` with the time
    that passes while the board is still, and `is_waiting` to ask whether only a person can go on.
    """

    def __init__(
        self,
        screen: Screen,
        context: Context,
        menu: Button,
        take: Callable[[Move], None] = lambda move: None,
        proceed: Callable[[float], None] = lambda seconds: None,
        is_waiting: Callable[[], bool] = lambda: True,
    ) -> None:
        self._screen, self._context, self.settings = screen, context, context.settings
        self._proceed, self.is_waiting = proceed, is_waiting
        self.picker = Picker(lambda: self.board, context.speaker, take)
        self.taking, self._bar = Taking(self.picker), Bar(screen, menu, self.picker)
        self._stop = MainButton(say("Skip"), self._end_demo, pygame.K_ESCAPE)
        self.cast, self.insight, self.pace = Cast({}), Insight.NONE, 1.0
        self.seat = 0
        """Whose colour a selection has."""
        self.rival = say("Computer")
        """What a demonstration calls the other player."""
        self.milestones: Milestones | None = None
        self.pencil: Pencil | None = None
        self.demo: Demo | None = None
        self.announcement: Announcement | None = None
        self._heard: str | None = None
        self._is_seen = False
        """Whether the trick's picture is on the board, and large enough to make out."""

    def lay(self, start: Position, board: str = MARBLES) -> None:
        """Put out a board for a game from this position."""
        self.start = self.position = start
        self.taken: Taken | None = None
        self._chosen_board, self._board_name = board, board_for(start, board, self.insight)
        self.board = board_named(self._board_name)(start.piles)

    def show_a_change_of_ending(self) -> None:
        """Announce the ending, if the game before had the other."""
        if self._context.last_wins not in (None, self.start.last_wins):
            self.announcement = Announcement(self.start, self._chosen_board, True, seconds=2.4)
        self._context.last_wins = self.start.last_wins

    @property
    def pencil_marks(self) -> dict[Piles, bool]:
        """The pencil's marks, kept from earlier games with this rule, ending and target."""
        goal, _ = self.board.count((0,) * len(self.start.piles))
        return self._context.marks_for(self.start, goal)

    def demonstrate(self, beats: Sequence[Beat], then: Callable[[], object] = lambda: None) -> None:
        """Play these on the board, and then go back to the position."""
        self.picker.edit(Selection.clear)
        self.demo = Demo(beats, then)

    def _end_demo(self) -> None:
        demo, self.demo = self.demo, None
        if demo:
            demo.then()

    @property
    def shown(self) -> Position:
        """The position on the board."""
        return self.demo.beat.position if self.demo else self.position

    @property
    def spoken(self) -> Sequence[str]:
        takes = (it.words for it in self.header.takes[-1:])
        return *takes, self.cast.speech[1], self.caption.words

    def show(
        self,
        room: Room,
        insight: Insight = Insight.NONE,
        dress: Callable[[View], View] = lambda it: it,
    ) -> None:
        """Update the board. `insight` is the level of hint, and `dress` may change the view."""
        self.room, self.insight, self.cast.rect = room, insight, room.side
        self.board.is_calm = self.settings.reduced_motion
        self.board.show(room.board, self._view(dress))
        name, old = board_for(self.start, self._chosen_board, insight), self.board
        if name != self._board_name and not old.is_busy:
            self._board_name, self.board = name, board_named(name)(self.start.piles)
            self.board.take_over(old.view, old.spots())
            self.show(room, insight, dress)

    def label(self, header: Header, caption: Caption | None = None) -> None:
        """Set the words over the board, and under it unless the table has more urgent ones."""
        self.header = Header(Caption(say("Watch"), theme.GOLD)) if self.demo else header
        self.caption = self._urgent_caption() or caption or prompt(self.picker)

    def offer(
        self,
        left: Sequence[Button] = (),
        right: Sequence[Button] = (),
        aside: Sequence[Button] = (),
    ) -> None:
        """Set the screen's buttons. If Take is among those at the right, the board takes moves."""
        pencil = self.pencil if self.pencil and self.pencil.is_on else None
        if self.announcement or self.demo:
            # Away from the answers, for a click that comes just too late.
            self._bar.place(self.room, None, [], [], [] if self.announcement else [self._stop])
        else:
            picker = self.picker if self.taking.main in right else None
            self._bar.place(self.room, pencil or picker, left, right, aside)

    def _view(self, dress: Callable[[View], View]) -> View:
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
        view = dress(view if self.demo else self.picker.added_to(view))
        self._is_seen = False
        if self.insight >= Insight.PICTURE:
            view = with_picture(view, self.shown, self.board)
            self._is_seen = self.board.can_show_trick(self.room.board, view)
            if not self.demo and (
                self.insight is Insight.MOVE or (view.reach and not self._is_seen)
            ):
                view = view._replace(gold=self.position.winning_move() or ())
        return self.pencil.added_to(view) if self.pencil else view

    def animate(self, seconds: float) -> bool:
        board, before = self.board, (self.board.parts_left, self.board.counted, self.cast.is_moving)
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
                self._context.speaker.play(self._heard)
            if not board.is_busy:
                self._go_on(0 if was_busy else seconds * self.pace)
        after = board.parts_left, board.counted, self.cast.is_moving
        if before != after or notice is not self.announcement:
            self._screen.refresh()
        return moved

    def _go_on(self, seconds: float) -> None:
        if not self.demo:
            self._proceed(seconds)
        elif self.demo.advance(seconds):
            if self.demo.is_done:
                self._end_demo()
            self._screen.refresh()

    def skip(self) -> None:
        # A click that comes at once was meant for what went before.
        if self.announcement and self.announcement.elapsed >= 0.4:
            self.announcement = None
        elif not self.announcement:
            self.animate(inf)

    def only_skips(self, at: Point) -> bool:
        is_held_up = (
            self.demo or self.announcement or (self.board.is_busy and self.picker.selection)
        )
        return not self._bar.has_button_at(at) and bool(is_held_up or not self.is_waiting())

    def right_click(self) -> None:
        self.picker.edit(Selection.clear)

    def key(self, key: Key) -> bool:
        return self._bar.key(key)

    def type(self, text: str) -> bool:
        screen = self._screen
        # A number begun during an animation must not lose its first digit.
        for _ in range(5 * text.isdecimal()):
            if screen.default is self.picker and screen.is_in_front and not self.is_waiting():
                self.skip()
        if text.isdecimal() and screen.default is self.picker:
            self._bar.focus_on(self.picker)
            self.picker.type(text)
        return True

    def _urgent_caption(self) -> Caption | None:
        if self.demo:
            words, is_safe = (
                self.demo.beat.words(self.rival, self.board.is_places),
                self.demo.beat.is_safe,
            )
            return (
                Caption(words, theme.GOLD) if is_safe is None else Caption.verdict(words, is_safe)
            )
        if self.pencil and self.pencil.is_on:
            return Caption(say("Press once for safe, and twice for a trap."), theme.GOLD)
        if choice := on_the_choice(self.picker, self.board, self.insight, self._is_seen):
            return choice
        if (
            self.insight >= Insight.PICTURE
            and self.taken
            and not self.position.is_over()
            and self.board.parts_left < 2
        ):
            return self.verdict_on(self.position)
        return None

    def verdict_on(self, left: Position) -> Caption:
        """Whether it is safe to leave this, in the words of the picture that is on the board."""
        return Caption.verdict(*captions.on_leaving(left, self.board.is_places, self._is_seen))

    def draw(self, canvas: Canvas) -> None:
        room = self.room
        canvas.glass(room.table, theme.mix(theme.EDGE, self.cast.colour, 0.6))
        banner = room.banner.copy()
        if self.milestones and room.frame.is_tall:
            self.milestones.draw(canvas, room.side.move(self.milestones.width, 24).topleft)
        elif self.milestones:
            self.milestones.draw(canvas, banner.midright)
            banner.width -= self.milestones.width + 12
        signs.draw_banner(canvas, banner, self.start, self._chosen_board)
        if not self.announcement:
            self.header.draw(canvas, room.header, self.board.count(self.board.counted))
            self.board.draw(canvas)
            self.caption.draw(canvas, room.caption)
        self.cast.draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        self.cast.draw_moving(canvas)
        if self.announcement:
            room, is_calm = self.room, self.settings.reduced_motion
            self.announcement.draw(canvas, room.table, room.caption, is_calm)
        else:
            self.board.draw_moving(canvas)
            if self.demo and (is_safe := self.demo.beat.is_safe) is not None:
                canvas.badge(self.room.stamp, 104, is_safe)
