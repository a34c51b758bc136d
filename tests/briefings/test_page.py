"""What an edition says, and what it must not."""

from datetime import date
from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt
from support import cypher, sample_records, write_jsonl

from newsloom.reports.wording import markdown

SETTINGS = """
[topics]
wildlife = "seabird OR seabirds"
Orlavik = { entities = ["Orlavik Shipping"] }
tankers = "tanker"
libraries = "library"
[briefings.client]
title = "Coast <b>watch</b>"
topics = ["wildlife", "Orlavik", "tankers", "libraries"]
[briefings.birds]
topics = ["wildlife"]
"""
RECORDS = [record for record in sample_records() if record["published"] < "2025-01-22"]
HOSTILE = '1. "><img src=x onerror=alert(1)> [a](javascript:b) **c** <script>'


@pytest.fixture(scope="module")
def desk(open_empty):
    with open_empty(SETTINGS) as workspace:
        workspace.ingest(write_jsonl(workspace.path / "news.jsonl", RECORDS))
        yield workspace


def trees(edition):
    as_html = MarkdownIt().render(edition.markdown.read_text("utf-8"))
    return html.fromstring(edition.html.read_bytes()), html.fromstring(as_html)


def test_it_has_a_section_a_topic_and_links_every_article(desk):
    edition = desk.briefings.preview("client")
    urls = {record["url"] for record in RECORDS if record["id"] in edition.articles}
    for tree in trees(edition):
        assert tree.xpath("//h1/text()") == ["Coast <b>watch</b>"]
        assert tree.xpath("//h2/text()") == ["Wildlife", "Orlavik", "Tankers", "Libraries"]
        assert set(tree.xpath("//@href")) == urls
        assert "Library book comes back 61 years late" in tree.text_content()  # It is in no event.
        assert "What may come next" not in tree.text_content()


def test_it_survives_e_mail(desk, browser):
    path = desk.briefings.preview("client").html
    assert not html.parse(path).xpath("//script | //style | //link | //svg | //img | //@class | //@src")
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.goto(path.as_uri())
    assert Axe().run(page).generate_snapshot() == ""
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.close()


def test_an_event_gives_nothing_from_its_articles_outside_the_topic(desk):
    edition = desk.briefings.preview("birds")
    (event,) = [event for event in desk.events() if set(event.articles) & set(edition.articles)]
    outside = [record for record in RECORDS if record["id"] not in edition.articles]
    assert event.title in [record["title"] for record in outside]
    for tree in trees(edition):
        text = tree.text_content()
        assert "School gym becomes a hospital for oiled seabirds" in text
        for record in outside:
            assert record["title"] not in text
            assert not any(line[:60] in text for line in record["text"].splitlines())


def test_no_article_is_given_whole(desk):
    text = trees(desk.briefings.preview("client"))[0].text_content()
    shares = [
        sum(len(part) for part in set(record["text"].replace("\n", " ").split(". ")) if part in text)
        / len(record["text"])
        for record in RECORDS
    ]
    assert 0.2 < max(shares) <= 0.5


def test_forecasts_come_when_asked_for_and_only_on_the_topic(desk, monkeypatch):
    window = {"start": date(2025, 1, 22), "end": date(2025, 1, 24), "probability": 0.4, "base_rate": 0.1}
    outlook = [SimpleNamespace(wording=words, **window) for words in ("Union strikes", "Vet washes seabirds")]
    monkeypatch.setattr(desk.forecasts, "list", lambda topic: outlook)
    for tree in trees(desk.briefings.preview("birds", forecasts=True)):
        text = tree.text_content()
        assert "Vet washes seabirds" in text and "40% chance" in text and "Union strikes" not in text


def test_hostile_text_stays_text(desk):
    cypher(desk, "MATCH (n:Source) SET n.name = $bad + n.name", bad=HOSTILE)
    change = "MATCH (n:Article) WHERE n.title CONTAINS 'Library' SET n.title = $bad + n.title, n.lang = $bad"
    cypher(desk, change + ", n.url = 'javascript:alert(1)', n.text = ''", bad=HOSTILE + " ")
    for tree in trees(desk.briefings.preview("client")):
        assert f"{HOSTILE} Library book" in tree.text_content()
        assert not tree.xpath("//img | //script | //@onerror | //ol")
        assert all(link.startswith("https://") for link in tree.xpath("//@href"))


@given(st.text(st.sampled_from("a1 .)-+=*_#>[]`\\&;!~|<\n"), min_size=1).filter(str.strip))
def test_markdown_shows_any_text_as_it_is(text):
    for template in ("- {}", "> {}", "## {}"):
        shown = html.fromstring(MarkdownIt().render(template.format(markdown(text))))
        assert shown.text_content().strip() == " ".join(text.split())
