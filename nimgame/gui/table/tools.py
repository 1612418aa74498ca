"""The player's own tools: tying marbles into groups, and marking places with a pencil."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import chain, product
from math import dist
from operator import le, sub
from typing import Any

import pygame

from nimgame.coach.pictures import Role
from nimgame.engine.position import Position, refusal
from nimgame.engine.rules.base import Move, Piles
from nimgame.engine.wording import say
from nimgame.gui.board.places import PlaceBoard
from nimgame.gui.board.view import Board, Group, Grouping, Marble, Marbles, Rows, View, without
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas, Written
from nimgame.gui.paint.geometry import Point, around
from nimgame.gui.table.description import at_the_foot
from nimgame.gui.table.picker import Picker
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import Button, MainButton, Switch
from nimgame.gui.widgets.elements import Element
from nimgame.gui.widgets.ghost import Gesture, pressing
from nimgame.gui.widgets.input import ARROWS, Key


class Tool(Widget):
    """Receives the board's input in place of the picker.

    Outside a puzzle's task it never uses the solver, so is not help.
    """

    name: str
    icon: str
    hotkey: int
    prompt: str
    is_on = False
    allows: Callable[[Any], bool] = staticmethod(lambda made: True)
    """In a puzzle, judges each group or mark before it is made."""

    def added_to(self, view: View) -> View:
        """The view with what the tool has made, or is making."""
        return view

    def clear(self) -> None:
        """Take away all that it has made."""

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect, None, theme.WHITE, radius=28, line=2.5)


class Ties:
    """The player's groups. A take hides those that it breaks, so undoing it brings them back."""

    def __init__(self, groups: Iterable[Marbles] = ()) -> None:
        self.groups = [*groups]
        self._last: Marbles = ()

    def whole(self, rows: Rows) -> list[Marbles]:
        """The groups that no take has touched."""
        present = {*chain(*rows)}
        return sorted(group for group in self.groups if present.issuperset(group))

    def grouping(self, rows: Rows) -> Grouping:
        """The picture: on one pile with the group that is being emptied, on several with twins."""
        whole = self.whole(rows)
        if len(rows) == 1:
            begun = sorted(group for group in self.groups if group[0].number <= len(rows[0]))
            roles = (Role.WHOLE if group in whole else Role.LOOSE for group in begun)
            return Grouping(tuple(map(Group, begun, roles)))
        alike = defaultdict[tuple[int, int], list[Marbles]](list)
        for n, group in enumerate(whole):
            # Equal groups of one pile are no twins, so each is matched with those of other piles.
            rank = sum(
                (len(other), other[0].pile) == (len(group), group[0].pile) for other in whole[:n]
            )
            alike[len(group), rank].append(group)
        pairs = [
            pair for same in alike.values() for pair in zip(same[::2], same[1::2], strict=False)
        ]
        roles = (Role.WHOLE if group in chain(*pairs) else Role.LOOSE for group in whole)
        return Grouping(
            tuple(map(Group, whole, roles)), tuple(tuple(map(Group, pair)) for pair in pairs)
        )

    def untie(self, marbles: Marbles) -> None:
        """Loosen every group that has any of these marbles."""
        self.groups = [group for group in self.groups if not {*group} & {*marbles}]
        self._last = ()

    def tie(self, marbles: Marbles) -> None:
        """Make these marbles a group."""
        self.untie(marbles)
        self.groups.append(last := tuple(sorted(marbles)))
        self._last = last

    def next_alike(self, rows: Rows) -> Marbles:
        """The untied marbles for one more group like the last, or double it if that doubled."""
        if not (last := self._last):
            return ()
        whole = self.whole(rows)
        untied = without(rows, chain(*whole))[last[0].pile]
        if len(rows) > 1:
            return untied[: len(last)] if len(untied) >= len(last) else ()
        doubles = any(
            group[-1].number + 1 == last[0].number and 2 * len(group) == len(last)
            for group in whole
        )
        start = last[-1].number + 1
        wanted = tuple(Marble(0, start + n) for n in range(len(last) * (1 + doubles)))
        return wanted if {*wanted} <= {*untied} else ()


_SHORTEST_SWIPE, _LONGEST_OFFERED = 16, 34


TYING_BUNDLES = say("Swipe along marbles to tie them. For just one, press it twice.")


class Tying(Tool):
    """A swipe ties, and so do taps on a first and a last marble. A tap on a group unties it."""

    name, icon, hotkey = say("Tie up"), "tie", pygame.K_t
    prompt = say("Swipe along marbles to tie them.")
    unties: Callable[[Marble], Marbles] = staticmethod(lambda marble: (marble,))
    """The marbles whose groups a tap on this one loosens. A puzzle may judge that."""

    def __init__(self, board: Callable[[], Board], ties: Ties) -> None:
        super().__init__()
        self._board, self.ties = board, ties
        self._first: Marble | None = None
        self._cursor: Marble | None = None
        self._pressed: tuple[Point, Marble] | None = None
        self._is_a_swipe = False

    def _between(self, view: View, first: Marble, last: Marble) -> Marbles:
        """The marbles from one to the other. On several piles, a swipe may pass over a group."""
        row = view.rows[first.pile]
        untied = without((row,), chain(*self.ties.whole(view.rows)))[0]
        row = untied if view.rows[1:] and {first, last} <= {*untied} else row
        start, end = sorted(map(row.index, (first, last if last in row else first)))
        return row[start : end + 1]

    def added_to(self, view: View) -> View:
        ends = {*filter(None, (self._first, self._cursor))}
        if not (self.is_on and ends <= {*chain(*view.rows)}):
            self._first = self._cursor = None
        if not self.is_on:
            return view
        first = self._first or self._cursor
        knot = view.cues.knot or (
            self._between(view, first, self._cursor or first) if first else ()
        )
        return view._replace(
            choice=view.choice._replace(reach=()), cues=view.cues._replace(knot=knot)
        )

    def _tie(self, marbles: Marbles) -> bool:
        self._first = None
        if is_allowed := self.allows(marbles):
            self.ties.tie(marbles)
        return is_allowed

    @property
    def can_repeat(self) -> bool:
        """Whether there is room for another group like the last."""
        return bool(self.ties.next_alike(self._board().view.rows))

    def repeat(self) -> None:
        """Tie groups like the last one, as far along the pile as they go."""
        while (marbles := self.ties.next_alike(self._board().view.rows)) and self._tie(marbles):
            pass

    def clear(self) -> None:
        self.ties.untie(tuple(chain(*self.ties.groups)))

    def _tap(self, marble: Marble) -> None:
        view = self._board().view
        untied = without(view.rows, chain(*self.ties.whole(view.rows)))[marble.pile]
        if self._first and self._first.pile == marble.pile:
            self._tie(self._between(view, self._first, marble))
        elif marble not in untied:
            self._untie(marble)
        elif len(untied) == 1:
            self._tie(untied)
        else:
            self._first = marble

    def point(self, at: Point | None) -> bool:
        before = self._cursor
        if at and self._first and not self._pressed:
            self._cursor = self._board().marble_at(at)
        return self._cursor != before

    def press(self, at: Point, clicks: int) -> None:
        marble, self._is_a_swipe = self._board().marble_at(at), False
        self._pressed, self._cursor = marble and (at, marble), marble
        if not marble:
            self._first = None

    def drag(self, at: Point) -> bool:
        if self._pressed and (self._is_a_swipe or dist(at, self._pressed[0]) > _SHORTEST_SWIPE):
            self._first, self._is_a_swipe = self._pressed[1], True
            if (marble := self._board().marble_at(at)) and marble.pile == self._first.pile:
                self._cursor = marble
        return self._is_a_swipe

    def release(self, at: Point) -> None:
        if self._pressed and self._cursor and min(at) >= 0:
            self._tap(self._cursor)
        elif self._is_a_swipe:
            self._first = None
        self._pressed = self._cursor = None

    def _untie(self, marble: Marble) -> None:
        self.ties.untie(self.unties(marble))

    def elements(self, written: Sequence[Written]) -> list[Element]:
        """A button to tie each number of a pile's first untied marbles, and to untie each group."""
        view, spots = self._board().view, self._board().spots()
        whole, is_alone = self.ties.whole(view.rows), len(view.rows) == 1

        def button(words: str, marbles: Marbles, act: Callable[[], object]) -> Element:
            name = say(words, size=len(marbles))
            if not is_alone:
                name = say("{action} in pile {pile}", action=name, pile=marbles[0].pile + 1)
            x, y, size = spots[marbles[-1]]
            return Element("button", name, around((x, y), size, size), act)

        bomb = [Marble(0, 0)] * (is_alone and view.style.prize == "bomb")
        buttons = [
            button(say("Tie {size}"), untied[:size], partial(self._tie, untied[:size]))
            for untied in without(view.rows, chain(bomb, *whole))
            for size in range(1, min(len(untied), _LONGEST_OFFERED) + 1)
        ]
        buttons += [
            button(say("Untie {size}"), group, partial(self._untie, group[0])) for group in whole
        ]
        return [at_the_foot(self.group(buttons)._replace(name=self.name))]

    def key(self, key: Key) -> bool:
        view = self._board().view
        orders = [row for row in view.rows if row]
        if not orders or key.code not in (*ARROWS, pygame.K_RETURN, pygame.K_SPACE):
            return False
        along, down = ARROWS.get(key.code, (0, 0)) if self._cursor else (0, 0)
        cursor = self._cursor or orders[0][0]
        line = next(n for n, order in enumerate(orders) if cursor in order)
        order = orders[(line + down) % len(orders)]
        self._cursor = order[max(0, min(orders[line].index(cursor) + along, len(order) - 1))]
        if key.code not in ARROWS:
            self._tap(self._cursor)
        return True


@lru_cache(maxsize=1024)
def leading_to(mark: Piles, start: Position) -> list[Piles]:
    """The places of a game's board from which one move reaches the mark."""
    places = product(*(range(low, high + 1) for low, high in zip(mark, start.piles, strict=True)))
    return [
        place
        for place in places
        if not refusal(Position(place, start.rule, start.last_wins), Move(map(sub, place, mark)))
    ]


class Pencil(Tool):
    """Marks places as safe, by a press or Enter. The places that lead to a mark get a cross."""

    name, icon, hotkey = say("Pencil"), "pencil", pygame.K_p
    prompt = say("Mark the places where you want to land. Start at the end.")

    def __init__(self, board: Callable[[], Board], start: Position, marks: list[Piles]) -> None:
        super().__init__()
        self._board, self._start, self._marks = board, start, marks
        self._cursor: Piles = ()
        self._has_keys = False
        self._are_ticks = False

    def show_ticks(self, are_right: bool) -> None:
        """Draw the marks as ticks, if they are known to be right, or else as pencil."""
        self._are_ticks = are_right

    @property
    def marks(self) -> list[Piles]:
        """The marks on this board, the latest last. Those beyond it are kept for a larger one."""
        return [mark for mark in self._marks if all(map(le, mark, self._start.piles))]

    def added_to(self, view: View) -> View:
        if not self._board().is_places:
            return view
        if self.is_on:
            cues = view.cues._replace(cursor=view.cues.cursor or self._cursor)
            view = view._replace(choice=view.choice._replace(reach=()), cues=cues)
        elif view.markup.marks:
            # The player's marks may be wrong, and must not be taken for the coach's.
            return view
        marks = {mark: leading_to(mark, self._start) for mark in self.marks}
        return view._replace(
            markup=view.markup._replace(marks=marks, are_guesses=not self._are_ticks)
        )

    def restore(self, marks: Iterable[Piles]) -> None:
        """Put back the marks of a saved game."""
        self._marks += [mark for mark in marks if mark not in self._marks]

    def rub_out(self, place: Piles) -> None:
        """Take away any mark that is there."""
        self._marks[:] = [mark for mark in self._marks if mark != place]

    def clear(self) -> None:
        self._marks.clear()

    def _mark(self, place: Piles) -> None:
        if place in self._marks:
            self.rub_out(place)
        elif self.allows(place) and not any(
            place in leading_to(mark, self._start) for mark in self.marks
        ):
            # No move joins two safe places, so an earlier mark that reaches this one gives way.
            self._marks[:] = [
                mark for mark in self._marks if mark not in leading_to(place, self._start)
            ]
            self._marks.append(place)

    def point(self, at: Point | None) -> bool:
        before = self._cursor
        self._cursor = (at and self._board().place_at(at)) or (before if self._has_keys else ())
        return self._cursor != before

    def press(self, at: Point, clicks: int) -> None:
        self._has_keys = False
        if place := self._board().place_at(at):
            self._mark(place)

    def elements(self, written: Sequence[Written]) -> list[Element]:
        board, marks = self._board(), self.marks
        crossed = {place for mark in marks for place in leading_to(mark, self._start)}
        places = [
            Element(
                "button",
                " + ".join(map(str, place)) if place[1:] else board.count(place)[0],
                around((x, y), size, size),
                partial(self._mark, place),
                {"pressed": place in marks, "description": "✗" if place in crossed else None},
                is_current=place == self._cursor,
            )
            for place, (x, y, size) in (
                board.places.items() if isinstance(board, PlaceBoard) else ()
            )
        ]
        return [at_the_foot(self.group(places)._replace(name=self.name))]

    def key(self, key: Key) -> bool:
        if not isinstance(board := self._board(), PlaceBoard):
            return False
        places, self._cursor = board.places, self._cursor or board.every_place[0]
        self._has_keys = True
        if key.code in ARROWS:
            direction = pygame.Vector2(ARROWS[key.code])
            here = places[self._cursor]
            offsets = {
                place: pygame.Vector2(*map(sub, spot[:2], here[:2]))
                for place, spot in places.items()
            }
            ahead = [place for place, offset in offsets.items() if offset.dot(direction) > 1]
            self._cursor = min(
                ahead, key=lambda place: offsets[place].length(), default=self._cursor
            )
        elif key.code in (pygame.K_RETURN, pygame.K_SPACE):
            self._mark(self._cursor)
        else:
            return False
        return True


_LONGEST_AMONG_SEVERAL = 32


class Tools:
    """Holds the tool, if there is one, with its switch and the buttons for while it is on."""

    def __init__(self, board: Callable[[], Board], picker: Picker) -> None:
        self._board, self._picker = board, picker
        self.tool: Tool | None = None
        self.is_a_task = False
        """Whether the tool is on for a puzzle, and cannot be put down."""
        self.check: Button | None = None
        """The pencil's Check, where help is offered."""
        self.switch = Switch("", self._switch)
        self._clear = Button(say("Clear"), self._clear_all, pygame.K_x, "bin")
        self._repeat = Button(say("Repeat"), self._repeat_group, pygame.K_r, "repeat")
        self._done = MainButton(say("Done"), self.put_down, pygame.K_d, "hand")

    def put_away(self) -> None:
        """Leave the player with no tool."""
        self.tool, self.check, self.is_a_task, self.switch.lit = None, None, False, False

    def hand_out(
        self,
        start: Position,
        ties: Ties,
        marks: list[Piles] | None,
        check: Callable[[], None] | None,
    ) -> None:
        """Give the player a pencil for these marks, perhaps with Check, or else the tying tool."""
        self.put_away()
        self._has_trays = len(start.piles) == 1 and start.limit is None
        if marks is None:
            is_short = len(start.piles) == 1 or max(start.piles) <= _LONGEST_AMONG_SEVERAL
            self.tool = Tying(self._board, ties) if is_short else None
            if self.tool and start.piles[1:]:
                self.tool.prompt = TYING_BUNDLES
        # Where one move limits the next, a place is neither safe nor a trap by itself.
        elif start.limit is None:
            self.tool = Pencil(self._board, start, marks)
            self.check = check and Button(say("Check"), check, pygame.K_k, "check")
        if tool := self.tool:
            self.switch.label = tool.name
            self.switch.icon = tool.icon
            self.switch.hotkey = tool.hotkey

    @property
    def in_hand(self) -> Tool | None:
        """The tool, while it is on."""
        return self.tool if self.tool and self.tool.is_on else None

    def _switch(self) -> None:
        if self.tool:
            self.tool.is_on = self.switch.lit = not self.tool.is_on
            self._picker.clear()

    def begin_task(self, allows: Callable[[Any], bool]) -> None:
        """Switch the tool on for a puzzle, which judges each thing that is made with it."""
        assert self.tool
        self.tool.allows, self.is_a_task = allows, True
        if isinstance(self.tool, Pencil):
            self.tool.show_ticks(True)
        self._switch()

    def put_down(self) -> None:
        """Go back to making moves."""
        self.is_a_task = False
        if self.in_hand:
            self._switch()

    def _clear_all(self) -> None:
        if self.tool:
            self.tool.clear()

    def _repeat_group(self) -> None:
        if isinstance(self.tool, Tying):
            self.tool.repeat()

    def row(self) -> list[Button]:
        """The buttons for while the tool is on."""
        row = []
        if self.check:
            self.check.enabled = bool(self._board().view.markup.marks)
            row.append(self.check)
        # Only trays come again and again, so in any other task Repeat would be a wrong answer.
        if isinstance(self.tool, Tying) and (self._has_trays or not self.is_a_task):
            self._repeat.enabled = self.tool.can_repeat
            row.append(self._repeat)
        return row if self.is_a_task else [self._clear, *row, self._done]

    def repeating(self) -> Gesture:
        """The ghost hand's gesture for Repeat."""
        return pressing("repeat", self._repeat.rect)

    def gesture(self) -> Gesture | None:
        """The ghost hand's gesture: how to use the tool or, once used, how to put it down."""
        board, view = self._board(), self._board().view
        if isinstance(self.tool, Tying) and len(view.piles) == 1 and self.tool.can_repeat:
            return self.repeating()
        if view.markup.now.groups or board.is_all_marked:
            return pressing("done", self._done.rect)
        if view.markup.marks:
            return None
        if isinstance(board, PlaceBoard):
            return Gesture(
                "mark", [board.places[board.every_place[view.style.prize == "bomb"]][:2]]
            )
        # The swipe passes under the marbles, so that it suggests no group.
        spots = [board.spots()[marble] for marble in max(view.rows, key=len)[-5:]]
        points = [(x, y + size) for x, y, size in spots if y == spots[0].y]
        return Gesture("tie", points or [board.rect.center])
