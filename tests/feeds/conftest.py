import os

import pytest
from feeds.site import Site
from support import cypher

import newsloom


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def site():
    with Site() as server:
        yield server


@pytest.fixture
def reopen(workspace):
    """Open the workspace again, as a new command would, with settings that allow the local server."""
    opened = []

    def open_with(feeds="", rest="", top=""):
        (workspace.path / "newsloom.toml").write_text(
            f"{top}\n[feeds]\nallow_private = true\n{feeds}\n{rest}\n"
        )
        opened.append(newsloom.open(workspace.path))
        return opened[-1]

    yield open_with
    for each in opened:
        each.close()


@pytest.fixture
def subscribe(workspace, tmp_path):
    """Subscribe without a request, so that the server sees only polls."""

    def subscribe_to(*urls):
        outlines = "".join(f'<outline xmlUrl="{url}"/>' for url in urls)
        (tmp_path / "list.opml").write_text(f"<opml><body>{outlines}</body></opml>")
        workspace.feeds.import_opml(tmp_path / "list.opml")

    return subscribe_to


@pytest.fixture
def poll(site, subscribe, reopen):
    """Serve a document at /feed, if one is given, and poll."""
    subscribe(site.url())

    def poll_with(document=None, **settings):
        if document is not None:
            site["/feed"] = document
        return reopen(**settings).feeds.poll().articles

    return poll_with


@pytest.fixture
def articles(workspace):
    def stored():
        query = "MATCH (a:Article)-[:FROM]->(s) RETURN a {.*, source: s.name} AS a ORDER BY a.title"
        return [row["a"] for row in cypher(workspace, query)]

    return stored
