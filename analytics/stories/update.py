"""Bring the stored stories, and the timelines of the important ones, up to date with the events."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import date
from heapq import nlargest

import numpy as np

from newsloom.analytics.events.windows import date_of
from newsloom.analytics.stories.curation import curate
from newsloom.analytics.stories.description import Draft, draft_stories, identify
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
        (scope,) = graph.read("stories/scope", few=FEW_EVENTS, **_reach(changes.days))
        drafts = _find_stories(graph, scope["events"])
    stored = {row["id"]: row for row in graph.read("stories/read_stored")}
    final = dict(stored)
    redone = [final.pop(id) for id in sorted(scope["stories"])]
    identities = identify(drafts, redone, final.values())
    stories = {identity["id"]: draft for identity, draft in zip(identities, drafts, strict=True)}
    rows: list[Row] = [
        {"properties": identity | draft.properties(), "events": [event["id"] for event in draft.events]}
        for identity, draft in zip(identities, drafts, strict=True)
    ]
    gone = {old["id"] for old in redone} - stories.keys()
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


def _reach(days: Sequence[date]) -> dict[str, date | None]:
    if not days:
        return {"since": None, "until": None}
    first, last = days[0].toordinal(), days[-1].toordinal()
    return {"since": date_of(first - LONGEST_PAUSE), "until": date_of(last + LONGEST_PAUSE)}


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
