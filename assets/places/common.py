"""The parts that places share: skies, hills, plants, buildings and lights."""

import math
from collections.abc import Callable
from itertools import product
from random import Random

from assets.svg import (
    WHITE,
    Art,
    at,
    box,
    clear,
    dark,
    fade,
    fill,
    glow,
    light,
    line,
    mix,
    oval,
    radial,
    sparkle,
    through,
)

PINK, CYAN = "#ff6fb8", "#62e8ff"


def band(top: float, bottom: float, *colours: str) -> Art:
    """A stripe across the whole picture."""
    return fill(box(640, (top + bottom) / 2, 1284, bottom - top + 4), fade(top, bottom, *colours))


def scatter(seed: int, count: int, top: float, bottom: float) -> list[tuple[float, float, float]]:
    """Places spread across the picture, each with a number from 0 to 1 to vary it by."""
    chance = Random(seed).random
    return [
        ((i + chance()) * 1280 / count, top + chance() * (bottom - top), chance())
        for i in range(count)
    ]


def stars(bottom: float, colour: str = WHITE) -> Art:
    """A night sky's stars. The bright ones keep clear of the title."""
    for x, y, luck in scatter(1, 130, 0, bottom):
        if luck > 0.85 and not 300 < x < 950:
            yield glow(x, y, 14, colour, 0.4), sparkle(x, y, 7, colour)
        else:
            yield fill(oval(x, y, 0.7 + luck), colour, 0.25 + luck * 0.4)


def motes(seed: int, count: int, top: float, bottom: float, colour: str) -> Art:
    """Drifting points of light."""
    for x, y, luck in scatter(seed, count, top, bottom):
        yield (
            glow(x, y, 9 + 14 * luck, colour, 0.75),
            fill(oval(x, y, 1.2 + 1.8 * luck), light(colour, 0.7)),
        )


def moon(x: float, y: float, radius: float, colour: str) -> Art:
    """A full moon with craters."""
    yield glow(x, y, radius * 3.6, colour, 0.6)
    craters = "".join(oval(*c) for c in ((-18, -14, 9), (14, 18, 12), (20, -16, 5), (-16, 22, 5)))
    disc = fill(oval(0, 0, 50), radial(-15, -15, 70, WHITE, light(colour, 0.6), colour))
    yield at(x, y, disc, fill(craters, dark(colour, 0.3), 0.25), size=radius / 50)


def cloud(x: float, y: float, size: float, colour: str) -> Art:
    """A cloud that melts away underneath."""
    outline = "M-120 12Q-104-12-74-6Q-62-38-26-26Q-4-58 32-28Q66-36 76-8Q108-14 124 12z"
    return at(x, y, fill(outline, fade(-44, 12, clear(colour, 0.6), clear(colour))), size=size)


def wave(level: float, height: float, length: float, phase: float) -> Callable[[float], float]:
    """The height of a rolling skyline at each x."""
    return lambda x: (
        level + height * (math.sin(x / length + phase) + 0.3 * math.sin(2.3 * x / length))
    )


def hill(skyline: Callable[[float], float], bottom: float, crest: str, foot: str) -> Art:
    """The land under a skyline, with light along its edge."""
    points = [(x, skyline(x)) for x in range(-10, 1300, 10)]
    paint = fade(min(y for _, y in points), bottom, crest, foot)
    yield fill(f"{through(points)}V{bottom}H-10z", paint)
    yield line(through(points), light(crest, 0.25), 2, 0.4)


def frond(x: float, y: float, size: float, turn: float, colour: str) -> Art:
    """A curved stem with pairs of leaves."""
    leaves = [
        at(
            i * i * 0.4,
            -13 * i,
            fill("M0 0Q8-20 32-18Q24 2 0 0z", colour),
            size=1.1 - i * 0.085,
            turn=i * 3 - side * i * 3,
            side=side,
        )
        for i in range(1, 10)
        for side in (-1, 1)
    ]
    return at(x, y, line("M0 0Q0-60 35-122", colour, 3), leaves, size=size, turn=turn)


def lantern(cord: float, colour: str) -> Art:
    """A paper lantern around the origin, on a cord."""
    yield line(f"M0 0V-{cord}", dark(colour, 0.7), 2), glow(0, 0, 62, colour, 0.7)
    yield fill(box(0, 0, 14, 42, 2), dark(colour, 0.6))
    yield fill(oval(0, 0, 16, 18), radial(0, 2, 19, WHITE, light(colour, 0.4), colour))
    yield line(oval(0, 0, 8, 18), mix(colour, "#a04010", 0.5), 1, 0.6)


def arch(x: float, foot: float, width: float, height: float) -> str:
    """The outline of a round-topped opening."""
    radius = width / 2
    top = f"a{radius} {radius} 0 0 1 {width} 0"
    return f"M{x - radius:.1f} {foot:.1f}v{radius - height:.1f}{top}V{foot:.1f}z"


def neon(outline: str, colour: str, width: float = 3) -> Art:
    """A lit glass tube."""
    yield line(outline, colour, width * 5, 0.12), line(outline, colour, width * 2.2, 0.4)
    yield line(outline, light(colour, 0.55), width)


def building(x: float, width: int, height: int, wall: str, power: float) -> Art:
    """A stepped block of flats with some windows lit."""
    chance = Random(height + round(x)).random
    yield fill(box(x, 560 - height / 2, width, height) + box(x, 553 - height, width - 28, 16), wall)
    places = list(product(range(12 - width // 2, width // 2 - 8, 15), range(576 - height, 540, 19)))
    for colour in (PINK, CYAN, "#ffe0a0"):
        yield fill(
            "".join(box(x + across, y, 8, 9) for across, y in places if chance() < 0.16) or "M0 0",
            colour,
            power,
        )
