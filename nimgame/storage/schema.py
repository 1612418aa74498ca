"""The tables: how each version is made from the one before, and what a sound row holds."""

import json
import sqlite3
from hashlib import blake2b

from nimgame.match.names import name_key

NAMELESS = "player"
"""The id of whoever has given no name. It is the same on every device, until they give one."""

_VERSION_1 = (
    "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE players (player TEXT PRIMARY KEY, name TEXT NOT NULL)",
    """CREATE TABLE games (
        id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        player TEXT NOT NULL,
        finished REAL NOT NULL,
        game TEXT NOT NULL,
        opponent TEXT NOT NULL,
        opponent_name TEXT NOT NULL,
        went_first INTEGER NOT NULL,
        won INTEGER NOT NULL,
        kept INTEGER NOT NULL,
        chances INTEGER NOT NULL,
        code TEXT NOT NULL,
        PRIMARY KEY (id, seat)
    )""",
    "CREATE INDEX games_by_player ON games (player, finished)",
    """CREATE TABLE unfinished (
        player TEXT PRIMARY KEY,
        window_id TEXT NOT NULL,
        saved REAL NOT NULL,
        match TEXT NOT NULL
    )""",
    """CREATE TABLE stars (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        PRIMARY KEY (player, stage)
    )""",
    """CREATE TABLE runs (
        id TEXT PRIMARY KEY,
        player TEXT NOT NULL,
        finished REAL NOT NULL,
        score INTEGER NOT NULL,
        solved INTEGER NOT NULL
    )""",
)

_VERSION_2 = (
    """CREATE TABLE progress (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        step INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        chose_wrongly INTEGER NOT NULL,
        PRIMARY KEY (player, stage)
    )""",
    """CREATE TABLE machines (
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        machine TEXT NOT NULL,
        PRIMARY KEY (player, game)
    )""",
)

_VERSION_3 = (
    """CREATE TABLE stage_games (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        match TEXT NOT NULL,
        PRIMARY KEY (player, stage)
    )""",
    # A cast reads the number at the start of a text. SQLite's JSON functions would fail on damage.
    """INSERT INTO stage_games
        SELECT player, CAST(substr(match, instr(match, '"game": "ladder:') + 16) AS INTEGER), match
        FROM unfinished WHERE instr(match, '"game": "ladder:')""",
    """CREATE TABLE steps (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        step TEXT NOT NULL,
        losses INTEGER NOT NULL,
        chose_wrongly INTEGER NOT NULL,
        misses INTEGER NOT NULL,
        largest INTEGER NOT NULL,
        PRIMARY KEY (player, stage)
    )""",
    # Version 2 counted steps from 0, and those steps have the ids a, b, c. The digits say how many
    # each stage had: a count that reaches that number meant that the stage was finished.
    """INSERT INTO steps SELECT player, stage, CASE
            WHEN step < CAST(substr('5553554355535443555355536', stage, 1) AS INTEGER)
            THEN char(97 + step) ELSE ''
        END, losses, chose_wrongly, 0, 0 FROM progress""",
    "DROP TABLE progress",
    """CREATE TABLE notes (
        player TEXT NOT NULL,
        kind TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (player, kind, value)
    )""",
    "CREATE TABLE hand_ins (player TEXT PRIMARY KEY, line TEXT NOT NULL)",
    """CREATE TABLE opened (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        PRIMARY KEY (player, stage)
    )""",
    "INSERT OR IGNORE INTO opened SELECT player, stage + 1 FROM stars WHERE stage BETWEEN 1 AND 24",
)

_GONE_STEPS = (
    "2 tiny tie, 2 full faint, 3 faint who, 5 tiny tie, 5 full e, 6 tie faint, 6 full faint, "
    "7 far d, 9 tiny full, 9 faint e, 10 lose tie, 10 full big, 11 tie two, "
    "14 full faint, 15 tiny find, 17 tiny find, 18 full who, 18 faint who, 19 a small, "
    "19 large small, 22 full thirteen, 23 tie next"
)
"""For each: its stage, its id, and the id of the next step that is still there."""
_VERSION_4 = (
    # Until now a player's key was their name. The copy in memory, the file and other windows each
    # migrate by themselves and must agree, so an id is a hash of the key and of something random
    # in the file. That is its identity or, where version 1 gave it none, its oldest random id.
    """CREATE TABLE salt AS SELECT coalesce(
        (SELECT nullif(application_id, 0) FROM pragma_application_id),
        (SELECT id FROM games ORDER BY rowid),
        (SELECT id FROM runs ORDER BY rowid),
        (SELECT window_id FROM unfinished ORDER BY rowid)
    ) AS salt""",
    "ALTER TABLE unfinished RENAME TO one_each",
    """CREATE TABLE unfinished (
        player TEXT NOT NULL,
        window_id TEXT NOT NULL,
        saved REAL NOT NULL,
        match TEXT NOT NULL,
        partner TEXT NOT NULL,
        link TEXT NOT NULL,
        PRIMARY KEY (player, link)
    )""",
    """INSERT INTO unfinished SELECT *, id_for((SELECT salt FROM salt), second_person(match)), ''
        FROM one_each ORDER BY rowid""",
    "DROP TABLE one_each",
    "ALTER TABLE games ADD COLUMN helped INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN source TEXT NOT NULL DEFAULT ''",
    "UPDATE games SET source = '00' || substr(hashed_id((SELECT salt FROM salt), player), 1, 6)",
    *(
        f"UPDATE OR IGNORE {table} SET player = id_for((SELECT salt FROM salt), player)"
        for table in (
            *("players", "games", "unfinished", "stars", "runs", "machines"),
            *("stage_games", "steps", "notes", "hand_ins", "opened"),
        )
    ),
    "DROP TABLE salt",
    "ALTER TABLE players ADD COLUMN source TEXT NOT NULL DEFAULT ''",
    "INSERT OR IGNORE INTO players VALUES ('player', 'Player', '')",
    "CREATE TABLE classes (class TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (class, name))",
    """CREATE TABLE entries (
        id TEXT PRIMARY KEY,
        paste TEXT NOT NULL,
        class TEXT NOT NULL,
        player TEXT NOT NULL,
        name TEXT NOT NULL,
        line TEXT NOT NULL
    )""",
    "CREATE INDEX entries_by_class ON entries (class)",
    "CREATE INDEX entries_by_player ON entries (player)",
    "CREATE INDEX entries_by_paste ON entries (paste)",
    """CREATE TABLE joins (
        class TEXT NOT NULL,
        player TEXT NOT NULL,
        other TEXT NOT NULL,
        PRIMARY KEY (class, player)
    )""",
    "CREATE INDEX joins_by_other ON joins (other)",
    """INSERT INTO entries SELECT 'list ' || player, '', '', player, name, '' FROM players
        WHERE player IN (SELECT player FROM notes WHERE kind = 'face')""",
    """INSERT INTO entries SELECT 'line ' || player, '', '', player, ifnull(name, ''), line
        FROM hand_ins LEFT JOIN players USING (player)""",
    "INSERT INTO joins SELECT '', player, player FROM hand_ins",
    "DROP TABLE hand_ins",
    # The ladder became shorter. A player at a step that has gone is at the one that follows it.
    *(
        f"UPDATE steps SET step = '{new}' WHERE stage = {stage} AND step = '{old}'"
        for stage, old, new in map(str.split, _GONE_STEPS.split(", "))
    ),
    """CREATE TABLE notebook (
        player TEXT NOT NULL,
        page TEXT NOT NULL,
        number INTEGER NOT NULL,
        mark INTEGER NOT NULL,
        PRIMARY KEY (player, page, number)
    )""",
    """CREATE TABLE rounds (
        player TEXT NOT NULL,
        series TEXT NOT NULL,
        run INTEGER NOT NULL,
        number INTEGER NOT NULL,
        trick TEXT NOT NULL,
        is_harder INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        won INTEGER NOT NULL,
        match TEXT NOT NULL,
        PRIMARY KEY (player, series, run, number)
    )""",
    "ALTER TABLE runs ADD COLUMN level INTEGER NOT NULL DEFAULT 0",
    # Every third board brought a new level.
    "UPDATE runs SET level = max(0, solved - 1) / 3",
    "CREATE TABLE revision AS SELECT '' AS id",
)

MIGRATIONS: list[tuple[str, ...]] = [_VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4]
"""The nth takes a file from version n to the next. A released one is never edited: add another."""


def hashed_id(*parts: object) -> str:
    """An id for a player that depends on the parts alone."""
    return blake2b(repr(parts).encode(), digest_size=8).hexdigest()


def _second_person(match: str) -> str:
    """The key of player 2 in a saved game of two people."""
    try:
        setup = json.loads(match)["setup"]
        return name_key(setup["names"][1]) if setup["players"] == ["human", "human"] else ""
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return ""


def add_functions(database: sqlite3.Connection) -> None:
    """Define the functions that the migrations call."""
    database.create_function("hashed_id", 2, hashed_id)
    database.create_function("second_person", 1, _second_person)
    database.create_function(
        "id_for", 2, lambda salt, key: key if key in ("", NAMELESS) else hashed_id(salt, key)
    )


def _text(*columns: str, longest: int = 400) -> str:
    return " AND ".join(
        f"typeof({column}) = 'text' AND length(CAST({column} AS BLOB)) <= {longest}"
        for column in columns
    )


def _whole(most: object, *columns: str) -> str:
    return " AND ".join(
        f"typeof({column}) = 'integer' AND {column} BETWEEN 0 AND {most}" for column in columns
    )


_SOURCE = f"source GLOB '{'[0-9a-f]' * 8}'"
# Windows has no dates after the year 3000.
_DATE = "typeof(finished) = 'real' AND finished BETWEEN 0 AND 32e9"

SOUND_ROWS = {
    "preferences": [_text("name"), _text("value", longest=10**6)],
    "players": [
        _text("name"),
        f"(player GLOB '{'[0-9a-f]' * 16}' OR player = 'player')",
        f"(source = '' OR {_SOURCE})",
    ],
    "games": [
        _text("id", "player", "game", "opponent", "opponent_name"),
        _text("code", longest=10**6),
        _whole(1, "seat", "went_first", "won", "helped"),
        _SOURCE,
        _whole(10**6, "chances"),
        _whole("chances", "kept"),
        _DATE,
    ],
    "unfinished": [_text("player", "partner", "window_id", "link"), _text("match", longest=10**6)],
    "stars": [_text("player"), _whole(1000, "stage"), _whole(3, "stars")],
    "opened": [_text("player"), _whole(1000, "stage")],
    "steps": [
        _text("player", "step"),
        _whole(10**6, "stage", "losses", "chose_wrongly", "misses", "largest"),
    ],
    "notes": [_text("player", "kind", "value")],
    "notebook": [_text("player", "page"), _whole(1000, "number", "mark")],
    "classes": [_text("class", "name")],
    "entries": [_text("id", "paste", "class", "player", "name"), _text("line", longest=5000)],
    "joins": [_text("class", "player", "other")],
    "stage_games": [_text("player"), _whole(10**6, "stage"), _text("match", longest=10**6)],
    "machines": [_text("player", "game"), _text("machine", longest=10**6)],
    "runs": [_text("id", "player"), _whole(10**12, "score", "solved", "level"), _DATE],
    "rounds": [
        _text("player", "series", "trick"),
        _text("match", longest=10**6),
        _whole(10**9, "run"),
        _whole(10**4, "number", "losses"),
        _whole(1, "is_harder", "won"),
    ],
}
"""For each table of the latest version, conditions in SQL. The game relies on them as it reads."""

TABLES_BY_PLAYER = [table for table in SOUND_ROWS if table not in ("preferences", "classes")]
