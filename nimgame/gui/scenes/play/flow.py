"""The course of a game in the window: whose turn it is, and what is being shown."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from math import inf

from nimgame.gui.board.motion import Drop, LastTake, Motion, Take
from nimgame.gui.board.picker import Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.board.view import BoardView
from nimgame.gui.easing import Point
from nimgame.gui.settings import Settings
from nimgame.gui.sound import Speaker
from nimgame.match import narration
from nimgame.match.match import Match, Turn
from nimgame.players.user_file import StrategyError, load_files

# In seconds. The computer's are the same for every strategy, so they give no mystery away.
_DEAL, _UNDO, _THINK, _LIGHT, _LINGER = 1.4, 0.55, 0.25, 0.35, 0.8


class Phase(Enum):
    """What the game is waiting for."""

    DECIDING = auto()
    """The player is to say who starts."""
    CHOOSING = auto()
    THINKING = auto()
    ANIMATING = auto()
    OVER = auto()
    STOPPED = auto()
    """A user's strategy has failed."""


class Flow:
    """Connects the match, the picker and the board. A move is made first, and then shown."""

    def __init__(
        self,
        match: Match,
        settings: Settings,
        speaker: Speaker,
        pockets: Sequence[Callable[[], Point]],
    ) -> None:
        self._match, self._pockets = match, pockets
        self._settings, self._speaker = settings, speaker
        self.board = BoardView(match)
        self.picker = Picker(self.board, speaker, lambda move: self._show(match.play(move)))
        self.paused = False
        self.pace: float = 1
        self.most_moves = inf
        self._thinking_left = 0.0
        self._drop(onto=(0,) * len(match.start.piles), seconds=_UNDO if match.turns else _DEAL)
        self.failure = ""
        with self._stopping_on_failure():
            load_files(match.setup.players)

    @contextmanager
    def _stopping_on_failure(self) -> Iterator[None]:
        try:
            yield
        except StrategyError as error:
            self.phase, self.failure, self.board.motion = Phase.STOPPED, f"{error}.", None
            self.picker.start(None)

    def _let_computer_move(self) -> None:
        with self._stopping_on_failure():
            self._show(self._match.play_computer())

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything on the board moved."""
        moved = self.board.update(inf if self._settings.reduced_motion else seconds)
        seconds *= self.pace
        if self.phase is Phase.ANIMATING and (motion := self.board.motion):
            if sound := motion.advance(seconds):
                self._speaker.play(sound)
            if motion.elapsed >= motion.duration:
                self.skip()
            return True
        if self.phase is Phase.THINKING and not self.paused:
            self._thinking_left -= seconds
            if self._thinking_left <= 0:
                self.skip()
        return moved

    def skip(self) -> None:
        """End the animation, or the computer's pause for thought."""
        if self.phase is Phase.ANIMATING:
            self._begin_turn()
        elif self.phase is Phase.THINKING and not self.paused:
            self._let_computer_move()

    def step(self) -> None:
        """Pause two computers after one more move."""
        self.paused = True
        self.skip()
        if self.phase is Phase.THINKING:
            self._let_computer_move()

    def decide(self, first: int) -> None:
        """Let this seat go first."""
        self._match.decide(first)
        self._begin_turn()

    def undo(self) -> None:
        """Go back to a human's previous turn."""
        piles = self._match.position.piles
        self._match.undo()
        self._drop(onto=piles, seconds=_UNDO)

    def _begin_turn(self) -> None:
        match = self._match
        self.status, self.board.motion = narration.status(match), None
        if match.winner is not None or len(match.turns) >= self.most_moves:
            self.phase = Phase.OVER
        elif match.is_undecided:
            self.phase = Phase.DECIDING
        elif match.is_human(match.seat):
            self.phase = Phase.CHOOSING
            self.picker.start(Selection(match.position))
            self._speaker.play("turn")
        else:
            # Without the deal's animation, the announcement still needs time to be read.
            unannounced = self._settings.reduced_motion and not match.turns
            self.phase, self._thinking_left = Phase.THINKING, _DEAL if unannounced else _THINK

    def _drop(self, onto: tuple[int, ...], seconds: float) -> None:
        self._animate(Drop(onto, self._match.position.piles, seconds))
        self.status = narration.status(self._match)
        if self._settings.reduced_motion:
            self.skip()

    def _show(self, turn: Turn) -> None:
        pocket, by_human = self._pockets[turn.seat], self._match.is_human(turn.seat)
        pause = 0.0 if by_human else _LIGHT
        if self._settings.reduced_motion:
            lingers = turn.after.is_over() or not by_human
            self._animate(Take(turn, pocket, _LINGER if lingers else 0.0, flying=False))
        elif not any(turn.after.piles):
            self._animate(LastTake(turn, pocket, pause))
        else:
            self._animate(Take(turn, pocket, _LINGER if turn.after.is_over() else pause))
        # The status waits for a computer's move to be shown, or it would invite a reply too soon.
        if by_human:
            self.status = narration.status(self._match)

    def _animate(self, motion: Motion) -> None:
        self.phase = Phase.ANIMATING
        self.picker.start(None)
        self.board.start(motion)
