"""What a board is handed, and what every board does with it. A board knows no rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from nimgame.coach.marks import Mark
from nimgame.engine.rules.base import Move, Piles
from nimgame.gui import theme
from nimgame.gui.easing import Point
from nimgame.gui.paint.canvas import Canvas


class LastMove(NamedTuple):
    """The move that led to the piles, and how to show it."""

    move: Move
    colour: theme.Colour
    pocket: Point
    """Where its marbles fly to."""
    pause: float = 0.0
    """How long they light up first, for someone who did not choose them."""


class View(NamedTuple):
    """All that a board shows, as plain values."""

    piles: Piles
    last_move: LastMove | None = None
    reach: tuple[Sequence[int], ...] = ()
    """While a person is choosing: the amounts that each pile allows."""
    selected: Move = ()
    pointed: Move = ()
    """What a click would select."""
    is_refused: bool = False
    """Whether what is pointed at is not a legal move."""
    colour: theme.Colour = theme.CYAN
    marks: tuple[Mark, ...] = ()


class Board(ABC):
    """Draws a view, animates the difference from the one before, and says what was hit."""

    def __init__(self, start: Piles) -> None:
        self.start = start
        self.view = View((0,) * len(start))
        self.rect = FRect()
        self.is_calm = False
        """With reduced motion, things change at once, after any pause."""

    @abstractmethod
    def show(self, rect: FRect, view: View) -> None:
        """Fill the rectangle with the view."""

    @abstractmethod
    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything moved."""

    @property
    @abstractmethod
    def is_busy(self) -> bool:
        """Whether a change of the piles is still being shown."""

    @property
    def sound(self) -> str | None:
        """The sound of this moment."""
        return None

    @abstractmethod
    def hit(self, at: Point) -> Move | None:
        """The takes that a click here stands for, legal or not."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what stays still."""

    @abstractmethod
    def draw_moving(self, canvas: Canvas) -> None:
        """Draw what `advance` moves."""
