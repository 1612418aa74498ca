"""GameOver: the result of a game, and what to do next."""

import random

import pygame
from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.easing import bounce, share
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from nimgame.gui.scenes.avatar import draw_avatar
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, SIDE_WIDTH, Flourish
from nimgame.gui.scenes.chart import draw_chart
from nimgame.gui.scenes.move_log import MoveLog
from nimgame.gui.scenes.routes import ToIntro, ToPlay, ToSetup
from nimgame.gui.settings import Settings
from nimgame.gui.sound import Speaker
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match import narration
from nimgame.match.match import Match

_HEADER_HEIGHT = 256
_RAIN_SIZE, _RAIN_ROWS = 34, 6


class GameOver(Flourish):
    """Who won and how, the series score and the course of the game. A win rains marbles."""

    def __init__(self, settings: Settings, speaker: Speaker, match: Match, winner: int) -> None:
        super().__init__(settings, speaker)
        self.match, self._winner = match, winner
        beaten_by_computer = match.is_human(1 - winner) and not match.is_human(winner)
        speaker.play("loss" if beaten_by_computer else "win")
        self._rain = [] if beaten_by_computer else _two_heaps()
        self.duration = 2.6 if self._rain else 0.0

        self._log = MoveLog(match, SIDE_WIDTH)
        self._again = self.default = MainButton("Play again", self._play_again)
        self._bar = [
            (Button("Menu", lambda: self.go(ToIntro(match.setup)), pygame.K_ESCAPE), 124),
            (Button("Change setup", lambda: self.go(ToSetup(match.setup, match))), 160),
        ]
        if match.can_undo:
            # Undo stays where Play had it, for a click that comes a moment late.
            self._bar.insert(1, (Button("Undo", self._undo, pygame.K_u), 112))
        self.widgets = [self._again, *(button for button, _ in self._bar), self._log]

    @property
    def title(self) -> str:
        return f"Nim: {narration.status(self.match)}"

    def _play_again(self) -> None:
        self.match.next_game()
        self.go(ToPlay(self.match))

    def _undo(self) -> None:
        self.match.undo()
        self.go(ToPlay(self.match))

    def arrange(self) -> None:
        stage = self.stage
        top, height = stage.top + _HEADER_HEIGHT, stage.height - _HEADER_HEIGHT - BAR_HEIGHT
        self._log.rect = FRect(stage.right - MARGIN - SIDE_WIDTH, top, SIDE_WIDTH, height)
        self.place_bar(self._bar)
        self.place_main(self._again, stage.right - MARGIN)

    def draw(self, canvas: Canvas) -> None:
        match, stage, log = self.match, self.stage, self._log.rect
        x, top, room = stage.centerx, stage.top, 780
        colour = theme.SEAT_COLOURS[self._winner]
        canvas.text(narration.status(match).upper(), (x, top + 66), theme.HERO, colour, CENTRE, 920)
        reveals = " ".join(narration.reveals(match))
        y = top + (124 if reveals else 134)
        canvas.text(narration.ending(match), (x, y), theme.STRONG, theme.TEXT, CENTRE, room)
        canvas.text(reveals, (x, top + 152), theme.LABEL, theme.QUIET, CENTRE, room)
        self._draw_score(canvas, top + 206)
        left = stage.left + MARGIN
        draw_chart(canvas, FRect(left, log.top, log.left - GAP - left, log.height), match)
        at = self._again.rect.left - GAP - 8, self._again.rect.centery
        canvas.text(narration.series(match), at, theme.SMALL, theme.QUIET, RIGHT)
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
        stage = self.stage
        for index, (side, across, up, colour) in enumerate(self._rain):
            if progress := share(self.elapsed, 1.7 * index / len(self._rain), 0.9):
                x = stage.centerx + side * (stage.width / 2 - MARGIN - 12 - across)
                rest = self._log.rect.top - up
                y = -_RAIN_SIZE + (rest + _RAIN_SIZE) * bounce(progress)
                canvas.marble(colour, index, (x, y), _RAIN_SIZE)


def _two_heaps() -> list[tuple[int, float, float, int]]:
    """Each raindrop's side, resting place and colour, in the order of falling: low rows first."""
    drops = []
    for row in range(_RAIN_ROWS):
        places = [(side, column) for side in (-1, 1) for column in range(_RAIN_ROWS - row)]
        # Effects have dice of their own, and never draw from the match's generator.
        random.shuffle(places)
        for side, column in places:
            across, up = (column + (row + 1) / 2) * _RAIN_SIZE, (0.5 + 0.866 * row) * _RAIN_SIZE
            drops.append((side, across, up, random.randrange(5)))
    return drops
