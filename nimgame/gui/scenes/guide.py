"""How to play: each game on the table, with its secret kept back until it is asked for."""

from dataclasses import replace
from functools import reduce

import pygame
from pygame import FRect

from nimgame.arcade.characters import FAIR
from nimgame.coach import captions, demos
from nimgame.engine.position import Position, smallest_move
from nimgame.engine.rules.base import PlacedMove
from nimgame.engine.sentences import strands_marbles
from nimgame.engine.wording import say, spaced
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import LEFT, Canvas
from nimgame.gui.scenes.base import opens
from nimgame.gui.scenes.table_scene import TableScene
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToGuide, ToStage
from nimgame.gui.state.story import shown_name
from nimgame.gui.table.coaching import Insight
from nimgame.gui.table.signs import Caption, Header, room_in
from nimgame.gui.table.table import Display
from nimgame.gui.widgets.button import Button, MainButton, Switch
from nimgame.gui.widgets.choice import Menu
from nimgame.match.names import COMPUTER_NAME
from nimgame.match.presets import Preset, every_game


@opens(ToGuide)
class Guide(TableScene):
    """A page for each game: its rule, a deal, and on request the coach's picture."""

    def __init__(self, context: Context, route: ToGuide) -> None:
        super().__init__(context)
        self._setup_route, self.menu = route.back, self.back_to(route.back)
        self._secret = Switch(say("Show the secret"), self._switch_secret, pygame.K_c, "eye")
        self._why = Button(
            say("Why?"),
            lambda: self.table.demonstrate(demos.why(self.table.position)),
            pygame.K_w,
            "why",
        )
        self._play = MainButton(say("Play this game"), self._set_up, icon="play")
        self._visit = Button("", self._go_to_its_world, pygame.K_v, "map")
        games = every_game()
        self.pages = Menu(say("How to play"), games, _draw_title, self._turn_to, is_a_choice=True)
        self.pages.cursor = next(
            (n for n, preset in enumerate(games) if preset.rule == route.back.setup.rule.text), 0
        )
        self._turn_to(games[self.pages.cursor])

    def _turn_to(self, game: Preset) -> None:
        self._setup, self._secret.lit = game.setup(), False
        self.table.end_demo()
        self._world = self.campaign.world_teaching(self._setup.rule)
        # A small deal of this game, played on until there is a win to be found.
        sizes = enumerate(self._setup.piles)
        sample = self._setup.position(
            low + (high - low) // 5 + n % 3 * (low < high) for n, (low, high) in sizes
        )
        self.scenery = self._world.robot if self._world else FAIR
        self._rival = shown_name(
            self._world.name if self._world else COMPUTER_NAME, is_a_person=False
        )
        moves = [] if sample.is_winning() else [smallest_move(sample)]
        self._sample = reduce(Position.play, moves, sample)
        self.table.lay(
            sample if self._setup.rule.is_a_ring else self._sample,
            moves=moves * self._setup.rule.is_a_ring,
        )

    def _go_to_its_world(self) -> None:
        if world := self._world:
            self.go(ToStage(world.stages[0].number))

    def _switch_secret(self) -> None:
        self._secret.lit ^= True

    def _set_up(self) -> None:
        context, last = self.context, self._setup_route.setup
        context.suggest(
            replace(self._setup, seed=last.seed, same_deals=last.same_deals).played_by(
                context.player
            )
        )
        self.go(replace(self._setup_route, setup=context.setup))

    def arrange(self) -> None:
        table, is_shown = self.table, self._secret.lit
        insight = Insight.MOVE if is_shown else Insight.NONE
        display = Display(self._sample, rival=self._rival, insight=insight)
        table.show(room_in(self.frame, has_player=False), display)
        table.label(Header(Caption(self.pages.items[self.pages.cursor].title)), self._caption())
        self._visit.label = say("Learn with {name}", name=self._rival)
        secret = [self._secret] * (not self.settings.classroom) + [self._why] * is_shown
        self.offer(secret, [self._play], [self._visit] * bool(self._world))
        self.pages.rect = table.room.side
        self.widgets.insert(0, self.pages)

    def _caption(self) -> Caption:
        if self._secret.lit:
            return Caption(
                captions.captions(self.table.position, self.table.board.is_places).idea, theme.GOLD
            )
        if strands_marbles(rule := self._setup.rule) or rule.move_type is PlacedMove:
            last = (
                say("Whoever makes the last move loses."),
                say("Whoever makes the last move wins."),
            )
            return Caption(spaced([say("Take turns."), last[self._setup.last_wins]]))
        if self.table.position.last_wins:
            return Caption(say("Take turns. Whoever gets the gem wins."))
        return Caption(say("Take turns. Whoever has to take the bomb loses."))


def _draw_title(canvas: Canvas, game: Preset, rect: FRect) -> None:
    canvas.fit(game.title, rect.inflate(-8, 0), theme.LABEL, align=LEFT)
