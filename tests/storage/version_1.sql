-- A data file of version 1. Every later version must open it whole, so it is never edited.
PRAGMA user_version = 1;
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
INSERT INTO "games" VALUES('bf3d059a5cb61d11d7fce2a83168bb5b',0,'sam',1.79819766911341667172e+09,'half','mystery','Computer',0,0,1,7,'half/loses/88/17,1,6,1,29,1,5,1,4,1,11,1,4,1,2,1,1,1');
INSERT INTO "games" VALUES('a133b88f808c69b450253a6bd42cdd26',0,'sam',1.79819766911401939394e+09,'123','human','Zoë',1,1,1,1,'upto:3/loses/2/1,1');
INSERT INTO "games" VALUES('a133b88f808c69b450253a6bd42cdd26',1,'zoë',1.79819766911404299732e+09,'123','human','SAM',0,0,0,0,'upto:3/loses/2/1,1');
INSERT INTO "games" VALUES('81dc7a062561ca1b68da32d6a94b0231',0,'zoë',1.79819766911457014088e+09,'ladder:1','random','Pip',0,1,2,2,'upto:2/wins/6/2,1,1,2');
CREATE TABLE players (player TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "players" VALUES('sam','Sam');
INSERT INTO "players" VALUES('zoë','Zoë');
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "preferences" VALUES('volume','40');
INSERT INTO "preferences" VALUES('muted','true');
INSERT INTO "preferences" VALUES('speed','2.0');
INSERT INTO "preferences" VALUES('reduced_motion','true');
INSERT INTO "preferences" VALUES('fullscreen','false');
INSERT INTO "preferences" VALUES('setup','{"game": "marienbad", "rule": "any", "piles": "2..4 5", "last_wins": false, "first": "coin", "players": ["human", "smart"], "names": ["Sam", "O''Neil"], "seed": -7}');
CREATE TABLE runs (
        id TEXT PRIMARY KEY,
        player TEXT NOT NULL,
        finished REAL NOT NULL,
        score INTEGER NOT NULL,
        solved INTEGER NOT NULL
    );
INSERT INTO "runs" VALUES('5f0c','sam',1.79819766911500859255e+09,1380,4);
CREATE TABLE stars (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        PRIMARY KEY (player, stage)
    );
INSERT INTO "stars" VALUES('zoë',1,3);
INSERT INTO "stars" VALUES('zoë',2,1);
CREATE TABLE unfinished (
        player TEXT PRIMARY KEY,
        window_id TEXT NOT NULL,
        saved REAL NOT NULL,
        match TEXT NOT NULL
    );
INSERT INTO "unfinished" VALUES('zoë','87170022caa63bae',1.79819766911526417729e+09,'{"setup": {"game": "ladder:4", "rule": "upto:4", "piles": "21..36", "last_wins": false, "first": "undecided", "players": ["human", "perfect"], "names": ["Zo\u00eb", "Pip"], "seed": 920096753}, "seed": 920096753, "game_number": 1, "earlier_score": [0, 0], "first": 0, "modes": ["human", "perfect"], "code": "upto:4/loses/36", "generator": [278794480787319], "given": 0, "helped": true, "record": ""}');
INSERT INTO "unfinished" VALUES('sam','87170022caa63bae',1.79819766911546492574e+09,'{"setup": {"game": "half", "rule": "half", "piles": "10..100", "last_wins": false, "first": "coin", "players": ["human", "mystery"], "names": ["Sam", ""], "seed": 42}, "seed": 42, "game_number": 2, "earlier_score": [0, 1], "first": 1, "modes": ["human", "smart"], "code": "half/loses/31/3,1", "generator": [77616182221372, 194337575031703, 194337575031703], "given": 0, "helped": false, "record": ""}');
CREATE INDEX games_by_player ON games (player, finished);
COMMIT;
