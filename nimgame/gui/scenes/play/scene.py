"""The Play scene."""

from functools import partial
from math import inf

import pygame

from nimgame.arcade.stages import FINALE
from nimgame.coach import demos
from nimgame.engine.rules.base import Move
from nimgame.gui import theme
from nimgame.gui.board.places import PlaceBoard
from nimgame.gui.scenes.copy_button import CopyButton
from nimgame.gui.scenes.game_over.story import about, took
from nimgame.gui.scenes.move_log import MoveLog
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.play.mode import Farewell, Mode
from nimgame.gui.scenes.play.turns import Phase, TurnController
from nimgame.gui.scenes.routes import Quit, Route, ToPlay
from nimgame.gui.scenes.table.cast import cast_of, short_name
from nimgame.gui.scenes.table.chatter import ON_THE_RIGHT_START, Chatter
from nimgame.gui.scenes.table.controls import Row, Watching, who_starts
from nimgame.gui.scenes.table.display import Taken
from nimgame.gui.scenes.table.helpers import Advisor, PencilCase
from nimgame.gui.scenes.table.insight import Insight
from nimgame.gui.scenes.table.scene import BoardScene
from nimgame.gui.scenes.table.signs import Caption
from nimgame.gui.widgets.base import attribute
from nimgame.gui.widgets.button import Button
from nimgame.match import narration
from nimgame.match.boards import MARBLES
from nimgame.players.strategies import Turn

_STILL_THINKING = "Still thinking… The menu can reload my file."


class Play(BoardScene):
    """A game going on, in any mode."""

    def __init__(self, mode: Mode) -> None:
        context, match = mode.context, mode.match
        super().__init__(context, Button("Menu", self._pause, pygame.K_ESCAPE))
        self.mode, self.match, self._status = mode, match, narration.status(match)
        # Who starts needs time to be read, even if the deal is not animated.
        self.turns = TurnController(match, self, first_thought=0.0 if match.turns else 0.7)
        helps = mode.offers_help and not self.settings.classroom
        self._advisor = Advisor(self, self._helped) if helps else None
        self._undo = Button("Undo", self._take_back, pygame.K_u)
        self._choice = who_starts(self._decide, match.names[1])
        self._watching = Watching(
            attribute(self.turns, "is_paused"), attribute(self, "pace"), self._step
        )
        self.lay(match.deal.start, match.setup.board)
        self._pencil_case = None
        # Where one move limits the next, a place is neither safe nor a trap by itself.
        has_verdicts = match.setup.board != MARBLES and self.start.limit is None
        if has_verdicts and isinstance(self.board, PlaceBoard):
            self._pencil_case = PencilCase(self, self.board, self._helped if helps else None)
        self.cast, self._chatter = cast_of(match), Chatter(context.heard)
        self.scenery = self.cast.characters[max(self.cast.characters)].scenery
        self.milestones = mode.milestones
        self._greet()
        if match.turns:
            context.last_wins = self.start.last_wins
        self.show_a_change_of_ending()
        if helps and self.settings.coach:
            match.note_help()
        self._catch_up()

    def _greet(self) -> None:
        seat = max(self.cast.characters)
        if (
            not (self.milestones and self.milestones.done)
            or self.match.setup.stage == FINALE.number
        ):
            self.cast.enter()
        self.cast.react(
            seat,
            "hello",
            self.mode.greeting() or self._chatter.one_of(self.cast.characters[seat].greetings),
        )

    def _catch_up(self) -> None:
        """Show the match as it now stands, and have the mode save it."""
        match, self.taken = self.match, None
        self.position = match.position
        for turn in match.turns[-1:]:
            self.taken = Taken(turn.move, turn.seat, match.is_human(turn.seat))
        self.picker.start(None)
        self.mode.changed()

    def take(self, move: Move) -> None:
        if self._gives_way():
            return
        self.turns.play(move)
        # After a computer's move the title waits, or it would invite a reply too soon.
        self._status = narration.status(self.match)

    def moved(self, turn: Turn) -> None:
        """Show the move, and the faces that it causes."""
        self._catch_up()
        cast = self.cast
        cast.speech, other = (0, ""), 1 - turn.seat
        if other in cast.characters and not turn.after.is_over():
            cast.react(other, *self._chatter.on_a_take(sum(turn.move), sum(turn.before.piles)))
        else:
            cast.react(other, "surprised")
        if turn.seat in cast.characters:
            is_quiet = cast.speech[1] or turn.after.is_over() or self.match.is_human(turn.seat)
            cast.react(
                turn.seat,
                "taking",
                None if is_quiet else self._chatter.on_its_own_move(cast.characters[turn.seat]),
            )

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
        menus.stopped(self, self.match, reason, self._reload)

    def _helped(self) -> None:
        self.match.note_help()
        self.mode.changed()

    def _take_back(self) -> None:
        self.turns.undo()
        self._catch_up()
        self.cast.react(1 - self.match.seat, "calm", self._chatter.on_undo())

    def _gives_way(self) -> bool:
        """Leave for the game as it really stands, if another window has played on in it."""
        if route := self.mode.overtaken():
            self.go(route)
        return bool(route)

    def _decide(self, first: int) -> None:
        if self._gives_way():
            return
        if not self.mode.accepts(first):
            self.cast.react(1, "won", "Are you sure? Watch this!")
            self.demonstrate(
                demos.wrong_start(self.start), lambda: self.cast.react(1, "calm", "Choose again.")
            )
            return
        self.cast.react(1, "calm", ON_THE_RIGHT_START[first])
        self.turns.decide(first)
        self._catch_up()
        self.proceed(0)

    def _step(self) -> None:
        """Pause two computers after one more move."""
        self.turns.is_paused = False
        self.skip()
        if self.turns.phase is Phase.THINKING:
            self.proceed(inf)
        self.turns.is_paused = True

    def proceed(self, seconds: float) -> None:
        match, before = self.match, self.turns.phase
        self.turns.advance(seconds)
        if self.turns.is_overdue and self.cast.speech[1] != _STILL_THINKING:
            self.cast.react(match.seat, "thinking", _STILL_THINKING)
            self.refresh()
        if (phase := self.turns.phase) is before:
            return
        if before is Phase.SHOWING:
            self._status, self.seat = narration.status(match), match.seat
            self.cast.spotlight, self.rival = match.seat, short_name(match.names[1 - match.seat])
            for seat, mood in self.cast.moods.items():
                is_next = seat == match.seat and not match.is_undecided
                self.cast.react(
                    seat, "thinking" if is_next else "calm" if mood == "taking" else mood
                )
        if phase is Phase.CHOOSING:
            self.picker.start(match.position)
            self.speaker.play("turn")
        self.refresh()

    @property
    def insight(self) -> Insight:
        return self._advisor.insight if self._advisor else Insight.NONE

    @property
    def is_waiting(self) -> bool:
        return self.turns.phase in (Phase.CHOOSING, Phase.DECIDING) or self.turns.is_paused

    @property
    def title(self) -> str:
        return f"Nim: {self._status}"

    def _leave(self, route: Route) -> None:
        # A stage is left with no question, since the map leads straight back to it.
        asks = self.mode.is_saved and not (self.milestones and not isinstance(route, Quit))
        menus.leave(self, self.match, route) if asks else self.go(route)

    def _pause(self) -> None:
        exits = [Button(label, partial(self._leave, it)) for label, it in self.mode.exits().items()]
        if not all(player.is_built_in for player in self.match.setup.players):
            exits.insert(0, Button("Reload the file", self._reload))
        menus.pause(
            self, self.mode.footnote(), [CopyButton(self.match), *exits], MoveLog(self.match)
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

    def rows(self) -> tuple[Row, Row, Row]:
        match, pencil = self.match, self._pencil_case.row() if self._pencil_case else []
        has_people = match.is_human(0) or match.is_human(1)
        helpers = self._advisor.row(has_people) if self._advisor else []
        if not has_people:
            return helpers, self._watching.row(), []
        if match.is_undecided and not (self.pencil and self.pencil.is_on):
            for button, _ in self._choice:
                button.enabled = self.is_waiting
            return helpers, self._choice, pencil
        self._undo.enabled = match.can_undo
        return [*[(self._undo, 100)] * self.mode.offers_help, *helpers], self.taking.row(), pencil

    def header(self) -> tuple[list[Caption], Caption]:
        match = self.match
        takes = [
            Caption(took(match, it.seat, it.move), theme.SEAT_COLOURS[it.seat])
            for it in match.turns[-2:]
        ]
        seat = match.turns[-1].seat if self.board.parts_left > 1 and match.turns else match.seat
        if match.is_undecided or self.turns.is_paused:
            return takes, Caption("Paused" if self.turns.is_paused else "Who starts?")
        words = ("Your turn", "{name}'s turn") if match.turns else ("You start", "{name} starts")
        is_over = match.winner is not None and self.board.parts_left < 3
        return takes, Caption(
            "" if is_over else about(match, seat, *words), theme.SEAT_COLOURS[seat]
        )

    def own_caption(self) -> Caption:
        return (self.match.winner is None and self.mode.caption()) or super().own_caption()
