"""The report of the demo, as a reader uses it."""

import re
import shutil
from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from lxml import html
from support import sample_records, values, write_jsonl

from newsloom.core.errors import SettingsError
from newsloom.core.progress import SILENT
from newsloom.core.results import Period
from newsloom.reports.site import write_report

PHONE = {"width": 360, "height": 740}
LISTS = ["events", "stories", "bursts", "forecasts", "entities", "articles"]
FINDINGS = ["event", "story", "burst", "entity"]


@pytest.fixture(scope="module")
def demo(open_empty):
    with open_empty() as workspace:
        front = workspace.demo()
        yield SimpleNamespace(workspace=workspace, front=front, pages=front.parent / "pages")


def page_of(demo, kind):
    """The front page, a list, or the first page of a kind that the front page links to."""
    if kind == "front":
        return demo.front
    if kind in LISTS:
        return demo.pages / f"{kind}.html"
    return demo.pages / re.search(rf'"pages/({kind}-[\w-]+\.html)', demo.front.read_text("utf-8"))[1]


def axe_findings(page, **options):
    # With preloading, axe itself would fetch the stylesheet, which the page's policy forbids.
    return (
        Axe()
        .run(page, options={"preload": False, "resultTypes": ["violations"], **options})
        .generate_snapshot()
    )


def first_number(text):
    return int(re.search(r"\d[\d,]*", text)[0].replace(",", ""))


@pytest.mark.parametrize("kind", ["front", *LISTS, *FINDINGS])
def test_a_page_is_accessible_in_light_and_dark_and_fits_a_phone(demo, visit, kind):
    page = visit(page_of(demo, kind))
    assert "This news is fictional" in page.inner_text("main")
    assert axe_findings(page) == ""
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    assert axe_findings(page, runOnly=["color-contrast", "scrollable-region-focusable"]) == ""
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_real_articles_are_kept_out_of_the_demo(demo, tmp_path):
    assert len(demo.workspace.events()) >= 15
    with pytest.raises(SettingsError, match="holds the demo's articles"):
        demo.workspace.ingest(write_jsonl(tmp_path / "real.jsonl", [{"title": "Rain in Oslo"}]))


def test_no_link_is_broken(demo, broken_links):
    assert broken_links(demo.front) == set()


def test_the_first_screen_says_what_happened_what_is_breaking_and_what_may_come(demo, visit):
    page = visit(demo.front, viewport={"width": 1280, "height": 720})
    for shown in (".lead", ".subject", ".odds"):
        box = page.locator(shown).first.bounding_box()
        assert box["y"] + box["height"] < 720
    assert page.inner_text(".lead") == demo.workspace.events()[0].title


def test_the_front_page_is_a_good_read_alone_and_without_scripts(demo, visit, tmp_path):
    page = visit(shutil.copy(demo.front, tmp_path / "forwarded.html"), java_script_enabled=False)
    event = demo.workspace.events()[0]
    card = page.locator(".card").first
    assert all(text in card.inner_text() for text in [*event.summary, event.phrases[0], event.entities[0]])
    urls = {record["id"]: record["url"] for record in sample_records()}
    assert card.locator(f'details a[href="{urls[event.articles[0]]}"]').count() == 1
    assert page.locator(".wide .bars path").first.is_visible()
    assert demo.front.stat().st_size < 1_000_000


def test_the_totals_account_for_every_article(demo, visit):
    totals = visit(demo.front).inner_text(".totals")
    events, articles = demo.workspace.events(), len(sample_records())
    assert sum(map(int, re.findall(r"(\d+)\s+(?:original articles|reprints)", totals))) == articles
    assert f"{1 - sum(event.article_count for event in events) / articles:.0%}\nin no event" in totals


@pytest.mark.parametrize(
    ("kind", "selector"),
    [
        ("front", ".totals a[href*=reprint]"),
        ("front", ".person .figure"),
        ("front", "#sources .figure"),
        ("front", ".stories a[href*=within]"),
        ("front", ".sides h4 a"),
        ("event", "#sources .figure"),
        ("burst", "#sources .figure"),
        ("entity", ".side .figure"),
    ],
)
def test_a_number_leads_to_as_many_articles(demo, visit, kind, selector):
    page = visit(page_of(demo, kind))
    link = page.locator(selector).first
    promised = first_number(link.inner_text())
    link.click()
    assert first_number(page.locator("#status:not(:empty)").inner_text()) == promised


def test_a_bar_leads_to_its_articles_and_a_partial_one_says_so(demo, visit):
    page = visit(demo.front)
    bar = page.locator(".wide .bars a").first
    assert "part of a week" in bar.text_content()
    promised = first_number(bar.text_content().rpartition(":")[2])
    bar.click()
    assert first_number(page.locator("#status:not(:empty)").inner_text()) == promised


def test_events_are_searched_and_filtered_in_the_page(demo, visit):
    events = demo.workspace.events()
    page = visit(demo.pages / "events.html")
    assert page.inner_text("#status") == f"{len(events)} events"
    page.select_option("[name=size]", "10")
    assert page.locator("#results > li").count() == sum(event.article_count >= 10 for event in events)
    page.fill("#filters [name=q]", events[0].title.upper())
    page.reload()
    assert page.locator("#results .headline").all_inner_texts() == [events[0].title]
    page.fill("#filters [name=q]", "zeppelin")
    assert page.inner_text("#status") == "No events match."
    page.click("#clear")
    page.fill("[name=since]", "2025-06-01")
    assert page.locator("#results > li").count() == len(demo.workspace.events(since="2025-06-01"))


def test_events_are_listed_without_scripts(demo, visit):
    page = visit(demo.pages / "events.html", java_script_enabled=False)
    assert page.locator("#results .headline").all_inner_texts() == [e.title for e in demo.workspace.events()]


def test_the_network_is_explored_by_keyboard(demo, visit):
    page = visit(demo.pages / "entities.html")
    name = page.locator(".names a").first
    name.focus()
    assert page.locator(".ties .lit").count() > 0
    page.keyboard.press("Enter")
    assert page.inner_text("#selection").startswith(name.locator("text").text_content())
    page.keyboard.press("Escape")
    assert page.inner_text("#selection") == ""
    page.uncheck("[name=type][value=place]")
    assert not page.locator(".dots .place").first.is_visible()


def test_an_event_in_three_languages_has_a_column_for_each(demo, visit):
    page = visit(demo.front)
    page.click(".compared a")
    page.wait_for_selector(".shared")
    title = page.inner_text("h1")
    stored = values(
        demo.workspace,
        "MATCH (:Event {title: $title})-[:HAS_KEYWORD]->(k) RETURN k.lang, k.text, k.one_sided, k.pair",
        title=title,
    )
    assert page.locator(".sides > div").count() == len({lang for lang, *_ in stored}) == 3
    rows = [set(row.locator("b").all_inner_texts()) for row in page.locator(".shared tbody tr").all()]
    for lang, text, one_sided, pair in stored:
        part = ".alone" if one_sided else ".shared"
        assert text in page.locator(f"{part}:lang({lang}) bdi, {part} :lang({lang})").all_inner_texts()
        assert pair is None or {other for _, other, _, its in stored if its == pair} in rows
    for lang in ("en", "zh", "vi"):
        headlines = set(page.locator(f".sides .articles a:lang({lang})").all_inner_texts())
        assert set() < headlines <= {r["title"] for r in sample_records() if r["lang"] == lang}


def test_every_event_has_keywords(demo):
    for path in demo.pages.glob("event-*.html"):
        assert html.parse(path).xpath("//*[@id='keywords']//*[self::li or self::b]")


def test_a_page_prints_in_light_colours_without_its_controls(demo, visit):
    page = visit(demo.pages / "articles.html", color_scheme="dark")
    page.emulate_media(media="print")
    assert not any(page.locator(control).is_visible() for control in ("#filters", "#more", "nav"))
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"


def test_the_demo_has_a_briefing_with_news_on_each_topic(demo):
    text = demo.workspace.briefings.sample().markdown.read_text("utf-8")
    assert all(words in text for words in ("fictional", "**New**", "**Continuing**"))
    assert "othing new" not in text


def test_a_story_has_its_river_above_its_timeline(demo, visit):
    page = visit(page_of(demo, "story"))
    assert page.locator(".wide .band").count() == page.locator(".themes li").count() > 1
    assert page.locator(".wide .turns line").count() > 0
    assert page.locator(".wide").bounding_box()["y"] < page.locator(".timeline").bounding_box()["y"]
    texts = " ".join(f"{record['title']} {record['text']}" for record in sample_records())
    quotes = page.locator(".timeline .quote > span").all_inner_texts()
    assert quotes
    assert all(quote in texts for quote in quotes)


def test_a_burst_has_its_peak_its_key_graph_and_its_articles(demo, visit):
    page = visit(page_of(demo, "burst"))
    assert page.locator(".summit path").is_visible()
    assert page.locator(".dots .peak").count() > 0
    assert page.locator("#articles li").count() == first_number(page.inner_text(".title .facts a"))


def test_forecasts_stand_beside_their_base_rates_and_their_record(demo, visit):
    page = visit(demo.pages / "forecasts.html")
    stored = values(demo.workspace, "MATCH (f:Forecast) WHERE f.outcome IS NULL RETURN f.wording")
    assert set(page.locator(".forecasts .headline").all_inner_texts()) == stored != set()
    assert page.locator(".odds small").count() == len(stored)
    (bins,) = values(demo.workspace, "MATCH (card:Scorecard) RETURN sum(size(card.bin_counts))")
    assert page.locator("#record .summit path").count() == bins > 0


def test_a_period_leaves_out_other_articles(demo, tmp_path, broken_links):
    front = demo.workspace.report(tmp_path, since="2025-03-01", until="2025-03-31")
    index = (tmp_path / "pages" / "articles.html").read_text("utf-8")
    listed = {record["id"] for record in sample_records() if f'"{record["url"]}"' in index}
    assert listed == {record["id"] for record in sample_records() if record["published"][:7] == "2025-03"}
    assert broken_links(front) == set()


def test_an_event_that_a_query_only_touches_is_told_by_the_matching_articles(demo, tmp_path):
    front = demo.workspace.report(tmp_path, query="seabirds")
    matching = {hit.id for hit in demo.workspace.search("seabirds")}
    touched = [
        e for e in demo.workspace.events() if 0 < len(matching & set(e.articles)) < len(e.articles) / 2
    ]
    inside = " ".join(f"{r['title']} {r['text']}" for r in sample_records() if r["id"] in matching)
    outside = [words for event in touched for words in (event.title, *event.summary) if words not in inside]
    events = html.fromstring((tmp_path / "pages" / "events.html").read_bytes()).text_content()
    assert outside and not any(words in events for words in outside)
    assert "narrowed to Seabirds" in events
    assert html.parse(front).xpath("//h1/text()")[0].strip() == "Seabirds"


@pytest.mark.parametrize(("query", "shown"), [("Fennmark", "Fennmark"), ("zeppelin", "No articles match")])
def test_a_topic_leaves_out_other_news(demo, tmp_path, broken_links, query, shown):
    keys = demo.workspace.matching(query=query)
    graph, settings = demo.workspace.graph, demo.workspace.settings
    front = write_report(graph, tmp_path, Period(), settings, SILENT, within=keys, heading="The bank")
    text = html.fromstring(front.read_bytes()).text_content()
    assert "The bank" in text
    assert shown in text
    assert not any("aground" in path.read_text("utf-8") for path in tmp_path.rglob("*.html"))
    assert broken_links(front) == set()
