"""Rush: a run against the clock, and its lobby with the top ten."""

import random
from math import ceil, cos, pi, sin

import pygame
from pygame import FRect

from nimgame.arcade import rush as rules
from nimgame.arcade.campaign import Picture
from nimgame.arcade.characters import CHARACTERS
from nimgame.arcade.rush import Rush, level_at
from nimgame.coach.pictures import arrangement
from nimgame.coach.review import Judged
from nimgame.engine.position import rule_of
from nimgame.engine.rules.base import NO_MOVE
from nimgame.engine.wording import figure, say, say_counted, spaced, stopped
from nimgame.gui.board.view import Cues
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from nimgame.gui.paint.geometry import GAP, arrive, cut_left, cut_right, cut_top, grid, stacked
from nimgame.gui.scenes import pause
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.table_scene import TableScene
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import Quit, Route, ToArcade, ToLobby, ToReview, ToRush
from nimgame.gui.state.story import shown_name, to_move, window_title
from nimgame.gui.table.cast import Cast, look_against
from nimgame.gui.table.signs import (
    PRIZE_COLOURS,
    Caption,
    Header,
    Room,
    draw_hearts,
    room_in,
    rule_and_ending,
)
from nimgame.gui.table.table import Display, taken_in
from nimgame.gui.table.turns import Phase
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.match import match_at
from nimgame.match.setup import ENDINGS
from nimgame.players import HUMAN
from nimgame.players.strategies import Turn
from nimgame.storage.arcade import Run
from nimgame.storage.file import new_id

_LONGEST = 8


def draw_cheer(canvas: Canvas, room: Room, points: int, streak: int, progress: float) -> None:
    """Draw the points rising from the table, in a burst of stars."""
    power, spread = min(streak, _LONGEST), arrive(progress)
    x, y = room.header.centerx, room.header.bottom - 30 * spread
    if power > 2:
        canvas.glow(room.table, theme.GOLD, 28, 40 * round(3 * sin(pi * progress)))
    for star in range(4 * power):
        angle, reach = 2 * pi * star / (4 * power), (70 + 30 * power) * spread * (1 - star % 2 / 3)
        at = x + 1.6 * reach * cos(angle), y + 0.7 * reach * sin(angle)
        canvas.star(at, 8 * round((2 + power / 2) * (1 - progress**2)) + 8, earned=True)
    for drop, colour in (4, theme.NIGHT), (0, theme.GOLD):
        style = theme.Type("Black", 44 + 9 * power)
        canvas.text(say("+{points:,}", points=points), (x, y + drop), style, colour, CENTRE)


SIZE = 308, 262


class Dashboard:
    """Shows how a run stands, and what its last answer earned."""

    def __init__(self, rush: rules.Rush) -> None:
        self._rush, self.rect = rush, FRect()
        self.earned: tuple[int, int] | None = None

    def _at(self, share: float) -> float:
        return self.rect.top + share * self.rect.h

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the clock."""
        rush, inside = self._rush, self.rect.inflate(-36, 0)
        left, right = inside.left, inside.right
        canvas.glass(
            self.rect,
            theme.GOLD if rush.combo > 2 else theme.BAD if self.earned == (0, 0) else theme.EDGE,
        )
        draw_hearts(canvas, (right - 72, self._at(0.19)), rush.lives, rules.LIVES, size=52)
        canvas.prop("coin", (left + 26, self._at(0.56)), 56)
        canvas.text(
            figure(rush.score), (left + 62, self._at(0.56)), theme.COUNT, room=inside.w - 62
        )
        if self.earned:
            points, seconds = self.earned
            words = say("+{points:,}", points=points) if points else say("A miss")
            if seconds:
                words = say_counted(
                    seconds,
                    "+{points:,} and {count} second",
                    "+{points:,} and {count} seconds",
                    points=points,
                )
            colour = theme.GOOD if points else theme.BAD
            canvas.text(words, (left, self._at(0.75)), theme.LABEL, colour, room=inside.w)
        level = say("Level {level}", level=rush.level + 1)
        canvas.text(level, (left, self._at(0.88)), theme.LABEL, theme.QUIET, room=0.42 * inside.w)
        combo = say("Combo ×{times}", times=rush.multiplier)
        canvas.text(
            combo,
            (right, self._at(0.88)),
            theme.STRONG,
            theme.GOLD if rush.combo else theme.CYAN,
            RIGHT,
            0.55 * inside.w,
        )

    def draw_clock(self, canvas: Canvas) -> None:
        """Draw the seconds that are left, and a bar of them."""
        inside, seconds = self.rect.inflate(-36, 0), ceil(self._rush.seconds_left)
        style = theme.HERO if self.rect.h > 240 else theme.COUNT
        colour = theme.TEXT if seconds > 10 else theme.AMBER
        canvas.text(str(seconds), (inside.left, self._at(0.19)), style, colour, room=90)
        bar = inside.move_to(top=self._at(0.36), height=12)
        canvas.box(bar, theme.WELL)
        bar.width = max(12, bar.width * min(1, seconds / rules.SECONDS))
        canvas.box(bar, theme.CYAN if seconds > 10 else theme.AMBER)


_TICKING_FROM = 10
_CHEER_SECONDS, _MISS_SECONDS, _GRACE_SECONDS = 0.9, 2.0, 1.5


@opens(ToRush)
class RushScene(TableScene):
    """One puzzle after another. The clock runs only while one can be answered."""

    pace = 3

    def __init__(self, context: Context, route: ToRush) -> None:
        super().__init__(context)
        self.menu = Button(say("Menu"), self._pause, pygame.K_ESCAPE, "menu")
        self._look, self._name = context.look, context.name
        self._miss: Judged | None = None
        self._cheered = _CHEER_SECONDS
        self.rush = Rush(random, self.store.arcade.best_level(context.player))
        self._run = Run(new_id(), context.player, 0, 0)
        self._dashboard = Dashboard(self.rush)
        self._shown_seconds, self._verdict_left = ceil(self.rush.seconds_left), 0.0
        self._grace = 0.0
        self._deal()
        self._show_the_rule(has_flipped=False)

    def _show_the_rule(self, has_flipped: bool) -> None:
        """Stop for a card if the rule is new to the player, and else give them a moment with it."""
        puzzle, arcade, player = self.rush.puzzle, self.store.arcade, self.context.player
        if (name := f"{puzzle.rule}/{ENDINGS[puzzle.last_wins]}") in arcade.notes(player, "rule"):
            rule, ending = rule_and_ending(puzzle, level_at(self.rush.level).board)
            self._rule_notice, self._grace = (
                spaced([stopped(rule), stopped(ending)]),
                _GRACE_SECONDS,
            )
        else:
            arcade.note(player, "rule", name)
            self.table.announce(has_flipped)

    def _deal(self) -> None:
        """Lay out the next puzzle, in the world that teaches its rule."""
        self._rule_notice = ""
        self.match, self._miss = match_at(self.rush.puzzle, 0, HUMAN), None
        world = self.campaign.world_teaching(rule_of(self.rush.puzzle))
        character = CHARACTERS[world.robot if world else "perfect"]
        characters = {0: look_against(self._look, character), 1: character}
        self.table.lay(self.rush.puzzle, level_at(self.rush.level).board, Cast(characters))
        self.scenery = character.scenery
        self.start_turns(self.match)

    def moved(self, turn: Turn) -> None:
        rush, cast, level = self.rush, self.table.cast, self.rush.level
        points, _ = self._dashboard.earned = rush.answer(turn.move)
        self.sounds.play(f"star_{min(rush.combo, 3)}" if points else "refuse")
        cast.react(0, "won" if points else "surprised")
        cast.react(1, "surprised" if points else "won")
        if points:
            self._cheered, self._verdict_left = 0.0, self.pace * 0.15
            run = self._run._replace(score=rush.score, solved=rush.solved, level=level)
            self.store.arcade.keep_run(run)
        else:
            self._miss, self._verdict_left = rush.misses[-1], self.pace * _MISS_SECONDS

    def may_proceed(self, seconds: float) -> bool:
        self._verdict_left = max(0, self._verdict_left - seconds)
        if self._verdict_left:
            return False
        old, new = self.table.start, self.rush.puzzle
        if self.rush.is_over:
            self.go(ToLobby(self.rush, self._run.id))
        elif self.match.turns:
            self._deal()
            if (old.rule, old.last_wins) != (new.rule, new.last_wins):
                self._show_the_rule(has_flipped=old.last_wins != new.last_wins)
        else:
            return True
        self.refresh()
        return False

    def entered(self, phase: Phase) -> None:
        if phase is Phase.CHOOSING:
            self.sounds.play("turn")
        super().entered(phase)

    @property
    def title(self) -> str:
        if self.table.announcement or self.dialog or self.match.turns:
            return window_title(say("Rush"))
        return window_title(to_move(self._name, self.table.start.piles))

    def _pause(self, way_out: Route | None = None) -> None:
        end = Button(
            say("End the run"), lambda: self.go(way_out or ToLobby(self.rush, self._run.id))
        )
        pause.pause(self, say("The clock has stopped. Your score so far is kept."), [end])

    def ask_to_close(self) -> None:
        self._pause(Quit())

    def interrupt(self) -> None:
        if not self.dialog:
            self._pause()
            self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_waiting():
            self.rush.tick(max(0, seconds - self._grace))
            self._grace = max(0, self._grace - seconds)

    def animate(self, seconds: float) -> bool:
        before = self._shown_seconds
        self._shown_seconds = ceil(self.rush.seconds_left)
        if before > self._shown_seconds and self._shown_seconds <= _TICKING_FROM:
            self.sounds.play("tick")
        is_cheering, self._cheered = self._cheered < _CHEER_SECONDS, self._cheered + seconds
        return super().animate(seconds) or is_cheering or before != self._shown_seconds

    def _display(self) -> Display:
        """A right move is made on the board. A wrong one is not, and gets a cross."""
        if not (miss := self._miss):
            return Display(self.match.position, taken_in(self.match))
        cues = Cues(verdict=self.table.picker.verdict_on(miss.before, miss.after, False))
        if self.settings.classroom:
            return Display(miss.before, cues=cues)
        has_picture = self.table.board.is_places or arrangement(miss.before)
        picture = Picture.FULL if has_picture else Picture.NONE
        return Display(
            miss.before, picture=picture, cues=cues._replace(gold=miss.better or NO_MOVE)
        )

    def arrange(self) -> None:
        room, (width, height), is_safe = room_in(self.frame), SIZE, self.rush.combo > 0
        if self.frame.is_tall:
            self._dashboard.rect, _ = cut_left(room.side.move_to(height=room.side.h - 8), width)
        else:
            self._dashboard.rect, below = cut_top(room.side, height, gap=8)
            room = room._replace(figure=below.union(below.move(0, 72)).inflate(-0.3 * below.w, 0))
        verdict = Caption.verdict(say("Safe!") if is_safe else say("A trap!"), is_safe)
        if self._miss and not self.settings.classroom:
            verdict = Caption.verdict(say("A trap! Gold was the safe move."), False)
        self.table.show(room, self._display())
        header = Header(Caption(say("Find a safe move!"), theme.CYAN))
        notice = Caption(self._rule_notice, PRIZE_COLOURS[self.table.start.last_wins])
        self.table.label(header, verdict if self.match.turns else notice if notice.words else None)
        self.offer(right=None)

    def draw(self, canvas: Canvas) -> None:
        # A pause is no time to study the board.
        if not self.dialog:
            super().draw(canvas)
            self._dashboard.draw(canvas)
            if self._rule_notice:
                colour = PRIZE_COLOURS[self.table.start.last_wins]
                canvas.box(self.table.room.table, None, colour, radius=28, line=6)

    def draw_moving(self, canvas: Canvas) -> None:
        if not self.dialog:
            super().draw_moving(canvas)
            if self._cheered < _CHEER_SECONDS and (earned := self._dashboard.earned):
                progress = 0.5 if self.settings.reduced_motion else self._cheered / _CHEER_SECONDS
                draw_cheer(canvas, self.table.room, earned[0], self.rush.combo, progress)
            self._dashboard.draw_clock(canvas)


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


@opens(ToLobby)
class Lobby(Scene):
    """Starts a run. After one, it shows the score, and leads to the misses."""

    here, offers_players = ToLobby(), True

    def __init__(self, context: Context, route: ToLobby) -> None:
        super().__init__(context)
        self._rush, self._run_id = route.rush, route.run_id
        self._table = self.store.arcade.top_ten()
        self._place = next((n for n, run in enumerate(self._table, 1) if run.id == self._run_id), 0)
        if self._rush:
            self.sounds.play("win" if self._place else "loss")
        has_misses = self._rush and self._rush.misses and not self.settings.classroom
        self._misses = Button(say("See my misses"), self._look_back, pygame.K_l, "look")
        self._names = self.store.players.labels()
        self._start = self.default = MainButton(
            say("Play again") if self._rush else say("Start"),
            lambda: self.go(ToRush()),
            icon="play",
        )
        self._back = self.back_to(ToArcade())
        self._extras = [self._misses] if has_misses else []
        self.widgets = [self._start, self._back, *self._extras]

    @property
    def spoken(self) -> list[str]:
        return [line for _, *lines in _HOW_IT_WORKS for line in lines]

    def _look_back(self) -> None:
        if self._rush:
            self.go(ToReview(self._rush, back=ToLobby(self._rush, self._run_id)))

    def arrange(self) -> None:
        page, result = self.frame.page, _RESULT_HEIGHT if self._rush else 0
        if self.frame.is_tall:
            heights = result, 400, 520
            whole = self.pane.holding(page, sum(heights) + 2 * GAP - GAP * (not result))
            parts = stacked(whole.move(0, -GAP * (not result)), *heights)
            self._result, self._guide, self._top_ten = parts
        else:
            left, self._top_ten = cut_right(self.pane.holding(page, 520), _TABLE_WIDTH)
            self._result, self._guide = cut_top(left, result, GAP * bool(result))
        self.place_bar([self._back, *self._extras], [self._start])

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, say("Rush"))
        with self.pane.clipping(canvas):
            guide = self._guide
            if self._rush:
                self._draw_result(canvas, self._rush, self._result)
            if not self.frame.is_tight:
                guide, figure = cut_right(guide, _FIGURE_WIDTH, gap=0)
                mood = "won" if self._place else "hello"
                canvas.figure(CHARACTERS["adept"], mood, figure.midbottom, 270)
            _draw_how_it_works(canvas, guide)
            self._draw_table(canvas, self._top_ten)
        super().draw(canvas)

    def _draw_result(self, canvas: Canvas, rush: Rush, rect: FRect) -> None:
        canvas.glass(rect, theme.EDGE, radius=20)
        score, rest = cut_left(rect.inflate(-32, -16), 0.34 * rect.w)
        canvas.text(figure(rush.score), score.center, theme.HERO, theme.CYAN, CENTRE, score.w)
        why = say("Time is up.") if rush.is_over else say("The run is over.")
        place = [say("You are number {place}!", place=self._place)] if self._place else []
        news = spaced([why if rush.lives else say("Out of hearts."), *place])
        solved = say_counted(
            rush.solved,
            "{count} board solved",
            "{count} boards solved, {best} in a row at best",
            best=rush.best_combo,
        )
        upper, lower = grid(rest, 2, 1, gap=0)
        canvas.fit(news, upper, theme.LEAD, align=LEFT)
        canvas.fit(solved, lower, theme.LABEL, theme.QUIET, LEFT)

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
                    shown_name(self._names[run.player]),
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
        canvas.text(heading, (rect.left + 140, y - 18), theme.TITLE, room=rect.w - 156)
        canvas.paragraph(
            words, FRect(rect.left + 140, y + 7.7, rect.w - 156, 0), theme.LABEL, theme.QUIET
        )
