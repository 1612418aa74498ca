"""Stars, stages in progress and Rush scores, by player."""

import time
from typing import NamedTuple

from nimgame.arcade.campaign import Campaign, Standing
from nimgame.arcade.characters import CHILDREN, PEOPLE, Character
from nimgame.arcade.ladder import Progress
from nimgame.match.setup import name_key
from nimgame.storage.database import Database
from nimgame.storage.pupils import enrol


class Run(NamedTuple):
    """A line of the Rush table."""

    id: str
    name: str
    score: int
    solved: int


class ArcadeRecords:
    """How far everyone has come on the ladder, and in Rush."""

    def __init__(self, database: Database, campaign: Campaign) -> None:
        self._database, self._campaign = database, campaign

    def stars(self, name: str) -> dict[int, int]:
        """The player's best stars for each stage that they have won."""
        sql = "SELECT stage, stars FROM stars WHERE player = ?"
        return dict(self._database.query(sql, name_key(name)))

    def standing(self, name: str) -> Standing:
        """The player's stars, and the stages that are open to them."""
        rows = self._database.query("SELECT stage FROM opened WHERE player = ?", name_key(name))
        return Standing(self.stars(name), {stage for (stage,) in rows})

    def award(self, name: str, stage: int, stars: int) -> None:
        """Note a win, and open the next stage. The best stars stand, from whichever window."""
        sql = (
            "INSERT INTO stars VALUES (?, ?, ?) "
            "ON CONFLICT (player, stage) DO UPDATE SET stars = max(stars, excluded.stars)"
        )
        row = name_key(name), stage, stars
        following = self._campaign.neighbour(self._campaign.stages[stage], 1)
        opening = "INSERT OR IGNORE INTO opened VALUES (?, ?)", (row[0], following.number)
        self._database.change(("stars", row), enrol(name), (sql, row), opening)

    def progress(self, name: str, stage: int) -> Progress:
        """How far the player has come in a stage. If their step has gone, that is its start."""
        sql = "SELECT * FROM steps WHERE player = ? AND stage = ?"
        ids = self._step_ids(stage)
        for _, _, step, losses, chose_wrongly, *rest in self._database.query(
            sql, name_key(name), stage
        ):
            if step in ids:
                return Progress(ids.index(step), losses, bool(chose_wrongly), *rest)
        return Progress()

    def keep_progress(self, name: str, stage: int, progress: Progress) -> None:
        """Note how far the player has come in a stage."""
        key, step = (name_key(name), stage), self._step_ids(stage)[progress.step]
        statement = "REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", (*key, step, *progress[1:])
        self._database.change(("progress", key), enrol(name), statement)

    def _step_ids(self, stage: int) -> list[str]:
        """An empty id stands for the end of the stage."""
        return [*(step.id for step in self._campaign.stages[stage].steps), ""]

    def notes(self, name: str, kind: str) -> list[str]:
        """The values of this kind that have been noted for the player, the latest last."""
        sql = "SELECT value FROM notes WHERE player = ? AND kind = ? ORDER BY rowid"
        return [value for (value,) in self._database.query(sql, name_key(name), kind)]

    def note(self, name: str, kind: str, value: str) -> None:
        """Note something that the player has done: a `gesture`, a `look` or a `daily` board."""
        row = name_key(name), kind, value
        listing = [enrol(name)] * (kind != "gesture")
        self._database.change(("note", row), *listing, ("REPLACE INTO notes VALUES (?, ?, ?)", row))

    def look(self, name: str) -> str:
        """The robot whose face and marbles the player wears, or nothing."""
        return "".join(self.notes(name, "look")[-1:])

    def own_face(self, name: str) -> Character:
        """The face that the player was given."""
        return CHILDREN.get("".join(self.notes(name, "face")[-1:]), PEOPLE[0])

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
