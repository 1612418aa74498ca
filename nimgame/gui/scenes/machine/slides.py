"""A game of the machine's, as a series of pictures with a sentence each. It needs no screen."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from nimgame.arcade.beads import Cups
from nimgame.arcade.training import MACHINE_SEAT, Bout, Trainee
from nimgame.engine.position import Position
from nimgame.engine.wording import say, say_counted, spaced
from nimgame.gui.table.table import Taken

SIDES = say("Blue"), say("Orange")
HAS_A_TRICK = 0.8
"""The chance against the perfect player from which the cups are worth reading."""


class Bead(NamedTuple):
    """A bead that has been drawn from a cup, and the side that drew it."""

    take: int
    seat: int
    gain: int | None = None
    """Once the game is over: how many more like it the cup has, or fewer."""


class Slide(NamedTuple):
    """All that the scene shows at one moment."""

    position: Position
    cups: Cups
    words: str = ""
    beads: Mapping[int, Bead] = {}
    """By cup."""
    taken: Taken | None = None
    lit: int = 0
    mood: str = "calm"
    marks: Collection[int] = ()
    """The cups that the player has picked or, if it `is_the_answer`, those to be ticked."""
    is_the_answer: bool = False


def at_rest(trainee: Trainee) -> Slide:
    """Between games."""
    words = say("I know nothing yet. Play me, or train me!")
    if trainee.games:
        is_good = trainee.chance() >= HAS_A_TRICK
        words = (
            say("I have learned a trick. Can you find it?")
            if is_good
            else say("I am still learning.")
        )
    return Slide(trainee.start, trainee.machine.counts(), words)


def slides_of(trainee: Trainee, before: Cups, bout: Bout, is_duel: bool) -> Iterator[Slide]:
    """From the deal to what was learned. In a duel, the other side is the person watching."""
    seats = (MACHINE_SEAT,) if is_duel else trainee.sparring_seats
    rival = trainee.partner.label if trainee.partner else SIDES[0]
    opening = (
        say("I play both sides, with the same cups.") if len(seats) == 2 else say("A new game!")
    )
    yield (slide := Slide(trainee.start, before, opening))
    for turn, (pile, take) in enumerate(bout.draws):
        seat, lit = (bout.first + turn) % 2, 0
        words = say("You take {take}.") if is_duel else say("{rival} takes {take}.")
        if seat in seats:
            words = say("Cup {pile} gives a {take}, so I take {take}.")
            if len(seats) == 2:
                words = say("Cup {pile} gives {side} a {take}, so {side} takes {take}.")
        words = say(words, pile=pile, take=take, rival=rival, side=SIDES[seat])
        if seat in seats:
            beads, lit = {**slide.beads, pile: Bead(take, seat)}, pile
            yield (slide := slide._replace(words=words, beads=beads, lit=lit, mood="thinking"))
        taken = Taken((take,), seat, is_own=is_duel and seat != MACHINE_SEAT)
        slide = Slide(trainee.positions[pile - take], before, words, slide.beads, taken, lit)
        yield slide
    if bout.winner is not None:
        for seat in sorted(seats, key=lambda it: it != bout.winner):
            yield (slide := _lesson(trainee, slide, seat, seat == bout.winner, len(seats) == 2))


def _lesson(trainee: Trainee, slide: Slide, seat: int, won: bool, has_two_sides: bool) -> Slide:
    """One side's beads go back, or are thrown away."""
    cups = dict(slide.cups)
    beads = dict(slide.beads)
    after = trainee.machine.counts()
    for pile, bead in slide.beads.items():
        if bead.seat == seat:
            beads[pile] = bead._replace(gain=after[pile][bead.take] - cups[pile][bead.take])
            cups[pile] = after[pile]
    added, punishes = trainee.machine.reward
    if won:
        result = say("I won!"), say("{side} won!")
        reason = say_counted(
            added,
            "Each bead goes back with {count} more like it.",
            "Each bead goes back with {count} more like it.",
        )
    else:
        result = say("I lost."), say("{side} lost.")
        reason = say("Those beads go, but the last of a kind stays.")
        if cups == slide.cups:
            reason = say("Each is the last of its kind, so it stays.")
        reason = reason if punishes else say("Those beads just go back.")
    words = spaced([say(result[has_two_sides], side=SIDES[seat]), reason])
    return slide._replace(cups=cups, words=words, beads=beads, lit=0, mood="won" if won else "lost")
