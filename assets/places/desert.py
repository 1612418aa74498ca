"""Hemi's desert."""

from itertools import product

from assets.places.common import PINK, arch, band, cloud, hill, lantern, motes, scatter, stars, wave
from assets.svg import Art, at, box, dark, fade, fill, glow, light, line, oval, radial, star


def palm(colour: str) -> Art:
    """A leaning palm tree."""
    yield fill("M-10 0Q-8-130 28-230H36Q8-120 12 0z", colour)
    leaf = fill("M0 0Q50-44 108 14L88 2L86 12L70-6L64 6L50-10L42 2L30-8z", colour)
    yield [
        at(32, -230, leaf, turn=side * turn, side=side)
        for side, turn in product((-1, 1), (-50, -12, 28))
    ]


def dome(x: float, foot: float, size: float, wall: str, roof: str, tall: float = 90) -> Art:
    """A tower with an onion dome and lit windows."""
    body = fill(
        box(0, -tall / 2, 76, tall),
        fade(-38, 38, dark(wall, 0.3), wall, light(wall, 0.06), across=True),
    )
    onion = fill(
        "M-36 0C-62-44-12-58 0-84C12-58 62-44 36 0z",
        radial(18, -44, 70, light(roof, 0.3), roof, dark(roof, 0.55)),
    )
    ribs = line("M-14 0C-28-40-4-58 0-82C4-58 28-40 14 0M0-84v-14", dark(roof, 0.3), 1.6)
    windows = fill("".join(arch(w, 42, 11, 26) for w in (-21, 0, 21)), "#ffd27a")
    top = at(
        0,
        -tall,
        onion,
        ribs,
        fill(oval(0, -100, 3.5), roof),
        fill(box(0, 2, 86, 8, 3), light(wall, 0.15)),
        windows,
    )
    return at(x, foot, body, top, size=size)


def draw() -> Art:
    """A desert town at dusk, where the sun, the moon and the arches are all halves."""
    yield band(0, 460, "#15103c", "#2c1650", "#62265a", "#b84c48", "#ffa648"), stars(220, "#ffe8c8")
    yield (
        glow(1090, 430, 290, "#ffb040", 0.8),
        fill(arch(1090, 450, 330, 185), fade(265, 450, "#fff0b0", "#ffc050", "#ff8a3c")),
    )
    yield (
        glow(1150, 76, 90, "#ffe0b0", 0.4),
        at(
            1160,
            76,
            fill(oval(0, 0, 38), "#ffe8c0", 0.1),
            fill("M0-38a38 38 0 0 0 0 76z", "#fff0cc"),
            turn=-20,
        ),
    )
    yield (
        cloud(980, 300, 1.1, "#ff9868"),
        cloud(1230, 250, 1, "#ff9868"),
        cloud(620, 340, 1.6, "#f08060"),
        cloud(240, 290, 1.2, "#d86868"),
    )
    yield line(
        "M1010 200q9-9 16 2q7-11 16-2M1060 226q7-7 12 2q5-9 12-2M990 236q5-5 9 1q4-6 9-1",
        "#381440",
        2.5,
    )
    yield hill(wave(440, 14, 130, 2), 540, "#b8543e", "#7a2f48")
    for x, size, tall in (
        (170, 0.5, 200),
        (330, 0.45, 250),
        (250, 1, 80),
        (400, 0.6, 80),
        (730, 0.4, 240),
        (800, 0.75, 80),
        (880, 0.5, 270),
        (965, 0.85, 100),
        (1222, 0.6, 250),
    ):
        yield dome(x, 496, size, "#6c2c4c", "#e8903c" if tall < 150 else "#3c9aa4", tall)
    yield hill(wave(494, 14, 170, 0.5), 600, "#d87838", "#6e2c40")
    for x in (770, 870, 970, 1070, 1170, 1270):
        bay = fill(
            "M-51 0V-104H51V0H34V-44a34 34 0 0 0-68 0V0z", fade(-104, 0, "#8e4044", "#4a1c3c")
        )
        halves = fill("".join(arch(h, -103, 20, 11) for h in (-34, 0, 34)), "#a85048")
        yield at(
            x,
            566,
            bay,
            halves,
            line("M-38-44a38 38 0 0 1 76 0", "#e89450", 3),
            at(0, -54, lantern(50, "#ffc050"), size=0.48),
        )
    yield (
        hill(wave(558, 10, 210, 2), 722, "#9a4a34", "#1c0c28"),
        glow(1090, 596, 30, "#ffb050", 0.3, 6),
    )
    yield [
        line(f"M{x:.0f} {y:.0f}q30-9 60 0t50-2", "#ffa860", 2, 0.14)
        for x, y, _ in scatter(3, 30, 584, 712)
    ]
    yield (
        at(50, 620, palm("#240f30"), size=1.8),
        at(130, 600, palm("#341438"), size=1.05),
    )
    for x, size in ((250, 1), (690, 0.7), (958, 0.6)):
        cactus = "M0 0V-74M0-26H-14q-10 0-10-10V-52M0-38H14q10 0 10-10V-60"
        yield at(
            x,
            592,
            line(cactus, "#24484c", 15),
            at(3, -1, line(cactus, "#5c8c62", 4)),
            fill(star(0, -83, 9, 0.6, 6), PINK),
            size=size,
        )
    yield motes(6, 14, 380, 580, "#ffc870")
