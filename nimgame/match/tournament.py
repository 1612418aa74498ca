"""A tournament: everyone plays everyone, and a player that fails costs only its own games."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from nimgame.match.codes import code_of
from nimgame.match.match import Deal, Match, draw_deal, slips_in
from nimgame.match.setup import Setup
from nimgame.players import Player
from nimgame.players.generator import Generator
from nimgame.players.programs import Program, Timekeeper
from nimgame.players.strategies import OutOfTime, StrategyError

_MOST_TIMEOUTS = 3


class LostGame(NamedTuple):
    """A game in which a player threw away a forced win, and then lost."""

    moves: int
    code: str
    opponent: str
    went_first: bool


@dataclass(eq=False)
class Entrant:
    """A player, and what has become of it."""

    name: str
    player: Player
    program: Program | None
    mistakes: int = 0
    problem: str | None = None
    """Its first failure."""
    lesson: LostGame | None = None
    """The shortest of its lost games."""
    has_moved: bool = False
    is_out: bool = False
    timeouts: int = 0
    false_starts: int = 0
    wins: dict["Entrant", int] = field(default_factory=dict)
    forfeits: dict["Entrant", int] = field(default_factory=dict)
    """Like the wins, by opponent."""

    @property
    def has_loaded(self) -> bool:
        """Whether it has ever been ready to play."""
        return not self.program or self.program.has_loaded

    @property
    def is_marked(self) -> bool:
        """Whether it could be asked for a move, so that its results say something of its play."""
        return not self.program or self.program.was_asked

    def fair_share(self, games: int) -> float | None:
        """Its share of wins against those that never forfeited, if there are any."""
        sound = [entrant for entrant in self.wins if not any(entrant.forfeits.values())]
        return sum(self.wins[entrant] for entrant in sound) / games / len(sound) if sound else None

    def fail(self, error: StrategyError) -> None:
        """Note a failure, which may be its last."""
        is_late = isinstance(error, OutOfTime)
        self.problem = self.problem or f"{error}."
        self.timeouts += is_late
        self.false_starts += not self.has_loaded
        self.is_out = (
            (is_late and not self.has_loaded)
            or self.timeouts >= _MOST_TIMEOUTS
            or self.false_starts >= (self.program.tries_to_load if self.program else 1)
        )


def rounds(entrants: Sequence[Entrant]) -> Iterator[list[tuple[Entrant, Entrant]]]:
    """Every pair once, in rounds in which nobody plays twice: all but one move round a table."""
    circle: list[Entrant | None] = [*entrants[1:], *[None] * (len(entrants) % 2)]
    for _ in range(len(circle)):
        seats = [entrants[0], *circle]
        pairs = zip(seats[: len(seats) // 2], reversed(seats), strict=False)
        yield [(first, second) for first, second in pairs if first and second]
        circle.insert(0, circle.pop())


class Tournament:
    """Each player has one process, and meets the others in an order that the cores cannot change.

    A thread referees each pairing. The one that calls `run` keeps the time.
    """

    def __init__(
        self, setup: Setup, entrants: Sequence[Entrant], games: int, seconds: float
    ) -> None:
        self.setup = replace(setup, same_deals=True)
        self.entrants = entrants
        self.games = games
        self.keeper = Timekeeper(
            [entrant.program for entrant in entrants if entrant.program], seconds
        )
        self.done = dict.fromkeys(entrants, 0)

    def run(self, cores: int, tell: Callable[[int], None]) -> None:
        """Play all the games, telling now and then how many are done."""
        with ThreadPoolExecutor(cores) as pool:
            run_all = partial(self.keeper.run, pool, tell=lambda: tell(sum(self.done.values())))
            try:
                for pairs in rounds(self.entrants):
                    run_all(partial(self._play_pairing, *pair) for pair in pairs)
                run_all(partial(self._settle, entrant) for entrant in self.entrants)
            finally:
                list(pool.map(Program.close, self.keeper.programs))

    def _deal(self, setup: Setup, number: int) -> Deal:
        assert setup.seed is not None
        return draw_deal(setup, setup.seed, Generator(setup.seed), number)

    def _play_pairing(self, one: Entrant, other: Entrant) -> None:
        sides = (one, other), (other, one)
        setups = [replace(self.setup, players=(a.player, b.player)) for a, b in sides]
        for entrant, opponent in sides:
            entrant.wins[opponent] = entrant.forfeits[opponent] = 0
        for game in range(self.games):
            if self.keeper.is_stopping:
                return
            seats, setup = sides[game % 2], setups[game % 2]
            losers = [entrant for entrant in seats if entrant.is_out]
            if not losers:
                losers = self._play(Match(setup, self._deal(setup, game // 2 + 1)), seats)
            else:
                for entrant, opponent in sides:
                    entrant.forfeits[opponent] += entrant.is_out
            for entrant, opponent in sides:
                entrant.wins[opponent] += entrant not in losers
            self.done[one] += 1

    def _play(self, match: Match, seats: tuple[Entrant, Entrant]) -> list[Entrant]:
        """Play a game, and return its loser."""
        slipped = set()
        try:
            for seat in slips_in(match):
                seats[seat].mistakes += 1
                slipped.add(seat)
        except StrategyError as error:
            seats[match.seat].fail(error)
            seats[match.seat].forfeits[seats[1 - match.seat]] += 1
            return [seats[match.seat]]
        finally:
            for turn in match.turns[:2]:
                seats[turn.seat].has_moved = True
        loser, moves = seats[seat := int(match.winner == 0)], len(match.turns)
        if seat in slipped and not (loser.lesson and loser.lesson.moves <= moves):
            winner = seats[1 - seat].name
            loser.lesson = LostGame(moves, code_of(match), winner, match.deal.first == seat)
        return [loser]

    def _settle(self, entrant: Entrant) -> None:
        """A player that has only ever failed forfeits all. One that was never heard gets a try."""
        if entrant.program and not (entrant.has_loaded or entrant.is_out):
            try:
                entrant.program.choose(self._deal(self.setup, 1).start, Generator(0))
            except StrategyError as error:
                if not entrant.has_loaded:
                    entrant.fail(error)
        if entrant.problem and not entrant.has_moved:
            entrant.wins = dict.fromkeys(entrant.wins, 0)
            entrant.forfeits = dict.fromkeys(entrant.forfeits, self.games)
