"""The site that `--site` names, in Chromium."""

from pathlib import Path

import pytest

from tests.site.browser import PHONE, Tab, chromium, serving


@pytest.fixture(scope="session")
def site(request):
    if not (folder := request.config.getoption("--site", default=None)):
        pytest.skip("needs --site")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def browser(site):
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def device(browser, server):
    """Makes a browser profile. None of them may ask any other host for anything."""
    contexts, asked = [], []

    def make(settings=PHONE, script="", **more):
        contexts.append(context := browser.new_context(**settings, **more))
        context.on("request", lambda request: asked.append(request.url))
        context.add_init_script(script)
        context.open = lambda query="", at=server.address: Tab(context, at + query)
        return context

    yield make
    for context in contexts:
        context.close()
    assert asked and all(f":{server.server_port}/" in it for it in asked)
