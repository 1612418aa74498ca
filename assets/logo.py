"""The logo: where each of its marbles lies, in marble widths from the logo's centre."""

import json
from math import dist

from assets.pixels import FOLDER

# Each letter has a marble colour and strokes. A stroke is two ends and its number of marbles.
LETTERS = (
    (0, [((0, 4), (0, 0), 5), ((0, 0), (3.6, 4), 5), ((3.6, 4), (3.6, 0), 5)]),
    (1, [((5.4, 0), (7.4, 0), 3), ((6.4, 0), (6.4, 4), 5), ((5.4, 4), (7.4, 4), 3)]),
    (
        3,
        [
            ((9.2, 4), (9.2, 0), 5),
            ((9.2, 0), (11.9, 2.7), 4),
            ((11.9, 2.7), (14.6, 0), 4),
            ((14.6, 0), (14.6, 4), 5),
        ],
    ),
)
CENTRE = 7.3, 2


def make() -> None:
    """Write the marbles as [x, y, colour], in the order in which a pen would draw them."""
    marbles: list[tuple[float, float, int]] = []
    for colour, strokes in LETTERS:
        for start, end, count in strokes:
            for index in range(count):
                x, y = (
                    round(a + (b - a) * index / (count - 1) - middle, 3)
                    for a, b, middle in zip(start, end, CENTRE, strict=True)
                )
                if all(dist((x, y), marble[:2]) > 0.1 for marble in marbles):
                    marbles.append((x, y, colour))
    (FOLDER / "logo.json").write_text(json.dumps(marbles) + "\n")
