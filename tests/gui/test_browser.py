"""The `Browser` host, on a stand-in for the page. tests/site has the page itself."""

import sqlite3
from contextlib import closing
from operator import attrgetter

import pytest

from nimgame.gui.state import routes
from nimgame.gui.widgets.field import Field, Stepper
from nimgame.match.codes import read_code
from nimgame.storage.backup import Backup
from nimgame.storage.history import history_of
from tests.gui import tour
from tests.gui.climber import labels
from tests.gui.page import SITE, DataFile, Profile
from tests.gui.test_layout import check
from tests.people import id_of, names_in
from tests.storage.test_versions import write_version

pytestmark = pytest.mark.usefixtures("drawn_on_demand")
GAME = "?play&game=123&piles=14&first=p1"


@pytest.fixture
def browser(window, tmp_path):
    smallest, window.minimum_size = window.minimum_size, (1, 1)
    window.size = 1000, 600
    yield Profile(window, tmp_path / "browser")
    window.minimum_size = smallest


def moved(tab, *takes):
    for take in takes:
        tab.take((take,))
        tab.settle()
    return tab


def games_of(tab, name="Player"):
    return len(history_of(tab.app.store, id_of(tab.app.store, name)).recent)


def test_a_games_link_that_is_opened_again_goes_on_with_that_game(browser):
    first = moved(browser.open(GAME), 1)
    assert browser.open(GAME).match.turns == first.match.turns != []
    assert not browser.open(GAME + "&name1=Sam").match.turns
    assert not browser.open(GAME + "&p2=novice").match.turns


def test_a_links_game_replaces_no_other(browser):
    (tab := browser.open()).press("More games", "Marienbad", "Start")
    own, linked = tab.settle().match.deal, moved(browser.open(GAME), 1).match.turns
    browser.open("?play&code=upto:3/loses/21/1,3,2").play_out()
    (tab := browser.open(GAME)).scene.refresh()
    assert tab.match.turns == linked
    tab.play_out()
    (tab := browser.open()).press("Continue")
    assert tab.match.deal == own


def test_a_pupils_lesson_goes_on_for_that_pupil_alone(browser):
    def as_pupil(name):
        return browser.open(f"{GAME}&classroom&name1={name}")

    turns = moved(as_pupil("Ann"), 1).match.turns
    assert not as_pupil("Bob").match.turns and as_pupil("Ann").match.turns == turns


def test_a_reload_keeps_the_score_on_the_result_in_setup_and_through_the_guide(browser):
    tab = browser.open(GAME)
    tab.play_out()
    tab = tab.reloaded()
    assert (tab.scene_name, tab.match.score) == ("GameOver", (1, 0))
    tab.press("Undo")
    tab.play_out()
    assert games_of(tab) == 1
    for way, scene in (["Change game"], "SetupScene"), (["More", "How to play"], "Guide"):
        tab.press(*way)
        tab = tab.reloaded()
        assert tab.scene_name == scene
    tab.press("Back", "Start")
    assert tab.reloaded().match.score == tab.match.score == (1, 0)


def test_a_reload_does_not_return_to_a_game_that_was_left(browser):
    tab = moved(browser.open(GAME), 1)
    tab.press("Menu", "Main menu", "Leave", "Records")
    assert tab.reloaded().scene_name == "RecordsScene"


ELSEWHERE = {
    "RoundLost": "Play",
    "RushScene": "Lobby",
    "SlipScene": "StageOver",
    "Receipt": "Intro",
}


@pytest.mark.parametrize("part", tour.PARTS)
@pytest.mark.full_tier("arcade", "school")
def test_every_screen_has_a_way_back_and_is_returned_to_after_a_reload(intro, browser, part):
    seen = set()
    for game in part(intro):
        app, kind = game.app, (game.scene_name, type(game.scene.route))
        has_escape = any(getattr(widget, "hotkey", 0) == 27 for widget in app.front.widgets)
        assert has_escape != app.is_at_the_start(), kind
        if kind in seen:
            continue
        seen.add(kind)
        app.store.remember("volume", 80)
        app.store.database.flush()
        browser.stored = app.store.database._path.read_bytes()
        again = browser.open("", app.place())
        expected = (game.scene.here or game.scene.route).way_back()
        if not isinstance(expected, routes.ToContinue):
            assert type(again.scene.route) is type(expected), kind
        assert again.scene.visit._player == game.scene.visit._player, kind
        is_a_run = isinstance(expected, routes.ToLobby | routes.ToStage)
        assert is_a_run or again.scene_name == ELSEWHERE.get(kind[0], kind[0])
    assert seen


def test_a_reload_keeps_a_links_locks_and_the_child_who_took_over(browser):
    tab = browser.open("?play&classroom&lesson=race&class=4B")
    tab.type("Ann")
    tab.press("OK")
    tab = tab.become("Bob").reloaded()
    assert (tab.scene_name, tab.scene.context.name) == ("LessonScene", "Bob")
    tab.press("Back")
    tab = browser.open("", tab.app.place())
    assert tab.app.settings.classroom and {"Lesson", "Hand in"} <= {*labels(tab)}
    browser.open("?play&stage=1&name1=Cy")
    assert tab.reloaded().scene_name == "Who"


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_tab_that_comes_back_after_another_child_never_counts_for_the_first(browser, is_finished):
    link = GAME + "&classroom"
    (old := browser.open(link)).type("Ann")
    old.press("OK")
    old.play_out() if is_finished else moved(old.settle(), 1)
    (new := browser.open(link)).press("plus")
    new.type("Bob")
    new.press("OK")
    assert old.catch_up().scene_name == "Who"
    (tab := old.reloaded()).press("Bob")
    tab.play_out()
    assert [games_of(tab, name) for name in ("Ann", "Bob")] == [is_finished, 1]


def test_what_could_not_be_saved_survives_a_tab_that_played_nothing_and_deletes_nothing(browser):
    old = browser.open(GAME + "&name1=Ann")
    browser.is_full = True
    turns = moved(old, 1, 1).match.turns
    old.app.store.database.copy_to(path := browser.folder / "copy")
    Backup(path).replace(old.app.store)
    browser.is_full = False
    browser.open(GAME + "&name1=Bob").play_out()
    assert old.catch_up().match.turns == turns and games_of(browser.open(), "Bob") == 1


@pytest.mark.parametrize("place", ["{", "[1]", '{"route": ["Quite"]}', '{"route": ["ToStage", 1]}'])
def test_a_place_that_cannot_be_read_gives_way_to_the_link(browser, place):
    tab = browser.open(GAME + "&classroom&name1=Sam", place)
    assert tab.scene_name == "Play" and tab.app.settings.classroom


def test_back_does_what_escape_does(browser):
    tab = browser.open()
    assert tab.app.is_at_the_start()
    tab.press("Settings")
    assert not tab.app.is_at_the_start() and tab.back().app.is_at_the_start()
    tab.press("More games", "Start")
    assert tab.settle().back().scene.dialog.title == "Paused" and not tab.back().scene.dialog


def test_an_old_tab_goes_on_with_the_newer_game(browser):
    old = moved(browser.open(GAME), 1)
    new = moved(browser.open(GAME), 1)
    assert old.catch_up().match.turns == new.match.turns
    assert len(moved(old, 1).match.turns) == len(browser.open(GAME).match.turns) == 6


def test_what_an_old_tab_saves_too_late_is_added_but_overwrites_no_game(browser):
    old = moved(browser.open(GAME), 1)
    turns = moved(browser.open(GAME), 1, 1).match.turns
    moved(old, 2).app.store.arcade.award(old.scene.context.player, 1, 3)
    assert old.catch_up().match.turns == turns
    fresh = browser.open(GAME)
    assert fresh.match.turns == turns and fresh.app.store.arcade.stars("player") == {1: 3}


@pytest.mark.parametrize("size", [(390, 844), (844, 390), (1280, 720)], ids=str)
def test_while_saving_fails_a_warning_stays_covers_nothing_and_offers_a_backup(browser, size):
    tab = browser.open(GAME).resize(size)
    browser.is_full = True
    moved(tab, 1).wait(0.9)
    warning = tab.scene.warning
    assert tab.sees("Not saving: this browser's storage is full.")
    assert not warning.rect.inflate(0, -2).colliderect(tab.scene.bounds)
    tab.play_out()
    for _ in range(100):
        tab.wait(0.9)
    assert tab.scene.warning is warning and tab.page.heard.count(warning.message) == 1
    tab.press("Backup", "Save a backup")
    (path := browser.folder / "saved").write_bytes(*tab.page.files.values())
    other = Profile(browser.window, browser.folder / "other").open()
    other.press("Settings", "Backup", "Restore a backup")
    assert games_of(other.pick_file(path)) == 1

    browser.is_full = False
    tab.file.save()
    assert not tab.settle().scene.warning and games_of(browser.open()) == 1
    check(tab, is_for_a_child=False)


def test_what_the_release_wrote_after_the_migration_is_added(browser, home, monkeypatch):
    write_version(3)
    browser.stored = (home / "nim.sqlite3").read_bytes()
    tab = browser.open(GAME + "&name1=Sam")
    tab.play_out()
    names, games = names_in(tab.app.store), games_of(tab, "Sam")
    with closing(sqlite3.connect(home / "nim.sqlite3")) as released, released:
        released.execute("INSERT INTO stars VALUES ('sam', 20, 2)")
        released.execute("PRAGMA application_id = 7")
    monkeypatch.setattr(DataFile, "released", str(home / "nim.sqlite3"))
    store = (tab := browser.open()).app.store
    assert store.arcade.stars(id_of(store, "Sam"))[20] == 2
    assert (names_in(store), games_of(tab, "Sam")) == (names, games)


@pytest.mark.parametrize("options", ["", "&classroom&name1=Sam", "&board=track&p2=novice"])
def test_copy_game_shares_a_link_that_a_friend_can_open(browser, options):
    tab = moved(browser.open(GAME + options), 2)
    tab.press("Menu", "Copy game")
    (link,) = tab.page.shared
    assert link == tab.page.clipboard and link.startswith(SITE) and "Sam" not in link
    assert read_code(link).moves == tab.match.moves
    friend = Profile(browser.window, browser.folder / "friend")
    friend = friend.open(link.removeprefix(SITE) + "&name1=Kim")
    for read in (
        "match.position",
        "match.setup.board",
        "match.setup.players",
        "app.settings.classroom",
    ):
        assert attrgetter(read)(friend) == attrgetter(read)(tab)


def test_a_field_that_moves_stays_the_same_field_and_done_goes_to_the_next_name(browser):
    tab = browser.open("?game=123&p2=human").resize((390, 844))
    tab.press("More games")
    (size,) = (widget for widget in tab.scene.widgets if isinstance(widget, Stepper))
    tab.click(tab.reach(lambda: (size, size.rect)))
    before = tab.page.field
    tab.host.retype("")
    after = tab.settle().page.field
    assert after["id"] == before["id"] and after["box"] != before["box"]
    tab.host.retype("25")
    first, second = (widget for widget in tab.settle().scene.widgets if type(widget) is Field)
    tab.click(tab.reach(lambda: (first, first.rect)))
    for name in "Ann", "Bob":
        tab.host.retype(name)
        tab.host.press("Enter")
        assert tab.settle().scene_name == "Play" or tab.scene.focus is second
    assert (tab.match.names, tab.match.deal.start.piles) == (("Ann", "Bob"), (25,))


def test_a_frame_that_blocks_new_tabs_and_downloads_is_not_said_to_have_worked(browser):
    tab = browser.open("?play&lesson=nim7", is_framed=True, allows_tabs=False)
    tab.press("Worksheet")
    assert "may not open a new tab" in tab.scene.dialog.note and SITE in tab.scene.dialog.note
    tab.press("OK", "Back", "Back", "Settings", "Backup", "Save a backup")
    assert "If it is not there" in tab.scene.dialog.note


@pytest.mark.parametrize(
    ("languages", "voice"), [("fr", "Thomas"), ("fr-CA fr", "Amélie"), ("en-GB fr-BE", "Thomas")]
)
def test_the_voice_is_not_a_playful_one_and_is_of_the_devices_region(browser, languages, voice):
    voices = [("fr-FR", "eloquence.fr-FR.Grandma"), ("fr-CA", "Amélie"), ("fr-FR", "Thomas")]
    tab = browser.open("?lang=fr", languages=languages, local_voices=voices)
    assert tab.app.voice.name == voice
