"""The GameOver scene."""

import pygame
from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from nimgame.gui.scenes.avatar import draw_avatar
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, AnimatedScene
from nimgame.gui.scenes.copy_button import CopyButton
from nimgame.gui.scenes.game_over.panels import Panels, ReviewPanels, Summary
from nimgame.gui.scenes.game_over.rain import Rain
from nimgame.gui.scenes.game_over.review import Review
from nimgame.gui.scenes.routes import ToGameOver, ToIntro, ToPlay, ToRetry, ToSetup
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match import narration

_HEADER_HEIGHT = 212


class GameOver(AnimatedScene):
    """Who won and how, the series score and the course of the game. A win rains marbles."""

    def __init__(self, context: Context, route: ToGameOver) -> None:
        super().__init__(context)
        match, winner, at, self._back, self._origin = route
        self.match, self._winner = match, winner
        just_played = at is None and len(match.turns) > match.deal.borrowed_moves
        beaten_by_computer = match.is_human(1 - winner) and not match.is_human(winner)
        if just_played:
            self.speaker.play("loss" if beaten_by_computer else "win")
        self._rain = Rain() if just_played and not beaten_by_computer else None
        self.duration = Rain.duration if self._rain else 0.0

        self.panels: Panels = Summary(match)
        if not self.settings.classroom:
            review = Review(match, winner, at)
            self.panels = ReviewPanels(
                review, lambda kept: self.go(ToRetry(route._replace(at=review.at), kept))
            )
        self._panels_rect = FRect()
        self._main, self._bar = self.buttons()
        self.default = self._main

    def buttons(self) -> tuple[MainButton, list[tuple[Button, float]]]:
        """The main button, and the others with their widths."""
        match, back = self.match, self._back
        if back:
            return MainButton("Back", lambda: self.go(back), pygame.K_ESCAPE), [
                (CopyButton(match), 120)
            ]
        leave = Button("Menu", lambda: self.go(ToIntro(match.setup)), pygame.K_ESCAPE)
        change = Button("Change setup", lambda: self.go(ToSetup(match.setup, match)))
        bar: list[tuple[Button, float]] = [
            (leave, 124),
            *self.undo_button(),
            (CopyButton(match), 120),
            (change, 160),
        ]
        return MainButton("Play again", self._play_again), bar

    def undo_button(self) -> list[tuple[Button, float]]:
        """Undo, if it can be done. It goes where Play had it, for a click that comes late."""
        return [(Button("Undo", self._undo, pygame.K_u), 112)] if self.match.can_undo else []

    def footnote(self) -> str:
        """The small print beside the main button."""
        return "" if self.match.deal.borrowed_moves else narration.series(self.match)

    @property
    def standing_height(self) -> float:
        """How far down the score is."""
        return self.bounds.top + 168

    @property
    def title(self) -> str:
        return f"Nim: {narration.status(self.match)}"

    def _play_again(self) -> None:
        self.match.next_game()
        self.go(ToPlay(self.match))

    def _undo(self) -> None:
        self.match.undo()
        self.go(ToPlay(self.match))

    def key(self, key: Key) -> None:
        if not self.panels.key(key):
            super().key(key)

    def arrange(self) -> None:
        bounds = self.bounds
        top, height = bounds.top + _HEADER_HEIGHT, bounds.height - _HEADER_HEIGHT - BAR_HEIGHT
        self._panels_rect = FRect(bounds.left + MARGIN, top, bounds.width - 2 * MARGIN, height)
        self.place_bar(self._bar)
        self.place_main(self._main, bounds.right - MARGIN)
        buttons = [button for button, _ in self._bar]
        self.widgets = [self._main, *buttons, *self.panels.arrange(self._panels_rect)]

    def draw(self, canvas: Canvas) -> None:
        match, x, top = self.match, self.bounds.centerx, self.bounds.top
        colour = theme.SEAT_COLOURS[self._winner]
        canvas.text(narration.status(match).upper(), (x, top + 54), theme.HERO, colour, CENTRE, 920)
        story = " ".join([narration.ending(match), *narration.reveals(match)])
        canvas.text(story, (x, top + 110), theme.STRONG, theme.TEXT, CENTRE, 860)
        self.draw_standing(canvas, self.standing_height)
        self.panels.draw(canvas)
        right, y = self._main.rect.move(-GAP, 0).midleft
        room = right - self._bar[-1][0].rect.right - GAP
        canvas.text(self.footnote(), (right, y), theme.SMALL, theme.QUIET, RIGHT, room)
        super().draw(canvas)

    def draw_standing(self, canvas: Canvas, y: float) -> None:
        """The series score."""
        match, x = self.match, self.bounds.centerx
        if match.deal.borrowed_moves:
            words = self._origin or "A game that was played elsewhere does not change the score"
            canvas.text(words, (x, y), theme.LABEL, theme.QUIET, CENTRE)
            return
        score = canvas.text("{} : {}".format(*match.score), (x, y), theme.COUNT, align=CENTRE)
        for seat, (side, align) in enumerate([(-1, RIGHT), (1, LEFT)]):
            edge, mood = x + side * score.width / 2, "won" if seat == self._winner else "lost"
            player = match.revealed_mode(seat) or match.setup.players[seat]
            draw_avatar(canvas, player, seat, (edge + side * 54, y - 2), 68, mood)
            colour = theme.SEAT_COLOURS[seat]
            canvas.text(match.names[seat], (edge + side * 100, y), theme.LEAD, colour, align, 220)

    def draw_moving(self, canvas: Canvas) -> None:
        if self._rain:
            self._rain.draw(canvas, self._panels_rect, self.elapsed)
