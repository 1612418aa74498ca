"""Play: a game in progress."""

import random
from collections.abc import Sequence
from functools import partial
from math import inf

import pygame

from nimgame.arcade.campaign import Picture
from nimgame.arcade.tricks import small_board
from nimgame.coach import demos
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say
from nimgame.gui.board.view import Part
from nimgame.gui.paint import theme
from nimgame.gui.scenes import pause
from nimgame.gui.scenes.base import opens
from nimgame.gui.scenes.dialogs import copy_game_button
from nimgame.gui.scenes.modes import Farewell, Mode, RetryMode, TrialMode
from nimgame.gui.scenes.pause import MoveLog
from nimgame.gui.scenes.table_scene import Advisor, TableScene
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import (
    Quit,
    Route,
    ToPlay,
    ToRetry,
    ToTrial,
)
from nimgame.gui.state.story import about, name_of, status, took, window_title
from nimgame.gui.table.cast import ON_THE_RIGHT_START, Chatter, cast_of
from nimgame.gui.table.coaching import Insight
from nimgame.gui.table.picker import Watching, who_starts
from nimgame.gui.table.signs import Caption, Header, Score, Standing, room_in
from nimgame.gui.table.table import Display, Table, taken_in
from nimgame.gui.table.turns import Phase, TurnLoop, can_take_back, forced_move, is_chosen
from nimgame.gui.widgets.base import attribute
from nimgame.gui.widgets.button import Button
from nimgame.gui.widgets.ghost import Gesture, pressing
from nimgame.match.codes import setup_to_try
from nimgame.match.match import Match
from nimgame.players.strategies import Turn


def _told(match: Match, turn: Turn) -> str:
    """The words for a take, which say so if a person had no choice."""
    if match.is_human(turn.seat) and forced_move(turn.before):
        return about(match, turn.seat, say("You had no choice"), say("{name} had no choice"))
    return took(match, turn.seat, turn.move)


def header_of(match: Match, table: Table, is_paused: bool) -> Header:
    """The latest takes, and whose turn it is, which changes once the marbles have landed."""
    takes = [
        Caption(_told(match, turn), theme.SEAT_COLOURS[turn.seat]) for turn in match.turns[-2:]
    ]
    if match.is_undecided or is_paused:
        return Header(Caption(say("Paused") if is_paused else say("Who starts?")), takes)
    if match.winner is not None and table.board.part is not Part.MOVING:
        return Header(takes=takes)
    is_lit = match.turns and table.board.part > Part.SETTLING
    seat = match.turns[-1].seat if is_lit else match.seat
    words = say("You start"), say("{name} starts")
    if match.turns:
        words = say("Your turn"), say("{name}'s turn")
    turn = Caption(about(match, seat, *words), theme.SEAT_COLOURS[seat])
    return Header(turn, takes, table.cast.characters[seat])


# The same for every strategy, so that it gives no mystery away.
_THOUGHT = 0.08
# Between two computers nobody is waiting to move, and each move needs time to be seen.
_THOUGHT_WHEN_WATCHED = 0.5
_STILL_THINKING = say("Still thinking… The menu can reload my file.")


class Play(TableScene):
    """A game going on, in any mode."""

    turns: TurnLoop

    def __init__(self, mode: Mode) -> None:
        context, match = mode.context, mode.match
        super().__init__(context)
        self.menu, table = Button(say("Menu"), self._pause, pygame.K_ESCAPE, "menu"), self.table
        self.mode, self.match, self._status = mode, match, status(match)
        self._seat, self._rival = 0, say("Computer")
        # Who starts needs time to be read, even if the deal is not animated.
        thought = _THOUGHT if match.setup.people else _THOUGHT_WHEN_WATCHED
        self.start_turns(match, thought, first_thought=thought + 0.7 * (not match.turns))
        helps = mode.offers_help and not self.settings.classroom
        self._advisor = Advisor(table, self.settings, self._helped) if helps else None
        self._undo = Button(say("Undo"), self._take_back, pygame.K_u, "undo")
        paused, pace = attribute(self.turns, "is_paused"), attribute(self, "pace")
        self._watching = Watching(paused, pace, self._step)
        cast = cast_of(match, context)
        table.lay(match.deal.start, match.setup.board, cast, self._insight, moves=match.moves)
        if match.setup.people:
            check = self._advisor.check if self._advisor else None
            note_taker = None if match.setup.stage else mode.note_taker
            table.hand_out_a_tool(mode.marks, check, note_taker=note_taker)
        if table.notebook:
            table.notebook.try_out = self._try_out
        self._small = Button(say("Small game"), self._play_a_small_game, pygame.K_g, "play")
        table.restore(match.jottings)
        self._choice = who_starts(self._decide, cast, name_of(match, 1))
        self.scenery, self._chatter = cast.characters[cast.far].scenery, Chatter(context.heard)
        self._greet()
        if match.turns:
            context.last_wins = table.start.last_wins
        table.announce_a_change_of_ending()
        if helps and self.settings.coach:
            match.note_help()
        mode.changed()

    def _greet(self) -> None:
        seat = self.table.cast.far
        if self.mode.has_a_new_opponent:
            self.table.cast.enter()
        self.table.cast.react(
            seat,
            "hello",
            self.mode.greeting()
            or self._chatter.one_of(self.table.cast.characters[seat].greetings),
        )

    def on_move(self, move: Move) -> None:
        if not self._reloads_if_changed_elsewhere():
            super().on_move(move)
            # After a computer's move the title waits, or it would invite a reply too soon.
            self._status = status(self.match)

    def moved(self, turn: Turn) -> None:
        """Save the move, and have the figures react to it."""
        self.mode.changed()
        cast, other = self.table.cast, 1 - turn.seat
        # What the opponent has said stays until a person has moved.
        if is_chosen(self.match, turn) or not self.match.setup.people:
            cast.hush()
        if other == cast.far and not (
            cast.speech
            or turn.after.is_over()
            or self.table.board.is_places
            or turn.move.is_a_split
        ):
            cast.react(other, *self._chatter.on_a_take(turn.move.amount, sum(turn.before.piles)))
        else:
            cast.react(other, "surprised" if turn.after.is_over() else "calm")
        speaks = turn.seat == cast.far and not (
            cast.speech or turn.after.is_over() or self.match.is_human(turn.seat)
        )
        remark = self._chatter.on_its_own_move(cast.characters[turn.seat]) if speaks else None
        cast.react(turn.seat, "taking", remark)

    def finished(self, winner: int) -> None:
        """Show the mode's result."""
        result = self.mode.result(winner)
        if isinstance(result, Farewell):
            self.sounds.play("win" if self.match.is_human(winner) else "loss")
            pause.farewell(self, *result, way_out=self.mode.exits()[0])
        else:
            self.go(result)

    def failed(self, reason: str) -> None:
        """Say why, and offer to reload the file."""
        pause.stopped(self, self.match, reason, self._reload)

    def _try_out(self, start: Position) -> None:
        if back := self.mode.way_here:
            self.go(ToTrial(setup_to_try(start, self.match.setup), self.mode.note_taker, back))

    def _play_a_small_game(self) -> None:
        self._try_out(small_board(self.match.deal.start, random))

    def _helped(self) -> None:
        self.match.note_help()
        self.mode.changed()
        # The greeting may speak of a tool, whose place the picture takes.
        self.table.cast.hush()

    def _take_back(self) -> None:
        self.turns.undo()
        self.mode.changed()
        self.table.cast.react(1 - self.match.seat, "calm", self._chatter.on_undo())

    def _reloads_if_changed_elsewhere(self) -> bool:
        """Reload the game if another window has played on in it. Returns whether it did."""
        if route := self.mode.overtaken():
            self.go(route)
        return bool(route)

    def _decide(self, first: int) -> None:
        if self._reloads_if_changed_elsewhere():
            return
        if not self.mode.allows_starter(first):
            self.table.cast.react(1, "won", say("Are you sure? Watch this!"))
            self._choice[first].verdict = False
            self.table.demonstrate(
                demos.wrong_start(self.table.start),
                lambda: self.table.cast.react(1, "calm", say("Choose again.")),
            )
            return
        self.table.cast.react(
            1, "calm", ON_THE_RIGHT_START[first] if self.match.setup.stage else ""
        )
        self.turns.decide(first)
        self.mode.changed()
        self.turns.advance(0)

    def _step(self) -> None:
        """Let the computer make one move, and pause again."""
        self.turns.is_paused = False
        self.skip()
        if self.turns.phase is Phase.THINKING:
            self.turns.advance(inf)
        self.turns.is_paused = True

    def animate(self, seconds: float) -> bool:
        moved, cast = super().animate(seconds), self.table.cast
        if self.turns.is_overdue and cast.speech != _STILL_THINKING:
            cast.react(cast.far, "thinking", _STILL_THINKING)
            self.refresh()
        return moved

    def entered(self, phase: Phase) -> None:
        match, cast = self.match, self.table.cast
        if phase is not Phase.SHOWING:
            self._status = status(match)
        if phase not in (Phase.SHOWING, Phase.OVER):
            self._seat, self._rival = match.seat, name_of(match, 1 - match.seat)
            cast.light(match.seat)
            for seat, mood in cast.moods.items():
                is_next = seat == match.seat and not match.is_undecided
                cast.react(seat, "thinking" if is_next else "calm" if mood == "taking" else mood)
        super().entered(phase)

    @property
    def _insight(self) -> Insight:
        return self._advisor.insight if self._advisor else Insight.NONE

    @property
    def gesture(self) -> Gesture | None:
        gesture, switch = super().gesture, (self.table.notebook or self.table.tools).switch
        if gesture and self._small in self.widgets and not self.is_lost:
            # Who starts is the last thing to decide, so the hand shows how to study.
            book = self.table.open_notebook
            if book and (first := book.cells().get(0)):
                return None if book.notes.marks else Gesture("note", [first.center])
            return pressing("practise", self._small.rect)
        # On the ladder, a game points to the tool with which its places are marked.
        is_due = self.match.setup.stage and not self.match.turns and switch in self.widgets
        if (
            gesture
            and is_due
            and self.table.board.is_places
            and not (switch.lit or self.table.board.view.markup.marks)
        ):
            return pressing(switch.icon, switch.rect)
        return gesture

    def moves_to_show(self, position: Position) -> set[Move]:
        # A child does whatever the hand does, which must not cost them a star or a heart.
        is_at_stake = self.match.setup.stage or self.mode.has_small_games
        is_advice = is_at_stake and not self.table.board.view.cues.gold
        return set() if is_advice else super().moves_to_show(position)

    @property
    def title(self) -> str:
        return window_title(self._status)

    @property
    def whose_turn(self) -> str:
        is_asked = self.turns.phase in (Phase.CHOOSING, Phase.DECIDING)
        return self._status if is_asked else ""

    def _leave(self, route: Route) -> None:
        # A stage is left with no question, since the map leads straight back to it.
        asks = self.mode.is_saved and (not self.match.setup.stage or isinstance(route, Quit))
        pause.leave(self, self.match, route) if asks else pause.take_exit(self, route)

    def _pause(self) -> None:
        exits = [
            Button(way.label, partial(self._leave, way.route), icon=way.route.icon)
            for way in self.mode.exits()
        ]
        if not all(player.is_built_in for player in self.match.setup.players):
            exits.insert(0, Button(say("Reload the file"), self._reload, icon="again"))
        pause.pause(
            self,
            self.mode.footnote(),
            [copy_game_button(self.context, self.match), *exits],
            MoveLog(self.match),
        )

    def _reload(self) -> None:
        for strategy in self.match.strategies:
            strategy.close()
        self.go(ToPlay(self.match))

    def go(self, route: Route) -> None:
        self.match.interrupt()
        super().go(route)

    def ask_to_close(self) -> None:
        self.go(Quit()) if self.turns.phase is Phase.STOPPED else self._leave(Quit())

    def arrange(self) -> None:
        table, match, mode = self.table, self.match, self.mode
        # On the ladder, a wrong choice of who starts is answered in the trick's picture.
        is_refuted = table.demo and any(face.verdict is False for face in self._choice)
        picture = Picture.FULL if is_refuted and not self.settings.classroom else mode.picture
        display = Display(
            match.position, taken_in(match), self._seat, self._rival, self._insight, picture
        )
        if table.notebook:
            table.notebook.largest_trial = mode.largest_trial
            table.notebook.is_guiding = match.is_undecided and not match.setup.stage
        table.show(room_in(self.frame), display)
        header = header_of(match, table, self.turns.is_paused)._replace(numbers=mode.numbers)
        table.label(header, mode.caption() if match.winner is None else None, self._standing)
        self.offer(*self._buttons())

    def keep_jottings(self) -> None:
        match, jottings = self.match, self.table.jottings()
        is_new = match.winner is None and match.jottings != jottings
        if is_new and not self._reloads_if_changed_elsewhere():
            match.jottings = jottings
            self.mode.changed()

    @property
    def _standing(self) -> Standing | None:
        """A stage's steps, or the series' score before this game."""
        deal = self.match.deal
        if self.mode.standing or deal.borrowed_moves or not self.mode.is_saved:
            return self.mode.standing
        return Score.of(deal.earlier_score, self.table.cast)

    def _buttons(self) -> tuple[Sequence[Button], Sequence[Button] | None]:
        match = self.match
        has_people = match.is_human(0) or match.is_human(1)
        helpers = self._advisor.row(has_people) if self._advisor else []
        if not has_people:
            return helpers, self._watching.row()
        if match.is_undecided:
            return [*helpers, *[self._small] * self.mode.has_small_games], self._choice
        self._undo.enabled = can_take_back(match)
        is_lost = self._insight and self.table.picker.selection and not match.position.is_winning()
        self._undo.lit = bool(is_lost and self._undo.enabled)
        return [*[self._undo] * self.mode.offers_help, *helpers], None


@opens(ToPlay)
def free_play(context: Context, route: ToPlay) -> Play:
    """The match or, for a link that has been opened before, its saved game."""
    context.visit.seat(match := route.match)
    return Play(Mode(context, context.store.linked_game(match) if route.resumes else match))


@opens(ToRetry)
def retry(context: Context, route: ToRetry) -> Play:
    """A reviewed game, from one of its positions."""
    return Play(RetryMode(context, route))


@opens(ToTrial)
def trial(context: Context, route: ToTrial) -> Play:
    """A small game, from the notebook."""
    return Play(TrialMode(context, route))
