"""Oddo's cave."""

from assets.places.common import band, hill, motes, scatter, wave
from assets.svg import WHITE, Art, at, clear, dark, fade, fill, glow, light, line, oval, sparkle


def crystals(colour: str) -> Art:
    """A shining cluster that grows up from the origin."""
    yield glow(0, -50, 125, colour, 0.5)
    for turn, size in ((-52, 0.5), (48, 0.55), (-26, 0.78), (24, 0.72), (-2, 1)):
        body = fill(
            "M-10 0L-21-105L0-140L21-105L10 0z",
            fade(-140, 0, light(colour, 0.35), colour, dark(colour, 0.6)),
        )
        facets = (
            fill("M3 0L7-100L0-140L21-105L10 0z", dark(colour, 0.6), 0.5),
            fill("M-21-105L0-140L7-100z", WHITE, 0.5),
        )
        yield at(
            turn / 4, 0, body, facets, line("M-16-98L-11-48", WHITE, 1.5, 0.6), size=size, turn=turn
        )
    yield sparkle(-6, -128, 11), fill("M-40 6L-28-10L-8-5L8-13L30-7L42 6Q0 14-40 6z", "#1d1044")


def spikes(seed: int, depth: float, colour: str) -> Art:
    """A roof of stalactites, longest at the sides."""
    for x, share, luck in scatter(seed, 26, 0.35, 1):
        tip, half = depth * share * (0.45 + ((x - 640) / 640) ** 2), 34 + 24 * luck
        yield at(
            x,
            0,
            fill(
                f"M{-half:.0f} 0Q-14 {tip / 3:.0f} 0 {tip:.0f}Q14 {tip / 3:.0f} {half:.0f} 0z",
                colour,
            ),
            fill(f"M0 {tip:.0f}Q14 {tip / 3:.0f} {half:.0f} 0H12z", light(colour, 0.05)),
        )


def draw() -> Art:
    """A crystal cave, with stepping stones across its lake."""
    yield (
        band(0, 480, "#140a34", "#22105a", "#371a7c", "#6a3cbc"),
        glow(1090, 360, 220, "#c070ff", 0.55),
    )
    yield (
        at(0, 480, at(0, 0, spikes(7, 230, "#44258f"), side=-1), turn=180),
        spikes(2, 330, "#2c1668"),
    )
    for x, size in ((250, 1), (900, 0.8)):
        yield at(
            x,
            480,
            fill(
                "M-70 0Q-8-120-16-300Q-20-480-80-620H80Q14-460 14-300Q10-110 76 0z",
                fade(-30, 40, "#24125a", "#38207c", across=True),
            ),
            size=size,
        )
    yield fill(
        "M1066 0H1130Q1122 300 1146 480H1052Q1074 300 1066 0z",
        fade(0, 480, clear("#80d8ff", 0.1), clear("#b0ecff", 0.6)),
    )
    yield [
        line(f"M{1072 + x / 24:.0f} {y:.0f}v{40 + 70 * luck:.0f}", "#d8f6ff", 2, 0.35)
        for x, y, luck in scatter(3, 16, 90, 370)
    ]
    yield band(480, 584, "#4868d0", "#28389c", "#161c64"), glow(1098, 482, 36, "#d0f4ff", 0.9, 3.4)
    yield [
        line(f"M{x:.0f} {y:.0f}h{20 + 60 * luck:.0f}", "#a8b8ff", 2, 0.25)
        for x, y, luck in scatter(6, 46, 488, 580)
    ]
    for x, size, colour in (
        (340, 0.6, "#6fd0ff"),
        (430, 0.35, "#c890ff"),
        (690, 0.4, "#ff86d8"),
        (850, 0.55, "#6fd0ff"),
        (990, 0.9, "#c890ff"),
    ):
        yield glow(x, 505, 44 * size, colour, 0.5, 2), at(x, 480, crystals(colour), size=size)
    for x, y, size in (
        (1010, 512, 0.6),
        (930, 520, 0.66),
        (842, 513, 0.62),
        (760, 528, 0.76),
        (668, 540, 0.85),
        (380, 542, 0.9),
        (280, 524, 0.7),
    ):
        stone = (
            line(oval(0, 12, 54, 13), "#9fe0ff", 2, 0.5),
            fill(oval(0, 7, 42, 14), "#2a1860"),
            fill(oval(0, 0, 41, 11), fade(-11, 11, "#c0a4ff", "#7454cc")),
        )
        yield at(x, y, stone, size=size)
    yield hill(wave(570, 9, 100, 2.6), 722, "#40248a", "#0e0828"), spikes(9, 170, "#12092e")
    yield [fill(oval(x, y, 1 + luck), "#8fe0ff", 0.4) for x, y, luck in scatter(11, 70, 60, 440)]
    yield [
        fill(oval(x, y, 8 + 18 * luck, 3 + 4 * luck), "#4a2e9a", 0.4)
        for x, y, luck in scatter(4, 30, 600, 710)
    ]
    yield (
        at(1190, 8, crystals("#6fd0ff"), turn=190, size=0.85),
        at(990, 0, crystals("#ff86d8"), turn=172, size=0.6),
        at(90, 4, crystals("#c890ff"), turn=165, size=0.9),
    )
    yield (
        at(1268, 604, crystals("#ff86d8"), size=1.7, turn=-6),
        at(50, 604, crystals("#5fd0ff"), size=2.2, turn=8),
    )
    yield (
        at(170, 600, crystals("#c890ff"), size=0.85),
        at(962, 600, crystals("#74f2d0"), size=0.65),
        motes(5, 24, 280, 540, "#d8b0ff"),
    )
