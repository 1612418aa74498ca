"""The figures of free play: a robot for each computer player, and two children."""

from assets.parts import (
    CREAM,
    SCREEN,
    STEEL,
    boot,
    ears,
    figure,
    head,
    jet,
    lamp,
    legs,
    screen,
    torso,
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
    fade,
    fill,
    glow,
    light,
    line,
    oval,
    plate,
    rod,
    sparkle,
    star,
)

RED = "#f2506e"


def die(size: float, colour: str, pips: str) -> Art:
    """A die around the origin, with pips at the numbered places of a three by three grid."""
    yield block(0, 0, size, size, size / 5, CREAM)
    for row, column in (divmod(int(place), 3) for place in pips):
        yield fill(oval((column - 1) * size / 3.8, (row - 1) * size / 3.8, size / 10), colour)


def random(peach: str = "#ff9678") -> Art:
    """A die that bounces on a spring."""
    yield [rod(oval(150 + y % 3 * 3, y, 25, 6), STEEL, 4) for y in (369, 358, 347, 336)]
    yield (
        block(150, 383, 88, 14, 7, peach),
        torso(peach, 18),
        at(150, 278, die(66, RED, "02468"), turn=-7),
    )
    yield (
        rod("M152 88L136 76L170 72L150 58L186 56L190 42", STEEL, 4),
        at(198, 33, die(40, RED, "048"), turn=22),
    )
    yield ball(62, 126, 16, "#6fdcd0"), ball(238, 176, 11, GOLD), head(peach, 22)
    yield both([fill(oval(77, y, 4.5), CREAM) for y in (98, 200)])


def novice(mint: str = "#96e1c8", pink: str = "#ffa8c8") -> Art:
    """A baby in a bib and a nappy, with a wind-up key."""
    yield rod("M196 308h26", GOLD, 6), rod(oval(229, 298, 9) + oval(229, 318, 9), GOLD, 4)
    yield both(rod("M128 340L124 368", mint, 20), boot(124, pink)), torso(mint, 52, 128)
    yield plate("M97 308Q150 322 203 308Q196 354 150 355Q104 354 97 308z", "#ffffff", 310, 380)
    yield both(line("M108 330q18 2 22 20", STEEL, 2), ball(114, 320, 4, pink))
    yield (
        plate("M116 222Q108 286 150 288Q192 286 184 222z", pink, 215, 310),
        plate(star(150, 260, 14), "#fff08a", 245, 290),
    )
    yield (
        rod("M150 86C148 62 170 66 166 54C162 44 146 50 150 40", STEEL, 5),
        lamp(150, 32, 12, pink),
    )
    yield both(ball(62, 156, 18, pink)), head(mint, 66, 178)


def adept(orange: str = "#ffbe5a", blue: str = "#4f8dff") -> Art:
    """A runner on skates, with a headband and a medal."""
    yield at(0, -14, legs(RED)), both(ball(104, 383, 7, blue), ball(130, 383, 7, blue))
    yield both(block(127, 316, 42, 32, 7, blue), line("M112 308v18", WHITE, 3))
    yield plate("M92 240Q92 222 150 222T208 240L190 308H110z", orange, 215, 315)
    yield block(150, 306, 86, 10, 4, CREAM), line("M128 224L150 262L172 224", RED, 8)
    yield ball(150, 273, 17, GOLD), fill("M154 260l-13 16h8l-3 11l13-16h-8z", dark(RED, 0.3))
    yield both(rod("M122 86L100 42", STEEL, 5), lamp(97, 34, 11, "#6fd4ff")), ears(blue)
    yield (
        plate("M222 98Q238 68 260 72L250 86L262 98Q240 94 226 108z", RED, 70, 110),
        head(orange, 44),
    )
    yield (
        plate("M88 85Q150 68 212 85L226 104Q150 88 74 104z", RED, 72, 108),
        line("M86 94Q150 78 214 94", WHITE, 3.5),
    )


def smart(blue: str = "#82beff", navy: str = "#454b9e") -> Art:
    """A scholar in a gown, who stands on a book."""
    yield (
        block(150, 377, 144, 26, 5, RED),
        fill(box(155, 377, 132, 14, 2), CREAM),
        line("M94 375H218M94 380H218", STEEL, 1),
    )
    yield at(0, -28, legs(blue)), torso(blue, 26, 92)
    yield both(
        plate("M132 224H112Q94 226 94 248L88 322Q110 330 134 324L140 274z", navy, 215, 335),
        line("M130 226L138 274L132 322", GOLD, 4),
    )
    yield ball(150, 274, 4, CREAM), ball(150, 294, 4, CREAM), ears(navy), head(blue, 34)
    yield both(plate("M150 236L126 224V250z", RED, 222, 255)), ball(150, 236, 6, RED)
    yield plate("M104 58V90Q150 100 196 90V58z", navy, 20, 100)
    yield plate("M150 20L244 48L150 74L56 48z", navy, 10, 90), line("M66 48L150 24", WHITE, 2, 0.5)
    yield (
        line("M150 46L226 54V78", GOLD, 3.5),
        ball(150, 46, 5, GOLD),
        plate("M226 74l9 28h-18z", GOLD, 74, 104),
    )


def perfect(silver: str = "#e1e6fa", ice: str = "#66e0ff") -> Art:
    """A sleek champion that hovers, with wings and a crown."""
    yield jet(ice)
    yield both(
        plate("M112 262L52 338L64 292L46 300L72 250L104 232z", "#8fa4ec", 230, 340),
        line("M92 258L66 312", ice, 3),
    )
    yield plate(
        "M90 240Q92 220 150 220T210 240Q198 306 166 342H134Q102 306 90 240z", silver, 215, 345
    )
    yield both(line("M114 276L150 312", GOLD, 4), line("M128 308L150 328", GOLD, 3))
    yield (
        glow(150, 266, 40, ice, 0.9),
        plate("M150 244l19 21l-19 24l-19-24z", ice, 244, 295),
        sparkle(146, 260, 9),
    )
    yield both(plate("M72 190L50 168L41 100L72 130z", GOLD, 100, 195)), head(silver, 38)
    yield (
        glow(150, 52, 52, GOLD, 0.5, 1.6),
        plate("M108 86L96 36L127 58L150 22L173 58L204 36L192 86z", GOLD, 22, 100),
    )
    yield block(150, 84, 92, 13, 5, GOLD), both(ball(96, 34, 6, WHITE), ball(122, 70, 3.5, RED))
    yield ball(150, 19, 7, WHITE), lamp(150, 61, 8, ice), sparkle(222, 52, 11)


def mystery(lilac: str = "#be96ff", plum: str = "#6a44c4") -> Art:
    """A hooded stranger in a starry cloak."""
    yield glow(150, 374, 24, lilac, 0.9, 3.6)
    yield plate(
        "M104 222Q80 290 66 372Q88 358 104 380Q126 362 150 386"
        "Q174 362 196 380Q212 358 234 372Q220 290 196 222z",
        plum,
        190,
        400,
    )
    yield fill("M150 240Q140 320 124 372Q138 373 150 384Q162 373 176 372Q160 320 150 240z", SCREEN)
    yield both(line("M150 240Q140 320 124 370", GOLD, 3)), sparkle(150, 340, 8, lilac)
    yield [
        fill(star(x, y, r), "#ffe9a0")
        for x, y, r in ((104, 340, 9), (122, 294, 6), (184, 306, 8), (204, 350, 6))
    ]
    yield plate(
        "M150 66C190 78 246 96 246 166Q244 222 150 228Q56 222 54 166C54 96 110 78 150 66z",
        plum,
        50,
        240,
    )
    yield block(150, 152, 160, 118, 56, lilac), screen(lilac, 40), lamp(150, 236, 10, GOLD)
    yield (
        glow(150, 34, 34, GOLD, 0.6, 1.3),
        rod("M135 25C135 4 167 4 166 24C165 35 150 35 150 47", GOLD, 8),
    )
    yield ball(150, 65, 6, GOLD), sparkle(96, 54, 9, lilac), sparkle(210, 42, 7, lilac)


def computer(grey: str = "#aab9d7", green: str = "#7dffb0") -> Art:
    """A plain machine with a prompt and a keyboard."""
    yield legs(grey, STEEL), torso(grey, 14, 108), fill(box(150, 264, 66, 38, 5), SCREEN)
    yield glow(146, 264, 22, green, 0.4, 1.5), line("M130 256l10 8l-10 8M148 273h14", green, 3.5)
    yield [block(x, y, 10, 7, 2, CREAM) for x in range(120, 181, 15) for y in (298, 312)]
    yield rod("M150 86V50", STEEL, 6), block(150, 83, 36, 14, 5, STEEL), lamp(150, 42, 11, green)
    yield line("M126 28q-8 14 0 28M174 28q8 14 0 28", green, 3, 0.7)
    yield ears(grey), head(grey, 26), fill(oval(204, 206, 3), green)


def child(colour: str, hair: Art, fringe: str) -> Art:
    """A child in a hooded space suit with a blue visor, with hair that will not stay in."""
    cloth = "#f4f2ff"
    yield block(150, 274, 132, 78, 18, dark(colour, 0.3))
    yield both(
        block(126, 336, 42, 66, 17, colour),
        block(124, 343, 24, 17, 8, cloth),
        boot(124, cloth, colour),
    )
    yield block(150, 270, 108, 104, 36, colour), line("M150 232V304", dark(colour, 0.5), 2.5)
    yield (
        block(150, 308, 98, 12, 5, cloth),
        ball(150, 308, 8, RED),
        plate(star(174, 272, 11), "#fff08a", 260, 290),
    )
    yield line("M116 282q10 9 22 0", dark(colour, 0.5), 2.5), hair
    yield block(150, 142, 184, 160, 80, colour), line("M96 90Q112 72 138 70", WHITE, 4, 0.7)
    yield block(150, 150, 162, 122, 58, cloth)
    yield plate(box(150, 151, 140, 96, 46), "#5468c0", 100, 200)
    yield fill(box(150, 151, 136, 92, 44), fade(105, 197, "#28409a", "#141e5c", "#1c3488"))
    yield fill("M176 105h14L128 197h-14zM196 109l6 4L146 197h-9z", WHITE, 0.1)
    yield line("M91 144q2-18 16-27M209 160q-2 14-12 22", "#bfe8ff", 3.5, 0.8)
    yield plate(
        "M112 96Q116 66 146 64L142 52Q160 54 164 66Q186 70 190 96"
        "Q178 94 170 86Q164 96 150 97L152 87Q140 98 128 96L130 88z",
        fringe,
        50,
        104,
    )
    yield (
        plate("M126 228L120 272L140 274L144 230z", RED, 215, 285),
        line("M124 262l14 1M125 253l14 1", cloth, 3),
    )
    yield plate(
        "M108 214Q150 228 192 214Q200 226 188 233Q150 244 112 233Q100 226 108 214z", RED, 210, 245
    )


def make() -> None:
    """Write each figure."""
    for draw in (random, novice, adept, smart, perfect, mystery, computer):
        figure(draw.__name__, draw())
    blue, amber, brown, auburn = "#40d6ff", "#ffb03b", "#9a5a34", "#b8482e"
    bear_ears = both(ball(92, 72, 24, blue), fill(oval(91, 70, 13), light(blue, 0.75)))
    figure("person_0", child(blue, bear_ears, brown))
    bunch = plate(
        "M100 80C96 34 44 36 42 80Q42 108 52 122Q56 104 64 102Q72 84 100 80z", auburn, 36, 125
    )
    bunches = both(
        bunch, line("M84 60Q58 52 52 90", light(auburn, 0.4), 2.5), ball(92, 74, 10, "#5fe0d0")
    )
    figure("person_1", child(amber, bunches, auburn))
    black, fair, pink, green = "#3a3050", "#f2c94c", "#ff82be", "#78e278"
    violet, yellow, coral, navy = "#b08cff", "#ffe066", "#ff8060", "#82a5ff"
    long_ears = both(plate("M104 80Q70 30 92 6Q122 22 128 70z", pink, 6, 80))
    cat_ears = both(plate("M70 100L66 36L124 66z", violet, 36, 100))
    feelers = both(rod("M116 70L100 34", STEEL, 6), ball(98, 30, 14, green))
    puffs = both(ball(72, 78, 34, black))
    horns = both(plate("M84 92Q50 76 58 34Q76 62 108 68z", "#f4f2ff", 34, 92))
    topknot = [ball(150, 38, 27, auburn), ball(150, 62, 10, yellow)]
    others = (
        (pink, long_ears, black),
        (green, feelers, fair),
        (violet, cat_ears, fair),
        (yellow, puffs, black),
        (coral, horns, brown),
        (navy, topknot, auburn),
    )
    for number, looks in enumerate(others, 2):
        figure(f"person_{number}", child(*looks))
