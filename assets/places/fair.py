"""The funfair of free play."""

from assets.places.common import CYAN, PINK, band, building, cloud, neon, scatter, stars, wave
from assets.svg import (
    GOLD,
    Art,
    Point,
    at,
    both,
    box,
    clear,
    dark,
    fade,
    fill,
    glow,
    light,
    line,
    oval,
    polar,
    sparkle,
    star,
    through,
)


def swag(start: Point, end: Point, sag: float, count: int) -> list[Point]:
    """Points along a hanging string."""
    shares = (i / count for i in range(count + 1))
    (x, y), (far_x, far_y) = start, end
    return [(x + (far_x - x) * t, y + (far_y - y) * t + 4 * sag * t * (1 - t)) for t in shares]


def bulbs(points: list[Point], *colours: str) -> Art:
    """A string of lights."""
    yield line(through(points), "#0a0c24", 2)
    for i, (x, y) in enumerate(points):
        colour = colours[i % len(colours)]
        yield glow(x, y + 7, 22, colour, 0.7), fill(oval(x, y + 7, 4.5, 6), light(colour, 0.55))


def big_wheel() -> Art:
    """A lit big wheel around the origin."""
    yield glow(0, 0, 250, "#5c8cff", 0.45), line("M-90 290L0 0L90 290M-60 190H60", "#5060b8", 9)
    yield line(
        "".join(through([(0, 0), polar(0, 0, 170, a)]) for a in range(0, 360, 15)),
        "#8ca4f0",
        1.6,
        0.7,
    )
    yield (
        neon(oval(0, 0, 170), CYAN),
        neon(oval(0, 0, 140), PINK, 1.6),
        neon(star(0, 0, 100, 0.62, 12), GOLD, 1.4),
    )
    yield fill("".join(oval(*polar(0, 0, 155, a), 2.8) for a in range(0, 360, 6)), "#fff0b8")
    for i in range(12):
        colour = (PINK, GOLD, CYAN)[i % 3]
        cabin = (
            fill("M-18 12Q0-10 18 12zM-18 26H18Q18 44 0 44T-18 26z", colour),
            fill(box(0, 19, 28, 14), "#fff4d0"),
            line("M0 12v14", dark(colour, 0.5), 2),
        )
        yield at(*polar(0, 0, 170, 30 * i + 15), glow(0, 20, 40, colour, 0.5), cabin)
    yield glow(0, 0, 50, GOLD), fill(star(0, 0, 24), "#fff0b0")


def tent(colour: str) -> Art:
    """A striped tent with an open door."""
    for i in range(8):
        x, tone = 25 * i - 100, colour if i % 2 else "#c8c0e8"
        yield fill(box(x * 0.9 + 11, -36, 23, 72), dark(tone, 0.45))
        yield fill(
            f"M0-160Q{x * 0.3} -104 {x} -74q12.5 20 25 0Q{x * 0.3 + 7.5} -104 0-160z",
            fade(-160, -60, tone, dark(tone, 0.25)),
        )
    yield glow(0, -16, 64, GOLD), fill("M-26 0Q-6-26 0-60Q6-26 26 0z", "#ffdc88")
    yield line("M0-158v-28", "#c8c0e8", 2), fill("M0-188l28 8l-28 9z", GOLD)
    yield fill("".join(oval(x, -74, 2.8) for x in range(-100, 101, 25)), "#fff4c0")


def firework(colour: str) -> Art:
    """A burst of sparks."""
    yield glow(0, 0, 80, colour, 0.3), sparkle(0, 0, 10)
    for angle in range(0, 360, 15):
        reach = 46 if angle % 2 else 66
        yield at(
            0,
            0,
            line(f"M0 14V{reach}", fade(14, reach, clear(colour), colour), 2),
            fill(oval(0, reach + 5, 2), light(colour, 0.6)),
            turn=angle,
        )


def draw() -> Art:
    """A funfair on a blue night."""
    yield band(0, 560, "#080c30", "#101e5c", "#1c3484", "#5058b8"), stars(360)
    yield (
        at(140, 200, firework(PINK)),
        at(260, 280, firework(GOLD), size=0.6),
        cloud(700, 340, 1.6, "#6080e0"),
    )
    yield [building(x, 60, round(y), "#263482", 0.35) for x, y, _ in scatter(4, 20, 60, 150)]
    track = wave(410, 52, 70, 0.4)
    rail = [(x, track(x)) for x in range(-10, 950, 10)]
    yield line(
        "".join(through([p, (p[0], 560)]) for p in rail[::3]) + "M0 490H930M0 525H930", "#182264", 3
    )
    yield (
        line(through(rail), "#182264", 9),
        line(through(rail), "#8cb4ff", 2),
        fill("".join(oval(*p, 2.4) for p in rail[::2]), "#ffe8b0"),
    )
    yield [
        at(
            x,
            track(x) - 3,
            fill(oval(0, -18, 5), "#ffd8b0"),
            fill(box(0, -8, 24, 14, 5), PINK),
            turn=turn,
        )
        for x, turn in ((740, -16), (767, -4), (794, 8))
    ]
    yield band(556, 720, "#2c3488", "#141848", "#080a24"), at(1090, 280, big_wheel())
    yield [
        fill(oval(x, y, (y - 500) / 7, (y - 500) / 34), "#5868d0", 0.16)
        for x, y, _ in scatter(8, 70, 570, 716)
    ]
    for x, size, colour in (
        (130, 1.3, "#f04878"),
        (330, 0.7, "#30b0d0"),
        (770, 0.65, "#9868f0"),
        (945, 0.85, "#f04878"),
        (1250, 0.8, "#30b0d0"),
    ):
        yield glow(x, 582, 24 * size, GOLD, 0.4, 4), at(x, 572, tent(colour), size=size)
    for x, y, colour in ((640, 470, PINK), (668, 456, GOLD), (684, 484, CYAN)):
        yield (
            line(f"M{x} {y}L662 570", "#a8b0e8", 1),
            fill(oval(x, y, 14, 17), fade(y - 17, y + 17, light(colour, 0.4), dark(colour, 0.25))),
        )
    yield both(bulbs(swag((-10, 90), (380, -14), 44, 10), GOLD, PINK, CYAN), middle=640)
