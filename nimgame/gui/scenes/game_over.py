"""GameOver: a game's result, the score, and what to do next."""

import random
from collections.abc import Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from nimgame.arcade.characters import CHARACTERS
from nimgame.coach.review import accuracy, judge
from nimgame.engine.wording import say, spaced
from nimgame.gui.board.view import Cues
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, paragraph_height
from nimgame.gui.paint.geometry import FINGER, around, bounce, columns, share, stacked
from nimgame.gui.scenes.base import Opening, Scene, opens
from nimgame.gui.scenes.table_scene import TableScene
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import (
    Exit,
    ToGameOver,
    ToHandIn,
    ToIntro,
    ToPlay,
    ToReview,
    ToSetup,
    ToToday,
    changing,
)
from nimgame.gui.state.story import lone_person, name_of, status, story_of, window_title
from nimgame.gui.table.cast import Chatter, cast_of, draw_bubble
from nimgame.gui.table.coaching import path_of
from nimgame.gui.table.signs import PRIZE_COLOURS, PRIZES, Caption, Header, Score, room_in
from nimgame.gui.table.table import Display
from nimgame.gui.table.turns import can_take_back, take_back
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.presets import harder_than
from nimgame.match.setup import BOARDS
from nimgame.players import RANDOM

_SIZE, _ROWS = 36, 5
_STREAK = 3


class Rain:
    """The marbles that rain on a win, and settle in two heaps."""

    duration = 2.6

    def __init__(self) -> None:
        self._drops = []
        for row in range(_ROWS):
            places = [(side, column) for side in (-1, 1) for column in range(_ROWS - row)]
            # Effects have dice of their own, and never draw from the match's generator.
            random.shuffle(places)
            for side, column in places:
                across, up = (column + (row + 1) / 2) * _SIZE, (0.5 + 0.866 * row) * _SIZE
                self._drops.append((side, across, up, random.randrange(5)))

    def draw(self, canvas: Canvas, ground: FRect, elapsed: float, scale: float) -> None:
        """Draw the drops, which land on the two ends of the rectangle's top."""
        for index, (side, across, up, colour) in enumerate(self._drops):
            if progress := share(elapsed, 1.7 * index / len(self._drops), 0.9):
                x = ground.centerx + side * (ground.width / 2 - 12 - across * scale)
                y = -_SIZE + (ground.top - up * scale + _SIZE) * bounce(progress)
                canvas.marble(colour, index, (x, y), _SIZE * scale)


@opens(ToGameOver)
class GameOver(Scene):
    """The result of a game: who won, how it ended, and the series' score."""

    def __init__(self, context: Context, route: ToGameOver) -> None:
        super().__init__(context)
        self.match = match = route.match
        self.winner = winner = int(match.winner == 1)
        self._is_a_loss = lone_person(match) == 1 - winner
        if route.is_news:
            self.sounds.play("loss" if self._is_a_loss else "win")
        self.headline = say("{name} wins!", name=name_of(match, winner))
        if lone_person(match) is not None:
            self.headline = say("Good try!") if self._is_a_loss else say("You win!")
        self._rain = None if self._is_a_loss else Rain()
        seconds = Rain.duration if self._rain and route.is_news else 0.0
        self.opening = Opening(seconds, self.settings)
        self.cast = cast_of(match, context)
        character = self.cast.characters[self.cast.far]
        self.scenery = character.scenery
        lines = character.on_winning if self.cast.far == winner else character.on_losing
        self.speech = Chatter(context.heard).one_of(lines)
        self.look_back = Button(
            say("Look back"),
            lambda: self.go(ToReview(match, replace(route, is_news=False))),
            pygame.K_l,
            "look",
        )
        self._news, self._offers = self._offer()
        self._lines = self.lines()
        self._main, self._bar = self.buttons()
        self.default = self._main
        self.widgets = [self._main, *self._offers, *self._bar]

    def _offer(self) -> tuple[list[str], list[Button]]:
        """A line and a button: the other side after a hopeless loss, a harder game, or Today."""
        match, loser = self.match, 1 - self.winner
        if match.setup.stage or match.deal.borrowed_moves:
            return [], []
        _, chances = accuracy(judge(match.deal.start, match.moves), loser ^ match.deal.first)
        if self._is_a_loss and not (chances or self.settings.classroom):
            line, button = say("You never had a safe move."), Button(say("Swap sides"), self._swap)
            button.icon = "repeat"
        elif match.streak >= _STREAK and not self.visit.assignment and harder_than(match.setup):
            line = say("{wins} wins in a row!", wins=match.streak)
            button = Button(say("Harder game"), self._go_harder, icon="chart")
        elif self._is_ready_for_today():
            line = say("Today has three new rules to crack.")
            button = Button(say("Today"), lambda: self.go(ToToday()), icon="calendar")
        else:
            return [], []
        button.lit = True
        return [line], [button]

    def _is_ready_for_today(self) -> bool:
        """Whether someone has beaten a computer twice running, and has yet to win today's."""
        context, match = self.context, self.match
        is_free = lone_person(match) == 0 and context.player and not self.visit.is_for_pupils
        return bool(is_free and match.streak == 2) and context.is_today_waiting

    def _swap(self) -> None:
        self.match.swap_sides()
        self.go(ToPlay(self.match))

    def _go_harder(self) -> None:
        if setup := harder_than(self.match.setup):
            self.go(ToSetup(setup, is_one_game=True))

    def buttons(self) -> tuple[MainButton, list[Button]]:
        """The main button, and the others."""
        match, change = self.match, changing(self.match)
        if self.visit.assignment and isinstance(change.route, ToSetup):
            change = Exit(say("Hand in"), ToHandIn(ToGameOver(match, is_news=False)))
        # Undo goes where Play had it, for a click that comes late.
        bar: list[Button] = (
            [Button(say("Undo"), self._undo, pygame.K_u, "undo")] if can_take_back(match) else []
        )
        return MainButton(say("Play again"), self._play_again, icon="again"), [
            *bar,
            Button(say("Menu"), lambda: self.go(ToIntro(match.setup)), pygame.K_ESCAPE, "home"),
            Button(change.label, lambda: self.go(change.route), icon=change.route.icon),
            self.look_back,
        ]

    def lines(self) -> list[str]:
        """Who ended the game, and what each mystery turned out to be."""
        match = self.match
        guessing = say("{name} was just guessing!")
        smart = say("{name} was playing smart!")
        return [
            story_of(match),
            *(
                say(guessing if player is RANDOM else smart, name=name_of(match, seat))
                for seat in (0, 1)
                if (player := match.revealed_mode(seat))
            ),
            *self._news,
        ]

    def mood(self, seat: int) -> str:
        """The mood of a seat's figure."""
        return "won" if seat == self.winner else "lost" if self.match.setup.last_wins else "dizzy"

    @property
    def title(self) -> str:
        return window_title(status(self.match))

    @property
    def spoken(self) -> Sequence[str]:
        return self.headline, *self._lines, self.speech

    @property
    def manner(self) -> tuple[float, float]:
        return self.cast.characters[self.cast.far].voice

    @property
    def speaker_place(self) -> FRect:
        return around(self._panel.move(-36, 0).midright, FINGER, FINGER)

    def _play_again(self) -> None:
        self.match.next_game()
        self.go(ToPlay(self.match))

    def _undo(self) -> None:
        take_back(self.match)
        self.go(ToPlay(self.match))

    def arrange(self) -> None:
        self.place_bar(self._bar, [*self._offers, self._main])
        frame, page = self.frame, self.frame.page
        self.unit = 0.7 if frame.is_tight else 1.0
        """The size of the headline and the stars."""
        # In a high window, the words stay near those who stand on the ground.
        self.top = max(frame.stage.top, self.bounds.bottom - (980 if frame.is_tall else 820))
        width = page.w if frame.is_tall else 540
        most = 84 if frame.is_tall else 130 / len(self._lines)
        self._words_width = width - 120 - 48 * bool(self.speaker_button)
        self._heights = [
            max(32, min(most, paragraph_height(line, theme.LEAD, 1.12 * self._words_width)))
            for line in self._lines
        ]
        self._panel = panel = FRect(0, 0, width, 36 + sum(self._heights))
        if frame.is_tall:
            panel.midbottom = page.midbottom
            self.stage = FRect(page.left, 0, page.w, panel.top - 4)
            self._height = min(320, self.stage.bottom - self.top - 330)
            self._bubble = FRect(page.right - 380, 0, 380, self.stage.bottom - self._height - 24)
            self._mouth = page.right - page.w / 4, self._bubble.bottom + 24
        else:
            panel.topleft = page.centerx - 60, page.bottom - (170 if frame.is_short else 190)
            self.stage = FRect(panel.left - 440, 0, 440, page.bottom - 4)
            self._height = min(330, self.stage.bottom - self.top - 250 * self.unit)
            self._bubble = FRect(panel.left + 10, 0, 400, panel.top - 14)
            self._mouth = self._bubble.move(-30, -24).bottomleft

    def draw(self, canvas: Canvas) -> None:
        match, x, unit = self.match, self.bounds.centerx, self.unit
        if self.frame.is_tall:
            # Here the scenery's bright parts would lie behind the words.
            canvas.glass(
                around((x, self.top + 102), self.frame.page.w, 184), theme.EDGE, opacity=200
            )
        room = min(1100, self.frame.page.w - 24 - 2 * self.frame.badge.w * (not self.frame.is_tall))
        for drop, colour in (5, theme.NIGHT), (0, theme.SEAT_COLOURS[self.winner]):
            at = (x, self.top + (78 + drop) * unit)
            style = theme.Type("Black", 92 * unit)
            canvas.text(self.headline, at, style, colour, CENTRE, room)
        self.draw_standing(canvas, self.top + 186 * unit)
        self._draw_figures(canvas)
        draw_bubble(canvas, self.speech, self._bubble, self._mouth)

        panel, wins = self._panel, match.setup.last_wins
        canvas.glass(panel, PRIZE_COLOURS[wins])
        canvas.prop(PRIZES[wins], (panel.left + 50, panel.centery), 90)
        words = FRect(panel.left + 100, panel.top + 18, self._words_width, panel.h - 36)
        places = stacked(words, *self._heights, gap=0)
        for index, (line, place) in enumerate(zip(self._lines, places, strict=True)):
            colour = theme.TEXT if index else theme.SEAT_COLOURS[match.turns[-1].seat]
            canvas.fit(line, place, theme.LEAD, colour, LEFT)
        super().draw(canvas)

    def _draw_figures(self, canvas: Canvas) -> None:
        """Draw the winner with the gem or a cup, and the loser beside them."""
        has_gem = self.match.setup.last_wins
        for seat, cell in zip((self.cast.near, self.cast.far), columns(self.stage, 2), strict=True):
            has_won = seat == self.winner
            height = self._height * (1 if has_won else 0.74)
            head = cell.centerx, cell.bottom - 0.72 * height
            if has_won:
                canvas.halo((head[0], cell.bottom - height / 2), 0.8 * height, theme.GOLD)
            elif not has_gem:
                canvas.prop("boom", head, 1.05 * height)
            canvas.figure(self.cast.characters[seat], self.mood(seat), cell.midbottom, height)
            if has_won:
                held = cell.centerx, cell.bottom - 0.24 * height
                canvas.prop("gem" if has_gem else "trophy", held, 0.5 * height)
            if mode := self.match.revealed_mode(seat):
                at = head[0] - 0.36 * height, cell.bottom - 0.94 * height
                canvas.face(CHARACTERS[mode.name], "calm", at, height / 3)

    def draw_standing(self, canvas: Canvas, y: float) -> None:
        """Draw the series' score."""
        match, x = self.match, self.bounds.centerx
        if match.deal.borrowed_moves:
            return
        names = [
            say("You") if seat == lone_person(match) else name_of(match, seat) for seat in (0, 1)
        ]
        room = min(
            260, self.frame.page.w / 2 - 104, max(canvas.width(name, theme.LEAD) for name in names)
        )
        canvas.glass(FRect(0, 0, 2 * room + 208, 68).move_to(center=(x, y)), theme.EDGE, radius=34)
        canvas.text("{} : {}".format(*match.score), (x, y), theme.COUNT, align=CENTRE, room=140)
        for seat, (side, align) in enumerate([(-1, RIGHT), (1, LEFT)]):
            canvas.text(
                names[seat],
                (x + side * 84, y),
                theme.LEAD,
                theme.SEAT_COLOURS[seat],
                align,
                room + 1,
            )

    def draw_moving(self, canvas: Canvas) -> None:
        if self._rain:
            ground = self.bounds.move_to(top=self.stage.bottom)
            self._rain.draw(
                canvas,
                ground,
                self.opening.elapsed if self.opening.duration else Rain.duration,
                0.7 * self.unit,
            )


@opens(ToGameOver, when=lambda route: BOARDS[route.match.setup.board].moves_a_piece)
class PathOver(GameOver, TableScene):
    """The result on a board with a piece, which stays in view with the path that it took."""

    def __init__(self, context: Context, route: ToGameOver) -> None:
        super().__init__(context, route)
        self.menu = self._bar.pop(-3)
        self.table.lay(self.match.deal.start, self.match.setup.board, self.cast)
        for seat in 0, 1:
            self.cast.react(seat, self.mood(seat), self.speech)

    @property
    def speaker_place(self) -> FRect:
        return super(GameOver, self).speaker_place

    def arrange(self) -> None:
        table, match = self.table, self.match
        table.show(
            room_in(self.frame), Display(match.position, cues=Cues(path=path_of(match.turns)))
        )
        headline = Caption(self.headline, theme.SEAT_COLOURS[self.winner])
        score = None if match.deal.borrowed_moves else Score.of(match.score, self.cast)
        table.label(Header(headline), Caption(spaced(self._lines)), score)
        self.offer(self._bar, [*self._offers, self._main])

    def draw(self, canvas: Canvas) -> None:
        TableScene.draw(self, canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        TableScene.draw_moving(self, canvas)
        self.cast.draw_prize(canvas, self.match.turns[-1].seat, self.match.setup.last_wins)
