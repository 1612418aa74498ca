"""A match: two seats playing a series of games from one seed."""

import random
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from nimgame.engine.errors import NimError
from nimgame.engine.game import Game
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Dice, Move
from nimgame.match.generator import Generator
from nimgame.match.played import Played, Snapshot
from nimgame.match.setup import UNDECIDED, Setup
from nimgame.players import Player
from nimgame.players.user_file import StrategyError


class Turn(NamedTuple):
    """A move that was made, with what it takes to show it and to undo it."""

    seat: int
    move: Move
    before: Position
    after: Position
    generator_state: int


def pick_seed(dice: Dice = random) -> int:
    """A seed of nine digits."""
    return dice.randint(10**8, 10**9 - 1)


class Match:
    """Deals, keeps the turn order, undoes and keeps score. Seat 0 is player 1."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.seed = pick_seed() if setup.seed is None else setup.seed
        self.game_number = 1
        self._generator = Generator(self.seed)
        self._earlier_score = (0, 0)
        self._deal()

    def _deal(self) -> None:
        # The order of these draws is promised for good; see docs/rules.md.
        if self.setup.same_deals:
            self._generator = Generator(self.seed, stream=self.game_number - 1)
        setup, dice = self.setup, self._generator
        piles = [dice.randint(*size) if size.is_random else size.low for size in setup.piles]
        self.start = Position(piles, setup.rule.text, setup.last_wins)
        if setup.first == "coin":
            self.first = 1 - dice.randint(0, 1)
        elif setup.first == "turns":
            self.first = (self.game_number - 1) % 2
        elif setup.first == "winnable":
            self.first = 0 if self.start.is_winning() else 1
        else:
            self.first = int(setup.first == "p2")
        self._modes = [dice.choice(kind.modes) if kind.modes else kind for kind in setup.players]
        self._game = Game(self.start)
        self.names = setup.shown_names()
        self.turns: list[Turn] = []
        self.given = 0
        """How many of the turns were played elsewhere."""
        self.helped = False
        """Whether this game has had an undo, a hint or the coach."""
        self.record_id = ""
        """The id under which this game's end is on record, if it has had one."""

    def snapshot(self) -> Snapshot:
        """The match as it stands."""
        states = [*(turn.generator_state for turn in self.turns), self._generator.state]
        return Snapshot(
            self.seed,
            self.game_number,
            self._earlier_score,
            self.first,
            self._modes,
            self.played,
            states,
            self.given,
            self.helped,
            self.record_id,
        )

    @classmethod
    def restore(cls, setup: Setup, saved: Snapshot) -> "Match":
        """The match that the snapshot was taken of."""
        match, (*earlier_states, state) = cls(setup), saved.generator_states
        match.seed, match.game_number = saved.seed, saved.game_number
        match._earlier_score, match._generator.state = saved.earlier_score, state
        match.start, match.first, match._modes = saved.played.start, saved.first, saved.modes
        match.given, match.helped, match.record_id = saved.given, saved.helped, saved.record_id
        match._game = Game(match.start)
        for move, earlier_state in zip(saved.played.moves, earlier_states, strict=True):
            match._apply(move, earlier_state)
        return match

    @property
    def is_undecided(self) -> bool:
        """Whether `decide` must come before the first move."""
        return self.setup.first == UNDECIDED

    def decide(self, first: int) -> None:
        """Say which seat goes first."""
        self.first, self.setup = first, replace(self.setup, first=f"p{first + 1}")

    def take_over(self, moves: Iterable[Move]) -> None:
        """Begin with moves played elsewhere. Undo leaves them, and the game counts for nobody."""
        for move in moves:
            self._apply(move, self._generator.state)
        self.given = len(self.turns)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves of this game so far."""
        return self._game.moves

    @property
    def played(self) -> Played:
        """This game so far."""
        return Played(self.start, self.moves)

    def next_game(self, setup: Setup | None = None) -> None:
        """Deal the next game, from a setup with other piles or another starter if one is given.

        An unfinished game counts for nobody.
        """
        self._earlier_score, self.setup = self.score, setup or self.setup
        self.game_number += 1
        self._deal()

    @property
    def position(self) -> Position:
        """The position now."""
        return self._game.position

    @property
    def seat(self) -> int:
        """The seat to move."""
        return self._game.turn ^ self.first

    @property
    def winner(self) -> int | None:
        """The seat that won this game, or None while it goes on."""
        winner = self._game.winner
        return None if winner is None else winner ^ self.first

    @property
    def score(self) -> tuple[int, int]:
        """Games won by each seat, this one included once it is over."""
        first, second = self._earlier_score
        winner = None if self.given else self.winner
        return first + (winner == 0), second + (winner == 1)

    def is_human(self, seat: int) -> bool:
        """Whether a person plays this seat."""
        return self.setup.players[seat].is_human

    def revealed_mode(self, seat: int) -> Player | None:
        """The strategy that a mystery seat played, once the game is over."""
        if (
            self.winner is None
            or len(self.turns) == self.given
            or not self.setup.players[seat].modes
        ):
            return None
        return self._modes[seat]

    def taken(self, seat: int) -> int:
        """How many marbles the seat has taken in this game."""
        return sum(sum(turn.move) for turn in self.turns if turn.seat == seat)

    def play(self, move: Iterable[int]) -> Turn:
        """Make a human's move, or raise IllegalMove and change nothing."""
        if not self.is_human(self.seat):
            raise NimError(f"It is {self.names[self.seat]}'s turn")
        return self._apply(tuple(move), self._generator.state)

    def play_computer(self) -> Turn:
        """Let the computer whose turn it is make its move."""
        strategy = self._modes[self.seat].strategy
        if strategy is None or self.position.is_over():
            raise NimError("It is not a computer's turn")
        state = self._generator.state
        try:
            return self._apply(strategy(self.position, self._generator), state)
        except StrategyError:
            self._generator.state = state
            raise

    def _apply(self, move: Move, generator_state: int) -> Turn:
        seat, before = self.seat, self.position
        self._game.play(move)
        turn = Turn(seat, move, before, self.position, generator_state)
        self.turns.append(turn)
        return turn

    @property
    def can_undo(self) -> bool:
        """Whether a human has moved in this game."""
        return any(self.is_human(turn.seat) for turn in self.turns[self.given : self.given + 2])

    def undo(self) -> None:
        """Go back to the latest turn of a human. The generator goes back too."""
        if not self.can_undo:
            raise NimError("There is no move of yours to undo")
        self.helped = True
        while True:
            self._game.undo()
            self._generator.state = self.turns.pop().generator_state
            if self.is_human(self.seat):
                return
