"""Settings for the whole suite: no screen, speakers or real data, and the same examples always."""

import os
import random
import shutil
import stat
from collections import Counter

import pytest
from hypothesis import settings

from nimgame.engine.wording import use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, as the game in a real window mostly waits; and at most 8."""
    return min(8, (os.cpu_count() or 1) + 1)


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the full tier: every size and order")
    parser.addoption("--download", help="a built download, unzipped, to test as well")
    parser.addoption("--site", help="a built site, to test in Chromium")


def pytest_configure(config):
    usage = "full_tier(*quick, every=0): all but the cases with one of these ids, and every nth"
    config.addinivalue_line("markers", usage)


def pytest_collection_modifyitems(config, items):
    seen = Counter()
    for item in () if config.getoption("--full", default=False) else items:
        if mark := item.get_closest_marker("full_tier"):
            test, _, case = item.nodeid.partition("[")
            is_sampled = (every := mark.kwargs.get("every")) and seen[test] % every == 0
            seen[test] += 1
            if not (is_sampled or any(it in case for it in mark.args)):
                item.add_marker(pytest.mark.skip("in the full tier only"))


@pytest.fixture
def full(request):
    """Whether this is the full tier, in which a test runs at its full size."""
    return request.config.getoption("--full", default=False)


@pytest.fixture
def download(request, tmp_path, monkeypatch):
    """The download, in a read-only folder with an awkward name, and no Python on the PATH."""
    if not (built := request.config.getoption("--download", default=None)):
        pytest.skip("needs --download")
    folder = shutil.copytree(built, tmp_path / "Игры для класса" / "Nim 1", symlinks=True)
    modes = {it: it.stat().st_mode for it in (folder, *folder.rglob("*")) if not it.is_symlink()}
    for path, mode in modes.items():
        path.chmod(mode & ~(stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH))
    (tools := tmp_path / "tools").mkdir()
    for tool in ("Xvfb", "xdotool", "java") if os.name == "posix" else ():
        if found := shutil.which(tool):
            (tools / tool).symlink_to(found)
    monkeypatch.setenv("PATH", str(tools))
    yield folder
    # An administrator can write there all the same.
    assert {it for it in folder.rglob("*") if not it.is_symlink()} == modes.keys() - {folder}
    for path, mode in modes.items():
        path.chmod(mode)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The data folder, which is a new one for each test and for the programs that it starts."""
    monkeypatch.setenv("NIMGAME_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def same_luck():
    """Whatever the game leaves to chance, such as a seed that nobody gave, repeats on every run."""
    random.seed(1)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the system's language is, and whatever the test before has chosen."""
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("nimgame.gui.hosts.desktop.Desktop.languages", lambda self: ())
    use_language(None)
