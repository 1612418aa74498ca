"""The tables. A change to them needs a new VERSION, and a migration from each older one."""

VERSION = 1

TABLE_NAMES = "preferences", "players", "games", "unfinished", "stars", "runs"

TABLES = (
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
