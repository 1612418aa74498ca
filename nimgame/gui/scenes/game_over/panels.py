"""The lower half of GameOver: the review or, in a classroom, just what happened."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import pygame
from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.input import Key
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.gui.scenes.base import GAP, SIDE_WIDTH
from nimgame.gui.scenes.game_over.marbles_chart import draw_chart
from nimgame.gui.scenes.game_over.review import Review
from nimgame.gui.scenes.game_over.timeline import Timeline
from nimgame.gui.scenes.move_log import MoveLog
from nimgame.gui.scenes.verdict import draw_verdict
from nimgame.gui.widgets.base import Widget
from nimgame.gui.widgets.button import Button, IconButton
from nimgame.match.match import Match

_DETAIL_WIDTH = 590
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -1000, pygame.K_END: 1000}


class Panels(ABC):
    """Two panels side by side."""

    @abstractmethod
    def arrange(self, rect: FRect) -> list[Widget]:
        """Fill the rectangle, and return the widgets that are in it."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw all but the widgets."""

    def key(self, key: Key) -> bool:
        """Take a key, wherever the focus is. Returns whether it was used."""
        return False


class Summary(Panels):
    """How the marbles went, and the moves, with no verdict on them."""

    def __init__(self, match: Match) -> None:
        self._match, self._log, self._chart = match, MoveLog(match, SIDE_WIDTH), FRect()

    def arrange(self, rect: FRect) -> list[Widget]:
        self._chart = FRect(rect.topleft, (rect.width - SIDE_WIDTH - GAP, rect.height))
        self._log.place(FRect(rect.right - SIDE_WIDTH, rect.top, SIDE_WIDTH, rect.height))
        return [self._log]

    def draw(self, canvas: Canvas) -> None:
        draw_chart(canvas, self._chart, self._match)


class ReviewPanels(Panels):
    """The chart of the game, and the move that is picked on it."""

    def __init__(self, review: Review, retry: Callable[[int], None]) -> None:
        self.review, self._retry_from = review, retry
        self.timeline = Timeline(review)
        self._back = IconButton("left", lambda: review.go_to(review.at - 1))
        self._forward = IconButton("right", lambda: review.go_to(review.at + 1))
        self._mistake = Button("Next mistake", review.next_mistake, pygame.K_m)
        self._retry = Button("", self._take_offer, pygame.K_t)
        self._chart = self._detail = FRect()

    def _take_offer(self) -> None:
        if offer := self.review.offer():
            self._retry_from(offer[1])

    def key(self, key: Key) -> bool:
        self.review.go_to(self.review.at + _STEPS.get(key.code, 0))
        return key.code in _STEPS

    def arrange(self, rect: FRect) -> list[Widget]:
        review, y = self.review, rect.bottom - 60
        self._chart = chart = FRect(rect.topleft, (rect.width - _DETAIL_WIDTH - GAP, rect.height))
        self._detail = FRect(chart.right + GAP, rect.top, _DETAIL_WIDTH, rect.height)
        self.timeline.rect = FRect(chart.left + 14, chart.top + 52, chart.w - 36, chart.h - 126)
        self.timeline.follow()
        self._back.rect = FRect(chart.left + 22, y, 52, 44)
        self._forward.rect = self._back.rect.move(60, 0)
        self._mistake.rect = FRect(chart.left + 142, y, 176, 44)
        self._retry.rect = FRect(chart.right - 262, y, 240, 44)
        self._back.enabled, self._forward.enabled = review.at > 0, review.at < len(review.judged)
        self._mistake.enabled = bool(review.mistakes)
        widgets = [self.timeline, self._back, self._forward, self._mistake]
        if offer := review.offer():
            self._retry.label = offer[0]
            widgets.append(self._retry)
        return widgets

    def draw(self, canvas: Canvas) -> None:
        review, chart = self.review, self._chart
        canvas.panel(chart, "Who could force a win")
        at = chart.right - 22, chart.top + 28
        canvas.text("Click a move, or use the arrow keys", at, theme.CAPTION, theme.QUIET, RIGHT)
        draw_verdict(canvas, self._detail, review.note(), review.move or review.match.deal.start)
