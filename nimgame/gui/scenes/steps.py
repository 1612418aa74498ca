"""The scene for each kind of a stage's steps."""

import random
from collections.abc import Sequence
from functools import partial

from nimgame.arcade.campaign import (
    IN_A_ROW,
    Drill,
    Find,
    FreshGame,
    Mend,
    Picture,
    Puzzle,
    Taste,
    Tie,
    Trial,
    WhoWins,
)
from nimgame.arcade.ladder import Bookmark, Progress, deal, positions_of
from nimgame.arcade.slips import where_it_loses
from nimgame.coach import demos
from nimgame.coach.captions import captions
from nimgame.coach.demos import Beat
from nimgame.coach.review import Judged, judge
from nimgame.engine.position import Position, quickest_win
from nimgame.engine.rules.base import NO_MOVE, Dice, Move
from nimgame.engine.wording import say
from nimgame.gui.board.view import Cues, Part, numbered
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.play import Play
from nimgame.gui.scenes.puzzle import Assignment, PuzzleScene
from nimgame.gui.scenes.stage import StageMode
from nimgame.gui.scenes.tasks import FindTask, MendTask, Task, TieTask, groups_of_sizes
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import Exit, ToPlay, ToPractice, ToStage
from nimgame.gui.state.story import TOOK
from nimgame.gui.table.picker import who_wins
from nimgame.gui.table.signs import Caption, Header, Milestones
from nimgame.gui.table.table import Display, taken_in
from nimgame.gui.table.turns import TurnLoop
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.ghost import Gesture
from nimgame.match.match import Match, amount, match_at
from nimgame.players import Player
from nimgame.players.strategies import Strategy, Turn

_THOUGHT = 0.08


def _stubborn_move(position: Position, dice: Dice) -> Move:
    """The robot's winning move or else, if it can, one that does not lose at once."""
    moves = list(position.legal_moves())
    replies = {move: (after := position.play(move), quickest_win(after)) for move in moves}
    slow = [
        move
        for move, (after, reply) in replies.items()
        if reply and not after.play(reply).is_over()
    ]
    return quickest_win(position) or random.choice(slow or moves)


_ROBOT = Player("robot", "", Strategy(_stubborn_move))


class WinPuzzle(PuzzleScene):
    """A board to play, perhaps after a task. A wrong move is refuted, and taken back."""

    turns: TurnLoop

    def __init__(self, context: Context, assignment: Assignment, step: Puzzle) -> None:
        self._boards = positions_of(assignment.stage, step.piles)
        self._board = step.board or assignment.stage.board
        super().__init__(context, assignment, self._boards[0], self._board)
        self._is_meant_to_be_lost = isinstance(step, Taste | Trial)
        self._go = MainButton(
            say("Go on, {name}", name=self.rival), self._let_it_start, icon="play"
        )
        self._deal(start := self.first_of(self._boards))
        self.put_back_jottings(start)
        self.task: Task | None = None
        if isinstance(step, Tie):
            self.task = TieTask(self, step)
        elif isinstance(step, Mend | Find):
            self.task = MendTask(self) if isinstance(step, Mend) else FindTask(self)

    def _deal(self, start: Position) -> None:
        step = self.step
        tied = groups_of_sizes(numbered(start.piles), step.tied)
        self.table.lay(start, self._board, self.cast, tied=tied)
        known = [position.piles for position in positions_of(self.stage, step.known)]
        self.table.hand_out_a_tool(known, is_to_find=isinstance(step, Find))
        # A robot that starts waits until the player has had their look.
        self._is_held = start.is_winning() == self._is_meant_to_be_lost
        self.match = match_at(start, int(self._is_held), _ROBOT)
        self.start_turns(self.match, _THOUGHT)

    def _let_it_start(self) -> None:
        self._is_held = False
        self._say("")

    def _say(self, words: str) -> None:
        self.talk = words
        self.cast.react(1, "calm", words)

    def may_proceed(self, seconds: float) -> bool:
        match, step = self.match, self.step
        if self.is_solved:
            return False
        if self.task and self.task.is_done:
            self.task = None
            self.table.tools.put_down()
            self.start_afresh()
            self._say(step.then) if step.then else self.solve(step.moral)
        elif match.turns and match.seat == 1 and self._is_wrong(match.turns[-1]):
            self._refute(match.turns[-1])
        elif match.turns and (match.seat == 1 or self._is_meant_to_be_lost) and not step.plays_out:
            self._answered()
        else:
            return not (self.task or self._is_held)
        self.refresh()
        return False

    def _is_wrong(self, turn: Turn) -> bool:
        if isinstance(self.step, Trial):
            return turn.move.amount != self.step.sizes[-1]
        return turn.after.is_winning() and not self._is_meant_to_be_lost

    def _refute(self, turn: Turn) -> None:
        if isinstance(self.step, Trial):
            self.turns.undo()
            self.ask()
            return
        beats = demos.refutation(turn.after)
        # Where the picture is known, it shows first what the move has left.
        is_known = self.picture or self.has_found_the_trick or isinstance(self.step, Tie)
        if is_known and not turn.after.is_over():
            beats.insert(0, Beat(turn.after, say("A trap!")))
        self.miss(
            beats, self.table.picker.verdict_on(turn.before, turn.after, False), self.turns.undo
        )

    def _answered(self) -> None:
        """The move that the step is about has been made, and the game need not be played out."""
        self.solve(self.step.moral, self._is_meant_to_be_lost)

    def moved(self, turn: Turn) -> None:
        step, has_picture = self.step, self._own_picture and not self._is_meant_to_be_lost
        if turn.seat == 0:
            # The talk is kept, for if the move is taken back.
            self.cast.hush()
        elif len(self.match.turns) == 1 and not isinstance(step, Tie | Find):
            self._say(step.then)
        else:
            has_more = has_picture and not turn.after.is_over()
            self._say(self._motto(turn.after) if has_more else "")

    def _motto(self, position: Position) -> str:
        """The world's rule or, where the picture has changed its kind, the coach's."""
        if self.table.board.is_places or (len(position.piles) == 1 and sum(position.piles) > 1):
            return self.campaign.world_of(self.stage).motto
        return captions(position).idea if position.is_winning() else ""

    def finished(self, winner: int) -> None:
        self.solve(self.step.moral, self._is_meant_to_be_lost)
        self.refresh()

    def is_waiting(self) -> bool:
        if self.task:
            return not self.task.is_done
        return bool(self.table.picker.selection or self.is_solved or self._is_held)

    @property
    def picture(self) -> Picture:
        # Marks that were found are the whole picture, and have crosses that the help's would lack.
        if self.task or isinstance(self.step, Find | Trial):
            return Picture.NONE
        # The talk is of the groups that are tied, which help must not replace.
        if self._has_ties and not self.table.demo:
            return self._own_picture
        return max(super().picture, self._own_picture)

    @property
    def _has_ties(self) -> bool:
        return bool(self.step.tied) or isinstance(self.step, Tie | Mend)

    @property
    def _own_picture(self) -> Picture:
        """The groups that were tied are tied afresh after each move."""
        step = self.step
        if isinstance(step, Tie | Mend):
            is_needed = self.table.demo or (self.match.turns and step.plays_out)
            return Picture.FULL if is_needed else Picture.NONE
        if step.tied and not self.match.turns:
            return Picture.NONE
        return Picture.FULL if isinstance(step, Find) else step.picture

    @property
    def gesture(self) -> Gesture | None:
        table = self.table
        if self.task and not table.demo:
            return None if table.announcement or table.board.part else self.task.gesture()
        return super().gesture

    def moves_to_show(self, position: Position) -> set[Move]:
        is_the_very_first = self.step is self.campaign.ladder[0].steps[0]
        move = position.winning_move() if is_the_very_first else self.table.board.view.cues.gold
        return {move} if move else set()

    def has_hints(self) -> bool:
        return super().has_hints() and bool(
            self.task or not (self._is_meant_to_be_lost or self._is_held)
        )

    def answers(self) -> Sequence[Button] | None:
        return [self._go] if self._is_held else None

    @property
    def _morals_position(self) -> Position:
        """What the moral speaks of: the board after the player's first move, or as it was dealt."""
        match = self.match
        if not match.position.is_over():
            return match.position
        is_as_dealt = self._is_meant_to_be_lost or match.deal.first
        return match.deal.start if is_as_dealt else match.turns[0].after

    def display(self) -> Display:
        match, step = self.match, self.step
        teaches_reach = not self.has_found_the_trick or match.position.limit is not None
        display = Display(match.position, taken_in(match), teaches_reach=teaches_reach)
        if isinstance(step, Mend):
            # The twins are seen to fit where the bundle was.
            display = display._replace(gathers_ties=bool(match.turns))
        if self.task:
            return display._replace(cues=self.task.cues())
        if self.table.demo:
            return display
        if self.is_solved and step.moral:
            position = self._morals_position
            is_the_robots = position != match.deal.start or match.deal.first
            cues = self.robots_reach(position) if is_the_robots and match.turns else Cues()
            return (
                display._replace(cues=cues)
                if position == match.position
                else Display(position, cues=cues)
            )
        if self._is_held and not self.is_solved:
            return display._replace(cues=self.robots_reach(match.position))
        has_picture = self._own_picture is Picture.FULL or self._has_ties
        if self.table.picker.selection and self.help > (0 if has_picture else 1):
            return display._replace(cues=Cues(gold=match.position.winning_move() or NO_MOVE))
        return display

    def header(self) -> Header:
        header, cast = super().header(), self.cast
        if self.task or self.is_solved or self.table.position.is_over():
            return header
        sentences, seat = TOOK[self.table.board.is_places], self.match.seat
        if self.match.turns and self.table.board.part > Part.SETTLING:
            seat = self.match.turns[-1].seat
        takes = [
            Caption(
                say(sentences[turn.seat], name=self.rival, amount=amount(turn.move)),
                theme.SEAT_COLOURS[turn.seat],
            )
            for turn in self.match.turns[-2:]
        ]
        turn = say("{name}'s turn", name=self.rival) if seat else say("Your turn")
        return header._replace(
            turn=Caption(turn, theme.SEAT_COLOURS[seat]), takes=takes, mover=cast.characters[seat]
        )

    def caption(self) -> Caption | None:
        if not self.is_solved:
            return super().caption()
        is_over = self.match.position.is_over()
        if self._is_meant_to_be_lost:
            words = say("That was a trap."), say("Whoever starts here loses. Now find out why!")
            return Caption(words[is_over], theme.GOLD)
        if is_over:
            return Caption.verdict(
                say("You won from here!") if self.step.moral else say("You win!"), True
            )
        return Caption.verdict(say("Safe!") if self.match.turns else say("That is right!"), True)

    def draw_moving(self, canvas: Canvas) -> None:
        super().draw_moving(canvas)
        if self.is_solved and self.match.position.is_over():
            self.cast.draw_prize(canvas, self.match.turns[-1].seat, self.stage.last_wins)


class DrillPuzzle(WinPuzzle):
    """One move on each board. After a right one the picture fades, and after a miss it is back."""

    def __init__(self, context: Context, assignment: Assignment, step: Puzzle) -> None:
        self._in_a_row = 0
        self._slip: Judged | None = None
        super().__init__(context, assignment, step)

    def milestones(self) -> Milestones | None:
        return (self.is_solved and super().milestones()) or Milestones(self._in_a_row, IN_A_ROW)

    @property
    def _own_picture(self) -> Picture:
        return Picture.FAINT if self.step.picture and self._in_a_row else self.step.picture

    def _refute(self, turn: Turn) -> None:
        self._in_a_row, (self._slip,) = 0, judge(turn.before, [turn.move])
        self.talk = self.step.talk
        super()._refute(turn)

    def _answered(self) -> None:
        if not self._slip and self._in_a_row + 1 == IN_A_ROW:
            self.solve()
        else:
            self.sounds.play("star_1")
            turn = self.match.turns[-1]
            tick = self.table.picker.verdict_on(turn.before, turn.after, True)
            self.table.demonstrate([Beat(turn.after, "", leads_on=True)], self._deal_the_next, tick)

    def _deal_the_next(self) -> None:
        self._in_a_row += not self._slip
        place = self._boards.index(self.dealt) + 1
        later = self._boards[place:] + self._boards[:place]
        self._deal(where_it_loses(self._slip, later)[0])
        self._slip = None
        self.start_afresh()
        is_faint = self._own_picture is Picture.FAINT
        self._say(
            say("My picture is fading. Can you still see it?") if is_faint else self.step.talk
        )


class JudgePuzzle(PuzzleScene):
    """Asks who will win with the robot to move, until two answers in a row are right."""

    def __init__(self, context: Context, assignment: Assignment, step: Puzzle) -> None:
        stage = assignment.stage
        self._to_ask = positions_of(stage, step.piles)
        random.shuffle(self._to_ask)
        corner = map(max, zip(*(position.piles for position in self._to_ask), strict=True))
        super().__init__(
            context, assignment, Position(corner, stage.rule, stage.last_wins), stage.board
        )
        self._faces = who_wins(self._answer, self.cast, self.rival)
        self.table.hand_out_a_tool([])
        self._in_a_row = 0
        self._ask_about(first := self.first_of(self._to_ask))
        self.put_back_jottings(first)

    @property
    def dealt(self) -> Position:
        return self._to_ask[-1]

    def milestones(self) -> Milestones | None:
        return (self.is_solved and super().milestones()) or Milestones(self._in_a_row, IN_A_ROW)

    def _ask_about(self, position: Position) -> None:
        self._to_ask.remove(position)
        self._to_ask.append(position)
        if not self.table.board.is_places:
            self.table.lay(position, self.stage.board, self.cast)
            self.table.hand_out_a_tool([])

    def _go_on_after(self, was_right: bool) -> None:
        if self._in_a_row == IN_A_ROW:
            self.solve()
            return
        # After a miss the same answer is wrong again, so that a guess is not rewarded.
        alike = (board for board in self._to_ask if board.is_winning() == self.dealt.is_winning())
        self._ask_about(self._to_ask[0] if was_right else next(alike))
        self.ask()

    def _answer(self, winner: int) -> None:
        position = self.dealt
        is_right = self._faces[winner].verdict = winner == position.is_winning()
        self._in_a_row = (self._in_a_row + 1) * is_right
        go_on = partial(self._go_on_after, is_right)
        if is_right:
            self.sounds.play("star_1")
            self.table.demonstrate([Beat(position, "", leads_on=True)], go_on)
        elif position.is_winning():
            self.miss(demos.refutation(position), None, go_on)
        else:
            self.miss(demos.proof(position, is_yours=True), None, go_on)

    def answers(self) -> Sequence[Button]:
        return self._faces

    def display(self) -> Display:
        is_asking = not (self.table.demo or self.is_solved)
        return Display(self.dealt, cues=self.robots_reach(self.dealt) if is_asking else Cues())

    def header(self) -> Header:
        turn = Caption(say("{name}'s turn", name=self.rival), theme.SEAT_COLOURS[1])
        return super().header()._replace(turn=turn, mover=self.cast.characters[1])

    def caption(self) -> Caption:
        if self.is_solved:
            return Caption.verdict(say("Two in a row. Well done!"), True)
        return Caption(say("If you both play well, who wins?"), theme.GOLD)


@opens(ToPractice)
def practice_scene(context: Context, route: ToPractice) -> Scene:
    """One puzzle of a stage, which leads back to the game that was lost."""
    way_back = Exit(say("Back to the game"), route.then)
    return puzzle_scene(context, Assignment(route.stage, route.step, way_back))


@opens(ToPlay, when=lambda route: route.match.setup.stage)
def stage_game_scene(context: Context, route: ToPlay) -> Scene:
    """A game of the ladder that has been dealt already."""
    return Play(StageMode(context, route.match))


@opens(ToStage)
def stage_scene(context: Context, route: ToStage) -> Scene:
    """The step that the player has come to, with its game as it was left if there is one."""
    store, stage, player = context.store, context.campaign.stages[route.number], context.player
    if route.restarts or (route.other_than and not stage.is_boss):
        store.drop_stage_game(player, stage.number)
    elif game := store.stage_game(player, stage.number):
        return Play(StageMode(context, game))
    progress = Progress() if route.restarts else store.arcade.progress(player, stage.number)
    progress = progress.replaying(stage) if route.other_than else progress.resumed(stage)
    store.arcade.keep_progress(player, stage.number, progress)
    if route.restarts:
        store.keep_puzzle(player, stage.number, "", None)
    if isinstance(stage.steps[progress.step], FreshGame):
        slip = store.latest_slip(player, stage.number) if progress.largest else None
        match = deal(
            context.campaign, stage, progress.step, random, route.other_than, progress.largest, slip
        )
        return Play(StageMode(context, match))
    # The step is in the progress, so a puzzle need not take the place of another unfinished game.
    if not isinstance(saved := store.unfinished(player), Match) or saved.setup.stage:
        store.bookmark(Bookmark(stage.number, player))
    return puzzle_scene(context, Assignment(stage, progress.step))


def puzzle_scene(context: Context, assignment: Assignment) -> Scene:
    """The scene for a step that is not a whole game."""
    step = assignment.stage.steps[assignment.step]
    assert not isinstance(step, FreshGame)
    if isinstance(step, WhoWins):
        return JudgePuzzle(context, assignment, step)
    return (DrillPuzzle if isinstance(step, Drill) else WinPuzzle)(context, assignment, step)
