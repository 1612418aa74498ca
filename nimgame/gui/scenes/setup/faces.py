"""Choices that are made by face: the opponent, and who starts."""

from collections.abc import Sequence

from pygame import FRect

from nimgame.arcade.characters import CHARACTERS, PEOPLE, PLAIN_ROBOT, Character
from nimgame.gui import theme
from nimgame.gui.frame import cut_left
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.widgets.choice import Cards, Choice
from nimgame.players import Player

_SEATS, _PROPS = ("p1", "p2"), {"coin": "coin", "winnable": "trophy"}
Opponent = tuple[Player, str]
"""A kind of player and, for a robot of the ladder, its name."""


def face_of(player: Player, robot: str, seat: int) -> Character:
    """Who would sit there."""
    return PEOPLE[seat] if player.is_human else CHARACTERS.get(robot or player.name, PLAIN_ROBOT)


class Starters(Choice[str]):
    """Who starts: each player's face, and a sign for each other way to decide."""

    faces: Sequence[Character] = PEOPLE

    @property
    def _cell_width(self) -> float:
        return super()._cell_width + 48

    def _draw_label(self, canvas: Canvas, cell: FRect, value: str) -> None:
        sign, rest = cut_left(cell, 54, gap=-6)
        if value in _SEATS:
            canvas.face(self.faces[_SEATS.index(value)], "calm", sign.center, 48)
        elif value in _PROPS:
            canvas.prop(_PROPS[value], sign.center, 38)
        else:
            canvas.icon("again", sign.center, 30, theme.CYAN)
        super()._draw_label(canvas, rest, value)


class Faces(Cards[Opponent]):
    """A face for each. The chosen one cheers."""

    line_height = 112

    @property
    def _cell_width(self) -> float:
        return 87

    def _draw_label(self, canvas: Canvas, cell: FRect, value: Opponent) -> None:
        mood = "won" if value == self.value.get() else "calm"
        size = min(cell.h - 40, cell.w - 8)
        canvas.face(face_of(*value, seat=1), mood, cell.move(0, -16).center, size)
        at = cell.move(0, -20).midbottom
        canvas.text(self.labels[value], at, theme.STRONG, theme.TEXT, CENTRE, cell.w - 4)
