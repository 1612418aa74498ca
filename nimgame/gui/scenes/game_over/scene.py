"""The GameOver scene."""

import pygame
from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from nimgame.gui.scenes.avatar import draw_avatar
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, Flourish
from nimgame.gui.scenes.copy_button import CopyButton
from nimgame.gui.scenes.game_over.panels import Panels, ReviewPanels, Summary
from nimgame.gui.scenes.game_over.rain import Rain
from nimgame.gui.scenes.game_over.review import Review
from nimgame.gui.scenes.routes import ToGameOver, ToIntro, ToPlay, ToRetry, ToSetup
from nimgame.gui.shared import Shared
from nimgame.gui.widgets.base import Key
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match import narration

_HEADER_HEIGHT = 212


class GameOver(Flourish):
    """Who won and how, the series score and the course of the game. A win rains marbles."""

    def __init__(self, shared: Shared, route: ToGameOver) -> None:
        super().__init__(shared)
        match, winner, at, back, self._origin = route
        self.match, self._winner = match, winner
        just_played = at is None and len(match.turns) > match.given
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
        self._again = self.default = MainButton("Play again", self._play_again)
        self._bar = [
            (
                Button(
                    "Back" if back else "Menu",
                    lambda: self.go(back or ToIntro(match.setup)),
                    pygame.K_ESCAPE,
                ),
                124,
            ),
            (CopyButton(match), 120),
            (Button("Change setup", lambda: self.go(ToSetup(match.setup, match))), 160),
        ]
        if match.can_undo:
            # Undo stays where Play had it, for a click that comes a moment late.
            self._bar.insert(1, (Button("Undo", self._undo, pygame.K_u), 112))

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
        stage = self.stage
        top, height = stage.top + _HEADER_HEIGHT, stage.height - _HEADER_HEIGHT - BAR_HEIGHT + 4
        self._panels_rect = FRect(stage.left + MARGIN, top, stage.width - 2 * MARGIN, height)
        self.place_bar(self._bar)
        self.place_main(self._again, stage.right - MARGIN)
        buttons = [button for button, _ in self._bar]
        self.widgets = [self._again, *buttons, *self.panels.arrange(self._panels_rect)]

    def draw(self, canvas: Canvas) -> None:
        match, x, top = self.match, self.stage.centerx, self.stage.top
        colour = theme.SEAT_COLOURS[self._winner]
        canvas.text(narration.status(match).upper(), (x, top + 54), theme.HERO, colour, CENTRE, 920)
        story = " ".join([narration.ending(match), *narration.reveals(match)])
        canvas.text(story, (x, top + 110), theme.STRONG, theme.TEXT, CENTRE, 860)
        if match.given:
            words = self._origin or "A game that was played elsewhere does not change the score"
            canvas.text(words, (x, top + 164), theme.LABEL, theme.QUIET, CENTRE)
        else:
            self._draw_score(canvas, top + 168)
        self.panels.draw(canvas)
        at = self._again.rect.left - GAP - 8, self._again.rect.centery
        series = "" if match.given else narration.series(match)
        canvas.text(series, at, theme.SMALL, theme.QUIET, RIGHT, room=330)
        super().draw(canvas)

    def _draw_score(self, canvas: Canvas, y: float) -> None:
        match, x = self.match, self.stage.centerx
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
