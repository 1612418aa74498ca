"""The review: a finished game, or the misses of a run, move by move on the table."""

from dataclasses import replace

import pygame
from pygame import FRect

from nimgame.coach.review import Judged, accuracy, judge
from nimgame.engine.wording import say
from nimgame.gui.board.view import Cues
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.base import opens
from nimgame.gui.scenes.dialogs import copy_game_button
from nimgame.gui.scenes.table_scene import TableScene
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToRetry, ToReview
from nimgame.gui.state.story import about, lone_person, status, took, window_title
from nimgame.gui.table.cast import character_of
from nimgame.gui.table.coaching import Insight, path_of
from nimgame.gui.table.signs import Caption, Header, room_in
from nimgame.gui.table.table import Display
from nimgame.gui.widgets.button import Button, IconButton, MainButton, Switch
from nimgame.gui.widgets.choice import Menu
from nimgame.gui.widgets.input import Key
from nimgame.match.match import Match, amount

_STEPS = {
    pygame.K_LEFT: -1,
    pygame.K_UP: -1,
    pygame.K_RIGHT: 1,
    pygame.K_DOWN: 1,
    pygame.K_HOME: -1000,
    pygame.K_END: 1000,
}
_MARKS = {"winning": True, "mistake": False}


@opens(ToReview)
class Review(TableScene):
    """Steps through a finished game in the coach's picture. A classroom gets no verdicts."""

    def __init__(self, context: Context, route: ToReview) -> None:
        super().__init__(context)
        self.menu = self.back_to(route.back)
        self._route, subject = route, route.subject
        self._match = match = subject if isinstance(subject, Match) else None
        self.moves = (
            judge(subject.deal.start, subject.moves)
            if isinstance(subject, Match)
            else subject.misses
        )
        self._judges = not self.settings.classroom
        self._slips = [
            n for n, judged in enumerate(self.moves) if judged.verdict == "mistake" and self._judges
        ]
        self.list = Menu(
            say("Moves") if match else say("Misses"),
            range(len(self.moves)),
            self._draw_move,
            self.go_to,
            True,
        )
        self._back = IconButton("left", lambda: self.go_to(self.at - 1))
        self._on = IconButton("right", lambda: self.go_to(self.at + 1))
        self._next_slip = Button(say("Next slip"), self._go_to_a_slip, pygame.K_m)
        self._better = Switch(say("Show the safe move"), self._compare, pygame.K_s)
        self._retry = MainButton("", self._try_again, pygame.K_t, "again")
        self._copy: list[Button] = []
        if match:
            self._copy = [copy_game_button(context, match)]
        self.at = -1
        self._insight = Insight.PICTURE if self._judges else Insight.NONE
        if match:
            self.scenery = character_of(match, 1).scenery
            self.table.lay(
                match.deal.start, match.setup.board, insight=self._insight, moves=match.moves
            )
        self.go_to(
            max(self._slips, key=self._interest, default=0) if route.at is None else route.at
        )

    def _seat_of(self, number: int) -> int:
        return self._match.turns[number].seat if self._match else 0

    def _interest(self, number: int) -> tuple[int, ...]:
        """Ranks moves to open at: a person's mistake, then the loser's, then the latest."""
        match, seat = self._match, self._seat_of(number)
        return (seat == lone_person(match), seat != match.winner, number) if match else (-number,)

    @property
    def move(self) -> Judged:
        """The move being looked at."""
        return self.moves[self.at]

    def go_to(self, number: int) -> None:
        """Look at this move, or the nearest that there is."""
        before, self.at = self.at, max(0, min(number, len(self.moves) - 1))
        if not self._match and self.at != before:
            self.table.lay(self.move.before, insight=self._insight)
        self._better.lit = False
        self._is_scrolled_to = False

    def _go_to_a_slip(self) -> None:
        self.go_to(next((slip for slip in self._slips if slip > self.at), self._slips[0]))

    def _compare(self) -> None:
        self._better.lit ^= True

    def _offer(self) -> tuple[str, int] | None:
        """The label of another try, and how many moves it keeps."""
        if not (self._match and self._judges):
            return None
        if self.at in self._slips:
            is_own = self._match.is_human(self._seat_of(self.at))
            return say("Try again") if is_own else say("Swap sides"), self.at
        # Someone who never had a safe move may try the other side, which may move second.
        loser = int(self._match.winner == 0)
        kept = int(self.moves[0].verdict == "lost")
        is_fair = not self._slips and self._match.is_human(loser) and kept < len(self.moves)
        return (say("Swap sides"), kept) if is_fair else None

    def _try_again(self) -> None:
        if self._match and (offer := self._offer()):
            self.go(ToRetry(self._match, offer[1], replace(self._route, at=self.at)))

    @property
    def title(self) -> str:
        return window_title(status(self._match)) if self._match else super().title

    def _display(self) -> Display:
        better = self.move.better if self._better.lit else None
        return Display(
            self.move.before,
            seat=self._seat_of(self.at),
            insight=self._insight,
            cues=Cues(path=path_of(self._match.turns[: self.at] if self._match else ())),
            selected=better or self.move.move,
            colour=theme.GOLD if better else None,
        )

    def key(self, key: Key) -> None:
        self.go_to(self.at + _STEPS[key.code]) if key.code in _STEPS else super().key(key)

    def _buttons(self) -> tuple[list[Button], list[Button], list[Button]]:
        self._back.enabled = self.at > 0
        self._on.enabled = self.at < len(self.moves) - 1
        left: list[Button] = [self._back, self._on]
        left += [self._next_slip] * any(slip != self.at for slip in self._slips)
        right: list[Button] = [self._better] * (self.at in self._slips)
        if offer := self._offer():
            self._retry.label = offer[0]
            right.append(self._retry)
        return left, right, self._copy

    def arrange(self) -> None:
        self.table.show(room_in(self.frame, has_player=False), self._display())
        self.table.label(self._header(), self._caption())
        self.offer(*self._buttons())
        self.list.rect = self.table.room.side
        self.widgets.append(self.list)
        if not self._is_scrolled_to:
            self._is_scrolled_to = True
            self.list.go_to(self.at)

    def _took(self, number: int) -> str:
        move = self.moves[number].move
        if self._match:
            return took(self._match, self._seat_of(number), move)
        return say("You took {amount}", amount=amount(move))

    def _header(self) -> Header:
        match, scores = self._match, []
        for seat in (0, 1):
            if not (match and self._judges):
                break
            kept, chances = accuracy(self.moves, seat ^ match.deal.first)
            words = (
                (say("You: {kept} of {chances} safe"), say("{name}: {kept} of {chances} safe"))
                if chances
                else (say("You had no safe move"), say("{name} had no safe move"))
            )
            scores.append(
                Caption(
                    about(match, seat, *words, kept=kept, chances=chances), theme.SEAT_COLOURS[seat]
                )
            )
        if self._better.lit and self.move.better:
            words = say("Take {amount} instead"), say("Move {amount} instead")
            sentence = words[self.table.board.is_places]
            sentence = (
                say("Split off {amount} instead") if self.move.better.is_a_split else sentence
            )
            better = say(sentence, amount=amount(self.move.better))
            return Header(Caption(better, theme.GOLD), scores)
        return Header(
            Caption(self._took(self.at), theme.SEAT_COLOURS[self._seat_of(self.at)]), scores
        )

    def _caption(self) -> Caption:
        if not self._judges:
            return Caption()
        if self.move.verdict == "lost":
            return Caption(say("There was no safe move here."))
        return self.table.verdict_on(self.move.before.play(self.table.display.selected))

    def _draw_move(self, canvas: Canvas, number: int, rect: FRect) -> None:
        colour = theme.SEAT_COLOURS[self._seat_of(number)]
        canvas.text(self._took(number), rect.midleft, theme.LABEL, colour, room=rect.w - 34)
        if self._judges and self.moves[number].verdict in _MARKS:
            canvas.badge(rect.move(-13, 0).midright, 24, _MARKS[self.moves[number].verdict])
