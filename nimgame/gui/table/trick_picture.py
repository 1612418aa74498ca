"""A trick that has been cracked, as a picture and in a sentence or two."""

from functools import partial
from math import cos, pi, sin

from pygame import FRect

from nimgame.arcade.tricks import Kind, Trick, repetition, safe_numbers
from nimgame.engine.rules import read_rule
from nimgame.engine.rules.base import Rule
from nimgame.engine.sentences import rule_sentence
from nimgame.engine.wording import say, say_counted, sizes, spaced, stopped
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.paint.geometry import Point, around, cut_top, grid
from nimgame.gui.table.notebook import draw_value
from nimgame.gui.table.signs import RulePicture, rule_and_ending
from nimgame.match.setup import MARBLES


def rule_of_trick(trick: Trick) -> str:
    """Its rule in words."""
    count = trick.pile_count
    rule = rule_sentence(read_rule(trick.rule), count)
    piles = say_counted(count, "{count} pile", "{count} piles")
    return spaced([stopped(piles), rule]) if count > 1 else rule


def ending_of(trick: Trick) -> str:
    """Its ending in words."""
    return rule_and_ending(trick.position([9] * trick.pile_count), MARBLES)[1]


def rules_of_the_piles(trick: Trick) -> str:
    """Each pile's rule in words, if they differ."""
    is_mixed = read_rule(trick.rule).has_own_rules
    return spaced([stopped(rule_sentence(part, 1)) for part in trick.parts if is_mixed])


def _draw_takes(canvas: Canvas, line: FRect, rule: Rule, hue: int) -> None:
    """Draw a rule's sample takes, as large as the line allows."""
    picture = partial(RulePicture, rule=rule, hue=hue, most_marbles=int(line.w / 23))
    width = picture(canvas).width
    zoom = min(1.6, line.w / width, line.h / 27)
    larger = Canvas(canvas.surface, canvas.scale * zoom)
    picture(larger).draw((line.centerx / zoom - width / 2, line.centery / zoom))


def draw_rule(canvas: Canvas, area: FRect, trick: Trick) -> None:
    """Draw the sample takes of each pile, one under another."""
    canvas.describe(rules_of_the_piles(trick), area)
    for pile, line in enumerate(grid(area, trick.pile_count, 1, gap=0)):
        _draw_takes(canvas, line, trick.parts[pile], trick.robot.marbles + pile)


def secret_of(trick: Trick) -> str:
    """The trick in words."""
    rule = read_rule(trick.rule)
    if rule.is_a_ring:
        return say("Go second, and take from just opposite. Then copy every move.")
    if trick.kind is Kind.MIRROR:
        return say("Go first, and take the middle. Then copy every move.")
    if trick.kind is Kind.SHADOWS:
        aim = say("Leave two piles with the same note.")
        if trick.pile_count != 2:
            aim = say("Tie the notes into 4, 2 and 1, and leave only twins.")
        exception = say("But if none is above 1, leave one lonely 1.")
        return aim if trick.last_wins else spaced([aim, exception])
    period, start = repetition(trick)
    if start:
        return say(
            "From {start} on, the safe numbers repeat every {period}.", start=start, period=period
        )
    if period:
        return say("The safe numbers repeat every {period}.", period=period)
    if rule.name == "half":
        return say("Double a safe number and add 1, to get the next.")
    return say("There is no pattern. Work up from 0.")


def draw_trick(canvas: Canvas, area: FRect, trick: Trick) -> None:
    """Draw its picture."""
    draw = {Kind.NUMBERS: _draw_columns, Kind.MIRROR: _draw_mirror, Kind.SHADOWS: _draw_values}
    with canvas.picture(_in_words(trick), area):
        draw[trick.kind](canvas, area, trick)


def _in_words(trick: Trick) -> str:
    if trick.kind is Kind.NUMBERS:
        safe = [number for number, is_safe in enumerate(safe_numbers(trick)[:30]) if is_safe]
        return say("Marked safe: {places}.", places=sizes(safe))
    words = say("{rule}. From 0 up, its piles play like {values}.")
    parts = dict.fromkeys(trick.parts) if trick.kind is Kind.SHADOWS else ()
    return spaced(
        [
            say(words, rule=rule_sentence(part, 1), values=sizes(part.values(tuple(range(12)))))
            for part in parts
        ]
    )


def _draw_columns(canvas: Canvas, area: FRect, trick: Trick) -> None:
    """The numbers in rows as long as the period, so that the safe ones stand in columns."""
    safe, (period, start) = safe_numbers(trick), repetition(trick)
    across = 10 if period < 3 else period
    lines = 3 if across > 9 else 4
    size = min(76, area.w / across, area.h / lines)
    cells = grid(around(area.center, across * size, lines * size), across * lines, across, 0)
    for column, cell in enumerate(cells[:across] if period and not start else ()):
        if safe[column]:
            band = cell.move_to(height=lines * size)
            canvas.box(band, theme.mix(theme.NIGHT, theme.GOOD, 0.25), radius=size / 2)
    for number, cell in enumerate(cells):
        canvas.dot(cell.center, 0.86 * size, theme.GOOD if safe[number] else theme.RAISED)
        ink = theme.NIGHT if safe[number] else theme.QUIET
        canvas.text(str(number), cell.center, theme.Type("Bold", 0.46 * size), ink, CENTRE)


def _draw_mirror(canvas: Canvas, area: FRect, trick: Trick) -> None:
    """A row or a ring, with the takes that leave two like halves."""
    rule, (x, y) = read_rule(trick.rule), area.center
    take, hue = rule.smallest_pile, trick.robot.marbles
    count = 8 + take * (1 + rule.is_a_ring)
    radius = min(area.size) / 2.5
    pitch = 2 * pi * radius / count if rule.is_a_ring else min(56, area.w / count)

    def place(index: int) -> Point:
        if not rule.is_a_ring:
            return x + (index - (count - 1) / 2) * pitch, y
        angle = 2 * pi * (index - 4 - (take - 1) / 2) / count
        return x + radius * sin(angle), y + radius * cos(angle)

    reach = area.h / 2 if rule.is_a_ring else 1.6 * pitch
    canvas.line((x, y - reach), (x, y + reach), theme.GOLD, 3)
    for index in range(count):
        seat = 0 if 4 <= index < 4 + take else 1 if index >= 8 + take else None
        if seat is None:
            canvas.marble(hue, index, place(index), 0.82 * pitch)
        else:
            canvas.dot(place(index), 0.82 * pitch, theme.SEAT_COLOURS[seat])
            canvas.icon("hand", place(index), 0.5 * pitch, theme.NIGHT)


def _draw_values(canvas: Canvas, area: FRect, trick: Trick) -> None:
    """What each size of each pile plays like."""
    parts = [*dict.fromkeys(trick.parts)]
    across = 12 if parts[1:] else 8
    count = 12 if parts[1:] else 16
    size = min(72, area.w / across, area.h / (len(parts) * (count // across + 0.62)))
    height = size * (count // across + 0.62)
    whole = around(area.center, across * size, len(parts) * height)
    for index, (part, block) in enumerate(zip(parts, grid(whole, len(parts), 1, 0), strict=True)):
        head, numbers = cut_top(block, 0.62 * size, gap=0)
        RulePicture(canvas, part, hue=trick.robot.marbles + index).draw(head.move(4, 0).midleft)
        for number, cell in enumerate(grid(numbers, count, across, size / 9)):
            draw_value(canvas, cell, number, part.value(number))
