"""The marbles that rain on a win, and settle in two heaps."""

import random

from pygame import FRect

from nimgame.gui.easing import bounce, share
from nimgame.gui.paint.canvas import Canvas

_SIZE, _ROWS = 36, 5


class Rain:
    """Each drop's side, resting place and colour, in the order of falling: low rows first."""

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
