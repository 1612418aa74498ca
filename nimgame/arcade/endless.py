"""Endless: a run of rounds, each with a trick to crack, for as long as three hearts last."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from nimgame.arcade.ladder import HEARTS
from nimgame.arcade.tricks import Trick, board_for, draw, levels
from nimgame.engine.rules import read_rule
from nimgame.engine.wording import say
from nimgame.match.match import Match, pick_seed
from nimgame.match.setup import UNDECIDED, Setup, fixed
from nimgame.players import HUMAN, PLAYERS
from nimgame.players.generator import Generator

GAME, TITLE = "endless", say("Endless")
# The levels behind the harder doors, in an order in which one pile never comes twice running.
_HARDER = 2, 5, 4, 7, 6, 8, 10, 9, 11, 11, 12
# It never misses a win, as `perfect` does not. But where that one stalls, and so lets one take be
# right again and again, this one varies its moves.
_ROBOT = PLAYERS["smart"]


class Round(NamedTuple):
    """One trick, which is played on new boards until it is cracked."""

    number: int
    """From 0."""
    trick: Trick
    is_harder: bool = False
    losses: int = 0
    is_won: bool = False

    def after(self, match: Match) -> "Round":
        """The round once this game of it has come so far."""
        return self._replace(is_won=match.winner == 0, losses=self.losses + (match.winner == 1))

    def deal(self, seed: int, game: str = GAME) -> Match:
        """Its next game, in which the player is to say who starts."""
        trick, dice = self.trick, Generator(seed, stream=2 * self.number + 2)
        start, robot = board_for(trick, dice, self.losses), trick.robot.figure
        rule, piles, players = read_rule(trick.rule), fixed(start.piles), (HUMAN, _ROBOT)
        names = "", robot.title()
        setup = Setup(
            game,
            rule,
            piles,
            trick.last_wins,
            UNDECIDED,
            players,
            names,
            pick_seed(dice),
            robot=robot,
        )
        return Match(setup)


class Run(NamedTuple):
    """The rounds that have been begun, in order, and the seed that the others follow from."""

    seed: int
    rounds: Sequence[Round] = ()

    @property
    def hearts(self) -> int:
        """How many are left."""
        hearts = HEARTS
        for round_ in self.rounds:
            hearts = min(HEARTS, hearts - round_.losses + (round_.is_harder and round_.is_won))
        return max(0, hearts)

    @property
    def score(self) -> tuple[int, int]:
        """How many rounds are won, and how many of those were behind the harder door."""
        won = [round_ for round_ in self.rounds if round_.is_won]
        return len(won), sum(round_.is_harder for round_ in won)

    @property
    def open_round(self) -> Round | None:
        """The round that has been begun and not won, if any."""
        return next((round_ for round_ in self.rounds if not round_.is_won), None)

    def doors(self, cracked: Collection[Trick] = ()) -> tuple[Round, Round]:
        """The two rounds to choose from next, the harder one last."""
        number, met = len(self.rounds), [round_.trick for round_ in self.rounds]
        dice = Generator(self.seed, stream=2 * number + 1)
        easier = draw(min(number, len(levels()) - 2), dice, met, cracked)
        level = _HARDER[min(number, len(_HARDER) - 1)]
        draws = (draw(level, dice, [*met, easier], cracked) for _ in range(3))
        harder = next(draws)
        if harder.robot is easier.robot:
            harder = next((trick for trick in draws if trick.robot is not easier.robot), harder)
        return Round(number, easier), Round(number, harder, is_harder=True)
