"""Just enough SVG for the drawings, within what pygame's rasteriser understands.

An *outline* is the text of a path. *Art* is SVG markup, or any nesting of iterables of it, so a
drawing can be a generator that yields its parts from back to front.
"""

import math
import re
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

Art: TypeAlias = Iterable["Art"]  # A string is iterable too, so markup itself counts.
Point: TypeAlias = tuple[float, float]

FOLDER = Path(__file__).parent / "drawings"
WHITE, INK, GOLD = "#ffffff", "#140f2e", "#ffcf4d"
GRADIENTS: dict[str, str] = {}


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies a share of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def light(colour: str, share: float) -> str:
    """The colour, nearer to white."""
    return mix(colour, WHITE, share)


def dark(colour: str, share: float) -> str:
    """The colour, nearer to the night."""
    return mix(colour, INK, share)


def clear(colour: str, opacity: float = 0) -> str:
    """The colour with an opacity, for use in a gradient."""
    return f"{colour}{round(opacity * 255):02x}"


def _gradient(kind: str, place: str, colours: tuple[str, ...]) -> str:
    stops = "".join(
        f'<stop offset="{i / (len(colours) - 1):.2f}" stop-color="{colour[:7]}"'
        f' stop-opacity="{int(colour[7:] or "ff", 16) / 255:.2f}"/>'
        for i, colour in enumerate(colours)
    )
    name = f"g{zlib.crc32((place + stops).encode()):x}"
    GRADIENTS[name] = f'<{kind} id="{name}" gradientUnits="userSpaceOnUse" {place}>{stops}</{kind}>'
    return f"url(#{name})"


def fade(top: float, bottom: float, *colours: str, across: bool = False) -> str:
    """A paint that runs evenly through the colours, downwards or else to the right."""
    along, fixed = "xy" if across else "yx"
    place = f'{along}1="{top:.1f}" {along}2="{bottom:.1f}" {fixed}1="0" {fixed}2="0"'
    return _gradient("linearGradient", place, colours)


def radial(x: float, y: float, radius: float, *colours: str) -> str:
    """A paint that runs evenly through the colours, outwards from a centre."""
    return _gradient("radialGradient", f'cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"', colours)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at a distance from a centre, in degrees clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def through(points: Iterable[Point]) -> str:
    """The open outline through the points."""
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    """The outline of an ellipse with two radii, or of a circle with one."""
    half = f"a{across:.1f} {down or across:.1f} 0 0 1 "
    span = 2 * round(across, 1)
    return f"M{x - across:.1f} {y:.1f}{half}{span:.1f} 0{half}{-span:.1f} 0z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """The outline of a rounded box around a centre."""
    r = round(max(0, min(radius, width / 2, height / 2)), 1)
    w, h = round(width - 2 * r, 1), round(height - 2 * r, 1)
    turns = ((r, r), (-r, r), (-r, -r), (r, -r))
    a, b, c, d = (f"a{r} {r} 0 0 1 {dx} {dy}" if r else "" for dx, dy in turns)
    return f"M{x - w / 2:.1f} {y - height / 2:.1f}h{w}{a}v{h}{b}h{-w}{c}v{-h}{d}z"


def star(x: float, y: float, radius: float, waist: float = 0.48, tips: int = 5) -> str:
    """The outline of a star, whose inner corners lie at a share of its radius."""
    radii = (radius, radius * waist)
    return through(polar(x, y, radii[i % 2], 180 * i / tips) for i in range(2 * tips)) + "z"


def spiral(x: float, y: float, radius: float, turns: float = 2.5) -> str:
    """The open outline of a coil that winds inwards from the top."""
    steps = round(turns * 24)
    return through(polar(x, y, radius * (1 - i / steps), 15 * i) for i in range(steps))


def fill(outline: str, paint: str, opacity: float = 1) -> str:
    """The inside of an outline."""
    faint = f' opacity="{opacity:.2f}"' if opacity < 1 else ""
    return f'<path d="{outline}" fill="{paint}"{faint}/>'


def line(outline: str, paint: str, width: float, opacity: float = 1) -> str:
    """A round-ended line along an outline."""
    pen = f'stroke="{paint}" stroke-width="{width:.1f}" stroke-linecap="round"'
    return fill(outline, "none", opacity).replace("/>", f' {pen} stroke-linejoin="round"/>')


def flatten(art: Art) -> str:
    """The markup of nested art."""
    return art if isinstance(art, str) else "\n".join(flatten(part) for part in art)


def at(x: float, y: float, *art: Art, size: float = 1, turn: float = 0, side: float = 1) -> str:
    """Art drawn around the origin, put in place. A side of -1 mirrors it."""
    move = f"translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({size * side:.3f} {size:.3f})"
    return f'<g transform="{move}">{flatten(art)}</g>'


def both(*art: Art, middle: float = 150) -> Art:
    """The art and its mirror image."""
    half = flatten(art)
    return half, at(2 * middle, 0, half, side=-1)


def glow(
    x: float, y: float, radius: float, colour: str, power: float = 0.6, wide: float = 1
) -> str:
    """A soft light, which may be wider than it is tall."""
    paint = radial(0, 0, 100, *(clear(colour, power * share) for share in (1, 0.55, 0.24, 0.07, 0)))
    return at(x, y, fill(oval(0, 0, 100), paint), size=radius / 100, side=wide)


def sparkle(x: float, y: float, radius: float, colour: str = WHITE) -> str:
    """A twinkle with four points."""
    shape = fill("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10z", colour)
    return at(x, y, shape, size=radius / 10)


def plate(outline: str, colour: str, top: float, bottom: float) -> Art:
    """Any shape with a dark edge, lit from above."""
    yield line(outline, dark(colour, 0.75), 5)
    yield fill(outline, fade(top, bottom, light(colour, 0.45), colour, dark(colour, 0.3)))


def block(x: float, y: float, width: float, height: float, radius: float, colour: str) -> Art:
    """A glossy rounded box with a bevel."""
    top, bottom, bevel = y - height / 2, y + height / 2, min(width, height) * 0.07
    outline = box(x, y, width, height, radius)
    yield line(outline, dark(colour, 0.75), 5)
    yield fill(
        outline, fade(top, bottom, light(colour, 0.7), dark(colour, 0.2), dark(colour, 0.42))
    )
    face = box(
        x - bevel / 4, y - bevel / 3, width - 1.6 * bevel, height - 1.8 * bevel, radius * 0.9
    )
    tones = light(colour, 0.5), colour, dark(colour, 0.2)
    yield fill(face, radial(x - width / 4, top + bevel, max(width, height), *tones))


def ball(x: float, y: float, radius: float, colour: str) -> Art:
    """A glossy sphere."""
    tones = light(colour, 0.6), colour, dark(colour, 0.45)
    yield fill(oval(x, y, radius + min(2.5, radius / 4)), dark(colour, 0.75))
    yield fill(oval(x, y, radius), radial(x - radius / 3, y - radius / 2.5, radius * 1.5, *tones))
    yield fill(oval(x - radius * 0.35, y - radius * 0.45, radius / 4, radius / 6), WHITE, 0.85)


def rod(outline: str, colour: str, width: float) -> Art:
    """A glossy tube along an outline."""
    yield line(outline, dark(colour, 0.75), width + 5), line(outline, dark(colour, 0.15), width)
    yield at(-width / 8, -width / 8, line(outline, light(colour, 0.35), width * 0.4))


def save(name: str, width: int, height: int, *art: Art) -> None:
    """Write a drawing. The game crops by replacing the first line, so it holds nothing else."""
    body = flatten(art)
    used = [GRADIENTS[key] for key in dict.fromkeys(re.findall(r"url\(#(\w+)\)", body))]
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
    FOLDER.mkdir(exist_ok=True)
    text = flatten([head, "<defs>", used, "</defs>", body, "</svg>\n"])
    (FOLDER / f"{name}.svg").write_text(text, encoding="utf-8", newline="\n")
