"""The notebook: numbers from 0 in rows of any width, which the player marks beside the table."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

import pygame
from pygame import FRect

from nimgame.coach.pages import SAFE, WIDTHS, Notes, Page, correction
from nimgame.engine.position import Position, rule_of
from nimgame.engine.rules.base import Piles
from nimgame.engine.sentences import rule_sentence
from nimgame.engine.wording import say, say_counted, shown
from nimgame.gui.board.view import Board, Markup
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas, Written
from nimgame.gui.paint.geometry import (
    FINGER,
    Point,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from nimgame.gui.state.context import Context
from nimgame.gui.table.signs import RulePicture, Standing
from nimgame.gui.widgets.base import Binding, Widget
from nimgame.gui.widgets.button import IconButton, Switch
from nimgame.gui.widgets.choice import Counter
from nimgame.gui.widgets.elements import Element, as_text
from nimgame.gui.widgets.input import ARROWS, Key

_SMALLEST_CELL, _LARGEST_CELL, _FIGURE = 48, 68, 130


def draw_value(canvas: Canvas, box: FRect, number: int, value: int | None) -> None:
    """Draw the size of a pile and, in larger type, what it plays like."""
    fill = theme.RAISED if value is None else theme.GOOD if value == 0 else theme.SELECTION
    canvas.box(box, fill, radius=box.w / 5)
    ink = theme.NIGHT if value == 0 else theme.TEXT
    if value is None:
        canvas.text(str(number), box.center, theme.Type("Bold", 0.48 * box.w), ink, CENTRE, box.w)
        return
    small, large = (theme.Type("Bold", share * box.w) for share in (0.36, 0.56))
    canvas.text(str(number), box.move(0.08 * box.w, 0.21 * box.h).topleft, small, ink)
    canvas.text(str(value), box.move(0.14 * box.w, 0.2 * box.h).center, large, ink, CENTRE)


class Notebook(Widget):
    """A press changes a number's mark, and a drag copies it along. The board stays in play."""

    def __init__(self, context: Context, owner: str, start: Position, pages: list[Page]) -> None:
        super().__init__()
        self._context, self._pages, self._count = context, pages, max(start.piles) + 1
        self._notes = {page: context.notebook(owner, page.name) for page in pages}
        self._owner, self._hue, self._refusal = owner, 0, ""
        self.page, self._top, self._lines = pages[0], 0, 1
        self.try_out: Callable[[Position], None] = lambda start: None
        """Starts a small game."""
        self.largest_trial = 0
        """The largest number that one may be played from, or 0 while there are none."""
        self.is_guiding = False
        """Whether it asks about the next number to mark, and rings those that it reaches."""
        self._correction: tuple[Page, int, str] | None = None
        self._cursor: int | None = None
        self._has_dragged = False
        self._now, self._next = set[int | None](), set[int | None]()
        self._label: Callable[[int], str] = str
        self.switch = Switch(say("Notebook"), self._open_or_close, pygame.K_p, "book")
        wide = {width: say_counted(width, "{count} wide", "{count} wide") for width in WIDTHS}
        self._width = Counter(Binding(lambda: self.notes.width, self._set_width), wide)
        self._up = IconButton("up", lambda: self._scroll(1 - self._lines))
        self._down = IconButton("down", lambda: self._scroll(self._lines - 1))
        self._turn = IconButton("next", self._turn_the_page)
        self._try = Switch(say("Try one"), self._switch_trying, pygame.K_y, "play")
        self.controls: list[Widget] = []
        self.caption = self.switch.label
        self.standing: Standing | None = None
        """A sign whose place it has taken, which it shows if it has the room."""

    @property
    def notes(self) -> Notes:
        """What is on the page that is showing."""
        return self._notes[self.page]

    @property
    def is_open(self) -> bool:
        """Whether it lies beside the table."""
        self.switch.lit = self._pages[0].name in self._context.open_pages
        return self.switch.lit

    def correct(self) -> None:
        """Open at the first wrong mark, if there is one, and say why it is wrong."""
        for page in self._pages:
            if wrong := correction(page, self._notes[page]):
                self.page, self._correction = page, (page, *wrong)
                self._context.open_pages.add(self._pages[0].name)
                return

    @property
    def _asked(self) -> int | None:
        """The number that the words at its foot are about, if any."""
        if self._correction and self._correction[0] == self.page:
            return self._correction[1]
        number = max(self.notes.marks, default=-1) + 1
        is_due = self.is_guiding and not self._try.lit and number < self._count
        return number if is_due and self.page.reach(number) is not None else None

    def _open_or_close(self) -> None:
        self._context.open_pages ^= {self._pages[0].name}

    def _turn_the_page(self) -> None:
        self.page = self._pages[(self._pages.index(self.page) + 1) % len(self._pages)]

    def _switch_trying(self) -> None:
        self._try.lit, self._refusal = not self._try.lit, ""

    def _set_width(self, width: int) -> None:
        self._top, self.notes.width = self._top * self.notes.width // width, width
        if self._owner:
            self._context.store.arcade.keep_width(self._owner, self.page.name, width)

    def _write(self, number: int, mark: int | None) -> None:
        self.notes.marks.pop(number, None)
        if mark is not None:
            self.notes.marks[number] = mark
        self._context.sounds.play("select")
        if self._owner:
            self._context.store.arcade.keep_mark(self._owner, self.page.name, number, mark)

    def _scroll(self, lines: int) -> None:
        last = max(0, ceil(self._count / self.notes.width) - self._lines)
        self._top = max(0, min(self._top + lines, last))
        self._up.enabled, self._down.enabled = self._top > 0, self._top < last

    def added_to(self, markup: Markup, position: Position) -> Markup:
        """The markup with the stones that are marked safe, and what each pile plays like."""
        safe: list[Piles] = []
        notes: list[int | None] = [None] * len(position.piles)
        for page in self._pages:
            marks = self._notes[page].marks
            if not page.has_values:
                safe = [(n,) for n, mark in marks.items() if mark == SAFE and n < self._count]
            for pile, size in enumerate(page.numbers_in(position) if page.has_values else ()):
                notes[pile] = marks.get(size or -1, notes[pile])
        return markup._replace(
            marks=dict.fromkeys(safe, ()),
            are_guesses=True,
            notes=tuple(notes) if {*notes} != {None} else (),
        )

    def follow(self, now: Position, previewed: Position | None, board: Board) -> None:
        """Ring the numbers that are on the table, and those that a move would leave."""
        sizes = self.page.numbers_in(now)
        self._now = {*sizes}
        pile = next((pile for pile, size in enumerate(sizes) if size is not None), 0)
        self._hue = board.view.style.hue + pile * rule_of(now).has_own_rules
        self._next = {*self.page.numbers_in(previewed)} - self._now if previewed else set()
        # A race counts up to its goal, and its numbers must be those on its stones.
        self._label = (lambda number: board.count((number,))[0]) if board.is_places else str

    def arrange(self, pane: FRect) -> FRect:
        """Lay out the controls and as many rows as fit. Returns any room for a figure below."""
        width = self.notes.width
        lines = ceil(self._count / width)
        needed = lines * min(_LARGEST_CELL, (pane.w - 20) / width) + 2 * FINGER + 24
        pane, spare = (
            cut_top(pane, needed, gap=8)
            if pane.h - needed > _FIGURE
            else (pane, FRect(pane.topleft, (0, 0)))
        )
        self._pane = pane
        head, rest = cut_top(pane.inflate(-20, -16), FINGER, gap=4)
        self.rect, self._foot = cut_bottom(rest, FINGER, gap=2)
        tallest = max(_SMALLEST_CELL, self.rect.h / lines)
        self._cell = min(_LARGEST_CELL, self.rect.w / width, tallest)
        self._lines = max(2, int(self.rect.h / self._cell + 0.01))
        self._scroll(0)
        self._width.rect, head = cut_left(head, 200, gap=6)
        buttons = [self._up, self._down] * (lines > self._lines) + [self._turn] * bool(
            self._pages[1:]
        )
        for button in reversed(buttons):
            head, button.rect = cut_right(head, FINGER, gap=6)
        self._head, self.controls = head, [self._width, *buttons]
        self._try.lit &= self.largest_trial > 0
        if self.largest_trial:
            self._foot, self._try.rect = cut_right(self._foot, min(self._try.width, 170), gap=8)
            self.controls.append(self._try)
        return spare

    def cells(self) -> dict[int, FRect]:
        """The numbers that are in view, with their places."""
        width, size = self.notes.width, self._cell
        left, first = self.rect.centerx - width * size / 2, self._top * width
        return {
            first + n: FRect(left + n % width * size, self.rect.top + n // width * size, size, size)
            for n in range(min(self._lines * width, self._count - first))
        }

    def _number_at(self, at: Point) -> int | None:
        return next((n for n, cell in self.cells().items() if cell.collidepoint(at)), None)

    def _small_game(self, number: int) -> Position:
        return Position([number], self.page.rule.text, self.page.last_wins)

    def _reason_not_to_try(self, number: int) -> str:
        if self._small_game(number).is_over():
            return say("There is no move from {number}.", number=number)
        too_large = say("Try a smaller number, up to {most}.", most=self.largest_trial)
        return too_large if number > self.largest_trial else ""

    def _choose(self, number: int) -> None:
        self._cursor = number
        if not self._try.lit:
            self._write(number, self.page.next_mark(number, self.notes.marks.get(number)))
        elif refusal := self._reason_not_to_try(number):
            self._refusal = refusal
            self._context.sounds.play("refuse")
        else:
            self._context.open_pages.add(self.page._replace(has_values=False).name)
            self.try_out(self._small_game(number))

    def press(self, at: Point, clicks: int) -> None:
        self._cursor, self._has_dragged = self._number_at(at), False

    def release(self, at: Point) -> None:
        if (
            self._cursor is not None
            and self._cursor == self._number_at(at)
            and not self._has_dragged
        ):
            self._choose(self._cursor)

    def drag(self, at: Point) -> bool:
        number = self._number_at(at)
        if self._try.lit or self._cursor is None or number is None or number == self._cursor:
            return False
        self._has_dragged = True
        # A quick drag along a row or down a column skips numbers, which are filled in.
        width, start, mark = (
            self.notes.width,
            self._cursor,
            self.notes.marks.get(self._cursor, SAFE),
        )
        step = width if (number - start) % width == 0 else 1
        passed = range(min(start, number), max(start, number) + 1, step)
        for each in passed if step > 1 or start // width == number // width else [number]:
            self._write(each, mark)
        self._cursor = number
        return True

    @property
    def scrolls(self) -> bool:
        return True

    def wheel(self, at: Point, steps: int) -> None:
        self._scroll(-steps)

    def tabbed_to(self) -> None:
        self._cursor = self._cursor if self._cursor in self.cells() else min(self.cells())

    def key(self, key: Key) -> bool:
        cursor, width = self._cursor or 0, self.notes.width
        if key.code in ARROWS:
            across, down = ARROWS[key.code]
            self._cursor = max(0, min(cursor + across + down * width, self._count - 1))
            line = self._cursor // width - self._top
            self._scroll(min(0, line) + max(0, line - self._lines + 1))
        elif key.code in (pygame.K_RETURN, pygame.K_SPACE):
            self._choose(cursor)
        elif key.code in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._write(cursor, None)
        else:
            return False
        return True

    @property
    def prompt(self) -> str:
        """What a press on a number does."""
        if self._try.lit:
            return self._refusal or say("Press a number to play from it.")
        if (number := self._asked) is not None:
            return self._correction[2] if self._correction else self.page.question(number)
        if self.page.has_values:
            return say("Press a number to note what it plays like.")
        return say("Press once if safe to leave, twice if a trap.")

    def _in_words(self, number: int) -> str:
        if (mark := self.notes.marks.get(number)) is None:
            return self._label(number)
        words = say("{number}, safe") if mark == SAFE else say("{number}, a trap")
        words = say("{number}, like {value}") if self.page.has_values else words
        return say(words, number=self._label(number), value=mark)

    def elements(self, written: Sequence[Written]) -> list[Element]:
        def element(number: int, cell: FRect) -> Element:
            ringed = self.page.reach(number) if number == self._asked else None
            reach = ringed and say(
                "It reaches: {numbers}", numbers="; ".join(shown(self._in_words(n)) for n in ringed)
            )
            name, choose = self._in_words(number), partial(self._choose, number)
            return Element(
                "button",
                name,
                cell,
                choose,
                {"description": reach or None},
                number,
                number == self._cursor,
            )

        numbers = [element(*numbered) for numbered in self.cells().items()]
        return [self.group([*as_text(written), *numbers])]

    def draw(self, canvas: Canvas) -> None:
        canvas.glass(self._pane, theme.GOLD if self._try.lit else theme.EDGE)
        picture = RulePicture(canvas, self.page.rule, hue=self._hue)
        if self._pages[1:] and picture.width <= self._head.w:
            picture.draw(self._head.move(-picture.width / 2, 0).center)
        elif self.standing and self.standing.width <= self._head.w:
            self.standing.draw(canvas, self._head.midright)
        asked = self._asked
        colour = theme.QUIET if asked is None and not self._try.lit else theme.GOLD
        canvas.fit(self.prompt, self._foot.inflate(-12, 0), theme.LABEL, colour, LEFT)
        with canvas.picture(
            rule_sentence(self.page.rule, 1) if self._pages[1:] else "", self._head
        ):
            self._draw_numbers(canvas, asked)

    def _draw_numbers(self, canvas: Canvas, asked: int | None) -> None:
        reached = () if asked is None else self.page.reach(asked) or ()
        for number, cell in self.cells().items():
            draw = draw_value if self.page.has_values else self._draw_verdict
            draw(
                canvas, cell.inflate(-cell.w / 8, -cell.w / 8), number, self.notes.marks.get(number)
            )
            if number == asked:
                canvas.box(cell, None, theme.GOLD, radius=cell.w / 4, line=4)
            elif number in reached:
                canvas.box(
                    cell,
                    None,
                    theme.AMBER,
                    radius=cell.w / (5 if self.page.has_values else 2),
                    line=3,
                )
            elif number in self._now or number in self._next:
                ring = theme.WHITE if number in self._now else theme.CYAN
                canvas.box(cell, None, ring, radius=cell.w / 4, line=3)

    def _draw_verdict(self, canvas: Canvas, box: FRect, number: int, mark: int | None) -> None:
        ink = theme.TEXT
        if mark == SAFE:
            canvas.dot(box.center, box.w, theme.GOOD)
            ink = theme.NIGHT
        elif mark is None:
            canvas.dot(box.center, box.w, theme.RAISED)
        else:
            canvas.icon("cross", box.center, 0.95 * box.w, theme.mix(theme.NIGHT, theme.BAD, 0.55))
        style = theme.Type("Bold", max(15, 0.48 * box.w))
        canvas.text(self._label(number), box.center, style, ink, CENTRE, box.w)

    def draw_focus(self, canvas: Canvas) -> None:
        if cell := self.cells().get(self._cursor or 0):
            canvas.box(cell.inflate(6, 6), None, theme.GOLD, radius=cell.w / 4, line=3)
