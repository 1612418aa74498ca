"""The people who play on this device. Each has a random id, and a name is only a label."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from nimgame.arcade.characters import CHILDREN
from nimgame.match.names import DEFAULT_NAME, name_key, short_names
from nimgame.match.setup import NOBODY, Setup
from nimgame.storage.database import Database
from nimgame.storage.file import new_id
from nimgame.storage.schema import NAMELESS, TABLES_BY_PLAYER
from nimgame.storage.tables import Statement

NOTE = "REPLACE INTO notes VALUES (?, ?, ?)"
_OWN = "EXISTS (SELECT 1 FROM {} WHERE player = players.player {})"
_NOT_RESULTS = "AND kind NOT IN ('gesture', 'face', 'alias') AND kind NOT GLOB 'run *'"
_RESULTS = "games unfinished stars opened steps stage_games machines runs rounds"
_RECORDS = {"notes": _NOT_RESULTS} | dict.fromkeys(_RESULTS.split(), "")
HAS_RECORDS = " OR ".join(_OWN.format(*table) for table in _RECORDS.items())
"""A condition in SQL on a row of `players`: that they have played."""
_WAS_ADDED = " OR ".join((_OWN.format("notes", "AND kind = 'face'"), _OWN.format("entries", "")))
# Directly, or through a line of version 1.
_IS_JOINED_BY_A_PLAYER = """EXISTS (SELECT 1 FROM joins JOIN players AS joined USING (player)
    WHERE player != players.player AND other IN
    (SELECT players.player UNION SELECT player FROM joins WHERE other = players.player))"""
IS_IN_USE = f"({HAS_RECORDS} OR ({_WAS_ADDED}) AND NOT {_IS_JOINED_BY_A_PLAYER})"
"""The same: that they have played; or were added, and are not the same child as another player."""


def new_player_id() -> str:
    """An id that no pupil on any device has."""
    return new_id()[:16]


class Players:
    """Adds, finds, seats, renames and forgets them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> dict[str, str]:
        """The whole name of everyone who has played or been added, by id, oldest first."""
        sql = f"SELECT player, name FROM players WHERE {IS_IN_USE} ORDER BY rowid"
        return dict(self._database.query(sql))

    def name(self, player: str) -> str:
        """The player's whole name, or nothing if there is no such player."""
        rows = self._database.query("SELECT name FROM players WHERE player = ?", player)
        return "".join(name for (name,) in rows)

    def labels(self, *newcomers: str) -> dict[str, str]:
        """For each of them, the shortest form of the name that tells them from the others."""
        names = self.names() | {player: self.name(player) or DEFAULT_NAME for player in newcomers}
        return dict(zip(names, short_names([*names.values()]), strict=True))

    def label(self, player: str) -> str:
        """That of one player, who need not have played yet."""
        return self.labels(player)[player]

    def last_partner(self, player: str) -> str:
        """The id of the other person in the player's latest game, if there was one."""
        sql = """SELECT player FROM games WHERE player != ?1
            AND id = (SELECT id FROM games WHERE player = ?1 ORDER BY rowid DESC)"""
        return "".join(other for (other,) in self._database.query(sql, player))

    def called(self, name: str) -> list[str]:
        """The ids of all who have this whole name, in any letter case."""
        rows = self._database.query("SELECT player, name FROM players ORDER BY rowid")
        return [player for player, own in rows if name_key(own) == name_key(name)]

    def find_or_add(self, name: str, likely: str = NOBODY) -> str | None:
        """The player whom a typed name means, or None where it could be either of two children."""
        if not self.called(name):
            # Another window may have added them.
            self._database.reload()
        if not (players := self.called(name)):
            players = [new_player_id()]
            self._database.add(_enrolment(players[0], name))
        if likely in players:
            return likely
        return None if players[1:] and self.are_introduced else players[0]

    def spare_name(self) -> str:
        """A name for a newcomer who types none."""
        names = (f"{DEFAULT_NAME} {number}" for number in count(2))
        return next(name for name in names if not self.called(name))

    @property
    def are_introduced(self) -> bool:
        """Whether anyone was added by name or from a class list. A name in Setup is not that."""
        return bool(self._database.query("SELECT 1 FROM notes WHERE kind = 'face' LIMIT 1"))

    def add(self, name: str, player: str = "") -> str:
        """Add a player, by default under a new id, and return the id."""
        player = player or new_player_id()
        self._database.add(*self.additions([(player, name)]))
        return player

    def additions(self, newcomers: Iterable[tuple[str, str]]) -> list[Statement]:
        """The SQL that adds each id under its name, with a look that few others have."""
        faces = dict(self._database.query("SELECT player, value FROM notes WHERE kind = 'face'"))
        known, statements = self.names(), list[Statement]()
        worn = Counter(faces.get(player, next(iter(CHILDREN))) for player in known)
        for player, name in newcomers:
            if player not in known:
                worn[face := min(CHILDREN, key=worn.__getitem__)] += 1
                statements += [_enrolment(player, name), (NOTE, (player, "face", face))]
        return statements

    def seated(self, setup: Setup, usual: str = NAMELESS) -> Setup:
        """The setup with an id and a short name for each person.

        A seat without an id goes to the player whose name is typed there. With no such name, the
        first person is the `usual` player, and the second is nobody. So is one who was removed.
        """
        ids, names, relabelled = [NOBODY, NOBODY], [*setup.names], []
        for seat, fallback in zip(setup.people, (usual, NOBODY), strict=False):
            player = setup.ids[seat]
            if player is None:
                player = (names[seat] and self.find_or_add(names[seat], fallback)) or fallback
            if player not in ids:
                ids[seat] = player if self.name(player) else NOBODY
                relabelled.append(seat)
        labels = self.labels(*filter(None, ids)) | {NOBODY: "", NAMELESS: ""}
        for seat in relabelled:
            names[seat] = labels[ids[seat]]
        return replace(setup, ids=(ids[0], ids[1]), names=(names[0], names[1]))

    def as_typed(self, setup: Setup) -> Setup:
        """The setup with whole names in the place of ids, for a form."""
        first, second = (
            "" if player == NAMELESS else self.name(player) if player else name
            for player, name in zip(setup.ids, setup.names, strict=True)
        )
        return replace(setup, ids=(None, None), names=(first, second))

    def rename(self, player: str, name: str) -> str:
        """Change a name, and return the player's id, which is new if they were the nameless one."""
        statements: list[Statement] = []
        if player == NAMELESS:
            # Every device has this id, so it must never reach a hand-in.
            player = new_player_id()
            columns = [(table, "player") for table in TABLES_BY_PLAYER if table != "players"]
            statements = [
                _enrolment(player, name),
                *(
                    (f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (player, NAMELESS))
                    for table, column in (*columns, ("joins", "other"), ("unfinished", "partner"))
                ),
                (_FORGET_SOURCE, [NAMELESS]),
            ]
        statements += [
            (NOTE, (player, "alias", self.name(player) or name)),
            (NOTE, (player, "alias", name)),
            ("UPDATE players SET name = ? WHERE player = ?", (name, player)),
            (_RENAME_OPPONENT, (name, player)),
        ]
        self._database.add(*statements)
        return player

    def has_played(self, player: str) -> bool:
        """Whether the player has finished a game, or a step of the ladder."""
        queries = (
            f"SELECT 1 FROM {table} WHERE player = ? LIMIT 1" for table in ("games", "steps")
        )
        return any(self._database.query(sql, player) for sql in queries)

    def delete(self, player: str) -> None:
        """Forget all about a player."""
        self._database.add(*deletions(player))


_FORGET_SOURCE = "UPDATE players SET source = '' WHERE player = ?"
_RENAME_OPPONENT = """UPDATE games SET opponent_name = ?
    WHERE (id, 1 - seat) IN (SELECT id, seat FROM games WHERE player = ?)"""


def deletions(player: str) -> list[Statement]:
    """The SQL that forgets a player. The nameless one stays, with nothing."""
    tables = [table for table in TABLES_BY_PLAYER if (table, player) != ("players", NAMELESS)]
    return [
        (_RENAME_OPPONENT, (DEFAULT_NAME, player)),
        (_FORGET_SOURCE, [player]),
        *((f"DELETE FROM {table} WHERE player = ?", [player]) for table in tables),
    ]


def _enrolment(player: str, name: str) -> Statement:
    return "INSERT OR IGNORE INTO players VALUES (?, ?, '')", (player, name)
