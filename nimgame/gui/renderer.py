"""Putting a scene on the window's surface, with as little work as will do."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial

import pygame
from pygame import FRect, Surface

from nimgame.arcade.characters import FAIR
from nimgame.gui.paint import sprites, theme
from nimgame.gui.paint.cache import CACHE
from nimgame.gui.paint.canvas import Canvas, paragraph_height
from nimgame.gui.paint.geometry import FINGER, Frame, cut_bottom, frame_in, scale_for, smooth
from nimgame.gui.paint.sprites import image, image_names
from nimgame.gui.scenes.base import Scene

_WIDTH, _PADDING = 420, 18


class Toast:
    """A message at the bottom right, which takes no input and disappears by itself."""

    def __init__(self, message: str) -> None:
        self.message, self.seconds_left = message, 15.0

    def draw(self, canvas: Canvas, page: FRect) -> None:
        """Draw it."""
        height = paragraph_height(self.message, theme.LABEL, _WIDTH - 2 * _PADDING)
        box = FRect(0, 0, _WIDTH, height + 2 * _PADDING)
        box.bottomright = page.bottomright
        canvas.glow(box, theme.AMBER, 16)
        canvas.box(box, theme.PANEL, theme.AMBER, radius=16, line=2)
        canvas.paragraph(self.message, box.inflate(-2 * _PADDING, -2 * _PADDING), theme.LABEL)


_FADE_SECONDS = 0.22
# A tiling desktop ignores the window's minimum size. Below this, the scene is cut off.
_SMALLEST_SCALE = 0.25
_OUT_OF_SIGHT, _LETTERS = (0, -999), bytes(range(48, 123)).decode()
_STYLES = [style for style in vars(theme).values() if isinstance(style, theme.Type)]


def _paint_backdrop(size: tuple[int, int], scenery: str | None) -> Surface:
    if scenery:
        return sprites.scenery(scenery, *size)
    return pygame.transform.smoothscale(image("backdrop").convert(), size)


def _load_ahead(canvas: Canvas, backdrop: Callable[[str], Surface]) -> Iterator[object]:
    yield from (sprites.scaled(name, 32) for name in image_names())
    yield from (canvas.text(_LETTERS, _OUT_OF_SIGHT, style) for style in _STYLES)
    yield backdrop(FAIR)


class Renderer:
    """Draws at one size of the window; a resize makes a new one."""

    def __init__(self, surface: Surface, least_scale: float, has_strip: bool = False) -> None:
        width, height = self.size = surface.size
        # The scene shrinks to make room for the strip, so that nothing is hidden beneath it.
        strip = FINGER * scale_for(self.size, least_scale) * has_strip
        self.scale = max(_SMALLEST_SCALE, scale_for((width, int(height - strip)), least_scale))
        window = FRect(0, 0, width / self.scale, height / self.scale)
        self._room, self.strip = cut_bottom(window, strip / self.scale, gap=0)
        """The foot of the window, for a warning. It has no height unless one was asked for."""
        CACHE.set_budget(budget=(4 << 20) + round(self.scale**2 * (8 << 20)))
        self._backdrop = lru_cache(maxsize=2)(partial(_paint_backdrop, self.size))
        self._format = Surface((1, 1), 0, surface)
        self.is_launching = False
        self.front: Canvas | None = None
        """The canvas that the screen in front was last painted on, with its notes of the text."""
        self._faded, self._frames_of_fade = 1.0, 0

    @cached_property
    def _still(self) -> Surface:
        return Surface(self.size, 0, self._format)

    @cached_property
    def _chores(self) -> Iterator[object]:
        return _load_ahead(Canvas(self._still, self.scale), self._backdrop)

    @cached_property
    def _old_picture(self) -> Surface:
        """The buffer for fades. It is made lazily, since a window being resized never needs it."""
        return self._still.copy()

    def frame(self, largest: tuple[int, int], has_badge: bool) -> Frame:
        """The frame for a scene that can use this much room."""
        return frame_in(self._room, largest, has_badge)

    def prepare(self) -> None:
        """Load one more picture or font ahead of need, so that no change of scene waits for it."""
        next(self._chores, None)

    @property
    def fading(self) -> bool:
        """Whether the previous scene still shows."""
        return self._faded < 1

    def start_fade(self, surface: Surface) -> None:
        """Keep what is on the window, to fade it out over the next scene."""
        self._old_picture.blit(surface)
        self._faded, self._frames_of_fade = 0.0, 0

    def fade(self, seconds: float) -> None:
        """Let time pass for the fade."""
        self._faded += seconds / _FADE_SECONDS

    def draw(self, surface: Surface, scene: Scene, toast: Toast | None) -> bool:
        """The still layer, repainted only if stale; then what moves, and what is in front.

        Returns whether the surface changed. A new scene's work is spread over three frames, as
        its fade begins: one builds it, one paints its still layer, and the third shows it.
        """
        self._frames_of_fade += 1
        if self.fading and self._frames_of_fade == 1:
            return False
        is_direct, self.is_launching = self.is_launching and not scene.scenery, False
        if is_direct:
            # A launch need not wait for the layers, or for a smooth sky. The next frame has both.
            pygame.transform.scale(image("backdrop").convert(surface), self.size, surface)
            self.front = Canvas(surface, self.scale)
            scene.draw(self.front)
        elif scene.stale:
            self._still.blit(self._backdrop(scene.scenery))
            self.front = Canvas(self._still, self.scale)
            scene.draw(self.front)
            scene.stale = False
        if self.fading and self._frames_of_fade == 2:
            return False
        if not is_direct:
            surface.blit(self._still)
        canvas = Canvas(surface, self.scale)
        scene.draw_moving(canvas)
        scene.ghost.draw(canvas)
        if scene.dialog:
            self.front = Canvas(surface, self.scale)
            scene.dialog.draw(self.front)
            scene.dialog.stale = False
        if toast:
            toast.draw(canvas, scene.frame.page)
        if self.fading:
            # At exactly 255, SDL blends by a path that is twenty times slower.
            self._old_picture.set_alpha(round(254 * (1 - smooth(self._faded))))
            surface.blit(self._old_picture)
        return True
