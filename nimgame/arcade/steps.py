"""What a stage is made of.

A step's `id` is what saved progress goes by. It is unique in its stage, and is never changed or
given to another step. Piles are written as in a setup, and commas separate positions. `talk` is
what the robot says first, `then` what it says after the tying or marking or else its first move,
and `moral` what it says at the end. The robot moves first wherever that is what the step needs.
"""

from enum import IntEnum
from typing import NamedTuple

from nimgame.engine.wording import say

STARS = 3


class Picture(IntEnum):
    """How strongly the trick is shown, as ready-made groups or marks."""

    NONE = 0
    FAINT = 1
    FULL = 2


class Taste(NamedTuple):
    """Lose to the trick, in a game that cannot be won. This is no miss."""

    id: str
    piles: str
    talk: str
    picture: Picture = Picture.NONE
    tied: tuple[tuple[int, ...], ...] = ()
    """For each pile, the sizes of groups that are tied already. A picture waits for a move."""
    then: str = ""
    moral: str = say("That is my trick! Can you find it?")


class Win(NamedTuple):
    """Win against a robot that never slips. A wrong first move brings the next position."""

    id: str
    piles: str
    talk: str
    picture: Picture = Picture.NONE
    collects: bool = False
    """Whether the pile's size joins the numbers that the player has collected."""
    board: str = ""
    """If not the stage's own."""
    tied: tuple[tuple[int, ...], ...] = ()
    """For each pile, the sizes of groups that are tied already."""
    then: str = ""
    moral: str = ""


class Tie(NamedTuple):
    """Tie the trick's groups, and then win with them."""

    id: str
    piles: str
    talk: str
    if_wrong: str
    shown: int = 0
    """How many of the groups the ghost hand shows."""
    then: str = ""
    moral: str = ""


class Find(NamedTuple):
    """Mark every safe place with the pencil, and then win along them."""

    id: str
    piles: str
    talk: str
    known: str = ""
    """The places that are marked already."""
    then: str = ""
    moral: str = ""


class WhoWins(NamedTuple):
    """Say who will win if the robot moves, three times in a row. A miss brings another position."""

    id: str
    piles: str
    talk: str


class FreshGame(NamedTuple):
    """A fresh deal, to be won."""

    id: str
    piles: str
    talk: str
    opponent: str = "smart"
    """`smart` varies its replies when it is lost. Where one could end the game, use `perfect`."""
    asks_who_starts: bool = False
    board: str = ""
    """If not the stage's own."""
    home: int = 0
    """In the final: the stage whose robot and rule this is."""


Puzzle = Taste | Win | Tie | Find | WhoWins
Step = Puzzle | FreshGame


class Stage(NamedTuple):
    """A few steps under one rule. Saved stars go by its number."""

    number: int
    title: str
    rule: str
    last_wins: bool
    board: str
    steps: tuple[Step, ...]
    practice: tuple[int, str] | None = None
    """For a world's boss, which has hearts and a trophy: the stage and step that teach it."""
    is_final: bool = False

    @property
    def stars(self) -> int:
        """How many can be earned in it."""
        return 0 if self.is_final else STARS

    @property
    def label(self) -> str:
        """`Stage 3`."""
        return say("The final") if self.is_final else say("Stage {number}", number=self.number)

    def numbered(self, form: str) -> str:
        """Its title in a form with the fields `number` and `title`. The final shows no number."""
        return self.title if self.is_final else say(form, number=self.number, title=self.title)

    def index_of(self, step_id: str) -> int | None:
        """Where the step with this id now stands, or None if it has gone."""
        return next((n for n, step in enumerate(self.steps) if step.id == step_id), None)

    def game_index(self, step_id: str | None) -> int | None:
        """The index of a saved game's step, or None. A game from format 1 is the last step."""
        index = len(self.steps) - 1 if step_id is None else self.index_of(step_id)
        return index if index is not None and isinstance(self.steps[index], FreshGame) else None

    @property
    def is_boss(self) -> bool:
        """Whether it is all games, to be won with no help."""
        return all(isinstance(step, FreshGame) for step in self.steps)


class World(NamedTuple):
    """A robot, by its figure, with its stages."""

    robot: str
    on_defeat: str
    motto: str
    """The trick in a few words, for when a step has nothing more to say."""
    stages: tuple[Stage, ...]

    @property
    def name(self) -> str:
        """The robot's name as games and records keep it."""
        return self.robot.title()
