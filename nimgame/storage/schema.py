"""The tables: how each version is made from the one before, and what a sound row holds."""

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

MIGRATIONS: list[tuple[str, ...]] = [_VERSION_1, _VERSION_2, _VERSION_3]
"""The nth takes a file from version n to the next. A released one is never edited: add another."""


def _text(*columns: str, longest: int = 400) -> str:
    return " AND ".join(
        f"typeof({it}) = 'text' AND length(CAST({it} AS BLOB)) <= {longest}" for it in columns
    )


def _whole(most: object, *columns: str) -> str:
    return " AND ".join(f"typeof({it}) = 'integer' AND {it} BETWEEN 0 AND {most}" for it in columns)


# Windows has no dates after the year 3000.
_DATE = "typeof(finished) = 'real' AND finished BETWEEN 0 AND 32e9"

SOUND_ROWS = {
    "preferences": [_text("name"), _text("value", longest=10**6)],
    "players": [_text("player", "name")],
    "games": [
        _text("id", "player", "game", "opponent", "opponent_name"),
        _text("code", longest=10**6),
        _whole(1, "seat", "went_first", "won"),
        _whole(10**6, "chances"),
        _whole("chances", "kept"),
        _DATE,
    ],
    "unfinished": [_text("player", "window_id"), _text("match", longest=10**6)],
    "stars": [_text("player"), _whole(1000, "stage"), _whole(3, "stars")],
    "opened": [_text("player"), _whole(1000, "stage")],
    "steps": [
        _text("player", "step"),
        _whole(10**6, "stage", "losses", "chose_wrongly", "misses", "largest"),
    ],
    "notes": [_text("player", "kind", "value")],
    "hand_ins": [_text("player"), _text("line", longest=2000)],
    "stage_games": [_text("player"), _whole(10**6, "stage"), _text("match", longest=10**6)],
    "machines": [_text("player", "game"), _text("machine", longest=10**6)],
    "runs": [_text("id", "player"), _whole(10**12, "score", "solved"), _DATE],
}
"""For each table of the latest version, conditions in SQL. The game relies on them as it reads."""

TABLES_BY_PLAYER = [table for table in SOUND_ROWS if table != "preferences"]
