"""A robot for each computer player, in each mood. They are grey, to be tinted by seat."""

from itertools import pairwise

import numpy as np

from assets.pixels import Array, grid, layer, save, smoothstep, stack

SIZE = 224
MOODS = ("calm", "thinking", "taking", "surprised", "won", "lost")
X, Y = grid(SIZE)

# A shape is its distance field: how far each pixel is from its edge, negative inside.


def box(x: float, y: float, width: float, height: float, radius: float) -> Array:
    """A rounded box around a centre; the width and height are halves."""
    across, down = np.abs(X - x) - width + radius, np.abs(Y - y) - height + radius
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    return np.asarray(outside + np.minimum(np.maximum(across, down), 0) - radius)


def disc(x: float, y: float, radius: float) -> Array:
    """A filled circle."""
    return box(x, y, radius, radius, radius)


def stroke(points: list[tuple[float, float]], radius: float) -> Array:
    """A line with round ends through the points."""
    pieces = []
    for (x, y), (next_x, next_y) in pairwise(points):
        run, rise = next_x - x, next_y - y
        share = np.clip(((X - x) * run + (Y - y) * rise) / (run**2 + rise**2), 0, 1)
        pieces.append(np.hypot(X - x - share * run, Y - y - share * rise) - radius)
    return union(*pieces)


def arc(x: float, y: float, radius: float, start: int, end: int, width: float = 0.04) -> Array:
    """Part of a circle, in degrees clockwise from the right."""
    angles = np.radians(np.linspace(start, end, 16))
    return stroke([(x + radius * np.cos(a), y + radius * np.sin(a)) for a in angles], width)


def union(*shapes: Array) -> Array:
    """All the shapes as one."""
    return np.asarray(np.min(shapes, axis=0))


def flat(shape: Array, grey: float, opacity: float = 1.0) -> Array:
    """The shape in one grey."""
    return layer(grey, smoothstep(0.009, -0.009, shape) * opacity)


def metal(shape: Array, grey: float) -> Array:
    """The shape with a bevelled edge, lit from above."""
    slope_down, slope_across = (slope * SIZE / 2 for slope in np.gradient(shape))
    bevel = smoothstep(-0.10, 0.0, shape) * (-0.22 * slope_down - 0.08 * slope_across)
    shade = grey * (0.92 - 0.13 * Y + bevel)
    return layer(shade[..., None], smoothstep(0.009, -0.009, shape))


def robots() -> dict[str, tuple[Array, Array]]:
    """Each robot's head, and what sticks out from behind it."""
    ears = box(0, 0.28, 0.95, 0.20, 0.09)
    aerial = union(box(0, -0.55, 0.035, 0.25, 0.03), disc(0, -0.80, 0.12))
    spring = [(0.1, -0.4), (-0.08, -0.55), (0.24, -0.60), (0.08, -0.75), (0.36, -0.80)]
    twin_aerials = [
        union(stroke([(0.3 * side, -0.4), (0.48 * side, -0.76)], 0.035), disc(side / 2, -0.8, 0.1))
        for side in (-1, 1)
    ]
    mortarboard = union(
        box(0, -0.48, 0.42, 0.16, 0.04),
        (np.abs(X) * 0.26 + np.abs(Y + 0.72)) - 0.21,
        stroke([(0.70, -0.72), (0.72, -0.52)], 0.035),
    )
    crown = union(
        box(0, -0.46, 0.50, 0.12, 0.03),
        *(np.maximum(np.abs(X - x) * 0.9 - (Y + 0.84) * 0.5, Y + 0.4) for x in (-0.34, 0, 0.34)),
        *(disc(x, -0.84, 0.075) for x in (-0.34, 0, 0.34)),
    )
    question_mark = union(
        arc(0, -0.78, 0.13, 170, 420, 0.05),
        stroke([(0.065, -0.667), (0, -0.62), (0, -0.58)], 0.05),
        disc(0, -0.44, 0.055),
    )
    return {
        "computer": (box(0, 0.26, 0.80, 0.64, 0.28), union(ears, aerial)),
        "random": (
            box(0, 0.26, 0.76, 0.66, 0.16),
            union(stroke(spring, 0.035), disc(0.42, -0.82, 0.11), disc(-0.8, 0.05, 0.16)),
        ),
        "novice": (box(0, 0.26, 0.80, 0.68, 0.64), union(aerial, box(0, 0.28, 0.93, 0.13, 0.13))),
        "adept": (box(0, 0.26, 0.80, 0.64, 0.36), union(ears, *twin_aerials)),
        "smart": (box(0, 0.26, 0.80, 0.64, 0.26), union(ears, mortarboard)),
        "perfect": (box(0, 0.26, 0.84, 0.64, 0.20), union(box(0, 0.2, 0.96, 0.32, 0.05), crown)),
        "mystery": (box(0, 0.29, 0.80, 0.62, 0.44), union(ears, question_mark)),
    }


def ladder_robots() -> dict[str, tuple[Array, Array]]:
    """The robot of each world of the ladder, in the same two parts."""
    leaves = [np.maximum(disc(0.10 * s, -0.86, 0.27), disc(0.34 * s, -0.62, 0.27)) for s in (-1, 1)]
    half_dome = np.maximum(disc(0, -0.34, 0.54), X)
    one_and_zero = (
        box(-0.3, -0.70, 0.05, 0.22, 0.04),
        np.abs(box(0.26, -0.70, 0.13, 0.18, 0.13)) - 0.045,
    )
    uneven_pegs = [
        union(box(x, -0.3, 0.04, -0.3 - y, 0.03), box(x, y, 0.1, 0.1, 0.03))
        for x, y in ((-0.42, -0.52), (-0.02, -0.85), (0.40, -0.68))
    ]
    rays = [
        stroke([(0, 0.2), (0.93 * np.cos(angle), 0.14 + 1.02 * np.sin(angle))], 0.055)
        for angle in np.radians(np.linspace(180, 360, 9))
    ]
    turns = np.linspace(0, 3.4 * np.pi, 48)
    coil = [(0.26 * 0.85**turn * np.cos(turn), 0.26 * 0.85**turn * np.sin(turn)) for turn in turns]
    horns = [stroke([(s * (0.66 - x), -0.50 - y) for x, y in coil], 0.055) for s in (-1, 1)]
    return {
        "pip": (box(0, 0.28, 0.78, 0.62, 0.60), union(box(0, -0.5, 0.035, 0.2, 0.03), *leaves)),
        "hemi": (
            box(0, 0.26, 0.82, 0.62, 0.34),
            union(half_dome, box(0.85, 0.28, 0.12, 0.24, 0.08)),
        ),
        "bitsy": (
            box(0, 0.26, 0.78, 0.62, 0.07),
            union(*one_and_zero, box(0, 0.3, 0.92, 0.1, 0.02)),
        ),
        "oddo": (box(0, 0.28, 0.80, 0.60, 0.22), union(*uneven_pegs, disc(-0.82, 0.42, 0.15))),
        "goldie": (box(0, 0.27, 0.78, 0.64, 0.52), union(*rays)),
        "fibo": (box(0, 0.28, 0.82, 0.62, 0.30), union(*horns, box(0, 0.3, 0.95, 0.26, 0.12))),
    }


def expression(mood: str) -> Array:
    """The eyes and the mouth."""
    eyes, mouth = {
        "calm": (lambda x: box(x, 0.15, 0.085, 0.125, 0.085), arc(0, 0.24, 0.22, 55, 125, 0.03)),
        "thinking": (lambda x: disc(x + 0.09, 0.07, 0.085), box(-0.1, 0.44, 0.09, 0.03, 0.03)),
        "taking": (
            lambda x: np.maximum(disc(x - 0.06, 0.15, 0.13), 0.15 - Y - 0.3 * (np.abs(X) - 0.26)),
            box(0, 0.45, 0.15, 0.03, 0.03),
        ),
        "surprised": (lambda x: arc(x, 0.13, 0.11, 0, 360), box(0, 0.43, 0.06, 0.075, 0.06)),
        "won": (lambda x: arc(x, 0.18, 0.11, 185, 355), np.maximum(disc(0, 0.33, 0.19), 0.34 - Y)),
        "lost": (lambda x: arc(x, 0.10, 0.11, 20, 160), arc(0, 0.60, 0.18, 225, 315, 0.03)),
    }[mood]
    return union(eyes(-0.28), eyes(0.28), mouth)  # type: ignore[no-untyped-call]


def make() -> None:
    """Write each robot with a blank screen, and each mood to lay over it."""
    screen = box(0, 0.25, 0.60, 0.39, 0.26)
    for name, (head, trimmings) in (robots() | ladder_robots()).items():
        sheen = flat(np.maximum(screen + 0.03, Y + 0.25 * X - 0.06), 1.0, 0.07)
        parts = metal(trimmings, 0.85), metal(head, 1.0), flat(screen - 0.035, 0.55)
        save(f"robot_{name}", stack(*parts, flat(screen, 0.06), sheen))
    for mood in MOODS:
        features = expression(mood)
        halo = layer(1.0, 0.3 * smoothstep(0.11, -0.02, features) * (screen < 0))
        save(f"mood_{mood}", stack(halo, flat(features, 1.0)))
