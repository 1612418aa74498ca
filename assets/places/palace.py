"""Goldie's palace."""

from itertools import product

from assets.places.common import arch, band, frond, lantern, moon, motes, stars
from assets.svg import GOLD, Art, at, both, box, fade, fill, glow, line, star, through


def turret(height: float) -> Art:
    """A castle tower with a pointed roof and a flag."""
    yield fill(box(0, -height / 2, 70, height), fade(-35, 35, "#33244e", "#6c4460", across=True))
    roof = fill(
        "M-48 0Q-16-36 0-104Q16-36 48 0Q0 10-48 0z",
        fade(-40, 40, "#7c4c34", "#c08c3c", "#e8b858", across=True),
    )
    flag = line("M0-100v-26", GOLD, 2), fill("M0-127l26 7l-26 9z", "#d83c64")
    yield at(0, -height, roof, flag, fill(arch(-14, 48, 12, 28) + arch(14, 48, 12, 28), "#ffd27a"))


def draw() -> Art:
    """A golden hall with a chequered floor, open to the night."""
    yield (
        band(0, 500, "#0e0e38", "#1c1a58", "#483070", "#b06c58"),
        stars(380, "#ffeec0"),
        moon(1120, 190, 38, "#ffe6a0"),
    )
    for x, size, tall in (
        (120, 0.6, 200),
        (210, 0.9, 110),
        (400, 0.5, 190),
        (640, 1.05, 100),
        (545, 0.6, 130),
        (735, 0.6, 130),
        (860, 0.45, 220),
        (1015, 0.55, 240),
        (1165, 0.55, 240),
        (1090, 0.8, 170),
    ):
        yield at(x, 500, turret(tall), size=size)
    yield [
        at(x, 500, fill("M-6 0Q-2-10-8-20Q-9-28-3-42H3Q9-28 8-20Q2-10 6 0z", "#9a6630"))
        for x in range(10, 1280, 28)
    ]
    yield (
        fill(box(640, 456, 1284, 11), fade(450, 462, "#ffdc80", "#8a5426")),
        band(500, 720, "#3c1c38", "#120a22"),
    )
    tiles = ""
    for row, column in product(range(7), range(-12, 12)):
        if (row + column) % 2:
            corners = ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))
            tiles += (
                through((640 + c * 60 * 1.16**r, 378 + 122 * 1.16**r) for c, r in corners) + "z"
            )
    yield (
        fill(tiles, fade(500, 720, "#d89c44", "#7c5028", "#3e2626", "#261826")),
        fill(box(640, 500, 1284, 6), "#d89c44"),
    )
    wall = "M-2-2H642V14Q400 14 356 150H290Q280 84 190 50Q100 84 90 150H-2z"
    yield both(
        fill(wall, fade(0, 150, "#2a1430", "#5a3230")),
        line("M640 14Q400 14 356 150", "#94642c", 6),
        line("M290 150Q280 84 190 50Q100 84 90 150", "#c88c38", 6),
        fill(star(316, 50, 15, 0.55, 8), "#c88c38"),
        middle=640,
    )
    gilt = fade(-28, 28, "#4a2828", "#b87c30", "#f4cc70", "#b07428", "#5a3028", across=True)
    column_art = (
        fill(box(0, 350, 44, 400), gilt),
        line("M-11 180V520M0 180V520M11 180V520", "#6a3c24", 2, 0.45),
    )
    rings = [
        fill(box(0, y, width, 13, 4), gilt)
        for y, width in ((152, 74), (165, 58), (530, 58), (543, 72))
    ]
    yield both(
        [(glow(x, 570, 36, GOLD, 0.3, 1.4), at(x, 0, column_art, rings)) for x in (56, 323)],
        middle=640,
    )
    drape = fill(
        "M-2-2H70Q80 240 18 380Q50 480 44 590Q20 600-2 592z",
        fade(0, 76, "#4a0e30", "#a8244c", "#5c1236", "#b82c54", "#6a1438", across=True),
    )
    yield both(
        drape,
        line("M70 0Q80 240 18 380Q50 480 44 590", "#e8b048", 3),
        line("M0 386L24 378", GOLD, 8),
        middle=640,
    )
    yield both(at(190, 96, lantern(56, GOLD), size=0.8), middle=640)
    for x in (150, 975):
        yield [frond(x, 552, 0.75, turn, "#2c7458") for turn in (-55, -15, 25)]
        yield at(x, 594, fill("M-26-48H26Q30-14 8-8L16 0H-16L-8-8Q-30-14-26-48z", gilt))
    yield glow(1100, 596, 30, GOLD, 0.3, 5), motes(2, 22, 280, 560, GOLD)
