import json
from datetime import UTC, datetime

import pytest

from newsloom.core import limits

URL = "https://www.post.example/a"
WHEN = "2024-03-04T10:00:00Z"
TITLE, TEXT = "Ferry returns", "It is back.\nCrowds came."

EXPORTS = {
    "media cloud": [{
        "title": TITLE, "story_text": TEXT, "publish_date": WHEN, "media_name": "post.example", "url": URL}],
    "newsapi": {"status": "ok", "articles": [{
        "source": {"id": None, "name": "post.example"}, "title": TITLE, "description": "It is back.",
        "content": "Crowds came. [+2219 chars]", "publishedAt": WHEN, "url": URL}]},
    "event registry": {"articles": {"page": 1, "results": [{
        "title": TITLE, "body": TEXT, "date": "2024-03-05", "time": "01:00:00", "dateTimePub": WHEN,
        "source": {"uri": "x", "title": "post.example"}, "url": URL, "lang": "eng"}]}},
    "guardian": {"response": {"results": [{
        "webTitle": TITLE, "fields": {"body": "<p>It is back.</p> <p>Crowds came.</p>"},
        "webPublicationDate": WHEN, "webUrl": URL}]}},
    "new york times": {"response": {"docs": [{
        "headline": {"main": TITLE, "kicker": None}, "abstract": "It is back.", "snippet": "It is back.",
        "lead_paragraph": "Crowds came.", "pub_date": "2024-03-04T10:00:00+0000", "source": "post.example",
        "web_url": URL}]}},
    "news-please": {"title": TITLE, "maintext": TEXT, "description": "Short.", "date_publish": WHEN,
                    "date_download": "2025-01-01", "source_domain": "www.post.example", "url": URL},
    "all the news": [{
        "title": TITLE, "article": TEXT, "date": WHEN, "publication": "post.example", "url": URL}],
}  # fmt: skip


@pytest.mark.parametrize("export", EXPORTS)
def test_an_export_needs_no_options(read, export):
    found = read("a.json", json.dumps(EXPORTS[export], indent=1)).article
    assert (found.title, found.text, found.source, found.url) == (TITLE, TEXT, "post.example", URL)
    assert found.published == datetime(2024, 3, 4, 10, tzinfo=UTC)


def test_gdelt_has_headlines_only(read):
    record = {"title": TITLE, "seendate": "20250510T120000Z", "domain": "post.example", "language": "English"}
    found = read("a.json", json.dumps({"articles": [record]})).article
    assert (found.text, found.lang, found.published) == ("", "en", datetime(2025, 5, 10, 12, tzinfo=UTC))


def test_a_withdrawn_item_is_no_article_and_none_is_no_date(read):
    result = read("a.json", '[{"title": "[Removed]"}, {"title": "A", "date_publish": "None", "n": NaN}]')
    assert (result.titles, result.dates, result.rejected) == (["A"], [None], [1])


def test_a_search_without_results_is_empty(read):
    result = read("a.json", '{"status": "ok", "totalResults": 0, "articles": []}')
    assert (result.rows, result.rejections) == ([], [])


def test_related_items_do_not_replace_their_article(read):
    assert read("a.jsonl", '{"title": "A", "related": [{"title": "B"}]}').titles == ["A"]


def test_every_line_is_accounted_for(read):
    deep = '{"title": "X", "a":' + '{"a":' * 60 + "1" + "}" * 61
    lines = ['{"title": "A"}', "{broken", "", "[1]", '{"headline": "B", "date": "soon"}', '{"url": "u"}',
             deep, "[" * 5000, '{"body": "Text \\ud83d only\u2028here"}']  # fmt: skip
    result = read("a.jsonl", "\n".join(lines))
    assert [(row.position, row.article.text) for row in result.rows] == [(1, ""), (9, "Text only\nhere")]
    assert result.rejected == [2, 4, 5, 6, 7, 8]


def test_a_long_array_is_read_up_to_where_it_is_cut(read):
    count = 3 * limits.MIB // 1000
    content = json.dumps([{"id": number, "text": "word " * 200} for number in range(count)], indent=0)
    result = read("a.json", content[:-50])
    assert [article.id for article in result.articles] == [str(number) for number in range(count - 1)]
    assert result.rejected == [None]
    assert f"line {4 * count}" in result.rejections[0].cause


def test_dotted_paths_and_defaults(read):
    content = '{"a": {"b": "Text"}}\n{"a": {"b": "More"}, "source": "Own", "lang": "de"}'
    result = read("a.jsonl", content, mapping={"text": "a.b"}, source="Post", lang="French")
    assert [(a.text, a.source, a.lang) for a in result.articles] == [
        ("Text", "Post", "fr"),
        ("More", "Own", "de"),
    ]
