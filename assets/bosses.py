"""The robot of each world of the ladder, without the arms and face that a mood adds."""

from assets.parts import (
    CREAM,
    SCREEN,
    STEEL,
    boot,
    figure,
    head,
    lamp,
    leaf,
    porthole,
    screen,
    shell,
    torso,
    wheel,
)
from assets.svg import (
    GOLD,
    WHITE,
    Art,
    at,
    ball,
    block,
    both,
    box,
    dark,
    fill,
    glow,
    light,
    line,
    oval,
    plate,
    polar,
    rod,
    sparkle,
    spiral,
    star,
)


def pip(green: str = "#78e278", clay: str = "#e58a54") -> Art:
    """A seedling in a flowerpot, with a ladybird."""
    yield both(rod("M130 335L126 368", "#4fae62", 14), boot(124, green))
    yield block(150, 256, 108, 80, 38, green)
    yield plate("M102 286H198L187 338Q150 350 113 338z", clay, 270, 350)
    yield block(150, 286, 112, 20, 8, clay)
    yield [fill(oval(*polar(150, 320, 10, a), 6.5), CREAM) for a in range(0, 360, 60)]
    yield ball(150, 320, 5, GOLD)
    yield both(at(150, 222, leaf("#3fb964"), size=0.62, turn=72))
    yield glow(150, 44, 44, "#d8ff80", 0.4, 1.6), rod("M150 90Q143 68 152 48", "#4fc464", 8)
    yield at(152, 50, leaf("#9bf064"), size=1.1), at(149, 60, leaf("#56d477"), size=0.85, side=-1)
    yield both(ball(64, 156, 14, "#d8f57a")), head(green, 66, 176)
    yield ball(194, 24, 5, "#c9f6ff")
    spots = [fill(oval(x, y, 2.2), SCREEN) for x, y in ((2, -5), (6, 1), (-2, 2))]
    yield at(205, 93, ball(-11, 2, 5, "#39365a"), ball(0, 0, 10, "#ff5a5a"), spots, turn=25)


def hemi(amber: str = "#ffb03b", teal: str = "#39b5c4") -> Art:
    """Half day and half night, on a single wheel."""
    yield wheel(150, 33, amber), plate("M108 345A42 36 0 0 1 192 345z", STEEL, 310, 350)
    yield block(150, 218, 46, 26, 6, STEEL)
    yield plate("M150 224H112Q94 224 94 244V268A56 60 0 0 0 150 328z", amber, 220, 335)
    yield plate("M150 224H188Q206 224 206 244V268A56 60 0 0 1 150 328z", teal, 220, 335)
    yield ball(150, 275, 26, CREAM), fill(oval(150, 275, 22), SCREEN)
    yield (
        glow(142, 275, 30, GOLD),
        fill("M150 257a18 18 0 0 0 0 36z", "#ffe68a"),
        sparkle(160, 275, 7),
    )
    yield rod("M182 86V54", STEEL, 5), glow(184, 38, 34, "#aef4ff", 0.5)
    yield plate("M186 18A19 19 0 1 0 202 46A16 16 0 0 1 186 18z", "#c8f6ff", 18, 58)
    yield plate("M150 26A64 64 0 0 0 86 90H150z", "#ffd46b", 26, 100)
    yield line("M148 30Q112 44 108 86M148 30Q130 52 129 86", dark(amber, 0.25), 2.5)
    yield block(242, 152, 26, 60, 7, amber), ball(64, 152, 17, teal)
    yield plate("M150 84H124A60 60 0 0 0 64 144V156A60 60 0 0 0 124 216H150z", amber, 84, 220)
    yield plate("M150 84H216Q236 84 236 104V196Q236 216 216 216H150z", teal, 84, 220)
    yield line("M84 112Q98 93 124 92M162 92H212", WHITE, 4, 0.65), screen(amber, 30)
    yield [ball(226, y, 3, CREAM) for y in (102, 200)]


def bitsy(pink: str = "#ff82be", cyan: str = "#6df0ff") -> Art:
    """All squares, on tracks, with a one and a zero for aerials."""
    yield block(150, 338, 56, 30, 2, STEEL), block(150, 368, 150, 43, 14, "#4a4078")
    yield [block(x, 368, 22, 22, 4, pink) for x in (99, 133, 167, 201)]
    yield [fill(box(x, 368, 7, 7), cyan) for x in (99, 133, 167, 201)]
    yield torso(pink, 5), fill(box(150, 276, 70, 62, 3), SCREEN), glow(150, 274, 40, cyan, 0.45)
    for row, pixels in enumerate(
        (".##.##.", "#######", "#######", ".#####.", "..###..", "...#...")
    ):
        yield [
            fill(box(126 + 8 * i, 256 + 8 * row, 7, 7), cyan)
            for i, p in enumerate(pixels)
            if p == "#"
        ]
    yield [fill(box(x, 316, 10, 5), CREAM) for x in (134, 150, 166)]
    yield both(rod("M116 86V64", STEEL, 6), glow(116, 40, 40, cyan, 0.45))
    yield plate("M110 14h13v42h8v10H101V56h9V33h-9V23h9z", cyan, 14, 80)
    yield plate("M172 14h24v8h8v36h-8v8H172v-8h-8V22h8zM177 27V53h14V27z", "#fff08a", 14, 80)
    yield both(block(52, 150, 16, 22, 1, cyan), block(62, 150, 16, 48, 1, pink)), head(pink, 7)
    for x, y in ((73, 95), (82, 95), (73, 104), (226, 204), (217, 204), (226, 195)):
        yield fill(box(x, y, 8, 8), light(pink, 0.75))
    yield [fill(box(x, y, s, s), pink) for x, y, s in ((246, 84, 11), (256, 68, 7), (240, 62, 5))]


def oddo(violet: str = "#b08cff", mint: str = "#74f2d0", rose: str = "#ff86d0") -> Art:
    """Nothing matches: three pegs, one ear, a boot and a caster."""
    yield (
        rod("M126 320L120 368", CREAM, 16),
        line("M116 339l15 2M114 352l15 2", rose, 6),
        boot(120, mint),
    )
    yield rod("M174 320L192 342L180 366", STEEL, 9), ball(192, 342, 7, violet), wheel(181, 18, rose)
    yield block(150, 218, 46, 26, 6, STEEL)
    yield plate(
        "M104 228L196 222Q210 222 208 238L198 318Q196 332 182 330"
        "L112 324Q100 323 99 310L93 242Q92 229 104 228z",
        violet,
        215,
        335,
    )
    yield ball(136, 260, 9, mint), ball(132, 285, 6, rose), ball(137, 307, 8, GOLD)
    stitches = line("M-19-6h8M-19 6h8M11-6h8M11 6h8M0-19v8M0 11v8", CREAM, 2)
    yield at(173, 293, block(0, 0, 28, 28, 4, "#7a5be0"), stitches, turn=14)
    for x, y, turn, colour in ((100, 56, -16, mint), (147, 24, 6, rose), (200, 42, 20, GOLD)):
        yield rod(f"M{x - turn / 2} 95L{x} {y}", STEEL, 6), glow(x, y, 24, colour, 0.7, 1.3)
        yield at(x, y, block(0, 0, 24, 24, 5, colour), sparkle(-4, -4, 6), turn=turn)
    yield ball(60, 174, 19, rose), rod("M232 128h18", STEEL, 7), block(253, 128, 8, 26, 3, mint)
    yield at(
        150,
        149,
        block(0, 0, 176, 132, 26, violet),
        line("M-62-57H-20m10 0h5", WHITE, 4, 0.7),
        turn=-6,
    )
    yield screen(violet, 24), ball(225, 92, 4, CREAM), ball(80, 208, 3, CREAM)


def goldie(gold: str = "#ffe066", wine: str = "#c22d5c") -> Art:
    """A sun queen in a cape and a chequered gown."""
    yield plate("M104 228Q66 300 52 380Q150 396 248 380Q234 300 196 228z", wine, 180, 390)
    yield both(line("M98 262Q76 320 70 378", dark(wine, 0.4), 4))
    yield plate("M122 286Q92 326 84 382Q150 398 216 382Q208 326 178 286z", "#f7bd3e", 280, 410)
    yield plate("M142 296L120 387Q150 391 180 387L158 296z", CREAM, 290, 440)
    for x, y in ((150, 328), (150, 352), (140, 374), (160, 374)):
        yield fill(star(x, y, 11, 0.6, 4), wine)
    yield both(line("M90 370q12 4 27 5M116 312q-12 20-16 44", CREAM, 3, 0.8))
    yield plate(
        "M96 240Q96 222 150 222T204 240Q198 274 180 296H120Q102 274 96 240z", gold, 215, 305
    )
    yield block(150, 297, 72, 12, 6, wine), porthole(264, 19, "#ff5580")
    yield [ball(150 + 15 * i, 232 - i * i, 9, CREAM) for i in (-3, 3, -2, 2, -1, 1, 0)]
    yield glow(150, 118, 115, gold, 0.9)
    for ray in range(-6, 7):
        tip = (130 if ray % 2 == 0 else 108) - abs(ray) * 3.6
        blade = plate(
            f"M-14-60L-11-80L0-{tip}L11-80L14-60z", "#ff9d3b" if ray % 2 else gold, -tip, -40
        )
        yield at(150, 138, blade, line(f"M0-70V-{tip - 12}", WHITE, 1.5, 0.6), turn=ray * 17)
    yield (
        head(gold, 58),
        plate("M112 92L116 70L134 80L150 58L166 80L184 70L188 92Q150 84 112 92z", CREAM, 58, 110),
    )
    yield lamp(150, 80, 7, "#ff5580"), both(ball(66, 186, 5, CREAM), ball(66, 201, 8, "#ff5580"))


def fibo(coral: str = "#ff8060", aqua: str = "#62e6dc") -> Art:
    """A sea creature with spiral horns and curling feet."""
    curls = (
        "M118 312C104 350 70 372 58 352C52 338 70 332 73 343",
        "M138 318C140 362 124 386 102 383C86 378 94 362 104 368",
    )
    yield both(
        [(rod(curl, coral, 13)) for curl in curls],
        [
            fill(oval(x, y, 2.8), CREAM)
            for x, y in ((101, 340), (91, 349), (80, 355), (135, 350), (130, 364), (121, 376))
        ],
    )
    yield torso(coral, 46, 110), block(150, 284, 66, 74, 33, "#ffe2c0")
    yield (
        ball(150, 280, 23, "#1b7f92"),
        glow(150, 280, 30, aqua),
        line(spiral(150, 281, 19), "#d8fff8", 3),
    )
    fin = plate("M70 136L42 136Q48 146 39 155Q49 162 43 175Q54 175 54 188L72 176z", aqua, 130, 195)
    yield both(fin, line("M66 150L48 144M66 158H47M66 166L52 173", dark(aqua, 0.4), 2))
    yield plate("M130 88Q124 64 137 64Q140 48 150 48T163 64Q176 64 170 88z", aqua, 48, 100)
    yield both(at(87, 60, shell("#ffa070"), size=0.98, turn=-62)), head(coral, 44)
    yield [
        (line(oval(x, y, r), aqua, 1.6), sparkle(x - r / 3, y - r / 3, r / 2))
        for x, y, r in ((160, 28, 7), (143, 13, 4))
    ]


def make() -> None:
    """Write each robot."""
    for draw in (pip, hemi, bitsy, oddo, goldie, fibo):
        figure(draw.__name__, draw())
