"""The steps of the lesson, as data. Each is a game that the learner starts and can win."""

from typing import NamedTuple


class Step(NamedTuple):
    """A preset on small piles, with the control that it introduces and what to aim for."""

    game: str
    piles: str
    title: str
    controls: str
    goal: str


LESSON = (
    Step(
        "123",
        "4",
        "Pick your marbles",
        "Point at a marble. It lights up with all those after it, and a click selects them. "
        "Or type a number.",
        "Whoever takes the last marble loses, so leave just one.",
    ),
    Step(
        "half",
        "5",
        "Mind the rule",
        "Now you may take only up to half the pile. The dim marbles are out of reach: try one.",
        "Think a move ahead, and make the computer take the last marble.",
    ),
    Step(
        "marienbad",
        "1 5",
        "Choose a pile",
        "With several piles, take as many as you like, but all from one of them.",
        "Can you leave just one marble on the whole board?",
    ),
)
