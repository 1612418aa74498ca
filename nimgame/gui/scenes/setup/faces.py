"""The row of opponents to choose from."""

from pygame import FRect

from nimgame.arcade.characters import CHARACTERS, PEOPLE, PLAIN_ROBOT
from nimgame.gui import theme
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.widgets.choice import Choice
from nimgame.players import Player

Opponent = tuple[Player, str]
"""A kind of player and, for a robot of the ladder, its name."""


class Faces(Choice[Opponent]):
    """A face for each. The chosen one cheers."""

    line_height = 112

    @property
    def _cell_width(self) -> float:
        return 87

    def _draw_cell(self, canvas: Canvas, cell: FRect, value: Opponent, pointed_at: bool) -> None:
        (player, robot), is_chosen = value, value == self.value.get()
        character = (
            PEOPLE[1] if player.is_human else CHARACTERS.get(robot or player.name, PLAIN_ROBOT)
        )
        if is_chosen:
            canvas.glow(cell, theme.CYAN, 16)
            canvas.box(cell, theme.CHOSEN, theme.CYAN, 16, line=3)
        else:
            canvas.glass(cell, theme.QUIET if pointed_at else theme.EDGE, radius=16)
        size = min(cell.h - 40, cell.w - 8)
        canvas.face(
            character, "won" if is_chosen else "calm", (cell.centerx, cell.centery - 16), size
        )
        canvas.text(
            self.labels[value],
            (cell.centerx, cell.bottom - 20),
            theme.STRONG,
            theme.TEXT,
            CENTRE,
            cell.w - 4,
        )
