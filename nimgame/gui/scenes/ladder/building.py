"""The puzzle of making trays, rows, bundles or blocks by hand."""

from nimgame.arcade.ladder import position_of
from nimgame.arcade.steps import Build
from nimgame.coach.pictures import Group, Role, Shape, arrangement
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.board.base import View
from nimgame.gui.board.layout import Layout
from nimgame.gui.board.motion import swirl_of
from nimgame.gui.board.one_pile import in_rows, in_trays, side_by_side
from nimgame.gui.context import Context
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.ladder.puzzle import Assignment, PuzzleScene
from nimgame.gui.table.room import Room
from nimgame.gui.table.signs import Caption
from nimgame.gui.table.table import Taken
from nimgame.gui.widgets.button import Button

_SHELF = 0.66


class BuildPuzzle(PuzzleScene):
    """The loose marbles lie below. Each group that is picked out goes up on the shelf."""

    def __init__(self, context: Context, assignment: Assignment, step: Build) -> None:
        super().__init__(context, assignment, start := position_of(assignment.stage, step.piles))
        picture = arrangement(start)
        self._step, self._shape = step, picture.shape if picture else Shape.BLOCKS
        self._made = self._misses = 0
        # Any number may be picked, whatever the game's rule is.
        self.table.position = Position(start.piles)

    def take(self, move: Move) -> None:
        wanted = self._step.sizes[self._made]
        if move == (wanted,):
            self.table.position, self.table.taken = (
                self.table.position.play(move),
                Taken(move, 0, is_own=True),
            )
            self._made, self._misses = self._made + 1, 0
            self.table.picker.start(None)
            self.ask()
            return
        self._misses += 1
        self.speaker.play("refuse")
        self.table.board.shake(move)
        self.table.picker.start(self.table.position)
        words = self._step.if_too_few if move[0] < wanted else self._step.if_too_many
        self.table.cast.react(
            1, "thinking", say("Psst. Try {count}.", count=wanted) if self._misses > 2 else words
        )

    def proceed(self, seconds: float) -> None:
        if self.is_solved or self.table.picker.selection:
            return
        if self._made == len(self._step.sizes):
            self.solve()
        else:
            self.table.picker.start(self.table.position)
        self.refresh()

    def is_waiting(self) -> bool:
        return bool(self.table.picker.selection or self.is_solved)

    def room(self) -> Room:
        room = super().room()
        self._shelf = room.board.move_to(height=room.board.h * _SHELF)
        loose = room.board.move_to(top=self._shelf.bottom, height=room.board.h * (1 - _SHELF))
        return room._replace(board=loose)

    def dress(self, view: View) -> View:
        # There is no game to end here, and so no prize.
        last = view.last_move and view.last_move._replace(pocket=self._shelf.center)
        return view._replace(least=0, last_move=last, period=60)

    def answers(self) -> tuple[list[Button], list[Button]]:
        row = self.table.taking.row()
        count = sum(self.table.picker.selection.move) if self.table.picker.selection else 0
        self.table.taking.main.label = say("Group {count}", count=count) if count else say("Group")
        return [], row

    def arrange(self) -> None:
        super().arrange()
        # The table's own captions would speak of taking.
        self.table.caption = self.caption()

    def caption(self) -> Caption:
        count = sum(self.table.picker.pointed or self.table.board.view.selected)
        if self.is_solved:
            return Caption.verdict(say("Beautifully made!"), True)
        if count and (count,) == self.table.board.view.selected:
            return Caption(say("That is {count}. Press again to group them.", count=count))
        return Caption(str(count) if count else say("Pick a marble. All after it come too."))

    def _groups_on_the_shelf(self) -> Layout | None:
        made = self._made - (self.table.board.parts_left == 3 and self.table.taken is not None)
        groups = [Group(size, size, Role.WHOLE) for size in self._step.sizes[:made]]
        area = self._shelf.inflate(-30, -20)
        if not groups:
            return None
        if self._shape is Shape.ROWS:
            # Each row is made by its own length. The totals come with the next step.
            rows = in_rows(groups, groups, area)
            sizes = zip(rows.labels, groups, strict=True)
            return rows._replace(labels=[at._replace(text=str(it.marbles)) for at, it in sizes])
        if self._shape is Shape.TRAYS:
            return in_trays(groups, groups, area)
        return side_by_side(groups, 0, area)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.box(self._shelf, None, theme.EDGE, radius=22, line=2)
        if layout := self._groups_on_the_shelf():
            layout.draw(canvas)
            for index, (x, y, size) in enumerate(layout.spots[0]):
                canvas.marble(0, swirl_of((0, index)), (x, y), size)
