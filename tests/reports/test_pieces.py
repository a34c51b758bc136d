"""Links, wording, calendar buckets, and a timeline as a document."""

import re
from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from newsloom.core.stories import Breakpoint, Quote, Theme, Timeline, TimelineEntry
from newsloom.reports.buckets import MAX_BUCKETS, calendar_of
from newsloom.reports.links import page_name, public_url
from newsloom.reports.timeline import render_timeline
from newsloom.reports.wording import columns, percent, shorten, span

MAY = [date(2025, 5, day) for day in range(1, 32)]
HOSTILE = "<script>alert(1)</script> [a](javascript:alert(2)) ![b](//x.example/b) *c* &amp; `d`"


@pytest.mark.parametrize(
    "url",
    [
        "javascript:alert(1)",
        " JAVA\nSCRIPT://a.example/%0a1",
        "data:text/html,x",
        "file:///a",
        "//a",
        "http://[",
    ],
)
def test_only_web_addresses_are_linked(url):
    assert public_url(url) is None


def test_a_link_keeps_all_but_its_credentials():
    assert (
        public_url("https://me:pw@a.example:81/b?id=7&api_key=k&author=x#c&access_token=t")
        == "https://a.example:81/b?id=7&author=x#c"
    )
    innocent = "https://a.example/?secretaria=saude&tokenId=5#/secretary-resigns?id=3"
    assert public_url(innocent.replace("#", "&hmacSignature=x#")) == innocent


@given(st.text(), st.text())
def test_page_names_are_safe_and_distinct(one, other):
    assert re.fullmatch(r"entity(-[a-z0-9-]*)?\.html", page_name("entity", one))
    assert (page_name("entity", one) == page_name("entity", other)) == (one == other)


@given(st.text(alphabet="ab é新闻.\n"), st.integers(4, 40))
def test_shortened_text_fits_and_is_a_start_of_the_whole(text, width):
    short = shorten(text, width)
    assert columns(short) <= width
    assert " ".join(text.split()).startswith(short.removesuffix("…"))


def test_spans_and_shares_read_well():
    assert span(MAY[0], MAY[4]) == "1–5 May 2025"
    assert span(date(2024, 12, 30), MAY[0]) == "30 Dec 2024 – 1 May 2025"
    assert [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


@given(st.lists(st.dates(date(1900, 1, 1), date(2030, 1, 1)), min_size=2, unique=True, max_size=40))
def test_buckets_cover_the_days_without_gaps(days):
    calendar = calendar_of(sorted(days))
    assert calendar.first <= min(days) and max(days) <= calendar.last
    assert all(b.first - a.last == timedelta(days=1) for a, b in pairwise(calendar.buckets))
    assert len(calendar.buckets) <= MAX_BUCKETS + 5
    assert not any(bucket.partial for bucket in calendar.buckets[1:-1])


def test_today_is_a_partial_day():
    assert [bucket.partial for bucket in calendar_of(MAY[:3], today=MAY[2]).buckets] == [False, False, True]


def test_a_stray_date_does_not_squeeze_the_chart():
    calendar = calendar_of([date(1970, 1, 1), *sorted(MAY * 3)])
    assert (calendar.unit, calendar.first) == ("day", MAY[0])


@pytest.fixture
def timeline():
    quotes = [
        Quote(HOSTILE, "1", "javascript:alert(3)", HOSTILE, MAY[1]),
        Quote("The ship sank.", "2", "https://a.example/a (b)>", "Echo", MAY[1]),
    ]
    return Timeline(
        [TimelineEntry(MAY[1], quotes)],
        title=HOSTILE,
        days=MAY[:3],
        volumes=[1, 4, 2],
        themes=[Theme(HOSTILE, [HOSTILE], [0.5, 0.1, 0]), Theme("oil", ["oil"], [0, 0.4, 0.5])],
        breakpoints=[Breakpoint(MAY[1], 0.6)],
    )


def test_a_timeline_in_markdown_shows_its_sentences_as_they_are(timeline):
    tree = html.fromstring(MarkdownIt().render(render_timeline(timeline, "markdown")))
    assert tree.xpath("//h1/text() | //h2/text()") == [HOSTILE, "2025-05-02"]
    assert [item.text_content() for item in tree.iter("li")] == [
        f"{HOSTILE} ({HOSTILE}, 2 May 2025)",
        "The ship sank. (Echo, 2 May 2025)",
    ]
    assert tree.xpath("//@href | //@src") == ["https://a.example/a%20(b)%3E"]


def test_a_timeline_in_html_is_one_page(timeline, visit, tmp_path):
    (tmp_path / "t.html").write_text(render_timeline(timeline, "html"), encoding="utf-8")
    page = visit(tmp_path / "t.html")
    assert page.locator(".quote > span").all_inner_texts() == [HOSTILE, "The ship sank."]
    assert page.locator(".wide .band").count() == 2
    assert page.locator("script, cite a[href^=javascript]").count() == 0
    page.click(".wide .notes a")
    assert "Turning point" in page.inner_text(":target")


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_an_empty_timeline_says_so(format):
    assert "No dated articles match." in render_timeline(Timeline(), format)


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_only_a_timeline_of_the_demo_says_that_it_is_fiction(timeline, format):
    assert ["is fictional" in render_timeline(timeline, format, demo) for demo in (True, False)] == [
        True,
        False,
    ]


def test_a_thin_backlog_is_left_off_a_chart_but_a_real_past_is_not():
    def first_drawn(copies):
        return calendar_of(
            [date(2024, month, 1) for month in range(1, 13) for _ in range(copies)] + may
        ).first

    may = sorted(MAY * 5)
    assert (first_drawn(1), first_drawn(3)) == (MAY[0], date(2024, 1, 1))
