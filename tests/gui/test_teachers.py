"""For teachers: lessons, sharing, worksheets and the path of a game."""

import re
from pathlib import Path

import pygame
import pytest
import zxingcpp

from nimgame.arcade.machine import FIRST_GAME
from nimgame.cli.opening import opened_by
from nimgame.gui.hosts import desktop
from nimgame.gui.state.routes import ToSetup
from nimgame.school.lessons import LESSONS
from nimgame.storage.classes import Classes
from nimgame.storage.schema import NAMELESS
from tests.gui.climber import finish_step, go_on, labels
from tests.gui.driver import Driver, restarted
from tests.matches import make_setup
from tests.storage.test_store import finished

pytestmark = pytest.mark.usefixtures("drawn_on_demand")
SITE = "https://school.example/nim/"
every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def scanned(picture):
    grey = pygame.image.tobytes(pygame.transform.grayscale(picture), "RGB")[::3]
    (code,) = zxingcpp.read_barcodes(memoryview(grey).cast("B", picture.size[::-1]))
    return code.text


def link_of(game):
    game.drawn()
    return scanned(game.picture())


def opened(game, link):
    store = game.app.store
    return Driver(game.app.window, opened_by(link, store), store).settle()


def as_new(game, name):
    """Answer "Who is playing?" with a name."""
    game.press(*["plus"] * (not game.scene.dialog))
    game.type(name)
    game.press("OK")
    return game.settle()


@pytest.fixture
def teacher(intro):
    intro.app.store.remember("address", SITE)
    intro.press("For teachers")
    return intro


def test_the_menu_has_nine_choices_at_most(intro):
    assert len(labels(intro)) == 8
    intro.press("More games", "Start")
    assert len(labels(restarted(intro))) == 9


@every_lesson
@pytest.mark.full_tier(every=5)
def test_the_projector_has_the_aim_the_questions_their_answers_and_the_help(teacher, lesson):
    teacher.press(lesson.title)
    assert teacher.sees(lesson.aim, *(it.asked for it in lesson.questions))
    assert not teacher.sees(lesson.questions[0].answer)
    teacher.press("Answers")
    assert teacher.sees(*(it.answer for it in lesson.questions[:2]))
    teacher.press("Projector")
    if lesson.is_the_machine:
        teacher.settle().press("Train 1,000")
        assert teacher.settle().scene.trainee.machine.poor_cups() == [1, 5, 9]
        assert teacher.scene.trainee.start == FIRST_GAME
    else:
        teacher.press(*["Play"] * lesson.is_to_invent)
        assert "Coach" in labels(teacher.settle())
        teacher.play_out()
        assert teacher.sees("You win!")
        teacher.press(*["Change rule", "Back"] if lesson.is_to_invent else ["Lesson"])
        assert teacher.sees(lesson.aim)


@every_lesson
def test_pupils_play_it_from_its_link_with_their_tools_and_no_answers(teacher, lesson):
    teacher.press(lesson.title, "For pupils")
    pupil = as_new(opened(teacher, link_of(teacher)), "Ada")
    assert pupil.sees(lesson.aim) and labels(pupil) == ["Play", "Back", "Hand in", "Not me"]
    pupil.press("Play", *["2", "Play"] * lesson.is_to_invent)
    pupil = pupil.pick("A guest") if lesson.name == "nim7" else pupil
    assert not {"Coach", "Hint", "Check"} & set(labels(pupil.settle()))
    if lesson.is_the_machine:
        pupil.press("Train 10")
    elif lesson.pupils_play == 9:
        while finish_step(pupil).scene_name != "StageOver":
            assert pupil.table.start.last_wins == lesson.game.last_wins
            go_on(pupil)
    else:
        assert {"Tie up", "Pencil", "Notebook"} & set(labels(pupil))
        pupil.play_out()
    ((_, report, *_),) = Classes(pupil.settle().app.store).rows("")
    assert report.games.get(f"lesson.{lesson.name}", (0,))[0] == 1 or report.stars == 3


def test_a_pair_with_no_names_has_its_game_in_the_hand_in(teacher):
    pupil = opened(teacher, "?play&lesson=nim7&classroom")
    pupil.press("OK", "Play")
    pupil.pick("A guest").play_out()
    pupil.press("Lesson", "Hand in")
    pupil.type("Zoë")
    pupil.press("OK")
    (row,) = Classes(pupil.app.store).rows("")
    assert (row.name, row.report.games) == ("Zoë", {"lesson.nim7": (1, 1, 0)})


def test_the_manual_has_each_lesson_as_the_game_has_it():
    manual = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text(encoding="utf-8")
    manual = " ".join(manual.split())
    for it in LESSONS.values():
        assert f"## {it.title} **Aim:** {it.aim} From age {it.age}." in manual
        assert f"--lesson {it.name}" in manual
        assert all(f"| {asked} | {answer} |" in manual for asked, answer in it.questions)


@pytest.mark.parametrize(
    "changes",
    [
        {"rule": "set:1,3,4", "piles": "9..21", "board": "track", "players": "human adept"},
        {"rule": "moore:2", "piles": "1..3 4 5", "first": "p2", "players": "novice smart"},
        {"game": "wythoff", "board": "queen", "seed": -7, "same_deals": True},
        {"game": "half", "last_wins": True, "players": "human human", "first": "turns"},
    ],
    ids=str,
)
def test_a_link_carries_the_whole_setup_and_no_name(teacher, changes):
    game = [changes.pop("game")] if "game" in changes else []
    setup = make_setup(*game, **{"first": "p1", **changes}, names=("Sam", "Mei"))
    teacher.scene.go(ToSetup(setup, is_to_share=True))
    teacher.settle().press("Share", "Copy link")
    link = pygame.scrap.get_text()
    assert link == link_of(teacher) and not re.search("Sam|Mei", link)
    pupil = opened(teacher, link)
    name = "Ada" * bool(setup.people)
    pupil = as_new(pupil, name) if name else pupil
    assert pupil.match.setup == make_setup(*game, **{"first": "p1", **changes}, names=(name, ""))
    assert pupil.app.settings.classroom_is_locked


def test_a_stage_is_shared_and_the_address_is_asked_for_once(intro):
    intro.press("For teachers", "Any stage")
    intro.key("right", "right", "return")
    intro.settle().type("my school")
    intro.press("OK")
    assert intro.sees("Copy the address")
    intro.key("ctrl+a")
    intro.type(" <school.example/year 4/?play&stage=1>")
    intro.press("OK", "Hide answers")
    assert link_of(intro) == "https://school.example/year%204/?play&stage=3&class=&lang=en"
    game = restarted(intro)
    game.press("For teachers", "Any stage", "Share", "Open it here", "Open")
    assert (
        as_new(game.settle(), "Ada").scene.stage.number == 1
        and game.app.settings.classroom_is_locked
    )


def test_the_code_fills_the_height_of_the_projector(teacher):
    teacher.resize((1280, 720)).press("Nim-7 in pairs", "For pupils")
    teacher.drawn()
    assert teacher.scene._square.h > 680
    assert scanned(pygame.transform.smoothscale_by(teacher.picture(), 0.15)).startswith(SITE)


def test_a_worksheet_comes_from_a_lesson_or_any_game(teacher):
    teacher.press("The race to 23", "Worksheet")
    assert b"Race to 23" in teacher.app.host.files["nim-worksheet.html"]
    teacher.press("OK", "Back", "Any game", "Fibonacci", "Worksheet")
    assert b"Race to" not in teacher.app.host.files["nim-worksheet.html"]


def test_a_file_is_never_written_over(monkeypatch, tmp_path):
    monkeypatch.setattr(desktop, "user_downloads_path", lambda: tmp_path / "new")
    assert [desktop.Desktop(None).hand_over("a.csv", it)[-7:] for it in (b"1", b"2")][
        1
    ] == "a-2.csv"
    assert (tmp_path / "new" / "a.csv").read_bytes() == b"1"


@pytest.mark.parametrize(
    ("name", "board"), [("123", "race"), ("123", "track"), ("wythoff", "queen")]
)
def test_the_path_stays_on_the_screen_after_the_game(play, name, board):
    game = play(name, board=board)
    game.play_out()
    path = [it[:2] for it in game.table.board.view.cues.path]
    assert path == [(it.before.piles, it.after.piles) for it in game.match.turns]
    assert "Play again" in labels(game) and not game.wait(5)


@pytest.mark.parametrize("players", ["human human", "smart smart"])
def test_whoever_taps_their_face_takes_the_first_seat_even_if_nameless(intro, players):
    intro.app.store.keep(finished(""))
    intro.app.store.players.add("Ann")
    intro.app.store.remember_setup(make_setup(players=players, names=("Ann", "")))
    game = opened(intro, SITE)
    assert not game.sees("Back")
    game.press("Player", "More games", "Start")
    assert game.scene.context.player == NAMELESS
    assert game.match.setup.ids == (NAMELESS if "human" in players else "", "")
