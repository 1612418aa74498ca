"""Today's boards: three for each date, from easy to hard, and the same for everyone."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from nimgame.arcade.rush import Level, deal_puzzle
from nimgame.arcade.steps import Stage, Win
from nimgame.engine.wording import say, spaced
from nimgame.players.generator import Generator

_TIERS: tuple[tuple[Level, ...], ...] = (
    (
        Level("upto:2", "7..14", True),
        Level("upto:3", "9..19", False),
        Level("any", "2..6 7..9", True),
    ),
    (
        Level("half", "17..45", False),
        Level("upto:4", "16..29", False),
        Level("set:1,3,4", "12..22", True, "track"),
        Level("wythoff", "5..8 3..7", True, "queen"),
    ),
    (
        Level("any", "2..5 4..7 6..9", True),
        Level("fibonacci", "22..45", True),
        Level("set:2,3,7", "20..32", False, "track"),
        Level("wythoff", "9..14 6..11", False, "queen"),
        Level("any", "2..5 3..6 4..7 5..7", False),
    ),
)
TITLES = say("Easy"), say("Medium"), say("Hard")


def board_of(day: date, number: int) -> Stage:
    """One of the day's boards, as a stage of one step that is on no ladder."""
    tier, dice = _TIERS[number], Generator(day.toordinal() * 1_000_003, number)
    level = tier[day.toordinal() % len(tier)]
    step = Win("", spaced(deal_puzzle(level, dice).piles), say("Take your time. You can win this!"))
    return Stage(0, TITLES[number], level.rule, level.last_wins, level.board, (step,))


def token(day: date, number: int) -> str:
    """What a solved board is saved as."""
    return f"{day.isoformat()}/{number}"


def solved_by_day(tokens: Iterable[str]) -> Counter[str]:
    """How many boards are solved, by ISO date."""
    return Counter(it.partition("/")[0] for it in tokens)
