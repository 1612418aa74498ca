"""Stars, stages in progress and Rush scores, by player."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from nimgame.arcade.campaign import Campaign, Standing
from nimgame.arcade.characters import CHILDREN, PEOPLE, Character
from nimgame.arcade.ladder import Progress
from nimgame.coach.pages import WIDTHS, Notes
from nimgame.engine.reading import whole_number
from nimgame.storage.database import Database
from nimgame.storage.tables import Statement


class Run(NamedTuple):
    """A line of the Rush table."""

    id: str
    player: str
    score: int
    solved: int
    level: int = 0
    """That of the hardest board that was solved."""


class ArcadeRecords:
    """How far everyone has come on the ladder, and in Rush."""

    def __init__(self, database: Database, campaign: Campaign) -> None:
        self._database, self._campaign = database, campaign

    def stars(self, player: str) -> dict[int, int]:
        """The player's best stars for each stage that they have won."""
        sql = "SELECT stage, stars FROM stars WHERE player = ?"
        return dict(self._database.query(sql, player))

    def star_totals(self) -> dict[str, int]:
        """How many stars each player has, if any."""
        return dict(self._database.query("SELECT player, sum(stars) FROM stars GROUP BY 1"))

    def standing(self, player: str) -> Standing:
        """The player's stars, and the stages that are open to them."""
        rows = self._database.query("SELECT stage FROM opened WHERE player = ?", player)
        return Standing(self.stars(player), {stage for (stage,) in rows})

    def award(self, player: str, stage: int, stars: int) -> None:
        """Note a win, and open the next stage. The best stars stand, from whichever window."""
        sql = (
            "INSERT INTO stars VALUES (?, ?, ?) "
            "ON CONFLICT (player, stage) DO UPDATE SET stars = max(stars, excluded.stars)"
        )
        row = player, stage, stars
        following = self._campaign.neighbour(self._campaign.stages[stage], 1)
        opening = "INSERT OR IGNORE INTO opened VALUES (?, ?)", (row[0], following.number)
        self._database.change(("stars", *row), (sql, row), opening)

    def progress(self, player: str, stage: int) -> Progress:
        """How far the player has come in a stage. If their step has gone, that is its start."""
        sql = "SELECT * FROM steps WHERE player = ? AND stage = ?"
        ids = self._step_ids(stage)
        for _, _, step, losses, chose_wrongly, *rest in self._database.query(sql, player, stage):
            if step in ids:
                return Progress(ids.index(step), losses, bool(chose_wrongly), *rest)
        return Progress()

    def keep_progress(self, player: str, stage: int, progress: Progress) -> None:
        """Note how far the player has come in a stage."""
        key, step = (player, stage), self._step_ids(stage)[progress.step]
        statement = "REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", (*key, step, *progress[1:])
        self._database.change(("progress", *key), statement)

    def _step_ids(self, stage: int) -> list[str]:
        """The ids of a stage's steps, and an empty one for its end."""
        return [*(step.id for step in self._campaign.stages[stage].steps), ""]

    def notes(self, player: str, kind: str) -> list[str]:
        """The values of this kind that have been noted for the player, the latest last."""
        sql = "SELECT value FROM notes WHERE player = ? AND kind = ? ORDER BY rowid"
        return [value for (value,) in self._database.query(sql, player, kind)]

    def note(self, player: str, kind: str, value: str) -> None:
        """Note something that the player has done: such as a `gesture` or a `daily` round."""
        row = player, kind, value
        self._database.change(("note", *row), ("REPLACE INTO notes VALUES (?, ?, ?)", row))

    def notebook(self, owner: str, page: str) -> Notes:
        """What is on a page of a notebook. Its owner is a player, or else `pair_of` two."""
        player, page = _shelf(owner, page)
        sql = "SELECT number, mark FROM notebook WHERE player = ? AND page = ?"
        marks = dict(self._database.query(sql, player, page))
        width = whole_number("".join(self.notes(player, f"width {page}")[-1:]))
        return Notes(marks, width) if width and width in WIDTHS else Notes(marks)

    def keep_mark(self, owner: str, page: str, number: int, mark: int | None) -> None:
        """Save one mark, or rub it out. Each has a row, so that two windows both keep theirs."""
        key = *_shelf(owner, page), number
        statement: Statement = "REPLACE INTO notebook VALUES (?, ?, ?, ?)", (*key, mark)
        if mark is None:
            statement = "DELETE FROM notebook WHERE player = ? AND page = ? AND number = ?", key
        self._database.change(("mark", *key), statement)

    def keep_width(self, owner: str, page: str, width: int) -> None:
        """Save how many numbers a row of the page has."""
        player, page = _shelf(owner, page)
        self.note(player, f"width {page}", str(width))

    def look(self, player: str) -> str:
        """The robot whose face and marbles the player wears, or nothing."""
        return "".join(self.notes(player, "look")[-1:])

    def own_face(self, player: str) -> Character:
        """The face that the player was given."""
        return CHILDREN.get("".join(self.notes(player, "face")[-1:]), PEOPLE[0])

    def keep_run(self, run: Run) -> None:
        """Note a run's score so far."""
        row = run.id, run.player, time.time(), run.score, run.solved, run.level
        statement = "REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?)", row
        self._database.change(("run", run.id), statement)

    def top_ten(self) -> list[Run]:
        """The best runs. Of equal ones, the earlier comes first."""
        rows = self._database.query(
            "SELECT id, player, score, solved, level FROM runs JOIN players USING (player) "
            "ORDER BY score DESC, runs.rowid LIMIT 10"
        )
        return [Run(*row) for row in rows]

    def best_score(self, player: str) -> int:
        """The player's best in Rush, or 0."""
        sql = "SELECT ifnull(max(score), 0) FROM runs WHERE player = ?"
        return int(self._database.query(sql, player)[0][0])

    def best_level(self, player: str) -> int:
        """The highest level at which the player has solved a board of Rush."""
        sql = "SELECT ifnull(max(level), 0) FROM runs WHERE player = ?"
        return int(self._database.query(sql, player)[0][0])


def pair_of(ids: Iterable[str | None]) -> str:
    """The owner of the notebook that two people share, whoever starts; nobody for two guests."""
    players = sorted(filter(None, ids))
    return "+".join([*players, "guest"][:2]) if players else ""


def _shelf(owner: str, page: str) -> tuple[str, str]:
    """The player and the name under which a page is saved. A pair's go with the first of them."""
    player, _, friend = owner.partition("+")
    return player, f"{page} with {friend}" if friend else page
