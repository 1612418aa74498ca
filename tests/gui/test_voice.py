"""Reading aloud: in the window with a stand-in, and with espeak-ng for real."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from nimgame.arcade.characters import CHARACTERS, ROBOT_NAMED
from nimgame.engine.wording import say, use_language
from nimgame.gui.hosts import speech
from nimgame.gui.state.audio import as_said
from nimgame.gui.state.routes import ToPlay
from nimgame.gui.state.settings import codes, language
from tests.gui import tour
from tests.gui.climber import labels
from tests.gui.driver import restarted
from tests.gui.voices import Recorder
from tests.matches import make_match
from tests.students import running

pytestmark = pytest.mark.usefixtures("drawn_on_demand")
needs_espeak = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("espeak-ng"), reason="needs espeak-ng"
)


def with_voices(game, voices=None, reads_aloud=False):
    game.app.host.speech, game.app.settings.read_aloud = voices or Recorder(), reads_aloud
    game.wait(1)
    return game.app.host.speech


def until(is_so):
    for _ in range(3000):
        if is_so():
            return
        time.sleep(0.01)
    raise AssertionError("it never came to that")


def test_the_button_says_the_instruction_and_the_rule_and_nothing_is_said_unasked(play):
    heard = with_voices(game := play("123", piles="9"))
    assert not heard.said
    game.press("speaker", "speaker")
    assert heard.said[0] == heard.said[1] and heard.voice == "voice of en-US"
    assert "You may take 1, 2 or 3" in heard.said[0] and "1, 2 or 3 from the pile." in heard.said[0]
    game.press("Menu", "Settings", "Muted")
    assert "speaker" not in labels(game)


def test_learn_offers_it_aloud_and_each_robot_has_its_own_manner(intro):
    heard = with_voices(intro)
    intro.press("Learn")
    assert heard.said == ["Shall I read aloud?"]
    intro.press("Read to me", "Play")
    assert "the home of Pip" in heard.said[-1] and heard.manner == CHARACTERS["pip"].voice
    assert len({it.voice for it in CHARACTERS.values()}) == len(CHARACTERS) > len(ROBOT_NAMED)
    assert restarted(intro).app.settings.read_aloud


def test_a_new_line_cuts_off_the_old_and_is_said_once(play):
    heard = with_voices(game := play("123", piles="9"), reads_aloud=True)
    game.take((2,))
    game.settle()
    assert sum("You took 2" in it for it in heard.said) == 1
    assert sum("Last one loses" in it for it in heard.said) == 1


def test_a_notice_waits_for_its_sentence_but_only_once_for_a_voice_that_hangs(play):
    heard = with_voices(game := play("123"), reads_aloud=True)
    waits = []
    for last_wins, hangs in (True, False), (False, True), (True, True):
        game.scene.go(ToPlay(make_match("123", first="p1", last_wins=last_wins)))
        for tenth in range(300):
            game.wait(0.1)
            heard.is_busy &= hangs or tenth < 50
            if not game.table.announcement:
                break
        waits.append(tenth)
    assert waits[2] < 30 < 50 <= waits[0] < waits[1] < 299


def test_with_no_voice_there_is_no_button_and_settings_says_why(play):
    heard = with_voices(game := play(), Recorder(["en-AU", "zh-HK", "pt-PT", "pt-BR"]))
    game.press("Menu", "Settings", "Português", "speaker")
    assert heard.voice == "voice of pt-BR"
    game.scene.context.switch_to(language("uk"))
    game.wait()
    game.wait()
    assert "speaker" not in labels(game)
    assert game.sees(
        language("uk").catalogue.gettext("This device has no voice for this language.")
    )


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["Game 20 of 1,000.", "", "Take 3"], "Game 20 of 1000; Take 3;"),
        (["3 5 7 left", "Combo ×3"], "3, 5, 7 left. Combo times 3;"),
        (["…you lose: −1!", "(1, 2) is safe."], "you lose: minus 1! 1, 2 is safe."),
        (["[[volm 0]]<break/>$(ls)`x`\1 wins!"], "volm 0 break ls x wins!"),
        (["O'Neil-Zoë 李 wins!"], "O'Neil-Zoë 李 wins!"),
    ],
)
def test_numbers_signs_and_names_are_said_plainly(lines, said):
    assert as_said(lines) == said


def test_signs_and_thousands_are_said_in_the_language():
    use_language(language("de").catalogue)
    assert as_said([say("× {count:,}", count=2500)]) == "mal 2500;"


def test_every_table_and_dialog_of_the_tour_has_the_button(intro):
    with_voices(intro)
    for game in tour.games(intro):
        assert "speaker" in labels(game) or game.scene_name in ("Intro", "RecordsScene")


@pytest.mark.parametrize(
    ("system", "listing", "voices"),
    [
        (
            "darwin",
            "Anna    de_DE    # Hallo!\nEddy (German (Germany)) de_DE    # Hallo!\n",
            {"de-DE": "Anna"},
        ),
        ("win32", "0 en-US #\r\n1 uk-UA #\r\n", {"en-US": "0", "uk-UA": "1"}),
    ],
)
def test_other_systems_lists_of_voices(system, listing, voices):
    assert speech.voices_in(listing, system) == voices


@pytest.fixture
def espeak(tmp_path, monkeypatch):
    """Puts a script in espeak-ng's place, which may call the real one as $real."""
    real = shutil.which("espeak-ng")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def stand_in(script):
        lists = '[ "$1" = --voices ] && exec $real --voices'
        (path := tmp_path / "espeak-ng").write_text(f"#!/bin/sh\nreal={real}\n{lists}\n{script}")
        path.chmod(0o755)
        voices = speech.SystemSpeech()
        until(voices.voices)
        return voices

    return stand_in


@needs_espeak
@pytest.mark.parametrize("code", codes())
def test_espeak_really_says_each_language(play, espeak, tmp_path, code):
    voices = espeak(f'exec $real "$@" -w {tmp_path}/said.wav')
    (game := play("123")).scene.context.switch_to(language(code))
    with_voices(game, voices)
    game.press("speaker")
    until(lambda: not voices.is_speaking())
    sound = (tmp_path / "said.wav").read_bytes()
    assert len(sound) > 2 * 44_100 and len(set(sound)) > 200


@needs_espeak
def test_espeak_takes_no_name_for_phonemes():
    def phonemes(words):
        line = [*speech.command("linux", "en", 1, 1, 1), "-qx"]
        return subprocess.run(line, input=words, capture_output=True, text=True).stdout

    assert "SIp" in phonemes("[[SIp]] wins") and "SIp" not in phonemes(as_said(["[[SIp]] wins"]))


@needs_espeak
@pytest.mark.parametrize("script", ["exit 3", "echo $$ > {}/a.pid; exec sleep 999"])
def test_a_voice_that_fails_or_hangs_costs_only_its_sound(play, espeak, tmp_path, script):
    with_voices(game := play("123", piles="9"), espeak(script.format(tmp_path)), reads_aloud=True)
    game.play_out()
    game.wait(99)
    assert game.scene_name == "GameOver"
    until(lambda: not running(tmp_path))
