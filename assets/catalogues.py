"""Bring the translations up to date with the code, and compile them.

`python -m assets.catalogues it` also starts a new language, here Italian.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import Catalog, mofile, pofile

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "assets" / "languages"


def template() -> Catalog:
    """Every message that the window can show, with the files that have it."""
    command = "extract -F pyproject.toml --no-default-keywords -k say -k say_counted:2,3"
    with TemporaryDirectory() as folder:
        pybabel = [sys.executable, "-m", "babel.messages.frontend", "-q", *command.split()]
        output = Path(folder, "nim.pot")
        subprocess.run([*pybabel, "-c", "Translators:", "-o", output, "."], cwd=ROOT, check=True)
        return read(output)


def read(path: Path) -> Catalog:
    """A catalogue as its translator has left it."""
    with path.open("rb") as file:
        return pofile.read_po(file)


def write(catalogue: Catalog, path: Path) -> None:
    """Save it for translators, and beside that for the game."""
    with path.open("wb") as source, path.with_suffix(".mo").open("wb") as compiled:
        pofile.write_po(source, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        mofile.write_mo(compiled, catalogue)


def make(*new: str) -> None:
    """Update every catalogue, and start one for each new locale."""
    catalogues = {it: read(it) for it in FOLDER.glob("*.po")}
    for locale in new:
        fresh = Catalog(locale, header_comment="# Nim.", project="Nim", fuzzy=False)
        catalogues.setdefault(FOLDER / f"{locale.split('_')[0]}.po", fresh)
    messages = template()
    for path, catalogue in catalogues.items():
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        write(catalogue, path)


if __name__ == "__main__":
    make(*sys.argv[1:])
