"""Rush: one position after another against the clock."""

from nimgame.coach.review import Judged, judge
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Dice, Move
from nimgame.match.piles import read_piles

SECONDS, LIVES = 90, 3
PUZZLES_PER_LEVEL = 3
LARGEST_MULTIPLIER = 5
COMBO_FOR_TIME, BONUS_SECONDS = 3, 5

# Each is a rule, its piles, and whether the last marble wins.
LEVELS = (
    ("upto:3", "2..7", True),
    ("upto:3", "6..16", False),
    ("half", "4..14", False),
    ("any", "2..7 3..9", True),
    ("upto:4", "11..29", True),
    ("half", "16..62", False),
    ("any", "1..3 2..5 3..6", True),
    ("wythoff", "2..5 4..9", True),
    ("set:1,3,4", "8..22", True),
    ("any", "1..4 3..7 4..9", False),
    ("fibonacci", "14..50", True),
    ("any", "1..5 3..8 5..10 7..13", False),
    ("wythoff", "6..12 11..20", False),
    ("moore:2", "2..7 2..7 3..7 4..7", True),
)
_HARDEST = LEVELS[-5:]
"""After the last level, these go round for as long as the run lasts."""


def deal_puzzle(level: int, dice: Dice, other_than: Position | None = None) -> Position:
    """A position with a winning move and a losing one."""
    beyond = level - len(LEVELS)
    rule, piles, last_wins = LEVELS[level] if beyond < 0 else _HARDEST[beyond % len(_HARDEST)]
    while True:
        position = Position([dice.randint(*pile) for pile in read_piles(piles)], rule, last_wins)
        can_go_wrong = any(position.play(move).is_winning() for move in position.legal_moves())
        if position.is_winning() and can_go_wrong and position != other_than:
            return position


class Rush:
    """One run. Time comes in through `tick`, so whoever calls it decides when the clock stops."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.seconds_left: float = SECONDS
        self.score = self.solved = self.combo = self.best_combo = 0
        self.misses: list[Judged] = []
        self.puzzle = deal_puzzle(0, dice)

    @property
    def level(self) -> int:
        """How far the run has come, from 0."""
        return self.solved // PUZZLES_PER_LEVEL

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

    def answer(self, move: Move) -> tuple[int, int]:
        """Judge a move, and deal the next puzzle. Returns the points and seconds that it earned."""
        (judged,) = judge(self.puzzle, [move])
        points = seconds = 0
        if judged.verdict == "winning":
            points = (100 + 20 * self.level) * self.multiplier
            self.solved, self.combo = self.solved + 1, self.combo + 1
            self.best_combo = max(self.best_combo, self.combo)
            seconds = 0 if self.combo % COMBO_FOR_TIME else BONUS_SECONDS
        else:
            self.misses.append(judged)
            self.combo = 0
        self.score, self.seconds_left = self.score + points, self.seconds_left + seconds
        self.puzzle = deal_puzzle(self.level, self._dice, other_than=self.puzzle)
        return points, seconds
