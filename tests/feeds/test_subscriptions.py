"""Adding, listing and removing feeds, and fetching an address once."""

import gzip
import json
from datetime import UTC, datetime

import pytest
from feeds.site import FULL, STORIES, item, page, rss
from support import cli

from newsloom.core.errors import InputError

HOME = """<html><head><link rel="alternate" type="application/rss+xml" href="/comments/feed">
<link rel="alternate" type="application/json" href="/api"><link rel="Alternate" type="application/rss+xml"
href="feed"></head><body>Welcome</body></html>"""


def sitemap(*paths, root="urlset", tag="url"):
    locations = "".join(f"<{tag}><loc>{path}</loc></{tag}>" for path in paths)
    return f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{locations}</{root}>'


def test_the_address_of_a_site_is_enough(site, reopen):
    site["/"], site["/feed"], site["/comments/feed"] = HOME, rss(item("ferry")), rss(title="Comments")
    feeds = reopen().feeds
    feed = feeds.add(site.url("/"))
    assert (feed.address, feed.title, feed.status) == (site.url(), "The Averly Post", "ok")
    feeds.add(site.url())
    assert len(feeds.list()) == feeds.poll().articles.stored == 1


def test_what_is_no_feed_is_not_added(site, workspace, reopen):
    site["/"] = page("ferry")
    with pytest.raises(InputError, match="allow_private"):
        workspace.feeds.add(site.url("/"))
    assert site.requests == []
    with pytest.raises(InputError, match="names none"):
        reopen().feeds.add(site.url("/"))
    assert workspace.feeds.list() == []


def test_a_malformed_list_is_imported(workspace, tmp_path):
    path = tmp_path / "list.opml"
    path.write_text(
        """<?xml version="1.0" encoding="UTF-8"?><opml><body><outline text="Folder">
        <outline text="Salt & vinegar 新闻" description="<b>bold</b>" xmlUrl="https://a.example/rss?x=1&y=2"/>
        <outline text="B" xmlUrl="feed://b.example/rss"/><outline text="B" xmlUrl="http://b.example/rss"/>
        <outline text="Local" xmlUrl="file:///feed.xml"/></outline></body></opml>""",
        encoding="utf-8",
    )
    summary = workspace.feeds.import_opml(path)
    assert (summary.added, summary.already_there, summary.skipped) == (2, 1, 1)
    assert [(feed.address, feed.title, feed.status) for feed in workspace.feeds.list()] == [
        ("http://b.example/rss", "B", "new"),
        ("https://a.example/rss?x=1&y=2", "Salt & vinegar 新闻", "new"),
    ]
    assert workspace.feeds.import_opml(path).added == 0
    for content in ("", "no list"):
        path.write_text(content)
        with pytest.raises(InputError, match="lists no feeds"):
            workspace.feeds.import_opml(path)


def test_health_follows_the_feed(poll, workspace):
    def health_after(answer):
        poll(answer)
        return workspace.feeds.list()[0]

    silent = health_after(rss(item("ferry")))
    assert (silent.status, silent.last_new_article) == ("silent", datetime(2024, 3, 4, 10, tzinfo=UTC))
    failing = health_after((500, {}, ""))
    assert (failing.status, failing.last_success) == ("failing", silent.last_success)
    assert "HTTP 500" in failing.last_error
    recovered = health_after(rss(item("orchard", pubDate=datetime.now(UTC).isoformat())))
    assert (recovered.status, recovered.last_error) == ("ok", None)


def test_a_page_a_feed_and_a_sitemap_index_are_ingested_without_subscribing(site, reopen, articles):
    site.serve_pages()
    site["/feed"] = rss(item("orchard"))
    site["/index.xml"] = sitemap("/tags.xml", "/news.xml.gz", root="sitemapindex", tag="sitemap")
    site["/news.xml.gz"] = gzip.compress(sitemap("/news/bridge", "/news/missing").encode())
    workspace = reopen()
    urls = [site.url(path) for path in ("/news/ferry", "/feed", "/index.xml", "/nothing")]
    summary = workspace.ingest(urls)
    assert (summary.stored, summary.rejected, len(summary.rejections)) == (3, 1, 2)
    assert {a["title"] for a in articles() if FULL in a["text"]} == {title for title, _ in STORIES.values()}
    assert workspace.ingest(urls).already_there == 3
    assert workspace.feeds.list() == site.hits("/tags.xml") == []


def test_a_sitemap_that_breaks_off_is_reported_and_its_fragment_is_not_followed(site, poll):
    site.serve_pages()
    site["/news.xml"] = sitemap("/news/ferry", "/news/orchard").partition("chard")[0]
    summary = poll(sitemap("/news.xml", root="sitemapindex", tag="sitemap"))
    assert (summary.stored, site.hits("/news/or")) == (1, [])
    assert "breaks off" in summary.rejections[0].cause


def test_a_sitemap_of_a_whole_site_is_refused(site, poll):
    (rejection,) = poll(sitemap(*(f"/{n}" for n in range(1001)))).rejections
    assert "limit is 1,000" in rejection.cause
    assert len(site.requests) == 1


def test_the_commands(site, reopen, tmp_path):
    reopen()
    site["/feed"] = rss(item("ferry"))
    opml = tmp_path / "my feeds.opml"
    added = cli("feeds", "add", site.url("/missing"), site.url())
    assert (added.returncode, added.stderr.count("HTTP 404")) == (1, 1)
    assert (
        cli("feeds", "export", opml).returncode == cli("feeds", "remove", "The Averly Post").returncode == 0
    )
    assert "1 added" in cli("feeds", "import", opml).stdout
    (listed,) = json.loads(cli("feeds", "list", "--json").stdout)
    assert (listed["address"], listed["title"]) == (site.url(), "The Averly Post")
    assert site.url() in cli("feeds", "list").stdout
