"""Things going wrong with the file, for real."""

import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from nimgame.storage import file
from nimgame.storage.file import Disk, data_file
from nimgame.storage.history import history_of
from nimgame.storage.store import Store
from tests.matches import make_match
from tests.people import id_of, names_in
from tests.storage.test_store import finished, results

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses Unix permissions and signals")


@pytest.fixture
def saved(launch):
    """The data file, with one win in it."""
    launch().keep(finished())
    launch()
    return data_file()


def python(program, **options):
    return subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, text=True, **options)


def test_two_programs_at_once_lose_no_game(launch):
    id_of(launch(), "Sam")
    launch()
    program = """
from tests.storage.test_store import finished, data_file
from nimgame.storage.file import Disk
from nimgame.storage.store import Store
store = Store(Disk(data_file()))
input()
for _ in range(40):
    store.keep(finished())
    store.database.flush()
assert not store.database.notices"""
    programs = [python(program, stdin=subprocess.PIPE) for _ in range(2)]
    for it in programs:
        it.stdin.write("\n")
        it.stdin.close()
    assert [it.wait(60) for it in programs] == [0, 0]
    assert history_of(store := launch(), id_of(store, "Sam")).tallies[0].played == 80


def test_two_windows_that_continue_the_same_game_both_count(launch):
    launch().keep(make_match("123", piles="1", first="p1", names=("Sam", "")))
    windows = [(store, store.unfinished()) for store in (launch(), launch())]
    for store, match in windows:
        store.keep(match)
        match.play((1,))
        store.keep(match)
    assert results(launch()) == [False, False]


def test_finishing_a_game_leaves_another_windows_game_saved(launch):
    first, second = launch(), launch()
    second.keep(make_match(names=("Sam", ""), piles="77"))
    second.database.flush()
    first.keep(finished())
    assert launch().unfinished().deal.start.piles == (77,)


@posix_only
def test_a_kill_in_the_middle_of_a_write_loses_nothing_that_was_saved(launch, saved):
    program = f"""
import os, sqlite3
disk = sqlite3.connect({str(saved)!r})
disk.execute("PRAGMA cache_size = 1")
disk.execute("UPDATE games SET won = 0, code = zeroblob(999999)")
os.kill(os.getpid(), 9)"""
    assert python(program).wait(60) == -signal.SIGKILL and len(list(saved.parent.iterdir())) == 2
    store = launch()
    assert results(store) == [True] and not store.database.notices


def another_programs(data):
    with tempfile.TemporaryDirectory() as folder:
        with closing(sqlite3.connect(path := Path(folder, "other"))) as other:
            other.execute("CREATE TABLE recipes (name)")
        return path.read_bytes()


@pytest.mark.parametrize(
    ("damage", "rescued"),
    [
        (lambda data: b"not a database" * 99, []),
        (lambda data: data[: len(data) // 2], [True]),
        (lambda data: data[:8192] + bytes(len(data) - 8192), []),
        (lambda data: data.replace(b"went_first", b"went_f?rst"), []),
        (lambda data: data.replace(b"went_first", b"went_fyrst"), [True]),
        (another_programs, []),
    ],
    ids=["rubbish", "cut short", "zeroed", "broken schema", "wrong column", "another program's"],
)
@pytest.mark.full_tier(every=5)
def test_a_damaged_file_is_set_aside_each_time_and_the_player_is_told(
    launch, saved, damage, rescued
):
    damaged = damage(saved.read_bytes())
    for count in (1, 2):
        saved.write_bytes(damaged)
        store = launch()
        kept = list(saved.parent.glob("damaged-*"))
        assert [path.read_bytes() for path in kept] == [damaged] * count
        (notice,) = store.database.notices
        assert "damaged" in notice and any(str(path) in notice for path in kept)
        store.keep(finished(won=False))
        assert results(launch()) == [*rescued, False]


@pytest.mark.parametrize("found_by_reading", [False, True])
def test_damage_during_a_run_loses_nothing_that_the_game_knew(launch, saved, found_by_reading):
    store = launch()
    saved.write_bytes(b"not a database" * 99)
    for _ in range(2 * found_by_reading):
        store.database.reload()
    store.keep(finished(won=False))
    assert results(launch()) == [True, False] and "damaged" in store.database.notices[0]


def test_only_the_first_of_two_windows_sets_a_damaged_file_aside(launch, saved):
    saved.write_bytes(b"not a database" * 99)
    with pytest.raises(file.Damaged) as found_by_both:
        file.read(saved, wait=0, known=file.Stamp())
    launch().keep(finished(won=False))
    launch()
    assert file.set_aside(saved, found_by_both.value) is None and results(launch()) == [False]


def plays_on_and_says_why(store, cause):
    before = results(store)
    for _ in range(3):
        store.keep(finished(won=False))
        store.database.flush()
    store.database.reload()
    assert results(store) == [*before, False, False, False]
    assert cause in store.database.fault and not store.will_keep(make_match())
    assert [*store.database.notices] in ([], ["The saved data cannot be read."] * (not before))


def test_a_newer_file_is_left_untouched(launch, saved):
    running = launch()
    with closing(sqlite3.connect(saved)) as disk:
        disk.executescript("PRAGMA user_version = 99; ALTER TABLE games RENAME TO matches")
    before = saved.read_bytes()
    for store in running, launch():
        plays_on_and_says_why(store, "newer version")
    assert saved.read_bytes() == before and list(saved.parent.iterdir()) == [saved]


def test_a_lock_holds_nothing_up_and_what_waited_is_saved_after_it(launch, saved, monkeypatch):
    monkeypatch.setattr(file, "WRITE_SECONDS", 0.01)
    with closing(sqlite3.connect(saved)) as other:
        other.execute("BEGIN EXCLUSIVE")
        plays_on_and_says_why(launch(), "locked")
    assert results(launch()) == [True, False, False, False]


def test_once_a_lock_is_gone_the_game_reads_and_writes_unasked(launch, saved, monkeypatch):
    monkeypatch.setattr(file, "WRITE_SECONDS", 0.01)
    with closing(sqlite3.connect(saved)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store = launch()
        store.keep(finished(won=False))
        store.database.flush()
    for _ in range(2000):
        store.database.update(5)
        if results(store) == [True, False]:
            break
        time.sleep(0.005)
    assert results(store) == [True, False] and store.will_keep(make_match())


def test_changes_that_waited_are_saved_in_the_order_of_their_last_making(
    launch, saved, monkeypatch
):
    monkeypatch.setattr(file, "WRITE_SECONDS", 0.01)
    store = launch()
    with closing(sqlite3.connect(saved)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store.keep(make_match(names=("Sam", ""), piles="11"))
        store.keep(finished())
        store.keep(make_match(names=("Sam", ""), piles="22"))
    assert launch().unfinished().deal.start.piles == (22,)


def test_saving_returns_while_the_write_still_waits(launch, saved, monkeypatch):
    monkeypatch.setattr(file, "WRITE_SECONDS", 60)
    store = launch()
    with closing(sqlite3.connect(saved)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store.keep(finished(won=False))
        assert results(store) == [True, False]
    assert results(launch()) == [True, False] and not store.database.notices


@posix_only
def test_a_full_disk(launch, saved):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        plays_on_and_says_why(launch(), "disk")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert results(launch()) == [True, False, False, False]


@contextmanager
def without_privilege():
    """Permissions do not bind the superuser."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@posix_only
@pytest.mark.parametrize(("name", "cause"), [("nim.sqlite3", "readonly"), ("new/nim", "denied")])
def test_a_read_only_folder(launch, saved, name, cause):
    # The usual temporary folder is closed to other users altogether.
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "nim.sqlite3")
        copy.write_bytes(saved.read_bytes())
        copy.chmod(0o444)
        copy.parent.chmod(0o555)
        with without_privilege():
            store = launch(Path(folder, name))
            assert results(store) == [True] * (cause == "readonly")
            plays_on_and_says_why(store, cause)
        assert copy.read_bytes() == saved.read_bytes()


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
@pytest.mark.parametrize("then", ["reload", "write", "wait", "close"])
@pytest.mark.full_tier(every=5)
def test_a_file_that_is_deleted_or_emptied_is_filled_again(launch, saved, lose, then):
    store = Store(Disk(saved))
    lose(saved)
    {
        "reload": store.database.reload,
        "write": lambda: store.keep(finished(won=False)),
        "wait": lambda: store.database.update(3),
        "close": lambda: None,
    }[then]()
    store.database.close() if then == "close" else store.database.flush()
    assert results(launch()) == [True] + [False] * (then == "write")
    (notice,) = store.database.notices
    assert "removed" in notice


def test_each_window_puts_back_what_it_alone_knew(launch, saved):
    first, second = launch(), launch()
    second.keep(finished("Ann"))
    second.database.flush()
    saved.unlink()
    for store in first, second:
        store.database.reload()
        store.database.flush()
    assert names_in(launch()) == ["Ann", "Sam"]
