"""The base of the puzzle scenes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from nimgame.arcade.campaign import Find, Mend, Picture, Puzzle, Stage, Tie
from nimgame.arcade.characters import CHARACTERS
from nimgame.arcade.ladder import Progress
from nimgame.coach.demos import Beat
from nimgame.coach.pictures import arrangement
from nimgame.engine.position import Position
from nimgame.engine.wording import say
from nimgame.gui.board.view import Cues, Verdict
from nimgame.gui.paint import theme
from nimgame.gui.scenes import pause
from nimgame.gui.scenes.stage import milestones, ways_out
from nimgame.gui.scenes.table_scene import TableScene
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import Exit, ToIntro, ToStage
from nimgame.gui.state.story import to_move, window_title
from nimgame.gui.table.cast import Cast, Chatter, look_against
from nimgame.gui.table.coaching import reply_to
from nimgame.gui.table.signs import Caption, Header, Milestones, room_in
from nimgame.gui.table.table import Display
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.match import Jottings

_PRAISE = (
    say("You did it!"),
    say("Oh! That was clever."),
    say("Yes, just so!"),
    say("How did you know?"),
    say("You are quick!"),
)
_GLOATING = say("Watch this!"), say("Oh, really? Look!"), say("Not so fast!")
_MISSES_FOR_HELP = 2


class Assignment(NamedTuple):
    """A stage's step to play. With `way_back` it is practice, and saves no progress."""

    stage: Stage
    step: int
    way_back: Exit | None = None


class PuzzleScene(TableScene):
    """The base of puzzles. A subclass calls `miss` for a wrong answer, and `solve` at the end."""

    step: Puzzle

    def __init__(
        self, context: Context, assignment: Assignment, start: Position, board: str
    ) -> None:
        super().__init__(context)
        self.menu, table = Button(say("Menu"), self._pause, pygame.K_ESCAPE, "menu"), self.table
        self._assignment, (stage, index, way_back) = assignment, assignment
        self.stage = stage
        step = stage.steps[index]
        assert isinstance(step, Puzzle)
        self.step = step
        self._chatter = Chatter(context.heard)
        self.is_solved, self._misses, self._hints = False, 0, 0
        self._hint = Button(say("Hint"), self._give_hint, pygame.K_h, "bulb")
        way_on = way_back or Exit(say("Next"), ToStage(stage.number))
        self._next = MainButton(way_on.label, partial(self.go, way_on.route), icon="next")
        robot, self._name = CHARACTERS[self.campaign.world_of(stage).robot], context.name
        self.cast = Cast({0: look_against(context.look, robot), 1: robot}, {0: context.name})
        self.scenery, self.rival = robot.scenery, robot.name
        before = self.campaign.steps_before(stage, index)
        self.has_found_the_trick = any(isinstance(step, Tie | Find) for step in before)
        self.talk, self._is_welcome = step.talk, not (before or way_back)
        table.lay(start, board, self.cast)
        table.announce_a_change_of_ending()
        if self._is_welcome:
            self.cast.enter()
        self.ask()
        saved = (
            None if way_back else self.store.puzzle_jottings(context.player, stage.number, step.id)
        )
        self._saved = saved or ((), Jottings())

    def first_of(self, boards: Sequence[Position]) -> Position:
        """The board that the player left with ties or marks on it, or else the first."""
        return next((board for board in boards if board.piles == self._saved[0]), boards[0])

    def put_back_jottings(self, board: Position) -> None:
        """Put the ties and marks that the player left on this board back on the table."""
        if board.piles == self._saved[0]:
            self.table.restore(self._saved[1])

    def keep_jottings(self) -> None:
        table, (stage, _, way_back) = self.table, self._assignment
        now = self.dealt.piles, table.jottings()
        # Among several piles, ties belong to the marbles as they were dealt.
        is_as_dealt = table.position == self.dealt or len(now[0]) == 1 or table.board.is_places
        if not (way_back or self.is_solved) and is_as_dealt and now[1] != self._saved[1]:
            self._saved = now
            self.store.keep_puzzle(self.context.player, stage.number, self.step.id, now)

    @property
    def dealt(self) -> Position:
        """The board that is being asked about."""
        return self.table.start

    def ask(self) -> None:
        """Have the robot put its question."""
        self.cast.react(0, "calm")
        self.cast.react(1, "calm", self.talk)

    @property
    def help(self) -> int:
        """The level of help: the hints asked for, or one for every two misses."""
        return 0 if self.settings.classroom else max(self._hints, self._misses // _MISSES_FOR_HELP)

    def _give_hint(self) -> None:
        self._hints = self.help + 1

    def start_afresh(self) -> None:
        """Take the help away, for whatever comes next."""
        self._hints = self._misses = 0

    def miss(
        self,
        beats: Sequence[Beat],
        verdict: Verdict | None,
        then: Callable[[], None] = lambda: None,
        words: str = "",
    ) -> None:
        """Count a wrong answer, demonstrate its consequence, and ask again."""
        self._misses += 1
        self._keep(lambda progress: progress._replace(misses=progress.misses + 1))
        self.sounds.play("refuse")
        self.cast.react(0, "surprised")
        self.cast.react(1, "calm", words or self._chatter.one_of(_GLOATING) or _GLOATING[0])

        def go_on() -> None:
            then()
            self.ask()

        self.table.demonstrate(beats, go_on, verdict)

    def solve(self, words: str = "", is_lost: bool = False) -> None:
        """Mark the step as done, and save that."""
        self.is_solved, cast = True, self.cast
        self.start_afresh()
        self.sounds.play("loss" if is_lost else "star_2")
        cast.react(0, cast.moods[0] if is_lost else "won")
        cast.react(1, "won" if is_lost else "surprised", words or self._chatter.one_of(_PRAISE))
        self._keep(lambda progress: progress._replace(step=self._assignment.step + 1))
        if not self._assignment.way_back:
            self.store.keep_puzzle(self.context.player, self.stage.number, self.step.id, None)

    def milestones(self) -> Milestones | None:
        """How far the stage has come."""
        step = self._assignment.step + self.is_solved
        return None if self._assignment.way_back else milestones(self.stage, Progress(step))

    def _keep(self, change: Callable[[Progress], Progress]) -> None:
        arcade, player, number = self.store.arcade, self.context.player, self.stage.number
        if not self._assignment.way_back:
            arcade.keep_progress(player, number, change(arcade.progress(player, number)))

    def _pause(self) -> None:
        ways = ways_out(self.stage)
        if way_back := self._assignment.way_back:
            ways = [way_back, Exit(say("Main menu"), ToIntro())]
        exits = [
            Button(way.label, partial(pause.take_exit, self, way.route), icon=way.route.icon)
            for way in ways
        ]
        pause.pause(self, self.stage.title, exits)

    def is_waiting(self) -> bool:
        return not self.table.board.is_busy

    @property
    def picture(self) -> Picture:
        """How strongly to show the trick: as help, or to explain a miss once it has been taught."""
        table = self.table
        has_one = table.board.is_places or arrangement(table.start)
        is_a_reason = table.demo and self.has_found_the_trick and not self.settings.classroom
        return Picture.FULL if self.help or (is_a_reason and has_one) else Picture.NONE

    def answers(self) -> Sequence[Button] | None:
        """The buttons at the right until it is solved, or None if a move is the answer."""
        return []

    def display(self) -> Display:
        """What is on the board, but for the rival's name and the trick's picture."""
        return Display(self.table.start)

    def robots_reach(self, position: Position) -> Cues:
        """What the robot could take from the position."""
        # Fibo's first reach, around all but the gem, would pass for one great block.
        if position.is_over() or (position == self.dealt and (position.limit or 0) > 2):
            return Cues()
        return Cues(reply=reply_to(position, self.cast.characters[1], theme.SEAT_COLOURS[1]))

    def header(self) -> Header:
        """The stage's title, and any numbers that have been collected."""
        numbers = self.campaign.collected(self.stage, self._assignment.step + self.is_solved)
        return Header(Caption(self.stage.title, self.cast.colour), numbers=numbers)

    def caption(self) -> Caption | None:
        """The words under the board, if not the table's own."""
        is_new = self._is_welcome and self.table.position == self.dealt and not self.is_solved
        return (
            Caption(say("Welcome! This is the home of {name}.", name=self.rival))
            if is_new
            else None
        )

    def has_hints(self) -> bool:
        """Whether Hint is offered."""
        return not (self.settings.classroom or self.is_solved)

    def arrange(self) -> None:
        table, picture = self.table, self.picture
        if picture:
            table.tools.put_down()
        # What a task has had tied or marked stays as it is.
        is_fixed = self.is_solved or isinstance(self.step, Tie | Mend | Find)
        display = self.display()._replace(offers_tool=not is_fixed)
        table.show(room_in(self.frame), display._replace(rival=self.rival, picture=picture))
        table.label(self.header(), self.caption(), self.milestones())
        self.offer(
            [self._hint] * self.has_hints(), [self._next] if self.is_solved else self.answers()
        )

    @property
    def title(self) -> str:
        if self.table.picker.selection and not self.table.demo:
            return window_title(to_move(self._name, self.table.position.piles))
        return window_title(self.stage.label)
