"""The face and arms for each mood. They are grey, for the game to tint and lay over any figure."""

import math

from assets.svg import (
    WHITE,
    Art,
    Point,
    at,
    both,
    fill,
    glow,
    line,
    oval,
    radial,
    save,
    sparkle,
    spiral,
    star,
    through,
)

EDGE, SHADE, PALE, PUPIL = "#2c2c2c", "#a4a4a4", "#dedede", "#101010"
# The fingers of a hand that points up from a wrist at the origin.
OPEN = "M-7-16L-12-32M0-18V-36M7-16L12-32M-8-8L-21-14"
FIST = "M-7-16V-22M0-18V-24M7-16V-22M-8-8L-14-14"
POINT = "M-6-16L-7-38M1-18V-23M8-16V-21M-8-8L-17-12"


def joint(x: float, y: float, radius: float) -> Art:
    """A ball joint."""
    paint = radial(x - radius / 3, y - radius / 3, radius * 1.5, WHITE, PALE, "#808080")
    return fill(oval(x, y, radius + 2.5), EDGE), fill(oval(x, y, radius), paint)


def hand(fingers: str) -> Art:
    """A glove with a cuff."""
    yield line(fingers, EDGE, 13), fill(oval(0, -12, 15), EDGE)
    yield line(fingers, WHITE, 8), fill(oval(0, -12, 12.5), radial(0, -22, 26, WHITE, WHITE, SHADE))
    yield line("M-3.5-20v-5M3.5-20v-5", SHADE, 1.4)
    yield line("M-8 1H8", EDGE, 11), line("M-8 1H8", PALE, 6.5)


def left(elbow: Point, wrist: Point, fingers: str = FIST) -> Art:
    """The arm on the left of the picture."""
    for bone, width in ((((98, 250), elbow), 14), ((elbow, wrist), 17)):
        outline = through(bone)
        yield line(outline, EDGE, width + 5), line(outline, SHADE, width)
        yield at(-1, -1.5, line(outline, PALE, width - 6), line(outline, WHITE, 3))
    yield joint(*elbow, 8), joint(98, 250, 13)
    turn = math.degrees(math.atan2(wrist[0] - elbow[0], elbow[1] - wrist[1]))
    yield at(*wrist, hand(fingers), turn=turn, side=-1)


def right(elbow: Point, wrist: Point, fingers: str = FIST) -> Art:
    """The arm on the right, described as if it were on the left."""
    return at(300, 0, left(elbow, wrist, fingers), side=-1)


def lit(outline: str, width: float = 5) -> Art:
    """A glowing line on the screen."""
    return [
        line(outline, WHITE, width + more, power) for more, power in ((9, 0.08), (4, 0.16), (0, 1))
    ]


def eyes(across: float = 0, down: float = 0, height: float = 16, pupil: float = 8) -> Art:
    """Two open eyes that look some way."""
    for x in (123, 177):
        yield glow(x, 142, 30, WHITE, 0.5), fill(oval(x, 142, 14, height), WHITE)
        yield fill(oval(x + across, 142 + down, pupil, pupil * 1.15), PUPIL)
        yield fill(oval(x + across - pupil / 3, 142 + down - pupil / 2, pupil / 2.6), WHITE)


def grin(depth: float) -> Art:
    """An open smile with a tongue."""
    yield glow(150, 172, 18, WHITE, 0.4, 1.6)
    outline = f"M134 165H166C164 {165 + depth} 136 {165 + depth} 134 165z"
    yield (
        fill(outline, WHITE),
        line(outline, WHITE, 3),
        fill(oval(150, 162 + depth * 0.7, 7, 3.5), "#8c8c8c"),
    )


def moods() -> dict[str, Art]:
    """Each mood's parts."""
    cheeks = both(fill(oval(106, 165, 8, 4.5), WHITE, 0.3))
    on_hip = (66, 280), (86, 302)
    tear = fill("M112 156q-10 14 0 16q10-2 0-16z", PALE)
    stars = [
        star(x, y, r) for x, y, r in ((58, 84, 15), (102, 56, 10), (206, 58, 12), (248, 92, 14))
    ]
    return {
        "calm": [eyes(-2, 1), cheeks, lit("M138 170q12 11 24 0"), both(left((74, 280), (70, 308)))],
        "thinking": [
            eyes(-4, -5, 15, 7),
            lit("M112 120l18-1M166 118q10-6 20 0", 3),
            lit("M136 174q7-5 13-1t12-2", 4),
            left(*on_hip),
            right((92, 292), (120, 244), POINT),
        ],
        "taking": [
            eyes(-5, 2, 13),
            lit("M110 122l23 5M190 122l-23 5", 4),
            lit("M136 173q16 7 28-6"),
            left((70, 266), (42, 254), OPEN),
            right(*on_hip),
        ],
        "surprised": [
            eyes(0, 0, 18, 4.5),
            lit(oval(150, 176, 7, 8), 4),
            both(left((62, 272), (46, 240), OPEN), line("M44 96L30 84M58 78L50 62", WHITE, 4)),
        ],
        "won": [
            both(lit("M110 146q13-26 26 0", 7)),
            cheeks,
            grin(26),
            both(left((60, 232), (40, 194), OPEN), sparkle(26, 128, 13), sparkle(46, 76, 8)),
        ],
        "lost": [
            both(lit("M111 143q12 14 24 0", 6), lit("M112 129q12 0 20-8", 3)),
            tear,
            lit("M138 177q12-12 24 0"),
            both(left((70, 280), (56, 316))),
        ],
        "hello": [
            eyes(0, 0),
            cheeks,
            grin(22),
            left(*on_hip),
            right((58, 250), (40, 212), OPEN),
            line("M268 164q14 4 19 18M273 152q16 5 22 19", WHITE, 3, 0.7),
        ],
        "dizzy": [
            both(lit(spiral(122, 143, 20, 2.2), 3.2)),
            lit("M130 175q5-7 10 0t10 0t10 0t10 0", 4),
            left((62, 256), (44, 286), OPEN),
            right((60, 262), (44, 230), OPEN),
            line("M76 66C10 90 80 102 150 101S290 90 226 66", WHITE, 2.5, 0.6),
            [(line(s, EDGE, 4), fill(s, WHITE)) for s in stars],
        ],
    }


def make() -> None:
    """Write each mood."""
    for name, art in moods().items():
        save(f"mood_{name}", 300, 400, art)
