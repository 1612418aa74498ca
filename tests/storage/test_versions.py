"""Data files from every released version open whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from nimgame.gui.settings import Settings
from nimgame.match.codes import code_of
from nimgame.storage import tables
from nimgame.storage.file import data_file
from tests.matches import make_setup, play_out


def write_version_1():
    data_file().parent.mkdir()
    with closing(sqlite3.connect(data_file())) as disk:
        disk.executescript(Path(__file__).with_name("version_1.sql").read_text(encoding="utf-8"))


def test_version_1(launch):
    write_version_1()
    store = launch()
    settings = Settings.decode(store.preferences())
    assert settings == Settings(volume=40, muted=True, speed=2, reduced_motion=True)
    seats = {"names": ("Sam", "O'Neil"), "players": "human smart", "first": "coin"}
    assert store.last_setup() == make_setup("marienbad", piles="2..4 5", seed=-7, **seats)

    assert store.records.names() == ["Sam", "Zoë"]
    sam, zoe = map(store.records.history, store.records.names())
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
    assert len(launch().records.history("Sam").recent) == 3 and not store.database.notices


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_further_version_is_one_more_migration(launch, monkeypatch, is_damaged):
    write_version_1()
    if is_damaged:
        data_file().write_bytes(data_file().read_bytes().replace(b"window_id", b"window_1d"))
    step = "CREATE TABLE later (stage)", "INSERT INTO later SELECT stage FROM stars"
    monkeypatch.setattr(tables, "MIGRATIONS", [*tables.MIGRATIONS, step])
    store = launch()
    assert store.arcade.stars("Zoë") == {1: 3, 2: 1} and bool(store.database.notices) == is_damaged
    store.remember("volume", 10)
    assert len(launch().records.history("Sam").recent) == 2
    with closing(sqlite3.connect(data_file())) as disk:
        assert tables.version(disk) == len(tables.MIGRATIONS)
        assert is_damaged or disk.execute("SELECT * FROM later").fetchall() == [(1,), (2,)]
