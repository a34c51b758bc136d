"""Polling real servers that are slow, broken, private or particular."""

import base64
import gzip
import logging
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from feeds.site import FULL, STORIES, Site, item, page, rss
from support import cypher

from newsloom.core.errors import DatabaseError

CONSENT = (
    "<html><head><title>Before you continue</title></head><body><article><p>We and our partners use cookies "
    "to process personal data. By choosing Accept you consent to this, as our privacy policy sets out.</p>"
    "</article></body></html>"
)
MAINTENANCE = (
    "<html><body><p>Our pages are being repainted and will return shortly, thanks.</p></body></html>"
)


@pytest.mark.parametrize("answer", [(403, {}, page("ferry")), CONSENT, MAINTENANCE])
def test_a_refusal_or_a_notice_keeps_the_summary(site, poll, articles, answer):
    for story in STORIES:
        site[f"/news/{story}"] = answer
    poll(rss(item("ferry"), item("orchard")))
    poll(rss(item("bridge")))
    assert {(article["title"], article["text"]) for article in articles()} == set(STORIES.values())


def test_a_page_that_fails_for_now_is_tried_again(site, poll, articles):
    site["/feed"] = lambda request: (
        304 if request.headers["If-None-Match"] else 200,
        {"ETag": "1"},
        rss(item("ferry")),
    )
    site["/news/ferry"] = (500, {}, "")
    assert poll().stored == 1
    site.serve_pages()
    assert poll().replaced == 1
    assert FULL in articles()[0]["text"]
    assert poll().read == 0


def test_a_page_that_keeps_failing_is_given_up(site, poll):
    site["/news/ferry"] = (500, {}, "")
    for _ in range(5):
        poll(rss(item("ferry")))
    assert len(site.hits("/news/ferry")) == 3


def test_requests_are_conditional_and_a_200_is_always_parsed(site, poll):
    validators = {"ETag": '"v1"', "Last-Modified": "Mon, 04 Mar 2024 10:00:00 GMT"}
    poll((200, validators, rss(item("ferry"))))
    assert poll((304, {}, "")).read == 0
    assert poll((200, validators, rss(item("orchard"), item("ferry")))).stored == 1
    sent = [(headers["If-None-Match"], headers["If-Modified-Since"]) for headers in site.hits("/feed")]
    assert sent == [(None, None), *[tuple(validators.values())] * 2]


def test_validators_are_saved_only_after_the_entries(site, poll, reopen, monkeypatch):
    def fail(inputs):
        list(inputs)
        raise DatabaseError("The disk is full.")

    site["/feed"] = (200, {"ETag": '"v1"'}, rss(item("ferry")))
    failing = reopen()
    monkeypatch.setattr(failing, "store", fail)
    with pytest.raises(DatabaseError):
        failing.feeds.poll()
    assert poll().stored == 1
    assert site.hits("/feed")[-1]["If-None-Match"] is None


@pytest.mark.parametrize(("status", "as_date"), [(429, False), (503, True)])
def test_retry_after_is_honoured_across_a_restart(site, poll, workspace, status, as_date):
    until = datetime.now(UTC) + timedelta(hours=1)
    poll((status, {"Retry-After": format_datetime(until, usegmt=True) if as_date else "3600"}, ""))
    assert poll(rss(item("ferry"))).read == 0
    assert len(site.hits("/feed")) == 1
    (feed,) = workspace.feeds.list()
    assert feed.status == "failing"
    assert abs(feed.next_poll - until) < timedelta(minutes=5)
    cypher(workspace, "MATCH (p:Pause) SET p.until = datetime() - duration('PT1S')")
    assert poll().stored == 1


def test_retry_after_on_a_page_pauses_the_pages_of_its_site(site, poll, articles, workspace):
    site["/news/ferry"] = (429, {"Retry-After": "3600"}, "")
    poll(rss(item("ferry")))
    site.serve_pages()
    assert poll(rss(item("orchard"), item("ferry"))).stored == 1
    assert (len(site.hits("/news/ferry")), len(site.hits("/news/orchard"))) == (1, 0)
    cypher(workspace, "MATCH (p:Pause) DELETE p")
    assert poll().replaced == 2
    assert all(FULL in article["text"] for article in articles())


def test_robots_txt_is_obeyed_also_after_a_redirect(site, poll, articles):
    site.serve_pages()
    site["/robots.txt"] = "User-agent: newsloom\nDisallow: /news/f*\n"
    site["/news/bridge"] = (302, {"Location": "/news/ferry"}, "")
    poll(rss(*map(item, STORIES)))
    assert [FULL in article["text"] for article in articles()] == [False, False, True]
    assert (len(site.hits("/robots.txt")), len(site.hits("/news/ferry"))) == (1, 0)


def test_a_long_crawl_delay_spreads_pages_over_polls(site, poll, articles):
    site.serve_pages()
    site["/robots.txt"] = "User-agent: *\nCrawl-delay: 600\n"
    assert poll(rss(*map(item, STORIES))).stored == 3
    assert sum(FULL in article["text"] for article in articles()) == 1
    assert poll().replaced == 1


def test_a_host_gets_few_requests_at_a_time(site, subscribe, reopen):
    active, peaks = [], []

    def slowly(_request):
        active.append(1)
        peaks.append(len(active))
        time.sleep(0.2)
        active.pop()
        return rss()

    site["/feed"] = slowly
    subscribe(*(site.url(f"/feed?n={n}") for n in range(8)))
    assert reopen("per_host = 2").feeds.poll().failed == 0
    assert max(peaks) == 2


@pytest.mark.parametrize(
    ("encoding", "declared", "content_type"),
    [
        ("gbk", "gb2312", None),
        ("gbk", None, "text/xml; charset=gb2312"),
        ("utf-8", None, "text/xml; charset=utf-8; charset=utf-8"),
        ("gbk", None, "text/html; charset=gbk, text/html; charset=gbk"),
        ("utf-8", None, None),
    ],
)
def test_encodings(site, poll, articles, encoding, declared, content_type):
    title, padding = "朱镕基视察港口", f"<!-- {'x' * 20_000} -->"
    text = f"{title}，并与渡轮工人讨论夜班安排。" * 12
    headers = {"Content-Type": content_type} if content_type else {}
    meta = f'<meta charset="{declared}">' if declared else ""
    html = f"<html><head>{meta}{padding}</head><body><article><p>{text}</p></article></body></html>"
    site["/zh"] = (200, headers, html.encode(encoding))
    poll((200, headers, rss(padding, item(title=title, link="/zh"), encoding=declared).encode(encoding)))
    assert [(article["title"], article["text"]) for article in articles()] == [(title, text)]


def test_broken_feeds_are_named_and_the_rest_are_stored(site, poll, subscribe, workspace):
    def drip(request):
        request.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
        while not site.closing.wait(0.1):
            request.wfile.write(b" ")

    huge = gzip.compress(b" " * 16 * 2**20)
    broken = {
        "/bomb": ((200, {"Content-Encoding": "gzip"}, huge), "15 MiB"),
        "/cut": ((200, {"Content-Length": "9999"}, "<rss>"), "cut off"),
        "/drip": (drip, "within 3 seconds"),
        "/ftp": ((302, {"Location": site.url().replace("http", "ftp")}, ""), "http(s)"),
        "/gone": ((410, {}, ""), "HTTP 410"),
        "/hang": (site.hang, "within 3 seconds"),
        "/html": (page("ferry"), "not an RSS"),
        "/loop": ((302, {"Location": "/loop"}, ""), "redirects more than"),
        "/packed": (huge, "15 MiB"),
    }
    for path, (answer, _) in broken.items():
        site[path] = answer
    subscribe(*map(site.url, broken))
    summary = poll(rss(item("ferry")), feeds="timeout_seconds = 3")
    assert (summary.stored, len(summary.rejections)) == (1, len(broken))
    errors = {feed.address: feed.last_error for feed in workspace.feeds.list() if feed.status == "failing"}
    for path, (_, cause) in broken.items():
        assert cause in errors[site.url(path)]


def test_other_feeds_are_stored_while_one_hangs(site, poll, subscribe, articles):
    def answer_once_the_other_is_stored(_request):
        while not articles() and not site.closing.wait(0.1):
            pass
        return rss(item("orchard"))

    site["/slow"] = answer_once_the_other_is_stored
    subscribe(site.url("/slow"))
    assert poll(rss(item("ferry")), feeds="timeout_seconds = 120").stored == 2


def test_hanging_pages_are_not_waited_for_one_by_one(site, poll):
    site["/page"] = site.hang
    entries = (item(title=f"Notice {n}", link=f"/page?n={n}") for n in range(30))
    assert poll(rss(*entries), feeds="timeout_seconds = 1").stored == 30
    assert len(site.hits("/page")) <= 4


def test_a_feed_that_breaks_off_keeps_its_whole_entries(poll, articles):
    summary = poll(rss(item("ferry"), item("orchard"))[:-150])
    assert [article["title"] for article in articles()] == [STORIES["ferry"][0]]
    assert "breaks off" in summary.rejections[0].cause


def test_credentials_are_sent_only_to_their_server_and_never_shown(site, reopen, articles, caplog):
    def private(request):
        allowed = request.headers["Authorization"] == f"Basic {base64.b64encode(b'ann:s3cret').decode()}"
        entries = item("ferry", link="/news/ferry?token=t0ken"), item("orchard", link=None)
        return rss(*entries) if allowed else (401, {}, "")

    caplog.set_level(logging.DEBUG, "newsloom")
    site["/feed"] = (302, {"Location": "/moved?token=t0ken"}, "")
    site["/moved"] = private
    workspace = reopen()
    url = site.url("/feed?token=t0ken", host="ann:s3cret@127.0.0.1")
    workspace.feeds.add(url)
    assert workspace.feeds.poll().articles.stored == 2
    with Site() as elsewhere:
        site["/feed"] = (302, {"Location": elsewhere.url()}, "")
        failure = workspace.feeds.poll()
        assert [headers["Authorization"] for headers in elsewhere.hits("/feed")] == [None]
    nodes = cypher(workspace, "MATCH (n) WHERE NOT n:Feed RETURN properties(n) AS n")
    visible = str([nodes, failure, workspace.feeds.list(), workspace.feeds.export_opml(), caplog.text])
    assert "s3cret" not in visible
    assert "t0ken" not in visible
    assert url in workspace.feeds.export_opml(credentials=True)
    workspace.feeds.remove(url)
    assert workspace.feeds.list() == []


def test_a_key_under_any_name_reaches_no_article(site, subscribe, reopen, articles):
    key = "Zq81xLw0pT"
    site["/feed"] = (302, {"Location": "/moved"}, "")
    site["/moved"] = rss(
        item("ferry", link=f"/news/ferry?option=com_content&u={key}"),
        item("orchard", link=site.url(f"/go?k={key}", host="localhost")),
        item("bridge", link=f"/out?to=%2Fbridge%3Fk%3D{key}", description=f"More at /bridge?k={key}"),
    )
    site["/go"] = (302, {"Location": site.url(f"/news/orchard?k={key}")}, "")
    site["/news/orchard"] = page("orchard")
    site["/news/ferry"] = lambda request: page("ferry") if key in request.path else (403, {}, "")
    subscribe(site.url(f"/feed?k={key}&amp;option=com_content"))
    assert reopen().feeds.poll().articles.stored == 3
    assert key not in str(articles())
    fetched = {article["url"].partition("=hidden-")[0] for article in articles() if FULL in article["text"]}
    assert fetched == {site.url("/news/ferry?option=com_content&u"), site.url("/news/orchard?k")}
