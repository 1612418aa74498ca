"""The faces and marbles that a player has won, and can wear."""

from collections.abc import Collection, Sequence

from pygame import FRect

from nimgame.arcade.characters import CHARACTERS, Character
from nimgame.arcade.steps import World
from nimgame.gui import theme
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.widgets.base import Binding
from nimgame.gui.widgets.choice import Choice


class Wardrobe(Choice[str]):
    """The player's own face, and each robot's. Those that are not beaten are locked."""

    gap, line_height = 2, 200

    def __init__(
        self, own: Character, look: Binding[str], worlds: Sequence[World], beaten: Collection[World]
    ) -> None:
        self._own, self._won = own, ["", *(it.robot for it in beaten)]
        worn = Binding(
            lambda: look.get() if look.get() in self._won else "",
            lambda robot: robot in self._won and look.put(robot),
        )
        super().__init__(worn, dict.fromkeys(["", *(it.robot for it in worlds)], ""))

    def _neighbour(self, steps: int) -> str:
        return self._won[(self._won.index(self.value.get()) + steps) % len(self._won)]

    def _draw_cell(self, canvas: Canvas, cell: FRect, value: str, pointed_at: bool) -> None:
        if value not in self._won:
            canvas.icon("lock", cell.center, 28, theme.DISABLED)
            return
        character = CHARACTERS.get(value, self._own)
        is_worn = value == self.value.get()
        if is_worn or pointed_at:
            canvas.box(
                cell,
                theme.CHOSEN if is_worn else None,
                theme.CYAN if is_worn else theme.EDGE,
                line=2,
            )
        canvas.face(character, "won" if is_worn else "calm", cell.move(0, -16).center, cell.w)
        canvas.marble(character.marbles, 1, cell.move(0, cell.w / 2).center, 26)
