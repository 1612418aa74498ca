"""Putting a scene on the window's surface, with as little work as will do."""

import pygame
from pygame import FRect, Surface

from nimgame.gui.assets import image
from nimgame.gui.easing import smooth
from nimgame.gui.paint.cache import CACHE
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.base import Scene
from nimgame.gui.window import DESIGN_SIZE

_LARGEST_STAGE = 1720, 1040
_FADE_SECONDS = 0.22


class Renderer:
    """Draws at one size of the window; a resize makes a new one.

    The stage is at least 1280×720 layout units, and grows along whichever side has room to spare.
    """

    def __init__(self, surface: Surface) -> None:
        self.size = width, height = surface.size
        self.scale = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
        whole = FRect(0, 0, width / self.scale, height / self.scale)
        self.stage = FRect(0, 0, min(whole.w, _LARGEST_STAGE[0]), min(whole.h, _LARGEST_STAGE[1]))
        self.stage.center = whole.center
        CACHE.reset(budget=(8 << 20) + round(self.scale**2 * (12 << 20)))
        self._backdrop = pygame.transform.smoothscale(image("backdrop"), self.size).convert(surface)
        self._still = Canvas(self._backdrop.copy(), self.scale)
        self._old_picture: Surface | None = None
        self._faded = 0.0

    @property
    def fading(self) -> bool:
        """Whether the previous scene still shows."""
        return self._old_picture is not None

    def start_fade(self, surface: Surface) -> None:
        """Keep what is on the window, to fade it out over the next scene."""
        self._old_picture, self._faded = surface.copy(), 0.0

    def fade(self, seconds: float) -> None:
        """Let time pass for the fade."""
        self._faded += seconds / _FADE_SECONDS
        if self._faded >= 1:
            self._old_picture = None

    def draw(self, surface: Surface, scene: Scene) -> None:
        """The still layer, repainted only if stale; then what moves, a dialog, and the fade."""
        if scene.stale:
            self._still.surface.blit(self._backdrop)
            scene.draw(self._still)
            scene.stale = False
        surface.blit(self._still.surface)
        canvas = Canvas(surface, self.scale)
        scene.draw_moving(canvas)
        if scene.dialog:
            scene.dialog.draw(canvas)
            scene.dialog.stale = False
        if self._old_picture:
            self._old_picture.set_alpha(round(255 * (1 - smooth(self._faded))))
            surface.blit(self._old_picture)
