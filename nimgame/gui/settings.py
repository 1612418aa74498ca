"""What a player can change about the window."""

from dataclasses import dataclass


@dataclass
class Settings:
    """The player's preferences. Whatever depends on one reads it afresh each time."""

    volume: int = 80
    muted: bool = False
    speed: float = 1.0
    reduced_motion: bool = False
    fullscreen: bool = False
    coach: bool = False
    classroom: bool = False
    """Hides hints, the coach, the review and secrets. Only the command line sets it."""
