"""Fixtures: a real managed Neo4j that the tests share, workspaces on it, and a real browser."""

import os
import shutil

import pytest
from hypothesis import settings
from support import cypher

import newsloom

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")


def pytest_configure():
    # Tests empty their database, so they must never reach one that the environment names, nor its webhook.
    for name in [name for name in os.environ if name.startswith(("NEO4J_", "NEWSLOOM_W"))]:
        del os.environ[name]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The environment that leads to the shared server."""
    folder = tmp_path_factory.mktemp("shared server")
    (folder / "newsloom.toml").write_text(
        "[database]\nheap_mb = 768\npage_cache_mb = 128\nidle_minutes = 3\n"
    )
    with newsloom.open(folder) as owner:
        assert owner.graph  # its open connection keeps the server from idling out
        status = owner.database.status()
        yield {
            "NEO4J_URI": status.bolt,
            "NEO4J_USERNAME": status.user,
            "NEO4J_PASSWORD": status.password_file.read_text().strip(),
        }
    owner.database.stop()


@pytest.fixture(scope="session")
def open_empty(server, tmp_path_factory):
    """A function that empties the shared database and opens a new workspace on it.

    It takes the text of the settings. A module that keeps one open must not also use `workspace`.
    """

    def open_workspace(toml=""):
        folder = tmp_path_factory.mktemp("work space")
        (folder / "newsloom.toml").write_text(toml, encoding="utf-8")
        with pytest.MonkeyPatch.context() as patch:
            for name, value in server.items():
                patch.setenv(name, value)
            opened = newsloom.open(folder)
        cypher(opened, "MATCH (n) WHERE NOT n:Newsloom AND NOT n:Lock DETACH DELETE n")
        cypher(opened, "MATCH (n:Newsloom) SET n = n {.key, .format, revision: 0}")
        return opened

    return open_workspace


@pytest.fixture
def workspace(open_empty, server, monkeypatch):
    """An empty workspace. Commands that the test starts use it too."""
    with open_empty() as opened:
        for name, value in {**server, "NEWSLOOM_WORKSPACE": str(opened.path)}.items():
            monkeypatch.setenv(name, value)
        yield opened


@pytest.fixture(scope="module")
def browser():
    """Chromium or Chrome from PATH, else the one that `playwright install chromium` fetched.

    Playwright keeps an event loop running, in which the tests of other modules could not start their own.
    """
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)
