"""Bring the stored stories, and the timelines of the important ones, up to date with the events."""

from collections.abc import Mapping
from dataclasses import asdict

import numpy as np

from newsloom.analytics.stories.curation import curate
from newsloom.analytics.stories.description import Draft, draft_stories, identify
from newsloom.analytics.stories.linking import ARTICLES_READ, CHARACTERS_READ, event_vectors, link_events
from newsloom.analytics.stories.timeline import read_articles
from newsloom.core.progress import Progress
from newsloom.core.results import Period
from newsloom.cypher.changes import Changes, mark_done
from newsloom.cypher.graph import Graph, Row, Transaction

TIMELINES = 20
"""This many of the most important stories have their timeline stored."""


def update_stories(graph: Graph, changes: Changes, progress: Progress) -> None:
    """Link all events anew, and redo the timelines whose articles changed.

    The caller holds the "analysis" lock.
    """
    with progress.task("Linking events into stories"):
        drafts = _find_stories(graph)
    stored = graph.read("stories/read_stored")
    identities = identify(drafts, stored)
    stories = {identity["id"]: draft for identity, draft in zip(identities, drafts, strict=True)}
    important = dict(list(stories.items())[:TIMELINES])
    current = [
        old["id"]
        for old in stored
        if old["has_timeline"] and old["id"] in important and old["digest"] == important[old["id"]].digest
    ]
    kept = [] if changes.rebuild else current
    timelines = _timelines(graph, {id: draft for id, draft in important.items() if id not in kept}, progress)
    rows = [
        {"properties": identity | draft.properties(), "events": [event["id"] for event in draft.events]}
        for identity, draft in zip(identities, drafts, strict=True)
    ]

    def publish(transaction: Transaction) -> None:
        transaction.run("stories/prune", stories=list(stories), timelines=kept)
        transaction.run("stories/store", stories=rows, revision=changes.revision)
        transaction.run("stories/store_timelines", timelines=timelines)
        mark_done(transaction, "stories", changes.revision)

    with graph.lock("findings"):
        graph.transaction(publish)


def _find_stories(graph: Graph) -> list[Draft]:
    events = graph.read("stories/read_events", articles=ARTICLES_READ, characters=CHARACTERS_READ)
    if not events:
        return []
    vectors = event_vectors(events)
    days = np.array([event["start"].toordinal() for event in events])
    labels = link_events(vectors, days, [set(event["entities"]) for event in events])
    return draft_stories(events, vectors, labels.tolist())


def _timelines(graph: Graph, stories: Mapping[str, Draft], progress: Progress) -> list[Row]:
    rows = []
    with progress.task("Writing timelines", len(stories)) as advance:
        for id, draft in stories.items():
            rows.append({"story": id, **_timeline_row(graph, draft)})
            advance(1)
    return rows


def _timeline_row(graph: Graph, draft: Draft) -> Row:
    curation = curate(read_articles(graph, draft.keys, Period()), draft.title, Period())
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
