"""The teacher's side: class lists, hand-ins and the table."""

import csv

import pygame
import pytest

from nimgame.arcade.machine import FIRST_GAME, Trainee
from nimgame.gui.state.routes import ToClass, ToIntro
from nimgame.school.hand_ins import StageResult, find_lines
from nimgame.storage import tables
from nimgame.storage.classes import Classes
from nimgame.storage.machines import keep_machine
from tests.gui.climber import answer, at_stage, finish_step, go_on, labels
from tests.gui.driver import restarted
from tests.gui.test_teachers import SITE, as_new, link_of, opened
from tests.people import id_of, line_from, names_in
from tests.storage.test_store import finished

pytestmark = pytest.mark.usefixtures("drawn_on_demand")
RACE = "lesson.race"
OLD_LINES = "NIMX1-AZQW2ZLMNFQQEDZIAQAAAAYB27EZG", "NIMX1-ARHG633SAACAAAACAKBXG3I"
"""Of amelia, who won 1 of 3, and Noor."""


def to_class(game):
    game.scene.go(ToClass())
    return game.settle()


def add_list(game, *names):
    to_class(game).press("Add pupils")
    game.paste("\n".join(names)).press(game.scene.default.label)
    return game.settle()


def open_row(game, number):
    game.click(game.scene.results.list.rows()[number].center)
    return game.settle()


def rename(game, row, name):
    open_row(game, row).press("Rename")
    game.type(name)
    game.press("OK")


def table(game, of=RACE):
    """Each row's name, with its wins and its games."""
    scores = ((row.name, row.report.games.get(of, (0, 0))) for row in game.scene.results.rows)
    return [(name, score[1], score[0]) for name, score in scores]


def raced(name, won, played, device="", class_name=""):
    return line_from(name, games={RACE: (played, won)}, device=device, class_name=class_name)


def exported(game):
    game.press("Export CSV")
    text = game.app.host.files.popitem()[1].decode("utf-8-sig")
    return {row["Name"]: row for row in csv.DictReader(text.splitlines())}


def test_a_list_with_no_headings_waits_for_the_teachers_ticks(intro):
    to_class(intro).press("Add pupils")
    intro.paste("7\tReed\tAda\n8\tCole\tBen\n\tAverage\t")
    assert intro.sees("Tick the columns", "Reed") and not intro.scene.default.enabled
    intro.press("3", "2")
    assert intro.sees("Ada Reed", "Ben Cole", "ADD 3 NAMES")
    intro.click(intro.scene.list.rows()[2].center)
    assert names_in(intro.app.store) == []
    intro.press("Add 2 names")
    assert table(intro) == [("Ada Reed", 0, 0), ("Ben Cole", 0, 0)]


def test_a_dropped_file_is_read_and_one_with_lost_letters_is_refused(intro, tmp_path):
    to_class(intro).press("Add pupils")
    (file := tmp_path / "class.csv").write_text("Name\nZoë Roux\n", encoding="cp1252")
    assert intro.drop(file).sees("CSV UTF-8")
    intro.press("OK")
    file.write_text("Name\nZoë Roux\n", encoding="utf-8-sig")
    intro.drop(file).press("Add 1 name")
    file.write_text(raced("Noor", 1, 2))
    assert table(intro.drop(file)) == [("Noor", 1, 2), ("Zoë Roux", 0, 0)]


@pytest.mark.parametrize(
    "text", ["Dear Miss\nHere is my work\nSam", f"&#{'1' * 4301}", "ab " * 33_000], ids=len
)
def test_a_paste_with_no_hand_in_says_so(intro, text):
    assert to_class(intro).paste(text).sees("No hand-ins found") and table(intro) == []
    intro.press("It is a class list")
    assert intro.sees("No names found") != text.startswith("Dear")


def test_long_names_that_begin_alike_are_both_added_and_shown_whole(intro):
    first, second = "Maximiliane Wolfenstein-Adler", "Maximiliane Wolfenstein-Anders"
    add_list(add_list(intro, first), first, second).resize((1280, 720))
    assert intro.sees(first, second) and [*exported(intro)] == [first, second]


def test_two_pupils_of_one_name_are_two_rows_and_a_question(intro):
    to_class(intro).paste(f"{raced('Sam', 1, 2, 'one')} {raced('Sam', 0, 3, 'two')}")
    assert table(intro) == [("Sam", 1, 2), ("Sam", 0, 3)] and "Join all" not in labels(intro)
    intro.press("Match names", "None of these")
    assert intro.sees("Sam (1)", "Sam (2)") and not intro.sees("Match")
    rename(intro, 0, "Sam Reed")
    intro.paste(raced("Sam", 4, 4, "three")).press("Later")
    assert table(intro) == [("Sam", 0, 3), ("Sam", 4, 4), ("Sam Reed", 1, 2)]
    intro.press("Match 1 name")
    assert table(intro.pick("The same as Sam Reed")) == [("Sam", 0, 3), ("Sam Reed", 5, 6)]
    open_row(intro, 1).press("Part")
    assert table(intro.pick("won 4 of 4")) == [("Sam", 0, 3), ("Sam", 4, 4), ("Sam Reed", 1, 2)]


def test_one_tap_matches_a_class_and_later_hand_ins_follow_by_their_id(intro):
    add_list(intro, "Ada Reed", "Amelia Jones", "Ben Cole")
    intro.paste(" ".join([raced("ada", 1, 1), raced("Cole Ben", 0, 2), OLD_LINES[0]]))
    assert intro.sees("3 pupils handed in", "ada → Ada Reed") and len(table(intro)) == 6
    intro.press("Join all")
    intro.paste(" ".join([raced("ada", 2, 3), raced("ada", 1, 2), OLD_LINES[0]])).press("OK")
    assert table(intro) == [("Ada Reed", 2, 3), ("Amelia Jones", 1, 3), ("Ben Cole", 0, 2)]


def test_parting_undoes_a_join_whole_and_a_join_keeps_the_listed_name(intro):
    add_list(intro, "Ada Reed", "Ben Cole").paste(f"{raced('Ada', 1, 2)} {raced('Bo', 1, 1)}")
    intro.press("Join all")
    open_row(intro, 1).press("Join")
    before = table(intro.pick("Bo"))
    assert before == [("Ada Reed", 1, 2), ("Ben Cole", 1, 1)]
    open_row(intro, 0).press("Join")
    assert table(intro.pick("Ben Cole")) == [("Ben Cole", 2, 3)]
    open_row(intro, 0).press("Part")
    assert table(intro.pick("Ada Reed")) == before


def test_a_class_on_other_tablets_is_one_tap_too_with_a_word_of_warning(intro):
    add_list(intro, "Ada Reed", "Ben Cole")
    for device in "one", "two":
        intro.paste(f"{raced('Ada', 1, 1, device)} {raced('Ben', 0, 1, device)}")
        assert intro.sees("handed in before") == (device == "two")
        intro.press("Join all")
    assert "Join all" not in labels(intro.paste(raced("Ada", 1, 1, "three")))
    assert table(intro) == [("Ada", 1, 1), ("Ada Reed", 2, 2), ("Ben Cole", 0, 2)]


def test_a_list_that_comes_after_the_hand_ins_is_matched_too(intro):
    to_class(intro).paste(
        f"{raced('Sam', 1, 2, 'one')} {raced('Sam', 0, 3, 'two')} {raced('Ada', 1, 1)}"
    )
    intro.press("Match names", "None of these")
    add_list(intro, "Ada Reed", "Sam Cole", "Sam Dunn").press("Join all")
    intro.pick("The same as Sam Dunn").pick("The same as Sam Cole")
    assert table(intro) == [("Ada Reed", 1, 1), ("Sam Cole", 0, 3), ("Sam Dunn", 1, 2)]


def test_pastes_are_undone_one_by_one_even_after_a_restart(intro):
    add_list(intro, "Ada Reed").paste(raced("Ada", 1, 1)).press("Join all")
    intro.paste(f"{raced('Ada', 1, 5)} {OLD_LINES[1]}").press("OK")
    game = to_class(restarted(intro))
    for left in [("Ada Reed", 1, 1)], [("Ada Reed", 0, 0)], []:
        game.press("Undo paste", "Undo")
        assert table(game) == left
    assert "Undo paste" not in labels(game) and names_in(game.app.store) == []


@pytest.mark.parametrize("line", [raced("amelia", 1, 3), OLD_LINES[0]], ids=["2", "1"])
def test_a_renamed_row_stays_one_through_its_old_link_and_the_old_list(intro, line):
    add_list(intro, "Amelia Jones").paste(line).press("Join all")
    rename(intro, 0, "Millie Jones")
    opened(intro, f"{SITE}#{line}").press("I am amelia")
    game = to_class(restarted(intro))
    game.press("Add pupils")
    assert game.paste("Amelia Jones").sees("1 is in the class already")
    assert table(to_class(game)) == [("Millie Jones", 1, 3)]
    assert names_in(game.app.store) == ["amelia"]


def test_two_windows_that_each_get_a_line_of_one_pupil_both_count(intro):
    other = to_class(restarted(to_class(intro)))
    intro.paste(line_from("Ada", {1: StageResult(True, 3)}))
    other.paste(line_from("Ada", {2: StageResult(True, 2)})).app.store.database.flush()
    assert [row.report.stars for row in to_class(restarted(intro)).scene.results.rows] == [5]


def test_a_link_carries_its_class_and_the_hand_in_lands_there(intro):
    intro.app.store.remember("address", SITE)
    add_list(intro, "Ada Reed").press(
        "Back", "The race to 23", "For pupils", "My class", "New class"
    )
    intro.type("4 B")
    intro.press("OK")
    link = link_of(intro)
    assert link == f"{SITE}?play&classroom&lesson=race&class=4+B&lang=en"
    pupil = as_new(opened(intro, link), "Noor")
    pupil.press("Hand in", "Copy line")
    (hand_in,) = find_lines(pygame.scrap.get_text()).hand_ins.values()
    assert (hand_in.name, hand_in.class_name) == ("Noor", "4 B")

    to_class(intro).paste(raced("Ada", 1, 1, class_name="5c"))
    assert intro.sees("Class: 5c.") and table(intro) == [("Ada", 1, 1)]
    intro.press("OK")
    open_row(intro, 0).press("Change class")
    intro.pick("My class").press("5c")
    intro.pick("My class").press("Match 1 name", "Join all")
    assert table(intro) == [("Ada Reed", 1, 1)]


def test_renaming_keeps_everything(intro):
    store = intro.app.store
    board = answer(at_stage(intro, 4)).match
    intro.press("Menu", "Main menu", "More games")
    intro.fill(intro.row("Your name")[0], "sam")
    intro.press("Start")
    store.keep(finished())
    store.keep(intro.match)
    store.arcade.award(sam := id_of(store, "Sam"), 1, 3)
    keep_machine(store, sam, Trainee(FIRST_GAME))
    intro.scene.go(ToIntro(intro.match.setup))

    def kept(store):
        rows = tables.contents(store.database._copy)
        return [
            row for sql, row in rows if sam in row and "players" not in sql and "notes" not in sql
        ]

    before = kept(to_class(intro.settle()).app.store)
    rename(intro, 0, "Samira")
    game = restarted(intro)
    store = game.app.store
    assert kept(store) == before and len(before) > 6 and names_in(store) == ["Samira"]
    game.press("Continue")
    assert game.match.names[0] == store.stage_game(sam, 4).names[0] == "Samira"
    assert store.stage_game(sam, 4).moves == board.moves
    game.press("Menu", "Main menu", "Leave", "More games")
    assert game.row("Your name")[0].text.get() == "Samira"


def test_removing_asks_first(intro):
    for name in "Ann", "Bo":
        intro.app.store.keep(finished(name))
    for choice, left in ("Keep them", ["Ann", "Bo"]), ("Delete", ["Bo"]):
        open_row(to_class(intro), 0).press("Remove", choice)
        assert names_in(intro.app.store) == left


def test_the_table_shows_where_several_are_stuck_here_and_in_hand_ins(intro):
    at_stage(intro, 4)
    for _ in range(3):
        go_on(finish_step(answer(intro, is_right=False), is_right=False))
    stuck = {3: StageResult(True, 2), 4: StageResult(failures=5)}
    lines = [line_from(name, stuck) for name in ("@SUM(A1)", "Mei")]
    to_class(intro).paste(f"{lines[0]}\n{lines[1][:-3]}")
    assert intro.sees("1 pupil handed in", "Cut short, so not read: Mei.")
    intro.press("OK")
    assert intro.sees("Stage 4: 2 pupils are stuck.")
    rows = exported(intro)
    assert [
        (name, it["Handed in"], it["Stuck at"], it["Stage 3"]) for name, it in rows.items()
    ] == [
        ("'@SUM(A1)", "1", "4", "2"),
        ("Sam", "0", "4", ""),
    ]


def test_300_pupils_take_no_more_queries_than_3(intro):
    to_class(intro)
    stages, counts = dict.fromkeys(range(1, 25), StageResult(True, 3)), []
    for size in 3, 300:
        lines = " ".join(line_from(f"Pupil {it:03}", stages) for it in range(size))
        Classes(intro.app.store).receive(find_lines(lines).hand_ins, "")
        queries = []
        intro.app.store.database._copy.set_trace_callback(queries.append)
        intro.scene._read()
        counts.append(len(queries))
    intro.scene.refresh()
    assert counts[0] == counts[1] > 0 and len(intro.drawn()) < 400 and len(exported(intro)) == 300


def test_a_paste_for_two_classes_leads_to_the_names_that_wait_in_each(intro):
    classes = Classes(intro.app.store)
    for name, pupil in ("4A", "Sam Carter"), ("4B", "Sam Dunn"):
        classes.add_list(classes.find_or_add(name), [pupil])
    to_class(intro).paste(f"{raced('Sam', 1, 1, 'a', '4A')} {raced('Sam', 0, 2, 'b', '4B')}")
    assert intro.sees("Sam → Sam Carter (4A)")
    intro.press("Join all", "Match names in 4B", "Join all")
    assert table(intro) == [("Sam Dunn", 0, 2)] and not intro.sees("Match")
