-- A data file of version 3. Every later version must open it whole, so it is never edited.
PRAGMA user_version = 3;
PRAGMA application_id = 14138362;
BEGIN TRANSACTION;
CREATE TABLE games (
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
    );
INSERT INTO "games" VALUES('a0e0c044a7de63c3ab72b27fe1517b7a',0,'sam',1.79823381600288701061e+09,'wythoff','smart','Computer',1,1,3,3,'wythoff/wins/9-18/0-3,5-5,0-3,4-0,0-7');
INSERT INTO "games" VALUES('b38943ed0f5b9cc515538b05a9c5cc60',0,'zoë',1.79823381624705338479e+09,'ladder:1','random','Pip',1,1,3,3,'upto:2/wins/8/2,2,1,1,2');
INSERT INTO "games" VALUES('a44353dc459e974af81e00854aace5a7',0,'ali',1.79823381668526148793e+09,'ladder:4','smart','Pip',1,0,0,1,'upto:3/loses/14/2,3,1,3,1,3,1');
CREATE TABLE hand_ins (player TEXT PRIMARY KEY, line TEXT NOT NULL);
CREATE TABLE machines (
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        machine TEXT NOT NULL,
        PRIMARY KEY (player, game)
    );
INSERT INTO "machines" VALUES('sam','set:1,3/wins/5','{"game": "set:1,3/wins/5", "cups": [[10], [1], [4, 1], [1, 1], [7, 4]], "reward": [3, true], "partner": "random", "seed": 42, "generator": 214509311759785, "games": 6, "curve": [1000, 1000, 1000, 1000, 1000, 1000, 1000]}');
CREATE TABLE notes (
        player TEXT NOT NULL,
        kind TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (player, kind, value)
    );
CREATE TABLE opened (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        PRIMARY KEY (player, stage)
    );
INSERT INTO "opened" VALUES('zoë',2);
CREATE TABLE players (player TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "players" VALUES('sam','Sam');
INSERT INTO "players" VALUES('zoë','Zoë');
INSERT INTO "players" VALUES('ali','Ali');
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "preferences" VALUES('all_stages','true');
INSERT INTO "preferences" VALUES('setup','{"game": "wythoff", "rule": "wythoff", "piles": "5..10 11..20", "last_wins": true, "first": "winnable", "players": ["human", "smart"], "names": ["Sam", ""], "seed": -7, "same_deals": true, "board": "queen", "robot": "pip", "step": null}');
CREATE TABLE runs (
        id TEXT PRIMARY KEY,
        player TEXT NOT NULL,
        finished REAL NOT NULL,
        score INTEGER NOT NULL,
        solved INTEGER NOT NULL
    );
INSERT INTO "runs" VALUES('5f0c','sam',1.7982338167588870526e+09,1380,4);
CREATE TABLE stage_games (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        match TEXT NOT NULL,
        PRIMARY KEY (player, stage)
    );
INSERT INTO "stage_games" VALUES('ali',4,'{"setup": {"game": "ladder:4", "rule": "upto:3", "piles": "13", "last_wins": false, "first": "undecided", "players": ["human", "smart"], "names": ["Ali", "Pip"], "seed": 189371972, "same_deals": false, "board": "marbles", "robot": "pip", "step": "b"}, "seed": 189371972, "game_number": 1, "earlier_score": [0, 0], "first": 0, "modes": ["human", "smart"], "code": "upto:3/loses/13", "generator": [25059225641], "given": 0, "helped": false, "record": ""}');
CREATE TABLE stars (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        PRIMARY KEY (player, stage)
    );
INSERT INTO "stars" VALUES('zoë',1,3);
INSERT INTO "stars" VALUES('zoë',25,0);
CREATE TABLE steps (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        step TEXT NOT NULL,
        losses INTEGER NOT NULL,
        chose_wrongly INTEGER NOT NULL,
        misses INTEGER NOT NULL,
        largest INTEGER NOT NULL,
        PRIMARY KEY (player, stage)
    );
INSERT INTO "steps" VALUES('zoë',1,'',0,0,0,0);
INSERT INTO "steps" VALUES('zoë',2,'c',0,0,0,0);
INSERT INTO "steps" VALUES('ali',4,'b',1,1,0,0);
CREATE TABLE unfinished (
        player TEXT PRIMARY KEY,
        window_id TEXT NOT NULL,
        saved REAL NOT NULL,
        match TEXT NOT NULL
    );
INSERT INTO "unfinished" VALUES('sam','c83db77e97a8d19f89751e5dfc3d6f41',1.7982338161368811131e+09,'{"setup": {"game": "wythoff", "rule": "wythoff", "piles": "5..10 11..20", "last_wins": true, "first": "winnable", "players": ["human", "smart"], "names": ["Sam", ""], "seed": -7, "same_deals": true, "board": "queen", "robot": "pip", "step": null}, "seed": -7, "game_number": 2, "earlier_score": [1, 0], "first": 0, "modes": ["human", "smart"], "code": "wythoff/wins/8-17/0-4,4-4", "generator": [169267321396915, 169267321396915, 210525330940994], "given": 0, "helped": false, "record": ""}');
INSERT INTO "unfinished" VALUES('zoë','c83db77e97a8d19f89751e5dfc3d6f41',1.79823381642498874664e+09,'{"stage": 2, "name": "Zo\u00eb"}');
INSERT INTO "unfinished" VALUES('ali','846d300fdd59b87ac4ca67c908b98d82',1.79831999449064493181e+09,'{"stage": 4, "name": "Ali"}');
CREATE INDEX games_by_player ON games (player, finished);
COMMIT;
