"""Fibo's reef."""

from random import Random

from assets.parts import shell
from assets.places.common import band, frond, hill, scatter, wave
from assets.svg import (
    WHITE,
    Art,
    at,
    both,
    clear,
    dark,
    fade,
    fill,
    glow,
    light,
    line,
    oval,
    polar,
    star,
    through,
)


def coral(seed: int, colour: str) -> Art:
    """A branching coral with lit tips."""
    chance = Random(seed).random
    twigs = [((0.0, 0.0), angle) for angle in (-38.0, 2.0, 40.0)]
    for level in range(4):
        ends = [
            (polar(*start, (40 - 5 * level) * (0.7 + chance() / 2), angle), angle)
            for start, angle in twigs
        ]
        outline = "".join(through([a, b]) for (a, _), (b, _) in zip(twigs, ends, strict=True))
        yield line(outline, dark(colour, 0.4 - level / 10), 13 - 2 * level)
        twigs = [
            (end, angle * 0.7 + side * (14 + 16 * chance()))
            for end, angle in ends
            for side in (-1, 1)
        ]
    yield fill("".join(oval(*end, 3.2) for end, _ in ends), light(colour, 0.4))


def jellyfish(colour: str) -> Art:
    """A glowing jellyfish."""
    yield glow(0, 0, 80, colour, 0.5)
    yield [
        line(f"M{x} 6q-9 16 0 30t0 28t2 {20 - abs(x)}", fade(0, 90, colour, clear(colour, 0.1)), 3)
        for x in (-18, -6, 6, 18)
    ]
    yield fill(
        "M-32 6C-36-42 36-42 32 6q-8 8-16 0q-8 8-16 0q-8 8-16 0q-8 8-16 0z",
        fade(-30, 10, light(colour, 0.7), clear(colour, 0.7)),
    )
    yield (
        fill(oval(-9, -6, 2.4) + oval(9, -6, 2.4), dark(colour, 0.8)),
        line("M-4-1q4 4 8 0", dark(colour, 0.8), 1.5),
    )


def draw() -> Art:
    """A red reef, with spiral shells and jellyfish."""
    yield band(0, 490, "#0c2c50", "#282454", "#622856", "#c04c58")
    for left, width in ((1010, 40), (1110, 70), (1240, 50), (800, 30), (260, 46)):
        yield fill(
            f"M{left} 0h{width}l-120 460h-{width * 2}z",
            fade(0, 460, clear("#8ff0e8", 0.17), clear("#ffb090")),
        )
    far = wave(450, 30, 90, 0)
    yield [
        at(x, far(x) + 8, coral(round(x), "#702856"), size=0.5 + luck * 0.5)
        for x, _, luck in scatter(2, 6, 0, 1)
    ]
    yield hill(far, 570, "#642450", "#8a344c"), glow(1080, 410, 190, "#ff9870", 0.45)
    yield at(810, 470, shell("#c0505c", "#f09884"), size=1.6, turn=75)
    fish = "M-14 0Q0-12 12-2L21-8V8L12 2Q0 12-14 0z"
    for i in range(16):
        x, y = polar(290, 345, 14 * i**0.7, 137.5 * i)
        yield at(
            290 + (x - 290) * 1.5,
            y,
            fill(fish, "#ffb078", 0.75),
            fill(oval(-7, -1, 1.5), "#401838"),
            size=0.55 + i % 3 * 0.15,
            side=-1,
        )
    yield hill(wave(524, 14, 150, 1), 600, "#a84852", "#58203f")
    yield both(
        [frond(x, 570, size, turn, "#1b7078") for x, size, turn in ((10, 3, -12), (70, 2.1, -4))],
        middle=640,
    )
    for x, y, size, colour in (
        (1215, 576, 1.6, "#c8386c"),
        (985, 574, 1.1, "#30a8b0"),
        (110, 584, 1.7, "#ff6f7c"),
        (330, 580, 0.8, "#ffb060"),
        (690, 580, 0.8, "#ff6f5c"),
    ):
        yield at(x, y, coral(x, colour), size=size)
    yield hill(wave(570, 10, 170, 4), 722, "#8e3e44", "#1a0c28")
    yield [
        line(f"M{x:.0f} {y:.0f}q20-7 40 0t40 0", "#ff9c80", 2, 0.13)
        for x, y, _ in scatter(5, 28, 596, 712)
    ]
    for x, y, size, turn in (
        (1222, 552, 1.05, 50),
        (966, 574, 0.55, 80),
        (200, 556, 0.9, -70),
        (850, 580, 0.36, 40),
    ):
        yield (
            glow(x, y, 90 * size, "#ffc090", 0.45),
            at(x, y, shell("#ff9468"), size=size, turn=turn),
        )
    yield [
        at(
            x,
            y,
            line(star(0, 0, 15, 0.4), colour, 6),
            fill(star(0, 0, 13, 0.4), light(colour, 0.4)),
            turn=x,
        )
        for x, y, colour in ((300, 580, "#ffb84c"), (750, 578, "#ff7890"))
    ]
    yield (
        at(1160, 76, jellyfish("#ffa8c0"), size=1.15, turn=12),
        at(1010, 190, jellyfish("#80f0e8"), size=0.75, turn=-12),
        at(110, 130, jellyfish("#ffb080"), turn=-10),
    )
    for x, y, luck in scatter(7, 40, 20, 500):
        yield (
            line(oval(x, y, 2 + 8 * luck**2), "#b8f4f4", 1.3, 0.35),
            fill(oval(x - 2 * luck, y - 3 * luck, 0.6 + luck), WHITE, 0.5),
        )
    yield both(at(30, 750, coral(3, "#200c2a"), size=1.1), middle=640)
