"""The large button that shows a robot in its place, with words under it."""

from collections.abc import Callable

from pygame import FRect

from nimgame.arcade.characters import Character
from nimgame.engine.wording import say
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas, Written
from nimgame.gui.paint.geometry import around, cut_left, cut_top, grid
from nimgame.gui.widgets.button import Button


def draw_mark(canvas: Canvas, button: Button) -> None:
    """Mark a button's corner, to say that Today waits behind it."""
    at = button.rect.move(-10, 10).topright
    canvas.written.append(Written(say("Today is waiting for you"), button.rect, button))
    canvas.dot(at, 36, theme.NIGHT)
    canvas.dot(at, 30, theme.BAD)
    canvas.box(around((at[0], at[1] - 3), 5, 13), theme.NIGHT, radius=2)
    canvas.dot((at[0], at[1] + 8), 5, theme.NIGHT)


class Door(Button):
    """A robot in its scenery, with a title and a line; in a wide rectangle, side by side."""

    def __init__(
        self, label: str, robot: Character, action: Callable[[], object], hotkey: int | None = None
    ) -> None:
        super().__init__(label, action, hotkey)
        self.robot, self.colour, self.mood = robot, theme.CYAN, "calm"
        self.detail = ""

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.move(0, self._held)
        canvas.glow(rect, self.colour, 20, 40 + round(110 * self._light))
        fill = theme.mix(theme.NIGHT, theme.RAISED, 0.3 + 0.7 * self._light)
        canvas.box(rect, fill, self.colour, radius=24, line=3)
        inside = rect.inflate(-14, -14)
        if rect.w > 1.35 * rect.h:
            view, words = cut_left(inside, min(inside.h, 0.36 * inside.w), gap=6)
        else:
            view, words = cut_top(inside, inside.h - self.words_height, gap=2)
        canvas.view_of(self.robot.scenery, view, fill, is_dim=False)
        mood, height = "hello" if self._light else self.mood, min(view.h - 8, 1.25 * view.w)
        canvas.figure(self.robot, mood, view.move(0, -4).midbottom, height)
        self.draw_words(canvas, words.inflate(-16, -4))

    @property
    def words_height(self) -> float:
        """How much of an upright door is not scenery."""
        return 112

    def draw_words(self, canvas: Canvas, area: FRect) -> None:
        """Draw what lies under the scenery, or beside it."""
        title, detail = grid(area.inflate(0, min(0, 108 - area.h)), 2, 1, gap=0)
        canvas.fit(self.label, title, theme.TITLE)
        canvas.fit(self.detail, detail, theme.LABEL, theme.QUIET)
