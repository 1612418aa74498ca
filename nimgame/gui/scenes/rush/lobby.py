"""Rush's lobby: how it works or how a run went, beside the top ten."""

import pygame
from pygame import FRect

from nimgame.arcade import rush as rules
from nimgame.arcade.rush import Rush
from nimgame.coach.advice import why as why_missed
from nimgame.engine.position import rule_of
from nimgame.engine.sentences import ending_sentence, rule_sentence
from nimgame.engine.wording import say_counted, sizes
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.paint.canvas import CENTRE, RIGHT, Canvas
from nimgame.gui.scenes.base import BAR_HEIGHT, GAP, MARGIN, Scene
from nimgame.gui.scenes.name_box import NameBox
from nimgame.gui.scenes.note import Note
from nimgame.gui.scenes.routes import ToIntro, ToLobby, ToRush
from nimgame.gui.scenes.verdict import draw_verdict
from nimgame.gui.widgets.base import attribute
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.choice import Choice
from nimgame.match import narration

_TABLE_WIDTH, _RESULT_HEIGHT = 420, 130
_HOW_IT_WORKS = (
    (str(rules.SECONDS), "seconds", "Every board has a winning move. Find it, and take it."),
    (str(rules.LIVES), "lives", "Any other move costs one. The rule changes as you go."),
    (
        f"×{rules.LARGEST_MULTIPLIER}",
        "combo",
        f"Answers in a row multiply your points, and every {rules.COMBO_FOR_TIME} add time.",
    ),
)


class Lobby(Scene):
    """Starts a run. After one, it shows the score and each miss with its reason."""

    def __init__(self, context: Context, route: ToLobby) -> None:
        super().__init__(context)
        (self._rush, self._run_id), self._table = route, self.store.arcade.top_ten()
        self._place = next((n for n, run in enumerate(self._table, 1) if run.id == self._run_id), 0)
        if self._rush:
            self.speaker.play("win" if self._place else "loss")
        self._misses = self._rush.misses if self._rush and not self.settings.classroom else []
        self.miss = 0
        labels = {number: f"Miss {number + 1}" for number in range(len(self._misses))}
        self._tabs: Choice[int] = Choice(attribute(self, "miss"), labels)
        self.name_box = NameBox(context)
        self._start = self.default = MainButton("Play again" if self._rush else "Start", self._run)
        self._back = Button("Back", self._leave, pygame.K_ESCAPE)
        self.widgets = [*([self._tabs] if labels else []), self.name_box, self._start, self._back]
        self._left = self._right = FRect()

    def _run(self) -> None:
        self.name_box.remember()
        self.go(ToRush(self.name_box.name))

    def _leave(self) -> None:
        self.name_box.remember()
        self.go(ToIntro())

    def arrange(self) -> None:
        bounds = self.bounds
        self.name_box.arrange(bounds)
        self._start.enabled = not self.name_box.bad
        top, height = bounds.top + 72, bounds.height - 72 - BAR_HEIGHT
        self._right = FRect(bounds.right - MARGIN - _TABLE_WIDTH, top, _TABLE_WIDTH, height)
        self._left = FRect(
            bounds.left + MARGIN, top, bounds.w - 2 * MARGIN - _TABLE_WIDTH - GAP, height
        )
        self.place_bar([(self._back, 124)])
        self._tabs.rect = FRect(0, self._back.rect.top, 130 * len(self._misses), 48)
        self._tabs.rect.right = self._left.right
        self.place_main(self._start, bounds.right - MARGIN)

    def draw(self, canvas: Canvas) -> None:
        canvas.text("Rush", (self.bounds.left + MARGIN, self.bounds.top + 38), theme.TITLE)
        rest = self._left
        if self._rush:
            result = FRect(rest.topleft, (rest.width, _RESULT_HEIGHT))
            self._draw_result(canvas, self._rush, result)
            rest = FRect(rest.left, result.bottom + GAP, rest.w, rest.bottom - result.bottom - GAP)
        if self._misses:
            self._draw_miss(canvas, rest)
        else:
            _draw_how_it_works(canvas, rest)
        self._draw_table(canvas, self._right)
        super().draw(canvas)

    def _draw_result(self, canvas: Canvas, rush: Rush, rect: FRect) -> None:
        canvas.box(rect, theme.PANEL, theme.EDGE, radius=16)
        at = rect.left + 170, rect.centery
        canvas.text(f"{rush.score:,}", at, theme.HERO, theme.CYAN, CENTRE, room=290)
        why = "Out of lives" if not rush.lives else "Time is up" if rush.is_over else "Run ended"
        place = f": number {self._place} in the table" if self._place else ""
        canvas.text(why + place, (rect.left + 340, rect.centery - 18), theme.LEAD)
        words = say_counted(
            rush.solved,
            "1 board solved",
            "{count} boards solved, {best} in a row at best",
            best=rush.best_combo,
        )
        canvas.text(words, (rect.left + 340, rect.centery + 20), theme.LABEL, theme.QUIET)

    def _draw_miss(self, canvas: Canvas, rect: FRect) -> None:
        miss = self._misses[self.miss]
        rule, piles = rule_of(miss.before), miss.before.piles
        headline = (
            f"{rule_sentence(rule, len(piles))}. {ending_sentence(rule, miss.before.last_wins)}."
        )
        took = f"You took {narration.amount(miss.move)}, leaving {sizes(miss.after.piles)}."
        heading = f"Miss {self.miss + 1} of {len(self._misses)}"
        draw_verdict(
            canvas, rect, Note(heading, headline, f"{took}\n{why_missed(miss)}", good=False), miss
        )

    def _draw_table(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, "Top ten")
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
                canvas.text(run.name, (row.left + 54, row.centery), theme.LABEL, room=row.w - 160)
                canvas.text(f"{run.score:,}", row.move(-16, 0).midright, theme.STRONG, align=RIGHT)


def _draw_how_it_works(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, "How it works")
    height = (rect.height - 60) / len(_HOW_IT_WORKS)
    for index, (figure, unit, words) in enumerate(_HOW_IT_WORKS):
        y, size = rect.top + 48 + (index + 0.5) * height, min(96, height - 20)
        canvas.halo((rect.left + 88, y), size, theme.MARBLE_COLOURS[index], 0.5)
        canvas.marble(index, index, (rect.left + 88, y), size)
        canvas.text(f"{figure} {unit}", (rect.left + 170, y - 18), theme.TITLE)
        canvas.text(words, (rect.left + 170, y + 22), theme.LABEL, theme.QUIET, room=rect.w - 190)
