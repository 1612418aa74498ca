"""Continue, Records, and what the window remembers."""

import sqlite3
from contextlib import closing
from itertools import product

import pygame
import pytest

from nimgame.coach.review import Accuracy
from nimgame.gui.scenes.records import pooled
from nimgame.gui.state.routes import ToIntro, ToRecords
from nimgame.gui.state.settings import Settings
from nimgame.match.presets import PRESETS
from nimgame.players import PLAYERS
from nimgame.storage.file import data_file
from tests.gui.driver import Driver, restarted
from tests.gui.test_layout import NAMES, check, every_size
from tests.matches import make_match, make_setup, play_out
from tests.people import id_of, names_in
from tests.storage.test_store import finished


def at_the_next_launch(game):
    """The setup that Play then starts."""
    game.app.store.database.flush()
    game = Driver(game.app.window, ToIntro()).settle()
    game.press("More games", "Start")
    return game.match.setup


def test_settings_and_the_last_setup_are_remembered_but_not_the_coach(intro):
    intro.press("Settings", "Muted", "Fast", "Done", "More games", "Wythoff", "Start", "Coach")
    app = restarted(intro).app
    assert app.settings == Settings(muted=True, speed=2)
    assert app.store.last_setup() == intro.match.setup


def test_a_stored_setting_that_is_no_choice_is_dropped():
    stored = {"volume": 999, "speed": 2.0, "classroom_is_locked": True, "coach": True, "muted": 1.0}
    settings = Settings.decode(stored)
    assert settings == Settings(speed=2, muted=True) and settings.muted is True


def test_a_move_is_saved_before_it_is_shown_and_continue_brings_it_back(play):
    game = play(piles="47")
    game.take((16,))
    again = restarted(game)
    assert again.sees("Continue", "Computer to move, 31 left")
    check(again)
    again.press("Continue")
    assert (again.match.deal.start.piles, again.match.moves[0]) == ((47,), (16,))
    again.play_out()
    assert not restarted(again).sees("Continue")


def test_continue_takes_the_game_as_it_is_saved_now(play):
    game = play("123", piles="6")
    waiting = restarted(game)
    game.key("h")
    game.take((1,))
    game.app.store.database.flush()
    waiting.press("Continue")
    assert waiting.match.helped and waiting.match.moves[0] == (1,)


def test_the_arcades_player_is_the_first_person_in_the_setup(window):
    game = Driver(window, ToIntro(make_setup(players="smart human", names=("HAL", "Sam"))))
    game.press("Learn")
    assert game.scene.badge.player == "Sam"
    game.press("Back", "More games", "Start", "Menu", "Main menu", "Leave", "Learn")
    game.become("Ann")
    game.press("Back")
    assert at_the_next_launch(game).names == ("HAL", "Ann")


def test_retries_are_not_saved(play):
    game = play("123", piles="2")
    game.take((2,))
    game.settle().press("Look back", "Try again")
    game.settle().take((1,))
    game.settle().press("Look back")
    game = restarted(game)
    assert not game.sees("Continue")
    game.press("Records")
    assert game.sees("0 of 1")


def test_records_lists_players_opens_a_game_in_review_and_deletes_after_asking(intro):
    intro.press("Records")
    assert intro.sees("No games yet")
    for match in finished("Ann"), finished("Sam"), finished("sam", won=False):
        intro.app.store.keep(match)
    intro.app.store.keep(make_match(names=("Sam", ""), piles="33", first="p1"))
    intro.press("Back", "Records")
    assert intro.sees("Ann", "Sam", "1 of 1") and not intro.sees("CONTINUE")
    intro.click(intro.scene.players.rows()[1].center)
    assert intro.sees("1 of 2", "One, two, three", "Adept", "CONTINUE")
    intro.click(intro.scene.page.recent.rows()[0].center)
    assert intro.settle().sees("You took 1", "You had no safe move")
    intro.press("Back", "Delete records", "Keep them")
    assert intro.sees("1 of 2")
    intro.press("Delete records", "Delete")
    assert intro.sees("Ann") and not intro.sees("Sam")
    again = restarted(intro)
    assert names_in(again.app.store) == ["Ann"] and not again.sees("Continue")


def test_records_by_keyboard_alone(intro):
    for number in range(40):
        intro.app.store.keep(finished(f"Pupil {number:02}", won=number == 39))
    intro.press("Records")
    intro.key("tab", "end")
    assert intro.sees("Pupil 39", "1 of 1") and not intro.sees("Pupil 00")
    intro.key("tab", "tab", "tab", "return")
    assert intro.settle().sees("That wins the gem")
    intro.key("escape")
    assert intro.settle().sees("Pupil 39", "1 of 1")


def test_records_shows_another_windows_games(intro):
    other = restarted(intro).app.store
    other.keep(finished("Ann"))
    other.database.flush()
    intro.press("Records")
    assert intro.sees("Ann")


@every_size
@pytest.mark.full_tier(every=5)
def test_the_fullest_records(intro, size):
    for game, opponent in product(PRESETS, PLAYERS):
        match = make_match(game, players=f"human {opponent}", names=NAMES)
        intro.app.store.keep(play_out(match))
    intro.scene.go(ToRecords(id_of(intro.app.store, NAMES[0])))
    check(intro.resize(size).settle())
    assert not intro.wait(1)


def test_many_games_are_pooled_into_few_points():
    assert pooled([Accuracy(1, 2), Accuracy(3, 3)]) == (1, [0.5, 1])
    assert pooled([Accuracy(0, 3), *[Accuracy(1, 1), Accuracy(0, 3)] * 20]) == (
        2,
        [0] + [0.25] * 20,
    )


@pytest.mark.parametrize("fault", ["damaged", "newer version"])
def test_trouble_is_told_once_and_play_goes_on(play, home, fault):
    home.mkdir()
    with closing(sqlite3.connect(data_file())) as disk:
        disk.executescript(
            f"CREATE TABLE other (a); PRAGMA user_version = {9 * (fault != 'damaged')}"
        )
    game = play("123", settle=False)
    game.wait(1)
    game.click((5, 5))
    assert fault in " ".join(words for words, _ in game.drawn())
    assert game.sees("Last one loses")
    game.play_out()
    game.wait(15)
    assert game.sees("You win!") and not game.app.toast


def test_a_waiting_window_reads_the_file_once_a_lock_is_gone(intro):
    intro.app.store.keep(finished("Ann"))
    intro.app.store.database.flush()
    with closing(sqlite3.connect(data_file())) as other:
        other.execute("BEGIN EXCLUSIVE")
        game = restarted(intro)
        assert game.sees("cannot be read") and names_in(game.app.store) == []
    game.wait(3)
    assert names_in(game.app.store) == ["Ann"]


def test_a_pasted_game_does_not_take_the_place_of_the_saved_setup(intro):
    intro.press("More games", "Wythoff", "Start", "Menu", "Change game", "Leave", "More")
    pygame.scrap.put_text("half/loses/4/2,1,1")
    intro.press("Paste a game", "Back", "Menu", "Learn")
    intro.become("Ann")
    intro.press("Back")
    saved = at_the_next_launch(intro)
    assert (saved.rule.text, saved.names[0]) == ("wythoff", "Ann")
