"""Rush's lobby: how it works or how a run went, beside the top ten."""

import pygame
from pygame import FRect

from nimgame.arcade import rush as rules
from nimgame.arcade.characters import CHARACTERS
from nimgame.arcade.rush import Rush
from nimgame.engine.wording import figure, say, say_counted, spaced
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.frame import cut_right, cut_top
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.name_box import NameBox
from nimgame.gui.scenes.routes import ToIntro, ToLobby, ToReview, ToRush
from nimgame.gui.story import shown_name
from nimgame.gui.widgets.button import Button, MainButton

_TABLE_WIDTH, _RESULT_HEIGHT, _FIGURE_WIDTH = 360, 130, 210
_HOW_IT_WORKS = (
    (
        "gem",
        say_counted(rules.SECONDS, "{count} second", "{count} seconds"),
        say("Every board has a safe move. Find it fast!"),
    ),
    (
        "heart",
        say_counted(rules.LIVES, "{count} heart", "{count} hearts"),
        say("A trap costs you a heart."),
    ),
    ("coin", say("Combos"), say("Safe moves in a row win more points and time.")),
)


class Lobby(Scene):
    """Starts a run. After one, it shows the score, and leads to the misses."""

    def __init__(self, context: Context, route: ToLobby) -> None:
        super().__init__(context)
        (self._rush, self._run_id), self._table = route, self.store.arcade.top_ten()
        self._place = next((n for n, run in enumerate(self._table, 1) if run.id == self._run_id), 0)
        if self._rush:
            self.speaker.play("win" if self._place else "loss")
        has_misses = self._rush and self._rush.misses and not self.settings.classroom
        self._misses = Button(say("See my misses"), self._look_back, pygame.K_l)
        self.name_box = NameBox(context)
        self._start = self.default = MainButton(
            say("Play again") if self._rush else say("Start"), self._run
        )
        self._back = Button(say("Back"), self._leave, pygame.K_ESCAPE)
        self.widgets = [
            self.name_box,
            self._start,
            self._back,
            *([self._misses] if has_misses else []),
        ]
        self._left = self._right = FRect()

    def _run(self) -> None:
        self.name_box.remember()
        self.go(ToRush(self.name_box.name))

    def _look_back(self) -> None:
        if self._rush:
            self.name_box.remember()
            self.go(ToReview(self._rush, back=ToLobby(self._rush, self._run_id)))

    def _leave(self) -> None:
        self.name_box.remember()
        self.go(ToIntro())

    def arrange(self) -> None:
        self.name_box.arrange(self.frame)
        self._start.enabled = not self.name_box.bad
        self._left, self._right = cut_right(self.frame.page, _TABLE_WIDTH)
        self.place_bar([self._back, self._misses], [self._start])

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, say("Rush"))
        rest = self._left
        if self._rush:
            result, rest = cut_top(rest, _RESULT_HEIGHT)
            self._draw_result(canvas, self._rush, result)
        _draw_how_it_works(canvas, rest.move_to(width=rest.w - _FIGURE_WIDTH))
        mood, feet = (
            "won" if self._place else "hello",
            (rest.right - _FIGURE_WIDTH / 2, rest.bottom),
        )
        canvas.figure(CHARACTERS["adept"], mood, feet, 270)
        self._draw_table(canvas, self._right)
        super().draw(canvas)

    def _draw_result(self, canvas: Canvas, rush: Rush, rect: FRect) -> None:
        canvas.glass(rect, theme.EDGE, radius=20)
        at = rect.left + 170, rect.centery
        canvas.text(figure(rush.score), at, theme.HERO, theme.CYAN, CENTRE, room=290)
        why = (
            say("Out of hearts.")
            if not rush.lives
            else say("Time is up.")
            if rush.is_over
            else say("The run is over.")
        )
        place = [say("You are number {place}!", place=self._place)] if self._place else []
        canvas.text(
            spaced([why, *place]),
            (rect.left + 340, rect.centery - 18),
            theme.LEAD,
            room=rect.w - 360,
        )
        words = say_counted(
            rush.solved,
            "{count} board solved",
            "{count} boards solved, {best} in a row at best",
            best=rush.best_combo,
        )
        canvas.text(
            words, (rect.left + 340, rect.centery + 20), theme.LABEL, theme.QUIET, room=rect.w - 360
        )

    def _draw_table(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, say("Top ten"))
        height = (rect.height - 62) / 10
        for place in range(1, 11):
            row = FRect(
                rect.left + 14, rect.top + 50 + (place - 1) * height, rect.w - 28, height - 5
            )
            mine = place == self._place
            canvas.box(
                row, theme.CHOSEN if mine else theme.WELL, theme.CYAN if mine else None, line=2
            )
            ink = theme.AMBER if place <= min(3, len(self._table)) else theme.QUIET
            canvas.text(str(place), (row.left + 36, row.centery), theme.STRONG, ink, RIGHT)
            if place <= len(self._table):
                run = self._table[place - 1]
                canvas.text(
                    shown_name(run.name),
                    (row.left + 54, row.centery),
                    theme.LABEL,
                    room=row.w - 160,
                )
                canvas.text(figure(run.score), row.move(-16, 0).midright, theme.STRONG, align=RIGHT)


def _draw_how_it_works(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, say("How it works"))
    height = (rect.height - 60) / len(_HOW_IT_WORKS)
    for index, (prop, heading, words) in enumerate(_HOW_IT_WORKS):
        y = rect.top + 48 + (index + 0.5) * height
        canvas.prop(prop, (rect.left + 74, y), min(120, height))
        canvas.text(heading, (rect.left + 140, y - 18), theme.TITLE)
        canvas.paragraph(
            words, FRect(rect.left + 140, y + 7.7, rect.w - 156, 0), theme.LABEL, theme.QUIET
        )
