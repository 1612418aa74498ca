"""The campaign: the order of the worlds and stages, and what is open and next for a player."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from nimgame.arcade.steps import FreshGame, Stage, Step, Taste, WhoWins, Win, World
from nimgame.engine.rules import read_rule
from nimgame.engine.rules.base import Rule


class Standing(NamedTuple):
    """What one player has earned, by stage number."""

    stars: Mapping[int, int] = {}
    """The best result at each stage that is won."""
    opened: Collection[int] = ()
    """The stages that a win has opened. They stay open if new ones are put before them."""

    @property
    def total(self) -> int:
        """All their stars."""
        return sum(self.stars.values())


class Campaign:
    """Worlds of stages, and a final. Only this knows their order, which numbers need not follow."""

    def __init__(self, worlds: Sequence[World], final: Stage) -> None:
        self.worlds, self.final = worlds, final
        self.ladder = [stage for world in worlds for stage in world.stages]
        self.stages = {stage.number: stage for stage in (*self.ladder, final)}
        self.most_stars = sum(stage.stars for stage in self.stages.values())

    def neighbour(self, stage: Stage, steps: int) -> Stage:
        """The stage `steps` later, or earlier if negative. It stops at the first and the last."""
        every = list(self.stages.values())
        return every[max(0, min(every.index(stage) + steps, len(every) - 1))]

    def after(self, stage: Stage) -> Stage | None:
        """The next stage, or None at the end."""
        return None if stage is self.final else self.neighbour(stage, 1)

    def is_open(self, stage: Stage, standing: Standing) -> bool:
        """Whether the player may play it."""
        reached = {self.ladder[0].number, *standing.stars, *standing.opened}
        return stage.number in reached or self.neighbour(stage, -1).number in standing.stars

    def next_for(self, standing: Standing) -> Stage:
        """The last open stage if it is not won, and else the stage with the fewest stars."""
        stars, every = standing.stars, self.stages.values()
        reached = [it for it in every if self.is_open(it, standing)][-1]
        if reached.number not in stars:
            return reached
        return min(self.ladder, key=lambda it: stars.get(it.number, 0))

    def is_champion(self, standing: Standing) -> bool:
        """Whether the player has won the final."""
        return self.final.number in standing.stars

    def beaten_worlds(self, standing: Standing) -> list[World]:
        """The worlds whose boss the player has beaten."""
        return [world for world in self.worlds if world.stages[-1].number in standing.stars]

    def world_of(self, stage: Stage) -> World:
        """The world of a stage. The final counts as the last one's."""
        return next((world for world in self.worlds if stage in world.stages), self.worlds[-1])

    def world_teaching(self, rule: Rule) -> World | None:
        """The world whose stages are of this rule's family."""
        return next(
            (it for it in self.worlds if read_rule(it.stages[0].rule).name == rule.name), None
        )

    def home_of(self, stage: Stage, step: Step) -> Stage:
        """The stage that supplies a step's rule, board and robot: its own, except in the final."""
        return self.stages[step.home] if isinstance(step, FreshGame) and step.home else stage

    def practice_for(self, stage: Stage, index: int) -> tuple[Stage, int]:
        """The stage and step index of the puzzle to offer after repeated losses at this step."""
        home = self.home_of(stage, stage.steps[index])
        if home.practice:
            lesson = self.stages[home.practice[0]]
            return lesson, lesson.index_of(home.practice[1]) or 0
        others = FreshGame | Taste | WhoWins
        return home, [n for n, it in enumerate(home.steps) if not isinstance(it, others)][-1]

    def steps_before(self, stage: Stage, index: int) -> list[Step]:
        """The steps of the stage's world that come before this one."""
        stages = self.world_of(stage).stages
        earlier = stages[: stages.index(stage)] if stage in stages else ()
        return [*(step for it in earlier for step in it.steps), *stage.steps[:index]]

    def collected(self, stage: Stage, index: int) -> list[int]:
        """The numbers that a player has collected by this step. The gem alone is the first."""
        steps = self.steps_before(stage, index)
        numbers = [int(it.piles) for it in steps if isinstance(it, Win) and it.collects]
        return [1, *numbers] if numbers else []
