"""Open the pages of a report in Chromium, and fail on anything that no page may do."""

from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from lxml import html


@pytest.fixture
def visit(browser):
    """A function that opens a page from disk. Errors, dialogs and network requests fail the test."""
    faults, contexts = [], []

    def open_page(path, query="", **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        page.goto(path.as_uri() + query)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def broken_links():
    """A function that lists a report's links to pages, or places on them, that do not exist."""

    def find(front):
        pages = {path: html.fromstring(path.read_bytes()) for path in front.parent.rglob("*.html")}
        ids = {path: set(tree.xpath("//@id")) for path, tree in pages.items()}
        broken = set()
        for path, tree in pages.items():
            for link in map(urlsplit, tree.xpath("//@href | //@src | //@action")):
                if link.scheme in ("http", "https", "data"):
                    continue
                target = (path.parent / url2pathname(link.path)).resolve() if link.path else path
                if not target.is_file() or (link.fragment and link.fragment not in ids[target]):
                    broken.add((path.name, link.geturl()))
        return broken

    return find
