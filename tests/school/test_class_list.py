"""Class lists, as they are really pasted."""

import pytest

from nimgame.engine.errors import NimError
from nimgame.school.class_list import read_class_list

NAMES = ["Ada Lovell", "Zoë O'Neil", "Li Ming"]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovell\nZoë O'Neil\nLi Ming",
        "\ufeff Ada  Lovell \r\n\r\nZoë\xa0O'Neil\r\nLi Ming\r\n",
        "1. Ada Lovell\n2) Zoë O'Neil\n- Li Ming",
        "Ada Lovell, Zoë O'Neil, Li Ming",
        "Ada Lovell; Zoë O'Neil; Li Ming;",
        "Ada Lovell\tZoë O'Neil\tLi Ming",
        "Ada\tLovell\t4B\nZoë\tO'Neil\t4B\nLi\tMing\t4B",
        "101,Ada,Lovell,ada@x.example\n102,Zoë,O'Neil,z@x.example\n103,Li,Ming,",
        "Id\tLast name\tFirst name\tGroup\n1\tLovell\tAda\tRed\n2\tO'Neil\tZoë\n3\tMing\tLi\tRed",
        'Nachname;Vorname\n"Lovell";Ada\nO\'Neil;Zoë\nMing;Li',
        "Class 4B, autumn\t\n\nName\tAge\nAda Lovell\t8\nZoë O'Neil\t9\nLi Ming\t8\nTotal:\t3",
        "Name\nAda Lovell\nZoë O'Neil\nLi Ming",
        'To: Ada Lovell <a@x.example>; "Zoë O\'Neil" <z@x.example>,\n li.ming7@x.example',
    ],
)
def test_each_form_gives_the_same_names(text):
    assert read_class_list(text) == NAMES


def test_long_names_are_shortened_and_equal_ones_told_apart():
    text = "Maximiliane Wolfenstein\nSam\nMaximiliane Wunderlich\nsam\n" + "W" * 30
    assert read_class_list(text) == ["Maximiliane W.", "Sam", "Maximiliane W. 2", "sam 2", "W" * 20]


def test_a_family_name_first_stays_one_pupil():
    assert read_class_list("Lovell, Ada\nMing, Li") == ["Lovell Ada", "Ming Li"]
    assert read_class_list('"Lovell, Ada" <a@x.example>') == ["Lovell, Ada"]


@pytest.mark.parametrize("text", ["Sam\n" * 501, "x" * 100_001], ids=len)
def test_too_many_are_refused(text):
    with pytest.raises(NimError, match="at most 500"):
        read_class_list(text)


@pytest.mark.parametrize("text", ["", " \n", "1,2,3", '"', "\0"])
def test_what_holds_no_name_gives_none(text):
    assert read_class_list(text) == []
