"""The catalogue, Browser, topics and the schema page, on the analysed and corrected sample."""

import base64
import json
import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from importlib.resources import files
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
from explore.commands import run
from explore.facts import names_in, originals, read_articles
from support import cypher, sample_records, values, write_jsonl

from newsloom import InputError
from newsloom.cypher.migrations import LABELS
from newsloom.cypher.named import catalogue
from newsloom.cypher.server.browser import saved_queries

DOCS = Path(__file__).parents[2] / "docs"
KALDREN, OSTREVER, RADIO = "Victor Kaldren", "Daniel Ostrever", "Halvenia Public Radio"
ALL = {"since": "2025-01-01", "limit": 100_000}


@pytest.fixture(scope="module")
def news(open_empty, tmp_path_factory):
    """Thorwick is merged into Ostrever, so that some articles and sentences use two names of one entity."""
    records = [record for record in sample_records() if record["lang"] == "en"]
    for record in records:
        if record["source"] == RADIO:
            record["published"] = record["published"][:10]
    with open_empty('[topics]\nflood = "flood"\nnothing = "volcano"') as workspace:
        workspace.ingest(write_jsonl(tmp_path_factory.mktemp("catalogue") / "a.jsonl", records))
        workspace.corrections.merge_entities(OSTREVER, "Agnes Thorwick")
        workspace.corrections.exclude("sample-001")
        workspace.analyze()
        yield workspace


@pytest.fixture(scope="module")
def articles(news):
    return read_articles(news)


@pytest.fixture(scope="module")
def event(news):
    return next(event for event in news.events() if event.article_count > event.original_count)


def by(rows, key, value):
    return {row[key]: row[value] for row in rows}


def sentence_network(articles):
    pairs = (combinations(sorted(names), 2) for a in originals(articles) for _, names in a.sentences)
    return Counter(pair for some in pairs for pair in some)


def first_places(articles):
    """Each outlet's place: one more than the outlets whose article was certainly earlier."""
    span = {"day": timedelta(seconds=86399), "time": timedelta()}
    earliest = {a.source: a.published for a in articles}
    latest = {s: min(a.published + span[a.precision] for a in articles if a.source == s) for s in earliest}
    return {source: 1 + sum(time < earliest[source] for time in latest.values()) for source in earliest}


def reports_by_event(articles):
    events = defaultdict(list)
    for article in articles:
        if article.event:
            events[article.event].append(article)
    return events


def test_find_entity(news):
    assert by(news.query("find_entity", text="KALDR"), "name", "same_as") == {
        KALDREN: None,
        "Kaldren": KALDREN,
    }


def test_names(news):
    kinds = by(news.query("names", name="agnes thorwick"), "name", "kind")
    assert (kinds[OSTREVER], kinds["Agnes Thorwick"]) == ("main", "variant")


def test_appears_with(news, articles):
    naming = originals(articles, KALDREN)
    rows = news.query("appears_with", name="Kaldren", **ALL)
    assert by(rows, "name", "articles") == names_in(naming, but=KALDREN)
    latest = news.query("appears_with", name=KALDREN, latest=3, **ALL)
    assert (by(latest, "name", "articles"), latest[0]["of"]) == (names_in(naming[:3], but=KALDREN), 3)


def test_appears_with_change(news, articles):
    day, naming = date(2025, 4, 1), originals(articles, OSTREVER)
    before, after = [a for a in naming if a.day < day], [a for a in naming if a.day >= day]
    rows = news.query("appears_with_change", name=OSTREVER, day=day, **ALL)
    assert +Counter(by(rows, "name", "before")) == names_in(before, but=OSTREVER)
    assert +Counter(by(rows, "name", "after")) == names_in(after, but=OSTREVER)
    assert rows[0]["change"] == pytest.approx(rows[0]["after"] / len(after) - rows[0]["before"] / len(before))
    assert news.query("appears_with_change", name=OSTREVER)[0]["day"] == naming[len(naming) // 2 - 1].day


def test_together(news, articles):
    both = {OSTREVER, KALDREN}
    expected = [(a.id, text) for a in originals(articles) for text, names in a.sentences if both <= names]
    rows = news.query("together", name=KALDREN, other=OSTREVER)
    assert [(row["article"], row["sentence"]) for row in rows] == expected != []


def test_path(news, articles):
    named = {(a.id, text): names for a in articles for text, names in a.sentences}
    for other, shortest in [(OSTREVER, 1), ("Ruth Askell", 2)]:
        rows = news.query("path", name=KALDREN, other=other)
        assert (rows[0]["from"], rows[-1]["to"], len(rows)) == (KALDREN, other, shortest)
        assert all(one["to"] == following["from"] for one, following in pairwise(rows))
        assert all({row["from"], row["to"]} <= named[row["article"], row["sentence"]] for row in rows)
    assert news.query("path", name=KALDREN, other="Kaldren") == []


def test_sentences_about(news, articles):
    expected = [
        next(s for s, names in a.sentences if OSTREVER in names) for a in originals(articles, OSTREVER)
    ]
    assert [row["sentence"] for row in news.query("sentences_about", name=OSTREVER)] == expected[:20]


def test_degree_series(news):
    expected = [block for block in news.degree_series(OSTREVER, block="week") if block.articles]
    rows = news.query("degree_series", name=OSTREVER)
    assert by(rows, "start", "articles") == {block.start: block.articles for block in expected}
    assert [row["degree"] for row in rows] == pytest.approx([block.degree for block in expected], abs=0.002)


def test_entity_sources(news, articles):
    naming = [a for a in articles if OSTREVER in a.names]
    rows = news.query("entity_sources", name=OSTREVER)
    assert by(rows, "source", "articles") == Counter(a.source for a in naming)
    assert by(rows, "source", "first") == {a.source: a.day for a in naming}


def test_entity_events(news, articles):
    expected = Counter(a.event for a in articles if KALDREN in a.names and a.event)
    assert by(news.query("entity_events", name=KALDREN), "event", "articles") == expected


def test_entity_bursts(news):
    expected = [burst.id for burst in news.bursts() if KALDREN in burst.entities]
    assert [row["burst"] for row in news.query("entity_bursts", name="Kaldren")] == expected != []


def test_top_entities(news, articles):
    assert by(news.query("top_entities", **ALL), "name", "articles") == names_in(originals(articles))
    recent = [a for a in originals(articles) if a.day > articles[0].day - timedelta(days=30)]
    assert by(news.query("top_entities", limit=10_000), "name", "articles") == names_in(recent)
    keys = news.matching(topic="flood")
    on_topic = names_in(a for a in originals(articles) if a.key in keys)
    assert by(news.query("top_entities", topic="flood", limit=10_000), "name", "articles") == on_topic


def test_rising_entities(news, articles):
    def of(first, last):
        return names_in(
            a for a in originals(articles) if date(2025, 4, first) <= a.day <= date(2025, 4, last)
        )

    rows = news.query("rising_entities", since="2025-04-11", until="2025-04-20", limit=10_000)
    assert {row["name"]: row["after"] - row["before"] for row in rows} == of(11, 20) - of(1, 10)
    assert news.query("rising_entities", search="NOT volcano") == news.query("rising_entities")


def test_central(news, articles):
    edges = sentence_network(articles)
    names = sorted({name for pair in edges for name in pair})
    weights = np.zeros((len(names), len(names)))
    for (one, other), sentences in edges.items():
        weights[names.index(one), names.index(other)] = weights[names.index(other), names.index(one)] = (
            sentences
        )
    ranks = np.linalg.solve(
        np.eye(len(names)) - 0.85 * weights / weights.sum(axis=0), np.full(len(names), 0.15)
    )
    expected = dict(zip(names, ranks, strict=True))
    assert by(news.query("central", **ALL), "name", "pagerank") == pytest.approx(expected, rel=0.01)


def test_communities(news, articles):
    rows = news.query("communities", members=10_000, **ALL)
    group = {name: number for number, row in enumerate(rows) for name in row["members"]}
    edges = sentence_network(articles)
    assert sum(row["size"] for row in rows) == len(group) == len({name for pair in edges for name in pair})
    inside = sum(sentences for (one, other), sentences in edges.items() if group[one] == group[other])
    by_chance = sum((row["degree"] / (2 * edges.total())) ** 2 for row in rows)
    assert inside / edges.total() - by_chance > 0.4  # its modularity


@pytest.mark.parametrize("name", ["central", "communities"])
def test_an_algorithm_leaves_no_projection_and_can_have_nothing_to_read(news, name):
    assert news.query(name, topic="nothing") == []
    query = catalogue()[name]
    as_pasted = cypher(news, query.statement, **query.examples)
    assert as_pasted == news.query(name, since=query.examples["since"], until=query.examples["until"]) != []
    assert values(news, "CALL gds.graph.list() YIELD graphName RETURN graphName") == set()


def test_first_to_report(news, articles):
    for id, reports in reports_by_event(articles).items():
        assert by(news.query("first_to_report", event=id), "source", "place") == first_places(reports)
    last = articles[next(i for i, a in enumerate(articles) if a.event and a.title.isascii())]
    rows = news.query("first_to_report", event=last.event, search=f'"{last.title}"')
    assert by(rows, "source", "place") == first_places([a for a in articles if a.title == last.title])


def test_scoops(news, articles):
    places = [
        found for reports in reports_by_event(articles).values() if len(found := first_places(reports)) >= 3
    ]
    leaders = [[source for source, place in found.items() if place == 1] for found in places]
    rows = news.query("scoops", **ALL)
    assert by(rows, "source", "events") == Counter(source for found in places for source in found)
    assert +Counter(by(rows, "source", "first")) == Counter(some[0] for some in leaders if len(some) == 1)
    joint = Counter(source for some in leaders if len(some) > 1 for source in some)
    assert +Counter(by(rows, "source", "joint_first")) == joint != Counter()


def test_left_out(news, articles):
    missed = {
        id for id, reports in reports_by_event(articles).items() if RADIO not in {a.source for a in reports}
    }
    assert {row["event"] for row in news.query("left_out", source=RADIO.upper(), **ALL)} == missed != set()


def test_an_event_is_on_topic_if_a_third_of_its_articles_are(news, articles):
    keys, events = set(news.matching("Kaldren")), reports_by_event(articles)
    shares = {id: sum(a.key in keys for a in reports) / len(reports) for id, reports in events.items()}
    missed = {row["event"] for row in news.query("left_out", source="The Plumbline", **ALL)}
    rows = news.query("left_out", source="The Plumbline", search="Kaldren")
    assert {row["event"] for row in rows} == {id for id in missed if shares[id] >= 1 / 3}
    assert any(0 < shares[id] < 1 / 3 for id in missed)


def test_exclusives(news, articles):
    sources = {id: {a.source for a in reports} for id, reports in reports_by_event(articles).items()}
    cypher(
        news,
        "MATCH (a:Article {id: 'sample-002'}) "
        "CREATE (a)-[:REPORTS]->(:Event {id: 'lone', start: a.day, end: a.day})",
    )
    rows = news.query("exclusives", **ALL)
    cypher(news, "MATCH (event:Event {id: 'lone'}) DETACH DELETE event")
    assert {row["event"] for row in rows} == {
        "lone",
        *(id for id, names in sources.items() if len(names) == 1),
    }


def test_source_focus(news, articles):
    own, others = [a for a in articles if a.source == RADIO], [a for a in articles if a.source != RADIO]
    its, theirs = names_in(own), names_in(others)
    ahead = {name: its[name] for name in its if its[name] / len(own) > theirs[name] / len(others)}
    assert by(news.query("source_focus", source=RADIO, **ALL), "name", "articles") == ahead


def test_who_reprints(news, articles):
    source = {a.id: a.source for a in articles}
    expected = Counter((a.source, source[a.copy_of]) for a in articles if a.copy_of)
    assert {
        (row["source"], row["reprints"]): row["articles"] for row in news.query("who_reprints")
    } == expected


def test_most_reprinted(news, articles):
    expected = Counter(a.copy_of for a in articles if a.copy_of)
    assert by(news.query("most_reprinted"), "article", "reprints") == expected != {}


def test_headlines(news, articles, event):
    expected = {a.id: (a.title, a.copy_of) for a in articles if a.event == event.id}
    assert {
        r["article"]: (r["title"], r["copy_of"]) for r in news.query("headlines", event=event.id)
    } == expected


def test_event_entities(news, articles, event):
    expected = names_in(a for a in originals(articles) if a.event == event.id)
    assert by(news.query("event_entities", event=event.id, limit=1000), "name", "articles") == expected


def test_event_graph(news, event):
    rows = news.query("event_graph", event=event.id, limit=3)
    assert [row["report"].nodes[1].properties["id"] for row in rows] == event.articles[:3]


def test_story_events(news):
    story = news.stories()[0]
    assert [row["event"] for row in news.query("story_events", story=story.id)] == story.events


def test_story_timeline(news):
    story = news.stories()[0]
    expected = [(entry.date, quote.text) for entry in news.timeline(story.id) for quote in entry.sentences]
    assert [(row["day"], row["sentence"]) for row in news.query("story_timeline", story=story.id)] == expected


def test_burst_sentences(news, articles):
    burst, article = news.bursts()[0], {a.id: a for a in articles}
    involved = values(news, "MATCH (:Burst {id: $id})-[:INVOLVES]->(entity) RETURN entity.name", id=burst.id)
    rows = news.query("burst_sentences", burst=burst.id, limit=1000)
    assert [row["article"] for row in rows] == [id for id in burst.articles if not article[id].copy_of]
    assert all(dict(article[row["article"]].sentences)[row["sentence"]] & involved for row in rows)


def test_forecast_sentences(news):
    forecast = news.forecasts.list()[0]
    rows = news.query("forecast_sentences", forecast=forecast.id)
    assert {row["article"] for row in rows} == values(
        news, "MATCH (:Forecast {id: $id})-[:EVIDENCE]->(article) RETURN article.id", id=forecast.id
    )
    words = re.findall(r"\w+", forecast.wording.lower())
    assert all(word in row["sentence"].lower() for row in rows for word in words)
    assert news.query("forecast_sentences")[0] == rows[0]


def test_what_follows(news):
    rules = values(news, "MATCH (rule:Rule) RETURN rule.text")
    assert {row["rule"] for row in news.query("what_follows")} == rules
    (fog,) = news.query("what_follows", word="FOG")
    assert fog["rule"].startswith("After “fog")
    assert news.query("what_follows", word="volcano") == []


def test_why_keyword(news, event):
    rows = news.query("why_keyword", event=event.id)
    first = news.keywords.event(event.id)[0].keyword
    assert {row["keyword"] for row in rows} == {first}
    assert rows[0]["flow"] >= rows[-1]["flow"] > 0
    assert any(word[:4] in rows[0]["through"].lower() for word in first.lower().split())
    assert rows[0]["article"] in event.articles


def test_every_query_is_tested_and_in_the_manual():
    manual = (DOCS / "queries.md").read_text(encoding="utf-8")
    assert len(catalogue()) >= 25
    for name, query in catalogue().items():
        assert f"test_{name}" in globals()
        assert f"| `{name}` |" in manual
        assert set(re.findall(r"\$(\w+)", query.statement)) == set(query.examples), name


def test_no_plan_scans_every_article_or_sentence(news):
    def operators(plan):
        yield f"{plan['operatorType']} {plan['args'].get('Details')}"
        for child in plan.get("children", []):
            yield from operators(child)

    statements = {name: query.statement for name, query in catalogue().items()}
    for file in (files("newsloom.cypher") / "search").iterdir():
        statements[file.name] = file.read_text(encoding="utf-8")
    with news.graph.driver.session() as session:
        for name, statement in statements.items():
            examples = catalogue()[name].examples if name in catalogue() else {}
            for operator in operators(session.run(f"EXPLAIN {statement}", examples).consume().plan):
                assert not re.match(
                    r"AllNodesScan|\w*Scan@.*:(Article|Sentence|MENTIONS|HAS_SENT)", operator
                ), name


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        ("appears_with", {}, "needs the parameter 'name'"),
        ("appears_with", {"name": "Kaldre"}, "Did you mean 'Victor Kaldren'"),
        ("central", {"nme": "x"}, "no parameter 'nme'"),
        ("central", {"type": "organization"}, "Choose from"),
        ("scoops", {"sources": "many"}, "whole number"),
        ("headlines", {"event": "e0"}, "no event"),
        ("story_events", {"story": "s0"}, "no story"),
        ("burst_sentences", {"burst": "b0"}, "no burst"),
        ("what_follows", {"topic": "flood"}, "cannot be narrowed"),
    ],
)
def test_a_mistake_is_named(news, name, given, cause):
    with pytest.raises(InputError, match=cause):
        news.query(name, **given)


def test_the_command_lists_runs_and_writes_out_queries(news):
    assert [row["name"] for row in json.loads(run(news, "query", "--list", "--json").stdout)] == list(
        catalogue()
    )
    arguments = ["appears_with", "-p", "name=kaldren", "--topic", "flood", "--limit", "3"]
    written = run(news, "query", *arguments, "--show").stdout
    assert cypher(news, written) == json.loads(run(news, "query", *arguments, "--json").stdout) != []
    assert "stops at 20 rows" in run(news, "query", "top_entities", "--csv").stderr


@pytest.mark.parametrize("name", ["events", "bursts", "stories", "timeline", "forecast", "search"])
def test_a_topic_narrows_every_listing(news, name):
    everything, some, nothing = (
        json.loads(run(news, name, "--json", *topic).stdout)
        for topic in ([], ["--topic", "flood"], ["--topic", "nothing"])
    )
    assert nothing == [] != some != everything


def test_a_passing_mention_does_not_put_a_finding_first(news):
    on_topic = {hit.id for hit in news.search(topic="flood")}
    for listing, weight in [
        (news.events, "importance"),
        (news.bursts, "score"),
        (news.stories, "importance"),
    ]:
        ranks = [
            round(
                getattr(found, weight) * len(on_topic.intersection(found.articles)) / len(found.articles), 6
            )
            for found in listing(topic="flood")
        ]
        assert ranks == sorted(ranks, reverse=True)


def test_a_hit_has_its_event(news, event):
    assert {hit.id for hit in news.search() if hit.event == event.id} == set(event.articles)


def test_browser_takes_the_saved_queries_and_shows_captions(news, server, browser, event):
    (address,) = values(news, "SHOW SETTINGS 'server.http.listen_address' YIELD value")
    page = browser.new_page(viewport={"width": 1400, "height": 950})
    page.set_default_timeout(60_000)
    page.goto(f"http://{address}/browser/?connectURL={server['NEO4J_URI'].replace('//', '//neo4j@')}")
    page.get_by_test_id("password").fill(server["NEO4J_PASSWORD"])
    page.get_by_test_id("connect").click()
    page.get_by_text("node.Article").first.wait_for()

    dropped = page.evaluate_handle(
        """bytes => {
          const transfer = new DataTransfer();
          const content = Uint8Array.from(atob(bytes), letter => letter.charCodeAt(0));
          transfer.items.add(new File([content], "saved-queries.zip", {type: "application/zip"}));
          return transfer;
        }""",
        base64.b64encode(saved_queries()).decode(),
    )
    page.get_by_test_id("stream").dispatch_event("drop", {"dataTransfer": dropped})
    page.get_by_test_id("navigationFavorites").click()
    page.get_by_text("newsloom", exact=True).click()
    page.get_by_text("appears_with_change", exact=True).wait_for()

    def paste(text):
        page.locator("#monaco-main-editor").click()
        page.keyboard.insert_text(text)
        page.keyboard.press("Control+Enter")

    paste((files("newsloom.cypher") / "catalogue" / "appears_with.cypher").read_text(encoding="utf-8"))
    page.locator("[data-testid=multi-statement-list-icon][title='Status: success']").nth(1).wait_for()
    paste(news.cypher_of("event_graph", event=event.id, limit=6))
    page.locator("g.node text", has_text=event.title.split()[0]).first.wait_for()
    page.close()


def test_the_schema_page_matches_the_graph(news, event):
    page = (DOCS / "graph.md").read_text(encoding="utf-8")
    news.keywords.event(event.id)
    drawn = set(re.findall(r"(\w+) -- (\w+) --> (\w+)", page))
    stored = values(news, "MATCH (a)-[r]->(b) RETURN DISTINCT labels(a)[0], type(r), labels(b)[0]")
    assert stored <= drawn
    # These need several languages, a rule that fires or a briefing.
    absent = {"COUNTERPART", "TRANSLATES", "BY_RULE", "COVERS", "PASSED_OVER"}
    assert {kind for _, kind, _ in drawn - stored} <= absent
    assert (
        values(news, "MATCH (n) RETURN DISTINCT labels(n)[0]") <= set(LABELS) <= set(re.findall(r"\w+", page))
    )

    described, label = defaultdict(set), None
    for first, second in re.findall(r"^\| ?(\w*) \| (`.*?) \|", page, re.MULTILINE):
        label = first or label
        described[label] |= set(re.findall(r"`(\w+)`", second))
    assert {"Article", "Sentence", "Entity", "Event"} <= set(described)
    for label, names in described.items():
        found = values(news, f"MATCH (n:{label}) UNWIND keys(n) AS name RETURN DISTINCT name")
        assert names <= found, label
        assert all(f"`{name}`" in page for name in found), (label, found - names)
