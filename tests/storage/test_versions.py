"""Data files from every released version open whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from nimgame.gui.settings import Settings
from nimgame.match.codes import code_of
from nimgame.storage import tables
from nimgame.storage.file import data_file
from nimgame.storage.history import history_of
from nimgame.storage.machines import find_machine
from tests.matches import make_setup, play_out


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

    assert store.pupils.names() == ["Sam", "Zoë"]
    sam, zoe = (history_of(store, it) for it in store.pupils.names())
    assert sam.tallies == [("123", "human", 1, 1), ("half", "mystery", 0, 1)]
    assert zoe.tallies == [("123", "human", 0, 1), ("ladder", "random", 1, 1)]
    assert (sam.streak, sam.accuracies) == (1, [(1, 7), (1, 1)])
    assert [game.replay("Sam").winner for game in sam.recent] == [0, 1]
    assert store.arcade.stars("Zoë") == {1: 3, 2: 1}
    assert store.arcade.top_ten() == [("5f0c", "Sam", 1380, 4)]

    stage = store.unfinished("Zoë")
    assert stage.setup.stage == 4 and stage.is_undecided and stage.helped
    series = store.unfinished()
    assert (series.deal.seed, series.deal.number, series.score) == (42, 2, (0, 1))
    assert code_of(play_out(series)) == "half/loses/31/3,1,12,1,7,1,3,1,1,1"
    store.keep(series)
    assert len(history_of(launch(), "Sam").recent) == 3 and not store.database.notices


def test_version_2(launch):
    write_version(2)
    store = launch()
    assert Settings.decode(store.preferences()) == Settings(all_stages=True)
    setup = store.last_setup()
    assert (setup.board, setup.robot, setup.same_deals, setup.seed) == ("queen", "pip", True, -7)
    assert store.pupils.names() == ["Ali", "Sam", "Zoë"]
    assert history_of(store, "Sam").tallies == [("wythoff", "smart", 1, 1)]
    assert store.arcade.stars("Zoë") == {1: 3, 25: 0}
    assert store.arcade.top_ten() == [("5f0c", "Sam", 1380, 4)]

    series, boss = store.unfinished("Sam"), store.unfinished("Ali")
    assert (series.setup, series.score, series.position.piles) == (setup, (1, 0), (4, 9))
    assert (boss.setup.stage, boss.setup.step, boss.is_undecided) == (4, "b", True)
    assert store.arcade.progress("Ali", 4) == (1, 1, True, 0, 0)
    assert store.unfinished("Zoë") == (2, "Zoë")
    assert store.database.query("SELECT step FROM steps WHERE stage = 2") == [("c",)]

    trainee = find_machine(store, "Sam")
    assert (trainee.games, trainee.partner.name, trainee.machine.reward) == (6, "random", (3, True))
    assert trainee.machine.cups[5] == {1: 7, 3: 4}
    assert trainee.spar().draws == [(5, 1), (4, 3), (1, 1)] and not store.database.notices


def test_version_3(launch):
    write_version(3)
    store = launch()
    assert store.pupils.names() == ["Ali", "Sam", "Zoë"]
    assert store.arcade.standing("Zoë") == ({1: 3, 25: 0}, {2})
    assert store.unfinished("Ali") == (4, "Ali") and store.arcade.progress("Ali", 4) == (
        1,
        1,
        True,
        0,
        0,
    )
    assert store.stage_game("Ali", 4).setup.step == "b"
    assert store.unfinished("Sam").position.piles == (4, 9)
    assert find_machine(store, "Sam").games == 6 and not store.database.notices


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_damaged_file_is_rescued_as_its_own_version_and_then_migrated(launch, version):
    write_version(version)
    whole = tables.contents(launch().database._copy)
    data_file().write_bytes(data_file().read_bytes().replace(b"window_id", b"window_1d"))
    store = launch()
    assert "damaged" in store.database.notices[0] and tables.contents(store.database._copy) == whole
    assert store.stage_game("Zoë" if version == 1 else "Ali", 4).is_undecided


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_further_version_is_one_more_migration(launch, monkeypatch, is_damaged):
    write_version(1)
    if is_damaged:
        data_file().write_bytes(data_file().read_bytes().replace(b"window_id", b"window_1d"))
    step = "CREATE TABLE later (stage)", "INSERT INTO later SELECT stage FROM stars"
    monkeypatch.setattr(tables, "MIGRATIONS", [*tables.MIGRATIONS, step])
    store = launch()
    assert store.arcade.stars("Zoë") == {1: 3, 2: 1} and bool(store.database.notices) == is_damaged
    store.remember("volume", 10)
    assert len(history_of(launch(), "Sam").recent) == 2
    with closing(sqlite3.connect(data_file())) as disk:
        assert tables.version(disk) == len(tables.MIGRATIONS)
        assert is_damaged or disk.execute("SELECT * FROM later").fetchall() == [(1,), (2,)]
