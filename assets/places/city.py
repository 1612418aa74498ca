"""Bitsy's city."""

from assets.places.common import CYAN, PINK, band, building, neon, scatter
from assets.svg import WHITE, Art, at, box, fade, fill, glow, light, line


def pixels(picture: str, colour: str) -> Art:
    """A sign of lit squares, from rows of # and dots."""
    rows = picture.split()
    yield glow(len(rows[0]) * 5 - 5, len(rows) * 5 - 5, 76, colour, 0.55)
    yield fill(
        "".join(
            box(10 * x, 10 * y, 9, 9)
            for y, row in enumerate(rows)
            for x, dot in enumerate(row)
            if dot == "#"
        ),
        light(colour, 0.4),
    )


def draw() -> Art:
    """A neon city of pixels, with twin towers."""
    yield band(0, 560, "#100a30", "#241050", "#5c1c6c", "#d04890")
    yield [
        fill(box(x, y, 2 + 3 * luck, 2 + 3 * luck), "#ffd0f0", 0.2 + luck / 2)
        for x, y, luck in scatter(1, 70, 0, 300)
    ]
    yield glow(1090, 330, 170, PINK, 0.7)
    for y in range(-126, 127, 14):
        yield fill(
            box(790, 392 + y, 28 * round((133**2 - y**2) ** 0.5 / 14), 14 - (y + 126) / 50),
            fade(262, 480, "#ffe0a0", "#ff78b0", "#e040a0"),
        )
    yield [building(x, 66, round(y), "#56206e", 0.3) for x, y, _ in scatter(2, 22, 110, 200)]
    yield [building(x, 82, round(y), "#32145a", 0.7) for x, y, _ in scatter(5, 13, 60, 150)]
    yield fill(box(1090, 330, 120, 22), "#241050"), neon("M1030 320h120M1030 340h120", CYAN, 2)
    for x, height, colour in (
        (995, 440, PINK),
        (1185, 440, PINK),
        (50, 400, CYAN),
        (170, 290, PINK),
    ):
        yield building(x, 90, height, "#1e0e48", 0.95)
        yield at(
            x,
            560 - height,
            neon(f"M-45 {height}V0h14v-16h16v-18h30v18h16V0h14V{height}", colour),
            neon("M0-36v-36", CYAN, 2),
            fill(box(0, -25, 28, 18), "#1e0e48"),
            glow(0, -76, 26, CYAN),
            fill(box(0, -76, 9, 9), WHITE),
        )
    yield at(1060, 96, pixels(".##.##. ####### ####### .#####. ..###.. ...#...", PINK))
    yield (
        fill(box(330, 372, 120, 70, 6) + box(300, 480, 6, 160) + box(360, 480, 6, 160), "#180a3c"),
        neon(box(330, 372, 120, 70, 6), PINK, 2),
    )
    yield at(285, 352, pixels(".#..###..# ##..#.#.## .#..#.#..# .#..#.#..# .#..###..#", CYAN))
    yield (
        fill(
            box(640, 500, 1284, 9) + "".join(box(x, 532, 12, 60) for x in range(100, 1280, 165)),
            "#180a3c",
        ),
        neon("M0 504H1280", CYAN, 1.5),
    )
    for x in (690, 776, 862):
        yield (
            fill(box(x, 480, 82, 30, 7), fade(465, 495, "#ffc0e0", "#b0489c")),
            fill("".join(box(x + w, 477, 16, 11, 2) for w in (-24, 0, 24)), "#241050"),
        )
    yield band(560, 720, "#4a1666", "#1e0c40", "#0e0826")
    yield line(
        "".join(f"M{640 + 64 * i} 560L{640 + 170 * i} 720" for i in range(-10, 11))
        + "".join(f"M0 {560 + 5 * i * i}h1280" for i in range(1, 6)),
        PINK,
        1.5,
        0.28,
    )
    yield (
        neon("M0 560H1280", PINK),
        glow(1090, 596, 34, PINK, 0.4, 5),
        glow(520, 596, 30, CYAN, 0.25, 5),
    )
