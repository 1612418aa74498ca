"""Rush, which is one position after another against the clock."""

from typing import NamedTuple

from nimgame.coach.review import Judged, judge
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Dice, Move
from nimgame.match.setup import MARBLES, read_piles

SECONDS, LIVES = 90, 3
PUZZLES_PER_LEVEL = 3
QUICK_SECONDS = 3
"""Until the first miss, a right answer within this time passes a whole level."""
LARGEST_MULTIPLIER = 5
COMBO_FOR_TIME, BONUS_SECONDS = 3, 5


class Level(NamedTuple):
    """A kind of puzzle, and the board that it is shown on."""

    rule: str
    piles: str
    last_wins: bool
    board: str = MARBLES


# Every move of these is one tap, so a move that takes from two piles is a slide of the queen.
LEVELS = (
    Level("upto:3", "5..11", True),
    Level("upto:3", "6..16", False),
    Level("half", "4..14", False),
    Level("any", "2..7 3..9", True),
    Level("upto:4", "11..29", True),
    Level("half", "16..62", False),
    Level("any", "1..3 2..5 3..6", True),
    Level("wythoff", "4..9 2..5", True, "queen"),
    Level("set:1,3,4", "8..22", True),
    Level("any", "1..4 3..7 4..9", False),
    Level("fibonacci", "14..50", True),
    Level("any", "1..5 3..8 5..10 7..13", False),
    Level("wythoff", "9..14 6..9", False, "queen"),
    Level("upto:3", "5..9 6..10 7..11", True),
)
_HARDEST = LEVELS[-5:]


def level_at(number: int) -> Level:
    """The level with this number. Past the last one, the hardest five repeat."""
    beyond = number - len(LEVELS)
    return LEVELS[number] if beyond < 0 else _HARDEST[beyond % len(_HARDEST)]


def deal_puzzle(level: Level, dice: Dice, other_than: Position | None = None) -> Position:
    """A position with a winning move and a losing one."""
    while True:
        piles = [dice.randint(*pile) for pile in read_piles(level.piles)]
        position = Position(piles, level.rule, level.last_wins)
        can_go_wrong = any(position.play(move).is_winning() for move in position.legal_moves())
        if position.is_winning() and can_go_wrong and position != other_than:
            return position


class Rush:
    """The state of one run. Its clock advances only through `tick`."""

    def __init__(self, dice: Dice, best_level: int = 0) -> None:
        """Until its first miss, the run climbs to `best_level` in three boards."""
        self._dice, self._best_level = dice, best_level
        self.seconds_left: float = SECONDS
        self.score = self.solved = self.combo = self.best_combo = 0
        self._steps, self._thought = 0, 0.0
        self.misses: list[Judged] = []
        self.puzzle = deal_puzzle(LEVELS[0], dice)

    @property
    def level(self) -> int:
        """How far the run has come, from 0."""
        return self._steps // PUZZLES_PER_LEVEL

    @property
    def lives(self) -> int:
        """How many more misses end the run."""
        return LIVES - len(self.misses)

    @property
    def multiplier(self) -> int:
        """What the next right answer's points are multiplied by."""
        return min(self.combo + 1, LARGEST_MULTIPLIER)

    @property
    def is_over(self) -> bool:
        """Whether the time or the lives have run out."""
        return not (self.seconds_left and self.lives)

    def tick(self, seconds: float) -> None:
        """Let time pass."""
        self.seconds_left = max(0, self.seconds_left - seconds)
        self._thought += seconds

    def _climb(self) -> None:
        steps = PUZZLES_PER_LEVEL if self._thought <= QUICK_SECONDS else 1
        leap = min(self._best_level, self._best_level * PUZZLES_PER_LEVEL - self._steps)
        self._steps += 1 if self.misses else max(steps, leap)

    def answer(self, move: Move) -> tuple[int, int]:
        """Judge a move, and deal the next puzzle. Returns the points and seconds that it earned."""
        (judged,) = judge(self.puzzle, [move])
        points = seconds = 0
        if judged.verdict == "winning":
            points = (100 + 20 * self.level) * self.multiplier
            self.solved, self.combo = self.solved + 1, self.combo + 1
            self.best_combo = max(self.best_combo, self.combo)
            self._climb()
            seconds = 0 if self.combo % COMBO_FOR_TIME else BONUS_SECONDS
        else:
            self.misses.append(judged)
            self.combo = 0
        self._thought = 0.0
        self.score, self.seconds_left = self.score + points, self.seconds_left + seconds
        self.puzzle = deal_puzzle(level_at(self.level), self._dice, other_than=self.puzzle)
        return points, seconds
