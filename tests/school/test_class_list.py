"""Class lists, as they are really pasted: each is read rightly, or waits for the teacher."""

import pytest

from nimgame.engine.errors import NimError
from nimgame.school.class_list import read_sheet

NAMES = ["Ada Lovell", "Zoë O'Neil", "Li Ming"]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovell\nZoë O'Neil\nLi Ming",
        "\ufeff Ada  Lovell \r\nZoe\u0308\xa0O'Neil\r\n\r\nLi Ming\r\n",
        "1. Ada Lovell\n2)Zoë O'Neil\n- Li Ming",
        "Ada Lovell, Zoë O'Neil, Li Ming",
        "Ada Lovell; Zoë O'Neil; Li Ming;",
        "Ada Lovell\tZoë O'Neil\tLi Ming",
        "Ada Lovell\n\"Zoë O'Neil\nLi Ming",
        '"Lovell, Ada"\n"O\'Neil, Zoë"\n"Ming, Li"',
        "Id\tLast name\tFirst name\tGroup\n1\tLovell\tAda\tRed\n2\tO'Neil\tZoë\n3\tMing\tLi\tRed",
        'Nachname;Vorname\n"Lovell";Ada\nO\'Neil;Zoë\nMing;Li',
        "Name;Vorname\nLovell;Ada\nO'Neil;Zoë\nMing;Li",
        "APELLIDOS,NOMBRES\nLovell,Ada\nO'Neil,Zoë\nMing,Li",
        'Surname,Forename(s),Note\nLovell,Ada,"a; b\nc"\nO\'Neil,Zoë,\nMing,Li,d;e',
        "Class 4B, autumn\t\n\nName\tAge\nAda Lovell\t8\nZoë O'Neil\t9\nLi Ming\t8\nTotal:\t3",
        "1\tAda Lovell\n2\tZoë O'Neil\n3\tLi Ming",
        "Nombre completo\nAda Lovell\nZoë O'Neil\nLi Ming",
        "Name\nAda Lovell\nZoë O'Neil\nLi Ming",
        'Name\n"Ada\nLovell"\nZoë O\'Neil\nLi Ming',
        'To: "Lovell, Ada" <a@x.example>; Zoë O\'Neil <z@x.example>,\n Ming, Li <l@x.example>',
    ],
)
def test_each_clear_form_gives_the_same_names(text):
    assert read_sheet(text).checked_names() == NAMES


@pytest.mark.parametrize(
    ("text", "columns", "unticked"),
    [
        ("Ada\tLovell\t4B\nZoë\tO'Neil\t4B\nLi\tMing\t4B", [0, 1], []),
        ("101,Ada,Lovell,a@x.example\n102,Zoë,O'Neil,z@x.example\n103,Li,Ming,", [1, 2], []),
        ("Lovell, Ada\nO'Neil, Zoë\nMing, Li", [1, 0], []),
        ("Ada Lovell\there\nZoë O'Neil\taway\nLi Ming\there", [0], []),
        ("Oak Class\n\nAda Lovell\nZoë O'Neil\nLi Ming", [0], [0]),
        ("Year 4\nAda Lovell\nZoë O'Neil\nLi Ming", [0], [0]),
        ("Oak\n\n\nAda Lovell\nZoë O'Neil\nLi Ming", [0], [0]),
        ("Legal Name\nAda Lovell\nZoë O'Neil\nLi Ming", [0], [0]),
        ("Girls\nAda Lovell\nZoë O'Neil\n\nBoys\nLi Ming", [0], [0, 3]),
        ("Alumno\nLovell, Ada\nO'Neil, Zoë\nMing, Li", [1, 0], []),
        (
            "Child,First name,Last name\nAda Lovell,Jo,Lovell\nZoë O'Neil,Al,Day\nLi Ming,Bo,Ming",
            [0],
            [],
        ),
        ("Efternamn;Förnamn\nLovell;Ada\nO'Neil;Zoë\nMing;Li", [1, 0], [0]),
        ("Name;Rufname\nLovell;Ada\nO'Neil;Zoë\nMing;Li", [1, 0], []),
        ("Surname;Known as\nLovell;Ada\nO'Neil;Zoë\nMing;Li", [1, 0], []),
        ("Name,First name\nAda Lovell,Ada\nZoë O'Neil,Zoë\nLi Ming,Li", [0], []),
        ("Student,Id,Test\nTop Mark,,9\nAda Lovell,1,7\nZoë O'Neil,2,8\nLi Ming,3,9", [0], [1]),
        ("Last name,First name,Test\nOut of,,9\nLovell,Ada,7\nO'Neil,Zoë,8\nMing,Li,", [1, 0], [1]),
        ("Name,In,Out\nAda Lovell,1,2\nZoë O'Neil,1,2\nLi Ming,1,2\nEnd of list", [0], [4]),
        ("Name,In\nAda Lovell,1\nZoë O'Neil,1\nLi Ming,1\n\nName,Out\nLi Ming,2", [0], [5]),
        ("ada.lovell@x.example;zoë.o'neil7@x.example;li_ming@x.example", [0], []),
    ],
)
def test_any_other_waits_and_the_teachers_ticks_give_the_names(text, columns, unticked):
    assert read_sheet(text).checked_names() == []
    sheet = read_sheet(text)
    sheet.columns, sheet.skipped = columns, sheet.skipped | {*unticked}
    assert sheet.names == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "Nombre,Apellido,Segundo apellido\nAna,Ruiz,Gil\nAna,Ruiz,Paz\nLuis,Sol,Paz",
        "Nombre,Apellido paterno,Apellido materno\nAna María,Ruiz,Gil",
        "Ada Reed     Oak\nBen Cole     Elm",
        "Ada\tReed\tF",
        "Name,Day\nAda Reed,1\nBen Cole,1\nAda Reed,2\nBen Cole,2",
    ],
)
def test_a_list_that_would_give_part_of_a_name_or_more_than_one_waits(text):
    assert read_sheet(text).checked_names() == [] and read_sheet(text).rows


def test_long_names_stay_whole_and_equal_ones_are_both_kept():
    names = ["Maximiliane Wolfenstein", "Sam", "Maximiliane Wunderlich", "Sam", "W" * 80]
    assert read_sheet("\n".join(names)).checked_names() == names
    assert read_sheet("姓,名\n李,小明").checked_names() == ["李 小明"]
    for text in "序号\t姓名\t性别\n1\t王小明\t男\n2\t李华\t女", "1、王小明\n2、李华":
        assert read_sheet(text).checked_names() == ["王小明", "李华"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Sam\n" * 501, "at most 500 names"),
        ("Sam\n" * 20_000, "at most 500 names"),
        ("a," * 20_000 + "\nb", "at most 200 columns"),
        ("x" * 100_001, "at most 100,000 characters"),
        ("Zoë\nAda".encode("cp1252").decode(errors="replace"), "CSV UTF-8"),
    ],
    ids=len,
)
def test_what_cannot_be_read_whole_is_refused(text, reason):
    with pytest.raises(NimError, match=reason):
        read_sheet(text).checked_names()


@pytest.mark.parametrize("text", ["", " \n", "1,2,3", '"', "\0", "ab " * 33_000], ids=len)
def test_what_holds_no_name_gives_no_table(text):
    assert read_sheet(text).rows == [] == read_sheet(text).checked_names()
