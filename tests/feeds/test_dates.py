"""The dates of feed entries."""

from datetime import UTC, datetime

import pytest
from feeds.site import item, page, rss


def test_dates_as_feeds_write_them(poll, articles):
    expected = {
        "2016/6/29 15:07:41": "2016-06-29 19:07:41",
        "2024年3月4日 10:00": "2024-03-04 15:00:00",
        "Mon, 04 Mar 2024 10:00:00 GMT+7": "2024-03-04 03:00:00",
        "Mon, 04 Mar 2024 10:00:00 +07": "2024-03-04 03:00:00",
        "2024-01-01T00:30:00+02:00": "2023-12-31 22:30:00",
    }
    feed = rss(*(item(title=written, link=f"/{n}", pubDate=written) for n, written in enumerate(expected)))
    poll(feed, top='timezone = "America/New_York"')
    assert {a["title"]: f"{a['published']:%F %T}" for a in articles()} == expected


@pytest.mark.parametrize("name", ["127.0.0.1", "The Averly Post"])
def test_cst_and_no_zone_are_in_the_zone_of_the_source(poll, articles, name):
    feed = rss(
        item("ferry", pubDate="Mon, 04 Mar 2024 10:00:00 CST"), item("orchard", pubDate="2024-03-04 10:00")
    )
    poll(feed, rest=f'[source_timezones]\n"{name}" = "Asia/Shanghai"')
    assert [a["published"] for a in articles()] == [datetime(2024, 3, 4, 2, tzinfo=UTC)] * 2


def test_a_bare_date_is_that_day(poll, articles):
    poll(rss(item("ferry", pubDate="2024-03-04")), top='timezone = "America/Los_Angeles"')
    assert [(str(a["day"]), a["precision"]) for a in articles()] == [("2024-03-04", "day")]


def test_one_order_holds_for_all_numeric_dates(poll, articles):
    poll(rss(item("ferry", pubDate="03/04/2024"), item("orchard", pubDate="25/04/2024")))
    assert [str(a["day"]) for a in articles()] == ["2024-04-03", "2024-04-25"]


def test_an_undated_entry_gets_the_date_of_its_page_or_else_of_the_poll(site, poll, articles):
    site["/news/ferry"] = page("ferry", head='<meta property="article:published_time" content="2024-03-02">')
    start = datetime.now(UTC)
    poll(rss(item("ferry", pubDate=None), item("orchard", pubDate="some time ago")))
    ferry, orchard = articles()
    assert (str(ferry["day"]), ferry["date_origin"]) == ("2024-03-02", "page")
    assert orchard["date_origin"] == "first_seen"
    assert start <= orchard["published"] <= datetime.now(UTC)

    assert poll(rss(item("orchard", pubDate=None, title="Late frost ruins apricots"))).replaced == 1
    assert articles()[1]["published"] == orchard["published"]
