"""What every scene with a board shows, and how time moves it on."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from nimgame.coach import captions
from nimgame.coach.demos import Beat
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move, Piles
from nimgame.gui import theme
from nimgame.gui.board.base import LastMove, View, board_named
from nimgame.gui.board.pencil import Pencil
from nimgame.gui.board.picker import Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.context import Context
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.table import signs
from nimgame.gui.scenes.table.cast import Cast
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
from nimgame.match.boards import MARBLES

# How long marbles light up for someone who did not choose them; longer if they will not fly.
_LIGHT, _LINGER = 0.4, 0.8


class Taken(NamedTuple):
    """The move that led to what is shown, and whether the person watching made it."""

    move: Move
    seat: int
    is_own: bool


class BoardDisplay(Scene):
    """Shows `position` on a board. An announcement or a demonstration holds everything else up."""

    largest_bounds = 2400, 2000
    pace: float = 1
    seat = 0
    """Whose colour a selection has."""
    rival = "Pip"
    """What a demonstration calls the other player."""
    milestones: Milestones | None = None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.cast = Cast({})
        self.picker = Picker(lambda: self.board, self.speaker, self.take)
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
        if self.context.last_wins not in (None, self.start.last_wins):
            self.announcement = Announcement(self.start, self._chosen_board, True, seconds=2.4)
        self.context.last_wins = self.start.last_wins

    @property
    def pencil_marks(self) -> dict[Piles, bool]:
        """Those that earlier games have left on this board. A race has its own for each target."""
        goal, _ = self.board.count((0,) * len(self.start.piles))
        return self.context.marks_for(self.start, goal)

    def take(self, move: Move) -> None:
        """A person has confirmed a legal move."""

    def proceed(self, seconds: float) -> None:
        """Let time pass, now that the board has shown all that there is to show."""

    @property
    def insight(self) -> Insight:
        """How much of the trick to show."""
        return Insight.NONE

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
        if len(selection.open_piles) == 1:
            return Caption(f"{selection.allowance(selection.open_piles[0])}.", theme.QUIET)
        if selection.rule.piles_per_move > 1:
            return Caption("Click a marble. You may click in another pile too.", theme.QUIET)
        return Caption("Click a marble in one of the piles.", theme.QUIET)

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
        self.room = self.divide()
        self.cast.rect = self.room.side
        self._show_board()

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
            self._board_name, self.board = name, board_named(name)(self.start.piles)
            self.board.take_over(old.view, old.spots())
            self._show_board()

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
                self.speaker.play(self._heard)
            if not board.is_busy:
                self._go_on(0 if was_busy else seconds * self.pace)
        after = board.parts_left, board.counted, self.cast.is_moving
        if before != after or notice is not self.announcement:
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

    def caption(self) -> Caption:
        """The most pressing thing to say."""
        if self.demo:
            words, is_safe = (
                self.demo.beat.words(self.rival, self.board.is_places),
                self.demo.beat.is_safe,
            )
            return (
                Caption(words, theme.GOLD) if is_safe is None else Caption.verdict(words, is_safe)
            )
        if self.pencil and self.pencil.is_on:
            return Caption("Click once for safe, and twice for a trap.", theme.GOLD)
        if choice := on_the_choice(self.picker, self.board, self.insight, self._is_seen):
            return choice
        if (
            self.insight >= Insight.PICTURE
            and self.taken
            and not self.position.is_over()
            and self.board.parts_left < 2
        ):
            return self.verdict_on(self.position)
        return self.own_caption()

    def verdict_on(self, left: Position) -> Caption:
        """Whether it is safe to leave this, in the words of the picture that is on the board."""
        return Caption.verdict(*captions.on_leaving(left, self.board.is_places, self._is_seen))

    def draw(self, canvas: Canvas) -> None:
        room = self.room
        canvas.glass(room.table, theme.mix(theme.EDGE, self.cast.colour, 0.6))
        banner = room.banner.copy()
        if self.milestones:
            self.milestones.draw(canvas, banner.midright)
            banner.width -= self.milestones.width + 12
        signs.draw_banner(canvas, banner, self.start, self._chosen_board)
        if not self.announcement:
            takes, turn = ([], Caption("Watch", theme.GOLD)) if self.demo else self.header()
            signs.draw_header(canvas, room.table, self.board.count(self.board.counted), takes, turn)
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
            if self.demo and (is_safe := self.demo.beat.is_safe) is not None:
                canvas.badge(self.room.stamp, 104, is_safe)
