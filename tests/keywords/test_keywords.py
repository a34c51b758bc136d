"""The whole job, on an invented dispute that three presses word differently."""

import json

import pytest
from click.testing import CliRunner
from support import cypher, values, write_jsonl

from newsloom.cli.keywords import keywords as command
from newsloom.core.errors import InputError

REPORTS = {
    "zh": "海警扣押37名渔民\n中国海警在海南附近扣押了一艘渔船和37名渔民。"
    "海警说，渔民携带炸药，炸药破坏了珊瑚。习近平要求保护珊瑚。",
    "vi": "Cảnh sát biển bắt giữ 37 ngư dân\n"
    "Cảnh sát biển Trung Quốc bắt giữ một tàu cá và 37 ngư dân gần Hải Nam. "
    "Gia đình ngư dân phải trả tiền chuộc. Các gia đình gửi thư cho ông Tập Cận Bình về tiền chuộc.",
    "en": "Coast guard detains 37 fishermen\n"
    "China's coast guard detained a fishing boat and 37 fishermen near "
    "Hainan. Lawyers for the fishermen appealed to President Xi Jinping.",
}
TOWNS = ["Arlow", "Brindle", "Corby", "Dunmere", "Elsham", "Farrow"]
SETTINGS = '[keywords]\ndictionaries = ["words.tsv"]\n[groups]\nright = ["Bugle", "Herald"]\n'
STORED = "MATCH (n:Keyword|Hyperedge) RETURN count(n)"


def records():
    for lang, report in REPORTS.items():
        title, text = report.split("\n")
        yield {"id": lang, "title": title, "text": text, "published": "2025-03-03", "source": f"Daily {lang}"}
    for number, town in enumerate(TOWNS):
        for source, words in (
            ("Post", "asylum seekers"),
            ("Bugle" if number % 2 else "Herald", "illegal aliens"),
        ):
            text = (
                f"The council of {town} debated housing for {words}, {source} has learnt. It costs {number}."
            )
            yield {
                "id": f"{source} {town}",
                "text": text,
                "published": f"2024-0{number + 1}-01",
                "source": source,
            }
    for source, verb in (("Bugle", "closed"), ("Herald", "shut")):
        text = f"A burst pipe {verb} the maternity ward of Corby hospital, and midwives moved the babies."
        yield {"id": f"{source} ward", "text": text, "published": "2024-11-01", "source": source}


def run(workspace, *arguments):
    return CliRunner().invoke(command, arguments, obj=workspace, catch_exceptions=False)


def listed(workspace, *arguments):
    return json.loads(run(workspace, *arguments, "--json").stdout)


def dispute(workspace):
    return workspace.events(since="2025-01-01")[0].id


@pytest.fixture(scope="module")
def news(open_empty):
    with open_empty(SETTINGS) as workspace:
        (workspace.path / "words.tsv").write_text("", encoding="utf-8")
        others = [
            {"id": f"other {n}", "text": text, "published": f"2025-06-0{n + 1}"}
            for n, text in enumerate(
                [
                    "大熊猫产下两只幼崽。",
                    "铁路隧道今天贯通。",
                    "Học sinh thi vào lớp 10 muộn hơn.",
                    "Du khách đến xem hoa.",
                ]
            )
        ]
        workspace.ingest(write_jsonl(workspace.path / "news.jsonl", [*records(), *others]))
        yield workspace


def test_articles_and_searches_have_keywords_straight_after_ingest(news):
    found = listed(news, "--per-article", "--top", "3")
    assert len(found) == 21
    (english,) = [row for row in found if row["article"] == "en"]
    assert english.keys() == {"article", "keywords"}
    assert len(english["keywords"]) == 3
    assert "coast guard" in english["keywords"]
    assert [
        row["article"] for row in listed(news, "--per-article", "--lang", "zh", "--until", "2025-04-01")
    ] == ["zh"]
    assert "maternity ward" in [row["keyword"] for row in listed(news, "hospital")]
    assert listed(news, "zeppelin") == listed(news, "zeppelin", "--per-article") == []


def test_an_event_has_each_sides_wording_with_its_translations(news):
    news.analyze(["keywords", "translations"])
    found = {row["keyword"]: row for row in listed(news, "--event", dispute(news))}
    assert found["渔民"].keys() >= {"keyword", "lang", "score", "translations"}
    assert found["渔民"]["lang"] == "zh"
    assert set(found["渔民"]["translations"]) == {"ngư dân", "fishermen"}
    assert set(found["习近平"]["translations"]) == {"Tập Cận Bình", "Xi Jinping"}
    assert {"炸药", "tiền chuộc"} <= {keyword for keyword, row in found.items() if row["one_sided"]}
    assert len(listed(news, "--event", dispute(news), "--top", "2")) == 6
    assert "(not said)" in run(news, "--event", dispute(news)).stdout


def test_the_graph_shows_why_a_word_ranked(news):
    news.analyze(["keywords"])
    news.keywords.event(dispute(news))
    before = values(news, STORED)
    news.keywords.event(dispute(news))
    assert values(news, STORED) == before
    rows = cypher(
        news,
        "MATCH (event)-[:HAS_KEYWORD]->(:Keyword {text: '渔民'})-[made:MADE_OF]->(term)"
        "<-[link:CONNECTS]-(hyperedge)<-[:HAS_HYPEREDGE]-(event) "
        "OPTIONAL MATCH (hyperedge)-[:STANDS_FOR]->(sentence) "
        "RETURN hyperedge.kind AS kind, sentence.text AS text, link.flow AS flow, made.score AS score",
    )
    assert sorted(row["kind"] for row in rows) == ["sentence"] * 3 + ["translation"]
    assert all("渔民" in row["text"] for row in rows if row["kind"] == "sentence")
    assert 0.8 * rows[0]["score"] < sum(row["flow"] for row in rows) < rows[0]["score"]
    paired = "MATCH (one:Keyword {text: '渔民'})<--()-->(k:Keyword) WHERE k.pair = one.pair RETURN k.text"
    assert values(news, paired) == {"ngư dân", "fishermen"}


@pytest.mark.parametrize("name", ["Xi Jinping", "Tập Cận Bình", "习近平", "習近平"])
def test_a_name_is_found_in_all_three_languages(news, name):
    news.analyze(["translations"])
    assert len(news.matching(entities=name)) == len(news.matching(f'"{name}"')) == 3


def test_groups_are_compared_by_wording_and_by_coverage(news):
    right, post = listed(news, "--compare", "right", "post")
    assert (right["group"], right["articles"], post["articles"]) == ("right", 8, 6)
    assert [row["keyword"] for row in right["keywords"]] == ["illegal aliens"]
    assert [(k["keyword"], k["share"], k["other_share"]) for k in post["keywords"]] == [
        ("asylum seekers", 1, 0)
    ]
    assert [sorted(event["articles"]) for event in right["events"]] == [["Bugle ward", "Herald ward"]]
    assert post["events"] == []
    assert "maternity ward" in run(news, "--compare", "Bugle,Herald", "Post").stdout
    assert [side.articles for side in news.keywords.compare("zh", "vi", until="2025-04-01")] == [1, 1]


def test_wrong_requests_are_refused(news):
    with pytest.raises(InputError, match="Did you mean 'Herald'"):
        news.keywords.compare("Harald", "Post")
    with pytest.raises(InputError, match="in common"):
        news.keywords.compare("right", "Bugle")
    with pytest.raises(InputError, match="no event"):
        news.keywords.event("e0")
    assert run(news, "--event", "e0", "--since", "7d").exit_code == 2


def test_an_edit_of_the_dictionary_takes_effect(news):
    news.analyze(["keywords", "translations"])
    news.keywords.prepare(news.period(None, None), None)
    (news.path / "words.tsv").write_text("炸藥\ttiền chuộc\nXi Jinping\t-\n", encoding="utf-8")
    assert news.analyze(["translations"]).ran == ("translations",)
    assert len(news.matching(entities="Xi Jinping")) == 1
    news.keywords.prepare(news.period(None, None), None)
    assert values(news, "MATCH (k:Keyword {text: '炸药'}) RETURN k.translations[0]") == {"tiền chuộc"}


def test_what_is_stored_goes_with_its_articles(news):
    news.analyze(["keywords"])
    news.keywords.prepare(news.period("2025-01-01", None), None)
    news.remove(article="vi")
    assert values(news, "MATCH (n:Keyword|Hyperedge)<--(e:Event) WHERE e.start.year = 2025 RETURN n") == set()
    assert {keyword.lang for keyword in news.keywords.event(dispute(news))} == {"en", "zh"}
    news.remove(before="2025-04-01")
    assert values(news, STORED) == {0}
    assert values(news, "MATCH (t:Term) WHERE NOT (t)<-[:CONTAINS]-() RETURN t.key") == set()
