"""Bring the stored events up to date with the stored articles."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from datetime import date
from functools import partial

from threadpoolctl import threadpool_limits

from newsloom.analytics.crosslingual.joining import Link
from newsloom.analytics.crosslingual.scope import REACH
from newsloom.analytics.events.assembly import Coverage, Member, assemble
from newsloom.analytics.events.corrected import correct, read_edits
from newsloom.analytics.events.description import Description, describe_events
from newsloom.analytics.events.method import FULL_METHOD, Method
from newsloom.analytics.events.placement import Placement, place_articles
from newsloom.analytics.events.publishing import publish
from newsloom.analytics.events.windows import Window, periods_that_see, stale_windows
from newsloom.analytics.identity import Found, Identity, Stored, identify
from newsloom.analytics.ordinals import date_of
from newsloom.core.progress import Progress
from newsloom.cypher.changes import Changes
from newsloom.cypher.graph import Graph, Row

WINDOWS_AT_ONCE = 3
"""While Neo4j runs Louvain for one window, Python prepares another."""
_LEAD_CHARACTERS = 2_000


def update_events(graph: Graph, changes: Changes, progress: Progress, method: Method = FULL_METHOD) -> int:
    """Redo the windows that see a changed day, and return how many events were written.

    The caller holds the "analysis" lock.
    """
    windows = _stale_windows(graph, changes)
    # One thread to a product, so that its rounding does not depend on the machine's cores.
    with threadpool_limits(1, user_api="blas"):
        placements = _place(graph, windows, method, progress)
        spans = list(map(_reach, windows))
        edits = read_edits(graph)
        pinned = sorted({key for edit in edits for part in edit.parts for key in part})
        stored = [Stored(**row) for row in graph.read("events/read_affected", spans=spans, keys=pinned)]
        counterparts = graph.read("crosslingual/links", days=None)[0]["links"]
        members = _members(graph, placements, stored, counterparts, pinned)
        events = correct(members, assemble(members, counterparts), edits, partial(_leads, graph))
        descriptions = describe_events(graph, events, progress)
    found = [Found(event.members[0].digest, event.ranked_keys) for event in events]
    identities = identify("e", found, stored, graph.read("events/ids")[0]["ids"])
    rows = list(map(_row, events, identities, descriptions))
    publish(graph, rows, stored, windows, changes.revision)
    return len(rows)


def _stale_windows(graph: Graph, changes: Changes) -> list[Window]:
    original_days = graph.read("events/original_days", days=changes.days)[0]["days"]
    changed = {day.toordinal() for day in [*changes.days, *original_days]}
    spans = [[period.first, period.last] for period in periods_that_see(changed)]
    days = {row["date"].toordinal(): row for row in graph.read("events/read_days", spans=spans)}
    articles = {day: row["articles"] for day, row in days.items()}
    return stale_windows(
        changed, articles, {day: row["length"] for day, row in days.items() if row["length"]}
    )


def _reach(window: Window) -> list[date]:
    """The days whose events it can change. A short window's articles have counterparts beyond its margins."""
    return [
        min(window.first, date_of(window.start - REACH)),
        max(window.last, date_of(window.core[-1] + REACH)),
    ]


def _place(
    graph: Graph, windows: Sequence[Window], method: Method, progress: Progress
) -> dict[str, Placement]:
    def place(window: Window) -> dict[str, Placement]:
        placed = place_articles(graph, window, method)
        rows = [[key, each.anchor, each.fit, each.phrases] for key, each in placed.items()]
        graph.write("events/store_placements", placements=rows, core=list(window.core_dates))
        return placed

    placements: dict[str, Placement] = {}
    with (
        progress.task("Finding events", len(windows)) as advance,
        ThreadPoolExecutor(WINDOWS_AT_ONCE) as pool,
    ):
        for placed in pool.map(place, windows):
            placements |= placed
            advance(1)
    return placements


def _members(
    graph: Graph,
    placements: Mapping[str, Placement],
    stored: Sequence[Stored],
    counterparts: Sequence[Link],
    pinned: Sequence[str],
) -> list[Member]:
    """The articles of affected events and of corrections, those just put in one, and their counterparts."""
    keys = {key for event in stored for key in event.members}.union(pinned)
    for key, placement in placements.items():
        if placement.anchor:
            keys |= {key, placement.anchor}
    for key, other, _ in counterparts:
        if key in placements or other in placements:
            keys |= {key, other}
    return [Member.of(row) for row in graph.read("events/read_members", keys=sorted(keys))]


def _leads(graph: Graph, keys: list[str]) -> list[list[str]]:
    terms = dict(graph.read("events/read_terms", keys=keys, characters=_LEAD_CHARACTERS)[0]["terms"])
    return [terms.get(key, "").split() for key in keys]


def _row(event: Coverage, identity: Identity, description: Description) -> Row:
    properties = {
        **asdict(identity),
        **asdict(description),
        "start": event.members[0].day,
        "end": event.members[-1].day,
        "importance": event.importance,
        "article_count": len(event.members),
        "original_count": len(event.originals),
        "source_count": len(event.sources),
        "digest": event.digest,
    }
    return {"properties": properties, "keys": event.ranked_keys}
