"""A stage's game: its mode of Play, the replay of a losing move, and its result."""

from collections.abc import Callable
from functools import partial
from math import inf

import pygame

from nimgame.arcade.campaign import STARS, Picture, Stage
from nimgame.arcade.characters import Character
from nimgame.arcade.ladder import HEARTS, Bookmark, Progress, stars_for
from nimgame.arcade.slips import last_slip
from nimgame.engine.position import Position
from nimgame.engine.wording import say, say_counted
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.geometry import Point, around, bounce, share
from nimgame.gui.scenes.base import opens
from nimgame.gui.scenes.game_over import GameOver
from nimgame.gui.scenes.modes import Mode
from nimgame.gui.scenes.table_scene import TableScene
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import (
    Exit,
    Route,
    ToEnding,
    ToGameOver,
    ToIntro,
    ToLadder,
    ToPractice,
    ToSlip,
    ToStage,
)
from nimgame.gui.table.cast import cast_of
from nimgame.gui.table.signs import Caption, Header, Milestones, draw_hearts, room_in
from nimgame.gui.table.table import Display
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.match import Match


def milestones(stage: Stage, progress: Progress) -> Milestones:
    """How many of the stage's steps are done."""
    return Milestones(progress.step, len(stage.steps), progress.hearts(stage))


def ways_out(stage: Stage, deal: Position | None = None) -> list[Exit]:
    """The ways out in a stage's pause menu. Given a deal, Restart replaces only that."""
    restart = ToStage(stage.number, restarts=not deal, other_than=deal)
    return [
        Exit(say("Restart"), restart),
        Exit(say("Map"), ToLadder()),
        Exit(say("Main menu"), ToIntro()),
    ]


class StageMode(Mode):
    """The mode of a stage's game. It saves progress, hearts and stars after each change."""

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context, match)
        setup = match.setup
        self._stage, self._player = context.campaign.stages[setup.stage or 1], context.player
        self._step = self._stage.game_index(setup.step) or 0
        self._progress = self._saved_progress()
        self.standing = milestones(self._stage, self._progress)
        step = self._stage.steps[self._step]
        home = context.campaign.home_of(self._stage, step)
        is_a_guest = home is not self._stage
        # Each game is the player's own work, so no marks are left from the one before.
        self.marks, self.numbers = [], context.campaign.collected(home, self._step)
        self.has_a_new_opponent = is_a_guest or not self._step
        self.offers_help = not self._stage.is_boss or setup.step is None
        if self.offers_help and self._progress.losses >= 2 and not context.settings.classroom:
            self.picture = Picture.FULL
            match.note_help()
        if self.picture or not match.helped:
            # The coach costs stars, so it must be asked for in each game.
            context.settings.coach = False

    def footnote(self) -> str:
        return self._stage.numbered(say("Stage {number}: {title}"))

    def caption(self) -> Caption | None:
        is_fresh = self.offers_help and not (self.match.turns or self.match.helped)
        if is_fresh and not self._progress.has_guessed(self._stage):
            return Caption(say("Win with no help to earn more stars."), theme.QUIET)
        return None

    def greeting(self) -> str | None:
        if self.match.setup.step is None or self.match.turns:
            return None
        return self._stage.steps[self._step].talk

    def exits(self) -> list[Exit]:
        deal = None if self._stage.is_boss else self.match.deal.start
        return ways_out(self._stage, deal)

    def allows_starter(self, first: int) -> bool:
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
        saved = self.context.store.stage_game(self._player, self._stage.number)
        if saved and (saved.deal, saved.moves) == (self.match.deal, self.match.moves):
            self._progress = self._saved_progress()
            return None
        return ToStage(self._stage.number)

    def _saved_progress(self) -> Progress:
        saved = self.context.store.arcade.progress(self._player, self._stage.number)
        return saved._replace(step=self._step)

    def result(self, winner: int) -> Route:
        match = self.match
        slip = last_slip(match.deal.start, match.moves, match.deal.first)
        is_shown = winner and not self.context.settings.classroom
        return ToSlip(match, slip) if is_shown and slip else ToGameOver(match)

    def changed(self) -> None:
        super().changed()
        store, match, stage = self.context.store, self.match, self._stage
        progress = self._progress if match.winner is None else self._progress.after(match)
        store.arcade.keep_progress(self._player, stage.number, progress)
        if stars := stars_for(stage, progress, match):
            store.arcade.award(self._player, stage.number, min(stars, stage.stars))
        elif match.winner is not None:
            store.bookmark(Bookmark(stage.number, self._player))


@opens(ToSlip)
class SlipScene(TableScene):
    """Shows what the losing move left, and then what the safe one would have, in the picture."""

    def __init__(self, context: Context, route: ToSlip) -> None:
        super().__init__(context)
        match, self._leave = route.match, partial(self.go, ToGameOver(route.match))
        self.menu = Button(say("Skip"), self._leave, pygame.K_ESCAPE, "repeat")
        self._next = MainButton(say("Next"), self._turn_over, icon="next")
        self._slip, self._shows_the_safe_move = route.slip, False
        cast = cast_of(match, context)
        cast.react(1, "calm", say("Here is where you slipped!"))
        cast.react(0, "thinking")
        self.scenery = cast.characters[1].scenery
        self.table.lay(match.deal.start, match.setup.board, cast)

    def _turn_over(self) -> None:
        if self._shows_the_safe_move:
            self._leave()
        self._shows_the_safe_move = True
        self.table.cast.react(1, "surprised", say("This would have beaten me."))

    def arrange(self) -> None:
        slip, table = self._slip, self.table
        title, move, colour = say("Your slip"), slip.move, theme.BAD
        if self._shows_the_safe_move and slip.better:
            title, move, colour = say("The safe move"), slip.better, theme.GOLD
        display = Display(slip.before, picture=Picture.FULL, selected=move, colour=colour)
        table.show(room_in(self.frame), display)
        table.label(Header(Caption(title, colour)), table.verdict_on(slip.before.play(move)))
        self.offer(right=[self._next])


_SECONDS_PER_STAR = 0.45


class Prize(Button):
    """The button that puts on a beaten robot's look."""

    def __init__(self, robot: Character, wear: Callable[[], None]) -> None:
        super().__init__(say("Wear"), wear, pygame.K_w)
        self._robot, self.lit = robot, True

    def _label_width(self) -> float:
        return super()._label_width() + 80

    def _draw_label(self, canvas: Canvas, rect: pygame.FRect, colour: theme.Colour) -> None:
        canvas.face(self._robot, "won", rect.move(34, -4).midleft, 66)
        canvas.marble(self._robot.marbles, 1, rect.move(80, 0).midleft, 30)
        canvas.fit(self.label, rect.inflate(-106, -4).move(46, 0), theme.LABEL, colour)


@opens(ToGameOver, when=lambda route: route.match.setup.stage)
class StageOver(GameOver):
    """The result of a stage's game: stars or hearts, and practice after two losses."""

    def __init__(self, context: Context, route: ToGameOver) -> None:
        setup = route.match.setup
        self._stage = context.campaign.stages[setup.stage or 1]
        self._progress = context.store.arcade.progress(context.player, self._stage.number)
        self._is_done = route.match.winner == 0 and self._progress.is_finished(self._stage)
        stars = stars_for(self._stage, self._progress, route.match)
        self._stars, self._stars_heard = min(stars, self._stage.stars), 0
        # After misses and losses the star had gone already, and help may have come unasked.
        self._blames_help = route.match.helped and not self._progress.has_guessed(self._stage)
        super().__init__(context, route)
        if self._is_done and self._stage.practice:
            self.speech = self.campaign.world_of(self._stage).on_defeat

    def buttons(self) -> tuple[MainButton, list[Button]]:
        stage, progress = self._stage, self._progress
        again = ToStage(stage.number, other_than=self.match.deal.start)
        bar: list[Button] = [
            Button(say("Map"), lambda: self.go(ToLadder()), pygame.K_ESCAPE, "map"),
            self.look_back,
        ]
        way_on: Route = again
        following = self.campaign.after(stage)
        if self._is_done and not following:
            label, way_on = say("Next"), ToEnding()
        elif self._is_done and following:
            label = say("To the map") if stage.is_boss else say("Next stage")
            way_on = ToLadder() if stage.is_boss else ToStage(following.number)
            bar.append(Button(say("Play again"), lambda: self.go(again), pygame.K_r, "again"))
            if stage.practice:
                bar.insert(0, Prize(self.cast.characters[1], self._wear))
        elif self.match.winner == 0:
            label = say("Next board")
        else:
            label = say("Start again") if progress.hearts(stage) == 0 else say("Try again")
            if progress.losses >= 2:
                practice = ToPractice(
                    *self.campaign.practice_for(stage, min(progress.step, len(stage.steps) - 1)),
                    then=again,
                )
                bar.append(
                    Button(say("Practise first"), lambda: self.go(practice), pygame.K_p, "bulb")
                )
                bar[-1].lit = True
        return MainButton(
            label, lambda: self.go(way_on), icon="next" if self.match.winner == 0 else "again"
        ), bar

    def _wear(self) -> None:
        """Put on the beaten robot's face and marbles."""
        robot = self.cast.characters[1]
        self.store.arcade.note(self.context.player, "look", robot.figure)
        self.cast.characters = {**self.cast.characters, 0: robot}
        self.sounds.play("star_3")

    def lines(self) -> list[str]:
        lines, progress = super().lines(), self._progress
        if progress.hearts(self._stage) == 0 and not self._is_done:
            lines.append(say("You are out of hearts."))
        elif self._stars == 2:
            lines.append(say("Win with no mistake for three stars."))
        elif self._stars == 1 and self._blames_help:
            lines.append(say("Win with no help to earn more stars."))
        elif self._stars == 1 and progress.losses:
            lines.append(say("Win at the first try to earn more stars."))
        elif self._stars == 1:
            lines.append(say("Miss less in the puzzles to earn more stars."))
        return lines

    def mood(self, seat: int) -> str:
        if self.match.winner != 0 or seat == 0:
            return super().mood(seat)
        return "dizzy" if self._is_done and self._stage.is_boss else "surprised"

    def animate(self, seconds: float) -> bool:
        moved = super().animate(seconds)
        landed = min(self._stars, int(self.opening.elapsed / _SECONDS_PER_STAR))
        if landed > self._stars_heard and self.opening.elapsed < self.opening.duration:
            self._stars_heard = landed
            self.sounds.play(f"star_{landed}")
        return moved

    def _place_of(self, star: int) -> Point:
        x, y = 116 * (star - 1), 196 - 14 * (star == 1)
        return self.bounds.centerx + x * self.unit, self.top + y * self.unit

    def draw_standing(self, canvas: Canvas, y: float) -> None:
        x, hearts = self.bounds.centerx, self._progress.hearts(self._stage)
        for star in range(STARS) if self._stars else ():
            canvas.star(self._place_of(star), 104 * self.unit, earned=False)
        if self._stars:
            stars = say_counted(self._stars, "{count} star.", "{count} stars.")
            canvas.describe(stars, around(self._place_of(1), 300 * self.unit, 100 * self.unit))
        if 0 < self._stars < STARS:
            self._draw_what_cost_a_star(canvas, self._place_of(self._stars))
        if self.match.winner != 0 and hearts is not None:
            canvas.glass(
                around((x, y), 290 * self.unit, 96 * self.unit), theme.EDGE, 48 * self.unit
            )
            draw_hearts(canvas, (x, y), hearts, HEARTS, size=80 * self.unit)
        elif not self._stars:
            beads = milestones(self._stage, self._progress)
            beads.draw(canvas, (x + beads.width / 2, y))

    def _draw_what_cost_a_star(self, canvas: Canvas, at: Point) -> None:
        """Hint's bulb if help was the cause, and else the cross of a wrong move."""
        if self._blames_help:
            canvas.icon("bulb", at, 48 * self.unit, theme.TEXT)
        else:
            canvas.badge(at, 36 * self.unit, good=False)

    def draw_moving(self, canvas: Canvas) -> None:
        super().draw_moving(canvas)
        elapsed = self.opening.elapsed if self.opening.elapsed < self.opening.duration else inf
        for star in range(self._stars):
            if progress := share(elapsed, (star + 0.45) * _SECONDS_PER_STAR, _SECONDS_PER_STAR):
                canvas.star(
                    self._place_of(star),
                    (144 - 8 * round(5 * bounce(progress))) * self.unit,
                    earned=True,
                )
