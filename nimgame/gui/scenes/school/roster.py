"""The table of pupils by lessons and stages."""

from collections.abc import Callable, Sequence

from pygame import FRect

from nimgame.arcade.characters import CHARACTERS, PLAIN_ROBOT
from nimgame.arcade.steps import Stage
from nimgame.gui import theme
from nimgame.gui.frame import columns, cut_left
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas
from nimgame.gui.story import shown_name
from nimgame.gui.widgets.rows import PADDING, Menu
from nimgame.school.lessons import LESSONS, Lesson
from nimgame.school.progress import Report

Column = Lesson | Stage
_CELL, _SEVERAL = 39, 2


class Roster:
    """A row for each pupil. Where the columns do not all fit, it shows a page of them."""

    def __init__(
        self, reports: Sequence[Report], stages: Sequence[Stage], pick: Callable[[Report], None]
    ) -> None:
        self.reports, self.list = reports, Menu("", reports, self._draw_pupil, pick)
        lessons = [
            it for it in LESSONS.values() if any(it.name in each.lessons for each in reports)
        ]
        # A lesson's cell is as wide as two, so each comes with an empty one.
        self._columns: list[Column | None] = [*(c for it in lessons for c in (it, None)), *stages]
        self.stuck = {
            it: sum(each.stages[it.number].is_stuck for each in reports if it.number in each.stages)
            for it in stages
        }
        self.page = 0

    @property
    def _name_width(self) -> float:
        return 170 if self.list.rect.w < 700 else 210

    @property
    def _per_page(self) -> int:
        return max(2, int((self.list.rect.w - 2 * PADDING - self._name_width) // (2 * _CELL)) * 2)

    @property
    def pages(self) -> int:
        """How many it takes to show every column."""
        return -(-len(self._columns) // self._per_page)

    def _cells(self, row: FRect) -> list[tuple[Column, FRect]]:
        first = self.page % self.pages * self._per_page
        cells = columns(cut_left(row, self._name_width, gap=0)[1], self._per_page, gap=0)
        return [
            (it, cell.move_to(width=cell.w * (1 + isinstance(it, Lesson))))
            for it, cell in zip(self._columns[first:], cells, strict=False)
            if it
        ]

    def draw_headings(self, canvas: Canvas) -> None:
        """Draw the lessons' robots and the stages' numbers over the list."""
        head = FRect(
            self.list.rect.x + PADDING, self.list.rect.y + 6, self.list.rect.w - 2 * PADDING, 44
        )
        for column, cell in self._cells(head) if self.reports else ():
            if isinstance(column, Lesson):
                canvas.face(CHARACTERS.get(column.robot, PLAIN_ROBOT), "calm", cell.center, 46)
            elif column.is_final:
                canvas.prop("trophy", cell.center, 36)
            elif self.stuck[column] >= _SEVERAL:
                canvas.chip(column.number, cell.center, 36, theme.BAD)
            else:
                canvas.text(str(column.number), cell.center, theme.STRONG, theme.QUIET, CENTRE)

    def _draw_pupil(self, canvas: Canvas, report: Report, row: FRect) -> None:
        canvas.fill(row.move_to(height=1), theme.RAISED)
        name = row.move_to(width=self._name_width - 32)
        words = canvas.fit_name(shown_name(report.name), name, theme.LABEL, LEFT)
        if report.is_handed_in:
            canvas.icon("send", words.move(16, 0).midright, 20, theme.CYAN)
        for column, cell in self._cells(row):
            if isinstance(column, Lesson) and (games := report.lessons.get(column.name)):
                if column.is_the_machine:
                    canvas.icon("cup", cell.center, 28, theme.GOOD)
                else:
                    ink = theme.GOOD if games.won else theme.TEXT
                    count = f"{games.won}/{games.played}"
                    canvas.text(count, cell.center, theme.STRONG, ink, CENTRE, cell.w)
            elif isinstance(column, Stage) and (result := report.stages.get(column.number)):
                if result.is_won:
                    canvas.star(cell.center, 40, earned=True)
                    stars = str(result.stars or "")
                    canvas.text(stars, cell.move(0, 2).center, theme.SMALL, theme.NIGHT, CENTRE)
                elif result.is_stuck:
                    canvas.badge(cell.center, 30, good=False)
                else:
                    canvas.rings([cell.center], 18, theme.CYAN, line=3)
