"""The files and terminal sessions that the manual shows. Its `>>>` examples run as doctests."""

import doctest
import random
import re
import runpy
import shlex
from pathlib import Path
from unittest.mock import Mock

import pytest

from nimgame.arcade import campaign
from nimgame.arcade.campaign import Campaign
from nimgame.arcade.stages import CAMPAIGN
from nimgame.cli import main
from nimgame.engine.rules import FAMILIES, WORDS, read_rule
from nimgame.players.strategies import perfect
from tests import brute_force, students
from tests.arcade.test_ladder import climb

DOCS = Path(__file__).parents[1] / "docs"
MANUAL = "".join(path.read_text(encoding="utf-8") for path in sorted(DOCS.glob("*.md")))
FILES = dict(
    re.findall(r"```\w+\n(?:#|//) (?:\S+/)?(\S+\.(?:py|java))\n(.*?)```", MANUAL, re.DOTALL)
)
SESSIONS = [
    session
    for block in re.findall(r"```console\n(.*?)```", MANUAL, re.DOTALL)
    for session in re.findall(r"^\$ nimgame (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
]
LESSONS = re.findall(r"```text\nnimgame (.*)\n```", MANUAL)


@pytest.fixture(autouse=True)
def files_of_the_manual(tmp_path, monkeypatch):
    for name, source in FILES.items():
        (tmp_path / name).write_text(source, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    most = runpy.run_path("most.py")
    monkeypatch.setitem(FAMILIES, "most", most["Most"])
    monkeypatch.setitem(WORDS, most["Most"], most["WORDS"])
    yield
    read_rule.cache_clear()


@pytest.mark.parametrize(("line", "shown"), SESSIONS, ids=[line for line, _ in SESSIONS])
@pytest.mark.full_tier(every=5)
def test_a_session_goes_as_shown(monkeypatch, capsys, line, shown):
    if ".java" in line and not students.has_a_jdk():
        pytest.skip("there is no JDK")
    unread = shown

    def type_what_is_shown(prompt):
        nonlocal unread
        print(prompt, end="")
        answer, unread = unread.split(prompt, 1)[1].split("\n", 1)
        return answer

    monkeypatch.setattr("builtins.input", type_what_is_shown)
    main(shlex.split(line))
    printed = "".join(capsys.readouterr())
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("last_wins", [False, True])
@pytest.mark.full_tier
def test_the_new_family_of_the_manual_is_solved_correctly(last_wins):
    for position in brute_force.small_positions("most", last_wins):
        assert position.is_winning() == brute_force.can_win(position)
        if move := position.winning_move():
            assert not brute_force.can_win(position.play(move))


@pytest.mark.parametrize("line", LESSONS)
def test_each_lesson_starts(monkeypatch, tmp_path, line):
    monkeypatch.setattr("nimgame.cli.play.run_window", run := Mock())
    students.write(tmp_path / "class", "one")
    assert main(line.split()) == 0 and run.called == line.startswith("play")


def test_the_new_stage_of_the_manual_can_be_won():
    stage = eval(
        re.search(r"^Stage\(.*?^\)\)", MANUAL, re.DOTALL | re.MULTILINE)[0], vars(campaign).copy()
    )
    world = CAMPAIGN.worlds[0]._replace(stages=(stage,))
    longer = Campaign([world], CAMPAIGN.final)
    assert climb(stage, perfect, random.Random(1), campaign=longer) == 3


def test_the_readme_has_one_command_to_play_and_one_to_test_for_any_shell():
    readme = (DOCS.parent / "README.md").read_text(encoding="utf-8")
    play, test = re.findall("```sh\n(.*?)\n```", readme, re.DOTALL)
    assert re.fullmatch(r"python3 [\w .-]+", play) and re.fullmatch(r"python3 [\w .-]+", test)


def test_each_story_names_a_test_that_exists():
    stories = re.findall(r"\| `(\S+\.py)` \| `(test_\w+)` \|", MANUAL)
    assert stories
    for file, name in stories:
        assert f"def {name}(" in (DOCS.parent / "tests" / file).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_state_machine_is_in_the_readme_and_the_design_and_every_scene_hangs_from_it():
    readme, design = (
        it.read_text(encoding="utf-8") for it in (DOCS.parent / "README.md", DOCS / "design.md")
    )
    diagram = re.search(r"stateDiagram.*?```", readme, re.DOTALL)[0]
    heart = {*re.findall(r"--> (\w+)", diagram)}
    assert diagram in design and heart == {"Intro", "Setup", "Play", "GameOver"}
    around = design.partition(diagram)[2].partition("###")[0]
    source = "".join(
        it.read_text(encoding="utf-8") for it in (DOCS.parent / "nimgame/gui/scenes").glob("*.py")
    )
    named = {*re.findall(r"`([A-Z]\w+)`", around)}
    assert named <= {*re.findall(r"^class (\w+)", source, re.MULTILINE)}
    assert {*re.findall(r"@opens.*\nclass (\w+)", source)} <= named | heart | {"SetupScene"}


def test_the_diagrams_are_true_to_the_code():
    source = "".join(
        path.read_text(encoding="utf-8") for path in (DOCS.parent / "nimgame").rglob("*.py")
    )
    classes = dict(re.findall(r"^class (\w+)\b(.*):", source, re.MULTILINE))
    relations = re.findall(r'^    (\w+) (<\|--|[o*]--|\.\.>)(?: ".*")? (\w+)', MANUAL, re.MULTILINE)
    assert relations
    for first, relation, second in relations:
        assert first in classes and second in classes
        assert relation != "<|--" or re.search(rf"\b{first}\b", classes[second]), (first, second)
