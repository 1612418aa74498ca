"""Who is playing, the class list, and hand-ins."""

import csv

import pygame
import pytest

from nimgame.arcade.beads import FIRST_GAME
from nimgame.arcade.training import Trainee
from nimgame.gui.scenes.routes import ToClass, ToIntro, ToRecords
from nimgame.school.hand_ins import line_of
from nimgame.school.progress import Report, StageResult
from nimgame.storage import tables
from nimgame.storage.machines import keep_machine
from nimgame.storage.reports import all_reports, receive
from tests.gui.climber import answer, at_stage, finish_step, go_on, labels
from tests.gui.test_saving import restarted
from tests.gui.test_teachers import opened
from tests.storage.test_store import finished

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


def to_class(game):
    game.scene.go(ToClass())
    return game.settle()


def rename(game, row, name):
    game.click(to_class(game).scene.roster.list.rows()[row].center)
    game.settle().press("Rename")
    game.type(name)
    game.press("OK")


def exported(game):
    game.press("Export CSV")
    text = game.app.host.files["nim-class.csv"].decode("utf-8-sig")
    return {row["Name"]: row for row in csv.DictReader(text.splitlines())}


def test_someone_alone_is_never_asked_whatever_names_they_have_typed(intro):
    for name in "Sam", "Sammy":
        intro.app.store.keep(finished(name))
    assert [opened(intro, it).scene_name for it in ("", "?play&stage=2")] == ["Intro", "WinPuzzle"]


def test_in_a_class_of_56_no_two_look_alike(intro):
    names = [f"Pupil {number}" for number in range(56)]
    intro.app.store.pupils.add(names)
    assert len({intro.scene.context.look_of(it) for it in names}) == 56


def test_after_a_class_list_each_child_taps_a_face_of_their_own(intro):
    to_class(intro).paste("Name\tMail\nAda\ta@b.example\nMei\tm@b.example\nNoor\t")
    assert intro.sees("Add 3 names?", "Ada, Mei, Noor")
    intro.press("Add")
    assert intro.paste("ada\nMei\nLi").sees("Add 1 name?")
    intro.press("Cancel")
    assert intro.paste(line_of(Report("Ada L"))).sees("Not on the list until now: Ada L.")
    assert len({intro.scene.context.look_of(it) for it in ("Ada", "Mei", "Noor")}) == 3
    game = opened(intro, "?play&stage=2&classroom")
    game.press("Mei")
    assert game.settle().scene.stage.number == 2 and game.app.store.unfinished("Mei")
    game = opened(intro, "")
    game.press("Noor")
    assert (
        game.sees("Noor")
        and "Continue" not in labels(game)
        and game.scene.default.label == "Start here"
    )
    assert opened(intro, "?play&stage=2&name1=Ada").scene_name != "Who"


def test_renaming_keeps_everything(intro):
    store = intro.app.store
    board = answer(at_stage(intro, 4)).match
    intro.press("Menu", "Main menu", "Play")
    intro.fill(intro.row("Your name")[0], "sam")
    intro.press("Start")
    store.keep(finished())
    store.keep(intro.match)
    store.arcade.award("Sam", 1, 3)
    keep_machine(store, "Sam", Trainee(FIRST_GAME))
    intro.scene.go(ToIntro(intro.match.setup))
    count = sum(
        "sam" in row
        for _, row in tables.contents(to_class(intro.settle()).app.store.database._copy)
    )
    rename(intro, 0, "Samira")
    game = restarted(intro)
    store, rows = game.app.store, tables.contents(game.app.store.database._copy)
    assert sum(
        "samira" in row and "gesture" not in row for _, row in rows
    ) == count + 1 > 7 and store.pupils.names() == ["Samira"]
    assert [row for _, row in rows if "sam" in row] == [("samira", "alias", "sam")]
    assert store.stage_game("Samira", 4).moves == board.moves
    game.press("Continue")
    assert game.match.names[0] == "Samira" == store.last_setup().person
    receive(store, [Report("SAM", {2: StageResult(True, 2)})])
    assert [(it.name, it.stars) for it in all_reports(store)] == [("Samira", 5)]


def test_a_name_with_records_is_not_taken_over_and_removing_asks_first(intro):
    for name in "Ann", "Bo":
        intro.app.store.keep(finished(name))
    rename(intro, 0, "bo")
    assert intro.sees("bo has records already")
    intro.press("Back")
    for choice, left in ("Keep them", ["Ann", "Bo"]), ("Delete", ["Bo"]):
        intro.click(intro.scene.roster.list.rows()[0].center)
        intro.settle().press("Remove", choice)
        assert intro.app.store.pupils.names() == left


def test_a_nameless_pupil_hands_in_and_the_line_carries_their_stars(intro):
    finish_step(at_stage(intro, 1, -1, name="Player"))
    intro.scene.go(ToRecords())
    intro.settle().press("Hand in", "OK")
    assert intro.sees("needs your name")
    intro.type("Zoë")
    intro.press("OK", "Copy line")
    line = pygame.scrap.get_text()
    assert len(line) < 30 and intro.app.store.arcade.stars("Zoë") == {1: 3}
    intro.scene.context.remove("Zoë")
    game = restarted(intro)
    game.press("Ladder", "Player")
    game.paste(f"Mine is {line.lower()}.", "Paste my line")
    assert game.sees("Zoë", "3 of 72") and game.scene.map.picked.number == 2
    game.scene.context.remove("Zoë")
    game = opened(game, f"https://school.example/#{line}")
    assert game.sees("1 pupil handed in", "own word") and not game.app.store.arcade.stars("Zoë")
    game.press("I am Zoë")
    assert game.sees("Zoë", "3 of 72")


def test_the_table_shows_where_several_are_stuck_here_and_in_hand_ins(intro):
    at_stage(intro, 4)
    for _ in range(3):
        go_on(finish_step(answer(intro, is_right=False), is_right=False))
    stuck = {3: StageResult(True, 2), 4: StageResult(failures=5)}
    lines = [line_of(Report(name, stuck)) for name in ("@SUM(A1)", "Mei")]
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
        receive(intro.app.store, (Report(f"Pupil {it:03}", stages) for it in range(size)))
        queries = []
        intro.app.store.database._copy.set_trace_callback(queries.append)
        intro.scene._read()
        counts.append(len(queries))
    intro.scene.refresh()
    assert counts[0] == counts[1] > 0 and len(intro.drawn()) < 400 and len(exported(intro)) == 300
