import csv
import io
import json
import unicodedata
from datetime import date, datetime

import pytest
from explore.commands import run
from hypothesis import given
from hypothesis import strategies as st
from support import cypher, write_jsonl

from newsloom import InputError
from newsloom.analytics.search.snippets import LENGTH, finder, snippet
from newsloom.cypher.lucene import texts

SETTINGS = """
timezone = "Asia/Tokyo"
[aliases]
"Angela Merkel" = ["Mutti"]
[topics]
spills = "spill"
wire = { sources = ["civic wire"], entities = ["Germany"] }
"""
FILLER = "The tide came in and went out again. " * 20
ENGLISH = {
    "a": {
        "title": "Oil spill hits Reed's beach",
        "text": f"{FILLER}\nAngela Merkel saw the oil spill in Germany. {FILLER}",
        "published": "2025-03-01T23:30:00Z",
        "source": "Civic Wire",
        "desk": "Coast",
        "url": "https://wire.example/spill",
    },
    "b": {"title": "Spill of oil prices", "published": "2025-03-04", "source": "Upland Post"},
    "c": {"title": "C++ fair: title:* open", "text": "O’Rourke came."},
    "d": {
        "title": "=1+1 \u001b[2J",
        "text": "Germany and France agreed.",
        "published": "2025-03-09",
        "source": "Civic Wire",
    },
    "e": {"title": "Ships reach the United Kingdom", "published": "2025-02-01"},
}
OTHERS = {
    "f": ("zh", "北港大桥通车", "台湾的经济发展很快。"),
    "g": ("zh", "臺灣經濟發展", "英國的遊客參觀了這座大橋。"),
    "h": ("zh", "桥大风急", "今天天气很好。"),
    "i": ("vi", "Đàm phán hoà bình", "Thủ tướng Anh đã đến thăm nước Anh."),
    "j": ("vi", unicodedata.normalize("NFD", "Hòa bình cho mọi nhà"), "Tôi gặp anh ấy hôm qua."),
    "k": ("tr", "IRAK SINIRINDA IŞIK", "Recep Tayyip Erdoğan'ın sözcüsü Afrin'de konuştu."),
    "l": ("tr", "İstanbul için ışık", "Sinir krizi geçirdi."),
    "m": ("tr", "Sınır kapısı açıldı", "Kapı bugün açıldı."),
}


@pytest.fixture(scope="module")
def news(open_empty, tmp_path_factory):
    with open_empty(SETTINGS) as workspace:
        records = [{"id": name, "lang": "en", **record} for name, record in ENGLISH.items()]
        records += [
            {"id": name, "lang": lang, "title": title, "text": text}
            for name, (lang, title, text) in OTHERS.items()
        ]
        records += [
            {"id": "twice", "title": title, "lang": "en"} for title in ("Rain at dawn", "Snow at dusk")
        ]
        workspace.ingest(write_jsonl(tmp_path_factory.mktemp("search") / "a.jsonl", records))
        workspace.analyze(["copies", "entities"])
        (linked,) = cypher(
            workspace,
            "MATCH (a:Entity), (b:Entity) WHERE a.name IN $names AND b.name IN $names AND a.name < b.name "
            "CREATE (a)-[:TRANSLATES {score: 1.0}]->(b) RETURN count(*) AS pairs",
            names=["United Kingdom", "英国", "Anh"],
        )
        assert linked["pairs"] == 3
        yield workspace


def find(workspace, query=None, **filters):
    return "".join(sorted(hit.id for hit in workspace.search(query, **filters) if hit.id != "twice"))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("oil spill", "ab"),
        ('"oil spill"', "a"),
        ("reed", "a"),
        ("O'Rourke", "c"),
        ("oil NOT beach", "b"),
        ("NOT oil", "cdefghijklm"),
        ("(beach OR prices) AND spill OR fair", "abc"),
        ("title:*", "c"),
        ("oi*", ""),
        ("(fair", "c"),
        ("?!", ""),
    ],
)
def test_syntax(news, query, expected):
    assert find(news, query) == expected


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        (["大桥", "大橋"], "fg"),
        (["经济发展", "經濟發展"], "fg"),
        (["台湾", "臺灣", "台灣"], "fg"),
        (['"hòa bình"', '"hoà bình"', "HOÀ BÌNH", unicodedata.normalize("NFD", "hoà bình")], "ij"),
        (["hoa binh"], ""),
        (["ışık", "IŞIK", "Işık"], "kl"),
        (["istanbul", "İSTANBUL"], "l"),
        (["Irak", "ırak"], "k"),
        (["sınır"], "m"),
        (["sinir"], "l"),
        (["Afrin", "Afrin'de", '"Tayyip Erdoğan"'], "k"),
    ],
)
def test_each_spelling_of_a_word_finds_and_marks_the_others(news, spellings, expected):
    for query in spellings:
        assert find(news, query) == expected, query
        for hit in news.search(query):
            assert snippet(f"{hit.title} {hit.snippet}", finder(texts(query)))[1], (query, hit.id)


@pytest.mark.parametrize("name", ["United Kingdom", "united kingdom", '"United Kingdom"', "英国", "英國"])
def test_a_name_is_found_in_every_language_but_not_as_a_common_word(news, name):
    assert find(news, name) == find(news, entities=name.strip('"')) == "egi"


def test_translations_obey_the_operators_and_are_marked(news):
    assert find(news, "英国 NOT ships") == "gi"
    assert find(news, "大桥 NOT 英国") == "f"
    (hit,) = news.search("United Kingdom", languages="zh")
    assert [hit.snippet[start:end] for start, end in hit.marks] == ["英國"]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"entities": "germany"}, "ad"),
        ({"entities": ["Germany", "France"]}, "d"),
        ({"entities": "Mutti"}, "a"),
        ({"entities": "angela-merkel"}, "a"),
        ({"sources": ["CIVIC WIRE", "Upland Post"]}, "abd"),
        ({"languages": ["Vietnamese", "TR"]}, "ijklm"),
        ({"since": "2025-03-02", "until": "2025-03-04"}, "ab"),
        ({"query": "oil", "sources": "Upland Post"}, "b"),
        ({"query": "oil OR France", "entities": ["Germany", "France"], "sources": "Civic Wire"}, "d"),
        ({"entities": "France", "sources": "Upland Post"}, ""),
        ({"query": "beach OR fair", "topic": "spills"}, "a"),
        ({"topic": "wire", "since": "2025-03-05"}, "d"),
        ({"topic": "wire", "sources": "Upland Post"}, ""),
    ],
)
def test_filters(news, filters, expected):
    assert find(news, **filters) == expected


def test_a_misspelt_filter_finds_nothing_and_says_so(news, caplog):
    assert find(news, entities="Germ") == find(news, sources="civic") == ""
    assert "Did you mean 'Germany'" in caplog.text
    assert "Did you mean 'Civic Wire'" in caplog.text
    assert find(news, entities="Frence") == ""
    assert "Did you mean 'France'" in caplog.text


def test_order_and_limit(news):
    assert [hit.id for hit in news.search(languages="en", order="oldest", limit=4)] == list("eabd")
    newest = news.search(languages="en", order="newest", limit=2)
    assert ([hit.id for hit in newest], newest.total) == (list("db"), 7)


def test_a_hit_shows_where_it_matches(news):
    (hit,) = news.search("saw spill", entities="Angela Merkel")
    assert hit.snippet.startswith("Angela Merkel saw the oil spill in Germany.")
    assert [hit.snippet[start:end] for start, end in hit.marks] == ["Angela Merkel", "saw", "spill"]
    assert hit.published == datetime.fromisoformat("2025-03-02T08:30+09:00")
    assert news.search("prices")[0].published == date(2025, 3, 4)
    assert list(news.search("oil").to_pandas()["source"].sort_values()) == ["Civic Wire", "Upland Post"]


def test_an_empty_listing_has_its_columns(news):
    assert "snippet" in news.search("volcano").to_pandas() and "title" in news.events().to_pandas()


def test_an_entity_with_many_links_is_checked_from_the_articles_end(news):
    cypher(news, "MATCH (e:Entity {name: 'France'}) UNWIND range(1, 99) AS i CREATE (:Pad)-[:MENTIONS]->(e)")
    found = find(news, "oil OR agreed", entities=["France", "Germany"])
    cypher(news, "MATCH (pad:Pad) DETACH DELETE pad")
    assert found == "d"


def test_the_command_keeps_text_as_text(news):
    assert "\x1b[2J" not in run(news, "search", "France", color=True).stdout
    (row,) = csv.DictReader(io.StringIO(run(news, "search", "France", "--csv").stdout))
    assert row["title"].startswith("'=1+1")
    assert json.loads(run(news, "search", "France", "--json").stdout)[0]["title"].startswith("=1+1")


def test_any_article_can_be_read_in_full(news):
    shown = run(news, "show", "a").stdout
    assert all(
        part in shown for part in [*news.article("a").text.splitlines(), "desk: Coast", "Angela Merkel"]
    )
    with pytest.raises(InputError, match="2 articles are called"):
        news.article("twice")
    assert news.article(news.search("snow")[0].key).title == "Snow at dusk"
    assert news.article("https://wire.example/spill").id == "a"
    with pytest.raises(InputError, match="No article has"):
        news.article("z")


@given(
    st.lists(
        st.sampled_from([*'()"\\:*~^[]{}/+-!&| ', " AND ", " OR ", " NOT ", "oil", "é", "英国"]), max_size=10
    )
)
def test_no_query_is_a_syntax_error(news, pieces):
    assert len(news.matching("".join(pieces))) <= 15


def test_the_limits(news):
    assert find(news, " OR ".join(["prices", *(f"word{'s' * n}" for n in range(99))])) == "b"
    for query, cause in [("(" * 2000 + "oil" + ")" * 2000, "deep"), ("oil " * 101, "at most 100")]:
        with pytest.raises(InputError, match=cause):
            news.search(query)


@given(st.text("ab 臺.\n", max_size=600), st.text("ab臺", min_size=1, max_size=3))
def test_a_snippet_is_short_and_marks_only_the_word(text, word):
    words = finder([word])
    shown, marks = snippet(text, words)
    assert shown.strip("…") in text.replace("\n", " ")
    assert bool(marks) == bool(words.search(text.replace("臺", "台")))
    assert len(shown) <= max([LENGTH, *(end for _, end in marks)]) + 2
    assert all(shown[start:end].replace(" ", "").replace(".", "") == word for start, end in marks)
