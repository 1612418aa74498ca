"""The icons, as strokes of a round pen in a square of side 1."""

from math import cos, radians, sin

from nimgame.gui.easing import Point

Stroke = list[Point]


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Stroke:
    """Clockwise, in degrees from the right."""
    angles = (radians(start + (end - start) * step / 16) for step in range(17))
    return [(x + radius * cos(it), y + radius * sin(it)) for it in angles]


def _line(*numbers: int) -> Stroke:
    """Through points that are given in hundredths."""
    return [(x / 100, y / 100) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def _spokes(inner: float, outer: float, count: int) -> list[Stroke]:
    angles = (radians(360 * it / count) for it in range(count))
    return [[(0.5 + r * cos(it), 0.5 + r * sin(it)) for r in (inner, outer)] for it in angles]


SIGNS = {
    "left": [_line(62, 20, 34, 50, 62, 80)],
    "right": [_line(38, 20, 66, 50, 38, 80)],
    "minus": [_line(18, 50, 82, 50)],
    "plus": [_line(18, 50, 82, 50), _line(50, 18, 50, 82)],
    "tick": [_line(18, 54, 42, 76, 82, 28)],
    "cross": [_line(22, 22, 78, 78), _line(22, 78, 78, 22)],
    "lock": [
        _line(33, 46, 33, 26, 42, 14, 58, 14, 67, 26, 67, 46),
        *(_line(20, y, 80, y) for y in range(52, 90, 8)),
    ],
}
"""Simple ones, for a broad pen."""

PICTURES = {
    "menu": [_line(16, y, 84, y) for y in (26, 50, 74)],
    "back": [_line(84, 50, 16, 50), _line(44, 22, 16, 50, 44, 78)],
    "undo": [
        [(0.14, 0.36), *_arc(0.6, 0.6, 0.24, -90, 90), (0.36, 0.84)],
        _line(34, 16, 14, 36, 34, 56),
    ],
    "again": [_arc(0.5, 0.52, 0.34, 20, 320), _line(80, 10, 80, 33, 57, 33)],
    "bulb": [
        [(0.39, 0.72), *_arc(0.5, 0.36, 0.28, 130, 410), (0.61, 0.72), (0.39, 0.72)],
        _line(42, 89, 58, 89),
    ],
    "eye": [_arc(0.5, 0.72, 0.49, 207, 333), _arc(0.5, 0.28, 0.49, 27, 153), _arc(0.5, 0.5, 0.05)],
    "why": [[*_arc(0.5, 0.32, 0.21, 180, 420), (0.5, 0.58), (0.5, 0.66)], _arc(0.5, 0.87, 0.02)],
    "pencil": [_line(14, 86, 20, 62, 68, 14, 86, 32, 38, 80, 14, 86), _line(57, 25, 75, 43)],
    "check": [_arc(0.5, 0.5, 0.4), _line(32, 52, 45, 65, 68, 38)],
    "look": [_arc(0.42, 0.42, 0.28), _line(63, 63, 86, 86)],
    "play": [_line(28, 14, 84, 50, 28, 86, 28, 14)],
    "home": [
        _line(8, 50, 50, 12, 92, 50),
        _line(22, 42, 22, 86, 78, 86, 78, 42),
        _line(50, 86, 50, 64),
    ],
    "map": [
        _line(10, 24, 37, 14, 63, 24, 90, 14, 90, 76, 63, 86, 37, 76, 10, 86, 10, 24),
        _line(37, 14, 37, 76),
        _line(63, 24, 63, 86),
    ],
    "gear": [_arc(0.5, 0.5, 0.27), _arc(0.5, 0.5, 0.04), *_spokes(0.3, 0.41, 8)],
    "sliders": [
        *(_line(12, y, 88, y) for y in (30, 70)),
        _arc(0.34, 0.3, 0.08),
        _arc(0.66, 0.7, 0.08),
    ],
    "copy": [_line(36, 36, 86, 36, 86, 86, 36, 86, 36, 36), _line(14, 64, 14, 14, 64, 14)],
    "bin": [_line(14, 26, 86, 26), _line(38, 12, 62, 12), _line(24, 28, 30, 88, 70, 88, 76, 28)],
    "chart": [_line(20, 86, 20, 60), _line(50, 86, 50, 16), _line(80, 86, 80, 40)],
    "book": [_line(50, 26, 10, 18, 10, 76, 50, 84, 90, 76, 90, 18, 50, 26, 50, 84)],
    "next": [_line(14, 50, 84, 50), _line(56, 22, 84, 50, 56, 78)],
    "hand": [
        _line(32, 58, 32, 16, 39, 9, 46, 16, 46, 42, 78, 50, 82, 58, 76, 88, 42, 88, 14, 58),
        _line(14, 58, 21, 51, 32, 60),
    ],
    "tie": [
        [*_arc(0.29, 0.5, 0.24, 90, 270), *_arc(0.71, 0.5, 0.24, -90, 90), (0.29, 0.74)],
        *(_arc(x, 0.5, 0.02) for x in (0.28, 0.5, 0.72)),
    ],
    "repeat": [_line(x, 24, x + 22, 50, x, 76) for x in (12, 39, 66)],
    "clock": [_arc(0.5, 0.5, 0.4), _line(50, 26, 50, 52, 68, 62)],
    "calendar": [
        _line(12, 22, 88, 22, 88, 88, 12, 88, 12, 22),
        *(_line(x, 10, x, 28) for x in (32, 68)),
        _line(34, 58, 46, 70, 68, 46),
    ],
    "cup": [_line(18, 14, 28, 88, 72, 88, 82, 14), _arc(0.42, 0.7, 0.03), _arc(0.57, 0.54, 0.03)],
    "person": [_arc(0.5, 0.3, 0.19), _arc(0.5, 0.9, 0.32, 180, 360)],
    "send": [_line(10, 46, 90, 12, 62, 88, 46, 56, 10, 46), _line(46, 56, 90, 12)],
    "paste": [
        _line(34, 20, 18, 20, 18, 90, 82, 90, 82, 20, 66, 20),
        _line(36, 10, 64, 10, 64, 30, 36, 30, 36, 10),
    ],
    "page": [
        _line(20, 10, 60, 10, 80, 30, 80, 90, 20, 90, 20, 10),
        *(_line(36, y, 64, y) for y in (50, 70)),
    ],
    "share": [
        *(_arc(x, y, 0.11) for x, y in ((0.22, 0.5), (0.76, 0.2), (0.76, 0.8))),
        *(_line(33, 44 + it, 65, 26 + 4 * it) for it in (0, 12)),
    ],
    "board": [_line(10, 14, 90, 14, 90, 66, 10, 66, 10, 14), _line(30, 90, 50, 66, 70, 90)],
    "speaker": [
        _line(10, 38, 26, 38, 46, 20, 46, 80, 26, 62, 10, 62, 10, 38),
        *(_arc(0.46, 0.5, it, -42, 42) for it in (0.22, 0.42)),
    ],
    "power": [_arc(0.5, 0.54, 0.34, -50, 230), _line(50, 10, 50, 48)],
}
"""Those with more detail, for a fine pen."""
