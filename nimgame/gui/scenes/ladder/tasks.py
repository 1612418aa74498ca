"""What a player does with a tool before a puzzle is played: tie its groups, or mark its places."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sized

from nimgame.arcade.ladder import positions_of
from nimgame.arcade.steps import Find, Tie
from nimgame.coach import demos
from nimgame.coach.demos import Beat
from nimgame.coach.pictures import safe_places, tied
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Piles, single_take
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.board.base import Knot, Verdict, View
from nimgame.gui.board.pencil import Pencil
from nimgame.gui.board.places import PlaceBoard
from nimgame.gui.board.tying import Tying
from nimgame.gui.ghost import Gesture
from nimgame.gui.scenes.ladder.puzzle import PuzzleScene
from nimgame.gui.table.insight import reply_to

_TO_LOOK = 2.5


class Task(ABC):
    """Puts the table's tool in the player's hand, and judges each thing that is made with it."""

    def __init__(self, scene: PuzzleScene, marks: list[Piles]) -> None:
        self._scene, self._table, self._start = scene, scene.table, scene.table.start
        self._table.hand_out_a_tool(marks)
        self._table.tools.switch.action()
        self._table.tools.is_a_task = True

    @abstractmethod
    def _missing(self) -> Sized:
        """What is yet to be made."""

    @property
    def is_done(self) -> bool:
        """Whether all has been made."""
        return not self._missing()

    @abstractmethod
    def dress(self, view: View) -> View:
        """Add any help, or the reason for a miss, to the view."""

    @abstractmethod
    def gesture(self) -> Gesture | None:
        """The next right thing to do, for the ghost hand."""


class TieTask(Task):
    """On one pile each group must lie in its place. On several, only its size counts."""

    def __init__(self, scene: PuzzleScene, step: Tie) -> None:
        super().__init__(scene, [])
        tool = self._table.tools.tool
        assert isinstance(tool, Tying)
        self._step, self._wrong, tool.allows = step, (0, range(0)), self._allows
        sizes = zip(tied(self._start), self._start.piles, strict=True)
        self._wanted = [[it for it in each if it.stop <= size] for each, size in sizes]

    def _missing(self) -> list[Knot]:
        """The groups that are yet to be tied, each where it could be tied next."""
        whole = self._table.ties.whole(self._start.piles)
        if len(whole) == 1:
            return [(0, it) for it in self._wanted[0] if it not in whole[0]]
        missing = []
        for pile, (wanted, made) in enumerate(zip(self._wanted, whole, strict=True)):
            start = sum(map(len, made))
            sizes = Counter(map(len, wanted)) - Counter(map(len, made))
            missing += [(pile, range(start, start + size)) for size in sizes]
        return missing

    def _allows(self, knot: Knot) -> bool:
        (pile, run), piles = knot, self._start.piles
        if len(piles) == 1:
            is_right = run in self._wanted[0] or (run == range(1) and not self._start.last_wins)
        else:
            is_right = (pile, len(run)) in [(n, len(it)) for n, it in self._missing()]
        if is_right:
            self._scene.speaker.play("star_1")
            self._table.cast.speech = self._scene.talk
            return True
        self._wrong, words, culprit = knot, self._step.if_wrong, run.start
        meant = [it for it in self._wanted[pile] if it.start == run.start]
        if meant and len(piles) == 1 and self._start.limit is None:
            reasons = (
                say("Too long! You could not always finish it."),
                say("Too short! I could take all of that."),
            )
            words, culprit = reasons[len(run) < len(meant[0])], run.stop - 1
        verdict = Verdict(
            single_take(piles, pile, culprit + 1), single_take(piles, pile, culprit), False
        )
        self._scene.miss(
            [Beat(self._start, say("Not that one."), seconds=_TO_LOOK)], verdict, words=words
        )
        return False

    def dress(self, view: View) -> View:
        start, (_, run) = self._start, self._wrong
        if self._table.demo and run:
            if len(start.piles) > 1 or start.limit is not None:
                return view._replace(knot=self._wrong)
            # Left with this group, the robot could take this much of it.
            left = Position([run.stop], start.rule, start.last_wins)
            reply = reply_to(left, self._table.cast.characters[1], theme.SEAT_COLOURS[1])
            return view._replace(knot=self._wrong, reply=reply)
        return view._replace(guide=next(iter(self._missing()), None)) if self._scene.help else view

    def gesture(self) -> Gesture | None:
        if not (missing := self._missing()):
            return None
        (pile, run), ties = missing[0], self._table.ties
        if (
            missing[1:]
            and len(self._wanted) == 1
            and ties.next_alike(self._start.piles) == missing[0]
        ):
            return self._table.tools.repeating()
        points = [it[:2] for it in self._table.board.spots()[pile][run.start : run.stop]]
        made = sum(map(len, ties.whole(self._start.piles)))
        return Gesture("tie", points, insists=made < self._step.shown or self._scene.help > 0)


class FindTask(Task):
    """A wrong mark is answered by the robot's move from there."""

    def __init__(self, scene: PuzzleScene, step: Find) -> None:
        self._marks = [it.piles for it in positions_of(scene.stage, step.known)]
        super().__init__(scene, self._marks)
        tool = self._table.tools.tool
        assert isinstance(tool, Pencil)
        tool.allows, tool.is_judged = self._allows, True

    def _missing(self) -> list[Piles]:
        safe = safe_places(self._start, self._start.piles)
        return sorted((it for it in safe if it not in self._marks), key=sum)

    def _allows(self, place: Piles) -> bool:
        if wrong := demos.check([place], self._start):
            self._scene.miss(wrong[1], Verdict(place, place, is_good=False))
        else:
            self._scene.speaker.play("star_1")
        return not wrong

    def dress(self, view: View) -> View:
        return view._replace(cursor=next(iter(self._missing()), ())) if self._scene.help else view

    def gesture(self) -> Gesture | None:
        board = self._table.board
        assert isinstance(board, PlaceBoard)
        if not (missing := self._missing()):
            return None
        return Gesture(
            "mark", [board.places[missing[0]][:2]], not self._marks or self._scene.help > 0
        )
