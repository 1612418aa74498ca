"""Names in letters that the game's own font lacks."""

import sys

import pygame
import pytest

from nimgame.gui.hosts import desktop
from nimgame.gui.hosts.desktop import Desktop
from nimgame.gui.paint import text


@pytest.fixture(autouse=True)
def on_the_desktop():
    text.borrow_fonts_from(Desktop(None))


def picture(words):
    return pygame.image.tobytes(text.line(words, "Bold", 40, (255, 255, 255)), "RGBA")


def need_a_font_for(name):
    if not Desktop(None).borrow_pen(text.runs(name)[0], 16):
        pytest.skip(f"no font on this system has {name}")


@pytest.mark.parametrize("name", ["李明", "محمد", "प्रिया"])
def test_a_system_font_draws_the_letters(window, name):
    need_a_font_for(name)
    assert picture(name[0]) != picture(name[1]), "boxes would look alike"
    assert [run.text for run in text.runs(f"{name} {name} wins")] == [f"{name} {name}", " wins"]


@pytest.mark.skipif(sys.platform != "linux", reason="where letters touch depends on the font")
@pytest.mark.parametrize("name", ["محمد", "प्रिया"])
def test_the_letters_of_a_word_join_up(window, name):
    need_a_font_for(name)
    line = text.line(name, "Bold", 40, (255, 255, 255))
    assert len(pygame.mask.from_surface(line).connected_components()) == 1


def test_hebrew_runs_from_right_to_left(window):
    need_a_font_for("לי")
    line = text.line("לי", "Bold", 40, (255, 255, 255))
    pieces = sorted(pygame.mask.from_surface(line).get_bounding_rects(), key=lambda box: box.x)
    assert pieces[-1].height > pieces[0].height, "the tall letter comes first"


def test_without_a_font_there_are_boxes(window, monkeypatch):
    monkeypatch.setattr(desktop, "_system_fonts", list)
    assert picture("張") == picture("偉") and any(picture("張")[3::4])


@pytest.mark.full_tier
def test_a_missing_letter_is_told_as_freetype_tells_it(window):
    letters = [it for it in map(chr, range(0xA1, 0x3100)) if it.isprintable()]
    own = text.own_font("Regular")
    assert [it for it in letters if text._is_in_own_font(it) != desktop._has(own, it)] == []
