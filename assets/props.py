"""Small things that lie on the table or are won."""

from assets.svg import (
    GOLD,
    WHITE,
    Art,
    at,
    ball,
    block,
    both,
    dark,
    fade,
    fill,
    glow,
    line,
    oval,
    plate,
    polar,
    radial,
    rod,
    save,
    sparkle,
    star,
)

ICE = "#dcefff"


def bomb() -> Art:
    """A cheeky bomb with a hot rim."""
    yield glow(100, 100, 98, "#ff6a3c", 1), fill(oval(100, 100, 68), "#ff6a3c", 0.25)
    yield (
        rod("M146 54Q152 36 170 32", "#ffe0a8", 6),
        at(143, 57, block(0, 0, 32, 24, 5, "#c8cdf0"), turn=45),
    )
    yield fill(oval(100, 100, 62), fade(38, 162, "#ffd08a", "#ff7a48"))
    yield fill(oval(100, 100, 56), radial(80, 74, 94, "#c4c2f0", "#8480c4", "#6660a8", "#a05c8c"))
    yield line("M59 84Q65 64 84 57", WHITE, 7, 0.85)
    for x in (82, 118):
        yield fill(oval(x, 100, 12, 14), WHITE), fill(oval(x + 3, 97, 7, 8), "#1c1640")
        yield fill(oval(x + 1, 94, 2.5), WHITE)
    yield (
        both(fill(oval(68, 120, 8, 5), "#ff8f8f", 0.8), middle=100),
        line("M88 126q12 12 24 0", WHITE, 4.5),
    )
    yield glow(171, 29, 29, GOLD, 1), fill(star(171, 29, 24, 0.42, 8), "#ff9a3c")
    yield fill(star(171, 29, 16, 0.45, 8), "#ffee88"), fill(oval(171, 29, 5), WHITE)


def gem() -> Art:
    """A cut golden stone."""
    outline = "M64 48H136L166 86L100 164L34 86z"
    yield glow(100, 100, 98, GOLD, 0.9), line(outline, "#fff0b0", 5), fill(outline, "#ffd54e")
    facets = {
        "M64 48L72 86H34z": "#ffe27a",
        "M64 48H100L72 86z": "#fff8d8",
        "M100 48L128 86H72z": "#ffec9e",
        "M100 48H136L128 86z": "#ffd042",
        "M136 48L166 86H128z": "#f8ac26",
        "M34 86H72L100 164z": "#f7a824",
        "M72 86H128L100 164z": fade(86, 164, "#ffc838", "#fff2b0"),
        "M128 86H166L100 164z": "#d87c14",
    }
    yield [
        (fill(facet, paint), line(facet, "#fff6cc", 1.2, 0.7)) for facet, paint in facets.items()
    ]
    yield glow(66, 54, 28, WHITE), sparkle(66, 54, 24), sparkle(154, 132, 13), sparkle(160, 44, 9)


def boom() -> Art:
    """A comic burst in a ring of smoke."""
    for angle in range(10, 370, 40):
        x, y = polar(100, 100, 62, angle)
        radius = 22 + angle % 3 * 3
        yield fill(oval(x, y, radius), radial(x - 6, y - 9, 38, "#fff0f4", "#d0b8e4", "#7c68b0"))
    yield plate(star(100, 100, 96, 0.52, 9), "#ff5a3c", -40, 260)
    yield at(
        100, 100, fill(star(0, 0, 74, 0.56, 9), radial(0, 0, 74, WHITE, GOLD, "#ff9a2c")), turn=8
    )
    yield fill(star(100, 100, 46, 0.55, 7), radial(100, 100, 46, WHITE, WHITE, "#fff08a"))
    yield [sparkle(*polar(100, 100, 112, angle), 12, GOLD) for angle in range(45, 360, 90)]


def chessman(top: Art) -> Art:
    """The stem and foot of a chess piece, under its top."""
    yield (
        glow(100, 104, 96, "#58c8ff", 0.7),
        plate("M76 104Q78 138 60 160H140Q122 138 124 104z", ICE, 90, 200),
    )
    yield line("M86 122q-1 16-8 28", WHITE, 5), top, block(100, 168, 112, 24, 10, ICE)


def queen() -> Art:
    """A chess queen."""
    crown = plate(
        "M70 108L42 48L72 74L76 36L92 68L100 28L108 68L124 36L128 74L158 48L130 108z", ICE, 40, 160
    )
    pearls = [
        ball(x, y, 8, WHITE) for x, y in ((42, 47), (74, 35), (100, 26), (126, 35), (158, 47))
    ]
    return chessman([crown, pearls, block(100, 110, 76, 14, 7, ICE), ball(100, 88, 7, "#40c4ff")])


def rook() -> Art:
    """A chess rook."""
    tower = plate("M68 76L62 158H138L132 76z", ICE, 60, 200)
    turret = plate("M52 24H74V44H88V24H112V44H126V24H148V66L134 80H66L52 66z", ICE, 24, 120)
    return chessman([tower, turret, fill("M90 130V110a10 10 0 0 1 20 0v20z", "#3f86c8")])


def heart() -> Art:
    """A glossy heart."""
    outline = (
        "M100 172C60 142 22 112 22 72C22 28 80 18 100 60"
        "C120 18 178 28 178 72C178 112 140 142 100 172z"
    )
    yield glow(100, 98, 98, "#ff5080", 0.7), line(outline, "#ffc0d0", 6)
    yield fill(outline, radial(70, 60, 130, "#ff9ab0", "#ff4672", "#b81850"))
    yield (
        line("M38 74Q38 50 62 47", WHITE, 8, 0.85),
        line("M160 92Q150 118 116 146", "#ff9ab0", 4, 0.7),
    )


def trophy() -> Art:
    """A golden cup."""
    yield glow(100, 90, 90, GOLD, 0.7), both(rod("M58 44H28Q24 92 70 100", GOLD, 9), middle=100)
    yield plate("M90 116Q94 146 72 156H128Q106 146 110 116z", GOLD, 110, 165)
    cup = "M52 30H148Q150 116 100 124Q50 116 52 30z"
    yield (
        line(cup, dark(GOLD, 0.75), 5),
        fill(cup, fade(50, 150, "#f5b02c", "#fff4b8", GOLD, "#f5b02c", "#c87414", across=True)),
    )
    yield (
        block(100, 29, 108, 13, 6, GOLD),
        line(star(100, 74, 24), "#c87414", 4),
        fill(star(100, 74, 24), WHITE),
    )
    yield (
        block(100, 169, 92, 26, 6, "#8a5ae0"),
        block(100, 169, 42, 9, 2, GOLD),
        sparkle(164, 126, 13),
        sparkle(56, 26, 17),
    )


def coin() -> Art:
    """A gold coin with a star."""
    yield (
        fill(oval(100, 105, 82), "#b86a10"),
        fill(oval(100, 97, 82), fade(15, 180, "#fff6c0", GOLD, "#f0a020")),
    )
    yield (
        fill(oval(100, 97, 66), fade(30, 164, "#c87c14", "#fff0a0")),
        fill(oval(100, 97, 61), radial(80, 70, 100, "#ffd850", "#eb9c1c")),
    )
    yield fill(star(101, 104, 50), "#b86a10"), fill(star(100, 99, 50), "#fffadc")
    yield [at(100, 99, fill("M0 0V-50L14.1-19.4z", "#ffdc6c"), turn=a) for a in range(0, 360, 72)]
    yield sparkle(46, 44, 20)


def hand() -> Art:
    """A white glove that points up, with its fingertip at 70, 20."""
    outline = (
        "M56 34Q56 18 70 18Q84 18 84 34V84Q96 72 108 86Q122 78 132 94Q150 88 154 108V140"
        "Q154 184 112 186Q80 188 64 164L28 118Q22 104 34 100Q44 98 56 116z"
    )
    yield at(5, 7, fill(outline, "#000010", 0.4)), line(outline, "#2a2450", 7)
    yield fill(outline, fade(20, 190, WHITE, WHITE, "#c8d0f0"))
    yield line("M84 86V108M108 88V110M132 96V114", "#9aa2d0", 4)


def make() -> None:
    """Write each prop."""
    for draw in (bomb, gem, boom, queen, rook, heart, trophy, coin, hand):
        save(draw.__name__, 200, 200, draw())
