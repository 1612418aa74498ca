"""The two figures at the table, and what the opponent says."""

import random
from collections.abc import Mapping, Sequence
from math import pi, sin

from pygame import FRect

from nimgame.arcade.characters import CHARACTERS, PEOPLE, PLAIN_ROBOT, Character
from nimgame.engine.wording import say
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, Canvas, paragraph_height
from nimgame.gui.paint.geometry import Point, around, arrive, share
from nimgame.gui.state.context import Context
from nimgame.gui.state.story import lone_person, name_of
from nimgame.match.match import Match

_HOP, _ENTRANCE = 0.32, 0.9
_PLATE = 40


def character_of(match: Match, seat: int) -> Character:
    """The character for a seat. A strategy without a drawing gets the plain robot."""
    setup = match.setup
    if match.is_human(seat):
        return PEOPLE[0 if seat == lone_person(match) else seat]
    # The robot is player 2, unless a retry has given its seat to the person.
    is_the_robot = setup.robot and (seat or match.is_human(1))
    return CHARACTERS.get(setup.robot if is_the_robot else setup.players[seat].name, PLAIN_ROBOT)


def cast_of(match: Match, context: Context) -> "Cast":
    """The figures for a match. The one person, or else player 1, is on the near side."""
    near = lone_person(match) or 0
    characters = {seat: character_of(match, seat) for seat in (0, 1)}
    look, friend = context.look_of(match.setup.ids[near] or context.player), match.setup.ids[1]
    if match.setup.has_two_people and friend and context.look_of(friend).figure != look.figure:
        characters[1] = context.look_of(friend)
    if match.is_human(near):
        characters[near] = look_against(look, characters[1 - near])
    named = [near] if lone_person(match) is not None else [0, 1]
    return Cast(characters, {seat: name_of(match, seat) for seat in named}, near, look.marbles)


def look_against(look: Character, rival: Character) -> Character:
    """The look, unless the rival has that very face."""
    return PEOPLE[0] if look is rival else look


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
    """The two figures at the table, by seat, each in a mood. Only the far one speaks."""

    def __init__(
        self,
        characters: Mapping[int, Character],
        names: Mapping[int, str] = {},
        near: int = 0,
        hue: int | None = None,
    ) -> None:
        """`hue` is the colour of the marbles, if not that of whoever is playing."""
        self.hue, self.has_room_to_speak = hue, True
        self.characters, self._names, self.near, self.far = characters, names, near, 1 - near
        self.moods = dict.fromkeys(characters, "calm")
        self.speech = ""
        self._spotlight: int | None = None
        self.rect, self.near_rect = FRect(), FRect()
        self._is_entering, self._elapsed, self._duration = False, 0.0, 0.0

    @property
    def colour(self) -> theme.Colour:
        """The opponent's."""
        return self.characters[self.far].colour if self.far in self.characters else theme.VIOLET

    def react(self, seat: int, mood: str, words: str | None = None) -> None:
        """Set a figure's mood.

        With `words`, the opponent hops and says them; empty words clear them.
        """
        if seat in self.characters:
            self.moods[seat] = mood
        if seat == self.far and words is not None:
            self.speech = words
            if words and not self.is_moving:
                self._is_entering, self._elapsed, self._duration = False, 0.0, _HOP

    def place(self, far: FRect, near: FRect, has_room_to_speak: bool) -> None:
        """Set the room that each figure has."""
        self.rect, self.near_rect, self.has_room_to_speak = far, near, has_room_to_speak

    def light(self, seat: int) -> None:
        """Show that it is this seat's turn."""
        self._spotlight = seat

    def hush(self, words: str = "") -> None:
        """Empty the opponent's bubble, or put these words in it without a hop."""
        self.speech = words

    def enter(self) -> None:
        """Start the opponent's entrance."""
        self._is_entering, self._elapsed, self._duration = True, 0.0, _ENTRANCE

    @property
    def is_moving(self) -> bool:
        """Whether the opponent is animating, and so is drawn by `draw_moving`."""
        return self._elapsed < self._duration

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything moved."""
        was_moving, self._elapsed = self.is_moving, self._elapsed + seconds
        return was_moving

    @property
    def _is_a_strip(self) -> bool:
        """Whether the opponent stands at the end of a low space, with its bubble beside it."""
        return self.has_room_to_speak and self.rect.w > 1.5 * self.rect.h

    def figure(self, seat: int) -> FRect:
        """The box that a seat's figure fills."""
        rect = self.near_rect if seat == self.near else self.rect
        plate = _PLATE * (seat in self._names)
        if not rect.w or (seat == self.near and rect.h < 100):
            return rect
        height = min(rect.w * (1.55 if seat == self.near else 1.3), rect.h - plate, 560)
        if seat == self.far and self.has_room_to_speak and not self._is_a_strip:
            height = min(height, rect.h - plate - 160)
        box = FRect(0, 0, 0.75 * height, height).move_to(midbottom=rect.move(0, -plate).midbottom)
        return box.move_to(right=rect.right) if seat == self.far and self._is_a_strip else box

    def hand(self, seat: int) -> Point:
        """Where a seat's marbles fly to, and the prize."""
        box = self.figure(seat)
        return box.move(30, -30).center if box.h < 100 else box.move(0, 0.2 * box.h).center

    def draw(self, canvas: Canvas) -> None:
        """Draw the names, the bubble and the figures, but for an opponent that is moving."""
        for seat, character in self.characters.items():
            box = self.figure(seat)
            if seat == self.far and not box.w:
                continue
            colour = theme.SEAT_COLOURS[seat]
            is_lit = seat == self._spotlight
            if is_lit:
                canvas.halo(box.center, 0.7 * box.h, colour, 0.75)
            if seat == self.near and box.h < 100:
                canvas.portrait(character, self.moods[seat], box.center, box.h, colour)
                continue
            if seat == self.near or not self.is_moving:
                canvas.figure(character, self.moods[seat], box.midbottom, box.h)
            if seat in self._names:
                plate = around(box.move(0, _PLATE / 2).midbottom, 148, _PLATE)
                plate.clamp_ip(self.rect.union(self.near_rect).inflate(8, 0))
                canvas.box(plate, colour if is_lit else theme.NIGHT, colour, radius=20, line=2)
                ink = theme.NIGHT if is_lit else colour
                canvas.text(
                    self._names[seat], plate.center, theme.STRONG, ink, CENTRE, plate.w - 12
                )
        if self.speech and self.rect.w and not (self.is_moving and self._is_entering):
            box = self.figure(self.far)
            room = FRect(0, 0, min(self.rect.w, 380), box.top - 18).move_to(centerx=box.centerx)
            mouth = box.centerx - 8, box.top + 8
            if self._is_a_strip:
                bottom = self.rect.bottom - (30 if len(self.speech) < 50 else 6)
                room = FRect(self.rect.left, 0, box.left - 8 - self.rect.left, bottom)
                mouth = room.right + 20, room.bottom - 50
            draw_bubble(canvas, self.speech, room, mouth)

    def draw_prize(self, canvas: Canvas, seat: int, is_a_gem: bool) -> None:
        """Draw the gem, or the burst bomb, with whoever took it."""
        size = min(130, 1.4 * self.figure(seat).h)
        canvas.prop("gem" if is_a_gem else "boom", self.hand(seat), size)

    def draw_moving(self, canvas: Canvas) -> None:
        """Draw the opponent if it is moving."""
        if self.is_moving and self.rect.w and self.far in self.characters:
            box = self.figure(self.far)
            progress = share(self._elapsed, 0, self._duration)
            x, y = box.midbottom
            if self._is_entering:
                x += (1 - arrive(progress)) * (self.rect.w + 100)
                y -= 60 * abs(sin(3 * pi * progress)) * (1 - progress)
            else:
                y -= 16 * sin(pi * progress)
            canvas.figure(self.characters[self.far], self.moods[self.far], (x, y), box.h)


_ON_A_LARGE_TAKE = (
    say("Whoa, so many!"),
    say("Leave some for me!"),
    say("That was bold."),
    say("Hungry, are we?"),
)
_ON_A_SMALL_TAKE = say("Slow and careful."), say("Just a nibble, then.")
_NEAR_THE_END = say("Nearly there…"), say("Only a few left!")
_ON_MOVING = (
    say("There. Your go!"),
    say("Over to you."),
    say("Hmm… these!"),
    say("What will you do now?"),
    say("I like these."),
)
_ON_UNDO = say("Go on, then. Try another."), say("I saw nothing."), say("Back they go!")
ON_THE_RIGHT_START = (
    say("Yes! There is a safe move, so you start."),
    say("Yes! Whoever started that one had no safe move."),
)


class Chatter:
    """Picks the opponent's lines, so that none repeats in a game or before the others are used."""

    def __init__(self, heard: list[str]) -> None:
        self._heard, self._in_this_game = heard, set[str]()

    def one_of(self, lines: Sequence[str]) -> str:
        """The least recently heard of these lines, or nothing if this game has had them all."""
        unsaid = [line for line in lines if line not in self._in_this_game]
        new = [other for other in unsaid if other not in self._heard]
        line = random.choice(new) if new else min(unsaid, key=self._heard.index, default="")
        self._heard[:] = [*(other for other in self._heard if other != line), line]
        self._in_this_game.add(line)
        return line

    def on_its_own_move(self, character: Character) -> str:
        """A remark on the opponent's own move, about every second time."""
        return self.one_of(character.manner + _ON_MOVING) if random.random() < 0.6 else ""

    def on_a_take(self, taken: int, before: int) -> tuple[str, str]:
        """A mood and a remark for the other player's take."""
        if before - taken <= 3:
            return "surprised", self.one_of(_NEAR_THE_END)
        if taken > 2 and 3 * taken > before:
            return "surprised", self.one_of(_ON_A_LARGE_TAKE)
        return "calm", self.one_of(_ON_A_SMALL_TAKE) if taken == 1 and before > 9 else ""

    def on_undo(self) -> str:
        """A remark as marbles come back."""
        return self.one_of(_ON_UNDO)
