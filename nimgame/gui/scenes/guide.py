"""How to play: each game on the table, with its secret kept back until it is asked for."""

from dataclasses import replace

import pygame
from pygame import FRect

from nimgame.arcade.cast import FAIR
from nimgame.arcade.ladder import world_teaching
from nimgame.coach import captions, demos
from nimgame.engine.position import smallest_move
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.routes import ToIntro, ToSetup, ToStage
from nimgame.gui.scenes.table.controls import Row
from nimgame.gui.scenes.table.insight import Insight
from nimgame.gui.scenes.table.scene import BoardScene
from nimgame.gui.scenes.table.signs import Caption
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.rows import Menu
from nimgame.match.presets import Preset, every_game


class Guide(BoardScene):
    """A page for each game: its rule, a deal, and on request the coach's picture."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, Button("Back", lambda: self.go(ToIntro()), pygame.K_ESCAPE))
        self._secret = Button("Show the secret", self._switch_secret, pygame.K_c)
        self._why = Button("Why?", lambda: self.demonstrate(demos.why(self.position)), pygame.K_w)
        self._play = MainButton("Play this game", self._set_up)
        self._visit = Button("", self._go_to_its_world, pygame.K_v)
        games = every_game()
        self.pages = Menu("How to play", games, _draw_title, self._turn_to, is_a_choice=True)
        self.pages.cursor = next(
            (n for n, it in enumerate(games) if it.rule == context.setup.rule.text), 0
        )
        self._turn_to(games[self.pages.cursor])

    def _turn_to(self, game: Preset) -> None:
        self._setup, self._secret.lit, self.demo = game.setup(), False, None
        self._world = world_teaching(self._setup.rule)
        # A small deal of this game, played on until there is a win to be found.
        sizes = enumerate(self._setup.piles)
        sample = self._setup.position(
            low + (high - low) // 5 + n % 3 * (low < high) for n, (low, high) in sizes
        )
        self.scenery = self._world.robot if self._world else FAIR
        self.rival = self._world.name if self._world else "Computer"
        self.lay(sample if sample.is_winning() else sample.play(smallest_move(sample)))

    def _go_to_its_world(self) -> None:
        if world := self._world:
            self.go(ToStage(world.stages[0].number, self.context.name))

    def _switch_secret(self) -> None:
        self._secret.lit ^= True

    def _set_up(self) -> None:
        context, last = self.context, self.context.setup
        context.suggest(
            replace(
                self._setup, names=(context.player, ""), seed=last.seed, same_deals=last.same_deals
            )
        )
        self.go(ToSetup(context.setup))

    @property
    def insight(self) -> Insight:
        return Insight.MOVE if self._secret.lit else Insight.NONE

    @property
    def is_waiting(self) -> bool:
        return True

    def rows(self) -> tuple[Row, Row, Row]:
        secret: Row = [] if self.settings.classroom else [(self._secret, 200)]
        world = self._world
        self._visit.label = say("Learn with {name}", name=world.name) if world else ""
        return (
            secret + [(self._why, 96)] * self._secret.lit,
            [(self._play, 270)],
            [(self._visit, 240)] * bool(world),
        )

    def arrange(self) -> None:
        super().arrange()
        self.pages.rect = self.room.side
        self.widgets.insert(0, self.pages)

    def header(self) -> tuple[list[Caption], Caption]:
        return [], Caption(self.pages.items[self.pages.cursor].title)

    def own_caption(self) -> Caption:
        if self._secret.lit:
            return Caption(captions.captions(self.position, self.board.is_places).idea, theme.GOLD)
        if self.position.last_wins:
            return Caption("Take turns. Whoever gets the gem wins.")
        return Caption("Take turns. Whoever has to take the bomb loses.")


def _draw_title(canvas: Canvas, game: Preset, rect: FRect) -> None:
    canvas.text(game.title, rect.move(4, 0).midleft, theme.LABEL, room=rect.width - 8)
