"""A game of the ladder, as a mode of Play."""

from nimgame.arcade.ladder import STAGES, Bookmark, Progress, stars_for
from nimgame.arcade.stages import FINALE
from nimgame.arcade.steps import Reveal, Stage
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.scenes.play.mode import Mode
from nimgame.gui.scenes.routes import Route, ToIntro, ToLadder, ToStage
from nimgame.gui.scenes.table.signs import Caption, Milestones
from nimgame.match.match import Match


def milestones(stage: Stage, progress: Progress) -> Milestones:
    """The steps that are done, of which a reveal is none."""
    counted = [not isinstance(step, Reveal) for step in stage.steps]
    return Milestones(sum(counted[: progress.step]), sum(counted), progress.hearts(stage))


def ways_out(stage: Stage, name: str) -> dict[str, Route]:
    """The pause menu's."""
    return {
        "Restart": ToStage(stage.number, name, restarts=True),
        "Map": ToLadder(name),
        "Main menu": ToIntro(),
    }


class StageMode(Mode):
    """Its result moves the player on or costs a heart, and the last one earns the stars."""

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context, match)
        setup = match.setup
        self._stage, self._name = STAGES[setup.stage or 1], setup.names[0]
        # A game that was saved before stages had steps is the last step of its stage.
        self._step = len(self._stage.steps) - 1 if setup.step is None else setup.step
        self._progress = self._saved_progress()
        self.milestones = milestones(self._stage, self._progress)
        self.offers_help = not self._stage.is_boss or setup.step is None
        if not match.helped:
            # The coach costs stars, so it must be asked for in each game.
            context.settings.coach = False

    def footnote(self) -> str:
        title = say("Stage {number}: {title}", number=self._stage.number, title=self._stage.title)
        return self._stage.title if self._stage is FINALE else title

    def caption(self) -> Caption | None:
        is_fresh = self.offers_help and not (self.match.turns or self.match.helped)
        return Caption("Win with no help to earn more stars.", theme.QUIET) if is_fresh else None

    def greeting(self) -> str | None:
        if self.match.setup.step is None or self.match.turns:
            return None
        return self._stage.steps[self._step].talk

    def exits(self) -> dict[str, Route]:
        exits = ways_out(self._stage, self._name)
        if not self._stage.is_boss:
            exits["Restart"] = ToStage(
                self._stage.number, self._name, other_than=self.match.deal.start
            )
        return exits

    def accepts(self, first: int) -> bool:
        is_right = self.match.deal.start.is_winning() == (first == 0)
        if not is_right:
            self._progress = self._progress._replace(has_chosen_wrongly=True)
            self.changed()
        return is_right

    def overtaken(self) -> Route | None:
        # Against a boss there is no undo, which a second window must not bring back.
        if not self._stage.is_boss:
            return None
        self.context.store.database.reload()
        saved = self.context.store.stage_game(self._name, self._stage.number)
        if saved and (saved.deal, saved.moves) == (self.match.deal, self.match.moves):
            self._progress = self._saved_progress()
            return None
        return ToStage(self._stage.number, self._name)

    def _saved_progress(self) -> Progress:
        saved = self.context.store.arcade.progress(self._name, self._stage.number)
        return saved._replace(step=self._step)

    def changed(self) -> None:
        super().changed()
        store, match, stage = self.context.store, self.match, self._stage
        progress = self._progress if match.winner is None else self._progress.after(match)
        store.arcade.keep_progress(self._name, stage.number, progress)
        if stars := stars_for(stage, progress, match):
            store.arcade.award(self._name, stage.number, 0 if stage is FINALE else stars)
        elif match.winner is not None:
            store.bookmark(Bookmark(stage.number, self._name))
