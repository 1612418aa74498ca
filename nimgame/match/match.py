"""The words for a match that the window and the terminal share."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import repeat
from typing import NamedTuple

from nimgame.engine.errors import NimError
from nimgame.engine.position import Position, checked, ponder, rule_of, state_of, step
from nimgame.engine.rules.base import Dice, Move, Piles, PlacedMove
from nimgame.engine.wording import say, say_counted
from nimgame.match.setup import UNDECIDED, PileSizes, Setup, fixed
from nimgame.players import HUMAN, Player
from nimgame.players.generator import Generator
from nimgame.players.strategies import Poll, Strategy, Turn


class Deal(NamedTuple):
    """What is drawn as a game begins. With the setup and the turns, it determines a match."""

    start: Position
    first: int
    modes: tuple[Player, ...]
    """Who really plays each seat: for a mystery, the one that was drawn."""
    names: tuple[str, str]
    seed: int
    dice_state: int
    """The generator's state before the first move."""
    number: int = 1
    earlier_score: tuple[int, int] = 0, 0
    borrowed_moves: int = 0
    """How many moves were played elsewhere. Undo leaves them, and the game counts for nobody."""
    is_undecided: bool = False
    """Whether player 1 has yet to say who goes first."""
    earlier_streak: int = 0
    """How many games in a row player 1 had won before this one."""
    is_swapped: bool = False
    """Whether it is the game before again from the other side, and so not the seed's."""


class Jottings(NamedTuple):
    """What a person has tied and marked on the board, which is saved with their game."""

    ties: tuple[tuple[int, ...], ...] = ()
    """For each group: its pile, and then its marbles' places in that pile."""
    marks: tuple[Piles, ...] = ()


_NO_JOTTINGS = Jottings()


def draw_deal(
    setup: Setup,
    seed: int,
    dice: Generator,
    number: int = 1,
    score: tuple[int, int] = (0, 0),
    streak: int = 0,
) -> Deal:
    """The deal of a game. The order of these draws is promised for good; see docs/rules.md."""
    if setup.same_deals:
        dice = Generator(seed, stream=number - 1)
    start = setup.fixed_start or setup.position(
        dice.randint(*size) if size.is_random else size.low for size in setup.piles
    )
    is_undecided = setup.first == UNDECIDED
    if setup.first == "coin":
        first = 1 - dice.randint(0, 1)
    elif setup.first == "winnable":
        # The window must not wait for a search, so that is left to `Match.settle_who_starts`.
        is_undecided = rule_of(start).needs_search(state_of(start))
        first = int(not (is_undecided or start.is_winning()))
    elif setup.first == "turns":
        first = (number - 1) % 2
    else:
        first = int(setup.first == "p2")
    modes = tuple([dice.choice(kind.modes) if kind.modes else kind for kind in setup.players])
    names = setup.filled_names
    return Deal(
        start, first, modes, names, seed, dice.state, number, score, 0, is_undecided, streak
    )


def _other_piles(setup: Setup, last: Piles, dice: Dice) -> PileSizes:
    """Piles of half the setup's size or more, and if possible not those of the last game."""
    least = setup.rule.smallest_pile
    for _ in range(20):
        piles = tuple(
            dice.randint(min(pile.low, max(least, pile.low // 2)), pile.high)
            for pile in setup.piles
        )
        if piles != last:
            break
    return fixed(piles)


def pick_seed(dice: Dice = random) -> int:
    """A seed of nine digits."""
    return dice.randint(10**8, 10**9 - 1)


class Match:
    """A series of games: a setup, the current deal, and its turns. Seat 0 is player 1."""

    def __init__(
        self,
        setup: Setup,
        deal: Deal | None = None,
        moves: Iterable[Move] = (),
        dice_states: Iterable[int] | None = None,
    ) -> None:
        """Deal the first game or, given a deal and the moves so far, go on with that one."""
        seed = pick_seed() if setup.seed is None else setup.seed
        self.setup, self._dice = setup, Generator(seed)
        self._begin(deal or draw_deal(setup, seed, self._dice))
        states = repeat(self.deal.dice_state) if dice_states is None else dice_states
        for move, state in zip(moves, states, strict=dice_states is not None):
            self._add(checked(self.position, move), state)

    def _begin(self, deal: Deal) -> None:
        self.deal = deal
        self._turns: list[Turn] = []
        self.turns: Sequence[Turn] = self._turns
        self._catch_up()
        self._poll: Poll | None = None
        self._has_told = False
        self.helped = False
        """Whether this game has had an undo, a hint or the coach."""
        self.jottings = _NO_JOTTINGS

    def _catch_up(self) -> None:
        """Work out what follows from the deal and the turns, which is read at every step."""
        turns, deal = self._turns, self.deal
        self.seat = (deal.first + len(turns)) % 2
        self.position = turns[-1].after if turns else deal.start
        self._dice_state = (turns[-1] if turns else deal).dice_state
        self.winner: int | None = None
        """The seat that won this game, or None while it goes on."""

    def _add(self, move: Move, dice_state: int) -> Turn:
        before = self.position
        after, is_over = step(rule_of(before).text, state_of(before), move)
        # The same as Turn(...), in half the time, which the arena feels.
        turn = tuple.__new__(Turn, (self.seat, move, before, after, dice_state))
        self._turns.append(turn)
        self.seat, self.position, self._dice_state = 1 - self.seat, after, dice_state
        if is_over:
            self.winner = self.seat ^ after.last_wins
            self._tell_the_result()
        return turn

    def next_game(self, setup: Setup | None = None) -> None:
        """Deal the next game, from another setup if one is given. An unfinished game is dropped."""
        self.setup, self._dice.state = setup or self.setup, self._dice_state
        last, setup = self.deal, self.setup
        if setup.is_dealt_afresh(last.number + 1):
            setup = replace(setup, piles=_other_piles(setup, last.start.piles, self._dice))
        self._begin(
            draw_deal(setup, last.seed, self._dice, last.number + 1, self.score, self.streak)
        )

    def swap_sides(self) -> None:
        """Make the next game this one again, with the other seat going first."""
        last = self.deal
        self.next_game()
        deal = self.deal._replace(start=last.start, first=1 - last.first)
        self._begin(deal._replace(is_undecided=False, is_swapped=True))

    @property
    def is_undecided(self) -> bool:
        """Whether `decide` must come before the first move."""
        return self.deal.is_undecided

    def decide(self, first: int) -> None:
        """Say which seat goes first."""
        self.deal = self.deal._replace(first=first, is_undecided=False)
        self._catch_up()

    def settle_who_starts(self) -> None:
        """Give player 1 the winning side, if the deal has left that until after a search."""
        if self.deal.is_undecided and self.setup.first == "winnable":
            self.decide(int(not self.position.is_winning()))

    def pondering(self) -> Iterator[None]:
        """Do in small steps any search that this game's positions need."""
        for position in *(turn.before for turn in self._turns), self.position:
            yield from ponder(position)

    def reseat(self, setup: Setup) -> None:
        """Go on under the ids and names of this setup, which is otherwise the same."""
        if self.names == self.setup.filled_names:
            self.deal = self.deal._replace(names=setup.filled_names)
        self.setup = setup

    def note_help(self) -> None:
        """Remember that a person has been helped in this game."""
        self.helped = True

    @property
    def names(self) -> tuple[str, str]:
        """What each seat is called."""
        return self.deal.names

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves of this game so far."""
        return tuple(turn.move for turn in self._turns)

    @property
    def score(self) -> tuple[int, int]:
        """Games won by each seat, this one included once it is over."""
        first, second = self.deal.earlier_score
        winner = None if self.deal.borrowed_moves else self.winner
        return first + (winner == 0), second + (winner == 1)

    @property
    def streak(self) -> int:
        """How many games in a row player 1 has won, this one included once it is over."""
        earlier = self.deal.earlier_streak
        return earlier if self.winner is None else 0 if self.winner else earlier + 1

    def is_human(self, seat: int) -> bool:
        """Whether a person plays this seat."""
        return self.setup.players[seat].is_human

    def revealed_mode(self, seat: int) -> Player | None:
        """The strategy that a mystery seat played, once the game is over."""
        is_played = self.winner is not None and len(self._turns) > self.deal.borrowed_moves
        return self.deal.modes[seat] if is_played and self.setup.players[seat].modes else None

    @property
    def strategies(self) -> list[Strategy]:
        """The strategies of the computers in this game."""
        return [mode.strategy for mode in self.deal.modes if mode.strategy]

    def load_players(self) -> None:
        """Get each computer ready. Raises StrategyError if a player's file does not load."""
        for strategy in self.strategies:
            strategy.load()

    def interrupt(self) -> None:
        """Stop whoever is thinking. They will be asked afresh."""
        if self._poll:
            self._poll = None
            for strategy in self.strategies:
                strategy.cancel()

    def play(self, move: Iterable[int]) -> Turn:
        """Make a person's move, or raise IllegalMove and change nothing."""
        if not self.is_human(self.seat):
            raise NimError(say("It is {name}'s turn", name=self.names[self.seat]))
        return self._add(checked(self.position, move), self._dice_state)

    def _computer(self) -> Strategy:
        """The strategy that is to move, with the generator made ready for it."""
        strategy = self.deal.modes[self.seat].strategy
        if strategy is None or self.winner is not None:
            raise NimError(say("It is not a computer's turn"))
        self._dice.state = self._dice_state
        return strategy

    def poll(self, placed: Callable[[Move], Move] = lambda move: move) -> Turn | None:
        """Ask the computer to move, if it has not been asked, and make its move if it has one.

        `placed` may swap a built-in player's move for another that leaves the same position.
        """
        # It is put back only if the strategy is still thinking, so one that fails is asked afresh.
        poll, self._poll = self._poll, None
        poll = poll or self._computer().ask(self.position, self._dice)
        if (move := poll()) is None:
            self._poll = poll
            return None
        return self._add(
            placed(move) if self.deal.modes[self.seat].is_built_in else move, self._dice.state
        )

    def play_computer(self) -> Turn:
        """Wait for the computer's move, and make it."""
        move = self._computer().choose(self.position, self._dice)
        return self._add(move, self._dice.state)

    def _tell_the_result(self) -> None:
        deal = self.deal
        if self._has_told or deal.borrowed_moves:
            return
        self._has_told = True
        for seat in 0, 1:
            if strategy := deal.modes[seat].strategy:
                strategy.hear(self._turns[seat ^ deal.first :: 2], seat == self.winner)

    @property
    def can_undo(self) -> bool:
        """Whether a person has moved in this game."""
        return any(self.is_human(turn.seat) for turn in self._turns[self.deal.borrowed_moves :][:2])

    def undo(self) -> None:
        """Go back to the latest turn of a person. The generator goes back too."""
        if not self.can_undo:
            raise NimError(say("There is no move of yours to undo"))
        self.helped = True
        self.interrupt()
        while not self.is_human(self._turns.pop().seat):
            pass
        self._catch_up()


def slips_in(match: Match) -> Iterator[int]:
    """Have the computers play the game out, and give the seat of each win that is thrown away."""
    match.settle_who_starts()
    could_win = match.position.is_winning()
    while match.winner is None:
        seat, _, _, after, _ = match.play_computer()
        can_win = after.is_winning()
        if could_win and can_win:
            yield seat
        could_win = can_win


def amount(move: Move) -> str:
    """`3`, `2 + 2` from two piles, or `45 from 6 piles`. Of a split, the size of the first part."""
    if isinstance(move, PlacedMove):
        return str(move.amount or move.before)
    takes = [str(take) for take in move if take]
    if len(takes) <= 3:
        return " + ".join(takes)
    return say_counted(
        len(takes), "{total} from {count} pile", "{total} from {count} piles", total=sum(move)
    )


def series(match: Match) -> str:
    """The seed and the game's number, in words, with which it can be dealt again."""
    if match.deal.borrowed_moves:
        return say("From a game code")
    if match.deal.is_swapped or match.setup.is_dealt_afresh(match.deal.number):
        return say("Game {number}", number=match.deal.number)
    return say("Seed {seed}, game {number}", seed=match.deal.seed, number=match.deal.number)


def match_at(
    start: Position, first: int, opponent: Player, name: str = "", seed: int | None = 0
) -> Match:
    """A game from this position between a person and the opponent, outside any series."""
    players, piles = (HUMAN, opponent), fixed(start.piles)
    setup = Setup("", rule_of(start), piles, start.last_wins, f"p{first + 1}", players, seed=seed)
    match = Match(replace(setup, names=(name, opponent.name)))
    return Match(replace(match.setup, seed=match.deal.seed), match.deal._replace(start=start))
