"""What Windows, macOS, other keyboards and whiteboards do differently."""

import os
from dataclasses import replace
from unittest.mock import Mock

import pygame
import pytest

from nimgame.gui.hosts import desktop
from nimgame.gui.hosts.desktop import first_size, open_window
from nimgame.gui.state import audio
from nimgame.gui.state.routes import ToGameOver, ToIntro, to_match
from nimgame.gui.state.settings import Settings
from tests.gui.climber import at_stage, finish_step, go_on
from tests.gui.driver import Driver
from tests.matches import make_match, play_out
from tests.people import id_of

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


def press(game, key, scancode=0, mod=0, unicode=""):
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        game.post(kind, key=key, scancode=scancode, mod=mod, unicode=unicode)
    game.wait()


@pytest.mark.parametrize("desktop", [(1366, 768), (1920, 1080), (2880, 1800), (3840, 2160)])
def test_a_scaled_screen_is_counted_in_pixels_and_keeps_room_for_the_title_bar(desktop):
    hints = {name: value for name, value in os.environ.items() if "_DPI_" in name}
    assert hints == {"SDL_WINDOWS_DPI_AWARENESS": "permonitorv2"}
    width, height = first_size(desktop)
    assert width < desktop[0] and height <= 0.9 * desktop[1]


@pytest.mark.parametrize("devices", [[], ["Speakers"]])
def test_windows_is_not_asked_for_a_sound_device_that_it_lacks(monkeypatch, devices):
    assert desktop._audio_devices()
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda _: devices)
    monkeypatch.setattr("pygame.mixer.init", start := Mock(wraps=pygame.mixer.init))
    (speaker := audio.Sounds(Settings())).start(desktop.Desktop(None))
    speaker.play("win")
    assert start.called == bool(devices)


def test_a_clipboard_that_is_held_elsewhere_loses_nothing(setup, monkeypatch):
    monkeypatch.setattr("pygame.scrap.put_text", Mock(side_effect=pygame.error("in use")))
    game = setup()
    game.fill(field := game.row("Your name")[0], "Sam")
    game.key("ctrl+a", "ctrl+x")
    assert field.text.get() == "Sam"
    game.press("Start")
    game.settle().press("Menu", "Copy game")
    assert game.sees("Try again") and not game.sees("Copied")


def test_text_input_is_on_only_while_a_field_has_the_focus(setup, monkeypatch):
    game, calls = setup(), []
    monkeypatch.setattr("pygame.key.start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr("pygame.key.stop_text_input", lambda: calls.append("off"))
    game.click(game.row("Your name")[0].rect.center)
    game.type("Al")
    game.press("Start")
    game.settle().type("2")
    assert calls == ["on", "off"] and game.match.names[0] == "Al" and game.selected == (2,)


def test_letters_that_come_before_text_input_is_on_are_not_lost(setup):
    game = setup()
    game.down((field := game.row("Your name")[0]).rect.center)
    game.type("Al")
    assert field.text.get() == "Al"


def test_an_input_method_is_seen_composing(setup):
    game = setup()
    game.click((field := game.row("Your name")[0]).rect.center)
    game.post(pygame.TEXTEDITING, text="li ming")
    game.wait()
    assert game.sees("li ming") and field.text.get() == ""
    game.post(pygame.TEXTINPUT, text="李明")
    game.wait()
    assert not game.sees("li ming") and field.text.get() == "李明"


def test_digits_need_no_shift_on_a_french_keyboard(play):
    game = play(piles="60")
    press(game, ord("é"), pygame.KSCAN_2, unicode="é")
    press(game, pygame.K_KP5, pygame.KSCAN_KP_5, pygame.KMOD_NUM)
    assert game.selected == (25,)


def test_natural_scrolling_moves_a_list_with_the_fingers_and_a_count_up_with_them(play):
    game = play("123", piles="90")
    game.wheel(game.marble(0, 1), -2, flipped=True)
    assert game.selected == (2,)
    game.scene.go(replace(to_match(play_out(make_match("123", piles="90"))), at=0))
    moves = game.settle().scene.list
    game.wheel(moves.rect.center, -2, flipped=True)
    assert min(moves.rows()) == 4


def test_on_a_mac_quitting_asks_and_full_screen_has_its_usual_keys(play, monkeypatch):
    game = play()
    monkeypatch.setattr("sys.platform", "darwin")
    game.app.host.has_mac_keys = desktop.Desktop(None).has_mac_keys
    for is_full in True, False:
        press(game, pygame.K_f, mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
        assert game.app.settings.fullscreen == is_full
    game.post(pygame.QUIT)
    game.wait()
    assert game.app.running and game.sees("Leave this game?")


def test_the_dock_gets_a_large_icon(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("pygame.Window", Mock())
    assert open_window().set_icon.call_args.args[0].width >= 256


@pytest.fixture
def by_finger(monkeypatch):
    """A finger is nowhere before it lands, slips a little, and is nowhere once it lifts."""

    def tap(game, at, button=1, clicks=1):
        slipped = game._position((at[0] + 6, at[1] + 4))
        game.post(pygame.MOUSEBUTTONDOWN, pos=game._position(at), button=1, clicks=1)
        game.post(pygame.MOUSEMOTION, pos=slipped)
        game.post(pygame.MOUSEBUTTONUP, pos=slipped, button=1, clicks=1)
        game.post(pygame.WINDOWLEAVE)
        game.wait()

    monkeypatch.setattr(Driver, "click", tap)


@pytest.mark.usefixtures("by_finger")
def test_every_scene_by_taps_alone(intro):
    intro.press("More games", "Start")
    intro.play_out()
    intro.press("Look back")
    intro.click(intro.scene.list.rows()[1].center)
    assert intro.scene.at == 1
    intro.press("Back", "Menu", "Records")
    intro.click(intro.scene.page.recent.rows()[0].center)
    assert intro.scene_name == "Review"
    intro.scene.go(ToIntro())
    intro.settle().press("More games", "More", "How to play")
    intro.click(intro.scene.pages.rows()[2].center)
    assert intro.scene.pages.cursor == 2
    intro.press("Back", "Back", "Arcade", "Rush", "Start")
    intro.answer(right=True)
    assert intro.scene.rush.solved == 1
    intro.press("Menu", "End the run", "Back", "Machine", "Train 1,000")
    intro.settle().click(intro.scene.cups.cell(2).center)
    assert intro.sees(f"× {intro.scene.trainee.machine.cups[2][1]:,}")
    for stage in 2, 11, 15, 19, 22:
        at_stage(intro, stage)
        while finish_step(intro).scene_name != "StageOver":
            go_on(intro)
    assert set(intro.app.store.arcade.stars(id_of(intro.app.store, "Sam")).values()) == {3}


def test_a_list_follows_a_drag_and_picks_nothing(window):
    match = play_out(make_match("123", piles="90"))
    game = Driver(window, ToGameOver(match))
    game.scene.go(replace(to_match(match), at=0))
    moves = game.settle().scene.list
    game.drag(moves.rows()[6].center, moves.rows()[1].center)
    assert (min(moves.rows()), game.scene.at) == (5, 0)
    game.drag(moves.rows()[5].center, moves.rows()[7].center)
    assert (min(moves.rows()), game.scene.at) == (3, 0)


def test_full_screen_stays_under_other_windows():
    assert os.environ["SDL_ALLOW_TOPMOST"] == "0"
