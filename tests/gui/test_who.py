"""The pupils' side: who is playing, and whom each game counts for."""

import pygame
import pytest

from nimgame.gui.paint.text import runs
from nimgame.gui.state.routes import ToRecords
from nimgame.school.hand_ins import find_lines
from nimgame.school.lessons import LESSONS
from nimgame.storage.classes import Classes
from nimgame.storage.history import history_of
from tests.gui import tour
from tests.gui.climber import answer, at_stage, finish_step, labels
from tests.gui.driver import restarted
from tests.gui.test_class import RACE, add_list, exported, open_row, raced, table, to_class
from tests.gui.test_teachers import SITE, as_new, link_of, opened
from tests.people import id_of, names_in
from tests.storage.test_store import finished, results

pytestmark = pytest.mark.usefixtures("drawn_on_demand")
LESSON = "?play&lesson=race&classroom"


def handed_in(game):
    game.press("Hand in", "Copy line")
    (hand_in,) = find_lines(pygame.scrap.get_text()).hand_ins.values()
    return hand_in


def as_listed(game, name, link=""):
    game = opened(game, link)
    game.press(name)
    return game.settle()


def against(game, friend):
    game.press("More games", "One, two, three", "A friend", "A guest")
    game.pick(friend).press("Start")
    return game.settle()


def test_someone_alone_is_never_asked_whatever_names_they_have_typed(intro):
    for name in "Sam", "Sammy":
        intro.app.store.keep(finished(name))
    games = [opened(intro, it) for it in ("", "?play&stage=2", "?play&game=123")]
    assert [it.scene_name for it in games] == ["Intro", "WinPuzzle", "Play"]
    assert not any(it.scene.badge for it in games)


def test_in_a_class_of_56_no_two_look_alike(intro):
    Classes(intro.app.store).add_list("", [f"Pupil {number}" for number in range(56)])
    assert len({intro.scene.context.look_of(it) for it in intro.app.store.players.names()}) == 56


def test_after_a_class_list_each_child_taps_a_face_of_their_own(intro):
    store = add_list(intro, "Ada Reed", "Mei Li", "Noor Aziz", "Noor Bell").app.store
    game = as_listed(intro, "Mei", "?play&stage=2&classroom")
    assert game.scene.stage.number == 2 and store.unfinished(id_of(store, "Mei Li"))
    game = as_listed(intro, "Noor B")
    assert game.sees("Noor B", "Not me") and "Continue" not in labels(game)
    assert opened(intro, "?play&stage=2&name1=ada+reed").sees("Ada", "Not me")


def test_the_next_child_on_a_tablet_is_asked_and_hands_in_their_own_games(intro):
    hand_ins = []
    for name, games in ("Sam", 2), ("Ada", 1):
        game = as_new(opened(intro, LESSON), name)
        for _ in range(games):
            game.press("Play")
            game.play_out()
            game.press("Lesson")
        hand_ins.append(handed_in(game))
        game.press("Back")
        assert game.scene_name == "Who"
    game = as_new(opened(intro, LESSON), "sam")
    assert game.sees("Someone here has that name")
    game.press("OK")
    hand_ins.append(handed_in(game))
    assert [(it.name, it.report.games) for it in hand_ins] == [
        ("Sam", {RACE: (2, 2, 0)}),
        ("Ada", {RACE: (1, 1, 0)}),
        ("sam", {}),
    ]
    assert len({it.player for it in hand_ins}) == 3
    assert {"Sam 1", "Sam 2"} <= {*labels(opened(intro, LESSON))}


@pytest.mark.parametrize(
    "link", ["?play&game=123&first=p1&class=", "?play&game=123&classroom&name1=Ada"]
)
def test_not_me_in_a_game_leaves_it_with_its_player_and_deals_the_next_child_their_own(intro, link):
    game = opened(intro, link)
    game = as_new(game, "Ada") if game.scene_name == "Who" else game
    game.take((1,))
    game.settle().press("Not me", "I am Ada")
    moves = game.match.moves
    game.press("Not me", "Someone else")
    as_new(game, "Ben").play_out()
    store = game.app.store
    assert (len(results(store, "Ben")), results(store, "Ada")) == (1, [])
    assert store.unfinished(id_of(store, "Ada")).moves == moves
    assert handed_in(game).report.games["123"].played == 1


@pytest.mark.full_tier
def test_on_a_shared_device_every_scene_of_a_player_says_whose_it_is(intro):
    seen = set()
    for game in tour.sharing(intro):
        if not game.scene.dialog and game.scene_name != "Who":
            assert game.sees(tour.NAME, "Not me"), game.scene_name
            seen.add(game.scene_name)
    assert len(seen) > 10


@pytest.mark.parametrize("lesson", [LESSONS["race"], LESSONS["machine"]], ids=["race", "machine"])
def test_the_projector_counts_for_nobody(intro, lesson):
    add_list(intro, "Ada", "Ben")
    game = as_listed(intro, "Ada")
    game.press("For teachers", lesson.title, "Projector")
    assert not game.settle().sees("Ada")
    game.press("Train 10") if lesson.is_the_machine else game.play_out()
    assert not game.settle().sees("Ada")
    assert [row.report.games for row in to_class(game).scene.results.rows] == [{}, {}]
    game.press("Back", "Back")
    assert game.sees("Ada", "Not me")


def test_a_teacher_need_not_tap_a_childs_face_and_the_next_child_is_still_asked(intro):
    game = opened(add_list(intro, "Ada", "Ben"), "")
    game.press("For teachers", "Back")
    assert game.scene_name == "Who"


def test_a_link_that_shows_the_answers_still_opens_the_pupils_page(intro):
    intro.app.store.remember("address", SITE)
    intro.press("For teachers", "The race to 23", "For pupils", "Hide answers")
    game = as_new(opened(intro, link_of(intro)), "Ada")
    assert labels(game) == ["Play", "Back", "Hand in", "Not me"]
    game.press("Play")
    assert "Hint" in labels(game.settle())
    game.press("Menu", "Main menu", "Leave")
    assert "For teachers" not in labels(game)


def test_a_win_after_an_undo_is_marked_as_helped(intro):
    game = as_new(opened(intro, LESSON), "Ada")
    game.press("Play")
    while game.settle().scene_name == "Play":
        answer(game, is_right=False)
    game.press("Undo")
    while game.settle().match.turns:
        game.press("Undo")
    game.play_out()
    game.press("Lesson")
    assert handed_in(game).report.games == {RACE: (1, 1, 1)}
    row = exported(to_class(intro))["Ada"]
    assert (row["The race to 23: won"], row["The race to 23: won with help"]) == ("1", "1")
    intro.press("OK")
    assert open_row(intro, 0).sees("won 1 of 1, 1 with help")


def test_a_hand_ins_link_lets_nobody_be_removed(intro):
    add_list(intro, "Ada", "Ben")
    game = opened(intro, f"{SITE}#{raced('Noor', 1, 2)}")
    assert game.sees("1 pupil handed in", "won 1 of 2")
    game.press("Class")
    assert table(game)[-1] == ("Noor", 1, 2) and "Undo paste" not in labels(game)
    assert "Remove" not in labels(open_row(game, 0))
    game.press("OK", "My class")
    assert "Remove" not in labels(game)
    game.press("Back", "Back", "Back", "Ada", "Records")
    assert "Delete records" not in labels(game)


def test_a_pupils_own_link_does_not_lead_to_the_class(intro):
    add_list(intro, "Ada", "Ben")
    game = as_listed(intro, "Ada", LESSON)
    game.press("Play")
    game.play_out()
    game.press("Lesson", "Hand in", "Copy line")
    game = opened(intro, f"{SITE}#{pygame.scrap.get_text()}")
    assert labels(game) == ["I am Ada", "Main menu"]
    game.press("Main menu", "Ada")
    assert "For teachers" not in labels(game)


def test_a_nameless_pupil_hands_in_and_the_line_carries_their_stars(intro):
    finish_step(at_stage(intro, 1, -1, name="Player"))
    intro.scene.go(ToRecords())
    intro.settle().press("Hand in", "OK")
    assert intro.sees("needs your name")
    intro.type("Zoë")
    intro.press("OK", "Copy line")
    line, store = pygame.scrap.get_text(), intro.app.store
    zoe = id_of(store, "Zoë")
    assert store.arcade.stars(zoe) == {1: 3} and names_in(store) == ["Zoë"]
    store.players.delete(zoe)
    game = restarted(intro)
    game.press("Learn", "Not me")
    game.paste(f"Mine is {line.lower()}.", "Paste my line").press("I am Zoë")
    assert game.sees("Zoë", "3 of 72") and game.scene.context.player == zoe
    game.app.store.players.delete(zoe)
    game = opened(game, f"https://school.example/#{line}")
    assert game.sees("1 pupil handed in") and not game.app.store.arcade.stars(zoe)
    game.press("I am Zoë")
    assert game.sees("Zoë", "3 of 72")


def test_after_a_plays_b_choosing_b_makes_it_b_against_a_and_c_gets_a_guest(intro):
    game = against(as_listed(add_list(intro, "Ada", "Ben", "Cy"), "Ada"), "Ben")
    game.play_out()
    for child, names in ("Ben", ("Ben", "Ada")), ("Cy", ("Cy", "Player")):
        game.press("Menu", "Not me", child, "More games", "Start")
        assert game.match.names == names
        game.play_out()
    assert [len(results(game.app.store, it)) for it in ("Ada", "Ben", "Cy")] == [2, 2, 1]


@pytest.mark.parametrize(("friend", "child"), [("A guest", "Ada"), ("Ben", "Ben")])
def test_either_player_of_a_game_that_was_left_can_continue_it(intro, friend, child):
    game = against(as_listed(add_list(intro, "Ada", "Ben", "Cy"), "Ada"), friend)
    game.take((2,))
    game.settle().press("Menu", "Main menu")
    assert game.sees("It is saved")
    assert "Continue" not in labels(as_listed(intro, "Cy"))
    game = as_listed(intro, child)
    game.press("Continue")
    assert game.match.moves == ((2,),) and game.scene.badge.player == child


def test_a_pupil_who_was_removed_does_not_come_back_with_a_saved_game(intro):
    game = against(as_listed(add_list(intro, "Ada", "Ben"), "Ada"), "Ben")
    game.play_out()
    game.press("Play again")
    open_row(to_class(game), 1).press("Remove", "Delete", "Back", "Back", "Continue")
    assert not game.settle().sees("Ben")
    game.play_out()
    store = game.app.store
    recent = history_of(store, id_of(store, "Ada")).recent
    assert names_in(store) == ["Ada"] and [it.opponent_name for it in recent] == ["Player"] * 2


def test_another_classs_link_does_not_offer_this_classs_namesake(intro):
    first = handed_in(as_new(opened(intro, f"{LESSON}&class=4A"), "Sam"))
    game = opened(intro, f"{LESSON}&class=4B")
    assert "Sam" not in [getattr(it, "label", "") for it in game.scene.widgets]
    second = handed_in(as_new(game, "Sam"))
    assert (first.class_name, second.class_name) == ("4A", "4B") and first.player != second.player


def test_the_one_player_at_home_stays_one_after_a_homework_link(intro):
    intro.app.store.keep(finished(""))
    as_new(opened(intro, LESSON), "Ada").press("Yes")
    assert opened(intro, "").scene_name == "Intro" and results(intro.app.store, "Ada") == [True]


def test_a_lesson_in_pairs_counts_for_both(intro):
    game = as_new(opened(intro, "?play&lesson=nim7&class=4A"), "Ada")
    game.press("Play", "Someone new")
    as_new(game, "Ben").play_out()
    ben = game.scene.context.look_of(id_of(game.app.store, "Ben"))
    assert game.scene.cast.characters[1] == ben
    game.press("Lesson", "Hand in")
    assert game.sees("Ben must hand in too")
    assert table(to_class(intro), "lesson.nim7") == [("Ada", 1, 1), ("Ben", 0, 1)]


def test_each_class_has_its_own_faces(intro):
    classes = Classes(intro.app.store)
    for name, pupils in ("4A", ["Ada", "Ben"]), ("4B", ["Cy"]):
        classes.add_list(classes.find_or_add(name), pupils)
    game = opened(intro, f"{LESSON}&class=4b")
    assert labels(game) == ["Cy", "plus", "Paste my line"]
    game.cycle(game.scene.widgets[0], "4A")
    assert labels(game) == ["Ada", "Ben", "plus", "Paste my line"]


@pytest.mark.parametrize("answer", ["4A", "4B"])
def test_a_child_of_another_class_than_the_links_says_which_they_are_in(intro, answer):
    classes = Classes(intro.app.store)
    for name, pupils in ("4A", ["Ada"]), ("4B", ["Cy"]):
        classes.add_list(classes.find_or_add(name), pupils)
    game = opened(intro, f"{LESSON}&class=4B")
    game.cycle(game.scene.widgets[0], "4A")
    game.press("Ada", answer)
    assert handed_in(game).class_name == answer
    assert len(classes.rows(classes.called("4B"))) == 1 + (answer == "4B")


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("محمد…", ["…", "محمد"]),
        ("محمد…علي", ["علي", "…", "محمد"]),
        ("Go, محمد 2!", ["Go, ", "2 ", "محمد", "!"]),
        ("Zoë… 2", ["Zoë… 2"]),
    ],
)
def test_a_name_from_right_to_left_ends_at_its_left(window, text, from_the_left):
    assert [run.text for run in runs(text)] == from_the_left
