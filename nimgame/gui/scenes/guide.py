"""How to play: the way into the lesson, and a page for each game."""

from dataclasses import replace

import pygame
from pygame import FRect

from nimgame.coach import advice, diagrams
from nimgame.engine.position import Position, smallest_move
from nimgame.engine.sentences import in_full
from nimgame.gui import theme
from nimgame.gui.board.miniature import draw_miniature
from nimgame.gui.context import Context
from nimgame.gui.diagrams import draw_diagram
from nimgame.gui.paint.canvas import CENTRE, Canvas, paragraph_height
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, Scene
from nimgame.gui.scenes.game_cards import GameCards
from nimgame.gui.scenes.routes import ToIntro, ToLesson, ToSetup
from nimgame.gui.widgets.base import Binding
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.presets import every_game


class Guide(Scene):
    """Each game's rule, with its secret folded away until it is asked for."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        setup, self._games = context.setup, {game.rule: game for game in every_game()}
        self._turn_to(
            setup.rule.text if setup.rule.text in self._games else next(iter(self._games))
        )
        self._cards = GameCards(Binding(lambda: self._page, self._turn_to), self._games)
        self._unfold = Button("Show the secret", lambda: setattr(self, "_unfolded", True))
        self._bar = [
            (Button("Back", lambda: self.go(ToIntro()), pygame.K_ESCAPE), 124),
            (Button("Play this game", self._play), 180),
        ]
        self._lesson = self.default = MainButton("Start the lesson", lambda: self.go(ToLesson(0)))
        self._rule_rect = self._secret_rect = FRect()

    def _turn_to(self, page: str) -> None:
        self._page, self._unfolded = page, False
        self._setup = setup = self._games[page].setup()
        # A small deal of this game, played on until there is a win to be found.
        piles = [
            low + (high - low) // 3 + n % 3 * (low < high)
            for n, (low, high) in enumerate(setup.piles)
        ]
        self._sample = Position(piles, setup.rule.text, setup.last_wins)
        if not self._sample.is_winning():
            self._sample = self._sample.play(smallest_move(self._sample))

    def _play(self) -> None:
        context, last = self.context, self.context.setup
        names = context.player, ""
        context.suggest(
            replace(self._setup, names=names, seed=last.seed, same_deals=last.same_deals)
        )
        self.go(ToSetup(context.setup))

    def arrange(self) -> None:
        bounds = self.bounds
        left, width = bounds.left + MARGIN, bounds.width - 2 * MARGIN
        self._cards.place(bounds)
        top = self._cards.rect.bottom + GAP
        height = bounds.bottom - BAR_HEIGHT - top
        self._rule_rect = FRect(
            left, top, width if self.settings.classroom else width * 0.37, height
        )
        right = self._rule_rect.right + GAP
        self._secret_rect = FRect(right, top, left + width - right, height)
        self._unfold.rect = FRect(0, 0, 240, 52).move_to(
            center=self._secret_rect.move(0, 40).center
        )
        self.place_bar(self._bar)
        self.place_main(self._lesson, bounds.right - MARGIN)
        folded = [] if self._unfolded or self.settings.classroom else [self._unfold]
        self.widgets = [self._cards, *folded, self._lesson, *(button for button, _ in self._bar)]

    def draw(self, canvas: Canvas) -> None:
        canvas.text("How to play", (self.bounds.left + MARGIN, self.bounds.top + 38), theme.TITLE)
        self._draw_rule(canvas, self._rule_rect)
        if not self.settings.classroom:
            self._draw_secret(canvas, self._secret_rect)
        super().draw(canvas)

    def _draw_rule(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, "The rule")
        area, words = (
            rect.inflate(-44, -96),
            "Players take turns. "
            + in_full(self._setup.rule, len(self._setup.piles), self._setup.last_wins),
        )
        canvas.paragraph(words, area, theme.LABEL)
        top = area.top + paragraph_height(words, theme.LABEL, area.width) + 14
        board = FRect(rect.left + 14, top, rect.width - 28, rect.bottom - 14 - top)
        canvas.box(board, theme.WELL)
        move = advice.suggestion(self._sample) if self._unfolded else None
        draw_miniature(canvas, board.inflate(-24, -20), self._sample.piles, move)

    def _draw_secret(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, "The secret", theme.VIOLET)
        if not self._unfolded:
            words = "There is a way to win this game. It is more fun to find it for yourself."
            canvas.text(words, rect.move(0, -24).center, theme.LABEL, theme.QUIET, CENTRE)
            return
        sample, move = self._sample, advice.suggestion(self._sample)
        picture = FRect(rect.right - 292, rect.top + 64, 264, rect.height - 104)
        draw_diagram(canvas, picture, diagrams.diagram(sample, sample))
        area = FRect(rect.left + 22, rect.top + 48, picture.left - rect.left - 50, 0)
        for words, style, colour in (
            (advice.idea(sample), theme.LABEL, theme.TEXT),
            (advice.on_leaving(sample.play(move)), theme.NOTE, theme.QUIET),
            (
                advice.of_move("On this board, take {takes}, leaving {left}.", sample, move),
                theme.SMALL,
                theme.CYAN,
            ),
        ):
            canvas.paragraph(words, area, style, colour)
            area.top += paragraph_height(words, style, area.width) + 14
