"""Pip's meadow."""

from assets.places.common import (
    band,
    cloud,
    frond,
    hill,
    lantern,
    moon,
    motes,
    scatter,
    stars,
    wave,
)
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
    radial,
    through,
)


def tree(colour: str) -> Art:
    """A round tree, lit from the right."""
    yield fill("M-6 4L-3-50H3L6 4z", dark(colour, 0.5))
    yield fill(
        oval(-22, -48, 22) + oval(22, -50, 23) + oval(0, -72, 29),
        radial(24, -92, 80, light(colour, 0.15), colour, dark(colour, 0.4)),
    )


def toadstool(colour: str) -> Art:
    """A toadstool that shines."""
    yield (
        glow(0, -40, 75, colour, 0.5),
        fill("M-10 0Q-3-20-7-42H7Q6-20 12 0Q0 5-10 0z", fade(-40, 4, "#f0ffe8", "#3f8a88")),
    )
    yield (
        fill(oval(0, -40, 35, 7), light(colour, 0.7)),
        fill(
            "M-37-41C-34-82 34-82 37-41Q0-50-37-41z",
            fade(-74, -40, light(colour, 0.3), colour, dark(colour, 0.3)),
        ),
    )
    yield fill(oval(-16, -56, 6, 4) + oval(5, -64, 5, 3) + oval(20, -53, 5, 4), WHITE, 0.85)


def draw() -> Art:
    """A moonlit meadow with a windmill and fireflies."""
    yield (
        band(0, 418, "#080f38", "#0e2858", "#144c6c", "#2c8a88"),
        stars(330),
        moon(1140, 84, 54, "#d6f7c0"),
    )
    yield (
        cloud(1040, 160, 1.1, "#8fd8d0"),
        cloud(1240, 230, 1, "#8fd8d0"),
        cloud(760, 310, 1.5, "#5fb0b8"),
        cloud(330, 290, 1.2, "#5fb0b8"),
    )
    far, middle, near = wave(372, 34, 120, 1), wave(440, 30, 190, 5.6), wave(530, 22, 230, 2.6)
    yield hill(far, 482, "#164462", "#237478")
    yield [
        at(x, far(x) + y, fill("M0-34l9 18h-4l9 18h-28l9-18h-4z", "#12485a"), size=0.5 + luck / 2)
        for x, y, luck in scatter(2, 70, 2, 22)
    ]
    yield hill(middle, 570, "#23846c", "#12484e")
    yield [
        at(x, middle(x) + y, tree("#1b7560"), size=0.4 + luck / 2)
        for x, y, luck in scatter(5, 15, 4, 30)
    ]
    sail = (
        line("M0 0V-92", "#0e3440", 4),
        fill("M3-22H20L24-92H3z", "#b8e8d4", 0.85),
        line("M3-40H21M3-57H22M3-74H23", "#0e3440", 1.5),
    )
    mill = (
        fill("M-34 0L-20-110H20L34 0z", fade(-30, 34, "#1d5060", "#80bcae", across=True)),
        fill("M-27-106Q0-154 27-106z", "#9c4c62"),
    )
    door = (
        glow(0, -16, 44, "#ffd870"),
        fill("M-9 0v-20a9 9 0 0 1 18 0v20z" + oval(0, -58, 6), "#ffe08a"),
    )
    yield at(
        990, middle(990) + 14, mill, door, [at(0, -112, sail, turn=a) for a in range(25, 360, 90)]
    )
    yield hill(near, 722, "#1e7a54", "#061c28")
    yield fill(
        "M980 460Q1030 480 960 505Q900 530 980 560Q1080 610 820 720H520"
        "Q960 610 900 566Q840 530 930 502Q1010 478 980 460z",
        fade(460, 720, clear("#b8e8a0", 0.35), clear("#b8e8a0", 0.03)),
    )
    yield glow(1100, 606, 36, "#a8f088", 0.3, 5), glow(520, 596, 36, "#a8f088", 0.25, 6)
    for x, y, luck in scatter(3, 80, 556, 715):
        yield at(
            x,
            y,
            fill("M-5 0l-7-15l10 11l2-20l4 19l9-12l-6 17z", dark("#35a068", (y - 500) / 300)),
            size=0.6 + luck,
        )
    for x, y, luck in scatter(8, 30, 550, 596):
        petals = "".join(oval(*polar(x, y - 14, 4, a), 2.8) for a in range(0, 360, 72))
        yield (
            line(through([(x, y), (x, y - 14)]), "#35a068", 1.5),
            fill(petals, "#bfe0ff" if luck > 0.5 else "#f0a8d0"),
            fill(oval(x, y - 14, 2), "#ffe070"),
        )
    yield fill(
        "M-10 640Q50 560 30 380Q20 260-10 200V60H40Q50 160 74 220"
        "Q120 150 230 110L236 122Q130 190 96 300Q84 540 150 640Q60 660-10 640z",
        fade(0, 150, "#071a26", "#174448", across=True),
    )
    for x, y, radius in (
        (250, 50, 62),
        (190, 96, 56),
        (150, 20, 90),
        (84, 110, 68),
        (0, 130, 64),
        (30, 20, 90),
    ):
        puffs = "".join(
            oval(*polar(x, y, radius * 0.7, a), radius * 0.38) for a in range(0, 360, 45)
        )
        yield fill(
            puffs + oval(x, y, radius * 0.7), fade(y - radius, y + radius, "#17604f", "#0a2c38")
        )
    yield at(160, 262, lantern(66, "#ffc860")), at(232, 200, lantern(80, "#ffc860"), size=0.8)
    for x, y, size, colour in (
        (1226, 580, 1.5, "#ff7f9c"),
        (1180, 596, 0.7, "#6fe8ff"),
        (1030, 560, 0.5, "#ff7f9c"),
        (150, 594, 0.9, "#6fe8ff"),
        (196, 598, 0.5, "#6fe8ff"),
    ):
        yield at(x, y, toadstool(colour), size=size)
    yield both(
        [frond(x, 740, 1.5, turn, "#04141e") for x, turn in ((0, -5), (30, 20), (80, 40))],
        middle=640,
    )
    yield motes(4, 36, 300, 585, "#dcff70")
