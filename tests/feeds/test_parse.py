"""Feed files, read without a database or a network."""

import json
from datetime import UTC, datetime

import pytest
from feeds.site import STORIES, item, rss
from hypothesis import given
from hypothesis import strategies as st

from newsloom.core.articles import Rejection, Row
from newsloom.core.settings import Settings
from newsloom.ingest.feeds.opml import Outline, read_opml, write_opml
from newsloom.ingest.feeds.parse import read_feed_file

WHEN = "2024-03-04T10:00:00Z"
DOCUMENTS = {
    "rss": f"""<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
        <link>https://post.example/</link><item><title>Fish &amp; chips</title><link>/a</link>
        <description>Dearer</description><content:encoded><![CDATA[<p>Dearer now.</p><p>Much.</p>]]>
        </content:encoded><pubDate>{WHEN}</pubDate><category>food</category></item></channel></rss>""",
    "atom": f"""<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Fish &amp; chips</title>
        <link rel="replies" href="https://post.example/c"/><link href="https://post.example/a"/>
        <updated>{WHEN}</updated><category term="food"/><content type="xhtml">
        <div xmlns="http://www.w3.org/1999/xhtml"><p>Dearer now.</p><p>Much.</p></div></content>
        </entry></feed>""",
    "json": json.dumps(
        {
            "version": "https://jsonfeed.org/version/1.1",
            "items": [
                {"id": 1, "url": "https://post.example/a", "title": "Fish & chips", "tags": ["food"]}
                | {"content_text": "Dearer now.\nMuch.", "date_published": WHEN}
            ],
        }
    ),
    "sitemap": f"""<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"
        xmlns:n="http://www.google.com/schemas/sitemap-news/0.9"><url><loc>https://post.example/a</loc><n:news>
        <n:title>Fish &amp; chips</n:title><n:publication_date>{WHEN}</n:publication_date>
        <n:keywords>food</n:keywords></n:news></url></urlset>""",
}


def read(document):
    return list(read_feed_file(document.encode() if isinstance(document, str) else document, "f", Settings()))


@pytest.mark.parametrize("kind", DOCUMENTS)
@pytest.mark.parametrize("start", ["", "\ufeff", "\n\n"])
def test_every_format_gives_the_same_article(kind, start):
    (row,) = read(start + DOCUMENTS[kind])
    article = row.article
    assert (article.title, article.url, article.tags) == ("Fish & chips", "https://post.example/a", ("food",))
    assert (article.source, article.published) == ("post.example", datetime(2024, 3, 4, 10, tzinfo=UTC))
    assert article.text == ("" if kind == "sitemap" else "Dearer now.\nMuch.")


def test_a_bare_ampersand_does_not_cost_the_feed():
    rows = read(rss("<item><title>Salt & vinegar</title></item>", item("ferry")))
    assert [row.article.title for row in rows] == ["Salt & vinegar", STORIES["ferry"][0]]


def test_content_is_never_taken_for_the_name_of_a_file(tmp_path):
    (tmp_path / "other.xml").write_text(rss(item("ferry")))
    (rejection,) = read(str(tmp_path / "other.xml"))
    assert "not an RSS" in rejection.cause


@pytest.mark.parametrize("kind", ["rss", "sitemap"])
def test_an_external_entity_is_not_read(tmp_path, kind):
    (tmp_path / "private.txt").write_text("confidential")
    doctype = f'<!DOCTYPE x [\n<!ENTITY e SYSTEM "{(tmp_path / "private.txt").as_uri()}">\n]>\n'
    assert "confidential" not in str(read(doctype + DOCUMENTS[kind].replace("chips", "&e;")))


def test_entities_cannot_inflate_a_feed():
    doctype = f'<!DOCTYPE rss [\n<!ENTITY e "{"x" * 10_000}">\n]>\n'
    (rejection,) = read(doctype + rss(f"<item><title>{'&e;' * 10_000}</title></item>", encoding=None))
    assert "limit" in rejection.cause


@given(st.sampled_from(list(DOCUMENTS.values())), st.data())
def test_damage_gives_rows_or_rejections_and_never_an_exception(document, data):
    content = document.encode()
    start = data.draw(st.integers(0, len(content)))
    end = data.draw(st.integers(start, len(content)))
    noise = data.draw(
        st.binary(max_size=8) | st.sampled_from([b"&#xD800;", b"&#99999999999;", b"<![", b"<item>"])
    )
    for row in read(content[:start] + noise + content[end:]):
        assert isinstance(row, Rejection) or (
            isinstance(row, Row) and (row.article.title or row.article.text)
        )


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1))
def test_opml_survives_a_round_trip(title):
    outlines = [Outline("https://post.example/rss?a=1&copy=2", title)]
    assert read_opml(write_opml(outlines).encode()) == outlines
