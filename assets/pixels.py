"""Pictures as NumPy arrays of red, green, blue and alpha, each from 0 to 1."""

from pathlib import Path

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
FOLDER = Path(__file__).parent / "images"


def grid(size: int) -> tuple[Array, Array]:
    """Each pixel's x and y, from -1 to 1, with y pointing down."""
    line = (np.arange(size) + 0.5) / size * 2 - 1
    x, y = np.meshgrid(line, line)
    return x, y


def smoothstep(start: float, end: float, value: ArrayLike) -> Array:
    """0 at start and 1 at end, with a soft change between."""
    share = np.clip((np.asarray(value, dtype=float) - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def layer(colour: ArrayLike, alpha: Array) -> Array:
    """A picture of one colour, a grey, or a colour for each pixel."""
    return np.asarray(np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha]).clip(0, 1))


def stack(bottom: Array, *layers: Array) -> Array:
    """The layers painted over one another."""
    for top in layers:
        # The tiny weight keeps a colour in clear pixels, so that scaling leaves no dark fringe.
        below = (bottom[..., 3:] + 1e-6) * (1 - top[..., 3:])
        alpha = top[..., 3:] + below
        bottom = np.dstack([(top[..., :3] * top[..., 3:] + bottom[..., :3] * below) / alpha, alpha])
    return bottom


def save(name: str, picture: Array) -> None:
    """Write the picture to the images folder."""
    height, width, _ = picture.shape
    data = np.round(np.clip(picture, 0, 1) * 255).astype(np.uint8).tobytes()
    pygame.image.save(pygame.image.frombytes(data, (width, height), "RGBA"), FOLDER / f"{name}.png")
