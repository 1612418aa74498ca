"""Stars, stages in progress and Rush scores, by player."""

import time
from typing import NamedTuple

from nimgame.arcade.ladder import Progress
from nimgame.match.setup import name_key
from nimgame.storage.database import Database
from nimgame.storage.records import enrol


class Run(NamedTuple):
    """A line of the Rush table."""

    id: str
    name: str
    score: int
    solved: int


class ArcadeRecords:
    """How far everyone has come on the ladder, and in Rush."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def stars(self, name: str) -> dict[int, int]:
        """The player's best stars for each stage that they have won."""
        sql = "SELECT stage, stars FROM stars WHERE player = ?"
        return dict(self._database.query(sql, name_key(name)))

    def award(self, name: str, stage: int, stars: int) -> None:
        """Note stars for a stage. The best result stands, whichever window it came from."""
        sql = (
            "INSERT INTO stars VALUES (?, ?, ?) "
            "ON CONFLICT (player, stage) DO UPDATE SET stars = max(stars, excluded.stars)"
        )
        row = name_key(name), stage, stars
        self._database.change(("stars", row), enrol(name), (sql, row))

    def progress(self, name: str, stage: int) -> Progress:
        """How far the player has come in a stage."""
        sql = "SELECT step, losses, chose_wrongly FROM progress WHERE player = ? AND stage = ?"
        rows = self._database.query(sql, name_key(name), stage)
        return next((Progress(step, losses, bool(it)) for step, losses, it in rows), Progress())

    def keep_progress(self, name: str, stage: int, progress: Progress) -> None:
        """Note how far the player has come in a stage."""
        key = name_key(name), stage
        statement = "REPLACE INTO progress VALUES (?, ?, ?, ?, ?)", (*key, *progress)
        self._database.change(("progress", key), enrol(name), statement)

    def keep_run(self, run: Run) -> None:
        """Note a run's score so far."""
        row = run.id, name_key(run.name), time.time(), run.score, run.solved
        statement = "REPLACE INTO runs VALUES (?, ?, ?, ?, ?)", row
        self._database.change(("run", run.id), enrol(run.name), statement)

    def top_ten(self) -> list[Run]:
        """The best runs. Of equal ones, the earlier comes first."""
        rows = self._database.query(
            "SELECT id, name, score, solved FROM runs JOIN players USING (player) "
            "ORDER BY score DESC, runs.rowid LIMIT 10"
        )
        return [Run(*row) for row in rows]

    def best_score(self, name: str) -> int:
        """The player's best in Rush, or 0."""
        sql = "SELECT ifnull(max(score), 0) FROM runs WHERE player = ?"
        return int(self._database.query(sql, name_key(name))[0][0])
