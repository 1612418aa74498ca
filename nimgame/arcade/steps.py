"""What a stage is made of.

Piles are written as in a setup, and commas separate places. `talk` is what the robot asks, and
`known` the places that earlier steps have settled, which stay in sight.
"""

from typing import NamedTuple


class Win(NamedTuple):
    """Win from here, against a robot that never slips."""

    piles: str
    talk: str
    is_grouped: bool = False
    """Whether the marbles lie in their groups, though with no sign of which are loose."""
    known: str = ""


class WhoStarts(NamedTuple):
    """Choose a side, and then win with it."""

    piles: str
    talk: str
    known: str = ""


class SafeOrTrap(NamedTuple):
    """Judge these places, one after another."""

    places: str
    talk: str
    known: str = ""
    shown: str = ""
    """Places that the robot plays out first, as examples."""
    is_grouped: bool = False


class Build(NamedTuple):
    """Make groups of these sizes by hand, in this order, from one pile."""

    piles: str
    sizes: tuple[int, ...]
    talk: str
    if_too_few: str
    if_too_many: str
    known: str = ""


class Survey(NamedTuple):
    """Mark every stone of a short track with the pencil."""

    piles: str
    talk: str


class Reveal(NamedTuple):
    """The robot owns up, and the marbles regroup. A classroom passes over this."""

    piles: str
    talk: str


class Game(NamedTuple):
    """A fresh deal, to be won."""

    piles: str
    talk: str
    opponent: str = "smart"
    """`smart` varies its replies when it is lost. Where one could end the game, use `perfect`."""
    asks_who_starts: bool = False
    board: str = ""
    """If not the stage's own."""
    home: int = 0
    """In the finale: the stage whose robot and rule this is."""


Puzzle = Win | WhoStarts | SafeOrTrap | Build | Survey | Reveal
Step = Puzzle | Game


class Stage(NamedTuple):
    """A few steps under one rule. Saved stars go by its number."""

    number: int
    title: str
    rule: str
    last_wins: bool
    board: str
    steps: tuple[Step, ...]
    practice: tuple[int, int] | None = None
    """For a boss: the stage and the step that teach its trick."""

    @property
    def is_boss(self) -> bool:
        """Whether it is all games, to be won with no help."""
        return all(isinstance(step, Game) for step in self.steps)


class World(NamedTuple):
    """A robot, by its figure, with its four stages."""

    robot: str
    on_defeat: str
    stages: tuple[Stage, ...]

    @property
    def name(self) -> str:
        """The robot's."""
        return self.robot.title()
