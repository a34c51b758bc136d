"""Events of the fictional sample, on a real Neo4j."""

import json
import os
import random
from datetime import date, timedelta

import pytest
from support import cli, cypher, sample_records, values, write_jsonl

from newsloom.analytics.events import publishing, update, windows
from newsloom.analytics.events.listing import find_event, list_events
from newsloom.analytics.events.method import Method
from newsloom.analytics.sentences import dangles
from newsloom.core.errors import InputError
from newsloom.core.progress import SILENT
from newsloom.core.results import Period
from newsloom.cypher.changes import pending

RECORDS = sorted(sample_records(), key=lambda record: record["published"])[:130]


def feed(workspace, records):
    workspace.ingest(write_jsonl(workspace.path / "news.jsonl", records))
    workspace.analyze(["events"])
    return workspace.events()


def content(events):
    return sorted((event.articles, event.title, event.summary, event.phrases) for event in events)


@pytest.fixture(scope="module")
def batch(open_empty):
    with open_empty() as workspace:
        return feed(workspace, RECORDS)


def test_events_are_described_in_their_articles_own_words(batch):
    records = {record["id"]: record for record in RECORDS}
    assert len(batch) >= 8
    assert [event.importance for event in batch] == sorted(
        (event.importance for event in batch), reverse=True
    )
    for event in batch:
        own = [records[article] for article in event.articles]
        words = "\n".join(f"{record['title']}\n{record['text']}" for record in own)
        assert any(event.title in record["title"] for record in own)
        assert event.summary and event.phrases
        assert all(text in words for text in event.summary + event.phrases)
        assert not any(map(dangles, event.summary))
        assert event.start <= event.end and event.article_count == len(own) >= 2


def test_row_order_hash_seed_and_threads_change_nothing(batch, workspace):
    workspace.ingest(
        write_jsonl(workspace.path / "news.jsonl", random.Random(1).sample(RECORDS, len(RECORDS)))
    )
    done = cli(
        "analyze", "--only", "events", env=os.environ | {"PYTHONHASHSEED": "7", "OMP_NUM_THREADS": "3"}
    )
    assert done.returncode == 0, done.stderr
    assert workspace.events() == batch
    assert [event["id"] for event in json.loads(cli("events", "--json").stdout)] == [e.id for e in batch]


def test_feeding_in_steps_ends_as_one_batch_and_keeps_ids(batch, workspace):
    seen = set()
    for start in range(0, len(RECORDS), 33):
        events = feed(workspace, RECORDS[start : start + 33])
        seen |= {event.id for event in events}
    assert content(events) == content(batch)
    assert {find_event(workspace.graph, id).id for id in seen} == {event.id for event in events}


def test_late_and_removed_articles_end_as_one_batch(batch, workspace):
    late = [record for record in RECORDS if record["id"] in batch[0].articles[::2]]
    stray = {**RECORDS[40], "id": "stray", "url": None, "text": RECORDS[40]["text"][:200]}
    feed(workspace, [record for record in RECORDS if record not in late] + [stray])
    feed(workspace, late)
    workspace.remove(article="stray")
    assert content(workspace.events()) == content(batch)


def test_a_new_article_costs_only_its_windows(workspace, monkeypatch):
    before = feed(workspace, RECORDS)
    stamps = "MATCH (event:Event) RETURN event.id, event.created, event.updated"
    stamped, redone, place = values(workspace, stamps), [], update.place_articles
    monkeypatch.setattr(update, "place_articles", lambda *given: redone.append(given[1]) or place(*given))
    day = max(event.end for event in before) + timedelta(days=100)
    assert feed(workspace, [{"title": "A quiet day at the zoo", "published": str(day)}]) == before
    assert redone and all(window.first <= day <= window.last for window in redone)
    workspace.analyze(["events"], rebuild=True)
    assert values(workspace, stamps) == stamped


def test_crowded_windows_are_cut_alike_in_any_order(workspace, monkeypatch):
    monkeypatch.setattr(windows, "MOST_ARTICLES", 40)
    feed(workspace, RECORDS[::4])
    stepwise = feed(workspace, RECORDS[60:120])
    assert len(values(workspace, "MATCH (day:Day) RETURN day.event_window")) > 1
    workspace.analyze(["events"], rebuild=True)
    assert stepwise and content(stepwise) == content(workspace.events())


def test_an_analysis_cut_off_between_portions_leaves_events_whole_and_is_finished_later(
    batch, workspace, monkeypatch
):
    feed(workspace, RECORDS[::2])
    monkeypatch.setattr(publishing, "ARTICLES_AT_ONCE", 10)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(publishing, "mark_done", lambda *_: 1 / 0)
        feed(workspace, RECORDS)
    miscounted = "MATCH (e:Event) WHERE e.article_count <> COUNT { (e)<-[:REPORTS]-() } RETURN e.id"
    assert not values(workspace, miscounted)
    assert values(workspace, "MATCH (a:Article) RETURN COUNT { (a)-[:REPORTS]->() }") == {0, 1}
    assert values(workspace, "MATCH ()-[:REPORTS]->() RETURN count(*) > 65") == {True}
    assert -1 in values(workspace, "MATCH (day:Day) RETURN day.event_window")
    assert content(feed(workspace, RECORDS)) == content(batch)
    assert values(workspace, "MATCH (day:Day) RETURN day.event_window") == {windows.CORE_DAYS}


def test_listings_narrow_and_every_ablation_runs(workspace):
    events, graph = feed(workspace, RECORDS[:60]), workspace.graph
    last = max(event.start for event in events)
    assert list_events(graph, Period(), 2) == events[:2]
    assert list_events(graph, Period(since=last)) == [event for event in events if event.end >= last]
    assert list_events(graph, Period(until=date(1990, 1, 1))) == []
    (row,) = cypher(workspace, "MATCH (a:Article {id: $id}) RETURN a.key AS key", id=events[1].articles[0])
    assert list_events(graph, Period(), within=[row["key"]]) == [events[1]]
    assert list_events(graph, Period(), within=[]) == []
    with pytest.raises(InputError, match="no event"):
        find_event(graph, "e0")
    for stage in Method.__slots__:
        assert update.update_events(
            graph, pending(graph, "events", everything=True), SILENT, Method(**{stage: False})
        )
