-- A data file of version 4. Every later version must open it whole, so it is never edited.
PRAGMA user_version = 4;
PRAGMA application_id = 14138362;
BEGIN TRANSACTION;
CREATE TABLE classes (class TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (class, name));
INSERT INTO "classes" VALUES('4a','4A');
INSERT INTO "classes" VALUES('4a','5A');
CREATE TABLE entries (
        id TEXT PRIMARY KEY,
        paste TEXT NOT NULL,
        class TEXT NOT NULL,
        player TEXT NOT NULL,
        name TEXT NOT NULL,
        line TEXT NOT NULL
    );
INSERT INTO "entries" VALUES('85c4d03a949245ab','05dd5e81087fd41775ea14ff495b6133','4a','8d143bde74e048b7','Ada Reed','');
INSERT INTO "entries" VALUES('765e6d292b23a1e4','05dd5e81087fd41775ea14ff495b6133','4a','e8015dfd0c5f447f','Ben Cole','');
INSERT INTO "entries" VALUES('d776f92cace31fba','855eec9e3eda06ce524569106c4d8993','4a','00cdb96d48c15b31','ada','NIMX2-AABWCZDBAAEABTNZNVEMCWZRAABDIQIAAAAAX4AM3OLACAADAABAAABGJG5A');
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
        code TEXT NOT NULL, helped INTEGER NOT NULL DEFAULT 0, source TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (id, seat)
    );
INSERT INTO "games" VALUES('a0e0c044a7de63c3ab72b27fe1517b7a',0,'c18a239e6e0a914d',1.79823381600288701061e+09,'wythoff','smart','Computer',1,1,3,3,'wythoff/wins/9-18/0-3,5-5,0-3,4-0,0-7',0,'00c18a23');
INSERT INTO "games" VALUES('b38943ed0f5b9cc515538b05a9c5cc60',0,'5c2cc7e9dfb58963',1.79823381624705338479e+09,'ladder:1','random','Pip',1,1,3,3,'upto:2/wins/8/2,2,1,1,2',0,'005c2cc7');
INSERT INTO "games" VALUES('a44353dc459e974af81e00854aace5a7',0,'4472f16512262d9b',1.79823381668526148793e+09,'ladder:4','smart','Pip',1,0,0,1,'upto:3/loses/14/2,3,1,3,1,3,1',0,'004472f1');
INSERT INTO "games" VALUES('046c5fcce4413fec9ba4cf0de1e09e9c',0,'c18a239e6e0a914d',1.79870198563456845284e+09,'endless','smart','Hemi',1,1,6,6,'set:1,4,5,7/loses/29/4,5,1,1,1,1,5,7,1,1,1,1',0,'f324191a');
INSERT INTO "games" VALUES('d0cdf0475064d0fbd510baa799804209',0,'5c2cc7e9dfb58963',1.79870198564070916174e+09,'today','smart','Pip',1,1,6,6,'set:1,3,4,5/wins/27/1,5,3,3,5,1,1,1,5,1,1',0,'f06ee3cb');
CREATE TABLE joins (
        class TEXT NOT NULL,
        player TEXT NOT NULL,
        other TEXT NOT NULL,
        PRIMARY KEY (class, player)
    );
INSERT INTO "joins" VALUES('4a','00cdb96d48c15b31','8d143bde74e048b7');
CREATE TABLE machines (
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        machine TEXT NOT NULL,
        PRIMARY KEY (player, game)
    );
INSERT INTO "machines" VALUES('c18a239e6e0a914d','set:1,3/wins/5','{"game": "set:1,3/wins/5", "cups": [[10], [1], [4, 1], [1, 1], [7, 4]], "reward": [3, true], "partner": "random", "seed": 42, "generator": 214509311759785, "games": 6, "curve": [1000, 1000, 1000, 1000, 1000, 1000, 1000]}');
CREATE TABLE notebook (
        player TEXT NOT NULL,
        page TEXT NOT NULL,
        number INTEGER NOT NULL,
        mark INTEGER NOT NULL,
        PRIMARY KEY (player, page, number)
    );
INSERT INTO "notebook" VALUES('c18a239e6e0a914d','set:1,3,4/wins',7,0);
INSERT INTO "notebook" VALUES('c18a239e6e0a914d','set:1,3,4/wins',8,1);
CREATE TABLE notes (
        player TEXT NOT NULL,
        kind TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (player, kind, value)
    );
INSERT INTO "notes" VALUES('c18a239e6e0a914d','run endless 5','353454709');
INSERT INTO "notes" VALUES('5c2cc7e9dfb58963','daily','2027-01-31/0');
INSERT INTO "notes" VALUES('c18a239e6e0a914d','width set:1,3,4/wins','7');
INSERT INTO "notes" VALUES('8d143bde74e048b7','face','person_2/0');
INSERT INTO "notes" VALUES('e8015dfd0c5f447f','face','person_3/0');
CREATE TABLE opened (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        PRIMARY KEY (player, stage)
    );
INSERT INTO "opened" VALUES('5c2cc7e9dfb58963',2);
CREATE TABLE players (player TEXT PRIMARY KEY, name TEXT NOT NULL, source TEXT NOT NULL DEFAULT '');
INSERT INTO "players" VALUES('c18a239e6e0a914d','Sam','f324191a');
INSERT INTO "players" VALUES('5c2cc7e9dfb58963','Zoë','f06ee3cb');
INSERT INTO "players" VALUES('4472f16512262d9b','Ali','');
INSERT INTO "players" VALUES('player','Player','');
INSERT INTO "players" VALUES('8d143bde74e048b7','Ada Reed','');
INSERT INTO "players" VALUES('e8015dfd0c5f447f','Ben Cole','');
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "preferences" VALUES('all_stages','true');
INSERT INTO "preferences" VALUES('setup','{"game": "wythoff", "rule": "wythoff", "piles": "5..10 11..20", "last_wins": true, "first": "winnable", "players": ["human", "smart"], "names": ["Sam", ""], "seed": -7, "same_deals": true, "board": "queen", "robot": "pip", "step": null}');
CREATE TABLE revision(id);
INSERT INTO "revision" VALUES('b79ade1c8ce75570b96d7ca82b703a3e');
CREATE TABLE rounds (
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
    );
INSERT INTO "rounds" VALUES('c18a239e6e0a914d','endless 5',353454709,0,'set:1,4,5,7/loses/1',1,0,1,'');
INSERT INTO "rounds" VALUES('c18a239e6e0a914d','endless 5',353454709,1,'upto:3/loses/1',0,1,0,'{"setup": {"game": "endless", "rule": "upto:3", "piles": "16", "last_wins": false, "first": "undecided", "players": ["human", "smart"], "names": ["Sam", "Bitsy"], "seed": 461755859, "same_deals": false, "board": "marbles", "robot": "bitsy", "step": null, "ids": ["c18a239e6e0a914d", ""], "deals_afresh": false}, "seed": 461755859, "game_number": 1, "earlier_score": [0, 0], "first": 0, "modes": ["human", "smart"], "code": "upto:3/loses/16/1", "generator": [24786842558, 24786842558], "given": 0, "helped": false, "record": "", "decided": true, "earlier_streak": 0, "swapped": false, "jottings": {"ties": [], "marks": []}, "link": ""}');
INSERT INTO "rounds" VALUES('5c2cc7e9dfb58963','2027-01-31',0,0,'set:1,3,4,5/wins/1',0,0,1,'');
CREATE TABLE runs (
        id TEXT PRIMARY KEY,
        player TEXT NOT NULL,
        finished REAL NOT NULL,
        score INTEGER NOT NULL,
        solved INTEGER NOT NULL
    , level INTEGER NOT NULL DEFAULT 0);
INSERT INTO "runs" VALUES('5f0c','c18a239e6e0a914d',1.7982338167588870526e+09,1380,4,1);
INSERT INTO "runs" VALUES('7a1e','5c2cc7e9dfb58963',1.79870198564105749131e+09,900,6,3);
CREATE TABLE stage_games (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        match TEXT NOT NULL,
        PRIMARY KEY (player, stage)
    );
INSERT INTO "stage_games" VALUES('4472f16512262d9b',4,'{"setup": {"game": "ladder:4", "rule": "upto:3", "piles": "13", "last_wins": false, "first": "undecided", "players": ["human", "smart"], "names": ["Ali", "Pip"], "seed": 189371972, "same_deals": false, "board": "marbles", "robot": "pip", "step": "b"}, "seed": 189371972, "game_number": 1, "earlier_score": [0, 0], "first": 0, "modes": ["human", "smart"], "code": "upto:3/loses/13", "generator": [25059225641], "given": 0, "helped": false, "record": ""}');
CREATE TABLE stars (
        player TEXT NOT NULL,
        stage INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        PRIMARY KEY (player, stage)
    );
INSERT INTO "stars" VALUES('5c2cc7e9dfb58963',1,3);
INSERT INTO "stars" VALUES('5c2cc7e9dfb58963',25,0);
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
INSERT INTO "steps" VALUES('5c2cc7e9dfb58963',1,'',0,0,0,0);
INSERT INTO "steps" VALUES('5c2cc7e9dfb58963',2,'c',0,0,0,0);
INSERT INTO "steps" VALUES('4472f16512262d9b',4,'b',1,1,0,0);
CREATE TABLE unfinished (
        player TEXT NOT NULL,
        window_id TEXT NOT NULL,
        saved REAL NOT NULL,
        match TEXT NOT NULL,
        partner TEXT NOT NULL,
        link TEXT NOT NULL,
        PRIMARY KEY (player, link)
    );
INSERT INTO "unfinished" VALUES('c18a239e6e0a914d','c83db77e97a8d19f89751e5dfc3d6f41',1.7982338161368811131e+09,'{"setup": {"game": "wythoff", "rule": "wythoff", "piles": "5..10 11..20", "last_wins": true, "first": "winnable", "players": ["human", "smart"], "names": ["Sam", ""], "seed": -7, "same_deals": true, "board": "queen", "robot": "pip", "step": null}, "seed": -7, "game_number": 2, "earlier_score": [1, 0], "first": 0, "modes": ["human", "smart"], "code": "wythoff/wins/8-17/0-4,4-4", "generator": [169267321396915, 169267321396915, 210525330940994], "given": 0, "helped": false, "record": ""}','','');
INSERT INTO "unfinished" VALUES('4472f16512262d9b','846d300fdd59b87ac4ca67c908b98d82',1.79831999449064493181e+09,'{"stage": 4, "name": "Ali"}','','');
INSERT INTO "unfinished" VALUES('5c2cc7e9dfb58963','11f49d8630a9fc23727db119f1ccab97',1.79870198564185404784e+09,'{"setup": {"game": "daisy", "rule": "ring:1,2", "piles": "9", "last_wins": true, "first": "p1", "players": ["human", "perfect"], "names": ["Zo\u00eb", ""], "seed": 123456789, "same_deals": false, "board": "marbles", "robot": "", "step": null, "ids": ["5c2cc7e9dfb58963", ""], "deals_afresh": false}, "seed": 123456789, "game_number": 1, "earlier_score": [0, 0], "first": 0, "modes": ["human", "perfect"], "code": "ring:1,2/wins/9/0-2-2", "generator": [25127496568, 25127496568], "given": 0, "helped": false, "record": "", "decided": true, "earlier_streak": 0, "swapped": false, "jottings": {"ties": [], "marks": []}, "link": ""}','','');
CREATE INDEX games_by_player ON games (player, finished);
CREATE INDEX entries_by_class ON entries (class);
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX entries_by_paste ON entries (paste);
CREATE INDEX joins_by_other ON joins (other);
COMMIT;
