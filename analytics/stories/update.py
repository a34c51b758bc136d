"""Bring the stored stories, and the timelines of the important ones, up to date with the events."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from heapq import nlargest

import numpy as np

from newsloom.analytics.identity import Found, Stored, identify
from newsloom.analytics.ordinals import date_of
from newsloom.analytics.stories.curation import curate
from newsloom.analytics.stories.description import Draft, draft_stories
from newsloom.analytics.stories.linking import (
    ARTICLES_READ,
    CHARACTERS_READ,
    LONGEST_PAUSE,
    event_vectors,
    link_events,
)
from newsloom.analytics.stories.timeline import read_articles
from newsloom.core.progress import Progress
from newsloom.core.results import Period
from newsloom.cypher.changes import Changes, mark_done
from newsloom.cypher.graph import Graph, Row, Transaction

TIMELINES = 20
"""This many of the most important stories have their timeline stored."""
FEW_EVENTS = 3_000
"""Up to so many are all linked anew each time. Of more, only those that a change can reach."""


def update_stories(graph: Graph, changes: Changes, progress: Progress) -> None:
    """Link the events near the changed days anew, and redo the timelines whose articles changed.

    The caller holds the "analysis" lock.
    """
    with progress.task("Linking events into stories"):
        (scope,) = graph.read("stories/scope", few=FEW_EVENTS, spans=_reach(changes.days))
        drafts = _find_stories(graph, scope["events"])
    stored = {row["id"]: row for row in graph.read("stories/read_stored")}
    rows = _rows(drafts, stored, scope["stories"])
    stories = {row["properties"]["id"]: draft for row, draft in zip(rows, drafts, strict=True)}
    gone = set(scope["stories"]) - stories.keys()
    final = {id: old for id, old in stored.items() if id not in gone}
    final |= {row["properties"]["id"]: row["properties"] for row in rows}
    important = nlargest(TIMELINES, final, key=lambda id: (final[id]["importance"], final[id]["digest"]))
    whole = {id: old["digest"] for id, old in stored.items() if old["has_timeline"] and not changes.rebuild}
    kept = [id for id in important if whole.get(id) == final[id]["digest"]]
    timelines = _timelines(graph, [id for id in important if id not in kept], stories, progress)

    def publish(transaction: Transaction) -> None:
        transaction.run("stories/prune", gone=sorted(gone), timelines=kept)
        transaction.run("stories/store", stories=rows, revision=changes.revision)
        transaction.run("stories/store_timelines", timelines=timelines)
        mark_done(transaction, "stories", changes.revision)

    with graph.lock("findings"):
        graph.transaction(publish)


def _rows(drafts: Sequence[Draft], stored: Mapping[str, Row], redone: Iterable[str]) -> list[Row]:
    """The drafts as they are stored, with the ids that they inherit from the stories being `redone`."""
    identities = identify(
        "s",
        [Found(draft.event_ids[0], draft.event_ids) for draft in drafts],
        [Stored(id, stored[id]["former_ids"], stored[id]["events"]) for id in redone],
        taken=[id for old in stored.values() for id in (old["id"], *old["former_ids"])],
    )
    return [
        {"properties": asdict(identity) | draft.properties(), "events": draft.event_ids}
        for identity, draft in zip(identities, drafts, strict=True)
    ]


def _reach(days: Sequence[date]) -> list[list[date]]:
    """The first and last day of each stretch in which an event could be linked to one of these days."""
    spans: list[list[date]] = []
    for day in days:
        first, last = (date_of(day.toordinal() + shift) for shift in (-LONGEST_PAUSE, LONGEST_PAUSE))
        spans.append([spans.pop()[0] if spans and first <= spans[-1][1] else first, last])
    return spans


def _find_stories(graph: Graph, ids: list[str]) -> list[Draft]:
    events = graph.read("stories/read_events", ids=ids, articles=ARTICLES_READ, characters=CHARACTERS_READ)
    if not events:
        return []
    vectors = event_vectors(events)
    days = np.array([event["start"].toordinal() for event in events])
    labels = link_events(vectors, days, [set(event["entities"]) for event in events])
    return draft_stories(events, vectors, labels.tolist())


def _timelines(graph: Graph, ids: list[str], drafts: Mapping[str, Draft], progress: Progress) -> list[Row]:
    rows = []
    with progress.task("Writing timelines", len(ids)) as advance:
        for id in ids:
            if id in drafts:
                story: Row = {"title": drafts[id].title, "keys": drafts[id].keys}
            else:
                (story,) = graph.read("stories/find", id=id)
            rows.append({"story": id, **_timeline_row(graph, story)})
            advance(1)
    return rows


def _timeline_row(graph: Graph, story: Row) -> Row:
    curation = curate(read_articles(graph, story["keys"], Period()), story["title"], Period())
    timeline = curation.timeline
    return {
        "properties": {
            "days": timeline.days,
            "volumes": timeline.volumes,
            "quote_count": sum(map(len, curation.lines)),
        },
        "themes": [{"index": index, **asdict(theme)} for index, theme in enumerate(timeline.themes)],
        "breakpoints": list(map(asdict, timeline.breakpoints)),
        "entries": [
            {
                "date": entry.date,
                "quotes": [
                    {"key": line.article["key"], "index": line.index, "text": line.text} for line in lines
                ],
            }
            for entry, lines in zip(timeline, curation.lines, strict=True)
        ],
    }
