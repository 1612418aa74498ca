"""The catalogues, the choice of a language, and every scene in each."""

import io
import subprocess
import sys
from string import Formatter

import pytest
from babel.messages.mofile import write_mo

from assets import catalogues
from nimgame.cli import main
from nimgame.cli.opening import opened_by
from nimgame.engine.wording import figure, listed, say, say_counted, shown, use_language
from nimgame.gui.hosts.desktop import Desktop
from nimgame.gui.paint import text, theme
from nimgame.gui.paint.cache import CACHE
from nimgame.gui.state.routes import ToIntro
from nimgame.gui.state.settings import codes, language, read_language
from tests.gui import tour
from tests.gui.driver import Bench, Driver, restarted
from tests.gui.test_devices import PHONES
from tests.gui.test_layout import check
from tests.gui.test_teachers import SITE, link_of
from tests.gui.test_words import extracted
from tests.gui.voices import Recorder
from tests.matches import make_setup
from tests.people import names_in

pytestmark = pytest.mark.usefixtures("drawn_on_demand")
OTHERS = codes()[1:]


def fields(*forms):
    return {it[1:] for form in forms for it in Formatter().parse(form) if it[1]}


def test_there_are_seven():
    assert {*codes()} >= {"en", "es", "fr", "de", "pt", "uk", "zh"}


@pytest.mark.parametrize("code", OTHERS)
def test_every_message_is_translated_with_the_same_fields_and_compiled(code):
    catalogue = catalogues.read(catalogues.FOLDER / f"{code}.po")
    messages = [it for it in catalogue if it.id]
    assert {it.id for it in messages} == extracted().keys(), "run python -m assets.catalogues"
    for it in messages:
        assert it.string and not it.fuzzy, it.id
        if it.pluralizable:
            shared, allowed = fields(it.id[0]) & fields(it.id[1]), fields(*it.id, "{count}")
            assert len(it.string) == catalogue.num_plurals
            assert all(form and shared <= fields(form) <= allowed for form in it.string), it.id
        else:
            assert fields(it.string) == fields(it.id), it.id
    compiled = language(code).catalogue
    assert all(compiled.gettext(it.id) == it.string for it in messages if not it.pluralizable)


def speaking(game, code):
    game.scene.context.switch_to(language(code))
    if game.app.settings.language.code != code:
        pytest.skip("there is no font for it")
    game.app.host.speech = Recorder()
    game.wait(1)
    return game


@pytest.mark.parametrize("size", [(1280, 720), PHONES[0]], ids=["wide", "tall"])
@pytest.mark.parametrize("part", tour.PARTS)
@pytest.mark.parametrize("code", codes())
@pytest.mark.full_tier("de-menus")
def test_a_tour_with_the_speaker_clips_nothing(device, code, part, size):
    small = set()
    for game in part(speaking(device(size), code)):
        for words, box in check(game, is_for_a_child=False):
            assert "{" not in words
            small |= {words} if box.h < 15 and words[1:].isprintable() and words[5:] else set()
    assert not small


def test_plurals_lists_and_numbers_follow_the_language():
    use_language(language("uk").catalogue)
    piles = [shown(say_counted(it, "{count} pile", "{count} piles")) for it in (1, 2, 5, 21, 22)]
    words = [it.split()[1] for it in piles]
    assert len({*words}) == 3 and words[3:] == words[:2]
    use_language(language("de").catalogue)
    assert (shown(figure(12_500)), shown(listed([1, 2, 3]))) == ("12.500", "1, 2 oder 3")
    assert "0,5" in shown(say("Speed {pace:g}×", pace=0.5))
    use_language(language("zh").catalogue)
    assert shown(listed([1, 2, 3])).startswith("1、2")


def test_a_slip_in_a_field_shows_the_english():
    class Careless:
        def gettext(self, message):
            return message.replace("{name}", "{nombre}")

    use_language(Careless())
    assert shown(say("{name} wins!", name="Sam")) == "Sam wins!"


def test_chinese_wraps_between_characters_and_french_keeps_its_marks(intro):
    sentence = "拿走12颗弹珠，剩下“安全”的数。你能赢吗？"
    for room in range(110, 300, 7):
        lines = text.wrapped(sentence, theme.LEAD, room)
        assert "".join(lines) == sentence and lines[1:] and any("12" in it for it in lines)
        assert not any(it[0] in "，。？”" or it[-1] == "“" for it in lines)
        assert not any(it[0] in "\xa0!" for it in text.wrapped("Oh là\xa0! " * 9, theme.LEAD, room))


@pytest.mark.parametrize(
    ("typed", "code"), [("pt-BR", "pt"), ("de_AT", "de"), ("ZH", "zh"), (" fr_CA.UTF-8", "fr")]
)
def test_a_language_as_people_write_it(typed, code):
    assert read_language(typed) == code


def test_the_option_comes_before_the_saved_choice_and_that_before_the_systems(intro, monkeypatch):
    def starts_in(asked=""):
        game = Driver(intro.app.window, ToIntro(), intro.app.store, language=asked)
        return game.app.settings.language.code

    assert starts_in() == "en"
    monkeypatch.setattr(Desktop, "languages", lambda self: ["cy", "uk-UA", "de"])
    assert (starts_in(), starts_in("fr"), starts_in()) == ("uk", "fr", "uk")
    intro.press("Settings", "Español")
    assert (starts_in(), starts_in("fr")) == ("es", "fr")


@pytest.mark.skipif(sys.platform != "linux", reason="only there is it a variable")
def test_the_real_program_starts_in_the_systems_language_and_loads_no_other(monkeypatch):
    monkeypatch.setenv("LANG", "uk_UA.UTF-8")
    program = """from nimgame import cli
from nimgame.gui.hosts import desktop
from nimgame.gui.state import settings
desktop.Desktop.run = lambda _, app: print(app.tick(0) and app.settings.language.code)
cli.main([])
print(settings.language.cache_info().currsize)"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"uk", b"1"]


def test_a_change_in_the_middle_of_a_game_loses_nothing(play):
    game = play("123", names=("", ""))
    game.take((2,))
    moves = game.settle().match.moves
    game.press("Menu", "Settings")
    assert game.sees("model-translated", "Français", "Українська")
    game.press("Deutsch")
    assert game.sees(language("de").catalogue.gettext("Settings")) and not game.sees("Settings")
    game.press("Done", "Resume")
    assert game.match.moves == moves and not game.sees("Undo")
    game.play_out()
    game = restarted(game)
    assert game.sees(language("de").catalogue.gettext("Settings")) and names_in(game.app.store) == [
        "Player"
    ]


def test_with_no_font_it_says_so_and_draws_no_boxes(window):
    class Bare(Bench):
        def borrow_pen(self, run, size):
            return None

    CACHE.clear()
    game = Driver(window, ToIntro(make_setup()), host=Bare, language="zh")
    game.wait()
    assert game.sees("no font for zh-CN", "Learn")
    game.press("Settings", "zh-CN: no font")
    assert (
        game.app.settings.language.code == "en" and "language" not in game.app.store.preferences()
    )
    CACHE.clear()


def test_a_shared_link_carries_the_language(intro):
    intro.app.store.remember("address", SITE)
    intro.press("Settings", "Français", "Done", "For teachers", "The race to 23", "For pupils")
    assert opened_by(link_of(intro), intro.app.store).language == "fr"
    bad = opened_by("?play&lang=es&piles=0", intro.app.store)
    assert bad.route.problem and bad.language == "es"
    assert "Use en, de" in opened_by("?lang=xx", intro.app.store).route.problem


def test_a_worksheet_has_the_language_and_the_terminal_stays_english(intro, capsys):
    intro.press("Settings", "Deutsch")
    intro.app.store.database.close()
    for line, wanted in ("worksheet --lang pt_BR", "pt-BR"), ("worksheet", "de"):
        assert main(line.split()) == 0
        sheet = capsys.readouterr().out
        assert f'lang="{wanted}"' in sheet and "find the trick" not in sheet
    assert main(["solve", "3", "4"]) == 0 and "can force a win" in capsys.readouterr().out
    assert main(["text", "--lang", "de"]) == 2


def test_a_new_language_is_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    catalogues.make("it")
    italian = catalogues.read(tmp_path / "it.po")
    italian["English"].string, italian["Back"].string = "Italiano", "Indietro"
    write_mo(compiled := io.BytesIO(), italian)
    (tmp_path / "it.mo").write_bytes(compiled.getvalue())
    monkeypatch.setattr("nimgame.gui.state.settings.CATALOGUES", tmp_path)
    found = language.__wrapped__(codes.__wrapped__()[1])
    use_language(found.catalogue)
    assert [found.name, shown(say("Back")), shown(say("Play"))] == ["Italiano", "Indietro", "Play"]
