"""What a board is handed, and the base class of boards. A board knows no rules."""

from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from importlib import import_module
from itertools import accumulate
from operator import sub
from typing import ClassVar, NamedTuple

from pygame import FRect

from nimgame.arcade.characters import Character
from nimgame.coach.pictures import Role
from nimgame.engine.rules.base import NO_MOVE, Move, Piles
from nimgame.engine.wording import say, say_counted
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.geometry import Point


class Marble(NamedTuple):
    """A marble's identity, which it keeps all game: its pile and its place there at the deal."""

    pile: int
    number: int


Marbles = tuple[Marble, ...]
Rows = tuple[Marbles, ...]
"""The marbles that are in each pile."""


@lru_cache(maxsize=16)
def numbered(piles: Piles) -> Rows:
    """The marbles of piles that have only ever lost their last ones."""
    return tuple(tuple(Marble(pile, n) for n in range(size)) for pile, size in enumerate(piles))


def without(rows: Rows, marbles: Iterable[Marble]) -> Rows:
    """The rows, less these marbles."""
    gone = {*marbles}
    return tuple(tuple(marble for marble in row if marble not in gone) for row in rows)


class Group(NamedTuple):
    """Marbles that belong together. Any that is not on the table is drawn as an empty place."""

    marbles: Marbles
    role: Role = Role.WHOLE


class Grouping(NamedTuple):
    """The one picture of groups, whether the coach has made it or the player has tied it."""

    groups: tuple[Group, ...] = ()
    teams: tuple[tuple[Group, ...], ...] = ()
    """The groups, of different piles, that are linked as twins."""
    sizes: tuple[int, ...] = ()
    """The sizes that a group can have, for headings."""
    is_in_pairs: bool = False
    """Whether twin groups are linked marble by marble."""
    are_shadows: bool = False
    """Whether the groups are of each pile's shadow, and not of its marbles."""
    rows: Rows = ()
    """The piles that it is a picture of."""
    mirror: Marbles = ()
    """The two marbles between which a mirror line runs, if there is one."""

    def has_places_for(self, later: "Grouping") -> bool:
        """Whether no marble need move for the later picture. Trays only empty; bundles do not."""
        places = {group.marbles for group in self.groups}
        return self.are_shadows or all(group.marbles in places for group in later.groups)


class Markup(NamedTuple):
    """The groups or marks on the board."""

    now: Grouping = Grouping()
    left: Grouping | None = None
    """The groups of `View.left`, if they are shown."""
    is_gathered: bool = True
    """Whether the marbles are laid out by their groups."""
    is_the_coachs: bool = False
    marks: Mapping[Piles, Sequence[Piles]] = {}
    """The places that are marked as safe, each with any that are shown as leading to it."""
    are_guesses: bool = False
    is_faint: bool = False
    notes: tuple[int | None, ...] = ()
    """What the player thinks that each pile plays like, if they have said so of any."""


class Style(NamedTuple):
    """What the rule and the player's look mean for the drawing."""

    prize: str = "bomb"
    """What the end of the game holds: `bomb` or `gem`."""
    least: int = 1
    """The game ends when every pile is smaller than this."""
    period: int = 1
    """How often safe numbers repeat. A track avoids lines that would give this away."""
    is_diagonal: bool = False
    """Whether a move may also take the same from two piles."""
    hue: int = 0
    """The colour of the first pile's marbles."""
    is_over: bool = False
    has_headed_lanes: bool = False
    """Whether each pile needs room above it, for a picture of its own rule."""
    is_a_ring: bool = False
    """Whether the game began as a closed ring."""
    splits: bool = False
    """Whether a move parts a pile, and takes nothing."""
    is_to_be_tied: bool = False
    """Whether the task is to tie groups, which a break in a short line would cut in two."""


class TakeAnimation(NamedTuple):
    """A move that has been made, and how to animate it."""

    marbles: Marbles
    before: Piles
    colour: theme.Colour
    pocket: Point
    """Where its marbles fly to."""
    pause: float = 0.0
    """How long they light up first, for someone who did not choose them."""
    move: Move = NO_MOVE


class Pick(NamedTuple):
    """A move that is being considered, and the very marbles that it would take."""

    move: Move = NO_MOVE
    marbles: Marbles = ()


class Choosing(NamedTuple):
    """A person's move in the making."""

    colour: theme.Colour = theme.CYAN
    reach: tuple[Sequence[int], ...] = ()
    """The amounts that each pile allows."""
    selected: Pick = Pick()
    """A move that waits for Take. The groups may gather anew without it."""
    pointed: Pick = Pick()
    """The move under the pointer. Nothing gathers anew for it."""
    lit: Pick = Pick()
    """Whichever of the two is about to be taken."""


class Reply(NamedTuple):
    """What the other player could take from these piles: the amounts that each allows."""

    piles: Piles
    takes: tuple[Sequence[int], ...]
    face: Character
    colour: theme.Colour


class Verdict(NamedTuple):
    """A tick or a cross, on the marbles between two positions, or on the place of the later."""

    before: Piles
    after: Piles
    is_good: bool
    marble: Marble | None = None
    """The marble that was pressed, if that is known."""


class Cues(NamedTuple):
    """What a scene points out on the board."""

    gold: Move = NO_MOVE
    """A move to mark as the right one."""
    verdict: Verdict | None = None
    reply: Reply | None = None
    cursor: Piles = ()
    """A place to draw the eye to."""
    knot: Marbles = ()
    """The group that is being tied."""
    guide: Marbles = ()
    """A group to show as the right one."""
    path: tuple[tuple[Piles, Piles, theme.Colour], ...] = ()
    """Earlier moves: from where, to where, and in whose colour."""


class View(NamedTuple):
    """All that a board shows, as plain values."""

    rows: Rows
    style: Style = Style()
    takes: tuple[TakeAnimation, ...] = ()
    """The last two moves, the latest last."""
    choice: Choosing = Choosing()
    markup: Markup = Markup()
    cues: Cues = Cues()

    @property
    def piles(self) -> Piles:
        """How many marbles each pile has."""
        return tuple(map(len, self.rows))

    @property
    def left(self) -> Rows:
        """The rows without what is selected or, if nothing is, pointed at."""
        return without(self.rows, self.choice.selected.marbles or self.choice.pointed.marbles)

    @property
    def before(self) -> Piles:
        """The piles before the last move."""
        return self.takes[-1].before if self.takes else self.piles

    @property
    def judged(self) -> Marble | None:
        """The marble that was pressed for the move that has the verdict. It may have gone since."""
        if (verdict := self.cues.verdict) is None or verdict.marble:
            return verdict and verdict.marble
        if self.takes and (self.before, self.piles) == (verdict.before, verdict.after):
            return self.takes[-1].marbles[0]
        move = Move(map(sub, verdict.before, verdict.after))
        view = self if self.piles == verdict.before else View(numbered(verdict.before))
        return next(iter(view.pick(move).marbles), None)

    def in_order(self, pile: int, lead: Marbles = ()) -> Marbles:
        """A pile's marbles in the order of taking, which starts at the end.

        Among several piles, groups with no twin go before those with one, and untied marbles before
        either. But any `lead` marbles, which the player has swept over, go first of all.
        """
        row, grouping = self.rows[pile], self.markup.now
        if len(self.rows) == 1 or grouping.are_shadows or not grouping.groups:
            return row
        groups = [group for group in grouping.groups if group.marbles[0] in row]
        groups.sort(key=lambda group: (group.role is Role.LOOSE, -len(group.marbles)))
        tied = [marble for group in groups for marble in group.marbles]
        order = (*tied, *without((row,), tied)[0])
        own = tuple(marble for marble in lead if marble in row)
        return without((order,), own)[0] + own

    def run_from(self, marble: Marble) -> Marbles:
        """The marbles that a click on this one takes: it, and all that go before it."""
        order = self.in_order(marble.pile)
        return order[order.index(marble) :]

    def pick(self, move: Move, lead: Marbles = ()) -> Pick:
        """The move with its marbles."""
        orders = [self.in_order(pile, lead) for pile in range(len(self.rows) if move else 0)]
        marbles = (
            order[place]
            for pile, order in enumerate(orders)
            for place in move.places(pile, len(order))
        )
        return Pick(move, tuple(marbles))


class Spot(NamedTuple):
    """Where a marble lies, and its diameter."""

    x: float
    y: float
    size: float


Spots = Mapping[Marble, Spot]


class Part(IntEnum):
    """The parts of a board's animation, counted down to its end."""

    STILL = 0
    SETTLING = 1
    """Marbles or places glide to where they will lie."""
    ENDING = 2
    """The bomb bursts, or the gem shines."""
    MOVING = 3
    """A move is lit up, or its piece is on the way."""


class Board(ABC):
    """Draws a view, animates the difference from the one before, and says what was hit."""

    is_places = False
    """Whether a piece moves from place to place, so that one click says all of a move."""
    endings = say("Last one loses"), say("Last one wins")
    """What the banner says. `target` is a field for the size of the first pile."""
    arrows: ClassVar[Mapping[int, tuple[int, int]]] = {}
    """For an arrow key with a meaning of its own here: its pile, and whether it takes more."""

    def __init__(self, start: Piles) -> None:
        self.start = start
        self.view = View(((),) * len(start))
        self.rect = FRect()
        self.is_calm = False
        """With reduced motion, things change at once, after any pause."""
        self.elapsed = 0.0
        self._stops: tuple[float, ...] = ()
        """When each part of the animation ends."""
        self._holds_up_play = False
        self._pause = 0.0
        """How long the last move is only lit, before anything sets off."""

    @abstractmethod
    def show(self, rect: FRect, view: View) -> None:
        """Fill the rectangle with the view."""

    @abstractmethod
    def spots(self) -> Spots:
        """Where the marbles are, or would be."""

    @abstractmethod
    def take_over(self, view: View, spots: Spots) -> None:
        """Take the place of a board that showed this view. Its marbles glide over."""

    def _animate(self, *seconds: float, holds_up_play: bool, pause: float = 0.0) -> None:
        self.elapsed = 0.0
        self._stops = tuple(accumulate(seconds))
        self._pause = pause
        self._holds_up_play = holds_up_play

    @property
    def part(self) -> Part:
        """The part of the animation that is playing."""
        return Part(len(self._stops) - bisect(self._stops, self.elapsed))

    @property
    def is_busy(self) -> bool:
        """Whether a change of the piles is still being shown."""
        return self._holds_up_play and self.part is not Part.STILL

    @property
    def counted(self) -> Piles:
        """The piles as they can be counted on the table: a take is gone once it sets off."""
        return self.view.before if self.elapsed < self._pause else self.view.piles

    @property
    def is_all_marked(self) -> bool:
        """Whether it has places, and each from which play goes on has a mark or a cross."""
        return False

    def count(self, piles: Piles) -> tuple[str, str]:
        """How far the game has come: a figure, and the words that follow it."""
        return str(sum(piles)), say_counted(sum(piles), "left", "left")

    def can_show_trick(self, rect: FRect, view: View) -> bool:
        """Whether the view's groups or marks would be legible."""
        return True

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything moved."""
        was_moving = self.part is not Part.STILL
        self.elapsed += seconds
        return was_moving

    @property
    @abstractmethod
    def sound(self) -> str | None:
        """The sound of this moment."""

    def marble_at(self, at: Point) -> Marble | None:
        """The marble at this point, on a board of marbles."""
        return None

    def place_at(self, at: Point) -> Piles | None:
        """The place at this point, on a board of places."""
        return None

    @abstractmethod
    def aim(self, move: Move) -> Point:
        """Where to press for this move."""

    @property
    @abstractmethod
    def pitch(self) -> float:
        """The distance between two things that can be pressed."""

    @abstractmethod
    def tag_spot(self, pick: Pick) -> Spot:
        """The marble or place over which the words for this move go."""

    def pile_at(self, at: Point) -> int | None:
        """The pile that is level with the point."""
        return None

    def outline(self, pile: int) -> FRect | None:
        """Where a pile is, if it has a place of its own."""
        return None

    def shake(self, marble: Marble) -> None:  # noqa: B027
        """Show that this marble is out of reach."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what stays still."""

    @abstractmethod
    def draw_moving(self, canvas: Canvas) -> None:
        """Draw what `advance` moves."""


def board_named(name: str) -> type[Board]:
    """The class that the module of that name, beside this one, has as its `BOARD`."""
    found: type[Board] = import_module(f"nimgame.gui.board.{name}").BOARD
    return found
