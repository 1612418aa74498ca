"""The shape of the package."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from nimgame.engine.rules import FAMILIES

ROOT = Path(__file__).parents[1]
# Each part may import those before it.
LAYERS = ["engine", "players", "match", "coach", "arcade", "storage", "gui", "cli"]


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


def test_the_window_names_no_rule_family():
    words = {node.value for node in nodes("gui") if isinstance(node, ast.Constant)}
    names = {node.name for node in nodes("gui") if isinstance(node, ast.alias)}
    assert not {str(word).split(":")[0] for word in words} & set(FAMILIES)
    assert not names & {family.__name__ for family in FAMILIES.values()}


def test_the_library_and_the_command_line_load_without_pygame():
    program = "import sys, nimgame, nimgame.cli; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0
