"""The parts that figures share. All have the same screen and shoulders, so any mood fits them."""

from assets import svg
from assets.svg import Art, at, ball, block, both, box, dark, fade, fill, glow, light, line, oval

STEEL, CREAM, SCREEN = "#8891bd", "#fff3dc", "#0a0c20"


def screen(colour: str, radius: float = 34) -> Art:
    """The blank face, sunk into a head of the colour."""
    bezel = fade(100, 200, dark(colour, 0.6), dark(colour, 0.3), light(colour, 0.7))
    yield fill(box(150, 150, 141, 99, radius + 5), bezel)
    yield fill(box(150, 150, 130, 88, radius), fade(106, 194, SCREEN, SCREEN, dark(colour, 0.86)))
    shine = fade(109, 140, svg.clear(svg.WHITE, 0.2), svg.clear(svg.WHITE))
    yield fill(box(150, 129, 116, 39, radius * 0.8), shine)


def head(colour: str, radius: float, width: float = 172) -> Art:
    """A head with its screen, and the shadow that it casts on the chest."""
    yield glow(150, 222, 20, svg.INK, 0.8, 2.4)
    yield block(150, 150, width, 132, radius, colour)
    yield line("M118 92H146M156 92h5", svg.WHITE, 4, 0.75)
    yield screen(colour, min(40, radius * 0.75))


def torso(colour: str, radius: float, height: float = 104) -> Art:
    """A plain chest on a neck."""
    return block(150, 218, 46, 26, 6, STEEL), block(
        150, 224 + height / 2, 110, height, radius, colour
    )


def ears(colour: str, height: float = 52) -> Art:
    """A cup on each side of the head."""
    return both(block(52, 152, 16, height * 0.6, 7, STEEL), block(64, 152, 24, height, 10, colour))


def boot(x: float, colour: str, sole: str = CREAM) -> Art:
    """A boot that points to the left."""
    shape = svg.plate("M-28 386Q-30 364-6 361Q18 356 19 372V386z", colour, 358, 392)
    gleam = line("M-20 373q4-6 12-7", svg.WHITE, 3, 0.7)
    return at(x, 0, shape, gleam, block(-5, 386, 50, 7, 3, sole))


def legs(colour: str, sole: str = CREAM) -> Art:
    """Two ribbed legs in boots."""
    ribs = line("M117 340h16M116 348h16M116 356h16", dark(STEEL, 0.55), 2)
    return both(svg.rod("M127 315L123 368", STEEL, 17), ribs, boot(122, colour, sole))


def wheel(x: float, radius: float, colour: str) -> Art:
    """A tyre that stands on the ground."""
    y = 390 - radius
    yield ball(x, y, radius, "#474b78")
    yield line(
        "".join(svg.through([(x, y), svg.polar(x, y, radius - 3, a)]) for a in range(0, 360, 30)),
        "#23244a",
        2.5,
    )
    yield ball(x, y, radius * 0.62, colour), ball(x, y, radius * 0.2, CREAM)


def jet(colour: str) -> Art:
    """The flame and rings on which a figure hovers."""
    yield glow(150, 362, 38, colour, 0.9, 1.7)
    yield fill(
        "M128 335Q132 368 150 388Q168 368 172 335z",
        fade(335, 392, svg.WHITE, colour, svg.clear(colour, 0.2)),
    )
    for y, radius in ((360, 36), (374, 26), (386, 16)):
        yield line(oval(150, y, radius, radius / 6), light(colour, 0.4), 2.5, 0.75)


def lamp(x: float, y: float, radius: float, colour: str) -> Art:
    """A lit bulb."""
    return glow(x, y, radius * 2.6, colour, 0.8), ball(x, y, radius, colour)


def porthole(y: float, radius: float, colour: str) -> Art:
    """A round window in the chest, with a glowing marble inside."""
    return (
        ball(150, y, radius, CREAM),
        fill(oval(150, y, radius - 4), SCREEN),
        lamp(150, y, radius - 9, colour),
    )


def leaf(colour: str) -> Art:
    """A leaf that grows to the right from the origin."""
    yield svg.plate("M0 0C4-30 36-42 64-30C56 0 26 14 0 0z", colour, -38, 10)
    yield line("M4-2Q28-20 52-26M22-13l4-12M30-17l11 6", dark(colour, 0.4), 2)


def shell(colour: str, stripe: str = CREAM) -> Art:
    """A spiral shell of radius 50 or so: chambers that grow by a steady ratio."""
    for chamber in range(30, -1, -1):
        size = 0.915**chamber
        x, y = svg.polar(0, 0, 36 * size, 200 - 27 * chamber)
        tone = svg.mix(colour, stripe, 0.65 * (chamber % 2))
        paint = svg.radial(-6, -8, 32, light(tone, 0.4), tone, dark(tone, 0.35))
        yield at(
            x, y, fill(oval(0, 0, 23), dark(colour, 0.6)), fill(oval(0, 0, 21), paint), size=size
        )
    mouth = fill(oval(0, 0, 12, 18), svg.radial(0, 0, 18, dark(colour, 0.85), dark(colour, 0.5)))
    yield at(-19, 32, mouth, turn=15)


def figure(name: str, art: Art) -> None:
    """Write a figure that stands on its shadow."""
    svg.save(f"figure_{name}", 300, 400, glow(150, 387, 13, "#000000", 0.9, 8), art)
