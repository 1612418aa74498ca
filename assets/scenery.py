"""The place behind each opponent. It stays dark at the top middle and the bottom, for text."""

from assets.places import cave, city, desert, fair, meadow, palace, reef
from assets.svg import save

PLACES = {
    "pip": meadow,
    "hemi": desert,
    "bitsy": city,
    "oddo": cave,
    "goldie": palace,
    "fibo": reef,
    "fair": fair,
}


def make() -> None:
    """Write each place."""
    for name, place in PLACES.items():
        save(f"scenery_{name}", 1280, 720, place.draw())
