"""The shape of the package."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from nimgame.engine.rules import FAMILIES

ROOT = Path(__file__).parents[1]
# Each part may import those before it.
LAYERS = ["engine", "players", "match", "coach", "arcade", "school", "storage", "gui", "cli"]


def nodes(layer):
    for path in (ROOT / "nimgame" / layer).rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_bytes()))


def test_every_part_has_its_place_in_the_order():
    parts = {path.stem for path in (ROOT / "nimgame").iterdir() if not path.name.startswith("_")}
    assert parts == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_one_way(layer):
    imported = set()
    for node in nodes(layer):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module)
    ours = {name.split(".")[1] for name in imported if name.startswith("nimgame")}
    assert ours <= set(LAYERS[: LAYERS.index(layer) + 1])
    assert any(name.startswith("pygame") for name in imported) == (layer == "gui")


def test_no_imports_go_round_in_a_circle():
    """Those inside functions, or only for types, count too."""
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (ROOT / "nimgame").rglob("*.py")
    }
    graph = {
        module: {
            inner if (inner := f"{node.module}.{alias.name}") in paths else node.module
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }
        for module, path in paths.items()
    }
    assert "nimgame.engine.rules.half" in graph["nimgame.engine.rules"]
    TopologicalSorter(graph).prepare()


@pytest.mark.parametrize("layer", ["engine", "players", "match", "coach", "arcade", "cli"])
def test_sentences_are_whole_and_never_edited(layer):
    for node in nodes(layer):
        if isinstance(node, ast.JoinedStr):
            text = "|".join(it.value for it in node.values if isinstance(it, ast.Constant))
            assert not re.search(r"(?<![\w-])[A-Za-z]{2,} | [a-z]{2,}\b(?!=)", text), ast.unparse(
                node
            )
        if isinstance(node, ast.Attribute):
            assert node.attr not in ("replace", "removesuffix", "removeprefix"), ast.unparse(node)


def test_only_a_match_writes_to_itself():
    for layer in LAYERS:
        for node in nodes(layer):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                assert not re.search(r"\b_?(match|deal)$", ast.unparse(node.value)), ast.unparse(
                    node
                )


def test_the_window_names_no_rule_family():
    words = {node.value for node in nodes("gui") if isinstance(node, ast.Constant)}
    names = {node.name for node in nodes("gui") if isinstance(node, ast.alias)}
    assert not {str(word).split(":")[0] for word in words} & set(FAMILIES)
    assert not names & {family.__name__ for family in FAMILIES.values()}


def test_the_library_and_the_command_line_load_without_pygame():
    program = "import sys, nimgame, nimgame.cli; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


def test_no_class_is_more_than_four_deep():
    parents = {
        node.name: [re.match(r"\w+", ast.unparse(base))[0] for base in node.bases]
        for layer in LAYERS
        for node in nodes(layer)
        if isinstance(node, ast.ClassDef)
    }

    def depth(name):
        return 1 + max(map(depth, parents[name]), default=0) if name in parents else 0

    assert max(map(depth, parents)) == 4 and depth("Play") == 3


def test_only_a_host_knows_the_platform():
    own = r"sys\.platform|os\.name|\.scrap\b|threading|\bClock\b|match_font|set_fullscreen"
    files = (ROOT / "nimgame" / "gui").rglob("*.py")
    knowing = {
        it.parent.name
        for it in files
        if re.search(own, it.read_text(encoding="utf-8"))
        if it.stem != "host"
    }
    assert knowing == {"desktop"}


def test_the_menu_is_drawn_before_the_school_the_coach_or_another_scene_is_imported():
    program = (
        "import sys, nimgame.cli, nimgame.gui.app as app;"
        "app.App.finish_starting = lambda _: sys.exit(' '.join(sys.modules));"
        "nimgame.cli.main([])"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert "nimgame.gui.scenes.intro" in run.stderr
    assert not re.findall(r"nimgame\.(?:school|coach|gui\.board|gui\.table)\S*", run.stderr)
