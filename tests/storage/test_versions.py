"""Data files from every released version open whole."""

import signal
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from nimgame.gui.state.settings import Settings
from nimgame.match.codes import code_of
from nimgame.school.hand_ins import find_lines
from nimgame.school.roster import suggestions_for
from nimgame.storage import tables
from nimgame.storage.classes import Classes
from nimgame.storage.file import data_file
from nimgame.storage.history import history_of
from nimgame.storage.machines import find_machine
from nimgame.storage.rounds import SavedRun, best_run, rounds_on
from tests.matches import make_setup, play_out
from tests.people import id_of, names_in
from tests.storage.test_faults import posix_only, python


def write_version(number):
    data_file().parent.mkdir()
    dump = Path(__file__).with_name(f"version_{number}.sql")
    with closing(sqlite3.connect(data_file())) as disk:
        disk.executescript(dump.read_text(encoding="utf-8"))


def test_version_1(launch):
    write_version(1)
    store = launch()
    settings = Settings.decode(store.preferences())
    assert settings == Settings(volume=40, muted=True, speed=2, reduced_motion=True)
    seats = {"names": ("Sam", "O'Neil"), "players": "human smart", "first": "coin"}
    assert store.last_setup() == make_setup("marienbad", piles="2..4 5", seed=-7, **seats)

    assert names_in(store) == ["Sam", "Zoë"]
    sam, zoe = (history_of(store, id_of(store, it)) for it in names_in(store))
    assert sam.tallies == [("123", "human", 1, 1), ("half", "mystery", 0, 1)]
    assert zoe.tallies == [("123", "human", 0, 1), ("ladder", "random", 1, 1)]
    assert (sam.streak, sam.accuracies) == (1, [(1, 7), (1, 1)])
    assert [game.replay("Sam").winner for game in sam.recent] == [0, 1]
    assert store.arcade.stars(id_of(store, "Zoë")) == {1: 3, 2: 1}
    assert store.arcade.top_ten() == [("5f0c", id_of(store, "Sam"), 1380, 4, 1)]

    stage = store.unfinished(id_of(store, "Zoë"))
    assert stage.setup.stage == 4 and stage.is_undecided and stage.helped
    series = store.unfinished()
    assert (series.deal.seed, series.deal.number, series.score) == (42, 2, (0, 1))
    assert code_of(play_out(series)) == "half/loses/31/3,1,12,1,7,1,3,1,1,1"
    store.keep(series)
    assert len(history_of(launch(), id_of(store, "Sam")).recent) == 3 and not store.database.notices


def test_version_2(launch):
    write_version(2)
    store = launch()
    assert Settings.decode(store.preferences()) == Settings(all_stages=True)
    setup = store.last_setup()
    assert (setup.board, setup.robot, setup.same_deals, setup.seed) == ("queen", "pip", True, -7)
    assert names_in(store) == ["Ali", "Sam", "Zoë"]
    assert history_of(store, id_of(store, "Sam")).tallies == [("wythoff", "smart", 1, 1)]
    assert store.arcade.stars(id_of(store, "Zoë")) == {1: 3, 25: 0}
    assert store.arcade.top_ten() == [("5f0c", id_of(store, "Sam"), 1380, 4, 1)]

    series, boss = store.unfinished(id_of(store, "Sam")), store.unfinished(id_of(store, "Ali"))
    assert (series.setup, series.score, series.position.piles) == (setup, (1, 0), (4, 9))
    assert (boss.setup.stage, boss.setup.step, boss.is_undecided) == (4, "b", True)
    assert store.arcade.progress(id_of(store, "Ali"), 4) == (1, 1, True, 0, 0)
    assert store.unfinished(id_of(store, "Zoë")) == (2, id_of(store, "Zoë"))
    assert store.database.query("SELECT step FROM steps WHERE stage = 2") == [("c",)]

    trainee = find_machine(store, id_of(store, "Sam"))
    assert (trainee.games, trainee.partner.name, trainee.machine.reward) == (6, "random", (3, True))
    assert trainee.machine.cups[5] == {1: 7, 3: 4}
    assert trainee.spar().draws == [(5, 1), (4, 3), (1, 1)] and not store.database.notices


def test_version_3(launch):
    write_version(3)
    store = launch()
    assert names_in(store) == ["Ali", "Sam", "Zoë"]
    assert store.arcade.standing(id_of(store, "Zoë")) == ({1: 3, 25: 0}, {2})
    assert store.unfinished(id_of(store, "Ali")) == (
        4,
        id_of(store, "Ali"),
    ) and store.arcade.progress(id_of(store, "Ali"), 4) == (
        1,
        1,
        True,
        0,
        0,
    )
    assert store.stage_game(id_of(store, "Ali"), 4).setup.step == "b"
    assert store.unfinished(id_of(store, "Sam")).position.piles == (4, 9)
    assert find_machine(store, id_of(store, "Sam")).games == 6 and not store.database.notices


def table_of(store):
    rows = Classes(store).rows("")
    return {row.name: (row.report.stars, row.report.games, row.is_handed_in) for row in rows}


def test_a_class_of_version_3(launch):
    write_version("3_class")
    store = launch()
    assert table_of(store) == {
        "Player": (2, {"123": (1, 1, 0)}, False),
        "Ada Reed": (0, {"lesson.race": (1, 0, 0)}, False),
        "Ben Cole": (0, {}, False),
        "Amelia Jones": (3, {"lesson.race": (3, 1, 0)}, True),
        "Noor": (0, {"lesson.race": (2, 2, 0)}, True),
    }
    ada, ben = id_of(store, "Ada Reed"), id_of(store, "Ben Cole")
    assert store.last_player() == ada and store.unfinished(ben).setup.ids == (ada, ben)
    assert store.arcade.own_face(ben).figure == "person_3"

    classes, before = Classes(store), table_of(store)
    classes.receive(find_lines("NIMX1-ARHG633SAACAAAACAKBXG3I").hand_ins, "")
    classes.add_list("", ["Ada Reed", "Ben Cole", "amelia"])
    assert table_of(launch()) == before and not suggestions_for(classes.rows(""))


def test_version_4(launch):
    write_version(4)
    store = launch()
    assert names_in(store) == ["Ada Reed", "Ali", "Ben Cole", "Sam", "Zoë"]
    sam, zoe = id_of(store, "Sam"), id_of(store, "Zoë")
    run = SavedRun.of_endless(store, sam, 5)
    assert [(it.trick.name, *it[2:]) for it in run.rounds()] == [
        ("set:1,4,5,7/loses/1", True, 0, True),
        ("upto:3/loses/1", False, 1, False),
    ]
    assert code_of(run.game(1)) == "upto:3/loses/16/1" and best_run(store, sam) == (1, 1)
    assert [it.is_won for it in rounds_on(store, zoe, date(2027, 1, 31))] == [True, False, False]
    assert store.arcade.notes(zoe, "daily") == ["2027-01-31/0"]
    page = store.arcade.notebook(sam, "set:1,3,4/wins")
    assert (page.marks, page.width) == ({7: 0, 8: 1}, 7)
    assert store.arcade.top_ten()[1] == ("7a1e", zoe, 900, 6, 3)
    assert store.unfinished(zoe).moves == ((0, 2, 2),)
    assert store.unfinished(sam).position.piles == (4, 9) and find_machine(store, sam).games == 6
    assert store.arcade.standing(zoe) == ({1: 3, 25: 0}, {2})
    classes = Classes(store)
    rows = {row.name: row.report.games for row in classes.rows(classes.find_or_add("4A"))}
    assert rows == {"Ada Reed": {"lesson.race": (3, 2, 0)}, "Ben Cole": {}}
    assert classes.called("5A") == classes.find_or_add("4A") and not store.database.notices


@pytest.mark.parametrize("version", [1, 2, 3])
def test_two_windows_give_the_same_ids_and_another_device_gives_others(launch, version):
    write_version(version)
    first, second = launch(), launch()
    second.arcade.award(id_of(second, "Sam"), 9, 2)
    assert launch().arcade.stars(sam := id_of(first, "Sam")) == {9: 2}
    data_file().unlink()
    data_file().parent.rmdir()
    write_version(version)
    with closing(sqlite3.connect(data_file())) as disk:
        random_part = (
            "UPDATE games SET id = 'a' || id" if version == 1 else "PRAGMA application_id = 7"
        )
        disk.executescript(random_part)
    assert id_of(launch(), "Sam") != sam


@posix_only
@pytest.mark.parametrize("version", [1, 2, 3, "3_class"])
@pytest.mark.parametrize("at", ["UPDATE OR IGNORE stars", "DROP TABLE hand_ins", "COMMIT"])
@pytest.mark.full_tier(every=5)
def test_a_kill_during_the_migration_loses_nothing(launch, version, at):
    write_version(version)
    whole = tables.contents(launch().database._copy)
    program = f"""
import os
from nimgame.storage import file, tables
def connect(*arguments, plain=tables.connect):
    disk = plain(*arguments)
    # With no cache, what is half done reaches the file.
    disk.execute("PRAGMA cache_size = 1")
    disk.execute("PRAGMA cache_spill = 1")
    disk.set_trace_callback(lambda sql: sql.startswith({at!r}) and os.kill(os.getpid(), 9))
    return disk
tables.connect = connect
file.write(file.data_file(), [], file.Stamp())"""
    before = data_file().read_bytes()
    assert python(program).wait(60) == -signal.SIGKILL and data_file().read_bytes() != before
    store = launch()
    assert tables.contents(store.database._copy) == whole and not store.database.notices


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_damaged_file_is_rescued_as_its_own_version_and_then_migrated(launch, version):
    write_version(version)
    whole = tables.contents(launch().database._copy)
    data_file().write_bytes(data_file().read_bytes().replace(b"window_id", b"window_1d"))
    store = launch()
    assert "damaged" in store.database.notices[0]
    assert sorted(tables.contents(store.database._copy)) == sorted(whole)
    assert store.stage_game(id_of(store, "Zoë" if version == 1 else "Ali"), 4).is_undecided


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_further_version_is_one_more_migration(launch, monkeypatch, is_damaged):
    write_version(1)
    if is_damaged:
        data_file().write_bytes(data_file().read_bytes().replace(b"window_id", b"window_1d"))
    step = "CREATE TABLE later (stage)", "INSERT INTO later SELECT stage FROM stars"
    monkeypatch.setattr(tables, "MIGRATIONS", [*tables.MIGRATIONS, step])
    store = launch()
    assert (
        store.arcade.stars(id_of(store, "Zoë")) == {1: 3, 2: 1}
        and bool(store.database.notices) == is_damaged
    )
    store.remember("volume", 10)
    assert len(history_of(launch(), id_of(store, "Sam")).recent) == 2
    with closing(sqlite3.connect(data_file())) as disk:
        assert tables.version(disk) == len(tables.MIGRATIONS)
        assert is_damaged or disk.execute("SELECT * FROM later").fetchall() == [(1,), (2,)]


RELEASED_STEPS = (
    "a lose tiny tie e, tiny tie full faint e, tiny tie faint who e, a b c, "
    "lose three tiny tie full e, why tie full faint e, tie who far d, a b c, "
    "lose tiny full faint e, lose tie try full big e, lose tie two faint who e, a b c, "
    "lose tiny find e, find full faint who d, tiny find d, a b c, "
    "lose tiny find e, find full faint who e, piles a small large e, a b c, "
    "lose two three a five e, try eight tie full thirteen e, tie next faint who e, a b c"
)


def test_a_player_at_any_step_of_version_3_keeps_their_place_in_the_stage(launch):
    write_version(3)
    places = [
        (f"p{stage}{step}", stage, step, steps.split()[n:])
        for stage, steps in enumerate(RELEASED_STEPS.split(", "), 1)
        for n, step in enumerate(steps.split())
    ]
    with closing(sqlite3.connect(data_file())) as disk, disk:
        for name, stage, step, _ in places:
            disk.execute("INSERT INTO players VALUES (?1, ?1)", [name])
            disk.execute("INSERT INTO steps VALUES (?, ?, ?, 0, 0, 2, 0)", [name, stage, step])
    store = launch()
    for name, stage, step, later in places:
        progress = store.arcade.progress(id_of(store, name), stage)
        ids = [it.id for it in store.campaign.stages[stage].steps]
        expected = next((it for it in later if it in ids), None)
        is_next = ids[progress.step] == expected or (stage, step) == (19, "large")
        assert is_next and progress.misses == 2, name
