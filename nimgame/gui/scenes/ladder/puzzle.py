"""What all the puzzles share, and the reveal that follows them."""

from functools import partial
from typing import NamedTuple

import pygame

from nimgame.arcade.cast import CHARACTERS
from nimgame.arcade.ladder import Progress, position_of, positions_of, world_of
from nimgame.arcade.steps import Stage
from nimgame.coach import captions, demos
from nimgame.coach.demos import Beat
from nimgame.coach.pictures import arrangement
from nimgame.engine.position import Position
from nimgame.engine.wording import all_of, say, sizes, spaced
from nimgame.gui import theme
from nimgame.gui.board.base import View
from nimgame.gui.context import Context
from nimgame.gui.scenes.ladder.stage import milestones, ways_out
from nimgame.gui.scenes.play import menus
from nimgame.gui.scenes.routes import ToStage
from nimgame.gui.scenes.table.cast import Cast
from nimgame.gui.scenes.table.chatter import Chatter
from nimgame.gui.scenes.table.controls import MAIN_WIDTH, Row
from nimgame.gui.scenes.table.insight import Insight
from nimgame.gui.scenes.table.scene import BoardScene
from nimgame.gui.scenes.table.signs import Caption
from nimgame.gui.widgets.button import Button, MainButton

_PRAISE = (
    "You did it!",
    "Oh! That was clever.",
    "Yes, just so!",
    "How did you know?",
    "You are quick!",
)
_GLOATING = "Watch this!", "Oh, really? Look!", "Let me show you.", "Not so fast!"


class Assignment(NamedTuple):
    """A step of a stage, for a player. One that is only practice has a way back."""

    stage: Stage
    step: int
    name: str
    way_back: ToStage | None = None


class PuzzleScene(BoardScene):
    """The robot asks, and refutes each wrong answer, until `solve` is called."""

    is_grouped = False
    """Whether the marbles lie in their groups, with no sign of which are loose."""

    def __init__(self, context: Context, assignment: Assignment, board: Position) -> None:
        super().__init__(context, Button("Menu", self._pause, pygame.K_ESCAPE))
        self._assignment, (stage, index, _, way_back) = assignment, assignment
        self.stage, self.talk, world = stage, stage.steps[index].talk, world_of(stage)
        self.is_solved, self._chatter = False, Chatter(context.heard)
        self.next_button = MainButton("Back to the game" if way_back else "Next", self._move_on)
        character = CHARACTERS[world.robot]
        self.cast, self.scenery, self.rival = Cast({1: character}), character.scenery, world.name
        self.milestones = None if way_back else milestones(stage, Progress(index))
        known = positions_of(stage, getattr(stage.steps[index], "known", ""))
        self.marks = {it.piles: not it.is_winning() for it in known}
        """Whether each place that has been settled is safe."""
        self.lay(board, stage.board)
        self.show_a_change_of_ending()
        if index == 0 and stage is world.stages[0] and not way_back:
            self.cast.enter()
            self.cast.react(1, "hello", character.greetings[0])
            self.demonstrate([Beat(board, "Welcome! This is the home of {name}.")], self.ask)
        else:
            self.ask()

    def ask(self) -> None:
        """Have the robot put its question."""
        self.cast.react(1, "calm", self.talk)

    def refute(self, beats: list[Beat]) -> None:
        """Play out what comes of a wrong answer, and then ask again."""
        self.speaker.play("refuse")
        mood = "surprised" if beats[-1].is_safe else "won"
        self.cast.react(1, mood, self._chatter.one_of(_GLOATING) or _GLOATING[0])
        self.demonstrate(beats, self.ask)

    def solve(self) -> None:
        """The step is done, and saved as done."""
        stage, index, name, way_back = self._assignment
        self.is_solved = True
        self.speaker.play("star_2")
        self.cast.react(1, "surprised", self._chatter.one_of(_PRAISE))
        if not way_back:
            self.store.arcade.keep_progress(name, stage.number, progress := Progress(index + 1))
            self.milestones = milestones(stage, progress)

    def _move_on(self) -> None:
        self.go(self._assignment.way_back or ToStage(self.stage.number, self._assignment.name))

    def _pause(self) -> None:
        ways = ways_out(self.stage, self._assignment.name)
        if way_back := self._assignment.way_back:
            ways = {"Back to the game": way_back, "Map": ways["Map"]}
        exits = [Button(label, partial(self.go, route)) for label, route in ways.items()]
        menus.pause(self, self.stage.title, exits)

    def answers(self) -> tuple[Row, Row]:
        """The buttons at the left and the right, until it is solved."""
        return [], []

    def rows(self) -> tuple[Row, Row, Row]:
        width = MAIN_WIDTH + 90 * bool(self._assignment.way_back)
        return ([], [(self.next_button, width)], []) if self.is_solved else (*self.answers(), [])

    def dress(self, view: View) -> View:
        picture = arrangement(self.shown) if self.is_grouped else None
        if picture and not (self.demo or self.is_solved):
            picture = picture.untold()
        return view._replace(picture=picture, marks=dict(self.marks))

    def header(self) -> tuple[list[Caption], Caption]:
        safe = sorted(it for it in self.marks if self.marks[it] and len(it) < 3)
        found = []
        if safe and not self.board.is_places:
            places = (sizes if len(safe[0]) == 1 else " · ".join)(map(all_of, safe))
            found.append(Caption(say("Safe: {places}", places=places), theme.GOOD))
        return found, Caption(self.stage.title, self.cast.colour)

    @property
    def is_waiting(self) -> bool:
        return not self.board.is_busy

    @property
    def title(self) -> str:
        if self.picker.selection and not self.demo:
            return say(
                "Nim: {name} to move, {left} left",
                name=self._assignment.name,
                left=spaced(self.position.piles),
            )
        return say("Nim: Stage {number}", number=self.stage.number)


class RevealScene(PuzzleScene):
    """The marbles lie as ever, and then regroup as the robot owns up."""

    def __init__(self, context: Context, assignment: Assignment, piles: str) -> None:
        self._seconds_hidden = 0.7
        super().__init__(context, assignment, position_of(assignment.stage, piles))
        self._why = Button("Why?", lambda: self.demonstrate(demos.why(self.position)), pygame.K_w)
        self.cast.react(1, "thinking", "Wait… have you found my secret?")

    def proceed(self, seconds: float) -> None:
        self._seconds_hidden -= seconds
        if self._seconds_hidden <= 0 and not self.is_solved:
            self.solve()
            self.cast.react(1, "surprised", self.talk)
            self.refresh()

    @property
    def is_waiting(self) -> bool:
        return self.is_solved

    @property
    def insight(self) -> Insight:
        return Insight.MOVE if self.is_solved else Insight.NONE

    def rows(self) -> tuple[Row, Row, Row]:
        return [(self._why, 96)] * self.is_solved, super().rows()[1], []

    def own_caption(self) -> Caption:
        if not self.is_solved:
            return Caption()
        if self.position.is_winning():
            return Caption("Gold shows the move that wins.", theme.GOLD)
        return Caption(captions.captions(self.position, self.board.is_places).safe, theme.GOLD)
