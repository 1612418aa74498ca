"""Adding pupils: a pasted list as a table to tick, beside the names that result."""

from functools import partial

from pygame import FRect

from nimgame.engine.errors import NimError
from nimgame.engine.wording import say, say_counted, stopped
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas
from nimgame.gui.paint.geometry import FINGER, around, cut_left, cut_right, cut_top
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.class_dialogs import choose_class
from nimgame.gui.scenes.dialogs import ask_for_text, class_title
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToClass, ToClassList
from nimgame.gui.widgets.button import (
    Button,
    IconButton,
    MainButton,
    Switch,
    draw_tick_box,
    line_up,
)
from nimgame.gui.widgets.choice import PADDING, Menu
from nimgame.match.names import LONGEST_NAME, read_name
from nimgame.school.class_list import Sheet, read_sheet
from nimgame.school.hand_ins import find_lines
from nimgame.school.roster import already_listed
from nimgame.storage.classes import Classes

_TICK_WIDTH, _NARROWEST, _WIDEST = 40, 112, 320


class _ColumnTick(Switch):
    """Ticks a column. Of several, each shows its place in the name."""

    def __init__(self, sheet: Sheet, column: int, action: partial[None]) -> None:
        super().__init__(str(column + 1), action)
        self._sheet, self._column = sheet, column

    @property
    def name(self) -> str:
        return say("Column {number}", number=self.label)

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        ticked = self._sheet.columns
        if self.lit and len(ticked) > 1:
            canvas.chip(ticked.index(self._column) + 1, rect.center, 34, theme.CYAN)
        else:
            draw_tick_box(canvas, rect.center, self.lit)


@opens(ToClassList)
class ClassListScene(Scene):
    """Previews a pasted class list as a table, and adds its names once confirmed."""

    scenery, largest_bounds = None, (2400, 2000)

    def __init__(self, context: Context, route: ToClassList) -> None:
        super().__init__(context)
        self._classes = Classes(self.store)
        self._chooser = Button("", partial(choose_class, self, self._read), icon="board")
        self.sheet = Sheet([])
        self._back = self.back_to(ToClass())
        self._type = Button(say("Type a name"), self._ask_for_a_name, icon="pencil")
        self._paste = MainButton(
            say("Paste"), lambda: self.paste(context.host.pasted()), icon="paste"
        )
        self._add = MainButton("", lambda: self._enrol(self.sheet.checked_names()), icon="check")
        self._turners = [IconButton(way, partial(self._turn, way)) for way in ("left", "right")]
        self._read()
        self.paste(route.text)

    def _read(self) -> None:
        self._class = self._classes.current
        self._rows = self._classes.rows(self._class)
        self._chooser.label = class_title(self._classes.names()[self._class])
        self._show(self.sheet)

    def paste(self, text: str | None) -> None:
        if text is None:
            return
        try:
            if (found := find_lines(text)).hand_ins:
                self.go(ToClass(found))
            elif (sheet := read_sheet(text)).rows:
                self._show(sheet)
            else:
                raise NimError(say("No names found. Copy a class list first"))
        except NimError as error:
            self.tell(say("That cannot be read"), stopped(error))

    def _show(self, sheet: Sheet) -> None:
        self.sheet, self._page = sheet, 0
        self.list = Menu(
            "", range(len(sheet.rows)), self._draw_row, self._tick_row, has_heading=False
        )
        width = len(sheet.rows[0]) if sheet.rows else 0
        self.ticks = [_ColumnTick(sheet, n, partial(self._tick_column, n)) for n in range(width)]
        self._is_scrolled = False
        self._count()

    def _tick_row(self, row: int) -> None:
        self.sheet.skipped ^= {row}
        self._count()

    def _tick_column(self, column: int) -> None:
        columns = self.sheet.columns
        columns.remove(column) if column in columns else columns.append(column)
        self._count()

    def _count(self) -> None:
        """Work out which names are new, and what to say of them."""
        sheet = self.sheet
        ticked = [n for n in range(len(sheet.rows)) if n not in sheet.skipped and sheet.name_in(n)]
        matches = zip(ticked, already_listed(sheet.names, self._rows), strict=True)
        self._known = {number for number, is_known in matches if is_known}
        count = len(ticked) - len(self._known)
        self._add.label = say_counted(count, "Add {count} name", "Add {count} names")
        self._add.enabled, self._ink = count > 0, theme.QUIET
        self._words = say("Untick any row that is not a pupil.")
        if not sheet.columns:
            self._words, self._ink = say("Tick the columns that hold the names."), theme.GOLD
        elif self._known:
            self._words = say_counted(
                len(self._known),
                "{count} is in the class already.",
                "{count} are in the class already.",
            )
        try:
            sheet.checked_names()
        except NimError as error:
            self._words, self._ink, self._add.enabled = stopped(error), theme.BAD, False

    def _enrol(self, names: list[str], are_new: bool = False) -> None:
        self._classes.add_list(self._class, names, are_new)
        self.go(ToClass(offers_matches=True))

    def _ask_for_a_name(self) -> None:
        def take(text: str) -> None:
            if name := read_name(text):
                self._enrol([name], are_new=True)

        ask_for_text(self, say("Add pupils"), say("Type the pupil's whole name."), take)

    def _turn(self, way: str) -> None:
        self._page += 1 if way == "right" else -1

    def arrange(self) -> None:
        frame, page = self.frame, self.frame.page
        self.default = main = self._add if self.sheet.rows else self._paste
        others = [self._back, *[self._type] * (not self.sheet.rows)]
        self._note = self.place_bar(others, [main], most_in_a_row=2)
        self.widgets = [main, self._chooser, *others]
        self._chooser.rect = page.move_to(size=(min(400, page.w), FINGER))
        if not self.sheet.rows:
            return
        heads, self.list.rect = cut_top(page, FINGER, gap=6)
        inside = heads.inflate(-2 * PADDING, 0)
        self._names, cells = cut_left(inside, min(400, 0.46 * inside.w), gap=0)
        self._chooser.rect = heads.move_to(width=cells.left - heads.left - 12)
        most = max(1, int(cells.w // (_NARROWEST if frame.is_tall else 1.5 * _NARROWEST)))
        pages = -(-len(self.ticks) // most)
        if not self._is_scrolled:
            # It opens on the names, and on the headings just above them.
            self._is_scrolled, self._page = True, min(self.sheet.columns, default=0) // most
            self.list.scroll_to(
                next((n for n in self.list.items if n not in self.sheet.skipped), 0) - 1
            )
        first, width = self._page % pages * most, min(_WIDEST, cells.w / min(most, len(self.ticks)))
        self._shown = dict([*enumerate(self.ticks)][first : first + most])
        for place, (column, tick) in enumerate(self._shown.items()):
            tick.rect = FRect(cells.left + place * width, cells.top, width - 6, cells.h)
            tick.lit = column in self.sheet.columns
        turners = self._turners * (pages > 1)
        line_up(cut_right(frame.head, 2 * FINGER + 10)[1], turners)
        self.widgets = [*self._shown.values(), self.list, *turners, *self.widgets]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, say("Add pupils"))
        page = self.frame.page
        if self.sheet.rows:
            canvas.fit(self._words, self._note, theme.LABEL, self._ink)
        else:
            canvas.glass(
                panel := around(page.move(0, 32).center, min(700, page.w), 260), theme.EDGE
            )
            canvas.icon("paste", panel.move(0, 70).midtop, 80, theme.CYAN)
            words = say("Copy a class list from a spreadsheet or a mail. Or drop a CSV file here.")
            canvas.fit(words, cut_top(panel.inflate(-48, -32), 100)[1], theme.LEAD, align=CENTRE)
        super().draw(canvas)

    def _draw_row(self, canvas: Canvas, number: int, rect: FRect) -> None:
        is_ticked, name = number not in self.sheet.skipped, self.sheet.name_in(number)
        canvas.fill(rect.move_to(height=1), theme.RAISED)
        tick, place = cut_left(rect.move_to(width=self._names.w - 12), _TICK_WIDTH, gap=0)
        draw_tick_box(canvas, tick.move(13, 0).midleft, is_ticked)
        canvas.describe("✓" if is_ticked else "✗", tick)
        if is_ticked and len(name) > LONGEST_NAME:
            canvas.fit(
                canvas.shortened(name, theme.STRONG, place.w), place, theme.STRONG, theme.BAD, LEFT
            )
        elif is_ticked:
            ink = theme.DISABLED if number in self._known else theme.CYAN
            canvas.fit(name, place.inflate(0, -4), theme.STRONG, ink, LEFT)
        for column, head in self._shown.items():
            cell = canvas.shortened(self.sheet.rows[number][column], theme.LABEL, head.rect.w - 12)
            ink = theme.TEXT if is_ticked and head.lit else theme.DISABLED
            canvas.text(cell, (head.rect.left + 8, rect.centery), theme.LABEL, ink)
