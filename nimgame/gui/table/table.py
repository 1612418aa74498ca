"""The table: a board with its signs, its two figures, and the means to move and to mark on it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from math import inf
from typing import NamedTuple

from pygame import FRect

from nimgame.arcade.campaign import Picture
from nimgame.coach import captions
from nimgame.coach.demos import Beat
from nimgame.coach.pages import pages_for
from nimgame.engine.position import Position, refusal, rule_of
from nimgame.engine.rules.base import NO_MOVE, Move, Piles, PlacedMove
from nimgame.engine.wording import say
from nimgame.gui.board.layout import LABEL_WIDTH, LANE_HEAD
from nimgame.gui.board.motion import NEAR_THE_END
from nimgame.gui.board.view import (
    Choosing,
    Cues,
    Marble,
    Marbles,
    Markup,
    Part,
    Rows,
    TakeAnimation,
    Verdict,
    View,
    board_named,
    numbered,
    without,
)
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.state.context import Context
from nimgame.gui.table.cast import Cast
from nimgame.gui.table.coaching import (
    Demo,
    Insight,
    board_for,
    grouping_of,
    marks_of,
    on_the_choice,
    prompt,
    reply_to,
    style_of,
    tag_of,
)
from nimgame.gui.table.description import descriptions
from nimgame.gui.table.gaps import Gaps
from nimgame.gui.table.notebook import Notebook
from nimgame.gui.table.picker import Picker
from nimgame.gui.table.signs import (
    Announcement,
    Caption,
    Header,
    Room,
    RulePicture,
    Standing,
    draw_banner,
    draw_tag,
    rule_and_ending,
)
from nimgame.gui.table.tools import Pencil, Ties, Tools
from nimgame.gui.table.turns import is_chosen
from nimgame.match.match import Jottings, Match
from nimgame.match.setup import MARBLES

# How long marbles light up for someone who did not choose them; longer if they will not fly.
_LIGHT, _LINGER = 0.32, 0.6


class RecentMove(NamedTuple):
    """A move that has led to what is shown, and whether the person watching made it."""

    before: Position
    move: Move
    seat: int
    is_own: bool


def taken_in(match: Match) -> list[RecentMove]:
    """The last two moves of a match."""
    turns = match.turns[-2:]
    return [RecentMove(turn.before, turn.move, turn.seat, is_chosen(match, turn)) for turn in turns]


class Display(NamedTuple):
    """What a scene wants on the board."""

    position: Position
    taken: Sequence[RecentMove] = ()
    seat: int = 0
    """Whose colour a selection has."""
    rival: str = say("Computer")
    """What a demonstration calls the other player."""
    insight: Insight = Insight.NONE
    picture: Picture = Picture.NONE
    """How strongly the ladder shows the trick, in place of the player's own groups or marks."""
    cues: Cues = Cues()
    selected: Move = NO_MOVE
    """A move to show as selected, while nobody is choosing."""
    colour: theme.Colour | None = None
    """Its colour, if not the seat's."""
    offers_tool: bool = True
    gathers_ties: bool = True
    """Whether the marbles may be laid out by the player's groups."""
    teaches_reach: bool = False
    """Whether to show what the reply to a move could take, as the coach does."""


class Table:
    """Shows a position on a board. An announcement or a demonstration holds everything else up.

    Its scene calls `lay` for each game, and `show` and `label` whenever it arranges itself.
    """

    def __init__(self, context: Context, on_move: Callable[[Move], None]) -> None:
        """`on_move` is called with each legal move that a person makes."""
        self._context, self._settings, self._hue = context, context.settings, context.look.marbles
        self.picker = Picker(context, lambda: self.board, on_move)
        self.tools = Tools(lambda: self.board, self.picker)
        self.notebook: Notebook | None = None
        self.demo: Demo | None = None
        self.announcement: Announcement | None = None
        self._heard: str | None = None
        self._is_seen = False
        """Whether the trick's picture is on the board, and large enough to make out."""

    def lay(
        self,
        start: Position,
        board: str = MARBLES,
        cast: Cast | None = None,
        insight: Insight = Insight.NONE,
        tied: Iterable[Marbles] = (),
        moves: Iterable[Move] = (),
    ) -> None:
        """Put out a board for a game from this position, perhaps with some groups tied already.

        Any `moves` that have been made say where their gaps are.
        """
        self.start, self.cast, self.ties = start, cast or Cast({}), Ties(tied)
        self.display = Display(start, insight=insight)
        self.picker.begin_game()
        self._rows: dict[Position, Rows] = {}
        """The marbles of each position that a move has led to."""
        self._gaps, position = Gaps(start), start
        for move in moves if rule_of(start).move_type is PlacedMove else ():
            position = self._leave_a_gap(position, move)
        self._on_the_board: Position | None = None
        self._chosen_board, self._board_name = board, board_for(start, board, insight)
        self.board = board_named(self._board_name)(start.piles)

    def jottings(self) -> Jottings:
        """The player's ties and marks, as a game is saved with them."""
        marks = self.tools.tool.marks if isinstance(self.tools.tool, Pencil) else ()
        rows = self._rows_of(self.position)
        # A game that is opened again numbers each pile's marbles afresh, from 0.
        groups = self.ties.groups if len(rows) == 1 else self.ties.whole(rows)
        rows = numbered(self.start.piles) if len(rows) == 1 else rows
        ties = (
            (group[0].pile, *(rows[marble.pile].index(marble) for marble in group))
            for group in groups
        )
        return Jottings(tuple(ties), tuple(marks))

    def announce(self, has_flipped: bool, seconds: float = inf) -> None:
        """Show the rule in place of the board, for so long or until a press."""
        self.announcement = Announcement(self.start, self._chosen_board, has_flipped, seconds)

    def announce_a_change_of_ending(self) -> None:
        """Announce the ending, if the game before had the other."""
        if self._context.last_wins not in (None, self.start.last_wins):
            self.announce(has_flipped=True, seconds=2.4)
        self._context.last_wins = self.start.last_wins

    def hand_out_a_tool(
        self,
        marks: list[Piles] | None = None,
        check: Callable[[], None] | None = None,
        is_to_find: bool = False,
        note_taker: str | None = None,
    ) -> None:
        """Let the player tie or mark. Unless given, the marks are those of earlier such games.

        On one pile the notebook takes the pencil's place, except in a task to find the stones.
        With a `note_taker` it is theirs, and comes beside any other tool.
        """
        board = board_named(board_for(self.start, self._chosen_board, Insight.PICTURE))
        marks = self._context.marks_for(self.start) if marks is None else marks
        is_for_the_notebook = board.is_places and len(self.start.piles) == 1 and not is_to_find
        rule = rule_of(self.start)
        if is_for_the_notebook or rule.has_own_rules or rule.move_type is PlacedMove:
            self.tools.put_away()
        else:
            self.tools.hand_out(self.start, self.ties, marks if board.is_places else None, check)
        if note_taker is not None or not self.tools.tool:
            owner = self._context.player if note_taker is None else note_taker
            pages = pages_for(self.start)
            self.notebook = Notebook(self._context, owner, self.start, pages) if pages else None

    @property
    def open_notebook(self) -> Notebook | None:
        """The notebook, while it is open."""
        return self.notebook if self.notebook and self.notebook.is_open else None

    def as_mirrored(self, move: Move) -> Move:
        """The move in the position that is shown, or one just as good that mirrors the gaps."""
        return self._gaps.most_symmetric(self.shown, self._rows_of(self.shown), move)

    def restore(self, jottings: Jottings) -> None:
        """Put back the ties and marks that were saved, once the tool has been handed out."""
        for pile, *places in jottings.ties:
            self.ties.tie(tuple(Marble(pile, n) for n in places))
        if isinstance(self.tools.tool, Pencil):
            self.tools.tool.restore(jottings.marks)

    @property
    def offers_its_tool(self) -> bool:
        """Whether the player may switch the tool on. The trick's picture takes its place."""
        shows_the_trick = self.display.insight >= Insight.PICTURE or self.display.picture
        is_free = self.display.offers_tool and not (self.tools.is_a_task or shows_the_trick)
        return bool(self.tools.tool) and is_free

    def demonstrate(
        self,
        beats: Sequence[Beat],
        then: Callable[[], object] = lambda: None,
        verdict: Verdict | None = None,
    ) -> None:
        """Play these on the board, under any verdict, and then go back to the position."""
        self.picker.clear()
        self.demo = Demo(beats, then, verdict)

    def end_demo(self) -> None:
        """Stop the demonstration, and do what was to follow it."""
        demo, self.demo = self.demo, None
        if demo:
            demo.then()

    @property
    def position(self) -> Position:
        """The position that the scene last asked for."""
        return self.display.position

    @property
    def shown(self) -> Position:
        """The position on the board, which in a demonstration is another."""
        return self.demo.beat.position if self.demo else self.position

    @property
    def spoken(self) -> Sequence[str]:
        """The lines that a screen reader or the voice should say as they change."""
        takes = (take.words for take in self.header.takes[-1:])
        rule = rule_and_ending(self.start, self._chosen_board)
        if self.announcement:
            return *rule, self.announcement.hint
        question = self.open_notebook.prompt if self.open_notebook else ""
        return *takes, self.cast.speech, self.tag, self.caption.words, *rule, question

    @property
    def descriptions(self) -> list[tuple[str, FRect]]:
        """What is on the board in words, with the place of each."""
        return [] if self.announcement else [*descriptions(self.board, self.shown)]

    def show(self, room: Room, display: Display) -> None:
        """Update the board. Marbles give way to a track or a grid, for the trick or the pencil."""
        whole, far = room, room.figure or room.side
        if notebook := self.open_notebook:
            room, page = room.beside_a_notebook()
            far = notebook.arrange(page)
        self.room, self.display = room, display
        self.cast.place(far, room.near, has_room_to_speak=not room.figure)
        self.board.is_calm = self._settings.reduced_motion
        self.board.show(room.board, self._view())
        if notebook:
            notebook.follow(self.shown, self._previewed, self.board)
        needs_places = display.picture or isinstance(self.tools.in_hand, Pencil)
        insight = Insight.PICTURE if needs_places else display.insight
        name = board_for(self.start, self._chosen_board, insight)
        old = self.board
        if name != self._board_name and not old.is_busy:
            self._board_name, self.board = name, board_named(name)(self.start.piles)
            self.board.take_over(old.view, old.spots())
            self.show(whole, display)

    def label(
        self,
        header: Header,
        caption: Caption | None = None,
        standing: Standing | None = None,
    ) -> None:
        """Set the words over the board, and under it unless the table has more urgent ones."""
        self.header = header
        if self.demo:
            self.header = Header(Caption(say("Watch"), theme.GOLD), numbers=header.numbers)
            if self.display.picture:
                self.cast.hush(self._reason())
        self.caption = self._urgent_caption() or caption or prompt(self.picker)
        self.standing, self.tag = standing, tag_of(self.picker, self.board)
        if self.notebook:
            self.notebook.standing = standing if self.room.frame.is_tall else None

    @property
    def _taken(self) -> Sequence[RecentMove]:
        if not self.demo:
            return self.display.taken
        beat, seat = self.demo.beat, self.display.seat
        if not beat.before:
            return []
        move = self._gaps.most_symmetric(beat.before, self._rows_of(beat.before), beat.move)
        return [RecentMove(beat.before, move, seat ^ (not beat.is_yours), False)]

    def _rows_of(self, position: Position) -> Rows:
        return self._rows.get(position) or numbered(position.piles)

    def _leave_a_gap(self, before: Position, move: Move) -> Position:
        after = before.play(move)
        self._rows[after] = self._gaps.rows_after(before, self._rows_of(before), move)
        return after

    def _follow_the_marbles(self) -> None:
        """After a move, note which marbles are left: all but those that were lit for it."""
        before, self._on_the_board = self._on_the_board, self.shown
        for taken in (recent := self._taken):
            if isinstance(taken.move, PlacedMove):
                self._leave_a_gap(taken.before, taken.move)
            elif taken is recent[-1] and taken.before == before != self.shown:
                played, view = self.picker.played, self.board.view
                pick = (
                    played
                    if taken.is_own
                    and played.move == taken.move
                    and {*played.marbles} <= {*chain(*view.rows)}
                    else view.pick(taken.move)
                )
                self._rows[self.shown] = without(view.rows, pick.marbles)

    def _animation_of(self, taken: RecentMove) -> TakeAnimation:
        after = self._rows_of(taken.before.play(taken.move))
        gone = without(self._rows_of(taken.before), (marble for row in after for marble in row))
        pause = 0 if taken.is_own else _LINGER if self._settings.reduced_motion else _LIGHT
        has_hand = taken.seat in self.cast.characters
        pocket = (
            self.cast.hand(taken.seat) if has_hand else self.room.table.move(-100, 0).bottomright
        )
        marbles = tuple(marble for row in gone for marble in row)
        return TakeAnimation(
            marbles, taken.before.piles, theme.SEAT_COLOURS[taken.seat], pocket, pause, taken.move
        )

    def _view(self) -> View:
        self._follow_the_marbles()
        display, shown, rows = self.display, self.shown, self._rows_of(self.shown)
        choice = Choosing(display.colour or theme.SEAT_COLOURS[display.seat])
        takes, cues = tuple(map(self._animation_of, self._taken)), display.cues
        style = style_of(self.start, shown, self._hue if self.cast.hue is None else self.cast.hue)
        style = style._replace(is_to_be_tied=self.tools.is_a_task)
        if self.demo:
            cues = cues._replace(verdict=self.demo.verdict)
        view = View(rows, style, takes, choice, self._markup(rows), cues)
        selected = view.pick(display.selected)
        view = view._replace(choice=choice._replace(selected=selected, lit=selected))
        if not self.demo:
            view = self._with_the_preview(self.picker.added_to(view))
        is_wanted = view.markup.is_the_coachs or bool(display.picture)
        self._is_seen = is_wanted and self.board.can_show_trick(self.room.board, view)
        if view.markup.is_the_coachs and not self._is_seen:
            view = view._replace(markup=Markup(is_the_coachs=True))
        needs_gold = display.insight is Insight.MOVE or (view.choice.reach and not self._is_seen)
        if view.markup.is_the_coachs and needs_gold and not self.demo:
            gold = self.as_mirrored(shown.winning_move() or NO_MOVE)
            view = view._replace(cues=view.cues._replace(gold=gold))
        return self.tools.tool.added_to(view) if self.tools.tool else view

    def _markup(self, rows: Rows) -> Markup:
        """The trick's groups or marks if that is shown, and else the player's own groups."""
        display, shown = self.display, self.shown
        is_the_coachs = display.insight >= Insight.PICTURE
        if not (is_the_coachs or display.picture):
            # Marbles stay where they are for as long as the player is tying them.
            is_gathered = display.gathers_ties and not self.tools.in_hand
            markup = Markup(self.ties.grouping(rows), is_gathered=is_gathered)
            return self.notebook.added_to(markup, shown) if self.notebook else markup
        markup = Markup(
            is_the_coachs=is_the_coachs,
            is_faint=display.picture is Picture.FAINT and not is_the_coachs,
        )
        if self.board.is_places:
            return markup._replace(marks=marks_of(shown, self.board.start))
        return markup._replace(now=grouping_of(shown, rows, self._gaps))

    def _with_the_preview(self, view: View) -> View:
        """The view with the reply's reach, and the groups that a move would leave."""
        display, markup, shown = self.display, view.markup, self.shown
        lit, selected, other = view.choice.lit.move, view.choice.selected.move, 1 - display.seat
        if isinstance(lit, PlacedMove):
            if markup.now.rows and not refusal(shown, lit):
                rows = self._gaps.rows_after(shown, view.rows, lit)
                after = grouping_of(shown.play(lit), rows, self._gaps)
                view = view._replace(markup=markup._replace(left=after))
            return view
        shows_reach = display.teaches_reach or markup.is_the_coachs
        if shows_reach and other in self.cast.characters and lit and not refusal(shown, lit):
            face, colour = self.cast.characters[other], theme.SEAT_COLOURS[other]
            reply = view.cues.reply or reply_to(shown.play(lit), face, colour)
            view = view._replace(cues=view.cues._replace(reply=reply))
        has_groups = markup.now.groups or markup.now.are_shadows
        is_the_trick = has_groups and (markup.is_the_coachs or display.picture)
        if is_the_trick and (move := selected or lit) and not refusal(shown, move):
            left = grouping_of(shown.play(move), view.left)
            # Nothing moves under the pointer.
            if selected or markup.now.has_places_for(left):
                view = view._replace(markup=markup._replace(left=left))
        return view

    @property
    def stage_of_motion(self) -> tuple[object, ...]:
        """A value that changes whenever an animation needs the still layer to be drawn again."""
        board, beat = self.board, self.demo and self.demo.beat
        cast = self.cast.is_moving, *self.cast.moods.values()
        return board.part, board.counted, cast, self.announcement, beat

    def animate(self, seconds: float, pace: float, proceed: Callable[[float], None]) -> bool:
        """Let time pass, and pass on to `proceed` what passes while the board is still.

        Returns whether anything moved.
        """
        board = self.board
        moved = self.cast.advance(inf if self._settings.reduced_motion else seconds)
        # Nothing that is skipped waits for the voice.
        is_being_said = self._context.voice.is_awaited and seconds < inf
        if notice := self.announcement:
            moved |= notice.is_moving
            notice.elapsed += min(seconds, 60)
            if notice.elapsed >= notice.seconds and not is_being_said:
                self.announcement = None
            return moved
        was_busy = board.is_busy
        moved |= board.advance(seconds * pace)
        heard, self._heard = self._heard, board.sound
        if self._heard and self._heard != heard:
            self._context.sounds.play(self._heard)
        if board.part is Part.ENDING and self._taken:
            taker, wins = self._taken[-1].seat, self.start.last_wins
            self.cast.react(taker, "won" if wins else "dizzy")
            self.cast.react(1 - taker, "lost" if wins else "won")
        left = sum(self.shown.piles)
        if was_busy and not board.is_busy and self._taken and 0 < left <= NEAR_THE_END:
            self._context.sounds.play(f"heartbeat_{(left + 1) // 2}")
        if not (board.is_busy or self.demo):
            proceed(0 if was_busy else seconds * pace)
        elif self.demo and not board.is_busy:
            self.demo.advance(0 if was_busy else seconds * pace)
            if self.demo.is_done:
                self.end_demo()
        return moved

    def dismiss_announcement(self) -> None:
        """End the announcement, unless the press came too soon to be meant for it."""
        if self.announcement and self.announcement.elapsed >= 0.4:
            self.announcement = None

    def _urgent_caption(self) -> Caption | None:
        insight = self.display.insight
        if self.demo:
            return Caption(self.demo.words(self.display.rival, self.board.is_places), theme.GOLD)
        if tool := self.tools.in_hand:
            return Caption(tool.prompt, theme.GOLD)
        if choice := on_the_choice(self.picker, self.board, insight, self._is_seen):
            return choice
        has_settled = self.display.taken and self.board.part < Part.ENDING
        if insight >= Insight.PICTURE and has_settled and not self.position.is_over():
            return self.verdict_on(self.position)
        return None

    def _reason(self) -> str:
        """What the trick's picture shows of a demonstration's beat, for the robot to say."""
        shown = self.shown
        is_there = self._is_seen and self.board.part < Part.ENDING and not shown.is_over()
        if not (self.demo and is_there) or self.demo.beat.leads_on:
            return ""
        words = captions.captions(shown, self.board.is_places)
        safe = words.leaves_safe if self.board.is_places else words.safe
        return words.leaves_a_trap if shown.is_winning() else safe

    def verdict_on(self, left: Position) -> Caption:
        """Whether it is safe to leave this, in the words of the picture that is on the board."""
        return Caption.verdict(*captions.on_leaving(left, self.board.is_places, self._is_seen))

    @property
    def _previewed(self) -> Position | None:
        """What the move that is lit would leave, if it is legal."""
        move = self.board.view.choice.lit.move
        return self.shown.play(move) if move and not refusal(self.shown, move) else None

    @property
    def _leaves(self) -> str:
        """The count that the previewed move would leave, if there is one."""
        return self.board.count(left.piles)[0] if self.tag and (left := self._previewed) else ""

    def _draw_own_rules(self, canvas: Canvas) -> None:
        for pile in range(len(self.start.piles)):
            if lane := self.board.outline(pile):
                rule, hue = rule_of(self.start).of_pile(pile), self.board.view.style.hue + pile
                at = lane.left + LABEL_WIDTH + 6, lane.top + min(lane.h / 3, LANE_HEAD / 2 + 5)
                RulePicture(canvas, rule, hue=hue).draw(at)

    def draw(self, canvas: Canvas, caption: FRect) -> None:
        """Draw what stays still, with the caption in this box."""
        room = self.room
        canvas.glass(room.table, theme.mix(theme.EDGE, self.cast.colour, 0.6))
        if self.tools.in_hand:
            canvas.box(room.table, None, theme.GOLD, radius=28, line=6)
        banner = room.banner.copy()
        if self.standing and room.frame.is_tall and room.side.w:
            self.standing.draw(canvas, room.side.move(self.standing.width, 24).topleft)
        elif self.standing and not room.frame.is_tall:
            self.standing.draw(canvas, banner.midright)
            banner.width -= self.standing.width + 12
        draw_banner(canvas, banner, self.start, self._chosen_board)
        if not self.announcement:
            self.header.draw(
                canvas, room.header, self.board.count(self.board.counted), self._leaves
            )
            with canvas.picture("", room.board):
                self.board.draw(canvas)
            if rule_of(self.start).has_own_rules:
                self._draw_own_rules(canvas)
            self.caption.draw(canvas, caption)
        self.cast.draw(canvas)

    def draw_moving(self, canvas: Canvas, caption: FRect) -> None:
        """Draw what `animate` moves."""
        self.cast.draw_moving(canvas)
        if self.announcement:
            self.announcement.draw(canvas, self.room.table, caption, self._settings.reduced_motion)
        else:
            self.board.draw_moving(canvas)
        if self.tag:
            choice = self.board.view.choice
            # Beside Take, a bright tag would pass for that button.
            fill = theme.NIGHT if choice.lit == choice.selected else choice.colour
            draw_tag(canvas, self.tag, self.board.tag_spot(choice.lit), self.room, fill)
