"""The base of every scene that has a table: its turn loop, its buttons, and its keys."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

import pygame
from pygame import FRect

from nimgame.arcade.characters import PLAIN_ROBOT
from nimgame.coach import advice, demos
from nimgame.coach.demos import Beat
from nimgame.engine.position import Position
from nimgame.engine.rules.base import NO_MOVE, Move
from nimgame.engine.wording import say
from nimgame.gui.board.view import Verdict
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.geometry import FINGER, Point, around, cut_left, cut_right
from nimgame.gui.scenes.base import Scene
from nimgame.gui.state.context import Context
from nimgame.gui.state.settings import Settings
from nimgame.gui.state.story import to_move
from nimgame.gui.table.coaching import Insight
from nimgame.gui.table.notebook import Notebook
from nimgame.gui.table.picker import Picker, TakeButtons
from nimgame.gui.table.selection import EDITING_KEYS, PlacedSelection, Selection
from nimgame.gui.table.table import Table
from nimgame.gui.table.tools import Pencil, Tool
from nimgame.gui.table.turns import Phase, TurnLoop
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import Button, FaceButton, MainButton, Switch, line_up, width_of
from nimgame.gui.widgets.elements import Element
from nimgame.gui.widgets.ghost import Gesture, pressing
from nimgame.gui.widgets.input import ENTER, Key
from nimgame.match.match import Match
from nimgame.players.strategies import Turn


class TableScene(Scene):
    """A subclass sets `menu`, and in `arrange` calls the table's `show` and `label`, then `offer`.

    To have a game played on the table it calls `start_turns`, and overrides what the loop calls:
    `moved`, `entered`, `finished` and `failed`. `may_proceed` can hold the loop up.
    """

    largest_bounds = 2400, 2000
    pace = 1.0
    """How much faster than usual the board moves."""
    menu: Button
    """The button in the corner, which Esc presses."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.table = Table(context, self.on_move)
        self._taking = TakeButtons(self.table.picker)
        self.turns: TurnLoop | None = None
        self._skip_demo = Button(say("Skip"), self.table.end_demo, pygame.K_ESCAPE, "repeat")
        self._go_on = MainButton(say("Next"), self.skip, icon="next")
        self._go_on.least_width = 180

    def start_turns(self, match: Match, thought: float = 0, first_thought: float = 0) -> TurnLoop:
        """Run the turn loop on this match, in place of any other."""
        self.table.picker.start(None)
        self.turns = TurnLoop(match, self, thought, first_thought)
        return self.turns

    def on_move(self, move: Move) -> None:
        """A person has made this legal move."""
        if self.turns:
            self.turns.play(move)

    def may_proceed(self, seconds: float) -> bool:
        """Gets the time that passes while the board is still. Return False to hold play up."""
        return True

    def _proceed(self, seconds: float) -> None:
        if self.may_proceed(seconds) and self.turns:
            self.turns.advance(seconds)

    def placed(self, move: Move) -> Move:
        """Where on the table a built-in player makes this move."""
        return self.table.as_mirrored(move)

    def moved(self, turn: Turn) -> None:
        """A move has been made, and is about to be shown."""

    def entered(self, phase: Phase) -> None:
        """The loop has gone into this phase."""
        assert self.turns
        self.table.picker.start(self.turns.match.position if phase is Phase.CHOOSING else None)
        self.refresh()
        self.keep_jottings()

    def keep_jottings(self) -> None:
        """The player's ties or marks may have changed, by a tool or by a move."""

    def release(self, at: Point) -> None:
        super().release(at)
        self.keep_jottings()

    def finished(self, winner: int) -> None:
        """The last move has been shown."""

    def failed(self, reason: str) -> None:
        """A user's strategy cannot go on."""

    def is_waiting(self) -> bool:
        """Whether nothing will happen until a person acts."""
        return self.turns is None or self.turns.is_waiting

    def animate(self, seconds: float) -> bool:
        before = self.table.stage_of_motion
        moved = self.table.animate(seconds, self.pace, self._proceed)
        if before != self.table.stage_of_motion:
            self.refresh()
        return moved

    def offer(
        self,
        left: Sequence[Button] = (),
        right: Sequence[Button] | None = (),
        aside: Sequence[Button] = (),
    ) -> None:
        """Set the buttons. With None for those at the right, the board takes moves.

        Take then appears there, whenever a selection waits for it.
        """
        table, tools = self.table, self.table.tools
        picker, right = (table.picker, self._taking.row()) if right is None else (None, right)
        faces = [button for button in right if isinstance(button, FaceButton)]
        for face in faces:
            face.enabled = self.is_waiting() and not table.demo
            face.verdict = face.verdict if table.demo else None
        if table.announcement or table.demo:
            demo = None if table.announcement else table.demo
            judged = faces if any(face.verdict is not None for face in faces) else []
            skip = [self._skip_demo] if demo and demo.has_more else []
            self._place(
                None, skip, judged, [self._go_on] if demo and not demo.beat.leads_on else []
            )
            return
        left = [*left, tools.switch] if table.offers_its_tool else left
        left = [*left, table.notebook.switch] if table.notebook else left
        self._place(tools.in_hand or picker, left, tools.row() if tools.in_hand else right, aside)

    def _place(
        self,
        tool: Widget | None,
        left: Sequence[Button],
        right: Sequence[Button],
        aside: Sequence[Button],
    ) -> None:
        """Put the tool on the table, the buttons at its two corners, and some under the cast."""
        room, frame = self.table.room, self.frame
        self.menu.rect = room.menu
        # The player's face may stand in the row.
        _, first = cut_left(frame.shelf, room.near.w, gap=10 * bool(room.near.w))
        first = first if room.near.colliderect(frame.shelf) else frame.shelf
        is_crowded = not room.side.w or width_of([*left, *right]) > 1.25 * (
            room.table.right - first.left
        )
        if frame.is_tall:
            line_up(first, left, aside)
            line_up(frame.bar, [], right, fills=True)
        elif is_crowded or room.side.left < room.table.right or room.side.w < width_of(aside) / 2:
            line_up(first, left, [*right, *aside])
        else:
            under_table, rest = cut_left(first, room.table.right - first.left)
            line_up(under_table, left, right)
            line_up(around(rest.center, min(rest.w, width_of(aside)), rest.h), aside)
        buttons = [*left, *right, *aside]
        book = self.table.open_notebook
        noting = [book, *book.controls] if book else []
        self.widgets = [*filter(None, [tool]), *noting, *buttons, self.menu]
        # Enter must not give one of two answers unasked.
        mains = [button for button in buttons if isinstance(button, MainButton)]
        self.default = tool or (mains[0] if len(mains) == 1 else None)
        if tool:
            tool.rect = room.table.move_to(height=room.caption.top - room.table.top - 2)

    @property
    def spoken(self) -> Sequence[str]:
        return self.table.spoken

    @property
    def whose_turn(self) -> str:
        selection = self.table.picker.selection
        return to_move(self.context.name, selection.position.piles) if selection else ""

    def own_elements(self) -> list[Element]:
        table = self.table
        if table.announcement:
            return [Element("button", table.announcement.hint, table.room.table, self.skip)]
        return [Element("text", words, place) for words, place in table.descriptions if words]

    def act(self, action: Callable[[], object]) -> None:
        action()
        self.keep_jottings()

    @property
    def manner(self) -> tuple[float, float]:
        cast = self.table.cast
        return cast.characters.get(cast.far, PLAIN_ROBOT).voice

    @property
    def speaker_place(self) -> FRect:
        caption = self.table.room.caption
        place = around(caption.move(-FINGER / 2, 0).midright, FINGER, FINGER)
        return place.move_to(top=max(place.top, caption.top))

    @property
    def gesture(self) -> Gesture | None:
        table, board = self.table, self.table.board
        if on_the_main_button := super().gesture:
            return None if board.is_busy else on_the_main_button
        if table.announcement and table.announcement.seconds == inf:
            return Gesture("ready", [table.room.board.move(-110, -56).midright])
        if table.announcement or table.demo or board.is_busy:
            return None
        if table.tools.in_hand:
            return table.tools.gesture()
        if faces := [face.rect for face in self.widgets if isinstance(face, FaceButton)]:
            points = [face.move(0, -8).midbottom for face in faces]
            return Gesture("answer", points, is_a_choice=True)
        if not (selection := table.picker.selection):
            return None
        if (take := self._taking.main) in self.widgets and take.enabled:
            is_unwise = table.picker.may_add_a_pile or table.caption.good is False
            return None if is_unwise else pressing("take", take.rect)
        moves = () if board.view.choice.lit.move else self.moves_to_show(selection.position)
        if isinstance(selection, PlacedSelection) and moves and not board.view.cues.gold:
            # This one lies clear of the caption, and of the middle, where it would be advice.
            legal = sorted(selection.position.legal_moves(), key=lambda move: -move.amount)
            longest = legal[sum(move.amount == legal[0].amount for move in legal) // 4]
            if longest.amount > selection.rule.smallest_pile:
                marbles = board.view.pick(longest).marbles
                return Gesture("sweep", [board.spots()[marble][:2] for marble in marbles])
        points = sorted(map(board.aim, moves))
        return Gesture("hop" if board.is_places else "pick", points, is_a_choice=True)

    def moves_to_show(self, position: Position) -> set[Move]:
        """The moves for the ghost hand. One would seem to be advice, so two show a choice."""
        kinds, view = demos.kinds_of_move(position), self.table.board.view
        if view.cues.gold or view.markup.is_the_coachs:
            # Beside a hint, even two would seem to be advice.
            return {view.cues.gold} - {NO_MOVE}
        return {kinds[0], kinds[-1]}

    def press(self, at: Point, clicks: int) -> None:
        # Marbles that cannot be taken yet look much like those that can.
        self.is_lost = self.table.room.board.collidepoint(at) and not self._widget_at(at)
        super().press(at, clicks)

    def skip(self) -> None:
        self.table.dismiss_announcement() if self.table.announcement else self.animate(inf)

    def only_skips(self, at: Point) -> bool:
        table = self.table
        if at == ENTER:
            is_on_a_button = isinstance(self.default, Button) or (
                self.keyboard and isinstance(self.focus, Button | Notebook)
            )
        else:
            buttons = (widget for widget in self.widgets if not isinstance(widget, Picker | Tool))
            is_on_a_button = any(
                button.enabled and button.rect.collidepoint(at) for button in buttons
            )
        is_held_up = (
            table.demo or table.announcement or (table.board.is_busy and table.picker.selection)
        )
        return not is_on_a_button and bool(is_held_up or not self.is_waiting())

    def right_click(self) -> None:
        self.table.picker.clear()

    def key(self, key: Key) -> None:
        picker, book = self.table.picker, self.table.open_notebook
        is_noting = self.keyboard and book and self.focus in (book, *book.controls)
        if key.code == pygame.K_ESCAPE and picker.selection and any(picker.selection.move):
            picker.clear()
        elif key.code in EDITING_KEYS and isinstance(self.default, Picker | Tool) and not is_noting:
            self._focus_on(self.default).key(key)
        else:
            super().key(key)
        self.keep_jottings()

    def type(self, text: str) -> None:
        picker = self.table.picker
        # A number begun during an animation must not lose its first digit.
        for _ in range(5 * text.isdecimal()):
            if self.default is picker and self.is_in_front and not self.is_waiting():
                self.skip()
        if text.isdecimal() and self.default is picker:
            self._focus_on(picker).type(text)

    def _focus_on(self, tool: Widget) -> Widget:
        """Send the keys to the picker or the tool, wherever the focus was."""
        self.keyboard = True
        self.set_focus(tool)
        self.point(None)
        return tool

    @property
    def _caption_place(self) -> FRect:
        return cut_right(self.table.room.caption, FINGER + 2 if self.speaker_button else 0, gap=0)[
            0
        ]

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, self._caption_place)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        self.table.draw_moving(canvas, self._caption_place)


class Advisor:
    """Hint, Coach, Why and the pencil's Check. Each hint goes a step further, within one turn."""

    def __init__(self, table: Table, settings: Settings, helped: Callable[[], None]) -> None:
        self._table, self._settings, self._helped = table, settings, helped
        self._asked: tuple[Selection | None, Insight] = None, Insight.NONE
        self._hint = Button(say("Hint"), self._give_hint, pygame.K_h, "bulb")
        self._coach = Switch(say("Coach"), self._switch_coach, pygame.K_c, "eye")
        self._why = Button(
            say("Why?"), lambda: table.demonstrate(demos.why(table.position)), pygame.K_w, "why"
        )

    @property
    def insight(self) -> Insight:
        """The level of hint that has been asked for in this turn."""
        selection, (asked_at, step) = self._table.picker.selection, self._asked
        if self._settings.coach:
            return Insight.MOVE if selection else Insight.PICTURE
        return step if selection is asked_at else Insight.NONE

    def _give_hint(self) -> None:
        picker = self._table.picker
        if selection := picker.selection:
            self._asked = selection, Insight(min(self.insight + 1, Insight.MOVE))
            self._helped()
            self._table.tools.put_down()
            picker.clear()
            if self._asked[1] is Insight.MOVE:
                move = self._table.as_mirrored(advice.suggestion(selection.position))
                picker.edit(lambda selection: selection.choose_move(move))

    def _switch_coach(self) -> None:
        self._settings.coach ^= True
        self._table.tools.put_down()
        self._asked = None, Insight.NONE
        self._helped()

    def check(self) -> None:
        """Cross the pencil's first wrong mark, play it out, and rub it out."""
        table, pencil = self._table, self._table.tools.tool
        assert isinstance(pencil, Pencil)
        self._helped()
        if wrong := demos.check(pencil.marks, table.start):
            pencil.rub_out(place := wrong[0])
            table.demonstrate(wrong[1], verdict=Verdict(place, place, is_good=False))
        else:
            is_all = table.board.is_all_marked
            words = say("You found them all!") if is_all else say("Right so far. There are more!")
            pencil.show_ticks(True)
            table.demonstrate([Beat(table.position, words)], partial(pencil.show_ticks, False))

    def row(self, has_hints: bool = True) -> list[Button]:
        """The buttons. Why comes with the picture."""
        self._hint.enabled = self._why.enabled = self._table.picker.selection is not None
        self._coach.lit = self._settings.coach
        has_why = has_hints and self.insight >= Insight.PICTURE
        return [self._hint] * has_hints + [self._coach] + [self._why] * has_why
