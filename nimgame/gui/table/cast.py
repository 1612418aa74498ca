"""Those who stand at the table: one opponent, or both players."""

from collections.abc import Mapping
from math import pi, sin

from pygame import FRect

from nimgame.arcade.characters import CHARACTERS, PEOPLE, PLAIN_ROBOT, Character
from nimgame.gui import theme
from nimgame.gui.easing import Point, arrive, share
from nimgame.gui.frame import around
from nimgame.gui.paint.canvas import CENTRE, Canvas, paragraph_height
from nimgame.gui.story import lone_person, name_of, short_name
from nimgame.match.match import Match

_HOP, _ENTRANCE = 0.32, 0.9
_PLATE = 40


def character_of(match: Match, seat: int) -> Character:
    """Who sits there. A strategy with no drawing of its own gets the plain robot."""
    setup = match.setup
    if match.is_human(seat):
        return PEOPLE[seat]
    # The robot is player 2, unless a retry has given its seat to the person.
    is_the_robot = setup.robot and (seat or match.is_human(1))
    return CHARACTERS.get(setup.robot if is_the_robot else setup.players[seat].name, PLAIN_ROBOT)


def cast_of(match: Match) -> "Cast":
    """The figures to draw: both players, or only the computer if one person is playing."""
    seats = [seat for seat in (0, 1) if seat != lone_person(match)]
    names = {seat: short_name(name_of(match, seat)) for seat in seats if len(seats) == 2}
    return Cast({seat: character_of(match, seat) for seat in seats}, names)


def draw_bubble(canvas: Canvas, words: str, room: FRect, mouth: Point) -> None:
    """A speech bubble at the bottom of the room, which points at the speaker."""
    is_brief = paragraph_height(words, theme.LEAD, room.w - 28) < 100
    style = theme.LEAD if is_brief else theme.STRONG
    box = FRect(0, 0, room.w, paragraph_height(words, style, room.w - 28) + 24)
    box.midbottom = room.midbottom
    x, y = around(mouth, 60, 50).clamp(box).center
    is_below = mouth[1] > box.bottom
    base = [(x - 24, y), (x + 24, y)] if is_below else [(x, y - 22), (x, y + 22)]
    canvas.polygon([*base, mouth], theme.TEXT)
    canvas.box(box, theme.TEXT, radius=24)
    canvas.paragraph(words, box.inflate(-28, -24), style, theme.NIGHT, CENTRE)


class Cast:
    """Figures by seat, each in a mood. One at a time speaks, and one may be in the spotlight."""

    def __init__(self, characters: Mapping[int, Character], names: Mapping[int, str] = {}) -> None:
        self.characters, self._names = characters, names
        self.moods = dict.fromkeys(characters, "calm")
        self.speech: tuple[int, str] = (0, "")
        self.spotlight: int | None = None
        self.rect, self.has_room_to_speak = FRect(), True
        self._hopper: int | None = None
        self._elapsed = self._duration = 0.0

    @property
    def colour(self) -> theme.Colour:
        """The opponent's."""
        return self.characters[1].colour if 1 in self.characters else theme.VIOLET

    def react(self, seat: int, mood: str, words: str | None = None) -> None:
        """Have a figure change its mood and, with a hop, say something. Empty words are silence."""
        if seat in self.characters:
            self.moods[seat] = mood
            if words is not None:
                self.speech = seat, words
            if words and not self.is_moving:
                self._hopper, self._elapsed, self._duration = seat, 0.0, _HOP

    def enter(self) -> None:
        """Have the figures bound in from the side."""
        self._hopper, self._elapsed, self._duration = None, 0.0, _ENTRANCE

    @property
    def is_moving(self) -> bool:
        """Whether the figures belong to what moves just now, and not to what is still."""
        return self._elapsed < self._duration

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything moved."""
        was_moving, self._elapsed = self.is_moving, self._elapsed + seconds
        return was_moving

    @property
    def _is_a_strip(self) -> bool:
        """Whether the figures stand at the ends of a low space, with the bubble beside them."""
        return self.has_room_to_speak and self.rect.w > 1.5 * self.rect.h

    @property
    def _height(self) -> float:
        if self._is_a_strip:
            return self.rect.h - _PLATE * bool(self._names)
        width = self.rect.w * (1.2 if len(self.characters) == 1 else 0.84)
        return min(width, self.rect.h - 160 * self.has_room_to_speak, 560)

    def feet(self, seat: int) -> Point:
        """Where a figure stands."""
        shift = (seat - 0.5) * min(self.rect.w / 2, 0.7 * self._height) * (len(self.characters) - 1)
        if self._is_a_strip:
            side = 1 if seat == max(self.characters) else -1
            shift = side * (self.rect.w / 2 - max(0.36 * self._height, 72))
        return self.rect.centerx + shift, self.rect.bottom - _PLATE * bool(self._names)

    def hand(self, seat: int) -> Point:
        """Where a figure's marbles fly to."""
        x, y = self.feet(seat)
        return x - 0.3 * self._height, y - 0.38 * self._height

    def draw(self, canvas: Canvas) -> None:
        """Draw the names and the bubble, and the figures if they are still."""
        for seat, name in self._names.items():
            (x, y), colour = self.feet(seat), theme.SEAT_COLOURS[seat]
            plate = around(
                (x, y + _PLATE / 2), min(self.feet(1)[0] - self.feet(0)[0] - 4, 150), _PLATE
            )
            is_lit = seat == self.spotlight
            if is_lit:
                canvas.halo((x, y - self._height / 2), self._height * 0.6, colour, 0.75)
            canvas.box(plate, colour if is_lit else theme.NIGHT, colour, radius=20, line=2)
            canvas.text(
                name,
                plate.center,
                theme.STRONG,
                theme.NIGHT if is_lit else colour,
                CENTRE,
                plate.w - 12,
            )
        if not self.is_moving:
            self._draw_figures(canvas)
        seat, words = self.speech
        if words and not (self.is_moving and self._hopper is None):
            x, top = self.feet(seat)[0], self.feet(seat)[1] - self._height
            room = FRect(0, 0, min(self.rect.w, 380), top - 18).move_to(centerx=self.rect.centerx)
            mouth = x - 8, top + 8
            if self._is_a_strip:
                figure = self.rect.right - self.feet(max(self.characters))[0] + 0.4 * self._height
                left = self.rect.left + figure * (len(self.characters) - 1)
                room = FRect(left, 0, self.rect.right - figure - left, self.feet(seat)[1] - 6)
                room.height -= 24 * (len(words) < 50)
                mouth = room.right + 20 if x > room.right else room.left - 20, room.bottom - 50
            draw_bubble(canvas, words, room, mouth)

    def draw_moving(self, canvas: Canvas) -> None:
        """Draw the figures if they are moving."""
        if self.is_moving:
            self._draw_figures(canvas)

    def _draw_figures(self, canvas: Canvas) -> None:
        progress = share(self._elapsed, 0, self._duration)
        for seat, character in self.characters.items():
            x, y = self.feet(seat)
            if self._hopper is None:
                x += (1 - arrive(progress)) * (self.rect.w + 100)
                y -= 60 * abs(sin(3 * pi * progress)) * (1 - progress)
            elif seat == self._hopper:
                y -= 16 * sin(pi * progress)
            canvas.figure(character, self.moods[seat], (x, y), self._height)
