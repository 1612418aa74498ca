"""Climbing the ladder: attempts at a stage, and the stars that they earn."""

import random
from collections.abc import Mapping
from typing import NamedTuple

from nimgame.arcade.stages import WORLDS, Stage, World
from nimgame.engine.position import Position
from nimgame.engine.rules import read_rule
from nimgame.engine.rules.base import Dice
from nimgame.engine.wording import say
from nimgame.match import narration
from nimgame.match.match import Match, pick_seed
from nimgame.match.piles import read_piles
from nimgame.match.setup import UNDECIDED, Setup
from nimgame.players import HUMAN, PLAYERS

GAME = "ladder"
STARS_FOR = "a win", "no mistake", "no hint, coach or undo"


class Rung(NamedTuple):
    """A stage in its place on the ladder. Numbers start at 1."""

    number: int
    world: World
    stage: Stage

    @property
    def ends_its_world(self) -> bool:
        """Whether this is the robot's last stand."""
        return self.stage is self.world.stages[-1]

    def setup(self, name: str, seed: int | None = None) -> Setup:
        """The stage as a setup. The player gets the winning side, or gets to choose a side."""
        stage = self.stage
        first = UNDECIDED if stage.asks_who_starts else "winnable"
        rule, piles = read_rule(stage.rule), read_piles(stage.piles)
        players, names = (HUMAN, PLAYERS[stage.opponent]), (name, self.world.robot)
        return Setup(
            GAME,
            rule,
            piles,
            stage.last_wins,
            first,
            players,
            names,
            seed,
            robot=self.world.robot.lower(),
            stage=self.number,
        )

    def attempt(self, name: str, dice: Dice = random, other_than: Position | None = None) -> Match:
        """A fresh deal. Where there is a choice, one in three is won by moving second."""
        # Left to chance, so few would be that "I start" could be pressed without a look.
        wanted = [dice.randint(0, 2) > 0] if self.stage.asks_who_starts else [False, True]
        while True:
            match = Match(self.setup(name, pick_seed(dice)))
            if match.deal.start.is_winning() in wanted and match.deal.start != other_than:
                return match

    def is_open(self, stars: Mapping[int, int]) -> bool:
        """Whether someone with these stars, by stage number, may play it."""
        return self.number == 1 or self.number - 1 in stars


_IN_ORDER = [(world, stage) for world in WORLDS for stage in world.stages]
LADDER = [Rung(number, *place) for number, place in enumerate(_IN_ORDER, 1)]
MOST_STARS = len(STARS_FOR) * len(LADDER)


def rung_of(setup: Setup) -> Rung | None:
    """The stage that a setup is for, if any."""
    return next((rung for rung in LADDER if rung.number == setup.stage), None)


def chose_the_losing_side(match: Match) -> bool:
    """Whether the player's choice of who starts gave the robot the forced win."""
    return match.deal.start.is_winning() != (match.deal.first == 0)


def stars_for(match: Match) -> int:
    """One for a win, two if it had no mistake, and three if it had no help either."""
    if match.winner != 0:
        return 0
    # The robot can only have had a forced win by a mistake, in a move or in the choice of sides.
    if any(turn.seat == 1 and turn.before.is_winning() for turn in match.turns):
        return 1
    return 2 if match.helped else 3


def standing(match: Match) -> str:
    """How any match stands, after its stage if it is on the ladder."""
    stage, status = match.setup.stage, narration.status(match)
    return say("Stage {stage}: {status}", stage=stage, status=status) if stage else status
