"""A class's table of results."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

import pygame
from pygame import FRect

from nimgame.arcade.campaign import Stage
from nimgame.arcade.characters import CHARACTERS, PLAIN_ROBOT
from nimgame.engine.errors import NimError
from nimgame.engine.wording import say, say_counted, shown, spaced, stopped
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas
from nimgame.gui.paint.geometry import FINGER, columns, cut_left, cut_right, cut_top
from nimgame.gui.paint.text import units_wide
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.class_dialogs import (
    RowMenus,
    choose_class,
    is_the_machine,
    news_of,
    some,
    summary,
)
from nimgame.gui.scenes.dialogs import (
    ask_before,
    class_title,
    hand_over,
)
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToClass, ToClassList, ToTeachers
from nimgame.gui.state.story import shown_name
from nimgame.gui.widgets.button import Button, IconButton, MainButton, line_up
from nimgame.gui.widgets.choice import PADDING, Menu
from nimgame.match.names import name_key, plain
from nimgame.school.hand_ins import (
    Found,
    Score,
    StageResult,
    find_lines,
)
from nimgame.school.lessons import LESSON_OF_GAME
from nimgame.school.roster import TITLES, Row, as_csv, sheet_of, suggestions_for
from nimgame.storage.classes import Classes

Column = str | Stage
"""A game's name in the records, or a stage."""
_STAGE_WIDTH, _LESSON_WIDTH, _GAME_WIDTH = 39, 100, 150
_SEVERAL, _MARK_WIDTH = 2, 36


def _widest_of(texts: Iterable[str]) -> int:
    return max((units_wide(text, theme.LABEL) for text in texts), default=0)


def _width_of(column: Column) -> int:
    if isinstance(column, Stage):
        return _STAGE_WIDTH
    return _LESSON_WIDTH if column in LESSON_OF_GAME else _GAME_WIDTH


class Results:
    """A row for each pupil. Where the columns do not all fit, it shows a page of them."""

    def __init__(
        self,
        rows: Sequence[Row],
        waiting: Collection[str],
        stages: Sequence[Stage],
        pick: Callable[[Row], None],
    ) -> None:
        self.rows, self._waiting = sorted(rows, key=lambda row: plain(row.name)), waiting
        self.list = Menu("", self.rows, self._draw_pupil, pick)
        played = {game for row in rows for _, game in row.report.scores}
        self._columns: list[Column] = [*(game for game in TITLES if game in played), *stages]
        stuck = Counter(n for row in rows for n, own in row.report.stages.items() if own.is_stuck)
        self.stuck = {stage: stuck[stage.number] for stage in stages}
        self.page = 0
        uses, seen = Counter(name_key(row.name) for row in rows), Counter[str]()
        self.names: dict[str, str] = {}
        """Each row's whole name, by id. Namesakes are numbered."""
        for row in self.rows:
            seen[key := name_key(row.name)] += 1
            self.names[row.id] = spaced(
                [shown_name(row.name), *[f"({seen[key]})"] * (uses[key] > 1)]
            )
        names = [shown(name) for name in self.names.values()]
        self._widest = _widest_of(names)
        self._widest_word = _widest_of(word for name in names for word in name.split())

    @property
    def _name_width(self) -> float:
        """Enough for the longest name, on two lines if it must be."""
        room = self.list.rect.w - 2 * PADDING
        wanted = max(130, min(self._widest, room / 4), 0.62 * self._widest, self._widest_word)
        return min(wanted + _MARK_WIDTH + 8, room - _GAME_WIDTH)

    @property
    def pages(self) -> list[list[Column]]:
        """The columns of each page."""
        room, pages = self.list.rect.w - 2 * PADDING - self._name_width, [self._columns[:1]]
        for column in self._columns[1:]:
            fits = sum(map(_width_of, (*pages[-1], column))) <= room
            pages[-1].append(column) if fits else pages.append([column])
        return pages

    def _cells(self, row: FRect) -> list[tuple[Column, FRect]]:
        pages, left, cells = self.pages, row.left + self._name_width, []
        for column in pages[self.page % len(pages)]:
            cells.append((column, FRect(left, row.top, _width_of(column), row.h)))
            left += _width_of(column)
        return cells

    def draw_headings(self, canvas: Canvas) -> None:
        """Draw the lessons' robots, the games' titles and the stages' numbers over the list."""
        table = self.list.rect
        head = FRect(table.x + PADDING, table.y + 3, table.w - 2 * PADDING, 49)
        for column, cell in self._cells(head) if self.rows else ():
            if column in LESSON_OF_GAME and isinstance(column, str):
                robot = CHARACTERS.get(LESSON_OF_GAME[column].robot, PLAIN_ROBOT)
                canvas.face(robot, "calm", cell.center, 46)
            elif isinstance(column, str):
                canvas.fit(TITLES[column], cell.inflate(-8, 0), theme.LABEL, theme.QUIET)
            elif column.is_final:
                canvas.prop("trophy", cell.center, 36)
            elif self.stuck[column] >= _SEVERAL:
                canvas.chip(column.number, cell.center, 36, theme.BAD)
            else:
                canvas.text(str(column.number), cell.center, theme.STRONG, theme.QUIET, CENTRE)

    def _draw_pupil(self, canvas: Canvas, row: Row, rect: FRect) -> None:
        canvas.fill(rect.move_to(height=1), theme.RAISED)
        place = rect.inflate(0, -4).move_to(width=self._name_width - _MARK_WIDTH)
        mark = canvas.fit(self.names[row.id], place, theme.LABEL, align=LEFT).move(19, 0).midright
        if row.id in self._waiting:
            canvas.dot(mark, 28, theme.AMBER)
            canvas.icon("why", mark, 20, theme.NIGHT)
        elif row.is_handed_in:
            canvas.icon("send", mark, 20, theme.CYAN)
        games = row.report.games
        with canvas.picture(summary(row.report), rect):
            for column, cell in self._cells(rect):
                if isinstance(column, Stage) and (result := row.report.stages.get(column.number)):
                    _draw_stage(canvas, result, cell)
                elif isinstance(column, str) and column in games:
                    _draw_score(canvas, column, games[column], cell)


def _draw_score(canvas: Canvas, game: str, score: Score, cell: FRect) -> None:
    if is_the_machine(game):
        canvas.icon("cup", cell.center, 28, theme.GOOD)
        return
    ink = theme.GOOD if score.won > score.helped else theme.AMBER if score.won else theme.TEXT
    count = f"{score.won}/{score.played}"
    box = canvas.text(
        count, cell.center, theme.STRONG, ink, CENTRE, cell.w - 48 * bool(score.helped)
    )
    if score.helped:
        canvas.icon("bulb", box.move(14, 0).midright, 24, theme.AMBER)


def _draw_stage(canvas: Canvas, result: StageResult, cell: FRect) -> None:
    if result.is_won:
        canvas.star(cell.center, 40, earned=True)
        stars = str(result.stars or "")
        canvas.text(stars, cell.move(0, 2).center, theme.SMALL, theme.NIGHT, CENTRE)
    elif result.is_stuck:
        canvas.badge(cell.center, 30, good=False)
    else:
        canvas.rings([cell.center], 18, theme.CYAN, line=3)


@opens(ToClass)
class ClassScene(Scene):
    """The current class's table. What is pasted or dropped here is read as hand-ins."""

    scenery, largest_bounds = None, (2400, 2000)

    def __init__(self, context: Context, route: ToClass) -> None:
        super().__init__(context)
        self._classes, self._stages = Classes(self.store), [*self.campaign.stages.values()]
        self._chooser = Button("", partial(choose_class, self, self._read, True), icon="board")
        self._back = self.back_to(ToTeachers())
        self._add = Button(say("Add pupils"), partial(self.go, ToClassList()), icon="person")
        self._export = Button(say("Export CSV"), self._write_csv, icon="page")
        self._undo = Button(say("Undo paste"), self._ask_to_undo, icon="undo")
        self._matcher = Button("", self._match, icon="why")
        self._landed: Collection[str] = ()
        """The classes that the last paste went to."""
        self._matcher.lit = True
        self._paste = self.default = MainButton(
            say("Paste"), lambda: self.paste(context.host.pasted()), icon="paste"
        )
        self._turners = [IconButton(way, partial(self._turn, way)) for way in ("left", "right")]
        self._class = self._classes.current
        if route.found:
            self._receive(route.found)
        elif self._read().suggestions and route.offers_matches:
            self._matcher.action()

    def _read(self) -> RowMenus:
        """Recompute the table from the saved data."""
        self._class = self._classes.current
        rows = self._classes.rows(self._class)
        suggestions = suggestions_for(rows)
        waiting = {suggestion.row.id for suggestion in suggestions}
        self.results = Results(rows, waiting, self._stages, lambda row: self.menus.open(row))
        by_id = {row.id: row for row in rows}
        self.menus = RowMenus(self, self._class, by_id, self.results.names, suggestions, self._read)
        self._last_paste = self._classes.last_paste(self._class)
        self._chooser.label = class_title(self._classes.names()[self._class])
        self._matcher.label = say_counted(len(waiting), "Match {count} name", "Match {count} names")
        others = (key for key in self._landed if suggestions_for(self._classes.rows(key)))
        self._to_match = self._class if suggestions else next(others, None)
        if self._to_match is not None and not suggestions:
            title = class_title(self._classes.names()[self._to_match])
            self._matcher.label = say("Match names in {name}", name=title)
        return self.menus

    def _match(self) -> None:
        if self._to_match is not None:
            self._classes.open(self._to_match)
            self._read().offer_matches(say("Are these the same pupils?"))

    def _turn(self, way: str) -> None:
        self.results.page += 1 if way == "right" else -1

    def _write_csv(self) -> None:
        name = "-".join(re.findall(r"\w+", f"nim-class-{self._classes.names()[self._class]}"))
        hand_over(self, f"{name}.csv", as_csv(sheet_of(self.results.rows, self._stages)))

    def _ask_to_undo(self) -> None:
        if not (paste := self._last_paste):
            return

        def undo() -> None:
            self._classes.undo(paste)
            self._read()

        ask_before(self, say("Undo the last paste?"), stopped(some(paste.names)), say("Undo"), undo)

    def paste(self, text: str | None) -> None:
        if text is None:
            return
        try:
            found = find_lines(text)
        except NimError as error:
            self.tell(say("That cannot be read"), stopped(error))
            return
        if any(found):
            self._receive(found)
            return
        as_a_list = Button(
            say("It is a class list"), partial(self.go, ToClassList(text)), icon="person"
        )
        buttons = [
            MainButton(say("OK"), self.dismiss, pygame.K_ESCAPE),
            *[as_a_list] * bool(text.strip()),
        ]
        note = say("A hand-in is a long word that begins with {mark}.", mark="NIMX")
        self.ask_with(say("No hand-ins found"), note, buttons)

    def _receive(self, found: Found) -> None:
        kept = self._classes.receive(found.hand_ins, self._class)
        self._landed = landed = [*dict.fromkeys(class_id for class_id, _ in kept.values())]
        self._classes.open(self._class if self._class in landed or not landed else landed[0])
        self._read().offer_matches(*news_of(self._classes, found, kept))

    def arrange(self) -> None:
        frame, results, page = self.frame, self.results, self.frame.page
        head, turning = cut_right(frame.head, 2 * FINGER + 10)
        width = min(self._chooser.width + 24, head.w if frame.is_tall else 0.35 * head.w)
        self._chooser.rect, self._note = cut_left(head, width)
        tools = [self._add, self._export, *[self._undo] * self.visit.may_remove]
        if frame.is_tall:
            self._note, page = cut_top(page, FINGER, gap=6)
            for button, cell in zip(tools, columns(frame.shelf, len(tools)), strict=True):
                button.rect = cell
            self.place_bar([self._back], [self._paste])
        else:
            self.place_bar([self._back, *tools], [self._paste])
        results.list.rect = page
        self._matcher.rect = self._note.move_to(
            width=min(self._note.w, 488), centerx=self._note.centerx
        )
        turners = self._turners * (len(results.pages) > 1 and bool(results.rows))
        line_up(turning, turners)
        self._export.enabled, self._undo.enabled = bool(results.rows), bool(self._last_paste)
        match = [self._matcher] * (self._to_match is not None)
        self.widgets = [
            self._chooser,
            *match,
            results.list,
            *turners,
            self._paste,
            *tools,
            self._back,
        ]

    def draw(self, canvas: Canvas) -> None:
        stage, stuck = max(self.results.stuck.items(), key=lambda pair: pair[1])
        words, ink = say("Add pupils, or paste any text with hand-ins."), theme.QUIET
        if any(any(row.report) for row in self.results.rows):
            words = say("A robot is a lesson, and a number a stage. Press a name for more.")
        if stuck:
            words = say_counted(
                stuck,
                "{stage}: {count} pupil is stuck.",
                "{stage}: {count} pupils are stuck.",
                stage=stage.label,
            )
            ink = theme.BAD
        if self._to_match is None:
            canvas.fit(words, self._note, theme.LABEL, ink)
        super().draw(canvas)
        self.results.draw_headings(canvas)
