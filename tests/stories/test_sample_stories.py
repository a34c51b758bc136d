"""Stories and timelines of the demo's articles, through the API and the command line."""

import json
import os
from datetime import date

import pytest
from support import cli, cypher, sample_records, values, write_jsonl

from newsloom.analytics.stories import update
from newsloom.core.errors import InputError

TIMELINE_NODES = "MATCH (s:Story)-->(part) RETURN s.id, elementId(part), s.updated"


@pytest.fixture(scope="module")
def news(open_empty, tmp_path_factory):
    """The sample up to the spring, which holds the oil spill's inquiry but not its fine."""
    records = [record for record in sample_records() if record["published"] < "2025-04"]
    with open_empty() as workspace:
        workspace.ingest(write_jsonl(tmp_path_factory.mktemp("in") / "winter.jsonl", records))
        workspace.analyze(["stories"])
        yield workspace


def story_about(workspace, name):
    (story,) = [
        story for story in workspace.stories() if any(name in entity for entity in story.entities[:3])
    ]
    return story


def test_in_a_large_workspace_only_stories_within_reach_are_linked_anew(news, monkeypatch, tmp_path):
    before, nodes, linked, link = news.stories(), values(news, TIMELINE_NODES), [], update.link_events
    monkeypatch.setattr(update, "FEW_EVENTS", 0)
    monkeypatch.setattr(update, "link_events", lambda *given: linked.append(len(given[1])) or link(*given))
    later = [
        record | {"id": f"later-{n}", "url": None, "published": f"2027{record['published'][4:]}"}
        for n, record in enumerate(sample_records())
        if "HalRail" in record.get("text", "") and record["published"] < "2025-03"
    ]
    path = write_jsonl(tmp_path / "later.jsonl", later)
    news.ingest(path)
    news.analyze(["stories"])
    assert linked == [len(news.events(since="2027-01-01"))]
    assert news.stories(until="2026-01-01") == before and news.stories(since="2027-01-01")
    assert nodes <= values(news, TIMELINE_NODES)
    news.remove(file=path)
    assert news.stories() == before


def test_two_changes_years_apart_do_not_reach_the_years_between():
    days = [date(2020, 7, 1), date(2020, 8, 1), date(2025, 7, 1)]
    assert update._reach(days) == [
        [date(2020, 1, 3), date(2021, 1, 28)],
        [date(2025, 1, 2), date(2025, 12, 28)],
    ]


def test_events_weeks_apart_are_one_story_and_other_stories_stay_apart(news):
    spill, strike, bribes = (story_about(news, name) for name in ("Skerrin Bay", "HalRail", "Kaldren"))
    assert len({spill.id, strike.id, bribes.id}) == 3
    assert spill.start == date(2025, 1, 14)
    assert spill.end >= date(2025, 3, 18)
    events = {event.id: event for event in news.events()}
    assert spill.articles == [article for id in spill.events for article in events[id].articles]
    assert strike.id not in {story.id for story in news.stories(since="2025-03-15")}


def test_the_graph_holds_the_timeline_that_the_storys_id_gives(news):
    story = story_about(news, "Skerrin Bay")
    timeline = news.timeline(story.id)
    quoted = """MATCH (:Story {id: $id})-[:HAS_ENTRY]->(e)-[q:QUOTES]->(s:Sentence)<-[:HAS_SENTENCE]-(a)
        WHERE s.text CONTAINS q.text RETURN e.date, q.position, q.text, a.id"""
    assert len(timeline) >= 3
    assert values(news, quoted, id=story.id) == {
        (entry.date, position, quote.text, quote.article)
        for entry in timeline
        for position, quote in enumerate(entry.sentences)
    }
    themes = "MATCH (:Story {id: $id})-[:HAS_THEME]->(t) RETURN t.strengths AS strengths ORDER BY t.index"
    assert [row["strengths"] for row in cypher(news, themes, id=story.id)] == [
        t.strengths for t in timeline.themes
    ]
    breakpoints = values(news, "MATCH (:Story {id: $id})-[:HAS_BREAKPOINT]->(b) RETURN b.date", id=story.id)
    assert breakpoints == {point.date for point in timeline.breakpoints} != set()


def test_a_search_finds_the_turning_points_within_its_period(news):
    resignation = {entry.date: entry for entry in news.timeline("Kaldren", dates=4, sentences=1)}[
        date(2025, 2, 24)
    ]
    assert "resign" in resignation.sentences[0].text
    days = [entry.date for entry in news.timeline("Kaldren", since="2025-02-07", until="2025-02-24")]
    assert (days[0], days[-1]) == (date(2025, 2, 7), date(2025, 2, 24))


def test_copies_are_weighed_once(news):
    (counts,) = cypher(
        news, "MATCH (a:Article) RETURN count(a) AS all, sum(COUNT { (a)-[:COPY_OF]->() }) AS copies"
    )
    assert counts["copies"]
    assert sum(news.timeline().volumes) == counts["all"] - counts["copies"]


@pytest.mark.parametrize("arguments", [{"subject": "s0123456789ab"}, {"dates": 0}, {"sentences": 101}])
def test_an_unknown_story_or_an_impossible_count_is_refused(news, arguments):
    with pytest.raises(InputError):
        news.timeline(**arguments)


def test_the_command_prints_json_writes_a_page_and_says_when_nothing_matches(news, server, tmp_path):
    def timeline(*arguments):
        return cli("--workspace", news.path, "timeline", *arguments, env=os.environ | server)

    entries = json.loads(timeline("rail strike", "--dates", 3, "--sentences", 2, "--json").stdout)
    assert [len(entry["sentences"]) for entry in entries] == [2, 2, 2]
    assert {"text", "article"} <= entries[0]["sentences"][0].keys()
    assert timeline("rail", "strike", "--out", tmp_path / "strike.html").returncode == 0
    assert "HalRail" in (tmp_path / "strike.html").read_text(encoding="utf-8")
    nothing = timeline("zeppelin", "--json")
    assert (nothing.returncode, json.loads(nothing.stdout)) == (0, [])
    assert "No dated article matches 'zeppelin'" in nothing.stderr


def test_a_story_keeps_its_id_as_it_grows_and_shrinks_and_the_others_keep_their_timelines(news, tmp_path):
    before, nodes = story_about(news, "Skerrin Bay"), values(news, TIMELINE_NODES)
    fine = [r for r in sample_records() if r["published"] > "2025-06" and "Orlavik" in r["text"]]
    path = write_jsonl(tmp_path / "fine.jsonl", fine)
    news.ingest(path)
    news.analyze(["stories"])
    grown = story_about(news, "Skerrin Bay")
    assert (grown.id, grown.end.month) == (before.id, 6)
    assert values(news, TIMELINE_NODES) > {node for node in nodes if node[0] != before.id} != set()
    assert date(2025, 6, 12) in values(news, "MATCH (e:TimelineEntry) RETURN e.date")

    news.remove(file=path)
    assert story_about(news, "Skerrin Bay") == before
    assert date(2025, 6, 12) not in values(news, "MATCH (e:TimelineEntry) RETURN e.date")
    orphans = (
        "MATCH (n:Theme|Breakpoint|TimelineEntry) WHERE NOT EXISTS { (:Story)-->(n) } RETURN elementId(n)"
    )
    assert values(news, orphans) == set()
