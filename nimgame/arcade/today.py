"""Today: three rounds that follow from the date, the streak, and a result to share."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from itertools import count

from nimgame.arcade.endless import Round
from nimgame.arcade.tricks import Trick, draw
from nimgame.engine.wording import say, say_counted, shown
from nimgame.players.generator import Generator

GAME, TITLE = "today", say("Today")
TITLES = say("Easy"), say("Medium"), say("Hard")
_LEVELS = range(3), range(3, 6), range(6, 11)
_MOST_CROSSES = 5


def rounds_of(day: date) -> list[Round]:
    """The day's rounds, from easy to hard. The levels take turns, so no two days begin alike."""
    dice, tricks = Generator(day.toordinal(), stream=1), list[Trick]()
    for levels in _LEVELS:
        tricks.append(draw(levels[day.toordinal() % len(levels)], dice, met=tricks))
    return [Round(*numbered) for numbered in enumerate(tricks)]


def token(day: date, number: int) -> str:
    """The string under which a day's round is noted in the calendar, once it is won."""
    return f"{day.isoformat()}/{number}"


def won_by_day(tokens: Iterable[str]) -> Counter[str]:
    """How many rounds are won, by ISO date."""
    return Counter(token.partition("/")[0] for token in tokens)


def streak(days: Collection[str], today: date) -> int:
    """How many days in a row are among these ISO dates. Today need not be, until it is over."""
    last = today if today.isoformat() in days else today - timedelta(1)
    return next(back for back in count() if (last - timedelta(back)).isoformat() not in days)


def in_a_row(days: int) -> str:
    """A streak in words."""
    return say_counted(days, "{count} day in a row", "{count} days in a row")


def result(day: date, rounds: Sequence[Round], days_in_a_row: int, link: str) -> str:
    """A few lines to share, in the player's language. They name no rule, board or move."""
    lines = [shown(say("Nim: {words}", words=day.isoformat()))]
    for title, (_, _, _, losses, is_won) in zip(TITLES, rounds, strict=True):
        crosses = "❌" * losses if losses <= _MOST_CROSSES else f"❌×{losses} "
        lines.append(f"{shown(title)} {crosses}{'✅' if is_won else '⬜'}")
    return "\n".join([*lines, *[shown(in_a_row(days_in_a_row))] * (days_in_a_row > 1), shown(link)])
