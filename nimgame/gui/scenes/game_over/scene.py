"""The GameOver scene."""

import pygame
from pygame import FRect

from nimgame.arcade.characters import CHARACTERS
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.centrepiece import Opening
from nimgame.gui.context import Context
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, paragraph_height
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.game_over.rain import Rain
from nimgame.gui.scenes.routes import ToGameOver, ToIntro, ToPlay, ToReview, ToSetup
from nimgame.gui.story import lone_person, name_of, short_name, status, story_of, window_title
from nimgame.gui.table.cast import cast_of, draw_bubble
from nimgame.gui.table.chatter import Chatter
from nimgame.gui.table.signs import PRIZE_COLOURS, PRIZES
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.players import RANDOM

_HEADLINE = theme.Type("Black", 92)


class GameOver(Scene):
    """Celebrates or consoles, says how it ended, and gives the score. A win rains marbles."""

    def __init__(self, context: Context, route: ToGameOver) -> None:
        super().__init__(context)
        self.match = match = route.match
        self.winner = winner = int(match.winner == 1)
        self._is_a_loss = lone_person(match) == 1 - winner
        if route.is_news:
            self.speaker.play("loss" if self._is_a_loss else "win")
        self._rain = None if self._is_a_loss else Rain()
        seconds = Rain.duration if self._rain and route.is_news else 0.0
        self.opening = self.centrepiece = Opening(seconds, self.settings)
        self._characters = cast_of(match).characters
        self._speaker_seat = winner if winner in self._characters else 1 - winner
        character = self._characters[self._speaker_seat]
        self.scenery = character.scenery
        lines = character.on_winning if self._speaker_seat == winner else character.on_losing
        self.speech = Chatter(context.heard).one_of(lines)
        self.look_back = Button(
            say("Look back"),
            lambda: self.go(ToReview(match, route._replace(is_news=False))),
            pygame.K_l,
        )
        self._main, self._bar = self.buttons()
        self.default = self._main
        self.widgets = [self._main, *self._bar]

    def buttons(self) -> tuple[MainButton, list[Button]]:
        """The main button, and the others."""
        match = self.match
        # Undo goes where Play had it, for a click that comes late.
        bar: list[Button] = [Button(say("Undo"), self._undo, pygame.K_u)] if match.can_undo else []
        return MainButton(say("Play again"), self._play_again), [
            *bar,
            Button(say("Menu"), lambda: self.go(ToIntro(match.setup)), pygame.K_ESCAPE),
            Button(say("Change game"), lambda: self.go(ToSetup(match.setup, match))),
            self.look_back,
        ]

    def lines(self) -> list[str]:
        """Who ended the game, and what each mystery turned out to be."""
        match = self.match
        guessing, smart = say("{name} was just guessing!"), say("{name} was playing smart!")
        return [
            story_of(match),
            *(
                say(guessing if it is RANDOM else smart, name=short_name(name_of(match, seat)))
                for seat in (0, 1)
                if (it := match.revealed_mode(seat))
            ),
        ]

    def mood(self, seat: int) -> str:
        """How a figure takes the result."""
        return "won" if seat == self.winner else "lost"

    @property
    def title(self) -> str:
        return window_title(status(self.match))

    def _play_again(self) -> None:
        self.match.next_game()
        self.go(ToPlay(self.match))

    def _undo(self) -> None:
        self.match.undo()
        self.go(ToPlay(self.match))

    def arrange(self) -> None:
        self.place_bar(self._bar, [self._main])
        # In a tall window, the words stay near those who stand on the ground.
        self.top = max(self.bounds.top, (self.bounds.top + 2 * (self.bounds.bottom - 720)) / 3)

    def draw(self, canvas: Canvas) -> None:
        match, x, ground = self.match, self.bounds.centerx, self.frame.page.bottom - 4
        headline = say("{name} wins!", name=name_of(match, self.winner))
        if lone_person(match) is not None:
            headline = say("Good try!") if self._is_a_loss else say("You win!")
        for drop, colour in (5, theme.NIGHT), (0, theme.SEAT_COLOURS[self.winner]):
            canvas.text(headline, (x, self.top + 78 + drop), _HEADLINE, colour, CENTRE, 1100)
        self.draw_standing(canvas, self.top + 186)
        height, last = 330 if len(self._characters) == 1 else 290, match.turns[-1].seat
        seats = sorted(self._characters, key=lambda seat: seat == self._speaker_seat)
        for index, seat in enumerate(seats):
            feet = x - 170 - 200 * (len(seats) - 1 - index), ground
            canvas.figure(self._characters[seat], self.mood(seat), feet, height)
            if mode := match.revealed_mode(seat):
                canvas.face(
                    CHARACTERS[mode.name],
                    "calm",
                    (feet[0] - 0.36 * height, ground - height + 20),
                    110,
                )
        room = FRect(x - 20, 0, 400, ground - height + 100)
        draw_bubble(canvas, self.speech, room, (x - 56, room.bottom + 26))
        lines, wins = self.lines(), match.setup.last_wins
        most = (ground - room.bottom - 80) / len(lines)
        heights = [max(32, min(most, paragraph_height(it, theme.LEAD, 470))) for it in lines]
        panel = FRect(x - 20, room.bottom + 44, 540, 52 + sum(heights))
        canvas.glass(panel, PRIZE_COLOURS[wins])
        canvas.prop(PRIZES[wins], (panel.left + 50, panel.centery), 100)
        place = FRect(panel.left + 100, panel.top + 26, panel.w - 120, 0)
        for index, (line, tall) in enumerate(zip(lines, heights, strict=True)):
            place = place.move_to(top=place.bottom, height=tall)
            colour = theme.TEXT if index else theme.SEAT_COLOURS[last]
            canvas.fit(line, place, theme.LEAD, colour, LEFT)
        super().draw(canvas)

    def draw_standing(self, canvas: Canvas, y: float) -> None:
        """The series score."""
        match, x = self.match, self.bounds.centerx
        if match.deal.borrowed_moves:
            return
        names = [
            say("You") if seat == lone_person(match) else short_name(name_of(match, seat))
            for seat in (0, 1)
        ]
        room = min(260, max(canvas.width(it, theme.LEAD) for it in names))
        canvas.glass(FRect(0, 0, 2 * room + 230, 68).move_to(center=(x, y)), theme.EDGE, radius=34)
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
            ground = self.bounds.move_to(top=self.frame.page.bottom - 4)
            self._rain.draw(
                canvas, ground, self.opening.elapsed if self.opening.duration else Rain.duration
            )
