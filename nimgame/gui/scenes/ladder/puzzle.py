"""What all the puzzles share, and the reveal that follows them."""

from functools import partial
from typing import NamedTuple

import pygame

from nimgame.arcade.characters import CHARACTERS
from nimgame.arcade.ladder import Progress, position_of, positions_of
from nimgame.arcade.steps import Stage
from nimgame.coach import captions, demos
from nimgame.coach.demos import Beat
from nimgame.coach.pictures import arrangement
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import all_of, joined, say, sizes
from nimgame.gui import theme
from nimgame.gui.board.base import View
from nimgame.gui.context import Context
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.ladder.stage import milestones, ways_out
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.routes import Exit, ToLadder, ToStage
from nimgame.gui.story import shown_name, to_move, window_title
from nimgame.gui.table.cast import Cast
from nimgame.gui.table.chatter import Chatter
from nimgame.gui.table.insight import Insight
from nimgame.gui.table.room import LARGEST_BOUNDS, Room, room_in
from nimgame.gui.table.signs import Caption, Header
from nimgame.gui.table.table import Table
from nimgame.gui.widgets.button import Button, MainButton

_PRAISE = (
    say("You did it!"),
    say("Oh! That was clever."),
    say("Yes, just so!"),
    say("How did you know?"),
    say("You are quick!"),
)
_GLOATING = (
    say("Watch this!"),
    say("Oh, really? Look!"),
    say("Let me show you."),
    say("Not so fast!"),
)


class Assignment(NamedTuple):
    """A step of a stage, for a player. One that is only practice has a way back."""

    stage: Stage
    step: int
    name: str
    way_back: ToStage | None = None


class PuzzleScene(Scene):
    """The robot asks, and refutes each wrong answer, until `solve` is called."""

    largest_bounds = LARGEST_BOUNDS
    is_grouped = False
    """Whether the marbles lie in their groups, with no sign of which are loose."""

    def __init__(self, context: Context, assignment: Assignment, board: Position) -> None:
        super().__init__(context)
        menu = Button(say("Menu"), self._pause, pygame.K_ESCAPE, "menu")
        self.table = self.centrepiece = Table(
            self, context, menu, self.take, self.proceed, self.is_waiting
        )
        self._assignment, (stage, index, _, way_back) = assignment, assignment
        self.stage, self.talk, world = stage, stage.steps[index].talk, self.campaign.world_of(stage)
        self.is_solved, self._chatter = False, Chatter(context.heard)
        self.next_button = MainButton(
            say("Back to the game") if way_back else say("Next"), self._move_on
        )
        character = CHARACTERS[world.robot]
        self.table.cast, self.scenery = Cast({1: character}), character.scenery
        self.table.rival = shown_name(world.name, is_a_person=False)
        self.table.milestones = None if way_back else milestones(stage, Progress(index))
        known = positions_of(stage, getattr(stage.steps[index], "known", ""))
        self.marks = {it.piles: not it.is_winning() for it in known}
        """Whether each place that has been settled is safe."""
        self.table.lay(board, stage.board)
        self.table.show_a_change_of_ending()
        if index == 0 and stage is world.stages[0] and not way_back:
            self.table.cast.enter()
            self.table.cast.react(1, "hello", character.greetings[0])
            self.table.demonstrate(
                [Beat(board, say("Welcome! This is the home of {name}."))], self.ask
            )
        else:
            self.ask()

    def ask(self) -> None:
        """Have the robot put its question."""
        self.table.cast.react(1, "calm", self.talk)

    def refute(self, beats: list[Beat]) -> None:
        """Play out what comes of a wrong answer, and then ask again."""
        self.speaker.play("refuse")
        mood = "surprised" if beats[-1].is_safe else "won"
        self.table.cast.react(1, mood, self._chatter.one_of(_GLOATING) or _GLOATING[0])
        self.table.demonstrate(beats, self.ask)

    def solve(self) -> None:
        """The step is done, and saved as done."""
        stage, index, name, way_back = self._assignment
        self.is_solved = True
        self.speaker.play("star_2")
        self.table.cast.react(1, "surprised", self._chatter.one_of(_PRAISE))
        if not way_back:
            self.store.arcade.keep_progress(name, stage.number, progress := Progress(index + 1))
            self.table.milestones = milestones(stage, progress)

    def _move_on(self) -> None:
        self.go(self._assignment.way_back or ToStage(self.stage.number, self._assignment.name))

    def _pause(self) -> None:
        ways = ways_out(self.stage, self._assignment.name)
        if way_back := self._assignment.way_back:
            ways = [
                Exit(say("Back to the game"), way_back),
                Exit(say("Map"), ToLadder(self._assignment.name)),
            ]
        exits = [Button(label, partial(self.go, route)) for label, route in ways]
        menus.pause(self, self.stage.title, exits)

    def take(self, move: Move) -> None:
        """The player has confirmed a legal move."""

    def proceed(self, seconds: float) -> None:
        """Let time pass, now that the board is still."""

    @property
    def insight(self) -> Insight:
        """How much of the trick to show."""
        return Insight.NONE

    def answers(self) -> tuple[list[Button], list[Button]]:
        """The buttons at the left and the right, until it is solved."""
        return [], []

    def buttons(self) -> tuple[list[Button], list[Button]]:
        """The buttons at the left and the right."""
        return ([], [self.next_button]) if self.is_solved else self.answers()

    def room(self) -> Room:
        """Where the parts of the scene go."""
        return room_in(self.frame)

    def arrange(self) -> None:
        self.table.show(self.room(), self.insight, self.dress)
        self.table.label(self.header(), self.caption())
        self.table.offer(*self.buttons())

    def dress(self, view: View) -> View:
        """Add the puzzle's own part to what the board shows."""
        picture = arrangement(self.table.shown) if self.is_grouped else None
        if picture and not (self.table.demo or self.is_solved):
            picture = picture.untold()
        return view._replace(picture=picture, marks=dict(self.marks))

    def header(self) -> Header:
        """The stage's title, and the safe numbers that have been found."""
        safe = sorted(it for it in self.marks if self.marks[it] and len(it) < 3)
        found = []
        if safe and not self.table.board.is_places:
            names = [all_of(it) for it in safe]
            places = sizes(names) if len(safe[0]) == 1 else joined(names, " · ")
            found.append(Caption(say("Safe: {places}", places=places), theme.GOOD))
        return Header(Caption(self.stage.title, self.table.cast.colour), found)

    def caption(self) -> Caption | None:
        """The words under the board, if not the table's own."""
        return None

    def is_waiting(self) -> bool:
        """Whether nothing will happen until the player does something."""
        return not self.table.board.is_busy

    @property
    def title(self) -> str:
        if self.table.picker.selection and not self.table.demo:
            return window_title(
                to_move(shown_name(self._assignment.name), self.table.position.piles)
            )
        return window_title(say("Stage {number}", number=self.stage.number))


class RevealScene(PuzzleScene):
    """The marbles lie plainly at first, and regroup as the robot tells its trick."""

    def __init__(self, context: Context, assignment: Assignment, piles: str) -> None:
        self._seconds_hidden = 0.7
        super().__init__(context, assignment, position_of(assignment.stage, piles))
        self._why = Button(
            say("Why?"),
            lambda: self.table.demonstrate(demos.why(self.table.position)),
            pygame.K_w,
            "why",
        )
        self.table.cast.react(1, "thinking", say("Wait… have you found my secret?"))

    def proceed(self, seconds: float) -> None:
        self._seconds_hidden -= seconds
        if self._seconds_hidden <= 0 and not self.is_solved:
            self.solve()
            self.table.cast.react(1, "surprised", self.talk)
            self.refresh()

    def is_waiting(self) -> bool:
        return self.is_solved

    @property
    def insight(self) -> Insight:
        return Insight.MOVE if self.is_solved else Insight.NONE

    def buttons(self) -> tuple[list[Button], list[Button]]:
        return [self._why] * self.is_solved, super().buttons()[1]

    def caption(self) -> Caption:
        if not self.is_solved:
            return Caption()
        if self.table.position.is_winning():
            return Caption(say("Gold shows the move that wins."), theme.GOLD)
        return Caption(
            captions.captions(self.table.position, self.table.board.is_places).safe, theme.GOLD
        )
