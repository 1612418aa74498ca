"""Curves that turn time into motion. Each takes and returns a share from 0 to 1."""

from math import exp

Point = tuple[float, float]


def share(time: float, start: float, length: float) -> float:
    """How far the time is through a span: 0 before it, 1 after it."""
    if time >= start + length:
        return 1.0
    return (time - start) / length if time > start else 0.0


def smooth(progress: float) -> float:
    """Start and stop gently."""
    return progress * progress * (3 - 2 * progress)


def arrive(progress: float) -> float:
    """Start fast and stop gently."""
    return 1 - (1 - progress) ** 3


def bounce(progress: float) -> float:
    """Fall, and bounce twice on landing."""
    if progress < 0.55:
        return (progress / 0.55) ** 2
    start, end = (0.55, 0.85) if progress < 0.85 else (0.85, 1.0)
    return 1 - 5 * (progress - start) * (end - progress)


def approach(value: float, goal: float, seconds: float) -> float:
    """The value a little nearer its goal, which it reaches exactly, so that motion ends."""
    value = goal + (value - goal) * exp(-24 * seconds)
    return goal if abs(value - goal) < 0.04 else value


def between(start: Point, end: Point, progress: float) -> Point:
    """A point on the line from start to end."""
    return start[0] + (end[0] - start[0]) * progress, start[1] + (end[1] - start[1]) * progress
